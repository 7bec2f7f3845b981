//! The patterns along ranks, files and diagonals that are matched on all four axes at once.

use super::Lowering;
use super::combos::{Kinds, stretch};
use crate::engine::fast::geometry::{EVERY_DIRECTION, directions_of};
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Term, Terms};
use crate::limits::CARD_NUMBER;
use crate::rules::ir::{Combos, Form, Part, Pattern};

/// How a pattern reads cards, if each value determines the next.
#[derive(Clone)]
pub(super) struct Reading {
    planes: [Term; VALUES + 1],
    index: Option<usize>,
    orders: Vec<Order>,
}

impl Reading {
    /// Every square reads as 0, which follows itself.
    fn bare() -> Self {
        let mut planes = [Term::NOWHERE; VALUES + 1];
        let mut order = [[NO_VALUE; VALUES + 1]; 2];
        (planes[0], order[0][0], order[1][0]) = (Term::BOARD, 0, 0);
        Self {
            planes,
            index: None,
            orders: vec![order],
        }
    }
}

/// A line with one given square at an end.
pub(super) struct Bracket {
    pub square: Term,
    /// An index into the program's stretches, and the squares of each.
    pub stretches: u32,
    pub sets: Terms,
    /// What else the line must meet.
    pub holding: Terms,
}

impl Lowering<'_> {
    /// A pattern of neighbours in a straight line, its parts and its directions.
    pub(super) fn straight_parts<'c>(
        &self,
        combos: &'c Combos,
    ) -> Option<(&'c Pattern, &'c [Part], u32)> {
        let Combos::Pattern(pattern) = combos else {
            return None;
        };
        let Form::Line { parts, along } = &pattern.form else {
            return None;
        };
        let directions = directions_of(&along[self.scope.seat.index()])?;
        (!self.graph.board.wraps()).then_some((pattern, parts, directions))
    }

    /// The same, if it lies in any direction and has no `where`.
    fn plain_parts<'c>(&self, combos: &'c Combos) -> Option<(&'c Pattern, &'c [Part])> {
        let (pattern, parts, directions) = self.straight_parts(combos)?;
        (directions == EVERY_DIRECTION && pattern.filter.is_none()).then_some((pattern, parts))
    }

    /// The parts of the only pattern, if it reads nothing.
    fn unread_parts<'c>(&self, kinds: &Kinds<'c>) -> Option<&'c [Part]> {
        let [only] = kinds.kinds[..] else { return None };
        let (pattern, parts) = self.plain_parts(only)?;
        (pattern.read.is_none() && pattern.each.is_none()).then_some(parts)
    }

    /// Whether there is a line of so many squares of one set, if no more is asked.
    pub(super) fn streak(&mut self, kinds: &Kinds<'_>) -> Option<Term> {
        let [part] = self.unread_parts(kinds)? else {
            return None;
        };
        let (square, is_there) = match kinds.holding[..] {
            [] => (None, Term::YES),
            [set] => {
                let (square, rest) = self.graph.as_single(set)?;
                (
                    Some(square),
                    if rest == Term::BOARD {
                        Term::YES
                    } else {
                        self.graph.has(rest, square)
                    },
                )
            }
            _ => return None,
        };
        let streak = Streak {
            length: stretch(part).fewest.min(17),
            is_anchored: square.is_some(),
        };
        let streak = entry(
            &mut self.graph.program.streaks,
            Some(streak).filter(|it| it.length > 0)?,
        );
        let operands = [self.set(&part.squares), square.unwrap_or(Term::ZERO)];
        let has_streak = self.graph.op_with(Code::Streak, streak, &operands);
        Some(self.graph.both(is_there, has_streak))
    }

    pub(super) fn bracket(&mut self, kinds: &Kinds<'_>) -> Option<Bracket> {
        let parts = self.unread_parts(kinds)?;
        let mut parts: Vec<_> = parts
            .iter()
            .map(|part| (stretch(part), self.set(&part.squares)))
            .collect();
        let is_anchor = |&(stretch, set): &(Stretch, Term)| {
            stretch.fewest == 1 && self.graph.as_op::<1>(set, Code::Bit).is_some()
        };
        if !is_anchor(parts.first()?) {
            parts.reverse();
        }
        // Without a last part that must be there, a bracket could not be traced back from its end.
        let [anchor, rest @ ..] = &parts[..] else {
            return None;
        };
        if !is_anchor(anchor) || rest.last()?.0.fewest == 0 {
            return None;
        }
        let stretches = rest.iter().map(|&(stretch, _)| stretch).collect();
        Some(Bracket {
            square: self.graph[anchor.1].args[0],
            stretches: entry(&mut self.graph.program.stretches, stretches),
            sets: rest.iter().map(|&(_, set)| set).collect(),
            holding: kinds
                .holding
                .iter()
                .copied()
                .filter(|&set| set != anchor.1)
                .collect(),
        })
    }

    /// The squares of the matches, if they are brackets or runs.
    pub(super) fn members_in_line(&mut self, kinds: &Kinds<'_>, is_for_any: bool) -> Option<Term> {
        if let Some(bracket) = self.bracket(kinds) {
            let operands = [
                &[bracket.square],
                &two_sets(&bracket.holding)?[..],
                &bracket.sets,
            ]
            .concat();
            return Some(
                self.graph
                    .op_with(Code::Bracket, bracket.stretches, &operands),
            );
        }
        let mut holding = kinds.holding.clone();
        holding.sort_by_key(|&set| !self.graph.is_single(set));
        let (&anchors, others) = holding.split_first().unwrap_or((&Term::BOARD, &[]));
        let [a, b] = two_sets(others)?;
        let runs = self.runs(kinds, is_for_any && others.is_empty())?;
        Some(runs.into_iter().fold(Term::NOWHERE, |all, (usable, run)| {
            let through = |this: &mut Self, square| {
                this.graph.op_with(Code::Runs, run, &[square, usable, a, b])
            };
            let more = match self.graph.as_op(anchors, Code::Bit) {
                Some((_, [square])) => through(self, square),
                None => {
                    let fewest = self.graph.runs[run as usize].fewest;
                    let cards = match fewest < 3 || self.graph.is_single(anchors) {
                        true => usable,
                        false => self.graph.op_with(Code::Triples, run, &[usable]),
                    };
                    // A match is made of triples, each of which is a match too.
                    let are_enough = cards != usable && fewest == 3 && others.is_empty();
                    let some = self.graph.and(anchors, cards);
                    match are_enough && (is_for_any || anchors == Term::BOARD) {
                        true => some,
                        false => self.over(Fold::Union, some, through),
                    }
                }
            };
            self.graph.or(all, more)
        }))
    }

    /// One run for each different set of cards and way of reading them. With `may_be_longer`, a
    /// pattern's greatest length does not matter.
    pub(super) fn runs(
        &mut self,
        kinds: &Kinds<'_>,
        may_be_longer: bool,
    ) -> Option<Vec<(Term, u32)>> {
        let side = self.graph.board.width.max(self.graph.board.height);
        let mut runs: Vec<(Term, Run<Term>)> = Vec::new();
        for kind in &kinds.kinds {
            let (pattern, [part]) = self.plain_parts(kind)? else {
                return None;
            };
            if part.fewest < 2 || part.most < side && !may_be_longer {
                return None;
            }
            let reading = self.reading(pattern)?;
            let usable = self.usable(pattern, &part.squares);
            let fewest = stretch(part).fewest;
            let is_alike = |(known, run): &&mut (Term, Run<Term>)| {
                (*known, run.readings, run.fewest) == (usable, reading.planes, fewest)
            };
            match runs.iter_mut().find(is_alike) {
                Some((_, run)) => run.orders.extend(reading.orders),
                None => {
                    let run = Run {
                        readings: reading.planes,
                        reading: reading.index,
                        fewest,
                        orders: reading.orders,
                    };
                    runs.push((usable, run));
                }
            }
        }
        let entered = |(usable, run)| (usable, entry(&mut self.graph.runs, run));
        Some(runs.into_iter().map(entered).collect())
    }

    /// A run that reads nothing, and that has a match wherever one of some straight patterns has.
    pub(super) fn widest_run(&mut self, kinds: &Kinds<'_>) -> Option<(Term, u32)> {
        let mut usable = Term::NOWHERE;
        let mut fewest = u32::MAX;
        for kind in &kinds.kinds {
            let (pattern, parts, _) = self.straight_parts(kind)?;
            fewest = fewest.min(parts.iter().map(|part| stretch(part).fewest).sum());
            for part in parts {
                let more = self.unbarred(pattern, &part.squares);
                usable = self.graph.or(usable, more);
            }
        }
        let Reading { planes, orders, .. } = Reading::bare();
        let run = Run {
            readings: planes,
            reading: None,
            fewest,
            orders,
        };
        (fewest >= 2).then(|| (usable, entry(&mut self.graph.runs, run)))
    }

    fn reading(&mut self, pattern: &Pattern) -> Option<Reading> {
        if pattern.read.is_none() {
            return pattern.each.is_none().then(Reading::bare);
        }
        let ([square, previous, next], [read, each]) = self.scoped(|this| this.reading_of(pattern));
        let number = self.graph.op(Code::At, &[square]);
        let read = self.graph.replaced(read, number, Term::FACE);
        // Whatever the depth, the same pattern comes to the same terms.
        let each = self.graph.replaced(each, previous, Term::NUMBER);
        let each = self.graph.replaced(each, next, Term::FACE);
        if let Some(known) = self.readings.get(&[read, each]) {
            return known.clone();
        }
        let reading = self.tried_reading(read, each);
        self.readings.insert([read, each], reading.clone());
        reading
    }

    /// `read` goes by [`Term::FACE`]; `each` by that for the next value, and [`Term::NUMBER`] for
    /// the previous.
    fn tried_reading(&mut self, read: Term, each: Term) -> Option<Reading> {
        let used = self.values_read(read)?;
        let mut order = [[NO_VALUE; VALUES + 1]; 2];
        for &previous in &used {
            let value = self.graph.number(previous);
            let follows = self.graph.replaced(each, Term::NUMBER, value);
            for &next in &used {
                let value = self.graph.number(next);
                let follows = self.graph.replaced(follows, Term::FACE, value);
                if self.graph.as_truth(follows)? {
                    // With a choice of next values, a card could lie in several longest matches.
                    if order[0][previous as usize] != NO_VALUE
                        || order[1][next as usize] != NO_VALUE
                    {
                        return None;
                    }
                    (order[0][previous as usize], order[1][next as usize]) =
                        (next as u8, previous as u8);
                }
            }
        }
        let mut planes = [Term::NOWHERE; VALUES + 1];
        for &value in &used {
            let number = self.graph.number(value);
            let is_read = self.graph.op(Code::Among, &[number, read]);
            planes[value as usize] = self.graph.plane(is_read)?;
        }
        let index = entry(&mut self.reading_planes, planes) as usize;
        if index >= READINGS {
            return None;
        }
        let used = self.graph.numbers(&used);
        let strays = self.over(Fold::Some, read, |this, value| {
            let is_used = this.graph.op(Code::Among, &[value, used]);
            this.graph.not(is_used)
        });
        let is_sound = self.graph.not(strays);
        self.vetting = self.graph.both(self.vetting, is_sound);
        let mut orders = vec![order, [order[1], order[0]]];
        orders.dedup();
        Some(Reading {
            planes,
            index: Some(index),
            orders,
        })
    }

    /// The values that are read from a fair sample of numbers, if they are all small. A card with
    /// another is caught in play.
    fn values_read(&mut self, read: Term) -> Option<Vec<i64>> {
        if self.graph.as_op(read, Code::Digits) == Some((0, [Term::FACE])) {
            return Some((0..10).collect());
        }
        let mut used = Vec::new();
        for number in (0..=CARD_NUMBER.into()).filter(|number| *number < 128 || number % 101 == 0) {
            let number = self.graph.number(number);
            let values = self.graph.replaced(read, Term::FACE, number);
            used.extend(self.graph.as_numbers(values)?.iter());
            used.last()
                .is_none_or(|value| (0..VALUES as i64).contains(value))
                .then_some(())?;
        }
        used.sort_unstable();
        used.dedup();
        used.iter()
            .all(|value| (0..VALUES as i64).contains(value))
            .then_some(used)
    }
}

/// At most two sets that a line must meet, filled up with the board.
pub(super) fn two_sets(sets: &[Term]) -> Option<[Term; 2]> {
    (sets.len() <= 2).then(|| [0, 1].map(|index| sets.get(index).copied().unwrap_or(Term::BOARD)))
}
