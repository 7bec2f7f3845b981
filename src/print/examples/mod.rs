//! Examples of the rules, found by playing. They are data: nothing here draws or words them.

mod example;
mod moves;
mod patterns;
#[cfg(test)]
mod tests;
mod window;

use self::example::Caption;
pub(crate) use self::example::{Example, Lesson, Marks};
use self::moves::{MoveSearch, Step};
use self::patterns::PatternSearch;
pub(crate) use self::window::Window;
use crate::diagnostic::Result;
use crate::engine::{Game, Move, Probe, State};
use crate::model::{Chance, Seat};

/// The positions that are always looked through, for the clearest examples.
const POSITIONS: usize = 300;
/// The search goes on for so many while a rule still has none.
const MOST_POSITIONS: usize = 4_000;
const MOVES_IN_A_GAME: usize = 300;
/// The work spent on any script.
const WORK: u64 = 6_000_000;
/// The most moves, and the most patterns, that get pictures.
const RULES: usize = 24;
/// The games have nothing to do with any deal that a user may ask for.
const SEED: u64 = 0x7e4c;

/// The same rules always give the same lessons. A rule of which no example turns up has none.
pub(crate) fn lessons(game: &Game) -> Vec<Lesson> {
    let mut search = Search {
        game,
        probe: Probe::new(game),
        moves: (0..game.rules().own_moves().min(RULES))
            .map(|rule| MoveSearch::new(game, rule))
            .collect(),
        patterns: (game.rules().patterns.iter().take(RULES))
            .filter_map(|pattern| PatternSearch::new(game, pattern))
            .collect(),
        positions: 0,
    };
    let mut chance = Chance::new(SEED);
    while !search.is_done() {
        search.positions += 1;
        // A rule that fails is for `check` to report; here it only ends a game.
        _ = search.play_a_game(&mut chance);
    }
    let moves = search.moves.into_iter().map(MoveSearch::lesson);
    let patterns = search.patterns.into_iter().map(PatternSearch::lesson);
    let mut lessons: Vec<Lesson> = moves.chain(patterns).collect();
    drop_repeated_refusals(&mut lessons);
    lessons.retain(|lesson| !lesson.examples.is_empty());
    lessons
}

/// A reason that many moves share is shown once by itself, and once beside a move that is allowed.
fn drop_repeated_refusals(lessons: &mut [Lesson]) {
    let mut shown = Vec::new();
    for Lesson { examples, .. } in lessons {
        let is_compared = (examples.iter()).any(|it| matches!(it.caption, Caption::Allowed { .. }));
        examples.retain(|example| {
            let Caption::Refused { because, .. } = &example.caption else {
                return true;
            };
            let refusal = (because.clone(), is_compared);
            let is_new = !shown.contains(&refusal);
            shown.push(refusal);
            is_new
        });
    }
}

struct Search<'a> {
    game: &'a Game,
    probe: Probe,
    moves: Vec<MoveSearch<'a>>,
    patterns: Vec<PatternSearch<'a>>,
    positions: usize,
}

impl Search<'_> {
    fn is_done(&self) -> bool {
        let is_content = self.moves.iter().all(MoveSearch::is_content)
            && self.patterns.iter().all(PatternSearch::is_content);
        self.probe.spent() > WORK
            || self.positions
                >= if is_content {
                    POSITIONS
                } else {
                    MOST_POSITIONS
                }
    }

    fn play_a_game(&mut self, chance: &mut Chance) -> Result<()> {
        // A script may fix where its face-down cards lie, and an example could turn one up.
        let deal = self.probe.deal(chance.next())?;
        let mut state = self.game.guess(&deal, Seat(0), chance);
        let mut legal = Vec::new();
        for _ in 0..MOVES_IN_A_GAME {
            if state.is_over() || self.is_done() {
                break;
            }
            self.positions += 1;
            self.probe.moves(&state, &mut legal)?;
            let mv = self.choose(&legal, chance);
            let mut next = state.clone();
            self.probe.play(&mut next, mv)?;
            self.watch(&state, &legal, mv, &next)?;
            state = next;
        }
        Ok(())
    }

    /// Every rule on offer is as likely as another, so that rare moves get played.
    fn choose(&self, legal: &[Move], chance: &mut Chance) -> Move {
        let mut by_rule = legal.to_vec();
        by_rule.sort_by_key(|&mv| self.game.rule_of(mv));
        let kinds: Vec<&[Move]> = by_rule
            .chunk_by(|&a, &b| self.game.rule_of(a) == self.game.rule_of(b))
            .collect();
        let kind = kinds[chance.below(kinds.len())];
        kind[chance.below(kind.len())]
    }

    fn watch(&mut self, state: &State, legal: &[Move], mv: Move, next: &State) -> Result<()> {
        let step = Step {
            before: state,
            legal,
            mv,
            midway: self.probe.midway(state, mv)?,
            after: next,
        };
        for search in &mut self.moves {
            search.watch(&step, &mut self.probe)?;
        }
        for search in &mut self.patterns {
            search.watch(state, mv, &step.midway, &mut self.probe);
        }
        Ok(())
    }
}
