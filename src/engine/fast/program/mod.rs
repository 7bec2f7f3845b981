//! Rules compiled for one width of word, with each seat's view and the geometry folded in.
//!
//! Whatever has no fast form is kept as a `Plain` part, which the plain evaluator runs.

mod lanes;

pub(super) use self::lanes::*;
use super::geometry::{Lines, Shift, Windows};
use crate::model::Seat;
use crate::rules::ir::{Comparison, Cond, Flag, Num, PileRef, Set};

/// A register: one set of squares.
pub(super) type Reg = u8;

pub(super) const NONE: Reg = 0;
pub(super) const BOARD: Reg = 1;
pub(super) const EMPTY: Reg = 2;
/// The squares on which some card would complete the pattern last asked about.
pub(super) const HOT: Reg = 3;
/// From here on come the sets that a card carries with it: these two, the owners', then the planes.
pub(super) const OCCUPIED: Reg = 4;
pub(super) const HIDDEN: Reg = 5;
pub(super) const OWNED: Reg = 6;
/// Temporaries grow up from here, and constants down from the top.
pub(super) const TEMPORARY: Reg = 56;

/// A plane is the set of cards whose numbers have some property, such as showing a 3.
pub(super) const PLANES: usize = 32;
/// A position with a larger number on the board is left to the plain evaluator.
pub(super) const NUMBERS: usize = 256;
/// A pattern must read values below this.
pub(super) const VALUES: usize = 16;
/// Stands for no value, in a table of values.
pub(super) const NO_VALUE: u8 = VALUES as u8;

pub(super) struct Program<W> {
    pub lines: Lines<W>,
    pub constants: Vec<(Reg, W)>,
    pub first_plane: Reg,
    /// For each number, a bit for each plane that its cards are in; `None` if a rule fails on it.
    pub planes_of: [Option<u32>; NUMBERS],
    /// Some plane or memo goes by numbers, so that every card must have one below [`NUMBERS`].
    pub reads_numbers: bool,
    pub has_hidden: bool,
    /// Whole moves must be made by the plain evaluator, as the rules look into the past.
    pub plays_plainly: bool,
    pub steps: Vec<Step<W>>,
    pub memos: usize,
    /// The most lanes that any seat's sprint has; 0 unless every seat has one.
    pub sprint_lanes: usize,
    pub seats: Vec<SeatProgram<W>>,
    pub watch: Watch<W>,
    /// For each ending, its condition for each seat.
    pub endings: Vec<Vec<Test>>,
}

pub(super) struct SeatProgram<W> {
    pub phases: Vec<Box<[Source<W>]>>,
    pub offers: Vec<OfferProgram<W>>,
    pub before_turn: Box<[Deed<W>]>,
    pub after_turn: Box<[Deed<W>]>,
    pub sprint: Option<Sprint<W>>,
}

pub(super) const SPRINT_LANES: usize = 16;

/// A turn that is one simple move from so few lanes that they need never leave the processor.
pub(super) struct Sprint<W> {
    /// The block that the phase opens with, if it is short and simple, and how many operations it
    /// has.
    pub mixes: ([Mix<W>; 4], usize),
    /// Whether the phase opens with any other block.
    pub has_block: bool,
    /// Filled up with empty lanes.
    pub lanes: [StepLane<W>; SPRINT_LANES],
    pub count: usize,
    /// What every offer's action is.
    pub act: Act,
    pub has_deeds: bool,
}

/// Any simple operation in one form, which runs with no dispatch: a shift of `a`, combined with
/// `b`.
#[derive(Clone, Copy)]
pub(super) struct Mix<W> {
    pub to: Reg,
    pub a: Reg,
    pub b: Reg,
    pub shift: Shift<W>,
    /// All squares if `b` is inverted; all squares if it is joined rather than met.
    pub inverts: W,
    pub joins: W,
}

/// A quick test of whether any ending applies, made after every turn.
pub(super) struct Watch<W> {
    /// Two registers, and whether it is their meeting or their not meeting that ends the game.
    pub sets: Vec<(Reg, Reg, bool)>,
    /// Sets in which a line through `it` ends the game.
    pub lines: Vec<(Reg, Streak<W>)>,
    pub quiet_turns: u32,
    pub all_passed: bool,
    /// The game may end if the next player cannot move.
    pub stuck: bool,
    pub rest: Test,
}

pub(super) type Block<W> = Box<[Op<W>]>;

/// Sets the register that it names first.
pub(super) enum Op<W> {
    And(Reg, Reg, Reg),
    Or(Reg, Reg, Reg),
    Except(Reg, Reg, Reg),
    Shift(Reg, Reg, Shift<W>),
    /// Shifts the second set again and again, for as long as it stays within the third.
    Slide(Reg, Reg, Reg, Shift<W>),
    Spot(Reg, Place),
    /// The squares of the matches through `it`.
    Formed(Reg, Box<Matcher>),
    /// Sets [`HOT`], and the same for each value that a card can be read as.
    Hot(Box<Triples>),
    /// The squares on which `it` would open a bracket.
    Openings(Reg, Box<[Stretch]>),
    Plain(Reg, Box<Set>, Seat),
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    It,
    From,
    To,
    /// Halfway between the two.
    Hopped,
    /// The whole line between the two.
    Picked,
}

/// The cards that can be read as each value, with [`NONE`] for [`NO_VALUE`].
pub(super) type Readings = [Reg; VALUES + 1];

/// A line of cards whose values each determine the next.
#[derive(Clone)]
pub(super) struct Run {
    pub usable: Reg,
    pub readings: Readings,
    /// For each number, a bit for each value that it can be read as.
    pub values_of: Box<[u16; NUMBERS]>,
    pub fewest: u32,
    pub orders: Vec<Order>,
}

/// How values follow one another up an axis: each one's next, then each one's previous.
pub(super) type Order = [[u8; VALUES + 1]; 2];

#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub squares: Reg,
    pub fewest: u32,
    pub most: u32,
}

pub(super) enum Shape {
    Run(Run),
    /// `it`, then these stretches in one direction.
    Bracket(Box<[Stretch]>),
}

pub(super) struct Matcher {
    pub shape: Shape,
    /// A match counts only if it meets each of these.
    pub holding: Vec<Reg>,
}

/// Every three values that can stand side by side in a match.
pub(super) struct Triples {
    pub usable: Reg,
    pub readings: Readings,
    /// In order of their largest value, which comes last in each entry.
    pub triples: Vec<[u8; 4]>,
    /// The cards that may move. `None` for a new card, whose values may be ones that nothing else
    /// has.
    pub movers: Option<Reg>,
}

/// Where to start among [`Program::steps`], or an answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Test(pub u32);

impl Test {
    pub const NO: Self = Self(0);
    pub const YES: Self = Self(1);
    pub const FIRST_STEP: u32 = 2;
}

pub(super) struct Step<W> {
    pub question: Question<W>,
    pub yes: Test,
    pub no: Test,
}

pub(super) enum Question<W> {
    Meet(Meeting<W>),
    InLine(Block<W>, Reg, Streak<W>),
    Flag(Flag, Seat),
    Playing(Seat),
    Compare(Comparison, Box<[Amount<W>; 2]>),
    /// A condition on two numbers or two squares, which is evaluated once for each pair met.
    Memo {
        index: usize,
        key: MemoKey,
        condition: Box<Cond>,
        seat: Seat,
    },
    Afterwards(Act, Test),
    /// Whether any of some offers has a legal move: those of a rule, or those that start a turn.
    Can {
        offers: Vec<Box<[Source<W>]>>,
        seat: Seat,
        rule: Option<usize>,
    },
    /// `can move`, asked by an ending. The lanes that answer it for the next player serve that turn
    /// too.
    CanOpen(Seat, Test),
    Plain(Box<Cond>, Seat),
}

/// So many squares of a set in a line.
#[derive(Clone)]
pub(super) struct Streak<W> {
    pub length: u32,
    /// Given if the line must hold `it`.
    pub windows: Option<Windows<W>>,
}

#[derive(Clone, Copy)]
pub(super) enum MemoKey {
    Numbers { with_target: bool, calls_hook: bool },
    Squares,
}

/// What two registers share once a block has run.
pub(super) struct Meeting<W> {
    pub block: Block<W>,
    pub a: Reg,
    pub b: Reg,
}

pub(super) enum Amount<W> {
    Const(i64),
    Count(Meeting<W>),
    Score(Seat),
    Counter(usize),
    QuietTurns,
    TurnNumber,
    /// With a meeting, a count or a sum over combinations whose squares are those.
    Plain(Option<Meeting<W>>, Box<Num>, Seat),
}

/// A rule's conditions.
#[derive(Default)]
pub(super) struct Guard {
    pub test: Test,
    pub rule: usize,
    /// A plain part of the test needs the move under way.
    pub needs_underway: bool,
}

pub(super) struct OfferProgram<W> {
    pub guard: Guard,
    pub act: Act,
    pub deeds: Box<[Deed<W>]>,
    /// A plain part of the deeds needs the move under way.
    pub needs_underway: bool,
    /// Nothing follows the act but the end of the turn.
    pub is_simple: bool,
    /// Which count of a tally this goes to.
    pub tally: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    /// To an empty square, or capturing.
    Go,
    Leave,
    Put {
        number: u8,
        owner: Option<Seat>,
        down: bool,
    },
    Flip,
    Pass,
    Nothing,
    /// The plain evaluator makes the whole move.
    Plain,
}

/// An effect.
pub(super) enum Deed<W> {
    Remove(Meeting<W>, Option<PileRef>),
    Convert(Meeting<W>),
    Renumber(Meeting<W>, u8),
    Score(Amount<W>),
    Plain { moves_cards: bool },
}
