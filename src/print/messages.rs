//! Everything that a kit or a picture says.

use crate::diagnostic::messages;
use crate::model::{Count, Key, Named, Seat};

messages! {
    /// The first page of a kit.
    pub(super) enum AssemblyText {
        ContentsHeading,
        RulesPart { pages: PageRange },
        CardsPart { cards: Count, side: usize, pages: PageRange },
        TokensPart { count: usize, pages: Vec<usize> },
        BoardPart { files: usize, ranks: usize, square: u8, width: usize, height: usize, pages: PageRange },
        StepsHeading,
        PrintAtActualSize { paper: String },
        PrintCards { pages: PageRange, opaque: bool },
        CutCards,
        /// The pieces of the board that are printed with the cards.
        SharedSheets { pieces: usize },
        PrintBoard { pages: PageRange },
        PrintTokens { pages: PageRange },
        CutTokens,
        GlueBoard,
        Millimetres { count: usize },
        MapHeading,
        CardsHeading,
        Deck { owner: Option<Seat>, cards: Count, holdings: Vec<Holding> },
        Signs { key: Vec<Key> },
        GreyCards,
        UseTokens,
        SpareCards { count: usize },
        BlankCards,
        Strengths,
        Underlines,
        PlainBacks,
        MarkedBacks,
    }

    pub(super) enum PageRange {
        One { page: usize },
        Several { first: usize, last: usize },
    }

    pub(super) enum Holding {
        /// Such as "0–15 (×2)".
        Numbers { run: String },
        Kind { card: Named, sign: String, copies: usize },
        Blanks { count: usize },
    }

    /// What stands in a sheet's margins.
    pub(super) enum SheetCaption {
        Faces { sheet: usize, sheets: usize },
        Backs { sheet: usize, sheets: usize },
        Tokens,
        Board { piece: usize, pieces: usize, first: String, last: String },
        /// Its words are also set one above another, on a narrow strip.
        GlueUnder { piece: usize },
        Several { parts: Vec<SheetCaption> },
        Empty,
        Page { page: usize, pages: usize },
    }

    pub(super) enum RulesPageText {
        Position,
        GivenPosition,
        OneDeal,
        Diamond,
        Hole,
        MoreExamples,
    }

    /// What stands under a board.
    pub(super) enum PictureCaption {
        ToMove { seat: Seat },
        Letters { letters: Vec<PictureCaption>, has_signs: bool },
        Letter { letter: char, seat: Seat },
        Scores { scores: Vec<PictureCaption> },
        Score { seat: Seat, score: i64 },
        /// `signs` is empty if they are secret.
        Pile { name: String, is_unlaid: bool, owner: Option<Seat>, signs: Vec<String>, size: Count },
        Counter { name: String, owner: Option<Seat>, value: Named },
        Teams { teams: Vec<PictureCaption> },
        Team { seats: Vec<Seat> },
        Signs { key: Vec<Key> },
    }

    pub(super) enum KitFault {
        CardsInKit,
        FontNotEmbedded { font: String, cause: String },
    }
}
