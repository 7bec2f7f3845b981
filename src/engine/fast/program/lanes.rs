//! Lanes. A lane is a set of squares, each of which stands for one candidate move.

use super::{Block, Reg, Routine};
use crate::engine::fast::geometry::{Quad, Rotation, Shift};
use crate::model::Offset;

/// A step or, with `over`, the same step twice.
#[derive(Clone, Copy)]
pub(in crate::engine::fast) struct StepLane<W> {
    pub cards: Reg,
    pub landing: Reg,
    pub over: Reg,
    pub shift: Shift<W>,
    pub tag: Tag,
}

/// Slides over empty squares: a lane for each direction.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct Slides {
    pub directions: u8,
    /// The run by whose hot squares the lanes are cut down.
    pub hot: Option<u32>,
    /// Those of the lanes up the axes, and down them.
    pub tags: [Quad<Tag>; 2],
}

/// Slides by any offsets and across any edges: a lane for each offset.
#[derive(PartialEq)]
pub(in crate::engine::fast) struct Glides {
    /// Each offset, and which of the program's ways back it has.
    pub ways: Vec<(Offset, u8)>,
    pub tag: Tag,
}

/// Where a card can get to, whatever the position.
pub(in crate::engine::fast) struct Reach {
    /// Goes by `FROM` and, if `by_number`, by `FACE`.
    pub targets: Block,
    pub by_number: bool,
}

/// A lane for each card, looked up in the table of a reach.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct TableLanes {
    pub reach: u32,
    /// The run by whose hot squares the lanes are cut down.
    pub hot: Option<u32>,
    pub tag: Tag,
}

/// The matches of a run, to be picked: a lane for each axis and length.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct LineLanes {
    pub run: u32,
    pub tag: Tag,
}

/// What it takes to make a move of a square in a lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(8))]
pub(in crate::engine::fast) struct Tag {
    pub offer: u16,
    pub number: i16,
    pub role: Role,
    pub detail: u8,
    /// An index into the program's checks; 0 if every candidate is a move.
    pub check: u16,
}

/// What a candidate must pass.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct Check<R = Routine> {
    pub guard: R,
    /// Another lane may hold a move that is written alike.
    pub is_shared: bool,
}

/// What a lane's square is, and what [`Tag::detail`] then holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine::fast) enum Role {
    /// The target, with how far it lies from the origin.
    #[default]
    Shifted,
    /// The target, with the direction in which the card stands.
    Slid,
    /// The target, with the way back to the card.
    Glided,
    /// The target, with the origin.
    From,
    /// The only square of the move.
    Target,
    /// The origin of a move off the board.
    Origin,
    /// The move has no squares, and this is added to its number.
    Bare,
}

pub(in crate::engine::fast) const FOURS: usize = 4;
pub(in crate::engine::fast) const DASH_LANES: usize = 5;

/// Four lanes of steps or hops that land alike. In a sprint, they have the same cards too.
#[derive(Clone, Copy)]
pub(in crate::engine::fast) struct Four<W> {
    pub cards: Quad<Reg>,
    pub landing: Reg,
    pub over: Reg,
    pub rotation: Rotation<W>,
    pub tags: Quad<Tag>,
}

/// A turn that is one simple move from so few lanes that they need never leave the processor.
pub(in crate::engine::fast) struct Sprint<W> {
    /// What works out the lanes' operands: a few mixes if that will do, or else a routine.
    pub mixes: Vec<Mix<W>>,
    pub prelude: Routine,
    /// These two are filled up with empty lanes.
    pub fours: [Four<W>; FOURS],
    pub lanes: [StepLane<W>; DASH_LANES],
    /// Which count of a tally each lane's moves go to.
    pub tallies: [usize; DASH_LANES],
    pub count: usize,
    pub four_count: usize,
    /// What every offer's action is.
    pub act: super::Act,
    pub number: u16,
    pub has_effects: bool,
    /// No routine has to be run in the whole turn.
    pub is_bare: bool,
}

/// Any simple operation in one form, which runs with no dispatch: a shift of `a`, combined with
/// `b`.
#[derive(Clone, Copy)]
pub(in crate::engine::fast) struct Mix<W> {
    pub to: Reg,
    pub a: Reg,
    pub b: Reg,
    pub shift: Shift<W>,
    /// All squares if `b` is inverted; all squares if it is joined rather than met.
    pub inverts: W,
    pub joins: W,
}
