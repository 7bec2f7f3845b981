//! Runs a program on a state whose sets of squares are held in registers.
//!
//! The registers are the truth while the machine runs. It reports no faults: where the rules might
//! have one, or outgrow it, it traps, and the plain evaluator answers that one request.

mod at_once;
mod automata;
mod cards;
mod choose;
mod combinations;
mod effects;
mod execute;
mod heat;
mod hooks;
mod lanes;
mod lists;
mod longest;
mod memo;
mod play;
mod playout;
mod reaches;
mod rows;
mod runs;
mod scans;
mod search;
mod sets;
mod sprint;
mod states;
mod tracks;

use std::sync::Arc;

use self::automata::Automaton;
use self::combinations::Found;
use self::heat::Heat;
use self::memo::Memo;
pub(super) use self::playout::Playout;
use self::reaches::Table;
use self::rows::Row;
use self::states::Saved;
use super::cpu::Cpu;
use super::fitted::Fitted;
use super::program::*;
use super::word::Word;
use crate::diagnostic::{Source, Span};
use crate::engine::eval::Context;
use crate::engine::{Move, State};
use crate::hooks::Look;
use crate::limits::WORK;
use crate::model::Square;
use crate::rules::Rules;
use crate::rules::ir::{Effect, EffectKind};

/// A position with more lanes than this is left to the plain evaluator.
const LANES: usize = 2048;
/// The machine does more with a unit of work than the plain evaluator, which has the last word.
const MOST_WORK: u64 = WORK / 4;
/// Any register can be named, so none need be checked. Only the pages in use cost memory.
const REGISTERS: usize = Reg::MAX as usize + 1;
/// A power of two above any card's number.
const FACES: usize = 1 << 14;

#[repr(C)]
pub(super) struct Machine<W: Word> {
    heat: Heat<W>,
    rows: Vec<Row<W>>,
    sets: Box<[W; REGISTERS]>,
    numbers: Box<[i64; REGISTERS]>,
    lists: Vec<Vec<i64>>,
    found: Vec<Found<W>>,
    /// What follows from each number that a card has had.
    faces: Box<[Face; FACES]>,
    number_memo: Memo<i64>,
    set_memo: Memo<W>,
    hook_memo: Memo<i64, 16>,
    /// One for each of the program's grammars, and one for each of its reaches.
    automata: Vec<Automaton>,
    tables: Vec<Table<W>>,
    /// For each call of a hook, the most that it has looked at.
    looks: Vec<Look>,

    lanes: Box<[W; LANES]>,
    tags: Box<[Tag; LANES]>,
    /// The number of candidates before each lane.
    starts: Box<[u32; LANES]>,
    lane_count: usize,
    /// The lane before this one is known to end some lanes that hold a legal move.
    sure_end: usize,
    /// The lanes are those of the position as it stands.
    has_lanes: bool,
    epochs: i64,

    /// Past [`MOST_WORK`], the machine has trapped: its loops wind down, and its state is of no use.
    work: u64,
    /// The work of earlier moves and requests, less all that has gone into answers that are now
    /// remembered. It wraps.
    worked: u64,
    /// The whole count when each of the answers that are being found was first missed.
    learning: Vec<u64>,
    /// The random move that was being tested or made when it trapped.
    pub drawn: Option<Move>,
    /// Registers from [`OCCUPIED`] up to this one may hold cards. It is a multiple of four.
    carried: usize,
    /// Where the card on a picked square is by now.
    whereabouts: Option<Square>,
    finishing: bool,
    state: State,
    saved: Vec<Saved<W>>,
    depth: usize,
    spare_moves: Vec<Vec<Move>>,
    /// Room to sort combinations by their ends.
    pick_keys: Vec<i64>,

    errand: Effect,
    context: Context,
    rules: Arc<Rules>,
    interpreter: fn(&mut Self, &Fitted<W>, Routine) -> i64,
    /// The work put down to each of the program's spans, and the last count.
    pub profile: Vec<u64>,
    ticked: (usize, u64),
}

#[derive(Clone, Copy)]
struct Face {
    /// A bit for each plane, and the top bit once that is known.
    planes: u64,
    /// For each way of reading, a bit for each value.
    values: [u16; READINGS],
}

/// Plain numbers, for which all bits clear is a value.
///
/// # Safety
///
/// That must be so.
pub(super) unsafe trait Zeroed: Copy {
    fn array<const N: usize>() -> Box<[Self; N]> {
        // SAFETY: by the trait's own promise.
        unsafe { Box::new_zeroed().assume_init() }
    }
}

// SAFETY: these hold nothing but whole numbers.
unsafe impl Zeroed for i64 {}
unsafe impl Zeroed for u32 {}
unsafe impl Zeroed for u64 {}
unsafe impl Zeroed for u128 {}
unsafe impl Zeroed for super::word::U256 {}
unsafe impl Zeroed for Face {}

impl<W: Word> Machine<W> {
    pub fn new<C: Cpu>(rules: &Arc<Rules>, program: &Fitted<W>) -> Box<Self> {
        let mut machine = Self::with_interpreter(rules, program, |machine, program, routine| {
            apart!(machine, program, routine, execute::<C>)
        });
        machine.set(BOARD, W::of(rules.setup.board.squares));
        (program.sets.iter()).for_each(|&(reg, squares)| machine.set(reg, W::of(squares)));
        (program.numbers.iter()).for_each(|&(reg, number)| machine.put(reg, number));
        machine
    }

    fn with_interpreter(
        rules: &Arc<Rules>,
        program: &Fitted<W>,
        interpreter: fn(&mut Self, &Fitted<W>, Routine) -> i64,
    ) -> Box<Self> {
        Box::new(Self {
            heat: Heat::NONE,
            rows: Row::room(program),
            sets: W::array(),
            numbers: i64::array(),
            lists: program.lists.clone(),
            found: vec![Found::default(); program.combinations],
            faces: Face::array(),
            number_memo: Memo::default(),
            set_memo: Memo::default(),
            hook_memo: Memo::default(),
            automata: program
                .grammars
                .iter()
                .map(|_| Automaton::default())
                .collect(),
            tables: vec![Table::EMPTY; program.reaches.len()],
            looks: vec![Look::default(); program.calls.len()],
            lanes: W::array(),
            tags: Box::new([Tag::default(); LANES]),
            starts: u32::array(),
            lane_count: 0,
            sure_end: 0,
            has_lanes: false,
            epochs: 0,
            work: 0,
            worked: 0,
            learning: Vec::new(),
            drawn: None,
            carried: OCCUPIED.into(),
            whereabouts: None,
            finishing: false,
            state: State::new(rules, 0),
            saved: Vec::new(),
            depth: 0,
            spare_moves: Vec::new(),
            pick_keys: Vec::new(),
            errand: Effect {
                kind: EffectKind::Again,
                span: Span::new(&Source::new("", ""), 0..0),
            },
            context: Context::default(),
            rules: Arc::clone(rules),
            interpreter,
            profile: vec![0; program.spans.len()],
            ticked: (0, 0),
        })
    }

    #[inline(always)]
    fn get(&self, reg: Reg) -> W {
        self.sets[usize::from(reg)]
    }

    #[inline(always)]
    fn set(&mut self, reg: Reg, squares: W) {
        self.sets[usize::from(reg)] = squares;
    }

    #[inline(always)]
    fn number(&self, reg: Reg) -> i64 {
        self.numbers[usize::from(reg)]
    }

    #[inline(always)]
    fn put(&mut self, reg: Reg, number: i64) {
        self.numbers[usize::from(reg)] = number;
    }

    #[inline(always)]
    fn run(&mut self, program: &Fitted<W>, routine: Routine) -> i64 {
        if routine.0 <= Routine::NO.0 {
            (routine == Routine::YES).into()
        } else {
            (self.interpreter)(self, program, routine)
        }
    }

    #[inline(always)]
    fn holds(&mut self, program: &Fitted<W>, routine: Routine) -> bool {
        self.run(program, routine) != 0
    }

    #[cold]
    fn trap(&mut self) {
        self.work = self.work.max(1 << 60);
    }

    #[inline(always)]
    pub fn has_trapped(&self) -> bool {
        self.work > MOST_WORK
    }

    /// False once the machine has trapped.
    #[inline(always)]
    fn spend(&mut self, work: usize) -> bool {
        self.work += work as u64;
        !self.has_trapped()
    }

    /// All the work so far, whatever the machine remembered when it began.
    #[inline(always)]
    pub fn worked(&self) -> u64 {
        self.worked.wrapping_add(self.work.min(MOST_WORK))
    }

    /// The limit on work holds for each move afresh.
    #[inline(always)]
    fn begin_move(&mut self) {
        self.worked = self.worked();
        self.work = 0;
    }

    #[inline(never)]
    fn begin_learning(&mut self) {
        self.learning.push(self.worked());
    }

    fn end_learning(&mut self) {
        let before = self.learning.pop().unwrap_or_default();
        self.worked = before.wrapping_sub(self.work.min(MOST_WORK));
    }

    /// Works out something to be remembered, with the registers of the move in hand to spare. It traps
    /// unless `learn` answers true.
    fn aside(&mut self, learn: impl FnOnce(&mut Self) -> bool) {
        let outer = each!([FROM, NUMBER, FACE], |reg| (reg, self.number(reg)));
        self.begin_learning();
        if !learn(self) {
            self.trap();
        }
        self.end_learning();
        for (reg, number) in outer {
            self.put(reg, number);
        }
    }

    /// What guards have kept of the position before no longer holds.
    #[inline(always)]
    fn new_epoch(&mut self) {
        self.epochs += 1;
        self.put(EPOCH, self.epochs);
    }

    #[inline(always)]
    fn take_in_hand(&mut self, mv: Move) {
        self.put(FROM, index_of(mv.from));
        self.put(TO, index_of(mv.to));
        self.put(NUMBER, mv.number.into());
    }
}

/// Keeps the compiler from running a short loop's rounds side by side, which takes longer to set up
/// than the loop takes.
#[inline(always)]
fn one_at_a_time() {
    std::hint::black_box(());
}

#[inline(always)]
fn put_at<T, const N: usize>(all: &mut [T], first: usize, some: [T; N]) {
    if let Some(places) = all[first..].first_chunk_mut() {
        *places = some;
    }
}

#[inline(always)]
fn index_of(square: Option<Square>) -> i64 {
    square.map_or(-1, |square| square.0.into())
}

#[inline(always)]
fn square_at(index: i64) -> Option<Square> {
    (index >= 0).then_some(Square(index as u8))
}
