//! Plays random moves, one after another.

use super::Machine;
use crate::engine::Tally;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::DASH_LANES;
use crate::engine::fast::word::Word;
use crate::model::Chance;

/// What a playout works with.
pub(in crate::engine::fast) struct Playout<'a> {
    pub chance: &'a mut Chance,
    pub tally: &'a mut Tally,
    /// How many moves are still to be made.
    pub left: u32,
}

impl<W: Word> Machine<W> {
    /// Plays until the game is over, no moves are left to make, or the machine traps.
    #[inline(always)]
    pub fn playout<C: Cpu>(&mut self, program: &Fitted<W>, playout: &mut Playout<'_>) {
        while playout.left > 0 && self.goes_on() {
            // Wider words do not fit the processor's registers, so they would gain nothing.
            if const { W::BITS == 64 } && program.sprint_fours > 0 {
                let is_in_order = self.state.flow.out == 0 && self.state.flow.again.is_none();
                match (
                    program.dash_lanes.filter(|_| is_in_order),
                    program.sprint_fours,
                ) {
                    (Some(1), _) => apart!(self, program, &mut *playout, dash::<C, 1>),
                    (Some(..=DASH_LANES), _) => {
                        apart!(self, program, &mut *playout, dash::<C, DASH_LANES>)
                    }
                    (_, ..=2) => apart!(self, program, &mut *playout, sprint::<C, 8>),
                    _ => apart!(self, program, &mut *playout, sprint::<C, 16>),
                }
                if playout.left == 0 || !self.goes_on() {
                    break;
                }
            }
            self.random_move::<C>(program, playout);
        }
    }

    #[inline(always)]
    fn goes_on(&self) -> bool {
        self.state.flow.finish.is_none() && !self.has_trapped()
    }

    #[inline(always)]
    fn random_move<C: Cpu>(&mut self, program: &Fitted<W>, playout: &mut Playout<'_>) {
        self.begin_move();
        self.prepare(program);
        if self.has_trapped() {
            return;
        }
        let mv = match program.has_longest && program.is_longest[usize::from(self.state.flow.phase)]
        {
            true => self.random_longest(program, playout.chance),
            false => self.random_legal::<C>(program, playout.chance),
        };
        let counted_as = if self.has_trapped() {
            0
        } else {
            self.play(program, mv)
        };
        if self.has_trapped() {
            return self.drawn = Some(mv);
        }
        playout.tally.by_rule[counted_as] += 1;
        playout.tally.landings[mv.to.unwrap_or_default().index()] += u64::from(mv.to.is_some());
        playout.left -= 1;
    }
}
