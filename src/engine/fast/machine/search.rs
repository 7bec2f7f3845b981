//! Matches any pattern, in the plain evaluator's order, but only where a match can be wanted.

use smallvec::SmallVec;

use super::Machine;
use super::combinations::{Found, Match, includes};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::Route;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Member, Square};

/// A line of more parts than this is left to the plain evaluator, which guards the stack.
const MOST_PARTS: usize = 64;

struct Hunt<'a, W: Word> {
    program: &'a Fitted<W>,
    sought: &'a Sought,
    read: Block,
    each: Block,
    /// Its variable holds the match in the making.
    filter: Block,
    near: W,
    open: W,
    found: &'a mut Found<W>,
}

/// A line's parts, the squares of each, and its direction.
type Line<'a, W> = (&'a [Stretch], &'a [W], &'a Route);

impl<W: Word> Machine<W> {
    pub(super) fn search(&mut self, program: &Fitted<W>, site: &Site, found: &mut Found<W>) {
        let sought = &program.patterns[site.extra as usize];
        let sets: SmallVec<[W; 4]> = site.args[1..].iter().map(|&reg| self.get(reg)).collect();
        let usable = sets.iter().fold(W::NONE, |all, &set| all | set);
        let mut hunt = Hunt {
            program,
            sought,
            read: site.blocks[0],
            each: site.blocks[1],
            filter: site.blocks[2],
            near: self.get(site.args[0]) & usable,
            open: self.get(OCCUPIED) & !self.get(HIDDEN),
            found,
        };
        if !hunt.near.any() {
            return;
        }
        let so_far = self.so_far(&hunt);
        so_far.clear();
        so_far.push((W::NONE, &[]));
        match &program.outlines[sought.outline as usize] {
            Outline::Line { parts, .. } if parts.len() > MOST_PARTS => self.trap(),
            Outline::Line { parts, along } => {
                let fewest: u32 = parts.iter().map(|part| part.fewest).sum();
                let most: u32 = parts.iter().map(|part| part.most).sum();
                for [route, back] in along {
                    for start in starts(hunt.near, usable, back, most).each() {
                        let next = |at, _| route.after(at).filter(|&next| usable.has(next));
                        match parts[..] {
                            _ if (1..fewest).try_fold(start, next).is_none() => {}
                            [only] if !sought.reads => {
                                self.walk_line(&mut hunt, only, usable, route, start)
                            }
                            _ => self.extend_line(
                                &mut hunt,
                                (parts, &sets, route),
                                Some(start),
                                0,
                                W::NONE,
                            ),
                        }
                    }
                }
            }
            Outline::Shape {
                placements,
                through,
            } => {
                let (near, usable) = (hunt.near, usable.squares());
                let mut try_at = |index: usize| {
                    let (all, squares) = &placements[index];
                    if (*all - usable).is_empty() && (W::of(*all) & near).any() {
                        self.extend_shape(&mut hunt, squares, W::of(*all));
                    }
                };
                match near == W::bit(near.lowest()) {
                    true => through[usize::from(near.lowest())]
                        .iter()
                        .for_each(|&index| try_at(index as usize)),
                    false => (0..placements.len()).for_each(try_at),
                }
                self.work += placements.len() as u64 / 8;
            }
        }
        if sought.wanted == Wanted::Longest
            && found.len() > 1
            && self.spend(found.len() * found.len() / 2)
        {
            self.keep_longest(site.blocks[2].var, found);
        }
    }

    /// `spare` is a register that is no longer needed.
    fn keep_longest(&mut self, spare: Reg, found: &mut Found<W>) {
        let all = &mut self.found[usize::from(spare)];
        all.matches.clone_from(&found.matches);
        all.members.clone_from(&found.members);
        found.clear();
        for each in all.iter() {
            if !all
                .iter()
                .any(|other| other.1.len() > each.1.len() && includes(other, each))
            {
                found.push(each);
            }
        }
    }

    #[inline(always)]
    fn so_far(&mut self, hunt: &Hunt<'_, W>) -> &mut Found<W> {
        &mut self.found[usize::from(hunt.filter.var)]
    }

    /// A line of one part, whose cards each have one value.
    #[inline(always)]
    fn walk_line(
        &mut self,
        hunt: &mut Hunt<'_, W>,
        part: Stretch,
        usable: W,
        route: &Route,
        start: u8,
    ) {
        let mut squares = W::NONE;
        let mut at = Some(start);
        let mut length = 0;
        while let Some(square) = at.filter(|&at| length < part.most && (usable & !squares).has(at))
        {
            let value = self.number_on(square.into(), hunt.open);
            if !self.takes(hunt, square, value) {
                break;
            }
            squares = squares | W::bit(square);
            length += 1;
            if length >= part.fewest {
                self.record(hunt, squares);
            }
            at = route.after(square);
        }
        self.so_far(hunt).members.clear();
    }

    /// `taken` squares of the first part are matched; `at` is the next square on the line.
    fn extend_line(
        &mut self,
        hunt: &mut Hunt<'_, W>,
        line: Line<'_, W>,
        at: Option<u8>,
        taken: u32,
        squares: W,
    ) {
        let ([part, parts @ ..], [set, sets @ ..], route) = line else {
            return self.record(hunt, squares);
        };
        if taken >= part.fewest {
            self.extend_line(hunt, (parts, sets, route), at, 0, squares);
        }
        let Some(square) = at.filter(|&at| taken < part.most && (*set & !squares).has(at)) else {
            return;
        };
        for value in self.read(hunt, square) {
            if self.takes(hunt, square, value) {
                self.extend_line(
                    hunt,
                    line,
                    route.after(square),
                    taken + 1,
                    squares | W::bit(square),
                );
                self.so_far(hunt).members.pop();
            }
        }
    }

    fn extend_shape(&mut self, hunt: &mut Hunt<'_, W>, left: &[u8], squares: W) {
        let Some((&square, rest)) = left.split_first() else {
            return self.record(hunt, squares);
        };
        for value in self.read(hunt, square) {
            if self.takes(hunt, square, value) {
                self.extend_shape(hunt, rest, squares);
                self.so_far(hunt).members.pop();
            }
        }
    }

    #[inline(always)]
    fn read(&mut self, hunt: &Hunt<'_, W>, square: u8) -> SmallVec<[i64; 4]> {
        if !hunt.sought.reads {
            return SmallVec::from_buf_and_len([self.number_on(square.into(), hunt.open); 4], 1);
        }
        self.put(hunt.read.var, square.into());
        self.run(hunt.program, hunt.read.routine);
        SmallVec::from_slice(self.list(hunt.read.result))
    }

    /// Adds a card to the match, if its value may follow the one before.
    #[inline(always)]
    fn takes(&mut self, hunt: &Hunt<'_, W>, square: u8, value: i64) -> bool {
        if hunt.each.routine != Routine::YES
            && let Some(&previous) = self.so_far(hunt).members.last()
        {
            // The next value shares its register with the square that is read.
            self.put(hunt.each.var, previous.value);
            self.put(hunt.read.var, value);
            if !self.holds(hunt.program, hunt.each.routine) {
                return false;
            }
        }
        let square = Square(square);
        self.spend(2)
            .then(|| self.so_far(hunt).members.push(Member { square, value }))
            .is_some()
    }

    #[inline(always)]
    fn record(&mut self, hunt: &mut Hunt<'_, W>, squares: W) {
        if !(squares & hunt.near).any() {
            return;
        }
        let so_far = self.so_far(hunt);
        let end = so_far.members.len() as u32;
        so_far.matches[0] = Match {
            squares,
            start: 0,
            end,
        };
        if self.holds(hunt.program, hunt.filter.routine) {
            self.add_match(hunt, squares);
        }
    }

    #[inline(never)]
    fn add_match(&mut self, hunt: &mut Hunt<'_, W>, squares: W) {
        let members = match hunt.sought.wanted {
            Wanted::Squares => &[],
            _ => &self.found(hunt.filter.var).members[..],
        };
        self.work += hunt.found.add_new((squares, members)) as u64;
    }
}

/// Where a line of at most so many squares can start, if it is to hold one of `near`.
#[inline(always)]
fn starts<W: Word>(near: W, usable: W, back: &Route, most: u32) -> W {
    if near == usable {
        return near;
    }
    let mut starts = near;
    for mut at in near.each() {
        for _ in 1..most.min(256) {
            // Behind another of `near`, that one will find the starts.
            let Some(before) = back
                .after(at)
                .filter(|&before| (usable & !near).has(before))
            else {
                break;
            };
            at = before;
            starts = starts | W::bit(at);
        }
    }
    starts
}
