//! What moves would do, as far as the player to move can be sure of it.

mod combinations;
mod deeds;
mod guesses;
mod lookout;
mod trial;

pub(crate) use self::deeds::Deed;
use self::deeds::Gravity;
use self::lookout::Lookout;
pub(crate) use self::lookout::Outlook;
use self::trial::Prospect;
use super::{Game, Move, State};
use crate::diagnostic::messages;
use crate::model::Seat;

messages! {
    /// What can be said for a move that a bot has chosen.
    pub(crate) enum Merit {
        Does { deeds: Vec<Deed> },
        Stops { seat: Seat, steps: Vec<String>, deeds: Vec<Deed> },
        OnlyMove,
        /// Nobody can take or win anything with their next move.
        Calm,
        Estimate,
        Chance,
    }
}

impl Game {
    /// What some legal moves would do. Those that only move a card are left out.
    pub(crate) fn prospects(&self, state: &State, moves: &[Move]) -> Outlook {
        Lookout::new(self, state).moves(moves)
    }

    /// What each opponent could take or win with, if it were their turn.
    pub(crate) fn threats(&self, state: &State) -> Outlook {
        Lookout::new(self, state).threats()
    }

    /// The reasons for a legal move. There is at least one.
    pub(crate) fn merits(&self, state: &State, mv: Move, is_by_chance: bool) -> Vec<Merit> {
        let mut lookout = Lookout::new(self, state);
        let own = lookout.moves(&[mv]).prospects.pop();
        let deeds = own.map(|prospect| prospect.deeds).unwrap_or_default();
        if deeds.contains(&Deed::Wins) {
            return vec![Merit::Does { deeds }];
        }
        let mut merits = Vec::from_iter((!deeds.is_empty()).then_some(Merit::Does { deeds }));
        let threats = lookout.threats();
        merits.extend(stopped(&threats, &lookout, mv));
        let legal = self.moves(state).unwrap_or_default();
        if legal.len() == 1 {
            merits.push(Merit::OnlyMove);
        } else if is_by_chance {
            merits.push(Merit::Chance);
        } else if merits.is_empty() {
            let is_calm = threats.is_calm() && lookout.moves(&legal).is_calm();
            merits.push(if is_calm {
                Merit::Calm
            } else {
                Merit::Estimate
            });
        }
        merits
    }
}

/// The gravest threat that is gone after a move, provided that no other takes its place.
fn stopped(threats: &Outlook, lookout: &Lookout<'_>, mv: Move) -> Option<Merit> {
    let gravest = threats.prospects.first()?.gravity();
    let mut after = lookout.after(mv)?;
    let left = after.threats();
    let grave = |prospect: &&Prospect| prospect.gravity() >= gravest;
    let before: Vec<&Prospect> = threats.prospects.iter().filter(grave).collect();
    // One way to win is as good as two.
    let bearable = if before[0].deeds.contains(&Deed::Wins) {
        0
    } else {
        before.len() - 1
    };
    if !left.is_whole || left.prospects.iter().filter(grave).count() > bearable {
        return None;
    }
    let threat = before.into_iter().find(|threat| after.rules_out(threat))?;
    let gains = threat
        .deeds
        .iter()
        .filter(|deed| deed.gravity() > Gravity::Nothing);
    Some(Merit::Stops {
        seat: threat.seat,
        steps: threat.steps.clone(),
        deeds: gains.cloned().collect(),
    })
}
