//! Follows one rule as far as it allows a wished-for move, and finds what stops it.
//!
//! A test that needs a secret is passed over, so that the reason given is one that the player can
//! check.

use std::ops::ControlFlow::{self, Break, Continue};

use super::reasons::{Attempt, Misfit, Reason};
use super::things::{Few, Seen};
use crate::diagnostic::Span;
use crate::engine::eval::{Combinations, Eval};
use crate::engine::moves::{Move, Numeral, Underway};
use crate::engine::notation::{Wish, text};
use crate::model::Square;
use crate::rules::ir::*;

/// How far a move gets under a rule. The rule that takes it farthest gives the best reason.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Card,
    Travel,
    Landing,
    Condition,
    Turn,
}

pub(super) struct Obstacle {
    pub stage: Stage,
    pub reason: Reason,
}

/// What a rule says of a move, as far as the player may know.
pub(super) enum Finding {
    Allowed,
    /// The reason to give if the move proves illegal.
    Uncertain(Obstacle),
    Refused(Obstacle),
}

type Step<T = ()> = ControlFlow<Box<Obstacle>, T>;

fn stop<T>(stage: Stage, reason: Reason) -> Step<T> {
    Break(Obstacle { stage, reason }.into())
}

struct Hearing<'a> {
    eval: Eval<'a>,
    index: usize,
    rule: &'a MoveRule,
    wish: &'a Wish,
    /// The first part of the rule that needed a secret.
    doubt: Option<Span>,
}

impl Eval<'_> {
    pub(super) fn hear(&mut self, index: usize, wish: &Wish) -> Finding {
        let rule = &self.rules.moves[index];
        let mut hearing = Hearing {
            eval: self.fork(),
            index,
            rule,
            wish,
            doubt: None,
        };
        match (hearing.follow(), hearing.doubt.take()) {
            (Break(obstacle), _) => Finding::Refused(*obstacle),
            (Continue(()), None) => Finding::Allowed,
            (Continue(()), Some(place)) => {
                let reason = Reason::Secret {
                    rule: rule.name.clone(),
                    attempt: hearing.attempt(),
                    place,
                };
                Finding::Uncertain(Obstacle {
                    stage: Stage::Condition,
                    reason,
                })
            }
        }
    }
}

impl Hearing<'_> {
    fn follow(&mut self) -> Step {
        let picked = self.action()?;
        for condition in &self.rule.conditions {
            let mut eval = Eval {
                picked: &picked,
                ..self.eval.fork()
            };
            match eval.known(|eval| eval.holds(&condition.value)) {
                Some(true) => {}
                Some(false)
                    if let Some(because) = eval.known(|eval| eval.grounds([&condition.value])) =>
                {
                    let place = condition.span.clone();
                    let reason = Reason::Refused {
                        rule: self.name(),
                        attempt: self.attempt(),
                        because,
                        place,
                    };
                    return stop(Stage::Condition, reason);
                }
                _ => self.note_doubt(&condition.span),
            }
        }
        Continue(())
    }

    fn name(&self) -> String {
        self.rule.name.clone()
    }

    fn note_doubt(&mut self, place: &Span) {
        self.doubt.get_or_insert_with(|| place.clone());
    }

    /// Whether a test is known to fail.
    fn fails(&mut self, passes: Option<bool>, place: &Span) -> bool {
        if passes.is_none() {
            self.note_doubt(place);
        }
        passes == Some(false)
    }

    /// Stops unless a square is in a rule's set, and is of the `kind` that the action needs.
    fn require(
        &mut self,
        stage: Stage,
        set: &Quoted<Set>,
        kind: Option<&Set>,
        square: Square,
        reason: impl FnOnce(String, String, Misfit, Span) -> Reason,
    ) -> Step {
        let is_of_kind = kind.is_none_or(|kind| self.eval.set(kind).contains(square));
        let fits = if is_of_kind {
            self.eval.is_among(&set.value, square)
        } else {
            Some(false)
        };
        if !self.fails(fits, &set.span) {
            return Continue(());
        }
        let misfit = self.eval.misfit(&set.value, kind, square);
        stop(
            stage,
            reason(self.name(), set.span.excerpt(), misfit, set.span.clone()),
        )
    }

    /// Leaves the move under way, and gives the combination that it picks.
    fn action(&mut self) -> Step<Combinations> {
        let rule = self.rule;
        let wish = self.wish;
        let mut mv = Move::plain(0);
        self.eval.underway = Underway {
            rule: Some(self.index),
            ..Underway::default()
        };
        match (&rule.action, wish.squares.as_slice(), wish.number) {
            (
                Action::Go {
                    cards,
                    travel,
                    landing,
                },
                &[from, ref to @ ..],
                _,
            ) => {
                mv = Move {
                    from: Some(from),
                    to: to.first().copied(),
                    ..mv
                };
                self.go(cards, travel, landing, from, mv.to)?;
            }
            (
                Action::Put {
                    supply,
                    chosen,
                    squares,
                    ..
                },
                &[to],
                number,
            ) if *chosen == number.is_some() => {
                mv = self.put(supply, squares, to, number)?;
            }
            (Action::Flip { cards, down }, &[square], None) => {
                mv.to = Some(square);
                let kind = if *down { &Set::Open } else { &Set::Hidden };
                let reason = |rule, code, misfit, place| Reason::TurnsOnly {
                    rule,
                    code,
                    misfit,
                    place,
                };
                self.require(Stage::Card, cards, Some(kind), square, reason)?;
            }
            (Action::PickSquare(squares), &[square], None) => {
                mv.to = Some(square);
                let reason = |rule, code, misfit, place| Reason::PicksOnly {
                    rule,
                    code,
                    misfit,
                    place,
                };
                self.require(Stage::Card, squares, None, square, reason)?;
            }
            (Action::PickNumber(list), [], Some(number)) => {
                let is_listed = self
                    .eval
                    .known(|eval| eval.list(&list.value).contains(&number));
                mv.number = self.supplied(number, is_listed, &list.span)?;
            }
            (Action::PickCombination(combos), [_, ..], None) => return self.combination(combos),
            (Action::Pass | Action::Nothing, [], None) => {}
            _ => return self.miswritten(),
        }
        if text(self.eval.rules, Some(self.index), mv, &[]) != wish.text {
            return self.miswritten();
        }
        self.take_in_hand(mv);
        Continue(Combinations::new())
    }

    fn take_in_hand(&mut self, mv: Move) {
        let index = self.index;
        let mut underway = self.eval.underway;
        let is_known = self.eval.known(|eval| {
            eval.take_in_hand(index, mv);
            underway = eval.underway;
        });
        if is_known.is_none() {
            self.note_doubt(&self.rule.span);
            if matches!(self.rule.action, Action::Put { .. }) {
                underway.card = Numeral {
                    number: 0,
                    secret: true,
                };
            }
        }
        self.eval.underway = underway;
    }

    fn go(
        &mut self,
        cards: &Quoted<Set>,
        travel: &Quoted<Travel>,
        landing: &Landing,
        from: Square,
        to: Option<Square>,
    ) -> Step {
        let layout = &self.eval.state.layout;
        let reason = |rule, code, misfit, place| Reason::MovesOnly {
            rule,
            code,
            misfit,
            place,
        };
        self.require(Stage::Card, cards, Some(&Set::Cards), from, reason)?;
        self.eval.underway = Underway::holding(self.index, layout, from);
        let arrives = self
            .eval
            .known(|eval| eval.travel(&travel.value, from))
            .map(|reach| match landing {
                Landing::On(..) => to.is_some_and(|to| reach.squares.contains(to)),
                Landing::Off { any_edge: true } => reach.any_edge,
                Landing::Off { any_edge: false } => reach.far_edge,
            });
        if self.fails(arrives, &travel.span) {
            let reason = self.eval.no_way(&self.rule.name, travel, from, to);
            return stop(
                if matches!(reason, Reason::NothingToHop { .. }) {
                    Stage::Landing
                } else {
                    Stage::Travel
                },
                reason,
            );
        }
        let (Landing::On(arrival, squares), Some(to)) = (landing, to) else {
            return Continue(());
        };
        // A step to an empty square is hardly an attempt to capture.
        let is_meant = *arrival == Arrival::To || layout.occupied.contains(to);
        let stage = if is_meant {
            Stage::Landing
        } else {
            Stage::Travel
        };
        let kind = if *arrival == Arrival::To {
            &Set::Empty
        } else {
            &Set::Cards
        };
        self.require(
            stage,
            squares,
            Some(kind),
            to,
            |rule, code, misfit, place| match arrival {
                Arrival::To => Reason::GoesOnlyTo {
                    rule,
                    code,
                    misfit,
                    place,
                },
                Arrival::Capturing => Reason::TakesOnly {
                    rule,
                    code,
                    misfit,
                    place,
                },
                Arrival::Swapping => Reason::SwapsOnlyWith {
                    rule,
                    code,
                    misfit,
                    place,
                },
            },
        )
    }

    fn put(
        &mut self,
        supply: &Quoted<Supply>,
        squares: &Quoted<Set>,
        to: Square,
        number: Option<i64>,
    ) -> Step<Move> {
        let mut mv = Move::plain(0);
        if let Some(number) = number {
            let is_there = self.eval.known(|eval| {
                eval.choosable(&supply.value, &supply.span)
                    .contains(&number)
            });
            mv.number = self.supplied(number, is_there, &supply.span)?;
        }
        self.take_in_hand(mv);
        if self.eval.underway.card.number == NO_NUMBER {
            return self.not_supplied(None, &supply.span);
        }
        let card = self.card_to_put(to);
        let reason = |rule, code, misfit, place| Reason::PutsOnlyOn {
            rule,
            card,
            code,
            misfit,
            place,
        };
        self.require(Stage::Landing, squares, Some(&Set::Empty), to, reason)?;
        Continue(Move { to: Some(to), ..mv })
    }

    fn card_to_put(&self, to: Square) -> Seen {
        let is_for_nobody = matches!(
            self.rule.action,
            Action::Put {
                facing: Facing {
                    for_nobody: true,
                    ..
                },
                ..
            }
        );
        Seen::arriving(
            self.eval.rules,
            to,
            (!is_for_nobody).then_some(self.eval.seat),
            self.eval.underway.card,
        )
    }

    fn supplied(&mut self, number: i64, is_there: Option<bool>, place: &Span) -> Step<i16> {
        match i16::try_from(number) {
            Ok(number @ 0..) if !self.fails(is_there, place) => Continue(number),
            _ => self.not_supplied(Some(number), place),
        }
    }

    fn not_supplied<T>(&self, number: Option<i64>, place: &Span) -> Step<T> {
        stop(
            Stage::Card,
            Reason::NotInSupply {
                rule: self.name(),
                number,
                code: place.excerpt(),
                place: place.clone(),
            },
        )
    }

    fn combination(&mut self, combos: &Quoted<Combos>) -> Step<Combinations> {
        let rules = self.eval.rules;
        let Some(picks) = self
            .eval
            .known(|eval| eval.picks(&combos.value, Move::plain(0)))
        else {
            // Without the combination, the conditions cannot be asked.
            let reason = Reason::Secret {
                rule: self.name(),
                attempt: self.attempt(),
                place: combos.span.clone(),
            };
            return stop(Stage::Condition, reason);
        };
        let is_wished = |(mv, picked): &(Move, Combinations)| {
            text(rules, Some(self.index), *mv, picked) == self.wish.text
        };
        if let Some((_, picked)) = picks.into_iter().find(is_wished) {
            return Continue(picked);
        }
        let &[first, .., last] = self.wish.squares.as_slice() else {
            return self.miswritten();
        };
        let board = &rules.setup.board;
        let layout = &self.eval.state.layout;
        let squares = board
            .line(first, last)
            .unwrap_or_else(|| self.wish.squares.iter().copied().collect());
        let rule = self.name();
        let place = combos.span.clone();
        let code = place.excerpt();
        let reversed = first > last;
        let reason = match (squares - layout.occupied).first() {
            Some(gap) => Reason::GapInCombination {
                rule,
                code,
                square: board.name(gap),
                reversed,
                place,
            },
            None => {
                let cards = Few::told(squares.into_iter().collect(), |&square| {
                    Seen::numbered(rules, layout, square)
                });
                Reason::NoCombination {
                    rule,
                    code,
                    cards,
                    reversed,
                    place,
                }
            }
        };
        stop(Stage::Card, reason)
    }

    fn miswritten<T>(&self) -> Step<T> {
        let (number, squares) = match self.rule.action {
            Action::Go { .. } => {
                return stop(Stage::Card, Reason::WrittenBySquares { rule: self.name() });
            }
            Action::Put { chosen, .. } => (chosen, 1),
            Action::Flip { .. } | Action::PickSquare(_) => (false, 1),
            Action::PickNumber(_) => (true, 0),
            Action::PickCombination(_) => (false, 2),
            Action::Pass | Action::Nothing => (false, 0),
        };
        stop(
            Stage::Card,
            Reason::WrittenOtherwise {
                rule: self.name(),
                number,
                squares,
                place: self.rule.span.clone(),
            },
        )
    }

    fn attempt(&self) -> Attempt {
        let rules = self.eval.rules;
        let seen = |square| Seen::on(rules, &self.eval.state.layout, square);
        match (&self.rule.action, self.wish.squares.as_slice()) {
            (
                Action::Go {
                    landing: Landing::On(arrival, _),
                    ..
                },
                &[from, to],
            ) => match arrival {
                Arrival::To => Attempt::Go {
                    card: seen(from),
                    to: rules.setup.board.name(to),
                },
                Arrival::Capturing => Attempt::Take {
                    card: seen(from),
                    other: seen(to),
                },
                Arrival::Swapping => Attempt::Swap {
                    card: seen(from),
                    other: seen(to),
                },
            },
            (Action::Go { .. }, &[from]) => Attempt::Leave { card: seen(from) },
            (Action::Put { .. }, &[to]) => Attempt::Put {
                card: self.card_to_put(to),
            },
            _ => Attempt::Play {
                text: self.wish.text.clone(),
            },
        }
    }
}
