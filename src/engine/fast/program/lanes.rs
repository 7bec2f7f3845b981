//! Where candidate moves come from.

use super::{Block, NUMBERS, Readings, Reg, Run};
use crate::engine::fast::geometry::{Quad, Shift};

/// Makes lanes. A lane is a set of squares, each of which stands for one candidate move.
pub(in crate::engine::fast) enum Source<W> {
    Block(Block<W>),
    Steps(Vec<StepLane<W>>),
    Hops(Vec<HopLane<W>>),
    /// Slides over empty squares: a lane for each direction that has a landing mask.
    Slides {
        cards: Reg,
        landing: Reg,
        masks: Box<[Quad<W>; 2]>,
        hot: Option<Readings>,
        tag: Tag,
    },
    /// A lane for each distance.
    Ray {
        cards: Reg,
        crosses: Reg,
        landing: Reg,
        shift: Shift<W>,
        nearest: u32,
        farthest: u32,
        tag: Tag,
    },
    /// A lane for each card: to anywhere, or by a chain of legs, each a shift or a hop.
    Cards {
        cards: Reg,
        landing: Reg,
        legs: Option<Box<[Leg<W>]>>,
        hot: Option<Box<[u16; NUMBERS]>>,
        tag: Tag,
    },
    Squares {
        a: Reg,
        b: Reg,
        tag: Tag,
    },
    /// A lane for each axis and length, holding the last squares of the matches.
    Lines {
        run: Box<Run>,
        holding: Vec<Reg>,
        tag: Tag,
    },
    Single(Tag),
    /// The plain evaluator lists this offer's moves.
    Listed(Tag),
    /// The first of these that has a legal move.
    First(Vec<Box<[Source<W>]>>),
}

#[derive(Clone, Copy)]
pub(in crate::engine::fast) struct StepLane<W> {
    pub cards: Reg,
    pub landing: Reg,
    pub shift: Shift<W>,
    pub tag: Tag,
}

/// The same step twice, over a square of a set.
pub(in crate::engine::fast) struct HopLane<W> {
    pub step: StepLane<W>,
    pub over: Reg,
}

pub(in crate::engine::fast) struct Leg<W> {
    pub shift: Shift<W>,
    pub over: Option<Reg>,
    /// The squares that may be hopped over when they are empty, as the chain's first one is.
    pub over_empty: W,
}

/// What it takes to make a move of a square in a lane.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(in crate::engine::fast) struct Tag {
    pub offer: u16,
    pub number: i16,
    pub role: Role,
    pub detail: u8,
    /// The offer's conditions are yet to be tested.
    pub unsure: bool,
    /// An earlier lane may hold a move that is written alike.
    pub shared: bool,
}

/// What a lane's square is, and what [`Tag::detail`] then holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::engine::fast) enum Role {
    /// The target, with how far it lies from the origin.
    #[default]
    Shifted,
    /// The target, with the direction in which the card stands.
    Slid,
    /// The target, with the origin.
    From,
    /// The only square of the move.
    Target,
    /// The origin of a move off the board.
    Origin,
    /// The move has no squares.
    Bare,
}
