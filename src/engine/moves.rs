//! A move, and what the rules can ask about one.

use crate::model::{Card, Layout, Seat, Square};
use crate::rules::ir::{Action, Arrival, Landing, NO_NUMBER};
use crate::rules::{Rules, Setup};

/// One step of a turn. It means something only in the position that it was listed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Move {
    /// An index into the turn's offers, or [`Move::FORCED`].
    pub(super) offer: u16,
    pub(super) from: Option<Square>,
    pub(super) to: Option<Square>,
    /// A chosen number; or, among combinations with the same ends, which one is picked.
    pub(super) number: i16,
}

impl Move {
    const FORCED: u16 = u16::MAX;
    pub(super) const FORCED_PASS: Self = Self::plain(Self::FORCED as usize);

    #[inline(always)]
    pub(super) const fn plain(offer: usize) -> Self {
        Self {
            offer: offer as u16,
            from: None,
            to: None,
            number: 0,
        }
    }

    pub(super) fn offer(self) -> Option<usize> {
        (self.offer != Self::FORCED).then_some(self.offer.into())
    }

    /// The index of its rule; `None` for a pass that is no rule's.
    pub(super) fn rule(self, rules: &Rules) -> Option<usize> {
        rules.offers.get(self.offer()?)?.rule
    }

    pub fn from(self) -> Option<Square> {
        self.from
    }

    /// Where the move ends. A move that names one square has only this.
    pub fn to(self) -> Option<Square> {
        self.to
    }
}

/// The number on a card, and whether that is a secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numeral {
    pub number: i64,
    pub secret: bool,
    /// A bit for each seat that knows the secret.
    pub watchers: u16,
}

impl Default for Numeral {
    fn default() -> Self {
        Self::open(NO_NUMBER)
    }
}

impl Numeral {
    pub fn open(number: i64) -> Self {
        Self {
            number,
            secret: false,
            watchers: 0,
        }
    }

    pub fn of(card: Card) -> Self {
        Self {
            number: card.number.into(),
            secret: card.face_down,
            watchers: card.watchers,
        }
    }

    pub fn on(layout: &Layout, square: Option<Square>) -> Self {
        let face = |square: Square| Self {
            number: layout.numbers[square.index()].into(),
            secret: layout.face_down.contains(square),
            watchers: layout.watchers(square),
        };
        square
            .filter(|&square| layout.occupied.contains(square))
            .map(face)
            .unwrap_or_default()
    }
}

/// The move under way. It keeps the numbers that `card` and `target` had, for its effects to use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Underway {
    pub rule: Option<usize>,
    pub origin: Option<Square>,
    pub target: Option<Square>,
    /// Where the moving card is by now.
    pub at: Option<Square>,
    pub card: Numeral,
    pub target_card: Numeral,
    pub hopped: Option<Square>,
}

impl Underway {
    /// The card on a square has been taken up.
    pub fn holding(rule: usize, layout: &Layout, square: Square) -> Self {
        let square = Some(square);
        Self {
            rule: Some(rule),
            origin: square,
            at: square,
            card: Numeral::on(layout, square),
            ..Self::default()
        }
    }

    pub fn aim(&mut self, layout: &Layout, target: Option<Square>) {
        self.target = target;
        self.target_card = Numeral::on(layout, target);
    }
}

/// Moves, lays or turns the card of the move under way. Returns a card that this takes off the
/// board.
pub(super) fn act(
    setup: &Setup,
    action: &Action,
    layout: &mut Layout,
    underway: &mut Underway,
    seat: Seat,
) -> Option<(Square, Card)> {
    match (action, underway.origin, underway.target) {
        (
            Action::Go {
                landing: Landing::On(Arrival::Attacking, _),
                ..
            },
            ..,
        ) => None,
        (Action::Go { landing, .. }, Some(from), to) => {
            let card = layout.take(from)?;
            underway.at = to;
            let Some(to) = to else {
                return Some((from, card));
            };
            let other = layout.take(to);
            layout.put(to, card);
            if matches!(landing, Landing::On(Arrival::Swapping, _)) {
                layout.put(from, other?);
                return None;
            }
            Some((to, other?))
        }
        (Action::Put { facing, .. }, _, Some(to)) => {
            let number = u16::try_from(underway.card.number).ok()?;
            let card = facing.card(setup, seat, number);
            layout.put(to, card);
            underway.at = Some(to);
            underway.card = Numeral::of(card);
            None
        }
        (Action::Flip { down, .. }, _, Some(square)) => {
            layout.put(
                square,
                Card {
                    face_down: *down,
                    ..layout.card(square)?
                },
            );
            underway.card = Numeral::on(layout, Some(square));
            underway.target_card = underway.card;
            None
        }
        _ => None,
    }
}
