//! What reports say.

use crate::analysis::camp::Camp;
use crate::analysis::comparison::Metric;
use crate::analysis::conclusion::{Conclusion, Entrant};
use crate::analysis::figures::{Numeral, Quantity};
use crate::diagnostic::{Decimal, Value, messages};
use crate::model::Seat;

messages! {
    /// The name of a section, a column, a row or a fact.
    pub(super) enum ReportLabel {
        Result,
        Games,
        Share,
        Interval,
        Ending,
        Move,
        Times,
        Pass,
        BotWins { bot: Entrant },
        Losses,
        AllLose,
        Length,
        ChoicesATurn,
        AverageScore,
        HitTurnLimit,
        NeverFired,
        NotableGame,
        Number,
        Moves,
        RuleSet,
        Choices,
        Seed,
        Answer,
        Positions,
        Seconds,
        CardOf { seat: Seat },
        Takes,
        Results,
        LengthOfAGame,
        WhereMovesLand,
        EndingsAndMoves,
        NotableGames,
        SideBySide,
        RuleSetsCompared,
    }

    /// Who played.
    pub(super) enum LineUp {
        Alone { bot: String },
        AllAlike { bot: String },
        Swapping { bots: Vec<String> },
        Seated { seats: Vec<LineUp> },
        One { bot: String, seat: Seat },
    }

    pub(super) enum ReportLine {
        Setting { interrupted: bool, games: Quantity, line_up: LineUp, seed: u64 },
        Repeats { different: Numeral },
        /// `low` and `high` come together. `turns` is given if a turn can hold several moves.
        Length {
            mean: Decimal,
            low: Option<Decimal>,
            high: Option<Decimal>,
            turns: Option<Decimal>,
            shortest: Numeral,
            median: Numeral,
            longest: Numeral,
        },
        Choices { mean: Decimal, sample: Option<Quantity> },
        OfSeat { seat: Seat, figure: Value },
        OfSeats { seats: Vec<ReportLine> },
        OfGames { share: Numeral, interval: Numeral },
        Unused { rules: Vec<String> },
        HowToOpen { seed: u64 },
        HowToSave,
        Verdict { conclusion: Conclusion },
        ComparisonSetting { games: Quantity, line_up: LineUp, seed: u64 },
        StoppedIn { games: Quantity, game: String },
        RepeatsIn { games: Quantity, game: String, different: Numeral },
        ComparisonKey,
        Change { measure: Metric, from: Value, to: Value },
        Against { baseline: String, changes: Vec<ReportLine> },
        StrengthTitle { game: String },
        StrengthTotal { seats: Vec<ReportLine> },
    }

    pub(super) enum ChartLabel {
        Lengths,
        LengthAxis,
        Column { from: usize, to: Option<usize>, games: Quantity },
        HeatMap,
        HeatMapKey,
        Lost,
    }

    pub(super) enum SolverLine {
        Headline { found: Box<SolverLine>, sees_all: bool, seed: u64 },
        Solved { moves: Quantity },
        ForcedWin { seat: Camp, moves: Quantity },
        NoLineWins { positions: Quantity },
        ForcedLoss { winner: Camp, moves: Quantity },
        NoForcedWin { seat: Camp },
        Unknown { positions: Quantity },
        Survey { solved: Numeral, deals: Quantity, interval: Numeral, impossible: usize, unknown: usize },
    }
}
