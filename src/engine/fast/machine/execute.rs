//! The interpreter's loop, with the instructions that take only a moment.

use super::{Machine, index_of, memo, square_at};
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::flow::Flow;
use crate::limits::CARD_NUMBER;
use crate::model::Seat;
use crate::rules::ir::{Arithmetic, NO_NUMBER};

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub(super) fn execute<C: Cpu>(&mut self, program: &Fitted<W>, routine: Routine) -> i64 {
        let ops = &program.ops[..];
        let mut next = routine.0 as usize;
        loop {
            let op = &ops[next];
            next += 1;
            macro_rules! number {
                ($operand:literal) => {
                    self.number(op.args[$operand])
                };
            }
            macro_rules! set {
                ($operand:literal) => {
                    self.get(op.args[$operand])
                };
            }
            // The value is found before the machine is borrowed to store it.
            macro_rules! answer {
                ($store:ident, $value:expr) => {{
                    let value = $value;
                    self.$store(op.to, value.into())
                }};
            }
            macro_rules! jump_if {
                ($truth:expr) => {
                    if $truth {
                        next = op.extra as usize;
                    }
                };
            }
            // Going round a loop is what counts as work.
            macro_rules! again_if {
                ($truth:expr) => {
                    jump_if!($truth && self.spend(next - op.extra as usize))
                };
            }
            // Otherwise the address of every table is fetched each time that a routine starts.
            macro_rules! program {
                () => {
                    std::hint::black_box(program)
                };
            }
            let extra = op.extra as usize;
            match op.code {
                Code::Return => {
                    self.work += u64::from(op.extra);
                    return number!(0);
                }
                Code::Jump => next = extra,
                Code::NextSquare => {
                    let mut left = set!(1);
                    if let Some(square) = left.pop() {
                        self.set(op.args[1], left);
                        self.put(op.to, square.into());
                        again_if!(true);
                    }
                }
                Code::NextNumber => {
                    if let Some(&number) = self.list(op.args[0]).get(number!(1) as usize) {
                        self.put(op.args[1], number!(1) + 1);
                        self.put(op.to, number);
                        again_if!(true);
                    }
                }
                Code::NextCombination => again_if!(self.next_combination(op)),
                Code::NextGroup => {
                    again_if!(set!(1).any() && apart!(self, program, op, next_group))
                }
                Code::NextFront => {
                    let front = set!(0) & set!(1);
                    self.set(op.args[1], set!(1) & !front);
                    self.set(op.to, front);
                    again_if!(front.any());
                }
                Code::Repeat => again_if!(true),
                Code::RecallNumber => {
                    if let Some(answer) = self.key(op).and_then(|key| self.number_memo.recall(key))
                    {
                        self.put(op.to, answer);
                        next = extra;
                    } else {
                        self.begin_learning();
                    }
                }
                Code::RecallSet => {
                    if let Some(answer) = self.key(op).and_then(|key| self.set_memo.recall(key)) {
                        self.set(op.to, answer);
                        next = extra;
                    } else {
                        self.begin_learning();
                    }
                }
                Code::Fresh => {
                    jump_if!(self.number(op.to) == number!(0));
                    self.put(op.to, number!(0));
                }
                Code::CopyNumber => self.put(op.to, number!(0)),
                Code::CopySet => self.set(op.to, set!(0)),
                Code::Insert => self.set(op.to, set!(1) | W::bit(number!(0) as u8)),
                Code::Save => apart!(self, program, op.extra.into(), save),
                Code::Restore => apart!(self, program, op.extra.into(), restore),
                Code::Mark => self.put(op.to, self.lane_count as i64),
                Code::Settle => {
                    let mark = number!(0) as usize;
                    match self.has_legal(program, mark) {
                        true => next = extra,
                        false => self.lane_count = mark,
                    }
                }

                Code::Equal => jump_if!((number!(0) == number!(1)) == (op.to != 0)),
                Code::Less => jump_if!((number!(0) < number!(1)) == (op.to != 0)),
                Code::Meets => jump_if!((set!(0) & set!(1)).any() == (op.to != 0)),
                Code::Has => jump_if!((set!(0) & W::of_square(number!(1))).any() == (op.to != 0)),
                Code::Flag => {
                    let (flag, seat) = (FLAGS[extra >> 8], Seat(extra as u8));
                    answer!(put, self.told(|flow| flow.flag(flag, seat)))
                }
                Code::Playing => answer!(put, self.state.flow.is_playing(Seat(extra as u8))),
                Code::Can => answer!(put, self.can(program, program!().questions[extra])),
                Code::Streak => answer!(put, apart!(self, program, op, streak)),

                Code::Add => answer!(put, self.checked(number!(0).checked_add(number!(1)))),
                Code::Subtract => answer!(put, self.checked(number!(0).checked_sub(number!(1)))),
                Code::Multiply => answer!(put, self.checked(number!(0).checked_mul(number!(1)))),
                Code::Divide => answer!(
                    put,
                    self.checked(Arithmetic::Divide.apply(number!(0), number!(1)))
                ),
                Code::Modulo => answer!(
                    put,
                    self.checked(Arithmetic::Modulo.apply(number!(0), number!(1)))
                ),
                Code::Max => self.put(op.to, number!(0).max(number!(1))),
                Code::Min => self.put(op.to, number!(0).min(number!(1))),
                Code::Valid => answer!(put, self.valid(number!(0))),
                Code::Lookup => {
                    let value = program!().tables[extra].get((number!(0) + 1) as usize);
                    self.put(op.to, value.copied().unwrap_or(NO_NUMBER));
                }
                Code::At => self.put(op.to, self.number_on(number!(0), self.get(OCCUPIED))),
                Code::Count => answer!(put, set!(0).count()),
                Code::Only => self.put(
                    op.to,
                    if set!(0).count() == 1 {
                        set!(0).lowest().into()
                    } else {
                        -1
                    },
                ),
                Code::Midpoint => self.put(op.to, (number!(0) + number!(1)) >> 1),
                Code::OnBoard => {
                    let is_there = (0..W::BITS.into()).contains(&number!(0))
                        && self.get(BOARD).has(number!(0) as u8);
                    self.put(op.to, if is_there { number!(0) } else { -1 });
                }
                Code::It => self.put(op.to, index_of(self.state.flow.it)),
                Code::Whereabouts => self.put(op.to, index_of(self.whereabouts)),
                Code::Named => answer!(put, self.state.flow.named[extra].unwrap_or(-1)),
                Code::Score => self.put(op.to, self.state.scores[extra]),
                Code::Counter => self.put(op.to, self.state.counters[extra]),
                Code::QuietTurns => answer!(put, self.told(|flow| flow.quiet_turns)),
                Code::TurnNumber => answer!(put, self.state.flow.turn_number),
                Code::Length => self.put(op.to, self.list(op.args[0]).len() as i64),
                Code::TotalOn => self.put(op.to, self.total_on(set!(0))),
                Code::TotalRead => answer!(put, self.checked(self.found(op.args[0]).total_read())),

                Code::And => self.set(op.to, set!(0) & set!(1)),
                Code::Or => self.set(op.to, set!(0) | set!(1)),
                Code::Except => self.set(op.to, set!(0) & !set!(1)),
                Code::Bit => self.set(op.to, W::of_square(number!(0))),
                Code::Shift => self.set(op.to, program!().shifts[extra].apply(set!(0))),
                Code::Step => {
                    let targets = program!().fans[extra].targets.get(number!(0) as usize);
                    self.set(op.to, targets.copied().unwrap_or(W::NONE));
                }
                Code::Ring => {
                    let ring = program!()
                        .lines
                        .ring(number!(0) as u8, number!(1), number!(2));
                    self.set(op.to, ring.only_if(number!(0) >= 0));
                }
                Code::Members => self.set(op.to, self.found(op.args[0]).squares()),
                Code::Runs => answer!(set, apart!(self, program, op, runs_through)),
                Code::Sight => answer!(set, apart!(self, program, op, sight)),
                Code::Spread => answer!(set, apart!(self, program, op, spread)),
                Code::Slide => answer!(set, apart!(self, program, op, slide_all)),
                Code::Bracket => answer!(set, apart!(self, program, op, bracket)),
                Code::Openings => answer!(set, apart!(self, program, op, openings)),
                Code::Hop | Code::Flood | Code::Chain | Code::Span => {
                    answer!(set, apart!(self, program, op, swept))
                }
                Code::HotFor => self.set(op.to, self.hot_for(&program!().runs[extra], number!(0))),

                Code::SetIt => self.state.flow.it = square_at(number!(0)),
                Code::SetWhereabouts => self.whereabouts = square_at(number!(0)),
                Code::SetScore => self.state.scores[extra] = number!(0),
                Code::SetCounter => self.state.counters[extra] = number!(0),
                Code::Remove | Code::Renumber | Code::Own if !(set!(0) & set!(1)).any() => {}
                Code::Act | Code::Remove | Code::Renumber | Code::Own | Code::Exchange => {
                    apart!(self, program, op, change_cards)
                }

                Code::Steps | Code::Hops => {
                    let steps = &program!().steps[extra..][..op.args[0].into()];
                    match op.code {
                        Code::Steps => self.step_lanes::<false>(steps, op.args[1] == 1),
                        _ => self.step_lanes::<true>(steps, op.args[1] == 1),
                    }
                }
                Code::Slides => apart!(self, program, op, slides),
                Code::Lane => {
                    let number = number!(1) as i16;
                    self.push(
                        set!(0),
                        Tag {
                            number,
                            ..program!().tags[extra]
                        },
                    );
                }
                Code::CardLane => {
                    let detail = number!(2) as u8;
                    let targets = (set!(0) & set!(1)).only_if(set!(3).has(detail));
                    self.push(
                        targets,
                        Tag {
                            detail,
                            ..program!().tags[extra]
                        },
                    );
                }
                Code::BareLane => self.push(W::bit(0), program!().tags[extra]),
                Code::LineLanes => apart!(self, program, op, line_lanes),
                Code::Heat => apart!(self, program, op, find_hot),

                _ => self.execute_rare(program, op),
            }
        }
    }

    /// The instructions that are too long, or too seldom run, to gain by being in the loop.
    #[inline(never)]
    fn execute_rare(&mut self, program: &Fitted<W>, op: &Op) {
        use Code::*;
        let flow = &self.state.flow;
        let number = match op.code {
            IsLast => flow.is_last(flow.to_move).into(),
            NamedSeat => flow.again.map_or(-1, |seat| seat.0.into()),
            PlayersLeft => flow.players_left().into(),
            LastCard => index_of(flow.last_card.filter(|card| self.get(OCCUPIED).has(card.0))),
            Repetitions => self.repetitions(),
            Hook => self.hook(program, &program.sites[op.extra as usize]),
            Hopped => self.hopped(program, op),
            Overrun => self.overrun(program, op),
            Matches => self.found(op.args[0]).len() as i64,
            Formula => {
                let formula = program.formulas[op.extra as usize];
                self.checked(formula.apply(self.number(op.args[0]), self.number(op.args[1])))
            }
            Trap => self.checked(None),
            Among | Total | Highest | Lowest | PileSize | Top => self.of_list(program, op),
            Leap | Walk | Along => {
                let reached = if op.code == Along {
                    self.along(program, op)
                } else {
                    self.walked(program, op)
                };
                return self.set(op.to, reached);
            }
            KeepNumber | KeepSet => return self.keep(op),
            Tick => return self.tick(op),
            CopyList | Push | One | Join | Range | Digits | NumbersOn | Trail | Values | Pile
            | Seen | Distinct | Choosable => return self.make_list(program, op),
            CopyCombinations | Append | NoCombinations | Search | Groups | Holding | Either
            | Best | Picked => return self.make_combinations(program, op),
            NumberLanes => return self.number_lanes(program, op),
            PickLanes => return self.pick_lanes(program, op),
            _ => return self.effect(program, op),
        };
        self.put(op.to, number);
    }

    #[inline(always)]
    fn checked(&mut self, number: Option<i64>) -> i64 {
        number.unwrap_or_else(|| {
            self.trap();
            0
        })
    }

    /// The same number, if a card can have it or it is "no number".
    #[inline(always)]
    pub(super) fn valid(&mut self, number: i64) -> i64 {
        self.checked(
            Some(number).filter(|number| (NO_NUMBER..=CARD_NUMBER.into()).contains(number)),
        )
    }

    /// The number on a square, if it is among some cards.
    #[inline(always)]
    pub(super) fn number_on(&self, square: i64, cards: W) -> i64 {
        let number = self.state.layout.numbers[usize::from(square as u8)].into();
        std::hint::select_unpredictable((cards & W::of_square(square)).any(), number, NO_NUMBER)
    }

    #[inline(always)]
    fn total_on(&self, cards: W) -> i64 {
        cards
            .each()
            .map(|square| i64::from(self.state.layout.numbers[usize::from(square)]))
            .sum()
    }

    /// Asks the flow that the rules are told of.
    #[inline(always)]
    fn told<T>(&self, ask: impl Fn(&Flow) -> T) -> T {
        let flow = &self.state.flow;
        if flow.closing.is_some() {
            ask(&flow.as_told())
        } else {
            ask(flow)
        }
    }

    fn repetitions(&mut self) -> i64 {
        if self.state.flow.closing.is_none() {
            return self.state.memory.positions.repetitions().into();
        }
        self.store();
        let count = self.eval(Seat::default()).repetitions();
        self.settle();
        count.into()
    }

    #[inline(always)]
    fn key(&self, op: &Op) -> Option<u64> {
        memo::key(
            [
                self.number(op.args[0]),
                self.number(op.args[1]),
                self.number(op.args[2]),
            ],
            op.args[3],
        )
    }

    fn keep(&mut self, op: &Op) {
        self.end_learning();
        match self.key(op).filter(|_| !self.has_trapped()) {
            Some(key) if op.code == Code::KeepSet => self.set_memo.keep(key, self.get(op.to)),
            Some(key) => self.number_memo.keep(key, self.number(op.to)),
            None => {}
        }
    }

    /// What the instruction before counted as work is put down to its line too.
    fn tick(&mut self, op: &Op) {
        let (line, work) = std::mem::replace(&mut self.ticked, (op.extra as usize, self.work));
        self.profile[line] += self.work.min(super::MOST_WORK).saturating_sub(work);
        self.profile[op.extra as usize] += u64::from(op.to);
    }
}
