//! What the figures show, as the parts of a report's closing sentence.

use super::figures::{Numeral, Quantity};
use crate::diagnostic::{ToValue, Value, messages};
use crate::model::Seat;

messages! {
    pub(crate) enum Inference {
        NoGames,
        LoneWins { bot: String, interval: Numeral },
        NoAdvantage { games: Quantity },
        Favoured { seat: Seat, wins: WinRate },
        Disfavoured { seat: Seat, wins: WinRate },
        Ahead { bot: String, seat: Seat, wins: WinRate },
        Behind { bot: String, seat: Seat, wins: WinRate },
        TrySwapping,
        NoStrongerBot { games: Quantity },
        Stronger { bot: Entrant, wins: WinRate },
        Weaker { bot: Entrant, wins: WinRate },
        OneGameRepeated { games: Quantity },
        FewDiffer { different: Numeral, games: Quantity },
        TurnLimit { share: Numeral },
        Drawn { share: Numeral },
        CutOff { share: Numeral, most: Quantity },
        NothingComparable,
        NoDifference { games: Quantity },
        OneDiffers { game: String },
        SeveralDiffer { differing: usize, tested: usize },
        /// Several, and whether they come from random play.
        All { inferences: Vec<Inference>, is_random: bool },
    }

    pub(crate) enum WinRate {
        /// `even` is given where there are more than two players.
        Within { interval: Numeral, of_decided: bool, even: Option<Numeral> },
    }

    /// One of a simulation's bots.
    pub(crate) enum Entrant {
        Named { name: String },
        /// Another has the same name. `place` is counted from 1.
        Numbered { name: String, place: usize },
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conclusion {
    pub inferences: Vec<Inference>,
    /// Every move was made at random, so an advantage that takes skill would not show.
    pub is_random: bool,
}

impl Conclusion {
    /// Without the warning about random play, for a report that gives it once for many conclusions.
    pub fn bare(&self) -> Self {
        Self {
            is_random: false,
            ..self.clone()
        }
    }
}

impl ToValue for Conclusion {
    fn to_value(&self) -> Value {
        Inference::All {
            inferences: self.inferences.clone(),
            is_random: self.is_random,
        }
        .to_value()
    }
}
