//! Lists the legal moves by trying each in turn.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Combinations, Eval, Numbers};
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::faults::Overgrown;
use crate::engine::moves::{Move, Numeral, Underway};
use crate::limits::{CARD_NUMBER, MOVES};
use crate::model::Squares;
use crate::rules::ir::*;
use crate::rules::{Rules, bad_card_number};

/// Is told each legal move, and says whether to go on looking.
type Found<'f> = dyn FnMut(Move) -> ControlFlow<()> + 'f;

/// Two moves with the same key are written alike, so they are one move: that of the earlier offer.
pub(in crate::engine) fn text_key(rules: &Rules, mv: Move) -> impl Ord + Copy + use<> {
    let rule = mv.offer().and_then(|offer| rules.offers[offer].rule);
    let name = match rule.map(|rule| (rule, &rules.moves[rule].action)) {
        None | Some((_, Action::Pass)) => 0,
        Some((_, Action::Go { .. })) => 1,
        Some((rule, _)) => 2 + rule,
    };
    (mv.from, mv.to, name, mv.number)
}

impl Eval<'_> {
    /// The legal moves of the player to move, in a fixed order. A player with none must pass.
    pub fn legal_moves(&mut self, moves: &mut Vec<Move>) {
        moves.clear();
        if self.state.is_over() {
            return;
        }
        let rules = self.rules;
        let flow = self.choice(
            &rules.phases[usize::from(self.state.flow.phase)].choice,
            &mut |mv| {
                moves.push(mv);
                if moves.len() > MOVES {
                    Break(())
                } else {
                    Continue(())
                }
            },
        );
        if flow.is_break() {
            self.context
                .fail(Diagnostic::limit(Overgrown::Moves, MOVES));
        }
        moves.sort_unstable_by_key(|&mv| (text_key(rules, mv), mv.offer));
        moves.dedup_by_key(|mv| text_key(rules, *mv));
        if moves.is_empty() {
            moves.push(Move::FORCED_PASS);
        }
    }

    pub fn has_moves(&mut self, choice: &Choice) -> bool {
        match choice {
            Choice::Offer(_) => self.choice(choice, &mut |_| Break(())).is_break(),
            Choice::Or(options) | Choice::Else(options) => {
                options.iter().any(|option| self.has_moves(option))
            }
            Choice::Longest(choice, _) => self.has_moves(choice),
        }
    }

    /// The moves of a choice as they are found, some perhaps written alike.
    pub fn moves_of(&mut self, choice: &Choice) -> Vec<Move> {
        let mut moves = Vec::new();
        let _ = self.choice(choice, &mut |mv| {
            moves.push(mv);
            Continue(())
        });
        moves
    }

    #[inline(never)]
    pub fn can(&mut self, rule: Option<usize>) -> bool {
        let mut fresh = Eval {
            underway: Underway::default(),
            picked: &[],
            vacated: None,
            ..self.fork()
        };
        let rules = fresh.rules;
        match rule {
            Some(rule) => fresh
                .rule_moves(rule, Move::plain(0), None, &mut |_| Break(()))
                .is_break(),
            None => {
                fresh.it = None;
                fresh.opens(&rules.phases[0].choice)
            }
        }
    }

    /// Whether any offer other than a pass has a legal move.
    fn opens(&mut self, choice: &Choice) -> bool {
        match choice {
            Choice::Offer(offer) => !self.rules.is_pass(*offer) && self.has_moves(choice),
            Choice::Or(options) | Choice::Else(options) => {
                options.iter().any(|option| self.opens(option))
            }
            Choice::Longest(choice, _) => self.opens(choice),
        }
    }

    pub fn choice(&mut self, choice: &Choice, found: &mut Found<'_>) -> ControlFlow<()> {
        match choice {
            Choice::Offer(index) => {
                let offer = &self.rules.offers[*index];
                let by = offer.by.as_ref().map(|by| self.set(&by.value));
                match offer.rule {
                    Some(rule) => self.fork().rule_moves(rule, Move::plain(*index), by, found),
                    None => found(Move::plain(*index)),
                }
            }
            Choice::Longest(choice, phases) => {
                self.longest(choice, phases).into_iter().try_for_each(found)
            }
            Choice::Or(options) => options
                .iter()
                .try_for_each(|option| self.choice(option, found)),
            Choice::Else(options) => {
                let mut any = false;
                for option in options {
                    self.choice(option, &mut |mv| {
                        any = true;
                        found(mv)
                    })?;
                    if any {
                        break;
                    }
                }
                Continue(())
            }
        }
    }

    fn rule_moves(
        &mut self,
        rule: usize,
        base: Move,
        by: Option<Squares>,
        found: &mut Found<'_>,
    ) -> ControlFlow<()> {
        let flow = self.candidates(rule, base, by, &mut |eval, mv| {
            if eval.allows(rule) {
                found(mv)
            } else {
                Continue(())
            }
        });
        self.context.blame(&self.rules.moves[rule].span);
        flow
    }

    /// Whether the conditions of a rule hold of the move under way.
    pub fn allows(&mut self, rule: usize) -> bool {
        self.context.spend(2)
            && self.rules.moves[rule]
                .conditions
                .iter()
                .all(|condition| self.holds(&condition.value))
    }

    /// Takes up, one by one, the moves that a rule's action allows, whatever its conditions say.
    pub fn candidates(
        &mut self,
        rule: usize,
        base: Move,
        by: Option<Squares>,
        try_move: &mut dyn FnMut(&mut Eval<'_>, Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let layout = &self.state.layout;
        let action = &self.rules.moves[rule].action;
        let by = by.unwrap_or(self.rules.setup.board.squares);
        let mut offer = |eval: &mut Self, mv: Move| {
            eval.take_in_hand(rule, mv);
            try_move(eval, mv)
        };
        let on = |square| Move {
            to: Some(square),
            ..base
        };
        self.underway = Underway {
            rule: Some(rule),
            ..Underway::default()
        };
        match action {
            Action::Go {
                cards,
                travel,
                landing,
            } => (self.set(&cards.value) & layout.occupied & by)
                .into_iter()
                .try_for_each(|from| {
                    self.underway = Underway::holding(rule, layout, from);
                    let reach = self.travel(&travel.value, from);
                    let from = Some(from);
                    match landing {
                        Landing::Off { any_edge }
                            if if *any_edge {
                                reach.any_edge
                            } else {
                                reach.far_edge
                            } =>
                        {
                            offer(self, Move { from, ..base })
                        }
                        Landing::Off { .. } => Continue(()),
                        Landing::On(arrival, squares) => {
                            let targets = reach.squares & self.landing(*arrival, &squares.value);
                            targets
                                .into_iter()
                                .try_for_each(|to| offer(self, Move { from, ..on(to) }))
                        }
                    }
                }),
            Action::Put {
                supply,
                chosen,
                squares,
                ..
            } => {
                let numbers = if *chosen {
                    self.choosable(&supply.value, &supply.span)
                } else {
                    Numbers::from_slice(&[0])
                };
                numbers.into_iter().try_for_each(|number| {
                    self.take_in_hand(
                        rule,
                        Move {
                            number: number as i16,
                            ..base
                        },
                    );
                    let has_card = self.underway.card.number != NO_NUMBER;
                    let targets = if has_card {
                        self.landing(Arrival::To, &squares.value)
                    } else {
                        Squares::NONE
                    };
                    targets.into_iter().try_for_each(|to| {
                        offer(
                            self,
                            Move {
                                number: number as i16,
                                ..on(to)
                            },
                        )
                    })
                })
            }
            Action::Flip { cards, down } => {
                let turnable = if *down {
                    layout.occupied - layout.face_down
                } else {
                    layout.face_down
                };
                (self.set(&cards.value) & turnable & by)
                    .into_iter()
                    .try_for_each(|square| offer(self, on(square)))
            }
            Action::PickSquare(squares) => (self.set(&squares.value) & by)
                .into_iter()
                .try_for_each(|square| offer(self, on(square))),
            Action::PickNumber(list) => {
                let numbers = self.list(&list.value);
                self.card_numbers(numbers, &list.span)
                    .into_iter()
                    .try_for_each(|number| {
                        offer(
                            self,
                            Move {
                                number: number as i16,
                                ..base
                            },
                        )
                    })
            }
            Action::PickCombination(combos) => self
                .picks(&combos.value, base)
                .into_iter()
                .try_for_each(|(mv, picked)| {
                    try_move(
                        &mut Eval {
                            picked: &picked,
                            ..self.fork()
                        },
                        mv,
                    )
                }),
            Action::Pass | Action::Nothing => offer(self, base),
        }
    }

    pub fn landing(&mut self, arrival: Arrival, squares: &Set) -> Squares {
        let squares = self.set(squares);
        let occupied = self.state.layout.occupied;
        if arrival == Arrival::To {
            squares - occupied
        } else {
            squares & occupied
        }
    }

    pub fn choosable(&mut self, supply: &Supply, span: &Span) -> Numbers {
        let numbers = match supply {
            Supply::Same(number) => Numbers::from_slice(&[self.number(number)]),
            Supply::List(list) => self.list(list),
            Supply::Pile(pile) => {
                let place = self.place(*pile);
                self.state
                    .pile(place)
                    .map(|held| self.read_held(held))
                    .collect()
            }
        };
        self.card_numbers(numbers, span)
    }

    /// The different numbers of a list. One that no card can have is a fault; "no number" is just
    /// absent.
    fn card_numbers(&mut self, mut numbers: Numbers, span: &Span) -> Numbers {
        numbers.sort_unstable();
        numbers.dedup();
        numbers.retain(|&mut number| self.card_number(number, span).is_some());
        numbers
    }

    pub fn card_number(&mut self, number: i64, span: &Span) -> Option<u16> {
        let valid = u16::try_from(number)
            .ok()
            .filter(|&number| number <= CARD_NUMBER);
        if valid.is_none() && number != NO_NUMBER {
            self.context.fail_quoting(bad_card_number(number, span));
        }
        valid
    }

    /// Sets [`Eval::underway`] for a move of a rule, before the move is made.
    pub fn take_in_hand(&mut self, rule: usize, mv: Move) {
        let layout = &self.state.layout;
        self.underway = Underway {
            rule: Some(rule),
            ..Underway::default()
        };
        match (&self.rules.moves[rule].action, mv.from, mv.to) {
            (Action::Go { travel, .. }, Some(from), to) => {
                self.underway = Underway::holding(rule, layout, from);
                self.underway.hopped = self.hopped(&travel.value, from, to);
            }
            (Action::Flip { .. } | Action::PickSquare(_), _, Some(square)) => {
                self.underway = Underway::holding(rule, layout, square)
            }
            (Action::Put { chosen: true, .. } | Action::PickNumber(_), ..) => {
                self.underway.card = Numeral::open(mv.number.into())
            }
            (Action::Put { supply, .. }, ..) => {
                self.underway.card = match &supply.value {
                    Supply::Pile(pile) => self
                        .state
                        .pile(self.place(*pile))
                        .next_back()
                        .map(|top| self.held_face(top))
                        .unwrap_or_default(),
                    Supply::Same(number) => {
                        let number = self.number(number);
                        self.card_number(number, &supply.span)
                            .map(|number| Numeral::open(number.into()))
                            .unwrap_or_default()
                    }
                    Supply::List(_) => Numeral::default(),
                };
            }
            _ => return,
        }
        self.underway.aim(layout, mv.to);
    }

    /// One move for each set of squares that matches, with all the readings of those squares.
    /// If `base` has a first square, only the moves that start there are sure to be found.
    pub fn picks(&mut self, combos: &Combos, base: Move) -> Vec<(Move, Combinations)> {
        let ends = |squares: Squares| (squares.first(), squares.into_iter().last());
        let board = &self.rules.setup.board;
        let near = base.from.map_or(board.squares, Squares::from);
        let mut all: Vec<_> = self
            .all_parts(combos, near)
            .into_iter()
            .map(|each| (ends(each.squares()), each.squares(), each))
            .collect();
        all.sort_by_key(|(ends, squares, _)| (*ends, *squares));
        let mut picks: Vec<(Move, Combinations)> = Vec::new();
        for same_ends in all.chunk_by(|a, b| a.0 == b.0) {
            for (index, readings) in same_ends.chunk_by(|a, b| a.1 == b.1).enumerate() {
                let ((from, to), squares, _) = readings[0];
                let is_line =
                    from.zip(to).and_then(|(from, to)| board.line(from, to)) == Some(squares);
                let number = if is_line { 0 } else { 1 + index as i16 };
                picks.push((
                    Move {
                        from,
                        to,
                        number,
                        ..base
                    },
                    readings.iter().map(|(_, _, each)| each.clone()).collect(),
                ));
            }
        }
        picks
    }

    /// Whether a move picks a combination, and the conditions of its rule hold of that.
    pub fn allows_pick(&mut self, rule: usize, mv: Move) -> bool {
        let picked = self.picked_by(rule, mv);
        let underway = Underway {
            rule: Some(rule),
            ..Underway::default()
        };
        !picked.is_empty()
            && Eval {
                underway,
                picked: &picked,
                ..self.fork()
            }
            .allows(rule)
    }

    /// What a move picks, if it picks a combination.
    pub fn picked_by(&mut self, rule: usize, mv: Move) -> Combinations {
        let Action::PickCombination(combos) = &self.rules.moves[rule].action else {
            return Combinations::new();
        };
        self.picks(&combos.value, mv)
            .into_iter()
            .find(|(pick, _)| *pick == mv)
            .map(|(_, picked)| picked)
            .unwrap_or_default()
    }
}

impl Rules {
    pub(in crate::engine) fn is_pass(&self, offer: usize) -> bool {
        self.offers[offer]
            .rule
            .is_none_or(|rule| matches!(self.moves[rule].action, Action::Pass))
    }
}
