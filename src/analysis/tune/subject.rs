//! The game to be repaired, and how a script speaks of its sides.

use crate::analysis::camp::Camp;
use crate::engine::{Game, State};

pub(super) struct Subject<'a> {
    pub game: &'a Game,
    /// Any deal.
    pub start: State,
    pub ahead: Camp,
    pub behind: Camp,
}

impl Subject<'_> {
    /// A name that no rule has yet.
    pub fn new_name(&self, wish: &str) -> String {
        let numbered = (2..).map(|number| format!("{wish}_{number}"));
        let is_free = |name: &String| self.game.rule_texts().iter().all(|rule| rule.name != *name);
        let mut names = std::iter::once(wish.to_owned()).chain(numbered);
        names.find(is_free).unwrap_or_default()
    }

    /// The number of the favourite's first turn.
    pub fn first_turn(&self) -> usize {
        self.ahead.first().index() + 1
    }
}

/// The condition that the player is on this side.
pub(super) fn is_of(camp: Camp) -> String {
    let seats: Vec<String> = (camp.seats().map(|seat| (seat.index() + 1).to_string())).collect();
    match &seats[..] {
        [only] => format!("seat == {only}"),
        _ => format!("seat in ({})", seats.join(", ")),
    }
}

/// In brackets, unless it is one word or one call.
pub(super) fn bracketed(code: &str) -> String {
    let head = code.split('(').next().unwrap_or(code);
    let is_call = code.ends_with(')') && code.matches('(').count() == 1;
    if !head.contains(' ') && (is_call || head == code) {
        code.to_owned()
    } else {
        format!("({code})")
    }
}
