//! What a game's rules ask about the past, which [`State::key`] leaves out.

use super::mixer::Mixer;
use super::{Game, State};
use crate::rules::NEVER;
use crate::rules::ir::{Comparison, Cond, CondKind, Fact, Num, Verdict};
use crate::rules::reads::Read;

/// An ending that applies once a count of turns has reached a number.
#[derive(Clone)]
struct Limit {
    ending: usize,
    fact: Fact,
    turns: i64,
    /// Reaching it wins for nobody who plays alone.
    only_harms: bool,
}

#[derive(Clone)]
pub(crate) struct Clock {
    limits: Vec<Limit>,
    counts_quiet_turns: bool,
    counts_turns: bool,
    follows_last_card: bool,
    has_chance: bool,
    shapes_play: bool,
}

impl Game {
    pub(crate) fn clock(&self) -> Clock {
        let rules = self.rules();
        let mut limits = Vec::new();
        for (ending, rule) in rules.endings.iter().enumerate() {
            let only_harms = matches!(rule.verdict, Verdict::Lose | Verdict::Draw);
            find_limits(&rule.when, &mut |fact, turns| {
                limits.push(Limit {
                    ending,
                    fact,
                    turns,
                    only_harms,
                })
            });
        }
        // The readings of a fact, but for those in limits that `excused` accepts.
        let is_read = |fact: Fact, excused: fn(&Limit) -> bool| {
            let mut readings = 0;
            rules.reads_in_play(|read| {
                readings += usize::from(matches!(read, Read::Fact(read) if read == fact));
                false
            });
            readings
                > limits
                    .iter()
                    .filter(|limit| limit.fact == fact && excused(limit))
                    .count()
        };
        let is_never = |limit: &Limit| limit.turns >= NEVER;
        let is_harmless = |limit: &Limit| limit.turns >= NEVER || limit.only_harms;
        let facts = [Fact::QuietTurns, Fact::TurnNumber, Fact::Repetitions];
        Clock {
            counts_quiet_turns: is_read(Fact::QuietTurns, is_never),
            counts_turns: is_read(Fact::TurnNumber, is_never),
            follows_last_card: rules.reads_in_play(|read| matches!(read, Read::LastCard)),
            has_chance: self.has_chance(),
            shapes_play: self.has_chance()
                || facts.into_iter().any(|fact| is_read(fact, is_harmless)),
            // A game that is scored after so many turns has run its course, not hit a limit.
            limits: limits
                .into_iter()
                .filter(|limit| limit.only_harms || limit.fact == Fact::QuietTurns)
                .collect(),
        }
    }
}

fn find_limits(condition: &Cond, found: &mut dyn FnMut(Fact, i64)) {
    match &condition.kind {
        CondKind::And(pair) | CondKind::Or(pair) => {
            pair.iter().for_each(|part| find_limits(part, found))
        }
        CondKind::Saying(saying) => find_limits(&saying.condition, found),
        CondKind::Compare(how @ (Comparison::AtLeast | Comparison::Greater), pair) => {
            if let [
                Num::Fact(fact @ (Fact::QuietTurns | Fact::TurnNumber)),
                Num::Const(turns),
            ] = **pair
            {
                found(
                    fact,
                    turns.saturating_add((*how == Comparison::Greater).into()),
                );
            }
        }
        _ => {}
    }
}

impl Clock {
    /// Whether a turn limit ended the game.
    #[inline]
    pub fn ended(&self, state: &State) -> bool {
        self.limits.iter().any(|limit| {
            let count = if limit.fact == Fact::QuietTurns {
                state.flow.quiet_turns
            } else {
                state.flow.turn_number
            };
            i64::from(count) >= limit.turns && state.ending() == Some(limit.ending)
        })
    }

    /// Whether the past can do more to a lone player than end the game at a turn limit.
    pub fn shapes_play(&self) -> bool {
        self.shapes_play
    }

    /// Equal for two states that play alike until a turn limit, unless the past [shapes
    /// play](Self::shapes_play).
    pub fn timeless_key(&self, state: &State) -> u64 {
        let flow = &state.flow;
        let last_card = flow.last_card.filter(|_| self.follows_last_card);
        let mid_turn =
            state
                .in_mid_turn()
                .then_some((flow.card_left, flow.acted, &state.memory.removed));
        Mixer::of((
            state.key(),
            flow.passed,
            flow.mover,
            flow.opener,
            flow.round_over,
            last_card,
            mid_turn,
        ))
    }

    /// Equal only for two states that play alike to the end.
    pub fn exact_key(&self, state: &State) -> u64 {
        let quiet_turns = self.counts_quiet_turns.then_some(state.flow.quiet_turns);
        let turns = self.counts_turns.then_some(state.flow.turn_number);
        let luck = self.has_chance.then(|| state.chance.clone().next());
        let positions = &state.memory.positions;
        Mixer::of((
            self.timeless_key(state),
            quiet_turns,
            turns,
            luck,
            positions.digest(),
            positions.repetitions(),
        ))
    }
}
