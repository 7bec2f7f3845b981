//! Whether a bot still has hope, and whether it would take a draw.

use std::sync::atomic::AtomicBool;

use super::thinker::Thinker;
use super::{Budget, Finish};
use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::model::{Outcome, Seat};

const WORK: u64 = 200_000_000;
const PLAYOUTS: usize = 300;
/// Random play may miss a goal that takes some sense, so a few games are played greedily too.
const CAREFUL_GAMES: usize = 3;
const LONGEST_GAME: u32 = 2_000;
/// With fewer moves to go, the winner is left the pleasure of making them.
const FEWEST_MOVES_SPARED: u32 = 8;

/// Whether the seat to move would lose even if the others played at random, and not soon.
pub(crate) fn is_hopeless(game: &Game, state: &State, seed: u64, stop: &AtomicBool) -> bool {
    let mut thinker = Thinker::new(game, None);
    thinker.begin(seed);
    let seat = state.to_move();
    let budget = &mut Budget::work(WORK, stop);
    let is_lost =
        |end: &State| Finish::of(end).is_some_and(|finish| finish.outcome(seat) == Outcome::Loss);
    let mut loses_always = || -> Result<bool> {
        for game in 0..PLAYOUTS + CAREFUL_GAMES {
            let mut end = thinker.guess(state, seat);
            let mut made = 0;
            while game >= PLAYOUTS && !end.is_over() && made < LONGEST_GAME && !budget.is_spent() {
                if thinker.is_with(seat, end.to_move()) {
                    let mv = thinker.careful_choice(&end, budget)?;
                    thinker.runner.play(&mut end, mv)?;
                    made += 1;
                } else {
                    made += thinker.play_out(&mut end, 1, budget)?;
                }
            }
            made += thinker.play_out(&mut end, LONGEST_GAME, budget)?;
            if !is_lost(&end) || game == 0 && made < FEWEST_MOVES_SPARED {
                return Ok(false);
            }
        }
        Ok(true)
    };
    game.teams().are_rivals() && loses_always().unwrap_or(false)
}

/// Whether a bot in `seat` has hardly more to hope for than to fear.
pub(crate) fn would_draw(
    game: &Game,
    state: &State,
    seat: Seat,
    stop: &AtomicBool,
) -> Result<bool> {
    let mut thinker = Thinker::new(game, None);
    thinker.begin(u64::from(state.turns_played()));
    let budget = &mut Budget::work(WORK, stop);
    let mut margin = 0;
    for _ in 0..PLAYOUTS {
        let mut end = thinker.guess(state, seat);
        thinker.play_out(&mut end, LONGEST_GAME, budget)?;
        margin += match Finish::of(&end).map(|finish| finish.outcome(seat)) {
            Some(Outcome::Win) => 1,
            Some(Outcome::Loss) => -1,
            Some(Outcome::Draw) | None => 0,
        };
    }
    Ok(margin <= PLAYOUTS as i32 / 10)
}
