//! An example of what a move does to other cards.

use super::super::example::{Best, Caption, Example, Marks, are_ordinary, smallness};
use super::super::window::Window;
use super::step::{Step, ends};
use crate::engine::{Event, Game, Move, State};
use crate::model::{Layout, Squares};

/// More would not fit beside a small diagram.
const EVENTS: usize = 4;

pub(super) struct Deed {
    before: State,
    mv: Move,
    shown: Layout,
    changed: Squares,
    taken: Squares,
}

impl Deed {
    /// False if the move does no more than go to an empty square, or lay, turn or pick something.
    pub fn consider(game: &Game, step: &Step, best: &mut Best<Self>) -> bool {
        let before = &step.before.layout;
        let mv = step.mv;
        let changed = step.changed();
        let meets_or_leaves =
            game.carries_a_card(mv) && mv.to().is_none_or(|to| before.occupied.contains(to));
        if changed.is_empty() && !meets_or_leaves {
            return false;
        }
        let taken = changed - step.after.layout.occupied;
        let involved = changed | ends(mv.from(), mv.to());
        let shown = if meets_or_leaves {
            before
        } else {
            &step.midway
        };
        let merit = [
            (meets_or_leaves == changed.is_empty()).into(),
            (!taken.is_empty()).into(),
            step.is_seen_upright(),
            are_ordinary(shown, involved).into(),
            smallness(&Window::around(game.board(), involved, 0)) - changed.len() as i32,
        ];
        best.offer(merit, || Self {
            before: step.before.clone(),
            mv,
            shown: shown.clone(),
            changed,
            taken,
        });
        true
    }

    pub fn example(mut self, game: &Game, beside_a_refusal: bool) -> Option<Example> {
        let report = game.narrate(&mut self.before, self.mv).ok()?;
        let mut framed = report.combinations;
        let in_combinations: Squares = framed.iter().flatten().copied().collect();
        let others = self.changed - self.taken - in_combinations;
        framed.extend(others.into_iter().map(|square| vec![square]));
        let (subject, destination) = match game.carries_a_card(self.mv) {
            true => (self.mv.from(), self.mv.to()),
            false => (self.mv.to().filter(|_| self.mv.from().is_none()), None),
        };
        let involved = self.changed | in_combinations | ends(self.mv.from(), self.mv.to());
        let window = Window::around(game.board(), involved, 0);
        let marks = Marks {
            subject,
            destination,
            framed,
            taken: self.taken,
            ..Marks::default()
        };
        let mut events = report.events;
        if events.len() > EVENTS {
            let count = events.split_off(EVENTS - 1).len();
            events.push(Event::More { count });
        }
        let caption = match beside_a_refusal {
            true => Caption::Allowed { events },
            false => Caption::Played { events },
        };
        Some(Example::new(
            game.board(),
            &self.shown,
            window,
            marks,
            caption,
        ))
    }
}
