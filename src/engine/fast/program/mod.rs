//! Compiled rules: instructions, and the tables that they point into.

mod lanes;
mod ops;
mod patterns;
mod scans;

pub(super) use self::lanes::*;
pub(super) use self::ops::*;
pub(super) use self::patterns::*;
pub(super) use self::scans::*;
use super::geometry::{Route, Shift};
use crate::diagnostic::Span;
use crate::model::{Offset, Seat, Squares};
use crate::rules::ir::{self, EffectKind, Flag, Formula, List, Num, PileRef, Set};

pub(super) const NONE: Reg = 0;
pub(super) const BOARD: Reg = 1;
pub(super) const EMPTY: Reg = 2;
/// The squares on which some card would complete the pattern last asked about.
pub(super) const HOT: Reg = 3;
/// From here on come the sets that a card carries with it: these two, the owners', then the planes.
pub(super) const OCCUPIED: Reg = 4;
pub(super) const HIDDEN: Reg = 5;
pub(super) const OWNED: Reg = 6;
/// A plane is the set of cards whose numbers have some property, such as showing a 3.
pub(super) const PLANES: usize = 48;
/// The sets that are kept up to date all lie below this.
pub(super) const HELD: usize = 68;

/// The move being tested or made.
pub(super) const FROM: Reg = 0;
pub(super) const TO: Reg = 1;
pub(super) const NUMBER: Reg = 2;
/// The number whose planes are being found.
pub(super) const FACE: Reg = 3;
pub(super) const ZERO: Reg = 4;
pub(super) const ONE: Reg = 5;
/// Tells apart the positions whose candidates are tested.
pub(super) const EPOCH: Reg = 6;
/// The same, and tells apart the candidates' origins too.
pub(super) const ORIGIN_EPOCH: Reg = 7;

/// The list of a row's values, for a [`Reader`].
pub(super) const READ: Reg = 0;

pub(super) const FLAGS: [Flag; 5] = [
    Flag::AllPassed,
    Flag::RoundOver,
    Flag::ToMove,
    Flag::JustMoved,
    Flag::Won,
];

/// The `extra` of a [`Code::Flag`].
pub(super) fn flag_code(flag: Flag, seat: Seat) -> u32 {
    let is_personal = !matches!(flag, Flag::AllPassed | Flag::RoundOver);
    let index = FLAGS.iter().position(|&known| known == flag).unwrap_or(0);
    (index as u32) << 8 | if is_personal { seat.0.into() } else { 0 }
}

#[derive(Default)]
pub(super) struct Program {
    pub ops: Vec<Op>,
    pub spans: Vec<Span>,
    pub sites: Vec<Site>,

    /// What the registers hold at first.
    pub numbers: Vec<(Reg, i64)>,
    pub sets: Vec<(Reg, Squares)>,
    pub lists: Vec<Vec<i64>>,
    pub combinations: usize,

    pub first_plane: Reg,
    /// Whether the cards with the number in [`FACE`] belong to each plane.
    pub planes: Vec<Routine>,
    /// Traps if a run reads from that number a value that it has no plane for.
    pub vetting: Routine,
    pub has_hidden: bool,

    /// Indexed by one more than a square.
    pub tables: Vec<Vec<i64>>,
    pub formulas: Vec<Formula>,
    pub fans: Vec<Vec<Offset>>,
    pub routes: Vec<Vec<Route>>,
    pub tracks: Vec<Track>,
    pub shifts: Vec<Shift<Squares>>,
    pub outlines: Vec<Outline>,
    pub patterns: Vec<Sought>,
    pub stretches: Vec<Vec<Stretch>>,
    pub streaks: Vec<Streak>,
    pub runs: Vec<Run>,
    pub paths: Vec<Paths>,
    pub grammars: Vec<Grammar>,
    pub scans: Vec<Scan>,

    pub piles: Vec<PileUse>,
    pub views: Vec<View>,
    pub calls: Vec<Call>,
    pub acts: Vec<Act>,
    pub cues: Vec<Cue>,
    pub layings: Vec<Laying>,
    pub errands: Vec<Errand>,

    pub steps: Vec<StepLane<Squares>>,
    pub steps_in_fours: Vec<StepLane<Squares>>,
    pub slides: Vec<Slides>,
    pub glides: Vec<Glides>,
    /// The ways back from where cards glide to.
    pub backs: Vec<Route>,
    pub reaches: Vec<Reach>,
    pub table_lanes: Vec<TableLanes>,
    pub line_lanes: Vec<LineLanes>,
    pub tags: Vec<Tag>,
    pub checks: Vec<Check>,
    /// Each leaves lanes only if they hold a legal move.
    pub questions: Vec<Routine>,

    pub seats: Vec<SeatProgram>,
    pub watch: Watch,
    pub endings: Vec<EndingProgram>,
    /// For each phase, whether only its longest lines of play are legal.
    pub is_longest: Vec<bool>,
}

pub(super) struct SeatProgram<R = Routine> {
    /// Each fills the lanes.
    pub phases: Vec<R>,
    pub offers: Vec<OfferProgram<R>>,
    pub before_turn: R,
    pub after_turn: R,
    /// That has nothing to do unless these two sets meet.
    pub after_turn_gate: [Reg; 2],
    /// What works out the operands of the opening phase, and its lanes, if that is all it has.
    pub opening: Option<(Routine, Vec<StepLane<Squares>>)>,
}

pub(super) struct OfferProgram<R = Routine> {
    /// [`Act::Nothing`] if the effects see to it.
    pub act: Act,
    /// That of the card which `act` lays.
    pub number: u16,
    pub effects: R,
    pub is_pass: bool,
    /// Nothing follows the effects but the end of the turn.
    pub is_simple: bool,
    /// Which count of a tally this goes to.
    pub tally: usize,
}

pub(super) struct EndingProgram<R = Routine> {
    /// For each seat, whether the condition holds of it.
    pub met: Vec<R>,
    /// For each measure of a ranking, its value for each seat.
    pub measures: Vec<Vec<R>>,
}

/// A quick test of whether any ending applies, made after every turn.
#[derive(Default)]
pub(super) struct Watch<S = Reg, R = Routine> {
    /// Two sets, and whether it is their meeting or their not meeting that ends the game.
    pub sets: Vec<(S, S, bool)>,
    /// Sets in which a streak ends the game.
    pub lines: Vec<(S, u32)>,
    pub quiet_turns: u32,
    pub all_passed: bool,
    /// The game may end if the next player cannot move.
    pub stuck: bool,
    pub rest: R,
}

/// So many squares of a set in a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Streak {
    pub length: u32,
    /// The line must hold a given square.
    pub is_anchored: bool,
}

/// One seat's way along a track.
#[derive(PartialEq)]
pub(super) struct Track {
    pub route: Vec<u8>,
    /// Each square's place on the route, or -1.
    pub places: Vec<i64>,
    pub wraps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    /// To an empty square, or capturing.
    Go,
    Swap,
    Leave,
    Attack,
    Put(Back),
    Flip,
    Nothing,
}

/// All of a new card but its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Back {
    pub owner: Option<Seat>,
    pub down: bool,
    pub watchers: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Laying {
    pub order: ir::Order,
    pub back: Back,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cue {
    Again(Seat),
    FinishTurn,
    BreakQuiet,
    /// A rehearsal begins, with this seat to move and with dice that tell nothing of the real ones.
    Stage(Seat),
    Acted,
    /// The `after turn` rules are run to see whom they name for another turn.
    Foresee,
    /// They are about to run, and then have run, given the seat that they were foreseen to name.
    Close,
    Closed,
}

/// A pile as one seat speaks of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PileUse {
    pub pile: PileRef,
    pub seat: Seat,
    /// Of several players' piles, only the one that a card would be taken from is meant.
    pub is_one: bool,
    /// The seats whose piles are meant, unless that goes by who is still playing.
    pub keepers: Option<u16>,
}

/// Cards off the board, of which those that a seat does not see have no number.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct View {
    /// `None` for the cards that were removed in this turn.
    pub pile: Option<u32>,
    pub is_top: bool,
    pub viewer: Viewer,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Viewer {
    Rules,
    Mover,
    Seat(Seat),
}

#[derive(Clone, PartialEq)]
pub(super) struct Call {
    pub hook: usize,
    pub arguments: Vec<Handed>,
    pub wants_truth: bool,
    pub seat: Seat,
    pub blind: Seat,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Handed {
    Number,
    Truth,
    Numbers,
    Cards,
    Combination,
    /// A combination that is a group, given by its squares.
    Group,
    Combinations,
    /// Of this rule. It takes three operands: the origin, the target and the card's number.
    Move(Option<usize>),
    /// It takes no operand.
    Game,
}

/// An effect whose operands are compiled, and whose work is left to the code that narrates it too.
pub(super) struct Errand {
    pub effect: Box<dyn Fn(Given<'_>) -> EffectKind + Send + Sync>,
    pub seat: Seat,
    pub writes: u64,
}

/// The values of an errand's operands.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub number: i64,
    pub squares: Squares,
    pub list: &'a [i64],
}

impl Given<'_> {
    pub fn number(self) -> Num {
        Num::Const(self.number)
    }

    pub fn set(self) -> Set {
        Set::Fixed(self.squares)
    }

    pub fn list(self) -> List {
        match self.list {
            &[only] => List::One(Num::Const(only)),
            list => List::Const(list.into()),
        }
    }
}

/// The index of an entry in a table, to which it is added if it is new.
pub(super) fn entry<T: PartialEq>(table: &mut Vec<T>, value: T) -> u32 {
    let known = table.iter().position(|known| *known == value);
    known.map_or_else(|| added(table, value), |index| index as u32)
}

pub(super) fn added<T>(table: &mut Vec<T>, value: T) -> u32 {
    table.push(value);
    table.len() as u32 - 1
}
