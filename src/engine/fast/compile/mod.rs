//! Compiles checked rules to a [`Program`].

mod analysis;
mod conditions;
mod deeds;
mod overlap;
mod patterns;
mod sets;
mod sources;
mod sprint;
mod tables;
mod travel;

use super::geometry::Lines;
use super::program::*;
use super::word::Word;
use crate::engine::State;
use crate::engine::eval::Context;
use crate::model::{Seat, Squares};
use crate::rules::Rules;

/// Rules larger than this, counted once for each seat and offer, are not worth the time to compile.
const MOST_PARTS: usize = 400_000;

struct Compiler<'a, W> {
    rules: &'a Rules,
    lines: Lines<W>,
    seat: Seat,
    stage: Stage,
    has_hidden: bool,
    /// The block being built, and the next free register for it.
    ops: Vec<Op<W>>,
    temporary: usize,
    most_temporary: usize,
    constants: Vec<Squares>,
    /// For each plane, the numbers that it holds.
    planes: Vec<[bool; NUMBERS]>,
    /// The numbers on which some table fails, and those that the program itself lays down.
    unfit: [bool; NUMBERS],
    laid: Vec<u8>,
    steps: Vec<Step<W>>,
    memos: usize,
    /// How many plain parts have been made, and what they need.
    plain_parts: usize,
    needs_underway: bool,
    needs_picked: bool,
    /// No lane that starts a turn has a condition left to test.
    openings_are_sure: bool,
    /// For evaluating what is known before the game starts.
    scratch: State,
    context: Context,
    /// Set when the rules need more registers or work than there is.
    failed: bool,
}

/// When the part being compiled runs, which decides where `card` is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NoMove,
    Ending,
    Before(usize),
    /// The card has moved: looking ahead, or in the move's effects.
    After(usize),
}

/// `None` if the rules are better left to the plain evaluator altogether.
pub(super) fn compile<W: Word>(rules: &Rules) -> Option<Program<W>> {
    if rules.parts
        * rules.setup.players
        * (rules.offers.len() + rules.phases.len()).div_ceil(rules.moves.len())
        > MOST_PARTS
    {
        return None;
    }
    let mut compiler = Compiler::<W> {
        rules,
        lines: Lines::new(&rules.setup.board),
        seat: Seat::default(),
        stage: Stage::NoMove,
        has_hidden: rules.has_face_down_cards(),
        ops: Vec::new(),
        temporary: TEMPORARY.into(),
        most_temporary: TEMPORARY.into(),
        constants: Vec::new(),
        planes: Vec::new(),
        unfit: [false; NUMBERS],
        laid: Vec::new(),
        steps: Vec::new(),
        memos: 0,
        plain_parts: 0,
        needs_underway: false,
        needs_picked: false,
        openings_are_sure: true,
        scratch: State::new(rules, 0),
        context: Context::default(),
        failed: false,
    };
    let seats: Vec<_> = rules
        .setup
        .seats()
        .map(|seat| compiler.seat_program(seat))
        .collect();
    let (watch, endings) = compiler.endings();
    let lays_unfit = compiler
        .laid
        .iter()
        .any(|&number| compiler.unfit[usize::from(number)]);
    if compiler.failed || lays_unfit || compiler.most_temporary + compiler.constants.len() > 256 {
        return None;
    }
    let planes_of = std::array::from_fn(|number| {
        let planes = compiler
            .planes
            .iter()
            .enumerate()
            .fold(0, |bits, (plane, holds)| {
                bits | u32::from(holds[number]) << plane
            });
        (!compiler.unfit[number]).then_some(planes)
    });
    Some(Program {
        constants: compiler
            .constants
            .iter()
            .zip((0..=Reg::MAX).rev())
            .map(|(&squares, reg)| (reg, W::of(squares)))
            .collect(),
        sprint_lanes: seats
            .iter()
            .try_fold(0, |most, seat| Some(seat.sprint.as_ref()?.count.max(most)))
            .unwrap_or(0),
        first_plane: compiler.first_plane(),
        planes_of,
        reads_numbers: !compiler.planes.is_empty() || compiler.memos > 0,
        has_hidden: compiler.has_hidden,
        plays_plainly: rules.looks_back || rules.relevance.is_some(),
        lines: compiler.lines,
        steps: compiler.steps,
        memos: compiler.memos,
        seats,
        watch,
        endings,
    })
}

impl<W: Word> Compiler<'_, W> {
    fn seat_program(&mut self, seat: Seat) -> SeatProgram<W> {
        let rules = self.rules;
        self.seat = seat;
        let offers: Vec<_> = (0..rules.offers.len())
            .map(|offer| self.offer(offer))
            .collect();
        self.stage = Stage::NoMove;
        let phases: Vec<_> = rules
            .phases
            .iter()
            .map(|phase| self.phase(&phase.choice))
            .collect();
        self.openings_are_sure &= sources::are_sure(&phases[0]);
        let may_sprint =
            rules.before_turn.is_empty() && !rules.looks_back && rules.relevance.is_none();
        SeatProgram {
            sprint: sprint::sprint(&phases[0], &offers).filter(|_| may_sprint),
            phases,
            offers,
            before_turn: self.deeds(&rules.before_turn),
            after_turn: self.deeds(&rules.after_turn),
        }
    }

    fn first_plane(&self) -> Reg {
        OWNED + self.rules.setup.players as Reg
    }

    /// Compiles a part as another seat would evaluate it.
    fn asking<T>(&mut self, seat: Seat, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.seat, seat);
        let compiled = compile(self);
        self.seat = outer;
        compiled
    }

    /// Gathers the operations that `compile` emits. No temporary outlives the use of its block.
    fn block<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (Block<W>, T) {
        let outer = (std::mem::take(&mut self.ops), self.temporary);
        let compiled = compile(self);
        self.temporary = outer.1;
        (std::mem::replace(&mut self.ops, outer.0).into(), compiled)
    }

    fn emit(&mut self, op: impl FnOnce(Reg) -> Op<W>) -> Reg {
        let reg = self.temporary as Reg;
        self.temporary += 1;
        self.most_temporary = self.most_temporary.max(self.temporary);
        self.ops.push(op(reg));
        reg
    }

    fn constant(&mut self, squares: Squares) -> Reg {
        if squares.is_empty() {
            return NONE;
        }
        if squares == self.rules.setup.board.squares {
            return BOARD;
        }
        let index = self
            .constants
            .iter()
            .position(|&known| known == squares)
            .unwrap_or(self.constants.len());
        if index == self.constants.len() && index < 256 {
            self.constants.push(squares);
        }
        Reg::MAX - index.min(255) as Reg
    }

    /// Notes that the plain evaluator will run a part.
    fn leave_plain(&mut self, node: crate::rules::walk::Node<'_>) {
        self.plain_parts += 1;
        self.needs_underway |= analysis::reads_underway(node);
        self.needs_picked |= analysis::reads_picked(node);
    }
}
