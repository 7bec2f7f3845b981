//! Looks at a player's own moves, and at the opponents' turns.

use super::deeds::{self, Gravity, gravity};
use super::guesses::Guesses;
use super::trial::{Prospect, Trial};
use crate::engine::{Game, Move, State};
use crate::limits::PROSPECTS;
use crate::model::Seat;

pub(crate) struct Outlook {
    /// The gravest first.
    pub prospects: Vec<Prospect>,
    /// False if there were too many to tell, or to look at.
    pub is_whole: bool,
    /// Unseen cards or chance could bring more.
    pub is_in_doubt: bool,
}

impl Outlook {
    pub fn is_calm(&self) -> bool {
        self.prospects.is_empty() && self.is_whole && !self.is_in_doubt
    }
}

pub(super) struct Lookout<'a> {
    viewer: Seat,
    guesses: Guesses,
    trial: Trial<'a>,
}

impl<'a> Lookout<'a> {
    pub fn new(game: &'a Game, state: &State) -> Self {
        Self {
            viewer: state.to_move(),
            guesses: Guesses::new(game, state),
            trial: Trial::new(game),
        }
    }

    /// The same player's view once a move has ended their turn. `None` unless it is sure to, with
    /// the game going on.
    pub fn after(&self, mv: Move) -> Option<Self> {
        let mut trial = Trial::new(self.trial.game);
        let guesses = self
            .guesses
            .changed(|state| Some(trial.play(state, mv)?.0))?;
        let goes_on = |state: &State| !state.is_over() && state.to_move() != self.viewer;
        guesses.deals.iter().all(goes_on).then_some(Self {
            viewer: self.viewer,
            guesses,
            trial,
        })
    }

    pub fn moves(&mut self, moves: &[Move]) -> Outlook {
        self.trial = Trial::new(self.trial.game);
        let start = &self.guesses.deals[0];
        let mut found = Vec::new();
        for &mv in moves {
            if let Some((after, report)) = self.trial.play(start, mv) {
                found.push(self.trial.prospect(
                    start,
                    &[],
                    mv,
                    deeds::of(self.trial.game.rules(), &[report], start, &after),
                ));
            }
        }
        let sure = self
            .trial
            .confirmed(&self.guesses, found, |deeds| !deeds.is_empty());
        self.outlook(sure)
    }

    pub fn threats(&mut self) -> Outlook {
        let enemies = self.trial.game.rules().setup.teams.enemies(self.viewer);
        let seats: Vec<Seat> = self.guesses.deals[0]
            .playing()
            .filter(|&seat| enemies & seat.bit() != 0)
            .collect();
        let mut sure = Vec::new();
        let mut is_cut_short = false;
        for &seat in &seats {
            self.trial = Trial::new(self.trial.game);
            self.trial.allowance /= seats.len() as u64;
            if let Some(guesses) = self
                .guesses
                .changed(|state| self.trial.hand_to(state, seat))
            {
                let found = self.trial.gains_of_turn(&guesses.deals[0]);
                sure.extend(
                    self.trial
                        .confirmed(&guesses, found, |deeds| gravity(deeds) > Gravity::Nothing),
                );
            }
            is_cut_short |= self.trial.is_cut_short;
        }
        self.trial.is_cut_short = is_cut_short;
        self.outlook(sure)
    }

    /// Whether a threat's steps are illegal, or gain less, under every guess.
    pub fn rules_out(&mut self, threat: &Prospect) -> bool {
        let mut trial = Trial::new(self.trial.game);
        let fails = |state: &State| {
            let start = trial.hand_to(state, threat.seat);
            let deeds = start.and_then(|start| trial.replay(&start, &threat.moves, &mut None));
            deeds.is_none_or(|deeds| gravity(&deeds) < threat.gravity())
        };
        self.guesses.deals.iter().all(fails) && !trial.is_cut_short
    }

    fn outlook(&self, mut prospects: Vec<Prospect>) -> Outlook {
        prospects.sort_by_key(Prospect::rank);
        let is_whole = prospects.len() <= PROSPECTS && !self.trial.is_cut_short;
        prospects.truncate(PROSPECTS);
        Outlook {
            prospects,
            is_whole,
            is_in_doubt: self.guesses.deals.len() > 1
                || self.guesses.blank.is_some()
                || self.trial.game.rules().timing.seals,
        }
    }
}
