//! One move of a game that is watched for examples.

use crate::engine::{Move, State};
use crate::model::{Face, Layout, Square, Squares};

pub(in crate::print::examples) struct Step<'a> {
    pub before: &'a State,
    pub legal: &'a [Move],
    pub mv: Move,
    /// The board once the card is moved, laid or turned, and before any effect.
    pub midway: Layout,
    pub after: &'a State,
}

impl Step<'_> {
    /// A diagram is seen from the first player's side, so that player's "ahead" is up.
    pub fn is_seen_upright(&self) -> i32 {
        (self.before.to_move().index() == 0).into()
    }

    /// The squares that the move's effects changed, as anybody sees them.
    pub fn changed(&self) -> Squares {
        let after = &self.after.layout;
        let face = |layout: &Layout, square| layout.card(square).map(Face::from);
        (self.midway.occupied | after.occupied)
            .filter(|square| face(&self.midway, square) != face(after, square))
    }
}

pub(super) fn ends(from: Option<Square>, to: Option<Square>) -> Squares {
    from.into_iter().chain(to).collect()
}
