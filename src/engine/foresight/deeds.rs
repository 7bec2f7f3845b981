//! What a step does that matters to a player.

use crate::diagnostic::messages;
use crate::engine::explain::{Conclusion, Reading, Seen, Standing};
use crate::engine::{Event, Report, State};
use crate::model::{Count, Outcome, Seat};
use crate::rules::Rules;

/// More cards than this are counted and not named.
const CARDS_NAMED: usize = 8;
const COMBINATIONS_NAMED: usize = 3;

messages! {
    /// Said of a move: it "takes 5 on d4".
    pub(crate) enum Deed {
        Forms { combinations: Vec<Reading>, more: usize },
        Takes { cards: Lot },
        Removes { cards: Lot },
        RemovesOwn { cards: Lot },
        Collects { cards: Lot },
        Converts { cards: Lot },
        CarriesOff { cards: Lot },
        Scores { points: Count },
        Costs { points: Count },
        Eliminates { seats: Vec<Seat> },
        /// These three are of one game of a match.
        WinsGame,
        DrawsGame,
        LosesGame,
        Wins,
        Draws,
        Loses,
    }

    pub(crate) enum Lot {
        Named { cards: Vec<Seen> },
        Many { count: Count },
    }
}

/// How much a deed gains. The later is the more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gravity {
    Nothing,
    Points,
    Cards,
    Elimination,
    Win,
}

impl Deed {
    pub(super) fn gravity(&self) -> Gravity {
        match self {
            Self::Wins => Gravity::Win,
            Self::Eliminates { .. } | Self::WinsGame => Gravity::Elimination,
            Self::Takes { .. }
            | Self::Removes { .. }
            | Self::Collects { .. }
            | Self::Converts { .. } => Gravity::Cards,
            Self::Scores { .. } | Self::CarriesOff { .. } => Gravity::Points,
            Self::Forms { .. }
            | Self::RemovesOwn { .. }
            | Self::Costs { .. }
            | Self::DrawsGame
            | Self::LosesGame
            | Self::Draws
            | Self::Loses => Gravity::Nothing,
        }
    }

    /// The points or the cards that it gains, to rank deeds of one gravity.
    pub(super) fn size(&self) -> u64 {
        match self {
            Self::Scores {
                points: Count::Points { count },
            } => *count,
            Self::Takes { cards }
            | Self::Removes { cards }
            | Self::Collects { cards }
            | Self::Converts { cards } => match cards {
                Lot::Named { cards } => cards.len() as u64,
                Lot::Many { .. } => 1 + CARDS_NAMED as u64,
            },
            _ => 0,
        }
    }

    /// Whether it names no number, but only tells who wins or loses.
    pub(super) fn is_result(&self) -> bool {
        matches!(
            self,
            Self::Eliminates { .. }
                | Self::Wins
                | Self::Draws
                | Self::Loses
                | Self::WinsGame
                | Self::DrawsGame
                | Self::LosesGame
        )
    }
}

/// Makes the deed that some cards are the object of.
type Doing = fn(Lot) -> Deed;

const DOINGS: [Doing; 6] = [
    |cards| Deed::Takes { cards },
    |cards| Deed::Removes { cards },
    |cards| Deed::RemovesOwn { cards },
    |cards| Deed::Collects { cards },
    |cards| Deed::Converts { cards },
    |cards| Deed::CarriesOff { cards },
];

/// What came of some steps in a row, all by the player who was to move `before`.
pub(super) fn of(rules: &Rules, reports: &[Report], before: &State, after: &State) -> Vec<Deed> {
    let mover = before.to_move();
    let is_ours = |owner: &Option<Seat>| {
        owner.is_some_and(|seat| rules.setup.teams.of(mover) & seat.bit() != 0)
    };
    let mut game = None;
    let mut formed: Vec<Reading> = Vec::new();
    let mut lots: [Vec<Seen>; 6] = Default::default();
    let [taken, removed, own, collected, converted, carried] = &mut lots;
    for event in reports.iter().flat_map(|report| &report.events) {
        match event {
            Event::Captured { taken: card, .. } => taken.push(card.clone()),
            Event::GameEnded {
                result: Conclusion::Ended { standing, .. },
            } => game = Some(standing),
            Event::Left { card, .. } => carried.push(card.clone()),
            Event::Removed { owner, cards, .. } if is_ours(owner) => own.extend(cards.clone()),
            Event::Removed { seat, cards, .. } if *seat == mover => removed.extend(cards.clone()),
            Event::Collected { seat, cards, .. } if *seat == mover => {
                collected.extend(cards.clone())
            }
            Event::Converted { owner, cards, .. } if *owner == Some(mover) => {
                converted.extend(cards.clone())
            }
            _ => {}
        }
        if let Event::Formed { combinations }
        | Event::Removed { combinations, .. }
        | Event::Collected { combinations, .. }
        | Event::Converted { combinations, .. }
        | Event::Scored { combinations, .. } = event
        {
            formed.extend(combinations.clone());
        }
    }
    let mut deeds = Vec::new();
    if !formed.is_empty() {
        let more = formed.len().saturating_sub(COMBINATIONS_NAMED);
        formed.truncate(COMBINATIONS_NAMED);
        deeds.push(Deed::Forms {
            combinations: formed,
            more,
        });
    }
    let done = DOINGS
        .into_iter()
        .zip(lots)
        .filter(|(_, cards)| !cards.is_empty());
    deeds.extend(done.map(|(doing, cards)| doing(lot(cards))));
    match game {
        // The scores may have gone back to nothing for the next game.
        Some(standing) => deeds.push(game_result(mover, standing)),
        None => deeds.extend(points(mover, before, after)),
    }
    deeds.extend(result(mover, before, after));
    deeds
}

fn lot(cards: Vec<Seen>) -> Lot {
    match cards.len() {
        ..=CARDS_NAMED => Lot::Named { cards },
        count => Lot::Many {
            count: Count::Cards { count },
        },
    }
}

fn points(mover: Seat, before: &State, after: &State) -> Option<Deed> {
    let [old, new] = [before, after].map(|state| state.scores()[mover.index()]);
    let points = Count::Points {
        count: new.abs_diff(old),
    };
    (new != old).then_some(if new > old {
        Deed::Scores { points }
    } else {
        Deed::Costs { points }
    })
}

fn game_result(mover: Seat, standing: &Standing) -> Deed {
    match standing {
        Standing::Win { seat } if *seat == mover => Deed::WinsGame,
        Standing::TeamWin { seats, .. } if seats.contains(&mover) => Deed::WinsGame,
        Standing::Draw { seats, .. } if seats.contains(&mover) => Deed::DrawsGame,
        _ => Deed::LosesGame,
    }
}

fn result(mover: Seat, before: &State, after: &State) -> Option<Deed> {
    match after.outcomes().map(|outcomes| outcomes[mover.index()]) {
        Some(Outcome::Win) => Some(Deed::Wins),
        Some(Outcome::Draw) => Some(Deed::Draws),
        Some(Outcome::Loss) => Some(Deed::Loses),
        None if !after.is_playing(mover) => Some(Deed::Loses),
        None => {
            let seats: Vec<Seat> = before
                .playing()
                .filter(|&seat| !after.is_playing(seat))
                .collect();
            (!seats.is_empty()).then_some(Deed::Eliminates { seats })
        }
    }
}

/// The most that some deeds gain, unless they lose the game.
pub(super) fn gravity(deeds: &[Deed]) -> Gravity {
    let gains = deeds
        .iter()
        .filter(|_| !deeds.contains(&Deed::Loses) && !deeds.contains(&Deed::LosesGame));
    gains.map(Deed::gravity).max().unwrap_or(Gravity::Nothing)
}
