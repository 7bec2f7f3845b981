//! Steps along a track.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::travel::Reach;
use super::{Eval, Numbers};
use crate::limits::LIST;
use crate::model::{Square, Squares};
use crate::rules::ir::{Along, Set};

impl Eval<'_> {
    /// The seat's route without the squares that are skipped, and the places on it that some steps
    /// lead to, which may lie past its ends. None if the square is not on the track.
    fn way<'t>(
        &mut self,
        along: &'t Along,
        from: Square,
    ) -> Option<(Cow<'t, [Square]>, RangeInclusive<i64>)> {
        let route = &along.track.routes[self.seat.index()];
        let nearest = self.number(&along.nearest);
        let farthest = (along.farthest.as_ref()).map_or(nearest, |steps| self.number(steps));
        let skipped = (along.skips.as_ref()).map_or(Squares::NONE, |skips| self.set(skips));
        self.context.spend(1 + route.len() / 8);
        let is_kept = |square: &&Square| !skipped.contains(**square);
        let place = route.iter().position(|&square| square == from)?;
        let start = route[..place].iter().filter(is_kept).count() as i64;
        // From a skipped square, the first step leads to the one that has taken its place.
        let is_gap = skipped.contains(from);
        let first = start.saturating_add(nearest - i64::from(is_gap && nearest > 0));
        let last = start.saturating_add(farthest - i64::from(is_gap && farthest >= 0));
        let route = match skipped.is_empty() {
            true => Cow::from(route),
            false => route.iter().filter(is_kept).copied().collect(),
        };
        (first <= last).then_some((route, first..=last))
    }

    /// Past the end of a track is off the far edge; before its start is off the near one.
    pub(super) fn along(&mut self, along: &Along, from: Square) -> Reach {
        let Some((route, places)) = self.way(along, from) else {
            return Reach::default();
        };
        let far_edge = !along.track.wraps && *places.end() >= route.len() as i64;
        Reach {
            far_edge,
            any_edge: far_edge || !along.track.wraps && *places.start() < 0,
            squares: squares_at(&route, along.track.wraps, places)
                .take(route.len())
                .collect(),
        }
    }

    #[inline(never)]
    pub(super) fn trail(&mut self, along: &Along, from: &Set) -> Numbers {
        let mut indices = Numbers::new();
        for from in self.set(from) {
            let Some((route, places)) = self.way(along, from) else {
                continue;
            };
            let squares = squares_at(&route, along.track.wraps, places);
            let room = (LIST + 1).saturating_sub(indices.len());
            indices.extend(squares.take(room).map(|square| square.0.into()));
        }
        indices
    }
}

fn squares_at(
    route: &[Square],
    wraps: bool,
    places: RangeInclusive<i64>,
) -> impl Iterator<Item = Square> {
    let length = route.len() as i64;
    let (first, last) = places.into_inner();
    let places = if wraps && length > 0 {
        first..=last
    } else {
        first.max(0)..=last.min(length - 1)
    };
    places.map(move |place| route[place.rem_euclid(length) as usize])
}
