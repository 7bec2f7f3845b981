//! What perfect play makes of the start, where nothing is hidden and no dice are rolled.

use serde::Serialize;

use crate::analysis::camp::Camp;
use crate::analysis::json;
use crate::analysis::lines::spell;
use crate::analysis::solve::ForcedWin;
use crate::analysis::trials::Bench;
use crate::bots::Finish;
use crate::diagnostic::Result;
use crate::engine::Game;

const MOST_DEALS: usize = 40;
/// A deal gets one of so many parts of the time.
const PARTS: usize = 10;

#[derive(Default, Serialize)]
pub(crate) struct Proof {
    /// How many were searched.
    pub deals: u64,
    /// There is only one start, so what holds of it holds of the game.
    pub is_whole_game: bool,
    /// Deals in which neither of two sides can force a win.
    pub drawn: u64,
    /// For each side that has any.
    pub wins: Vec<ForcedWins>,
}

#[derive(Serialize)]
pub(crate) struct ForcedWins {
    #[serde(serialize_with = "json::first_seat")]
    pub winner: Camp,
    pub deals: u64,
    /// The deal with the shortest line, and that line.
    pub seed: u64,
    pub moves: Vec<String>,
}

impl Proof {
    /// `None` for a game that cannot be searched so. It is over by `end`, unless the game has only one
    /// start and looks as if it can be solved by `solving_ends`.
    pub fn search(
        bench: &mut Bench,
        game: &Game,
        [end, solving_ends]: [f64; 2],
    ) -> Result<Option<Self>> {
        let sides = Camp::all(game).len();
        if sides < 2 || game.has_chance() || game.has_secrets() {
            return Ok(None);
        }
        let mut proof = Self {
            is_whole_game: !bench.deals_differ(game),
            ..Self::default()
        };
        let [deals, parts] = if proof.is_whole_game {
            [1, 1]
        } else {
            [MOST_DEALS, PARTS]
        };
        let slice = (end - bench.moment()) / parts as f64;
        let seeds: Vec<u64> = (0..deals).map(|_| bench.fresh_seed() % 1_000_000).collect();
        for seed in seeds {
            if bench.is_past(end) {
                break;
            }
            let start = bench.deal(game, seed)?;
            let mut search = ForcedWin::new(game, &start);
            let slice_ends = end.min(bench.moment() + slice);
            proof.deals += 1;
            let mut budget = bench.budget_until(bench.part_until(slice_ends, 2));
            let mut found = search.deepen(u64::MAX, &mut budget)?;
            if found.is_none() {
                let end = if proof.is_whole_game {
                    solving_ends
                } else {
                    slice_ends
                };
                found = search.search_whole(&mut bench.budget_until(end))?;
            }
            let Some(line) = found else {
                continue;
            };
            let (moves, last) = spell(game, &start, &line)?;
            match Finish::of(&last).and_then(Finish::winner) {
                Some(seat) => proof.note(Camp::of(game, seat), seed, moves),
                None => proof.drawn += u64::from(sides == 2),
            }
        }
        proof.wins.sort_by_key(|wins| wins.winner.first().index());
        Ok(Some(proof))
    }

    fn note(&mut self, winner: Camp, seed: u64, moves: Vec<String>) {
        let mut found = ForcedWins {
            winner,
            deals: 1,
            seed,
            moves,
        };
        let Some(known) = self.wins.iter_mut().find(|known| known.winner == winner) else {
            return self.wins.push(found);
        };
        known.deals += 1;
        if found.moves.len() < known.moves.len() {
            found.deals = known.deals;
            *known = found;
        }
    }

    /// The side that wins the game itself under perfect play.
    pub fn winner(&self) -> Option<Camp> {
        let wins = self.wins.first().filter(|_| self.is_whole_game)?;
        Some(wins.winner)
    }

    pub fn is_draw(&self) -> bool {
        self.is_whole_game && self.drawn > 0
    }
}
