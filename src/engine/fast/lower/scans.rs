//! Any pattern as a scan: paths over the board, and a grammar for the cards on them.

use std::iter::successors;

use super::Lowering;
use super::combos::{Kinds, placements, stretch};
use super::runs::two_sets;
use crate::engine::fast::geometry::Route;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Term, Terms};
use crate::model::{Offset, Square};
use crate::rules::ir::{Combos, Form, Pattern};

/// A pattern whose paths have more squares than this in all is left to the search.
const MOST_SQUARES: usize = 40_000;
/// A letter has a bit for each part.
const MOST_PARTS: usize = 7;

/// What is asked of a scan.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Yield {
    /// Some squares, if there is any match.
    Any,
    Members,
    /// Each match, without its reading.
    Matches,
}

/// What paths are made from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Course {
    Lines {
        ways: Vec<Offset>,
        /// The least and the greatest.
        lengths: [usize; 2],
        start_at_anchor: bool,
    },
    Shapes(Vec<Vec<Offset>>),
}

/// Patterns that are read together, since they lie on the same squares.
struct Reading {
    paths: u32,
    sets: Terms,
    grammar: Grammar<Term>,
}

impl Lowering<'_> {
    /// The matches of some patterns, and whether there are no others among them.
    pub(super) fn scan(&mut self, kinds: &Kinds<'_>, wanted: Yield) -> Option<(Term, bool)> {
        let mut holding = kinds.holding.to_vec();
        let single = holding.iter().position(|&set| self.graph.is_single(set));
        let anchor = single.map(|index| self.graph.op(Code::Only, &[holding.remove(index)]));
        let [a, b] = two_sets(&holding)?;
        let mut is_exact = true;
        let mut readings: Vec<Reading> = Vec::new();
        for kind in &kinds.kinds {
            let Combos::Pattern(pattern) = kind else {
                return None;
            };
            let shortest_will_do = wanted == Yield::Any && holding.is_empty();
            let new = self.reading_on_paths(pattern, anchor, shortest_will_do, &mut is_exact)?;
            let is_alike = |known: &&mut Reading| {
                (known.paths, &known.sets, &known.grammar.parts)
                    == (new.paths, &new.sets, &new.grammar.parts)
                    && known.grammar.is_two_way == new.grammar.is_two_way
            };
            match readings.iter_mut().find(is_alike) {
                Some(known) => known.grammar.readers.extend(new.grammar.readers),
                None => readings.push(new),
            }
        }
        let (code, join) = match wanted {
            Yield::Matches => (Code::Sweep, Code::Either),
            Yield::Any | Yield::Members => (Code::Scan, Code::Or),
        };
        let mut all = None;
        for reading in readings {
            let is_blind = |it: &Reader<Term>| it.read.or(it.each).or(it.filter).is_none();
            let (number, open) = match reading.grammar.readers.iter().all(is_blind) {
                true => (Term::ZERO, Term::NOWHERE),
                false => (
                    anchor.map_or(Term::ZERO, |square| self.graph.op(Code::At, &[square])),
                    self.open_cards(),
                ),
            };
            let scan = Scan {
                paths: reading.paths,
                grammar: entry(&mut self.graph.grammars, reading.grammar),
                is_anchored: anchor.is_some(),
                is_for_any: wanted == Yield::Any && is_exact,
            };
            let scan = entry(&mut self.graph.program.scans, scan);
            let sets = reading.sets.iter();
            let usable = sets.fold(Term::NOWHERE, |all, &set| self.graph.or(all, set));
            let mut operands = vec![anchor.unwrap_or(Term::ZERO), number, usable, open, a, b];
            operands.extend(reading.sets.iter().filter(|_| reading.sets.len() > 1));
            let more = self.graph.op_with(code, scan, &operands);
            all = Some(all.map_or(more, |all| self.graph.op(join, &[all, more])));
        }
        Some((all?, is_exact))
    }

    /// The squares where one more usable card would leave room for a pattern, and what is usable.
    pub(super) fn gaps(&mut self, pattern: &Pattern, new_card: Term) -> Option<[Term; 2]> {
        let (parts, sets) = self.parts_of(pattern);
        let fewest = fewest_of(&parts);
        let (course, _) = self.course(pattern, [fewest, fewest], true);
        let paths = self.paths(course)?;
        let sets = sets.into_iter().filter(|&set| set != new_card);
        let usable = sets.fold(Term::NOWHERE, |all, set| self.graph.or(all, set));
        Some([self.graph.op_with(Code::Gaps, paths, &[usable]), usable])
    }

    fn parts_of(&mut self, pattern: &Pattern) -> (Vec<Stretch>, Terms) {
        match &pattern.form {
            Form::Line { parts, .. } => (parts.iter())
                .map(|part| (stretch(part), self.unbarred(pattern, &part.squares)))
                .unzip(),
            Form::Shape { layouts, of } => {
                let cells = layouts[self.scope.seat.index()].first().map_or(0, Vec::len);
                let [fewest, most] = [cells as u32; 2];
                let usable = self.unbarred(pattern, of);
                (vec![Stretch { fewest, most }], Terms::from_slice(&[usable]))
            }
        }
    }

    fn reading_on_paths(
        &mut self,
        pattern: &Pattern,
        anchor: Option<Term>,
        shortest_will_do: bool,
        is_exact: &mut bool,
    ) -> Option<Reading> {
        let (mut parts, mut sets) = self.parts_of(pattern);
        if parts.len() > MOST_PARTS || parts.iter().all(|part| part.most == 0) {
            return None;
        }
        let (fewest, is_whole) = (fewest_of(&parts), parts.len() == 1);
        let most = match shortest_will_do && is_whole && pattern.filter.is_none() {
            // Any stretch of a match is then a match too.
            true => fewest,
            false => parts.iter().map(|part| part.most as usize).sum(),
        };
        let (mut course, is_two_way) = self.course(pattern, [fewest, most], is_whole);
        if let (
            Course::Lines {
                ways,
                start_at_anchor,
                ..
            },
            Some(anchor),
            false,
        ) = (&mut course, anchor, is_whole)
        {
            let anchor = self.graph.bit(anchor);
            if sets.last() == Some(&anchor) {
                parts.reverse();
                sets.reverse();
                ways.iter_mut().for_each(|way| *way = -*way);
            }
            *start_at_anchor = sets[0] == anchor && parts[0].fewest > 0;
        }
        let paths = self.paths(course)?;
        let all = self.graph.program.paths[paths as usize].all.iter();
        let longest = all.map(Vec::len).max().unwrap_or(0);
        for part in parts.iter_mut().filter(|part| part.most as usize > longest) {
            part.most = u32::MAX;
        }
        let reader = is_whole
            .then(|| self.scoped(|this| this.reader(pattern, longest, &mut sets[0], is_exact)));
        let reader = reader.flatten().unwrap_or_else(|| {
            *is_exact &=
                pattern.read.is_none() && pattern.each.is_none() && pattern.filter.is_none();
            Reader {
                read: None,
                each: None,
                filter: None,
                keeps: Keeps::default(),
                most_total: i64::MAX,
            }
        });
        Some(Reading {
            paths,
            sets,
            grammar: Grammar {
                parts,
                is_two_way,
                readers: vec![reader],
            },
        })
    }

    /// With `may_turn`, paths that go both ways are laid one way only; it says whether they are.
    fn course(&self, pattern: &Pattern, lengths: [usize; 2], may_turn: bool) -> (Course, bool) {
        let seat = self.scope.seat.index();
        match &pattern.form {
            Form::Shape { layouts, .. } => (Course::Shapes(layouts[seat].clone()), false),
            Form::Line { along, .. } => {
                let mut ways = along[seat].to_vec();
                let is_two_way = may_turn && ways.iter().all(|&way| ways.contains(&-way));
                ways.retain(|way| !is_two_way || (way.y, way.x) >= (0, 0));
                let start_at_anchor = false;
                (
                    Course::Lines {
                        ways,
                        lengths,
                        start_at_anchor,
                    },
                    is_two_way,
                )
            }
        }
    }

    fn paths(&mut self, course: Course) -> Option<u32> {
        if let Some(&known) = self.courses.get(&course) {
            return known;
        }
        let board = &self.graph.board;
        let mut all: Vec<Vec<u8>> = Vec::new();
        let fewest = match &course {
            Course::Shapes(layouts) => {
                all.extend(placements(board, layouts).map(|(_, squares)| squares.to_vec()));
                layouts.first().map_or(1, Vec::len)
            }
            &Course::Lines {
                ref ways,
                lengths: [fewest, most],
                ..
            } => {
                for route in ways.iter().map(|&way| Route::new(board, way)) {
                    for start in board.squares {
                        let is_new = |&at: &u8| at != start.0 && board.squares.contains(Square(at));
                        let next = |&at: &u8| route.after(at).filter(is_new);
                        all.push(successors(Some(start.0), next).take(most).collect());
                    }
                }
                fewest
            }
        };
        let start_at_anchor = matches!(
            course,
            Course::Lines {
                start_at_anchor: true,
                ..
            }
        );
        let squares = all.iter().map(Vec::len).sum::<usize>();
        all.retain(|path| path.len() >= fewest);
        self.graph.effort += squares / 8;
        let paths = (squares <= MOST_SQUARES).then(|| {
            added(
                &mut self.graph.program.paths,
                Paths {
                    fewest,
                    start_at_anchor,
                    all,
                },
            )
        });
        self.courses.insert(course, paths);
        paths
    }
}

fn fewest_of(parts: &[Stretch]) -> usize {
    let fewest = parts.iter().map(|part| part.fewest as usize);
    fewest.sum::<usize>().max(1)
}
