//! Looks for a combination of one pattern.

use super::example::{Best, Caption, Example, Lesson, Marks, are_ordinary, smallness};
use super::window::Window;
use crate::engine::{Game, Move, Probe, State};
use crate::model::{Combination, Layout};
use crate::rules::ir::{Combos, Domain};
use crate::rules::{PatternName, Query};
use crate::syntax::tree::Space;

/// The positions with a match that are compared.
const SIGHTINGS: usize = 40;

pub(super) struct PatternSearch<'a> {
    game: &'a Game,
    pattern: &'a PatternName,
    combos: Combos,
    sightings: usize,
    best: Best<Example>,
}

impl<'a> PatternSearch<'a> {
    /// `None` if the pattern means nothing outside the rule that uses it.
    pub fn new(game: &'a Game, pattern: &'a PatternName) -> Option<Self> {
        let Ok(Query::Several(Domain::Combinations(combos))) = game.rules().query(&pattern.name)
        else {
            return None;
        };
        Some(Self {
            game,
            pattern,
            combos,
            sightings: 0,
            best: Best::NONE,
        })
    }

    pub fn is_content(&self) -> bool {
        self.sightings > 0
    }

    /// Looks at `midway`, since a move's effects often take its combination off the board.
    pub fn watch(&mut self, state: &State, mv: Move, midway: &Layout, probe: &mut Probe) {
        if self.sightings == SIGHTINGS {
            return;
        }
        let found = probe.formed(state, mv, &self.combos).unwrap_or_default();
        self.sightings += usize::from(!found.is_empty());
        for combination in found.iter().filter(|each| !each.members.is_empty()) {
            self.consider(midway, combination);
        }
    }

    fn consider(&mut self, layout: &Layout, combination: &Combination) {
        let board = self.game.board();
        let members = &combination.members;
        let squares = combination.squares();
        let window = Window::around(board, squares, 0);
        let numbers: Option<Vec<u16>> = members
            .iter()
            .map(|member| layout.card(member.square).filter(|card| !card.face_down))
            .map(|card| Some(card?.number))
            .collect();
        let numbers = numbers.filter(|_| self.pattern.reads);
        let unlike_their_cards = (members.iter().zip(numbers.iter().flatten()))
            .filter(|&(member, &number)| member.value != i64::from(number))
            .count();
        let merit = [
            unlike_their_cards.min(2) as i32,
            (members.iter().any(|each| each.value != members[0].value)).into(),
            smallness(&window),
            are_ordinary(layout, squares).into(),
            -((window.squares(board) & layout.occupied).len() as i32),
        ];
        self.best.offer(merit, || {
            let line = || members.iter().map(|member| member.square);
            let marks = Marks {
                framed: vec![line().collect()],
                readings: (members.iter().copied().filter(|_| numbers.is_some())).collect(),
                ..Marks::default()
            };
            let caption = match numbers {
                Some(numbers) => Caption::Reads {
                    numbers: (numbers
                        .into_iter()
                        .map(|number| self.game.rules().labels.card(number)))
                    .collect(),
                    values: members.iter().map(|member| member.value).collect(),
                },
                None => Caption::Matches {
                    squares: line().map(|square| board.name(square)).collect(),
                },
            };
            Example::new(board, layout, window, marks, caption)
        });
    }

    pub fn lesson(self) -> Lesson {
        Lesson {
            space: Space::Value,
            name: self.pattern.name.clone(),
            examples: self.best.into_inner().into_iter().collect(),
        }
    }
}
