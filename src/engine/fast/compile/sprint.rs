//! Recognises a turn that is small enough to be played as a sprint.

use crate::engine::fast::geometry::Shift;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;

fn unmoved<W: Word>() -> Shift<W> {
    Shift {
        delta: 0,
        rotation: 0,
        landing: !W::NONE,
    }
}

fn mix<W: Word>(op: &Op<W>) -> Option<Mix<W>> {
    let and = |to, a, b| Mix {
        to,
        a,
        b,
        shift: unmoved(),
        inverts: W::NONE,
        joins: W::NONE,
    };
    Some(match *op {
        Op::And(to, a, b) => and(to, a, b),
        Op::Or(to, a, b) => Mix {
            joins: !W::NONE,
            ..and(to, a, b)
        },
        Op::Except(to, a, b) => Mix {
            inverts: !W::NONE,
            ..and(to, a, b)
        },
        Op::Shift(to, a, shift) => Mix {
            shift,
            ..and(to, a, BOARD)
        },
        _ => return None,
    })
}

/// The opening phase as a sprint, if it is no more than a few steps or one set of squares to put a
/// card on.
pub(super) fn sprint<W: Word>(
    sources: &[Source<W>],
    offers: &[OfferProgram<W>],
) -> Option<Sprint<W>> {
    let (block, rest) = match sources {
        [Source::Block(block), rest @ ..] => (&**block, rest),
        _ => (&[][..], sources),
    };
    let in_place = |cards, landing, tag| StepLane {
        cards,
        landing,
        shift: unmoved(),
        tag,
    };
    let used = match rest {
        [Source::Steps(lanes)] => lanes.clone(),
        [Source::Squares { a, b, tag }] => vec![in_place(*a, *b, *tag)],
        _ => return None,
    };
    let offer = |lane: &StepLane<W>| &offers[usize::from(lane.tag.offer)];
    let act = offer(used.first()?).act;
    let fits =
        |lane: &StepLane<W>| !lane.tag.shared && offer(lane).is_simple && offer(lane).act == act;
    let mut mixes = ([mix(&Op::And(NONE, NONE, NONE))?; 4], 0);
    if let Some(simple) = block
        .iter()
        .map(mix)
        .collect::<Option<Vec<_>>>()
        .filter(|simple| simple.len() <= mixes.0.len())
    {
        mixes.0[..simple.len()].copy_from_slice(&simple);
        mixes.1 = simple.len();
    }
    (used.len() <= SPRINT_LANES
        && matches!(act, Act::Go | Act::Put { .. })
        && used.iter().all(fits))
    .then(|| Sprint {
        has_block: mixes.1 < block.len(),
        mixes,
        lanes: std::array::from_fn(|lane| {
            used.get(lane)
                .copied()
                .unwrap_or(in_place(NONE, NONE, Tag::default()))
        }),
        count: used.len(),
        act,
        has_deeds: used.iter().any(|lane| !offer(lane).deeds.is_empty()),
    })
}
