//! Follows one rule as far as it allows a wished-for move, and says what stops it.

use std::ops::ControlFlow::{Break, Continue};

use super::conditions::some_of;
use super::{face_label, quote};
use crate::diagnostic::Span;
use crate::engine::State;
use crate::engine::eval::Eval;
use crate::engine::moves::{Move, Numeral, Underway};
use crate::engine::notation::{Wish, text};
use crate::model::{Offset, Square};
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
    pub words: String,
}

impl Obstacle {
    pub fn new(stage: Stage, words: String, rule: &Span) -> Self {
        Self { stage, words: format!("{words} ({})", rule.place()) }
    }
}

impl Eval<'_> {
    /// `None` if the rule itself allows the move, so that only the turn can be in the way.
    pub(super) fn obstacle(&mut self, rule: usize, wish: &Wish) -> Option<Obstacle> {
        let mut found = None;
        let _ = self.fork().candidates(rule, Move::plain(0), None, &mut |eval, mv| {
            if !eval.context.spend(1) {
                return Break(());
            }
            let may_match = mv.to.is_none_or(|to| wish.squares.contains(&to));
            if !may_match || text(eval.rules, Some(rule), mv, eval.picked) != wish.text {
                return Continue(());
            }
            found = Some(eval.unmet_condition(rule, wish));
            Break(())
        });
        found.unwrap_or_else(|| Some(self.fork().action_obstacle(rule, wish)))
    }

    fn unmet_condition(&mut self, rule: usize, wish: &Wish) -> Option<Obstacle> {
        let rule = &self.rules.moves[rule];
        let unmet = rule.conditions.iter().find(|condition| !self.holds(&condition.value))?;
        let [from, to] = [self.underway.origin, self.underway.target]
            .map(|square| square.map(|square| self.rules.setup.board.name(square)).unwrap_or_default());
        let (card, other) = match self.rules.cards_are_alike {
            true if from.is_empty() => ("a card".to_owned(), String::new()),
            true => (format!("the card on {from}"), format!("the card on {to}")),
            false => (face_label(self.underway.card), face_label(self.underway.target_card)),
        };
        let refusal = match &rule.action {
            Action::Go { landing: Landing::On(Arrival::Capturing, _), .. } => format!("{card} cannot take {other}"),
            Action::Go { landing: Landing::On(Arrival::Swapping, _), .. } => {
                format!("{card} cannot change places with {other}")
            }
            Action::Go { landing: Landing::On(..), .. } => format!("{card} cannot go to {to}"),
            Action::Go { .. } => format!("{card} cannot leave the board"),
            Action::Put { .. } => format!("{card} cannot be put on {to}"),
            _ => format!("`{}` is not allowed", wish.text),
        };
        let reason =
            self.in_words(&unmet.value).unwrap_or_else(|| "that depends on a number which you may not see".to_owned());
        Some(Obstacle::new(Stage::Condition, format!("{refusal}: {reason}"), &unmet.span))
    }

    fn action_obstacle(&mut self, index: usize, wish: &Wish) -> Obstacle {
        let (rule, layout) = (&self.rules.moves[index], &self.state.layout);
        let name = &rule.name;
        match (&rule.action, wish.squares.as_slice(), wish.number) {
            (Action::Go { cards, travel, landing }, &[from, ref to @ ..], _) => {
                if !(self.set(&cards.value) & layout.occupied).contains(from) {
                    let empty = (!layout.occupied.contains(from)).then_some(&Set::Cards);
                    return self.outside(Stage::Card, &format!("`{name}` moves only"), cards, empty, from);
                }
                self.underway = Underway::holding(index, layout, from);
                let reach = self.travel(&travel.value, from).squares;
                match (landing, to) {
                    (Landing::On(arrival, squares), &[to]) if reach.contains(to) => {
                        let (verb, kind) = match arrival {
                            Arrival::To => ("goes only to", Set::Empty),
                            Arrival::Capturing => ("takes only", Set::Cards),
                            Arrival::Swapping => ("changes places only with", Set::Cards),
                        };
                        // A step to an empty square is hardly an attempt to capture.
                        let is_meant = *arrival == Arrival::To || layout.occupied.contains(to);
                        let stage = if is_meant { Stage::Landing } else { Stage::Travel };
                        self.outside(stage, &format!("`{name}` {verb}"), squares, Some(&kind), to)
                    }
                    _ => self.no_way(name, travel, from, to.first().copied()),
                }
            }
            (Action::Put { supply, chosen, squares, .. }, &[to], number) if *chosen == number.is_some() => {
                let mut has_number = false;
                let wanted = number.and_then(|number| i16::try_from(number).ok()).unwrap_or(0);
                self.take_in_hand(index, Move { number: wanted, ..Move::plain(0) });
                if let Some(number) = number {
                    has_number = self.choosable(&supply.value, &supply.span).contains(&number);
                }
                if number.is_some() && !has_number || self.underway.card.number == NO_NUMBER {
                    let what = number.map_or("card".to_owned(), |number| number.to_string());
                    return Obstacle::new(
                        Stage::Card,
                        format!("there is no {what} in {}", quote(&supply.span)),
                        &supply.span,
                    );
                }
                let card =
                    if self.rules.cards_are_alike { "a card".to_owned() } else { face_label(self.underway.card) };
                let lead = format!("`{name}` puts {card} only on");
                self.outside(Stage::Landing, &lead, squares, Some(&Set::Empty), to)
            }
            (Action::Flip { cards, down }, &[square], None) => self.outside(
                Stage::Card,
                &format!("`{name}` turns only"),
                cards,
                Some(if *down { &Set::Open } else { &Set::Hidden }),
                square,
            ),
            (Action::PickSquare(squares), &[square], None) => {
                self.outside(Stage::Card, &format!("`{name}` picks only"), squares, None, square)
            }
            (Action::PickNumber(list), [], Some(number)) => {
                Obstacle::new(Stage::Card, format!("there is no {number} in {}", quote(&list.span)), &list.span)
            }
            (Action::PickCombination(combos), [first, .., last], None) => {
                let board = &self.rules.setup.board;
                let squares = board.line(*first, *last).unwrap_or_else(|| wish.squares.iter().copied().collect());
                let fact = match (squares - layout.occupied).first() {
                    Some(gap) => format!("but {} is empty", board.name(gap)),
                    None => {
                        let cards = squares.into_iter().map(|square| face_label(Numeral::on(layout, Some(square))));
                        format!("and {} are not one", some_of(cards))
                    }
                };
                let order =
                    if first > last { "; write the lower rank first, or within a rank the lower file" } else { "" };
                Obstacle::new(
                    Stage::Card,
                    format!("`{name}` picks a {}, {fact}{order}", quote(&combos.span)),
                    &combos.span,
                )
            }
            (action, ..) => {
                let form = match action {
                    Action::Put { chosen: true, .. } => " NUMBER SQUARE",
                    Action::Put { .. } | Action::Flip { .. } | Action::PickSquare(_) => " SQUARE",
                    Action::PickNumber(_) => " NUMBER",
                    Action::PickCombination(_) => " SQUARE-SQUARE",
                    _ => "",
                };
                Obstacle::new(Stage::Card, format!("this move is written `{name}{form}`"), &rule.span)
            }
        }
    }

    /// A square is not in a rule's set, or is not of the `kind` that the action needs.
    pub(super) fn outside(
        &mut self,
        stage: Stage,
        lead: &str,
        set: &Quoted<Set>,
        kind: Option<&Set>,
        square: Square,
    ) -> Obstacle {
        let name = self.rules.setup.board.name(square);
        let fact =
            kind.and_then(|kind| self.plain_misfit(kind, square)).or_else(|| self.plain_misfit(&set.value, square));
        let fact = fact.unwrap_or_else(|| match Numeral::on(&self.state.layout, Some(square)) {
            Numeral { number: NO_NUMBER, .. } => format!("{name} is not among them"),
            _ if self.rules.cards_are_alike => format!("the card on {name} is not among them"),
            face => format!("{} on {name} is not among them", face_label(face)),
        });
        Obstacle::new(stage, format!("{lead} {}, but {fact}", quote(&set.span)), &set.span)
    }

    /// A reason that anyone can see on the board. It never depends on a number.
    fn plain_misfit(&mut self, set: &Set, square: Square) -> Option<String> {
        match set {
            Set::And(pair) => pair.iter().find_map(|set| self.plain_misfit(set, square)),
            Set::Except(pair) => self.plain_misfit(&pair[0], square),
            Set::Filter(filter) => self.plain_misfit(&filter.domain, square),
            Set::Cards | Set::Empty | Set::Open | Set::Hidden | Set::Owned(_) if !self.set(set).contains(square) => {
                let (name, layout) = (self.rules.setup.board.name(square), &self.state.layout);
                let Some(card) = layout.card(square) else { return Some(format!("{name} is empty")) };
                let owner = card.owner.map_or("nobody".to_owned(), |owner| owner.to_string());
                Some(match set {
                    Set::Empty if self.rules.cards_are_alike => format!("{name} holds a card"),
                    Set::Empty => format!("{name} holds {}", face_label(Numeral::on(layout, Some(square)))),
                    Set::Owned(_) => format!("the card on {name} is {owner}'s"),
                    _ => format!("the card on {name} is face {}", if card.face_down { "down" } else { "up" }),
                })
            }
            _ => None,
        }
    }

    /// What is wrong with the middle square, if a single hop would otherwise lead from one square to the other.
    fn nothing_to_hop(&mut self, travel: &Travel, from: Square, to: Square) -> Option<String> {
        let board = &self.rules.setup.board;
        match travel {
            Travel::Hop(directions, over) => {
                let middle =
                    |&way: &Offset| board.step(from, way).filter(|&middle| board.step(middle, way) == Some(to));
                self.plain_misfit(over, directions[self.seat.index()].iter().find_map(middle)?)
            }
            Travel::Chain(leg) => self.nothing_to_hop(leg, from, to),
            Travel::Either(ways) => ways.iter().find_map(|way| self.nothing_to_hop(way, from, to)),
            Travel::If(choice) => {
                let way = self.branch(choice);
                self.nothing_to_hop(way, from, to)
            }
            Travel::Line(_) | Travel::Anywhere => None,
        }
    }

    fn no_way(&mut self, name: &str, travel: &Quoted<Travel>, from: Square, to: Option<Square>) -> Obstacle {
        let (board, layout) = (&self.rules.setup.board, &self.state.layout);
        if let Some(fact) = to.and_then(|to| self.nothing_to_hop(&travel.value, from, to)) {
            return Obstacle::new(
                Stage::Landing,
                format!("`{name}` goes by {}, but {fact}", quote(&travel.span)),
                &travel.span,
            );
        }
        let between = to
            .and_then(|to| board.line(from, to).map(|line| line - [from, to].into_iter().collect()))
            .unwrap_or_default();
        let mut cleared: State = self.state.clone();
        between.into_iter().for_each(|square| _ = cleared.layout.take(square));
        let is_blocked = to
            .is_some_and(|to| Eval { state: &cleared, ..self.fork() }.travel(&travel.value, from).squares.contains(to));
        let goal = to.map_or("off the board".to_owned(), |to| format!("to {}", board.name(to)));
        let words = match is_blocked {
            true => format!(
                "the way from {} {goal} is blocked on {}",
                board.name(from),
                some_of(board.names(between & layout.occupied))
            ),
            false => format!(
                "`{name}` goes by {}, which does not lead from {} {goal}",
                quote(&travel.span),
                board.name(from)
            ),
        };
        Obstacle::new(Stage::Travel, words, &travel.span)
    }
}
