//! What can go wrong in an effect.

use crate::diagnostic::messages;
use crate::model::Count;

messages! {
    pub(crate) enum EffectFault {
        SquareTaken { square: String },
        DealOverEmpty,
        DealDoesNotFit { cards: Count, squares: Count },
        OneSquareEach,
        CardsInPiles,
    }
}
