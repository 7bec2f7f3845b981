//! Finds the combinations on the board.

use smallvec::SmallVec;

use super::{Bound, Eval, Numbers};
use crate::diagnostic::Diagnostic;
use crate::engine::faults::Overgrown;
use crate::model::{Combination, Member, Offset, Square, Squares};
use crate::rules::ir::*;

pub(in crate::engine) type Combinations = SmallVec<[Combination; 4]>;

/// Squares and parts being matched at once, in all the patterns that lie inside one another.
const MOST_DEPTH: usize = 700;

/// Which matches are wanted.
#[derive(Clone, Copy)]
struct Search {
    /// Only those that hold one of these squares.
    near: Squares,
    /// Also those that are part of a longer one.
    parts: bool,
}

/// A match in the making.
struct Attempt<'p> {
    pattern: &'p Pattern,
    near: Squares,
    so_far: Combination,
    found: Combinations,
}

impl Eval<'_> {
    /// The longest matches.
    #[inline(never)]
    pub fn combinations(&mut self, combos: &Combos) -> Combinations {
        let near = self.rules.setup.board.squares;
        let found = self.search(combos, Search { near, parts: false });
        // A bound combination is being tested, or has been told already.
        if let Some(trace) = self
            .context
            .listener()
            .filter(|_| !matches!(combos, Combos::Bound(_)))
        {
            trace.note_combinations(&found, &self.state.layout);
        }
        found
    }

    /// Every match, long or short: what `pick` offers. Those that miss `near` may be left out.
    pub fn all_parts(&mut self, combos: &Combos, near: Squares) -> Combinations {
        self.search(combos, Search { near, parts: true })
    }

    fn search(&mut self, combos: &Combos, search: Search) -> Combinations {
        if !self.context.spend(2) || search.near.is_empty() {
            return Combinations::new();
        }
        match combos {
            Combos::Pattern(pattern) => self.matches(pattern, search),
            Combos::Either(kinds) => {
                let mut all = Combinations::new();
                for kind in kinds {
                    self.search(kind, search)
                        .into_iter()
                        .for_each(|each| self.add_new(&mut all, each));
                }
                all
            }
            Combos::Holding(combos, set) => {
                let set = self.set(set);
                let mut found = self.search(
                    combos,
                    Search {
                        near: std::cmp::min_by_key(set, search.near, Squares::len),
                        ..search
                    },
                );
                found.retain(|each| each.squares().meets(set));
                found
            }
            Combos::Filter(each) => {
                let mut found = self.search(&each.domain, search);
                found.retain(|combination| self.passes(combination, each.slot, &each.body));
                found
            }
            Combos::Best(each) => self.best_readings(each, search),
            Combos::Groups(set, travel) => self.groups(set, travel),
            Combos::If(choice) => {
                let combos = self.branch(choice);
                self.search(combos, search)
            }
            Combos::Picked => self.picked.iter().cloned().collect(),
            Combos::Bound(slot) => [self.context.combinations[*slot].clone()]
                .into_iter()
                .collect(),
        }
    }

    fn best_readings(&mut self, each: &Each<Combos, Num>, search: Search) -> Combinations {
        let mut best: Vec<(Combination, i64)> = Vec::new();
        for found in self.search(&each.domain, search) {
            let bound = Bound::Combination(found.clone());
            let worth = self.with(each.slot, bound, |eval| eval.number(&each.body));
            self.context.spend(best.len());
            match best
                .iter_mut()
                .find(|(known, _)| known.squares() == found.squares())
            {
                Some(rival) if rival.1 < worth => *rival = (found, worth),
                Some(_) => {}
                None => best.push((found, worth)),
            }
        }
        best.into_iter()
            .map(|(combination, _)| combination)
            .collect()
    }

    fn passes(&mut self, combination: &Combination, slot: Slot, condition: &Cond) -> bool {
        self.with(slot, Bound::Combination(combination.clone()), |eval| {
            eval.holds(condition)
        })
    }

    /// A combination is its squares and their reading, from whichever end it was found.
    fn add_new(&mut self, all: &mut Combinations, new: Combination) {
        let is_same =
            |known: &Combination| known.members.len() == new.members.len() && known.includes(&new);
        if self.context.spend(1 + all.len() * new.members.len() / 4) && !all.iter().any(is_same) {
            all.push(new);
        }
    }

    #[inline(never)]
    fn matches(&mut self, pattern: &Pattern, search: Search) -> Combinations {
        let board = &self.rules.setup.board;
        let layout = &self.state.layout;
        let readable = if pattern.read.is_some() || pattern.each.is_some() {
            layout.occupied - layout.face_down
        } else {
            board.squares
        };
        let so_far = Combination {
            pattern: Some(pattern.id),
            ..Combination::default()
        };
        let mut attempt = Attempt {
            pattern,
            near: search.near,
            so_far,
            found: Combinations::new(),
        };
        match &pattern.form {
            Form::Line { parts, along } => {
                let sets: SmallVec<[Squares; 4]> = parts
                    .iter()
                    .map(|part| self.set(&part.squares) & readable)
                    .collect();
                let usable = sets.iter().fold(Squares::NONE, |all, &set| all | set);
                for &direction in &along[self.seat.index()] {
                    let mut starts = Squares::NONE;
                    let mut newest = search.near & usable;
                    while !newest.is_empty() && self.context.spend(newest.len()) {
                        starts |= newest;
                        newest = (board.shift(newest, -direction) & usable) - starts;
                    }
                    starts.into_iter().for_each(|start| {
                        self.extend_line(&mut attempt, (parts, &sets, direction), Some(start), 0, 0)
                    });
                }
            }
            Form::Shape { layouts, of } => {
                let usable = self.set(of) & readable;
                for cells in &layouts[self.seat.index()] {
                    for first in usable {
                        let place = |cell: &Offset| {
                            board.step(first, Offset::new(cell.x - cells[0].x, cell.y - cells[0].y))
                        };
                        let squares: Option<SmallVec<[Square; 8]>> = cells
                            .iter()
                            .map(|cell| place(cell).filter(|&at| usable.contains(at)))
                            .collect();
                        if let (true, Some(squares)) = (self.context.spend(cells.len()), squares) {
                            self.extend_shape(&mut attempt, &squares);
                        }
                    }
                }
            }
        }
        let mut found = attempt.found;
        if !search.parts && found.len() > 1 && self.context.spend(found.len() * found.len()) {
            let all = found.clone();
            found.retain(|each| {
                !all.iter()
                    .any(|other| other.members.len() > each.members.len() && other.includes(each))
            });
        }
        if let Some(trace) = self.context.trace.as_mut().filter(|_| !found.is_empty()) {
            trace.patterns.insert(pattern.id);
        }
        found
    }

    /// `taken` squares of part `part` are matched; `at` is the next square on the line.
    fn extend_line(
        &mut self,
        attempt: &mut Attempt<'_>,
        line: (&[Part], &[Squares], Offset),
        at: Option<Square>,
        part: usize,
        taken: usize,
    ) {
        let (parts, sets, direction) = line;
        let Some(Part { fewest, most, .. }) = parts.get(part) else {
            return self.record(attempt);
        };
        if taken >= *fewest {
            self.extend_line(attempt, line, at, part + 1, 0);
        }
        let has_come_round = |square| {
            attempt
                .so_far
                .members
                .first()
                .is_some_and(|first| first.square == square)
        };
        if let Some(square) = at.filter(|&square| {
            taken < *most && sets[part].contains(square) && !has_come_round(square)
        }) {
            let next = self.rules.setup.board.step(square, direction);
            self.take(attempt, square, |eval, attempt| {
                eval.extend_line(attempt, line, next, part, taken + 1)
            });
        }
    }

    fn extend_shape(&mut self, attempt: &mut Attempt<'_>, squares: &[Square]) {
        match squares.split_first() {
            // On a small board that wraps, a shape can meet itself.
            Some((square, _))
                if attempt
                    .so_far
                    .members
                    .iter()
                    .any(|member| member.square == *square) => {}
            Some((&square, rest)) => self.take(attempt, square, |eval, attempt| {
                eval.extend_shape(attempt, rest)
            }),
            None => self.record(attempt),
        }
    }

    /// Goes on with each reading of a square that may follow the one before.
    fn take(
        &mut self,
        attempt: &mut Attempt<'_>,
        square: Square,
        mut go_on: impl FnMut(&mut Self, &mut Attempt<'_>),
    ) {
        let pattern = attempt.pattern;
        self.context.pattern_depth += 1;
        if self.context.pattern_depth > MOST_DEPTH {
            self.context
                .fail(Diagnostic::limit(Overgrown::Patterns, MOST_DEPTH));
        }
        let values = match &pattern.read {
            Some(read) => self.with(pattern.slot, Bound::Number(square.0.into()), |eval| {
                eval.list(read)
            }),
            None => Numbers::from_slice(&[self.open_number(square)]),
        };
        for value in values {
            let previous = attempt.so_far.members.last().map(|member| member.value);
            if self.context.spend(2)
                && previous.is_none_or(|previous| self.follows(pattern, previous, value))
            {
                attempt.so_far.members.push(Member { square, value });
                go_on(self, attempt);
                attempt.so_far.members.pop();
            }
        }
        self.context.pattern_depth -= 1;
    }

    fn open_number(&self, square: Square) -> i64 {
        let layout = &self.state.layout;
        if (layout.occupied - layout.face_down).contains(square) {
            layout.numbers[square.index()].into()
        } else {
            NO_NUMBER
        }
    }

    pub fn follows(&mut self, pattern: &Pattern, previous: i64, next: i64) -> bool {
        let Some(each) = &pattern.each else {
            return true;
        };
        let outer = (
            self.context.bind(pattern.slot, previous),
            self.context.bind(pattern.slot + 1, next),
        );
        let follows = self.holds(each);
        self.context.bind(pattern.slot, outer.0);
        self.context.bind(pattern.slot + 1, outer.1);
        follows
    }

    fn record(&mut self, attempt: &mut Attempt<'_>) {
        let Attempt {
            pattern, so_far, ..
        } = &*attempt;
        if so_far.squares().meets(attempt.near)
            && pattern
                .filter
                .iter()
                .all(|filter| self.passes(so_far, pattern.slot, filter))
        {
            self.add_new(&mut attempt.found, attempt.so_far.clone());
        }
    }

    #[inline(never)]
    fn groups(&mut self, set: &Set, travel: &Travel) -> Combinations {
        let mut left = self.set(set);
        let mut groups = Combinations::new();
        while let Some(first) = left.first() {
            let mut group = Squares::NONE;
            let mut pending = Squares::from(first);
            while let Some(square) = pending.first() {
                group.insert(square);
                pending = (pending | self.travel(travel, square).squares & left) - group;
            }
            left -= group;
            let members = group
                .into_iter()
                .map(|square| Member {
                    square,
                    value: self.open_number(square),
                })
                .collect();
            groups.push(Combination {
                members,
                pattern: None,
            });
        }
        groups
    }
}
