//! Answers tests.

use super::Machine;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::Seat;
use crate::rules::ir::Cond;

impl<W: Word, C: Cpu> Machine<W, C> {
    #[inline(always)]
    pub(super) fn test(&mut self, program: &Program<W>, test: Test) -> bool {
        if test.0 < Test::FIRST_STEP {
            test == Test::YES
        } else {
            apart!(self.follow(program, test))
        }
    }

    #[inline(always)]
    fn follow(&mut self, program: &Program<W>, mut test: Test) -> bool {
        while let Some(step) = program
            .steps
            .get(test.0.wrapping_sub(Test::FIRST_STEP) as usize)
        {
            test = if self.answer(program, &step.question) {
                step.yes
            } else {
                step.no
            };
        }
        test == Test::YES
    }

    #[inline(always)]
    fn answer(&mut self, program: &Program<W>, question: &Question<W>) -> bool {
        match question {
            Question::Meet(meeting) => self.meet(program, meeting).any(),
            Question::InLine(block, squares, streak) => {
                self.run(program, block);
                self.has_streak(&program.lines, self.get(*squares), streak)
            }
            Question::CanOpen(seat, _) if *seat == self.state.flow.to_move => {
                apart!(self.open_early(program))
            }
            Question::CanOpen(_, otherwise) => self.test(program, *otherwise),
            Question::Flag(flag, seat) => self.state.flow.flag(*flag, *seat),
            Question::Playing(seat) => self.state.flow.is_playing(*seat),
            Question::Compare(comparison, pair) => comparison.holds(
                self.amount(program, &pair[0]),
                self.amount(program, &pair[1]),
            ),
            Question::Memo {
                index,
                key,
                condition,
                seat,
            } => self.recall(*index, *key, condition, *seat),
            Question::Afterwards(act, test) => apart!(self.afterwards(program, *act, *test)),
            Question::Can { offers, seat, rule } => apart!(self.can(program, offers, *seat, *rule)),
            Question::Plain(condition, seat) => self.plainly(*seat, |eval| eval.holds(condition)),
        }
    }

    #[inline(always)]
    pub(super) fn amount(&mut self, program: &Program<W>, amount: &Amount<W>) -> i64 {
        match amount {
            Amount::Const(number) => *number,
            Amount::Count(meeting) => self.meet(program, meeting).count().into(),
            Amount::Score(seat) => self.state.scores[seat.index()],
            Amount::Counter(index) => self.state.counters[*index],
            Amount::QuietTurns => self.state.flow.quiet_turns.into(),
            Amount::TurnNumber => self.state.flow.turn_number.into(),
            Amount::Plain(formed, number, seat) => {
                let within = formed
                    .as_ref()
                    .map(|formed| apart!(self.meet(program, formed)).squares());
                if within.is_some_and(|within| within.is_empty()) {
                    return 0;
                }
                self.context.next_search_within = within;
                self.plainly(*seat, |eval| eval.number(number))
            }
        }
    }

    #[inline(always)]
    fn recall(&mut self, index: usize, key: MemoKey, condition: &Cond, seat: Seat) -> bool {
        let from = self.mv.from.unwrap_or_default();
        let to = self.mv.to.unwrap_or_default();
        let numbers = &self.state.layout.numbers;
        let (a, b) = match key {
            MemoKey::Squares => (from.0, to.0),
            // A hook is not shown a face-down number, so its answer does not follow from the
            // numbers.
            MemoKey::Numbers {
                calls_hook: true, ..
            } if (self.get(HIDDEN) & (W::bit(from.0) | W::bit(to.0))).any() => {
                return self.ask_of_move(condition, seat);
            }
            MemoKey::Numbers { with_target, .. } => (
                numbers[from.index()] as u8,
                numbers[to.index()] as u8 * u8::from(with_target),
            ),
        };
        let place = index << 16 | usize::from(a) << 8 | usize::from(b);
        if self.memos[place] == 0 {
            let answer = self.ask_of_move(condition, seat);
            if self.context.fault.is_some() {
                return false;
            }
            self.memos[place] = 1 + u8::from(answer);
        }
        self.memos[place] == 2
    }

    #[cold]
    fn ask_of_move(&mut self, condition: &Cond, seat: Seat) -> bool {
        if let Some(rule) = self.mv.rule(&self.rules) {
            self.take_in_hand(self.asked, rule);
        }
        self.plainly(seat, |eval| eval.holds(condition))
    }

    /// Makes the move in the registers, answers a test, and takes the move back.
    #[inline(always)]
    fn afterwards(&mut self, program: &Program<W>, act: Act, test: Test) -> bool {
        let to = self.mv.to.unwrap_or_default();
        let it = self.state.flow.it;
        let card_left = self.state.flow.card_left;
        let number = self.state.layout.numbers[to.index()];
        let captured = self.get(OCCUPIED).has(to.0).then(|| {
            self.regs[..usize::from(TEMPORARY)]
                .first_chunk::<{ TEMPORARY as usize }>()
                .copied()
        });
        self.act(program, act);
        let answer = self.test(program, test);
        match (captured.flatten(), self.mv.from) {
            (Some(regs), _) => self.regs[..regs.len()].copy_from_slice(&regs),
            (None, Some(from)) => self.carry(to.0, from.0),
            (None, None) => self.clear(W::bit(to.0)),
        }
        self.state.flow.it = it;
        self.state.flow.card_left = card_left;
        self.state.layout.numbers[to.index()] = number;
        answer
    }

    /// Fills the lanes for the turn that is about to begin, and says whether they hold a move.
    #[inline(always)]
    pub(super) fn open_early(&mut self, program: &Program<W>) -> bool {
        let it = self.state.flow.it.take();
        self.lane_count = 0;
        self.asked = self.state.flow.to_move;
        let can = match self.sources(program) {
            [Source::First(options)] => self.gather_first(program, options),
            sources => {
                self.gather_apart(program, sources);
                self.has_legal(program, 0)
            }
        };
        self.state.flow.it = it;
        self.has_lanes = !self.is_outgrown;
        if self.has_lanes {
            can
        } else {
            self.plainly(self.asked, |eval| eval.can(None))
        }
    }

    #[inline(always)]
    fn can(
        &mut self,
        program: &Program<W>,
        offers: &[Box<[Source<W>]>],
        seat: Seat,
        rule: Option<usize>,
    ) -> bool {
        let outer = (
            self.lane_count,
            self.mv,
            self.underway,
            self.asked,
            self.state.flow.it,
        );
        self.asked = seat;
        if rule.is_none() {
            self.state.flow.it = None;
        }
        let mut can = false;
        for sources in offers {
            self.gather_apart(program, sources);
            can = self.has_legal(program, outer.0);
            self.lane_count = outer.0;
            if can {
                break;
            }
        }
        (_, self.mv, self.underway, self.asked, self.state.flow.it) = outer;
        if self.is_outgrown {
            self.plainly(seat, |eval| eval.can(rule))
        } else {
            can
        }
    }
}
