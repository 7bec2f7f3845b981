//! Turns terms into instructions. No value is worked out twice while it is known to stand.

mod control;
mod known;
mod values;

use self::known::Known;
use super::lower::Lowered;
use super::program::*;
use super::terms::{Form, Graph, Map, Sort, Term, VARS, cost_of};

/// A program longer than this is not worth the time to emit.
const MOST_OPS: usize = 400_000;

struct Emitter<'g> {
    graph: &'g Graph,
    program: Program,
    /// The next free register of each file. No two routines share one, so any may run another.
    free: [usize; 4],
    /// The registers of constants and of planes.
    lasting: Map<Term, Reg>,
    routines: Map<(Term, bool), Routine>,
    memos: Map<Term, Reg>,
    vars: [Reg; VARS as usize],
    known: Known,
    /// How many numbers the answer being remembered goes by.
    memo_inputs: usize,
    /// The line to which work is put down, if that is counted.
    line: Option<u32>,
}

/// A place that jumps lead to.
#[derive(Default)]
struct Label {
    jumps: Vec<usize>,
    /// What was learnt after the first jump does not hold here.
    since: Option<u32>,
}

/// With `is_profiled`, the program counts the work that each line of the script takes. `None` if it
/// is too large.
pub(super) fn emit(lowered: Lowered, is_profiled: bool) -> Option<Program> {
    let Lowered {
        mut graph,
        seats,
        watch,
        endings,
        vetting,
    } = lowered;
    let mut emitter = Emitter {
        program: std::mem::take(&mut graph.program),
        graph: &graph,
        free: [ORIGIN_EPOCH as usize + 1, HELD, READ as usize + 1, 0],
        lasting: Map::default(),
        routines: Map::default(),
        memos: Map::default(),
        vars: std::array::from_fn(|var| var as Reg),
        known: Known::default(),
        memo_inputs: usize::MAX,
        line: is_profiled.then_some(0),
    };
    emitter.program.numbers.push((ONE, 1));
    emitter.program.lists.push(Vec::new());
    emitter.push(Code::Return, 0, &[ONE], 0);
    emitter.push(Code::Return, 0, &[ZERO], 0);

    let of_seats = seats.iter().flat_map(|seat| {
        let effects = seat.offers.iter().map(|offer| offer.effects);
        effects
            .chain(seat.phases.clone())
            .chain([seat.before_turn, seat.after_turn])
    });
    let of_endings =
        (endings.iter()).flat_map(|ending| ending.measures.iter().chain([&ending.met]).flatten());
    emitter.place_planes(
        of_seats
            .chain(of_endings.copied())
            .chain([watch.rest])
            .chain(watch.operands()),
    );
    emitter.tables(vetting);
    emitter.program.seats = seats.iter().map(|seat| emitter.seat(seat)).collect();
    emitter.program.watch = emitter.watch(&watch);
    emitter.program.endings = endings
        .iter()
        .map(|ending| emitter.ending(ending))
        .collect();
    emitter.program.combinations = emitter.free[3];
    (!emitter.is_full()).then_some(emitter.program)
}

impl Emitter<'_> {
    fn is_full(&self) -> bool {
        self.program.ops.len() > MOST_OPS
            || self.program.fans.len() > Reg::MAX.into()
            || (self.free.iter().chain([&self.memos.len()])).any(|&count| count > Reg::MAX.into())
    }

    /// Gives registers to the planes in use. Those of high values come last, since the machine
    /// carries no more than the cards on the board need.
    fn place_planes(&mut self, roots: impl Iterator<Item = Term>) {
        let graph = self.graph;
        let guards = graph.checks.iter().map(|check| check.guard);
        let mut pending: Vec<_> = roots
            .chain(guards)
            .chain(graph.questions.iter().map(|it| it.0))
            .collect();
        let mut seen = Map::default();
        let mut planes = Vec::new();
        while let Some(term) = pending.pop() {
            if seen.insert(term, ()).is_none() {
                pending.extend(&graph[term].args);
                planes.push(term);
            }
        }
        let readings =
            (0..VALUES).flat_map(|value| graph.runs.iter().map(move |run| run.readings[value]));
        let readings: Vec<_> = readings.collect();
        planes.retain(|plane| !readings.contains(plane));
        for plane in planes.into_iter().chain(readings) {
            if let Form::Plane(condition) = graph[plane].form
                && !self.lasting.contains_key(&plane)
            {
                let routine = self.routine(condition);
                let index = added(&mut self.program.planes, routine);
                self.lasting
                    .insert(plane, self.program.first_plane + index as Reg);
            }
        }
    }

    fn tables(&mut self, vetting: Term) {
        let graph = self.graph;
        self.program.vetting = self.routine(vetting);
        for run in &graph.runs {
            let run = Run {
                readings: run.readings.map(|plane| self.value(plane)),
                reading: run.reading,
                fewest: run.fewest,
                orders: run.orders.clone(),
            };
            self.program.runs.push(run);
        }
        for grammar in &graph.grammars {
            let reader = |reader: &Reader<Term>| Reader {
                read: reader.read.map(|read| self.block(read)),
                each: reader.each.map(|each| self.block(each)),
                filter: reader.filter.map(|filter| self.block(filter)),
                keeps: reader.keeps,
                most_total: reader.most_total,
            };
            let grammar = Grammar {
                parts: grammar.parts.clone(),
                is_two_way: grammar.is_two_way,
                readers: grammar.readers.iter().map(reader).collect(),
            };
            self.program.grammars.push(grammar);
        }
        for &reach in &graph.reaches {
            let reach = Reach {
                targets: self.block(reach),
                by_number: graph.mentions(reach, Term::FACE),
            };
            self.program.reaches.push(reach);
        }
        for check in &graph.checks {
            let guard = self.routine_of(check.guard, true);
            self.program.checks.push(Check {
                guard,
                is_shared: check.is_shared,
            });
        }
        self.program.questions = graph
            .questions
            .iter()
            .map(|it| self.routine(it.0))
            .collect();
    }

    fn seat(&mut self, seat: &SeatProgram<Term>) -> SeatProgram {
        let offers = seat.offers.iter().map(|offer| OfferProgram {
            act: offer.act,
            number: offer.number,
            effects: self.routine(offer.effects),
            is_pass: offer.is_pass,
            is_simple: offer.is_simple,
            tally: offer.tally,
        });
        SeatProgram {
            offers: offers.collect(),
            phases: seat.phases.iter().map(|&lanes| self.phase(lanes)).collect(),
            before_turn: self.routine(seat.before_turn),
            after_turn: self.routine(seat.after_turn),
            after_turn_gate: self.gate(seat.after_turn).unwrap_or([BOARD; 2]),
            opening: self.opening(seat.phases[0]),
        }
    }

    /// Two sets that take no instructions, if an effect changes only the cards that they share.
    fn gate(&mut self, effect: Term) -> Option<[Reg; 2]> {
        let node = &self.graph[effect];
        let Form::Op(Code::Remove | Code::Renumber | Code::Own, _) = node.form else {
            return None;
        };
        let (_, [a, b]) = self.graph.as_op(node.args[0], Code::And)?;
        Some([self.leaf(a)?, self.leaf(b)?])
    }

    /// A phase starts with no lanes, so a choice that is all of it need not mark where its own begin.
    fn phase(&mut self, lanes: Term) -> Routine {
        let routine = self.begin();
        self.answer(lanes);
        let is_marked = self.program.ops[routine.0 as usize].code == Code::Mark;
        if self.graph[lanes].form != Form::First || !is_marked {
            return routine;
        }
        // The mark's register starts at 0, and nothing else writes it.
        Routine(routine.0 + 1)
    }

    fn opening(&mut self, lanes: Term) -> Option<(Routine, Vec<StepLane<crate::model::Squares>>)> {
        let Form::Op(Code::Steps, steps) = self.graph[lanes].form else {
            return None;
        };
        let start = self.begin();
        let lanes = self.step_lanes(steps, &self.graph[lanes].args);
        self.push(Code::Return, 0, &[ONE], 0);
        Some((start, lanes))
    }

    fn watch(&mut self, watch: &Watch<Term, Term>) -> Watch {
        Watch {
            sets: watch
                .sets
                .iter()
                .map(|&(a, b, meet)| (self.value(a), self.value(b), meet))
                .collect(),
            lines: watch
                .lines
                .iter()
                .map(|&(set, streak)| (self.value(set), streak))
                .collect(),
            quiet_turns: watch.quiet_turns,
            all_passed: watch.all_passed,
            stuck: watch.stuck,
            rest: self.routine(watch.rest),
        }
    }

    fn ending(&mut self, ending: &EndingProgram<Term>) -> EndingProgram {
        EndingProgram {
            met: self.routines(&ending.met),
            measures: ending
                .measures
                .iter()
                .map(|measure| self.routines(measure))
                .collect(),
        }
    }

    fn routines(&mut self, terms: &[Term]) -> Vec<Routine> {
        terms.iter().map(|&term| self.routine(term)).collect()
    }

    fn routine(&mut self, term: Term) -> Routine {
        self.routine_of(term, false)
    }

    /// A guard keeps what does not go by the candidate for as long as the position stands.
    fn routine_of(&mut self, term: Term, is_guard: bool) -> Routine {
        match term {
            Term::YES | Term::NO_EFFECT => return Routine::YES,
            Term::NO => return Routine::NO,
            _ if let Some(&known) = self.routines.get(&(term, is_guard)) => return known,
            _ => {}
        }
        let start = self.begin();
        if is_guard {
            self.keep_for_position(term);
        }
        self.answer(term);
        self.routines.insert((term, is_guard), start);
        start
    }

    /// A routine whose answer may be of any sort.
    fn block(&mut self, term: Term) -> Block {
        Block {
            var: FACE,
            routine: self.begin(),
            result: self.answer(term),
        }
    }

    fn begin(&mut self) -> Routine {
        self.known = Known::default();
        Routine(self.here())
    }

    /// Works a term out and returns. Gives the register of an answer that is not a truth.
    fn answer(&mut self, term: Term) -> Reg {
        let start = self.program.ops.len();
        let sort = self.graph[term].sort;
        let mut no = Label::default();
        let result = match sort {
            Sort::Truth => {
                self.branch(term, false, &mut no);
                ONE
            }
            Sort::Effect => {
                self.effect(term);
                ONE
            }
            _ => self.value(term),
        };
        let work = self.program.ops[start..]
            .iter()
            .map(|op| weight(op.code))
            .sum();
        self.push(
            Code::Return,
            0,
            &[if file(sort) == 0 { result } else { ONE }],
            work,
        );
        for jump in no.jumps {
            self.program.ops[jump].extra = self.here();
        }
        if sort == Sort::Truth {
            self.push(Code::Return, 0, &[ZERO], work);
        }
        result
    }

    fn here(&self) -> u32 {
        self.program.ops.len() as u32
    }

    fn fresh(&mut self, sort: Sort) -> Reg {
        if sort == Sort::List {
            self.program.lists.push(Vec::new());
        }
        self.free[file(sort)] += 1;
        (self.free[file(sort)] - 1) as Reg
    }

    fn push(&mut self, code: Code, to: Reg, operands: &[Reg], extra: u32) {
        if let Some(line) = self.line.filter(|_| code != Code::Return) {
            self.program.ops.push(Op {
                code: Code::Tick,
                to: weight(code) as Reg,
                args: [0; 4],
                extra: line,
            });
        }
        let mut args = [0; 4];
        args[..operands.len()].copy_from_slice(operands);
        self.program.ops.push(Op {
            code,
            to,
            args,
            extra,
        });
    }

    fn jump(&mut self, code: Code, to: Reg, operands: &[Reg], label: &mut Label) {
        self.push(code, to, operands, 0);
        label.jumps.push(self.program.ops.len() - 1);
        label.since.get_or_insert(self.known.now());
    }

    fn place(&mut self, label: Label) {
        for jump in label.jumps {
            self.program.ops[jump].extra = self.here();
        }
        label.since.inspect(|&since| self.known.forget_since(since));
    }

    /// Emits with the work put down to the line of a term.
    fn on_line_of<T>(&mut self, term: Term, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.line;
        self.line = outer.map(|_| self.graph[term].line);
        let emitted = emit(self);
        self.line = outer;
        emitted
    }
}

/// About how much work an instruction takes, besides what it counts for itself.
fn weight(code: Code) -> u32 {
    match code {
        Code::Tick => 0,
        Code::Slides | Code::Glides | Code::Heat | Code::LineLanes => 30,
        _ if cost_of(code) == 4 => 2,
        _ => cost_of(code).min(20),
    }
}

/// Which of the machine's files holds values of a sort.
fn file(sort: Sort) -> usize {
    match sort {
        Sort::Truth | Sort::Number | Sort::Square | Sort::Effect => 0,
        Sort::Set => 1,
        Sort::List => 2,
        Sort::Combinations => 3,
    }
}

impl Watch<Term, Term> {
    fn operands(&self) -> impl Iterator<Item = Term> {
        let sets = self.sets.iter().flat_map(|&(a, b, _)| [a, b]);
        sets.chain(self.lines.iter().map(|&(set, _)| set))
    }
}
