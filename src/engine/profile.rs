//! Finds the line of a slow script that takes the most work.

use std::collections::BTreeMap;

use super::{Game, Tally, fast};
use crate::diagnostic::Span;
use crate::model::Chance;

/// A unit of work takes a nanosecond or two, so this is about 100,000 moves a second.
const SLOW_MOVE: u64 = 6_000;
/// Random moves are played until there are so many, or until they have taken so much work.
const MOVES: u64 = 400;
const WORK: u64 = 30_000_000;

pub(crate) struct SlowLine {
    /// The part of the line that takes the most.
    pub span: Span,
    /// The line's share of all the work.
    pub percent: u64,
}

impl Game {
    /// `None` unless random moves are slow. Work is counted, not timed, so the answer is always the
    /// same.
    pub fn slow_line(&self) -> Option<SlowLine> {
        let mut runner = self.runner();
        runner.fast = Some(fast::compile(self.rules(), true)?.driver(self.shared_rules()));
        let mut chance = Chance::new(0);
        let mut tally = Tally::new(self.rules());
        let mut state = self.start(0).ok()?;
        let mut profile = Vec::new();
        let total = |profile: &[(Span, u64)]| profile.iter().map(|(_, work)| work).sum::<u64>();
        while tally.moves < MOVES && total(&profile) < WORK {
            if state.is_over() {
                runner.deal(&mut state, chance.next()).ok()?;
            }
            runner
                .playout(&mut state, &mut chance, 4, &mut tally)
                .ok()
                .filter(|&made| made > 0)?;
            profile = runner.fast.as_ref()?.profile();
        }
        let total = Some(total(&profile)).filter(|&total| total > SLOW_MOVE * tally.moves)?;
        profile.retain(|&(_, work)| work > 0);
        profile.sort_by_key(|&(_, work)| std::cmp::Reverse(work));
        let mut lines = BTreeMap::new();
        for (span, work) in profile {
            lines.entry(span.place()).or_insert((span, 0)).1 += work;
        }
        let (span, work) = lines.into_values().max_by_key(|&(_, work)| work)?;
        Some(SlowLine {
            span,
            percent: 100 * work / total,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Game, Recipe};
    use crate::files::Bundle;

    fn slow_place(condition: &str) -> Option<(String, u64)> {
        let text = format!(
            "board 8 x 8
             move put {{ put 1 on empty }}
             after turn tally {{
               score count(my cards)
               if {condition} {{ score 1 }}
             }}
             end full {{ when no empty  the highest score wins }}"
        );
        let game = Game::build(&Recipe::parse("a.game"), &Bundle::of("a.game", &text)).unwrap();
        game.slow_line()
            .map(|line| (line.span.place(), line.percent))
    }

    #[test]
    fn only_a_slow_script_has_a_line_named() {
        assert_eq!(slow_place("any empty"), None);
        let slow = "some a in cards: some b in cards: some c in cards: a + b + c + score == 0";
        let (place, percent) = slow_place(slow).unwrap();
        assert_eq!(place, "a.game:5");
        assert!(percent > 95, "{percent}");
    }
}
