//! What a part of the rules depends on, and what a set can hold.

use crate::model::{Seat, Squares};
use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::walk::Node;

/// What an expression may read, besides constants and the seat.
#[derive(Clone, Copy)]
pub(super) enum Input<'a> {
    /// The numbers on these cards.
    Numbers(&'a dyn Fn(&Spot) -> bool),
    /// Where these squares are.
    Places(&'a dyn Fn(&Spot) -> bool),
}

pub(super) const NO_INPUT: Input<'static> = Input::Places(&|_| false);

pub(super) fn depends_only_on(node: Node<'_>, input: Input<'_>) -> bool {
    let is_given = match (node, input) {
        (Node::Num(Num::At(spot)), Input::Numbers(allowed)) => return allowed(spot),
        (Node::Spot(spot), Input::Places(allowed)) => allowed(spot),
        // A table by number is made on one square, and no table binds a combination.
        (Node::Set(_) | Node::Spot(_), Input::Numbers(_))
        | (Node::Combos(_) | Node::Effect(_), _) => return false,
        _ => false,
    };
    (is_given || node.reads().into_iter().all(is_known_ahead))
        && node
            .children()
            .into_iter()
            .all(|child| depends_only_on(child, input))
}

/// Whether something is the same in every position.
fn is_known_ahead(read: Read<'_>) -> bool {
    matches!(
        read,
        Read::Seat | Read::Slot(_) | Read::Order(_) | Read::Hook
    )
}

pub(super) fn calls_hook(node: Node<'_>) -> bool {
    node.reads_any(|read| matches!(read, Read::Hook))
}

pub(super) fn reads_underway(node: Node<'_>) -> bool {
    node.reads_any(|read| matches!(read, Read::Underway))
}

pub(super) fn reads_picked(node: Node<'_>) -> bool {
    node.reads_any(|read| matches!(read, Read::Picked))
}

/// Whether a condition plainly has the same answer whichever player is asked.
pub(super) fn is_same_for_all(condition: &Cond) -> bool {
    match &condition.kind {
        CondKind::Const(_)
        | CondKind::Everyone(_)
        | CondKind::Flag(Flag::AllPassed | Flag::RoundOver) => true,
        CondKind::Not(inner) => is_same_for_all(inner),
        CondKind::Saying(saying) => is_same_for_all(&saying.condition),
        CondKind::And(pair) | CondKind::Or(pair) => pair.iter().all(is_same_for_all),
        CondKind::Any(_) | CondKind::Compare(..) => {
            !Node::Cond(condition).children().into_iter().any(|child| {
                child.any(&mut |node| {
                    !matches!(
                        node,
                        Node::Num(
                            Num::Const(_)
                                | Num::Count(_)
                                | Num::Fact(Fact::QuietTurns | Fact::TurnNumber)
                        ) | Node::Set(
                            Set::Fixed(_) | Set::Cards | Set::Empty | Set::Open | Set::Hidden
                        ) | Node::Set(Set::And(_) | Set::Or(_) | Set::Except(_))
                    )
                })
            })
        }
        _ => false,
    }
}

/// What a set may hold: on which squares, and with a bit for each kind of content.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub squares: Squares,
    pub contents: u8,
}

pub(super) const VACANT: u8 = 1;
/// Two bits each, for face up and face down.
const MINE: u8 = 0b110;
const ENEMY: u8 = MINE << 2;
const OPEN: u8 = 0b10_1010;
pub(super) const CARDS: u8 = 0b111_1110;

impl Bounds {
    pub const ANY: Self = Self {
        squares: Squares([u64::MAX; 4]),
        contents: VACANT | CARDS,
    };

    pub fn of(set: &Set, seat: Seat) -> Self {
        let holding = |contents| Self {
            contents,
            ..Self::ANY
        };
        match set {
            Set::Fixed(squares) => Self {
                squares: *squares,
                ..Self::ANY
            },
            Set::Seated(squares) => Self {
                squares: squares[seat.index()],
                ..Self::ANY
            },
            Set::Cards => holding(CARDS),
            Set::Empty => holding(VACANT),
            Set::Open => holding(OPEN),
            Set::Hidden => holding(CARDS & !OPEN),
            Set::Owned(Whose::Mine) => holding(MINE),
            Set::Owned(Whose::Seat(owner)) if *owner == seat => holding(MINE),
            Set::Owned(_) => holding(ENEMY),
            Set::And(pair) => Self::of(&pair[0], seat).and(Self::of(&pair[1], seat)),
            Set::Or(pair) => {
                let a = Self::of(&pair[0], seat);
                let b = Self::of(&pair[1], seat);
                Self {
                    squares: a.squares | b.squares,
                    contents: a.contents | b.contents,
                }
            }
            Set::Except(pair) => Self::of(&pair[0], seat),
            Set::Filter(filter) => Self::of(&filter.domain, seat),
            _ => Self::ANY,
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            squares: self.squares & other.squares,
            contents: self.contents & other.contents,
        }
    }

    pub fn is_within(self, contents: u8) -> bool {
        self.contents & !contents == 0
    }
}

/// Whether a square's being in a set depends on that square alone, so that no move elsewhere
/// changes it.
pub(super) fn is_local(set: &Set) -> bool {
    match set {
        Set::Fixed(_)
        | Set::Seated(_)
        | Set::Cards
        | Set::Empty
        | Set::Open
        | Set::Hidden
        | Set::Owned(_) => true,
        Set::And(pair) | Set::Or(pair) | Set::Except(pair) => pair.iter().all(is_local),
        Set::Filter(filter) => {
            let tested = |spot: &Spot| matches!(spot, Spot::Bound(slot) if *slot == filter.slot);
            let test = Node::Cond(&filter.body);
            is_local(&filter.domain)
                && (depends_only_on(test, Input::Numbers(&tested))
                    || depends_only_on(test, NO_INPUT))
        }
        _ => false,
    }
}
