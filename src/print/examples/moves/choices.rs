//! Examples of where a move may be made.

use std::collections::BTreeSet;

use super::super::example::{Best, Caption, Example, Marks, smallness};
use super::super::window::Window;
use super::step::Step;
use crate::engine::Move;
use crate::model::{Board, Named, Square, Squares};

/// The squares of the largest diagram of places to choose from.
const LARGEST: usize = 36;

/// A card and every square that it may go to. The best goes in every direction, and far enough to
/// show that it can.
pub(super) fn of_a_card(
    board: &Board,
    step: &Step,
    offered: &[Move],
    card: Square,
    name: Option<Named>,
    best: &mut Best<Example>,
) {
    let own = offered.iter().filter(|mv| mv.from() == Some(card));
    let choices: Squares = own.filter_map(|mv| mv.to()).collect();
    let (x, y) = board.xy(card);
    let offsets = || {
        let places = choices.into_iter().map(|square| board.xy(square));
        places.map(|(to_x, to_y)| (to_x - x, to_y - y))
    };
    let directions: BTreeSet<_> = offsets().map(|(x, y)| (x.signum(), y.signum())).collect();
    let farthest = offsets().map(|(x, y)| x.abs().max(y.abs())).max();
    let window = Window::around(board, choices | card.into(), 1);
    let merit = [
        step.is_seen_upright(),
        directions.len() as i32,
        farthest.unwrap_or(0).min(3),
        choices.len().min(14) as i32,
        // Nothing is cut off by an edge if a step is in the middle of its diagram.
        if farthest == Some(1) {
            -smallness(&window)
        } else {
            smallness(&window)
        },
    ];
    best.offer(merit, || {
        let marks = Marks {
            subject: Some(card),
            choices,
            ..Marks::default()
        };
        let square = board.name(card);
        let caption = Caption::MayGo { square, name };
        Example::new(board, &step.before.layout, window, marks, caption)
    });
}

/// The squares that a player may choose. The best has some of them, some cards, and some squares
/// that will not do.
pub(super) fn of_a_player(
    board: &Board,
    step: &Step,
    offered: &[Move],
    caption: Caption,
    best: &mut Best<Example>,
) {
    let layout = &step.before.layout;
    let choices: Squares = offered.iter().filter_map(|mv| mv.to()).collect();
    let Some(middle): Option<Square> = choices.into_iter().nth(choices.len() / 2) else {
        return;
    };
    let window = Some(Window::around(board, choices, 1))
        .filter(|window| window.area() <= LARGEST)
        .unwrap_or_else(|| Window::around(board, middle.into(), 2));
    let shown = window.squares(board) & board.squares;
    let some = |squares: Squares| (squares & shown).len().min(4) as i32;
    let cards = layout.occupied - choices;
    let merit = [
        some(choices) + some(cards) + some(board.squares - layout.occupied - choices),
        (choices - shown).is_empty().into(),
        step.is_seen_upright(),
        -((cards & shown).len() as i32),
        smallness(&window),
    ];
    best.offer(merit, || {
        let marks = Marks {
            choices,
            ..Marks::default()
        };
        Example::new(board, layout, window, marks, caption)
    });
}
