//! Lets one way of thinking play short games against another.
//!
//! What foretells random games can mislead a search: a side with fewer cards stumbles on the winning
//! move more often, so a fit may learn to give cards away. Only play shows that.

use super::Lesson;
use crate::bots::{Budget, Finish, Thinker};
use crate::diagnostic::Result;
use crate::engine::State;
use crate::model::{Chance, Seat};

/// For a move: between two estimates, and where one side plays games out. That side gains more from a
/// long search, so the other gets only half as much.
const ESTIMATING_WORK: u64 = 40_000;
pub(super) const PLAYING_OUT_WORK: u64 = 200_000;
/// So many first moves are random, and the same in both games of a pair.
const OPENING: u32 = 2;
const LONGEST_GAME: u32 = 300;
const MOST_GAMES: u32 = 60;
/// A lead of so many standard errors ends it at once, and the lesser one will do at the end.
const CLEAR_LEAD: f64 = 2.2;
const FAIR_LEAD: f64 = 1.4;
/// The challenger must be so many games ahead, and is given up when it is as many behind.
const TELLING_GAMES: u32 = 3;

/// It can be left after any move, and goes the same way whenever it is taken up.
pub(in crate::bots) struct Playoff {
    pub challenger: Lesson,
    /// The school's count of work at which it ends, once it has begun.
    pub ends_at: Option<u64>,
    games: u32,
    /// Of the challenger.
    wins: u32,
    losses: u32,
    /// The game under way, and the moves made in it.
    game: Option<(State, u32)>,
}

impl Playoff {
    pub fn new(challenger: Lesson) -> Self {
        Self {
            challenger,
            ends_at: None,
            games: 0,
            wins: 0,
            losses: 0,
            game: None,
        }
    }

    fn lead(&self) -> f64 {
        let (wins, losses) = (f64::from(self.wins), f64::from(self.losses));
        (wins - losses) / (wins + losses).max(1.0).sqrt()
    }

    pub fn is_over(&self) -> bool {
        self.games == MOST_GAMES
            || self.lead() >= CLEAR_LEAD
            || self.losses >= self.wins + TELLING_GAMES
    }

    pub fn is_won(&self) -> bool {
        self.lead() >= FAIR_LEAD && self.wins >= self.losses + TELLING_GAMES
    }

    /// Whether the challenger has won several games, and at least one in three.
    pub fn is_close(&self) -> bool {
        self.wins >= TELLING_GAMES && 2 * self.wins >= self.losses
    }

    /// Makes one move, unless the bot is told to stop meanwhile. Returns whether it did.
    pub fn step(&mut self, holder: &Lesson, pupil: &mut Thinker, time: &Budget) -> Result<bool> {
        let pair = u64::from(self.games / 2);
        let (mut state, made) = match self.game.take() {
            Some(game) => game,
            None => (pupil.game.start(pair)?, 0),
        };
        let game = pupil.game.clone();
        let teams = game.teams();
        // Of more than two sides, it has every other one.
        let is_challengers = |seat: Seat| {
            let first_ally = teams.of(seat).trailing_zeros();
            teams.among((1 << first_ally) - 1).count() % 2 == self.games as usize % 2
        };
        let lesson = match is_challengers(state.to_move()) {
            true => &self.challenger,
            false => holder,
        };
        if !state.is_over() {
            pupil.begin(Chance::stream(pair, made.into()).next());
            let work = match lesson.trusts_estimate {
                true if holder.trusts_estimate && self.challenger.trusts_estimate => {
                    ESTIMATING_WORK
                }
                true => PLAYING_OUT_WORK / 2,
                false => PLAYING_OUT_WORK,
            };
            let budget = &mut time.untimed(work);
            let mut moves = Vec::new();
            pupil.sorted_moves(&state, &mut moves)?;
            let view = pupil.view(&state, moves)?;
            let mv = match made < OPENING || view.moves.len() == 1 {
                true => view.moves[0],
                false => pupil.search(&view, lesson, budget)?,
            };
            if budget.is_called_off() {
                self.game = Some((state, made));
                return Ok(false);
            }
            pupil.play_for_real(&mut state, mv)?;
        }
        if state.is_over() || made == LONGEST_GAME {
            let winner = Finish::of(&state).and_then(Finish::winner);
            let is_won = winner.map(is_challengers);
            self.wins += u32::from(is_won == Some(true));
            self.losses += u32::from(is_won == Some(false));
            self.games += 1;
        } else {
            self.game = Some((state, made + 1));
        }
        Ok(true)
    }
}
