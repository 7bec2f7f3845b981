//! Lists of combinations, and what can be made of them.

use super::Machine;
use super::sets::spread;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Member, Square, Squares};
use crate::rules::ir::NO_NUMBER;

/// More members than this in one list are left to the plain evaluator.
const MOST_MEMBERS: usize = 1 << 18;

#[derive(Clone)]
pub(super) struct Found<W> {
    pub matches: Vec<Match<W>>,
    /// Those of each match in turn, unless only the squares are wanted.
    pub members: Vec<Member>,
}

#[derive(Clone, Copy)]
pub(super) struct Match<W> {
    pub squares: W,
    pub start: u32,
    pub end: u32,
}

/// A combination's squares and its members.
pub(super) type One<'a, W> = (W, &'a [Member]);

impl<W> Default for Found<W> {
    fn default() -> Self {
        Self {
            matches: Vec::new(),
            members: Vec::new(),
        }
    }
}

/// Whether every card of `part` is in `whole` too, read the same way.
pub(super) fn includes<W: Word>(whole: One<'_, W>, part: One<'_, W>) -> bool {
    !(part.0 & !whole.0).any() && part.1.iter().all(|member| whole.1.contains(member))
}

impl<W: Word> Found<W> {
    pub fn len(&self) -> usize {
        self.matches.len()
    }

    pub fn clear(&mut self) {
        self.matches.clear();
        self.members.clear();
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> One<'_, W> {
        let Match {
            squares,
            start,
            end,
        } = self.matches[index];
        (squares, &self.members[start as usize..end as usize])
    }

    pub fn iter(&self) -> impl Iterator<Item = One<'_, W>> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn push(&mut self, (squares, members): One<'_, W>) {
        let start = self.members.len() as u32;
        self.members.extend_from_slice(members);
        let end = self.members.len() as u32;
        self.matches.push(Match {
            squares,
            start,
            end,
        });
    }

    /// A combination is its squares and their reading, from whichever end it was found. Returns the
    /// work that it took.
    pub fn add_new(&mut self, new: One<'_, W>) -> usize {
        if !self
            .iter()
            .any(|known| known.0 == new.0 && includes(known, new))
        {
            self.push(new);
        }
        1 + self.len() / 2
    }

    #[inline(always)]
    pub fn squares(&self) -> W {
        self.matches
            .iter()
            .fold(W::NONE, |all, each| all | each.squares)
    }

    pub fn values(&self) -> impl Iterator<Item = i64> {
        self.members.iter().map(|member| member.value)
    }

    #[inline(always)]
    pub fn total_read(&self) -> Option<i64> {
        (self.values()).try_fold(0_i64, |sum, value| {
            sum.checked_add(value + i64::from(value == NO_NUMBER))
        })
    }
}

/// Not generic, so that the sort is compiled only once.
fn sort_by_squares(keys: &mut [i64], squares: &dyn Fn(i64) -> Squares) {
    keys.sort_unstable_by_key(|&key| (squares(key), key));
}

/// A move that picks a combination: its ends and its number.
type Pick = (u8, u8, i16);

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub(super) fn found(&self, reg: Reg) -> &Found<W> {
        &self.found[usize::from(reg)]
    }

    #[inline(never)]
    pub(super) fn next_combination(&mut self, op: &Op) -> bool {
        let index = self.number(op.args[1]) as usize;
        self.put(op.args[1], index as i64 + 1);
        let Ok([var, all]) = self
            .found
            .get_disjoint_mut([op.to.into(), usize::from(op.args[0])])
        else {
            return false;
        };
        var.clear();
        (index < all.len())
            .then(|| var.push(all.get(index)))
            .is_some()
    }

    #[inline(never)]
    pub(super) fn make_combinations(&mut self, program: &Fitted<W>, op: &Op) {
        let mut made = std::mem::take(&mut self.found[usize::from(op.to)]);
        if op.code != Code::Append {
            made.clear();
        }
        let before = made.members.len();
        let [a, b, ..] = op.args;
        match op.code {
            Code::NoCombinations => {}
            _ if self.has_trapped() => {}
            Code::Search => self.search(program, &program.sites[op.extra as usize], &mut made),
            Code::Sweep => self.sweep(program, &program.sites[op.extra as usize], &mut made),
            Code::Groups => self.groups(program, &program.sites[op.extra as usize], &mut made),
            Code::Holding => {
                let holding = self
                    .found(a)
                    .iter()
                    .filter(|each| (each.0 & self.get(b)).any());
                holding.for_each(|each| made.push(each));
            }
            Code::Either => {
                self.found(a).iter().for_each(|each| made.push(each));
                for index in 0..self.found(b).len() {
                    let work = made.add_new(self.found(b).get(index));
                    if !self.spend(work) {
                        break;
                    }
                }
            }
            Code::Best => self.best(a, b, &mut made),
            Code::Picked => {
                let wanted = each!([1, 2, 3], |operand| self.number(op.args[operand]));
                self.each_pick(program, a, |this, (from, to, number), index| {
                    if [i64::from(from), to.into(), number.into()] == wanted {
                        made.push(this.found(a).get(index));
                    }
                });
            }
            _ => self.found(a).iter().for_each(|each| made.push(each)),
        }
        self.work += (made.members.len() - before) as u64 / 2;
        if made.members.len() > MOST_MEMBERS {
            self.trap();
        }
        self.found[usize::from(op.to)] = made;
    }

    fn groups(&mut self, program: &Fitted<W>, site: &Site, groups: &mut Found<W>) {
        let block = site.blocks[0];
        let fan = site
            .extra
            .checked_sub(1)
            .map(|fan| &program.fans[fan as usize]);
        let open = self.get(OCCUPIED) & !self.get(HIDDEN);
        let mut left = self.get(site.args[0]);
        while left.any() {
            let mut front = W::bit(left.lowest());
            let mut squares = W::NONE;
            while front.any() {
                squares = squares | front;
                left = left & !front;
                front = left
                    & fan
                        .map(|fan| spread(&program.lines, fan, front))
                        .unwrap_or_else(|| {
                            self.set(block.var, front);
                            self.run(program, block.routine);
                            self.get(block.result)
                        });
            }
            let start = groups.members.len() as u32;
            groups.members.extend(squares.each().map(|square| Member {
                square: Square(square),
                value: self.number_on(square.into(), open),
            }));
            let end = groups.members.len() as u32;
            groups.matches.push(Match {
                squares,
                start,
                end,
            });
        }
    }

    /// Of those on the same squares, the first that is worth most.
    fn best(&mut self, all: Reg, worths: Reg, best: &mut Found<W>) {
        let count = self.found(all).len();
        if !self.spend(count * count / 2) || self.list(worths).len() != count {
            return;
        }
        let (all, worths) = (self.found(all), self.list(worths));
        for (first, each) in all.matches.iter().enumerate() {
            let mut rivals = (0..count).filter(|&index| all.matches[index].squares == each.squares);
            if rivals.next() == Some(first) {
                let better = |best: usize, rival: usize| {
                    if worths[rival] > worths[best] {
                        rival
                    } else {
                        best
                    }
                };
                best.push(all.get(rivals.fold(first, better)));
            }
        }
    }

    /// Tells of each combination which move picks it, in the plain evaluator's order.
    fn each_pick(
        &mut self,
        program: &Fitted<W>,
        all: Reg,
        mut tell: impl FnMut(&mut Self, Pick, usize),
    ) {
        let mut keys = std::mem::take(&mut self.pick_keys);
        let key = |(index, each): (usize, &Match<W>)| {
            i64::from(each.squares.lowest()) << 40
                | i64::from(each.squares.highest()) << 32
                | index as i64
        };
        keys.extend(self.found(all).matches.iter().enumerate().map(key));
        keys.sort_unstable();
        self.work += 4 * keys.len() as u64;
        for same_ends in keys.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
            let [from, to] = each!([40, 32], |bits| (same_ends[0] >> bits) as u8);
            let squares =
                |this: &Self, key: i64| this.found(all).matches[key as u32 as usize].squares;
            if same_ends.len() > 1 {
                sort_by_squares(same_ends, &|key| squares(self, key).squares());
            }
            let (mut count, mut last) = (0, W::NONE);
            for &mut key in same_ends {
                let squares = squares(self, key);
                count += i16::from(std::mem::replace(&mut last, squares) != squares);
                let is_line = squares == program.lines.span(from, to)
                    && (squares.count() > 2
                        || self.rules.setup.board.line(Square(from), Square(to))
                            == Some(squares.squares()));
                tell(
                    self,
                    (from, to, if is_line { 0 } else { count }),
                    key as u32 as usize,
                );
            }
        }
        keys.clear();
        self.pick_keys = keys;
    }

    #[inline(never)]
    pub(super) fn pick_lanes(&mut self, program: &Fitted<W>, op: &Op) {
        let tag = program.tags[op.extra as usize];
        let mut last = None;
        self.each_pick(
            program,
            op.args[0],
            |this, pick @ (detail, to, number), _| {
                if last.replace(pick) != Some(pick) {
                    this.push(
                        W::bit(to),
                        Tag {
                            detail,
                            number,
                            ..tag
                        },
                    );
                }
            },
        );
    }
}
