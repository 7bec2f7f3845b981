//! Matches a pattern by reading the cards along its paths.

use std::hint::select_unpredictable;

use super::Machine;
use super::automata::{Clauses, DEAD, Letter, Place, START};
use super::combinations::{Found, Match};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;

/// What a scan is given, besides the square and the number of its anchor.
struct Given<'a, W> {
    grammar: usize,
    fewest: usize,
    usable: W,
    /// The cards whose numbers are read.
    open: W,
    /// The registers of the parts' sets, if there are several.
    parts: &'a [Reg],
}

/// The squares of the longest match on a path, and the last squares of all its matches.
type Matched<W> = [W; 2];

impl<W: Word> Machine<W> {
    /// The squares of the matches.
    #[inline(always)]
    pub(super) fn scan(&mut self, program: &Fitted<W>, op: &Op) -> W {
        let mut all = W::NONE;
        self.each_path(
            program,
            &program.sites[op.extra as usize],
            #[inline(always)]
            |_, [longest, _], is_wanted, _| all = all | longest.only_if(is_wanted),
        );
        all
    }

    /// Every match, long or short, without its reading.
    pub(super) fn sweep(&mut self, program: &Fitted<W>, site: &Site, found: &mut Found<W>) {
        self.each_path(program, site, |path, [_, mut ends], is_wanted, holding| {
            let mut squares = W::NONE;
            for &square in path {
                if !(is_wanted && ends.any()) {
                    break;
                }
                squares = squares | W::bit(square);
                if ends.has(square) && holds(holding, squares) {
                    found.matches.push(Match {
                        squares,
                        start: 0,
                        end: 0,
                    });
                }
                ends = ends & !squares;
            }
        });
    }

    #[inline(always)]
    pub(super) fn gaps(&self, program: &Fitted<W>, op: &Op) -> W {
        program.paths[op.extra as usize].gaps(self.get(op.args[0]))
    }

    /// Tells what each path matches, whether its longest match is wanted, and what a match must meet.
    #[inline(always)]
    fn each_path(
        &mut self,
        program: &Fitted<W>,
        site: &Site,
        mut tell: impl FnMut(&[u8], Matched<W>, bool, [W; 3]),
    ) {
        let &[square, number, usable, open, a, b, ref parts @ ..] = &site.args[..] else {
            return;
        };
        let scan = program.scans[site.extra as usize];
        let laid = &program.paths[scan.paths as usize];
        let given = Given {
            grammar: scan.grammar as usize,
            fewest: laid.fewest,
            usable: self.get(usable),
            open: self.get(open),
            parts,
        };
        let anchor = self.number(square) as u8;
        let (mut entries, near) = match scan.is_anchored {
            true => (laid.through(anchor), W::of_square(self.number(square))),
            false => (laid.all(), given.usable),
        };
        if !(near & given.usable).any() {
            return;
        }
        let holding = [near, self.get(a), self.get(b)];
        self.automata[given.grammar].prepare(&program.grammars[given.grammar]);
        // The anchor's card may only be supposed to be there.
        let real = self.state.layout.numbers[usize::from(anchor)];
        if scan.is_anchored {
            self.state.layout.numbers[usize::from(anchor)] = self.number(number) as u16;
        }
        'scan: while !entries.is_empty() {
            let some = entries.start..entries.end.min(entries.start + 64);
            entries.start = some.end;
            let mut left = laid.open(some.clone(), given.usable);
            self.work += 2 + u64::from(left.count_ones()) * (2 + laid.fewest as u64);
            while let Some(index) = left.pop() {
                let path = laid.path(some.start + usize::from(index));
                let matched = loop {
                    match self.read_path(&given, path) {
                        Ok(matched) => break matched,
                        Err(new) if self.learn_row(program, given.grammar, new) => {}
                        Err(_) => break 'scan,
                    }
                };
                let is_wanted = holds(holding, matched[0]);
                tell(path, matched, is_wanted, holding);
                if scan.is_for_any && is_wanted {
                    break 'scan;
                }
            }
        }
        self.state.layout.numbers[usize::from(anchor)] = real;
    }

    /// Fails with what the automaton has yet to learn.
    #[inline(always)]
    fn read_path(&self, given: &Given<'_, W>, path: &[u8]) -> Result<Matched<W>, (Place, Letter)> {
        let automaton = &self.automata[given.grammar];
        let mut place = START;
        let [mut squares, mut longest, mut ends] = [W::NONE; 3];
        for (index, &square) in path.iter().enumerate() {
            if index >= given.fewest && (place == DEAD) | !given.usable.has(square) {
                break;
            }
            let letter = self.letter(given, square);
            let (next, is_match) = automaton.after(place, letter).ok_or((place, letter))?;
            place = next;
            squares = squares | W::bit(square);
            longest = select_unpredictable(is_match, squares, longest);
            ends = ends | W::bit(square).only_if(is_match);
        }
        Ok([longest, ends])
    }

    #[inline(always)]
    fn letter(&self, given: &Given<'_, W>, square: u8) -> Letter {
        if given.parts.is_empty() {
            let number = self.state.layout.numbers[usize::from(square)];
            return select_unpredictable(given.open.has(square), number.wrapping_add(1), 0);
        }
        let mut suits = 0;
        for &reg in given.parts.iter().rev() {
            super::one_at_a_time();
            suits = suits << 1 | Letter::from(self.get(reg).has(square));
        }
        suits
    }

    /// False if the machine has trapped.
    #[cold]
    #[inline(never)]
    fn learn_row(&mut self, program: &Fitted<W>, grammar: usize, new: (Place, Letter)) -> bool {
        let mut automaton = std::mem::take(&mut self.automata[grammar]);
        self.aside(|machine| {
            let learnt = automaton.learn(&program.grammars[grammar], new, &mut (machine, program));
            learnt.is_some()
        });
        self.automata[grammar] = automaton;
        !self.has_trapped()
    }
}

#[inline(always)]
fn holds<W: Word>([a, b, c]: [W; 3], squares: W) -> bool {
    (a & squares).any() & (b & squares).any() & (c & squares).any()
}

impl<W: Word> Clauses for (&mut Machine<W>, &Fitted<W>) {
    fn read(&mut self, read: Block, number: i64) -> Vec<i64> {
        self.holds(read, 0, number, &[]);
        self.0.list(read.result).to_vec()
    }

    fn holds(&mut self, clause: Block, number: i64, face: i64, values: &[i64]) -> bool {
        let (machine, program) = self;
        machine.put(NUMBER, number);
        machine.put(FACE, face);
        values.clone_into(&mut machine.lists[usize::from(READ)]);
        machine.spend(8) && machine.holds(program, clause.routine)
    }

    fn has_trapped(&self) -> bool {
        self.0.has_trapped()
    }
}
