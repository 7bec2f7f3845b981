//! What can be said of a script's layers and of its table.

use crate::diagnostic::messages;

messages! {
    /// What is wrong with the files of a game.
    pub(crate) enum Reading {
        Bytes,
        HookBlocks,
        Chain,
        Variants,
        Circle { files: Vec<String> },
        NotAtThePrompt,
        Windows1251 { file: String },
        FirstGuess,
        SaveAsUtf8,
    }

    /// What is wrong with variants.
    pub(crate) enum Stacking {
        Twice { name: String },
        FirstOne,
        IncludesItself { name: String },
        BreakCircle,
        Unknown { name: String },
        Known { names: Vec<String> },
        Empty { name: String },
        FillIt,
        Clash { first: String, second: String, rule: String },
        ClashWithScript { variant: String, rule: String },
        In { variant: String },
        ChooseOne,
        Overridden { variant: String, rule: String },
        SayItHere { rule: String },
    }

    /// What is wrong with a definition, a change or a drop.
    pub(crate) enum Binding {
        InLibrary { rule: String },
        AlreadyDefined { rule: String },
        DefinedHere,
        ChangeOrRename { rule: String },
        Rename,
        AlreadySo { rule: String },
        TheSame,
        ChangedAgain { rule: String },
        OnlyThisCounts,
        NothingToChange { rule: String },
        NothingToDrop { rule: String },
        NothingToDescribe { rule: String },
        DefineInstead,
        LooksAlike { known: String, letter: char, is_cyrillic: bool },
    }

    /// How a fault in an earlier rule is laid to a later line.
    pub(crate) enum Blamed {
        DependsOnIt,
        AlsoThis,
        NoLongerFits,
        ChangeItToo { rule: String },
    }

    /// What is wrong with the board or the players.
    pub(crate) enum Seating {
        Players,
        Lines,
        PlayersDoNotFit,
        WritePlayers,
        SeatsDoNotFit { seats: usize, most: i64 },
        NameSides,
        NotFor { fewest: i64, most: i64, is_range: bool, wanted: usize },
        NoSquares,
        Numbering,
        NoBoard,
        AddBoard,
        BadHoles,
        HolesSuchAs,
        InTwoTeams { seat: crate::model::Seat },
        AbsentPartner { seat: crate::model::Seat },
        WriteTeams,
    }
}
