//! A position that shows a rule at work.

use super::window::Window;
use crate::diagnostic::{Message, messages};
use crate::engine::Event;
use crate::model::{Board, Card, Layout, Member, Named, Seat, Square, Squares};
use crate::syntax::tree::Space;

/// The examples of one move or pattern.
#[derive(Debug, PartialEq)]
pub(crate) struct Lesson {
    pub space: Space,
    pub name: String,
    pub examples: Vec<Example>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    /// The cards in the window. Each face-down card is numbered 0.
    pub layout: Layout,
    pub window: Window,
    pub marks: Marks,
    pub caption: Caption,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// The card or square that the caption is about.
    pub subject: Option<Square>,
    /// Where the subject goes.
    pub destination: Option<Square>,
    /// The rules do not let it go there.
    pub is_refused: bool,
    /// Where the player may choose to play.
    pub choices: Squares,
    /// Cards that belong together, in the order of reading.
    pub framed: Vec<Vec<Square>>,
    /// Cards that the move takes off the board.
    pub taken: Squares,
    /// What a pattern reads from each card.
    pub readings: Vec<Member>,
}

messages! {
    pub(crate) enum Caption {
        MayGo { square: String, name: Option<Named> },
        MayPut { seat: Seat },
        MayFlip { seat: Seat },
        MayPick { seat: Seat },
        Played { events: Vec<Event> },
        /// It stands beside a move that is not.
        Allowed { events: Vec<Event> },
        Refused { attempt: Message, because: Vec<Message> },
        OutOfReach { from: String, to: String, attacks: bool },
        OwnCard { from: String, to: String, attacks: bool },
        Occupied { from: String, to: String },
        Reads { numbers: Vec<Named>, values: Vec<i64> },
        Matches { squares: Vec<String> },
    }
}

impl Example {
    /// Keeps of `layout` only what anybody who looks through the window sees.
    pub(super) fn new(
        board: &Board,
        layout: &Layout,
        window: Window,
        mut marks: Marks,
        caption: Caption,
    ) -> Self {
        let shown = window.squares(board);
        let mut seen = Layout::default();
        for (square, card) in layout.cards().filter(|&(at, _)| shown.contains(at)) {
            let number = if card.face_down { 0 } else { card.number };
            seen.put(square, Card { number, ..card });
        }
        marks.choices &= shown;
        Self {
            layout: seen,
            window,
            marks,
            caption,
        }
    }
}

/// The clearest of the candidates so far. Of equals, the first is kept.
pub(super) struct Best<T>(Option<(Merit, T)>);

/// Qualities in order of weight. More is better.
pub(super) type Merit = [i32; 5];

impl<T> Best<T> {
    pub const NONE: Self = Self(None);

    pub fn is_beaten_by(&self, merit: Merit) -> bool {
        self.0.as_ref().is_none_or(|(best, _)| merit > *best)
    }

    pub fn offer(&mut self, merit: Merit, make: impl FnOnce() -> T) {
        if self.is_beaten_by(merit) {
            self.0 = Some((merit, make()));
        }
    }

    pub fn merit(&self) -> Option<Merit> {
        self.0.as_ref().map(|(merit, _)| *merit)
    }

    pub fn into_inner(self) -> Option<T> {
        self.0.map(|(_, best)| best)
    }
}

/// A smaller diagram is the clearer.
pub(super) fn smallness(window: &Window) -> i32 {
    -(window.area() as i32)
}

/// Whether the face-up cards on these squares are ordinary ones: rules often treat 0 and 1 apart,
/// and equal numbers show nothing of how two compare.
pub(super) fn are_ordinary(layout: &Layout, squares: Squares) -> bool {
    let open = squares & (layout.occupied - layout.face_down);
    let mut numbers: Vec<u16> = open
        .into_iter()
        .map(|square| layout.numbers[square.index()])
        .collect();
    numbers.sort_unstable();
    numbers.iter().all(|&number| number > 1) && numbers.windows(2).all(|pair| pair[0] != pair[1])
}
