//! The interpreter's loop, with the instructions that take only a moment.

use super::cards::carried;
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
        use Code::*;
        let ops = &program.ops[..];
        let mut next = ops[routine.0 as usize..].iter();
        loop {
            let Some(op) = next.next() else {
                unreachable!("a routine ends by returning");
            };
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
                        next = ops[op.extra as usize..].iter();
                    }
                };
            }
            // Going round a loop is what counts as work.
            macro_rules! again_if {
                ($truth:expr) => {
                    jump_if!($truth && self.spend(ops.len() - next.len() - op.extra as usize))
                };
            }
            // Otherwise the address of every table is fetched each time that a routine starts.
            macro_rules! program {
                () => {
                    std::hint::black_box(program)
                };
            }
            macro_rules! extra {
                () => {
                    op.extra as usize
                };
            }
            match op.code {
                Return => {
                    self.work += u64::from(op.extra);
                    return number!(0);
                }
                Jump => jump_if!(true),
                NextSquare => {
                    let mut left = set!(1);
                    if let Some(square) = left.pop() {
                        self.set(op.args[1], left);
                        self.put(op.to, square.into());
                        again_if!(true);
                    }
                }
                NextNumber => {
                    if let Some(&number) = self.list(op.args[0]).get(number!(1) as usize) {
                        self.put(op.args[1], number!(1) + 1);
                        self.put(op.to, number);
                        again_if!(true);
                    }
                }
                NextCombination => again_if!(self.next_combination(op)),
                NextGroup => {
                    again_if!(set!(1).any() && apart!(self, program, op, next_group))
                }
                NextFront => {
                    let front = set!(0) & set!(1);
                    self.set(op.args[1], set!(1) & !front);
                    self.set(op.to, front);
                    again_if!(front.any());
                }
                Repeat => again_if!(true),
                RecallNumber => {
                    if let Some(answer) = self.key(op).and_then(|key| self.number_memo.recall(key))
                    {
                        self.put(op.to, answer);
                        jump_if!(true);
                    } else {
                        self.begin_learning();
                    }
                }
                RecallSet => {
                    if let Some(answer) = self.key(op).and_then(|key| self.set_memo.recall(key)) {
                        self.set(op.to, answer);
                        jump_if!(true);
                    } else {
                        self.begin_learning();
                    }
                }
                Fresh => {
                    jump_if!(self.number(op.to) == number!(0));
                    self.put(op.to, number!(0));
                }
                CopyNumber => self.put(op.to, number!(0)),
                CopySet => self.set(op.to, set!(0)),
                Insert => self.set(op.to, set!(1) | W::bit(number!(0) as u8)),
                Save => apart!(self, program, op.extra.into(), save),
                Restore => apart!(self, program, op.extra.into(), restore),
                Mark => self.put(op.to, self.lane_count as i64),
                Settle => {
                    let mark = number!(0) as usize;
                    match self.has_legal(program, mark) {
                        true => jump_if!(true),
                        false => self.lane_count = mark,
                    }
                }

                Equal => jump_if!((number!(0) == number!(1)) == (op.to != 0)),
                Less => jump_if!((number!(0) < number!(1)) == (op.to != 0)),
                Meets => jump_if!((set!(0) & set!(1)).any() == (op.to != 0)),
                Has => jump_if!((set!(0) & W::of_square(number!(1))).any() == (op.to != 0)),
                Flag => {
                    let (flag, seat) = (FLAGS[extra!() >> 8], Seat(extra!() as u8));
                    answer!(put, self.told(|flow| flow.flag(flag, seat)))
                }
                Playing => answer!(put, self.state.flow.is_playing(Seat(extra!() as u8))),
                Can => answer!(put, self.can(program, program!().questions[extra!()])),
                Hook => answer!(put, self.hook(program, &program!().sites[extra!()])),
                Streak => answer!(put, apart!(self, program, op, streak)),

                Add => answer!(put, self.checked(number!(0).checked_add(number!(1)))),
                Subtract => answer!(put, self.checked(number!(0).checked_sub(number!(1)))),
                Multiply => answer!(put, self.checked(number!(0).checked_mul(number!(1)))),
                Divide => answer!(
                    put,
                    self.checked(Arithmetic::Divide.apply(number!(0), number!(1)))
                ),
                Modulo => answer!(
                    put,
                    self.checked(Arithmetic::Modulo.apply(number!(0), number!(1)))
                ),
                Max => self.put(op.to, number!(0).max(number!(1))),
                Min => self.put(op.to, number!(0).min(number!(1))),
                Valid => answer!(put, self.valid(number!(0))),
                Lookup => {
                    let value = program!().tables[extra!()].get((number!(0) + 1) as usize);
                    self.put(op.to, value.copied().unwrap_or(NO_NUMBER));
                }
                At => self.put(op.to, self.number_on(number!(0), self.get(OCCUPIED))),
                Count => answer!(put, set!(0).count()),
                Only => self.put(
                    op.to,
                    if set!(0).count() == 1 {
                        set!(0).lowest().into()
                    } else {
                        -1
                    },
                ),
                Midpoint => self.put(op.to, (number!(0) + number!(1)) >> 1),
                OnBoard => {
                    let is_there = (0..W::BITS.into()).contains(&number!(0))
                        && self.get(BOARD).has(number!(0) as u8);
                    self.put(op.to, if is_there { number!(0) } else { -1 });
                }
                It => self.put(op.to, index_of(self.state.flow.it)),
                Whereabouts => self.put(op.to, index_of(self.whereabouts)),
                Named => answer!(put, self.state.flow.named[extra!()].unwrap_or(-1)),
                Score => self.put(op.to, self.state.scores[extra!()]),
                Counter => self.put(op.to, self.state.counters[extra!()]),
                QuietTurns => answer!(put, self.told(|flow| flow.quiet_turns)),
                TurnNumber => answer!(put, self.state.flow.turn_number),
                Length => self.put(op.to, self.list(op.args[0]).len() as i64),
                TotalOn => self.put(op.to, self.total_on(set!(0))),
                TotalRead => answer!(put, self.checked(self.found(op.args[0]).total_read())),

                And => self.set(op.to, set!(0) & set!(1)),
                Or => self.set(op.to, set!(0) | set!(1)),
                Except => self.set(op.to, set!(0) & !set!(1)),
                Bit => self.set(op.to, W::of_square(number!(0))),
                Shift => self.set(op.to, program!().shifts[extra!()].apply(set!(0))),
                Step => {
                    let targets = program!().fans[extra!()].targets.get(number!(0) as usize);
                    self.set(op.to, targets.copied().unwrap_or(W::NONE));
                }
                Ring => {
                    let ring = program!()
                        .lines
                        .ring(number!(0) as u8, number!(1), number!(2));
                    self.set(op.to, ring.only_if(number!(0) >= 0));
                }
                Members => self.set(op.to, self.found(op.args[0]).squares()),
                Runs | RunsWith => answer!(set, apart!(self, program, op, runs_through)),
                Sight => answer!(set, apart!(self, program, op, sight)),
                Spread => answer!(set, apart!(self, program, op, spread)),
                Slide => answer!(set, apart!(self, program, op, slide_all)),
                Bracket => answer!(set, apart!(self, program, op, bracket)),
                Openings => answer!(set, apart!(self, program, op, openings)),
                Hop | Flood | Chain | Span => {
                    answer!(set, apart!(self, program, op, swept))
                }
                Scan => answer!(set, apart!(self, program, op, scan)),
                Triples => answer!(set, apart!(self, program, op, triples)),
                Gaps => answer!(set, apart!(self, program, op, gaps)),
                Carried => {
                    let ends = each!([number!(1), number!(2)], |square| W::bit(square as u8));
                    self.set(op.to, carried(set!(0), ends[0], ends[1]));
                }
                HotFor => self.set(op.to, self.hot_for(&program!().runs[extra!()], number!(0))),

                SetIt => self.state.flow.it = square_at(number!(0)),
                SetWhereabouts => self.whereabouts = square_at(number!(0)),
                SetScore => self.state.scores[extra!()] = number!(0),
                SetCounter => self.state.counters[extra!()] = number!(0),
                Remove | Renumber | Own if !(set!(0) & set!(1)).any() => {}
                Act | Remove | Renumber | Own | Exchange => {
                    apart!(self, program, op, change_cards)
                }

                Steps | Hops => {
                    let steps = &program!().steps[extra!()..][..op.args[0].into()];
                    match op.code {
                        Steps => self.step_lanes::<false>(steps, op.args[1] == 1),
                        _ => self.step_lanes::<true>(steps, op.args[1] == 1),
                    }
                }
                StepFours => self.four_lanes::<false>(program!(), op),
                HopFours => self.four_lanes::<true>(program!(), op),
                Slides => apart!(self, program, op, slides),
                Glides => apart!(self, program, op, glide_lanes),
                TableLanes => apart!(self, program, op, table_lanes),
                Lane => {
                    let number = number!(1) as i16;
                    self.push(
                        set!(0),
                        Tag {
                            number,
                            ..program!().tags[extra!()]
                        },
                    );
                }
                CardLane => {
                    let detail = number!(2) as u8;
                    let targets = (set!(0) & set!(1)).only_if(set!(3).has(detail));
                    self.push(
                        targets,
                        Tag {
                            detail,
                            ..program!().tags[extra!()]
                        },
                    );
                }
                BareLane => self.push(W::bit(0), program!().tags[extra!()]),
                LineLanes => apart!(self, program, op, line_lanes),
                Heat => apart!(self, program, op, find_hot),

                // Naming them spares every instruction a test of its range.
                Tick | KeepNumber | KeepSet | CopyList | CopyCombinations | Push | Append
                | Among | IsLast | Trap | Hopped | Overrun | Formula | LastCard | PlayersLeft
                | Repetitions | NamedSeat | Total | Highest | Lowest | PileSize | Top | Matches
                | Leap | Walk | Along | Grouped | One | Join | Range | Digits | NumbersOn
                | Trail | Values | Pile | Seen | Distinct | Choosable | NoCombinations | Search
                | Sweep | Groups | Holding | Either | Best | Picked | Take | SetNamed | Flip
                | RenumberEach | Fill | Place | Roll | Cue | Errand | NumberLanes | PickLanes => {
                    self.execute_rare(program, op)
                }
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
            CopyCombinations | Append | NoCombinations | Search | Sweep | Groups | Holding
            | Either | Best | Picked => return self.make_combinations(program, op),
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
