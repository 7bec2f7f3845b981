//! The combinations that lie on the board.

use super::guesses::Guesses;
use crate::diagnostic::messages;
use crate::engine::eval::{Audience, Context, Eval};
use crate::engine::explain::Seen;
use crate::engine::{Game, State};
use crate::limits::WORK;
use crate::model::{Combination, Squares};
use crate::rules::ir::{Combos, Domain};
use crate::rules::{PatternName, Query};

messages! {
    /// The cards of a combination, in the order of reading.
    pub(crate) enum Lying {
        Cards { cards: Vec<Seen> },
        Read { cards: Vec<Seen>, values: Vec<i64> },
    }
}

pub(crate) struct Matches {
    pub pattern: String,
    /// Each with the names of its squares. `None` if the pattern cannot be looked for between
    /// moves.
    pub found: Option<Vec<(Vec<String>, Lying)>>,
    pub squares: Squares,
}

impl Game {
    /// The combinations of every pattern, whichever player it is read for.
    pub(crate) fn combinations(&self, state: &State) -> Vec<Matches> {
        let guesses = Guesses::new(self, state);
        let mut allowance = WORK;
        let matches = |pattern: PatternName| {
            let found = match (allowance > 0).then(|| self.rules().query(&pattern.name)) {
                Some(Ok(Query::Several(Domain::Combinations(combos)))) => {
                    self.sure_matches(&guesses, &combos, &mut allowance)
                }
                _ => None,
            };
            let told = |each| self.lying(&guesses.deals[0], each, pattern.reads);
            Matches {
                squares: found
                    .iter()
                    .flatten()
                    .fold(Squares::NONE, |all, each| all | each.squares()),
                found: found.as_ref().map(|found| found.iter().map(told).collect()),
                pattern: pattern.name,
            }
        };
        self.rules()
            .every_pattern()
            .into_iter()
            .map(matches)
            .collect()
    }

    fn sure_matches(
        &self,
        guesses: &Guesses,
        combos: &Combos,
        allowance: &mut u64,
    ) -> Option<Vec<Combination>> {
        let mut sure: Option<Vec<Combination>> = None;
        for state in guesses.deals.iter().chain(&guesses.blank) {
            let mut context = Context::telling(Audience::Seat(state.to_move()));
            let mut found: Vec<Combination> = Vec::new();
            for seat in state.playing() {
                let mut eval = Eval {
                    seat,
                    ..Eval::new(self.rules(), state, &mut context)
                };
                let mut new = eval.combinations(combos);
                context.spend(new.len() * found.len());
                new.retain(|each| !found.iter().any(|known| is_same(known, each)));
                found.extend(new);
            }
            *allowance = allowance.saturating_sub(context.work);
            if context.fault.is_some() || *allowance == 0 {
                return None;
            }
            found.retain(|each| sure.as_ref().is_none_or(|sure| sure.contains(each)));
            // Up to its first secret a search runs alike under every guess.
            if found.is_empty() || !context.peeked && !context.glanced {
                return Some(found);
            }
            sure = Some(found);
        }
        sure
    }

    fn lying(
        &self,
        state: &State,
        combination: &Combination,
        is_read: bool,
    ) -> (Vec<String>, Lying) {
        let members = || combination.members.iter();
        let cards = members()
            .map(|member| Seen::numbered(self.rules(), &state.layout, member.square))
            .collect();
        let values = members().map(|member| member.value).collect();
        (
            members()
                .map(|member| self.board().name(member.square))
                .collect(),
            if is_read {
                Lying::Read { cards, values }
            } else {
                Lying::Cards { cards }
            },
        )
    }
}

/// Players who face each other may find one line from its two ends.
fn is_same(a: &Combination, b: &Combination) -> bool {
    a.members.len() == b.members.len() && a.members.iter().all(|member| b.members.contains(member))
}
