//! Compiles the patterns that lie along lines.

use super::Compiler;
use super::analysis::{Bounds, CARDS, Input, depends_only_on, is_local};
use super::sets::Term;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::Offset;
use crate::rules::ir::{Combos, Form, Part, Pattern, Set, Spot};
use crate::rules::walk::Node;

/// Alternative patterns, and the sets that a match of any of them must meet.
pub(super) struct Wanted<'c> {
    patterns: Vec<(&'c Pattern, &'c [Part])>,
    pub holding: Vec<&'c Set>,
    pub through_it: bool,
}

fn is_it(set: &Set) -> bool {
    matches!(set, Set::Spot(Spot::It))
}

impl<W: Word> Compiler<'_, W> {
    /// `None` unless every alternative is a line in all eight directions, with no `where`.
    pub(super) fn wanted<'c>(&self, combos: &'c Combos) -> Option<Wanted<'c>> {
        match combos {
            Combos::Pattern(pattern) => {
                let Form::Line { parts, along } = &pattern.form else {
                    return None;
                };
                let along = &along[self.seat.index()];
                let is_every_way = along.len() == 8
                    && Offset::AXES
                        .iter()
                        .all(|axis| along.contains(axis) && along.contains(&-*axis));
                let is_fast =
                    is_every_way && pattern.filter.is_none() && !self.rules.setup.board.wraps();
                is_fast.then(|| Wanted {
                    patterns: vec![(pattern, parts)],
                    holding: Vec::new(),
                    through_it: false,
                })
            }
            Combos::Holding(inner, set) => {
                let mut wanted = self.wanted(inner)?;
                if is_it(set) {
                    wanted.through_it = true
                } else {
                    wanted.holding.push(set)
                }
                Some(wanted)
            }
            Combos::Either(kinds) => {
                let mut all = self.wanted(kinds.first()?)?;
                for kind in &kinds[1..] {
                    let more = self.wanted(kind).filter(|more| {
                        more.holding.is_empty() && more.through_it == all.through_it
                    })?;
                    all.patterns.extend(more.patterns);
                }
                (all.holding.is_empty() || kinds.len() == 1).then_some(all)
            }
            _ => None,
        }
    }

    /// The squares of the matches through `it`.
    pub(super) fn formed(&mut self, combos: &Combos) -> Option<Term> {
        let wanted = self.wanted(combos)?;
        let shapes = match self.bracket(&wanted) {
            // Every match in a direction lies within the longest, so only that one need be found.
            Some(stretches) => vec![Shape::Bracket(stretches)],
            None if wanted.through_it => self.runs(&wanted)?.into_iter().map(Shape::Run).collect(),
            None => return None,
        };
        let holding: Vec<Reg> = wanted.holding.iter().map(|set| self.set_reg(set)).collect();
        Some(shapes.into_iter().fold(self.term(NONE), |all, shape| {
            let reg = self.emit(|to| {
                Op::Formed(
                    to,
                    Matcher {
                        shape,
                        holding: holding.clone(),
                    }
                    .into(),
                )
            });
            self.or(all, self.term(reg))
        }))
    }

    /// The squares and the length of a pattern that is just a line of so many squares of one set.
    pub(super) fn bare_line<'c>(&self, wanted: &Wanted<'c>) -> Option<(&'c Set, usize)> {
        match wanted.patterns[..] {
            [
                (
                    Pattern {
                        read: None,
                        each: None,
                        ..
                    },
                    [part],
                ),
            ] if wanted.holding.is_empty() && part.fewest > 0 => Some((&part.squares, part.fewest)),
            _ => None,
        }
    }

    /// The parts after `it`, if the pattern reads nothing and has `it` at one end.
    fn bracket_parts<'c>(&self, wanted: &Wanted<'c>) -> Option<Vec<&'c Part>> {
        let [
            (
                Pattern {
                    read: None,
                    each: None,
                    ..
                },
                parts,
            ),
        ] = wanted.patterns[..]
        else {
            return None;
        };
        let is_anchor = |part: &Part| is_it(&part.squares) && part.fewest == 1;
        match parts {
            [first, rest @ ..] if is_anchor(first) && !rest.is_empty() => {
                Some(rest.iter().collect())
            }
            [rest @ .., last] if is_anchor(last) && !rest.is_empty() => {
                Some(rest.iter().rev().collect())
            }
            _ => None,
        }
    }

    fn bracket(&mut self, wanted: &Wanted<'_>) -> Option<Box<[Stretch]>> {
        // Without a last part that must be there, a bracket could not be traced back from its end.
        let parts = self
            .bracket_parts(wanted)
            .filter(|parts| parts.last().is_some_and(|part| part.fewest > 0))?;
        let stretch = |part: &Part| Stretch {
            squares: self.set_reg(&part.squares),
            fewest: part.fewest as u32,
            most: part.most as u32,
        };
        Some(parts.into_iter().map(stretch).collect())
    }

    /// One run for each different set of cards and way of reading them.
    pub(super) fn runs(&mut self, wanted: &Wanted<'_>) -> Option<Vec<Run>> {
        let mut runs: Vec<(String, Run)> = Vec::new();
        for &(pattern, parts) in &wanted.patterns {
            let [part] = parts else { return None };
            let board = &self.rules.setup.board;
            if part.fewest < 2 || part.most < board.width.max(board.height) {
                return None;
            }
            let (readings, values_of, orders) = self.reading(pattern)?;
            // Two uses of one definition are separate copies, which are alike if they print alike.
            let squares = format!("{:?} {}", part.squares, part.fewest);
            let is_alike =
                |(known, run): &&mut (String, Run)| *known == squares && run.readings == readings;
            match runs.iter_mut().find(is_alike) {
                Some((_, run)) => run.orders.extend(orders),
                None => {
                    let mut usable = self.set(&part.squares);
                    if pattern.read.is_some() {
                        usable = usable.and(self.open());
                    }
                    let usable = self.reg(usable);
                    runs.push((
                        squares,
                        Run {
                            usable,
                            readings,
                            values_of,
                            fewest: part.fewest as u32,
                            orders,
                        },
                    ));
                }
            }
        }
        Some(runs.into_iter().map(|(_, run)| run).collect())
    }

    /// A pattern's planes, each number's values, and its order of values with the reverse of that.
    fn reading(
        &mut self,
        pattern: &Pattern,
    ) -> Option<(Readings, Box<[u16; NUMBERS]>, Vec<Order>)> {
        let mut readings = [NONE; VALUES + 1];
        let mut values_of = Box::new([1; NUMBERS]);
        let mut order = [[NO_VALUE; VALUES + 1]; 2];
        let (read, each) = match (&pattern.read, &pattern.each) {
            (None, None) => {
                (readings[0], order[0][0], order[1][0]) = (BOARD, 0, 0);
                return Some((readings, values_of, vec![order]));
            }
            (Some(read), Some(each)) => (read, each),
            _ => return None,
        };
        let is_read_card = |spot: &Spot| matches!(spot, Spot::Bound(slot) if *slot == pattern.slot);
        if !depends_only_on(Node::List(read), Input::Numbers(&is_read_card))
            || !depends_only_on(Node::Cond(each), Input::Numbers(&|_| false))
        {
            return None;
        }
        for (number, values) in values_of.iter_mut().enumerate() {
            let read = self
                .of_number(pattern.slot, Some(number), |eval| eval.list(read))
                .unwrap_or_default();
            *values = read.into_iter().try_fold(0, |bits, value| {
                (0..VALUES as i64)
                    .contains(&value)
                    .then(|| bits | 1 << value)
            })?;
        }
        let used = values_of.iter().fold(0, |all, values| all | values);
        let values = || (0..VALUES).filter(move |value| used >> value & 1 == 1);
        for (previous, next) in
            values().flat_map(|previous| values().map(move |next| (previous, next)))
        {
            if self.evaluate(|eval| eval.follows(pattern, previous as i64, next as i64))? {
                // With a choice of next values, one card could lie in several longest matches of
                // one line.
                if order[0][previous] != NO_VALUE || order[1][next] != NO_VALUE {
                    return None;
                }
                (order[0][previous], order[1][next]) = (next as u8, previous as u8);
            }
        }
        for value in values() {
            readings[value] = self.plane(std::array::from_fn(|number| {
                values_of[number] >> value & 1 == 1
            }))?;
        }
        let mut orders = vec![order, [order[1], order[0]]];
        orders.dedup();
        Some((readings, values_of, orders))
    }

    /// Emits what finds the squares where a card might form a match, without looking at each move.
    /// The answer may hold more squares than that, but never fewer.
    pub(super) fn hot_squares(&mut self, combos: &Combos, movers: Option<Reg>) -> Option<Hot> {
        let wanted = self.wanted(combos).filter(|wanted| wanted.through_it)?;
        let is_steady = |part: &Part| {
            is_local(&part.squares) && Bounds::of(&part.squares, self.seat).is_within(CARDS)
        };
        if let Some(parts) = self.bracket_parts(&wanted) {
            let stretches = parts
                .into_iter()
                .all(is_steady)
                .then(|| self.bracket(&wanted))??;
            let squares = self.emit(|to| Op::Openings(to, stretches));
            return Some(Hot {
                squares,
                by_value: None,
                is_exact: movers.is_none() && wanted.holding.is_empty(),
                exact_slides: None,
            });
        }
        if !wanted
            .patterns
            .iter()
            .all(|(_, parts)| parts.iter().all(is_steady))
        {
            return None;
        }
        let [run] = <[Run; 1]>::try_from(self.runs(&wanted)?)
            .ok()
            .filter(|[run]| run.fewest >= 3)?;
        let mut triples = Vec::new();
        for ([next, _], first) in run
            .orders
            .iter()
            .flat_map(|order| (0..NO_VALUE).map(move |first| (order, first)))
        {
            let second = next[usize::from(first)];
            let third = next[usize::from(second)];
            triples.extend((third != NO_VALUE).then_some([
                first,
                second,
                third,
                first.max(second).max(third),
            ]));
        }
        triples.sort_by_key(|triple| (triple[3], *triple));
        triples.dedup();
        self.ops.push(Op::Hot(
            Triples {
                usable: run.usable,
                readings: run.readings,
                triples,
                movers,
            }
            .into(),
        ));
        let on_squares = |node| matches!(node, Node::Set(Set::Fixed(_) | Set::Seated(_)));
        let goes_with_the_card = wanted
            .patterns
            .iter()
            .all(|(_, parts)| !Node::Set(&parts[0].squares).any(&mut { on_squares }));
        let exact_slides = (run.fewest == 3 && wanted.holding.is_empty() && goes_with_the_card)
            .then_some(run.usable);
        Some(Hot {
            squares: HOT,
            by_value: Some((run.readings, run.values_of)),
            is_exact: false,
            exact_slides,
        })
    }
}

pub(super) struct Hot {
    pub squares: Reg,
    /// With these, each card can be held to the squares that suit its own values.
    pub by_value: Option<(Readings, Box<[u16; NUMBERS]>)>,
    /// The squares are just those where a match is formed.
    pub is_exact: bool,
    /// The cards that can be in a match, if for their slides the squares are exact.
    pub exact_slides: Option<Reg>,
}
