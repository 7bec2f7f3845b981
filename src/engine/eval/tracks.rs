//! Steps along a track.

use std::ops::RangeInclusive;

use super::travel::Reach;
use super::{Eval, Numbers};
use crate::limits::LIST;
use crate::model::Square;
use crate::rules::ir::{Along, Set};

impl Eval<'_> {
    /// The places on the seat's route that some steps lead to, which may lie past its ends. None
    /// if the square is not on the route.
    fn places(&mut self, along: &Along, from: Square) -> Option<RangeInclusive<i64>> {
        let route = &along.track.routes[self.seat.index()];
        let nearest = self.number(&along.nearest);
        let farthest = (along.farthest.as_ref()).map_or(nearest, |steps| self.number(steps));
        self.context.spend(1 + route.len() / 8);
        let start = route.iter().position(|&square| square == from)? as i64;
        (nearest <= farthest)
            .then(|| start.saturating_add(nearest)..=start.saturating_add(farthest))
    }

    /// Past the end of a track is off the far edge; before its start is off the near one.
    pub(super) fn along(&mut self, along: &Along, from: Square) -> Reach {
        let route = &along.track.routes[self.seat.index()];
        let Some(places) = self.places(along, from) else {
            return Reach::default();
        };
        let far_edge = !along.track.wraps && *places.end() >= route.len() as i64;
        Reach {
            far_edge,
            any_edge: far_edge || !along.track.wraps && *places.start() < 0,
            squares: squares_at(route, along.track.wraps, places)
                .take(route.len())
                .collect(),
        }
    }

    #[inline(never)]
    pub(super) fn trail(&mut self, along: &Along, from: &Set) -> Numbers {
        let route = &along.track.routes[self.seat.index()];
        let mut indices = Numbers::new();
        for from in self.set(from) {
            let places = self.places(along, from).into_iter();
            let squares = places.flat_map(|places| squares_at(route, along.track.wraps, places));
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
    let places = if wraps {
        first..=last
    } else {
        first.max(0)..=last.min(length - 1)
    };
    places.map(move |place| route[place.rem_euclid(length) as usize])
}
