//! What the figures show, as the parts of a report's closing sentence.

use super::camp::Camp;
use super::figures::{Numeral, Quantity};
use crate::diagnostic::{ToValue, Value, messages};

messages! {
    pub(crate) enum Inference {
        NoGames,
        LoneWins { bot: String, interval: Numeral },
        AllWin { interval: Numeral },
        NoAdvantage { games: Quantity },
        Favoured { seat: Camp, wins: WinRate },
        Disfavoured { seat: Camp, wins: WinRate },
        Ahead { bot: String, seat: Camp, wins: WinRate },
        Behind { bot: String, seat: Camp, wins: WinRate },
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
        /// `even` is given unless it is a half.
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
