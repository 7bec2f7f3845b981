//! All that a session says, but for its help.

use super::names::{CommandName, Usage};
use crate::diagnostic::{Message, Translated, Value, messages};
use crate::engine::Reason;
use crate::model::{Count, Key, Named, Seat};

messages! {
    /// A step of a game, as every player may see it.
    pub(crate) enum Played {
        Move { text: String },
        /// A move that was chosen in secret.
        Sealed,
        Resign,
        Agree,
        Place { cards: Vec<String> },
        Remove { squares: String },
    }

    /// What is wanted of the seat to move. It follows the seat's name.
    pub(crate) enum Status {
        ToMove,
        BotToMove { bot: String },
        MustPass,
        GoesOn { moves: Vec<String> },
        GoesOnWithMany { count: usize },
        /// `example` is a legal move, which lays `card` on `square`.
        Arranges { example: String, card: Option<Named>, square: Option<String> },
        Seals,
    }

    /// Headings, and the rows under the board.
    pub(crate) enum Label {
        /// Which game this is, and what it takes to deal it again.
        Game { title: Translated, recipe: String, players: Option<Count>, changes: Option<Box<Label>>, is_set_up: bool, seed: u64 },
        Changes { count: usize },
        Score,
        Owned { seat: Seat, name: Value },
        SeatValue { seat: Seat, value: Value },
        Nobodys { count: usize },
        Cards { signs: Vec<String> },
        SomeCards { cards: Count, signs: Vec<String> },
        /// A script's name for a pile or a counter.
        Name { name: String },
        Unlaid,
        Signs,
        Teams,
        Partners { seats: Vec<Seat> },
        Rivals { teams: Vec<Label> },
        Together,
        Empty,
        Collected,
        CardsOnBoard,
        TurnsPlayed,
        Rulebook,
        Examples,
        Variant { description: Option<Translated>, includes: Vec<String>, is_chosen: bool },
        NumberedSeat { number: usize, seat: Seat },
        SeatWithColour { number: usize, seat: Seat },
        Person,
        Bot { bot: String },
        KeptGame { recipe: String, seed: u64, moves: Count, ahead: Option<Count> },
        Resume { place: usize },
        Rule { rule: RuleKind, name: String },
    }

    /// The rules whose use by scenarios is counted.
    pub(crate) enum RuleKind {
        Move,
        Ending,
        Pattern,
        Hook,
        Variant,
    }

    /// What a command says when it has worked.
    pub(crate) enum Reply {
        Legality { text: String, legal: bool, reasons: Vec<Reason> },
        Moves { seat: Seat, moves: Count, square: Option<String> },
        NoMoves { seat: Seat, square: Option<String> },
        WouldPlay { bot: String, text: String },
        Unplayed,
        TakeKeyboard { seat: Seat },
        AfterGames,
        NoVariants { script: String },
        PlayVariant { script: String, variant: String },
        PlayedBy { seat: Seat, player: Label },
        Stopped,
        BotsStopped,
        DrawDeclined { seat: Seat },
        BotsPause { most: Count },
        TookBack { steps: Vec<Played> },
        TookBackMany { moves: Count },
        Yes,
        RulesChanged,
        Reloaded { script: String },
        ChangedAndReloaded { file: String },
        ChangedButBroken { file: String },
        Replayed { news: Box<Reply>, count: usize },
        Interrupted { news: Box<Reply>, number: usize, played: Played },
        StandsBefore,
        SavedRules { file: String },
        CanRedo { moves: Count },
        Saved { moves: Count, path: String },
        Drew { path: String },
        Recorded { path: String, command: String },
        Exported { path: String, argument: String },
    }

    /// Why a command failed.
    pub(crate) enum Refusal {
        NoGame,
        GameOver,
        BotsHand { seat: Seat },
        TimedBot { bot: String },
        SecretMove { seat: Seat },
        AlreadyOut { seat: Seat },
        EmptySquare { square: String },
        NothingToUndo,
        NothingToRedo,
        NothingToArrange,
        StillArranging,
        NoMovesAsked,
        NoSquareNamed,
        PositionDoesNotFit,
        PositionChanged { entry: String },
        InList { number: usize, why: Message },
        TakesNothing { command: CommandName },
        Usage { usage: Usage },
        Unknown { entry: String },
        NoCommand { topic: String },
        NoOption { name: String },
        NoRule { name: String },
        NotWhole { what: Numbered, word: String },
        UnclosedBrace,
        NothingKept,
        NoSuchKept { place: usize },
        WouldPeek,
        WrongEnding { path: String, ending: String },
        RecordWouldTell,
        NothingToExport,
        OutOfReach { path: String, script: String },
        BeingPlayed { path: String },
        CannotName { path: String, script: String },
        WouldNotRun { path: String, why: Message },
        NeedsOtherFiles { script: String },
        TestsNothing { scenario: String },
        ScenarioWrites,
        ScenarioResumes,
        BadRequest { cause: String },
        GameOrScript,
        NoLanguage { code: String, known: Vec<String> },
    }

    /// What a number in a command stands for.
    pub(crate) enum Numbered {
        Seed,
        Players,
        Moves,
        Score,
        KeptPlace,
    }

    /// How to get past a refusal.
    pub(crate) enum Advice {
        StartGame,
        UndoOrNew,
        NewFirst,
        SendNew,
        LetBotMove,
        UntimedBots,
        BotExample,
        NewOptions,
        NewStarts { game: String },
        ListMoves,
        MovesOfSquare { square: String },
        NewOrHelp,
        HelpOrMoves,
        AddChange { entry: String },
        ResumeList,
        ChangeInScript,
        RecordLater,
        DefineFirst,
        SameFolder,
        AnotherName,
        RenameScript,
        BeginWithNew,
        ScatterOrPosition,
        CardsWithSquares,
        InstallNewer,
    }

    /// What is wrong with a square, a seat or a move as it was typed.
    pub(crate) enum Slip {
        OffBoard { word: String, first: String, last: String },
        Hole { square: String },
        WhichSquare { word: String, squares: Vec<String> },
        CardWithoutSquare,
        TwoCards { square: String },
        NoSeat { word: String, seats: Vec<Label> },
        SquareNotMove { text: String },
        WhichMove { text: String, moves: Vec<String> },
        WhichOfMany { text: String, moves: Count },
        NotLikeMove { text: String },
        NoneGoesThere { card: Named, square: String },
        NoSuchCard { word: String, key: Vec<Key> },
    }

    /// What is wrong with a saved game.
    pub(crate) enum SaveFault {
        Empty { name: String },
        CutOff { name: String },
        DamagedAt { name: String, line: usize },
        Damaged { name: String, cause: Option<String> },
        NotASave { name: String },
        Newer { name: String, version: u64, known: u64 },
        Altered { name: String },
        WrongDeal,
        Unwritable { cause: String },
        IllegalMove { number: usize, played: Played, why: Message },
        MovesKept { moves: Count },
    }

    /// A claim of `expect` that is false, or is no claim.
    pub(crate) enum Claim {
        Incomplete,
        Example { claim: String },
        IsLegal { text: String },
        IsIllegal { text: String, why: Message },
        OtherMoves { differences: Vec<Claim> },
        AlsoLegal { moves: Vec<String> },
        NotAmong { moves: Vec<String> },
        ToMove { seat: Seat },
        Over { conclusion: Message },
        OtherTurn { seat: Seat, standing: Box<Claim> },
        OtherScores { claim: String, scores: Vec<Label> },
        OtherResult { claim: String, standing: Box<Claim> },
        NotAResult { claim: String },
        Results,
        NoEnding { name: String },
        Endings { names: Vec<String> },
        OtherEnding { name: String, standing: Box<Claim> },
        FaceDown,
        LeaveNumberOut,
        OtherCard { square: String, claimed: String, found: Option<String> },
        NoCondition { claim: String, value: Message },
        Kinds,
        False { claim: String },
        FalseComparison { claim: String, left: String, value: Message },
    }

    /// Words inside the files that are written for the user.
    pub(crate) enum Draft {
        Untitled,
        Scenario,
        Extension,
        Snapshot,
    }
}
