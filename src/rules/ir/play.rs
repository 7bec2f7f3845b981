//! The parts of the rules that make things happen: moves, the turn, endings and effects.

use std::ops::Range;
use std::sync::Arc;

use super::{
    Actors, Combos, Cond, Domain, Each, If, List, Num, Onlookers, PileRef, SeenBy, Set, Spot,
    Store, Travel, Whose,
};
use crate::diagnostic::{Span, Translated};
use crate::model::{Card, Sense, Square};

/// A part of a rule with the words that it was written in.
#[derive(Clone, Debug)]
pub(crate) struct Quoted<T> {
    pub value: T,
    pub span: Span,
}

/// How a new card is laid down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facing {
    pub down: bool,
    pub for_nobody: bool,
    /// Who sees it face down. Its owner is taken to be the player who lays it.
    pub seen_by: SeenBy,
}

#[derive(Clone, Debug)]
pub(crate) enum Supply {
    /// As many cards of one number as it takes.
    Same(Num),
    List(List),
    Pile(PileRef),
}

#[derive(Debug)]
pub(crate) struct MoveRule {
    pub name: String,
    pub action: Action,
    pub conditions: Vec<Quoted<Cond>>,
    pub effects: Vec<Effect>,
    /// What the number that the player chooses stands for.
    pub sense: Sense,
    /// A condition looks past the effects, so they too decide where the move is legal.
    pub is_rehearsed: bool,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum Action {
    Go {
        cards: Quoted<Set>,
        travel: Quoted<Travel>,
        landing: Landing,
    },
    /// With `chosen`, the player picks the number; otherwise it is the supply's next card.
    Put {
        supply: Quoted<Supply>,
        chosen: bool,
        squares: Quoted<Set>,
        facing: Facing,
    },
    Flip {
        cards: Quoted<Set>,
        down: bool,
    },
    PickSquare(Quoted<Set>),
    PickNumber(Quoted<List>),
    PickCombination(Quoted<Combos>),
    Pass,
    Nothing,
}

#[derive(Debug)]
pub(crate) enum Landing {
    On(Arrival, Quoted<Set>),
    Off { any_edge: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// On an empty square.
    To,
    Capturing,
    Swapping,
    /// Nothing moves: the effects say what becomes of the two cards.
    Attacking,
}

/// A point in a turn at which the player chooses. A turn starts in phase 0.
#[derive(Debug)]
pub(crate) struct Phase {
    pub choice: Choice,
    /// Where the turn goes on if nothing here is legal. `None` ends it.
    pub otherwise: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Offer(usize),
    Or(Vec<Choice>),
    /// The first that has a legal move.
    Else(Vec<Choice>),
    /// Only the moves from which most steps can be made in a row, counting those of these phases.
    Longest(Box<Choice>, Range<usize>),
}

/// The players lay out their own cards, in the middle of the deal.
#[derive(Debug)]
pub(crate) struct Arranging {
    /// How many of the deal's effects come first.
    pub after: usize,
    /// Where the cards are laid. It is no part of a turn.
    pub phase: usize,
    /// The piles in which the cards wait.
    pub piles: Vec<usize>,
    /// The players take turns, a card at a time. If not, each lays all of theirs in one go.
    pub alternates: bool,
}

/// One mention of a move in the turn.
#[derive(Debug)]
pub(crate) struct Offer {
    /// `None` for a plain `pass`.
    pub rule: Option<usize>,
    pub by: Option<Quoted<Set>>,
    pub called: Option<usize>,
    /// The phase that follows. `None` ends the turn.
    pub next: Option<usize>,
    /// The move is sealed until every other player has chosen one in this phase.
    pub at_once: Option<usize>,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub name: String,
    pub description: Option<Translated>,
    pub when: Cond,
    pub verdict: Verdict,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum Verdict {
    Win,
    Lose,
    Draw,
    Eliminate(Vec<Effect>),
    /// Measures in order of weight, each with whether the highest is best.
    Ranking(Vec<(Num, bool)>),
}

#[derive(Debug)]
pub(crate) struct Effect {
    pub kind: EffectKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    AsListed,
    Shuffled,
    /// On random squares, of which there may be more than cards.
    Scattered,
}

#[derive(Debug)]
pub(crate) enum EffectKind {
    Figure(Vec<(Square, Card)>),
    If(If<Vec<Effect>>),
    ForEach(Each<Domain, Vec<Effect>>),
    As(Actors, Vec<Effect>),
    Remove(Set),
    Collect(Set, PileRef),
    Convert(Set),
    Disown(Set),
    Renumber(Each<Set, Num>),
    Flip {
        cards: Set,
        down: bool,
        seen_by: SeenBy,
    },
    Show(Shown, Onlookers),
    Swap(Spot, Spot),
    Send(Spot, Spot),
    Place {
        supply: Supply,
        squares: Set,
        order: Order,
        facing: Facing,
    },
    /// Shuffles cards among their own squares.
    Mix(Set),
    /// Adds cards to a pile, emptying any pile that they come from.
    Stock {
        supply: Supply,
        into: PileRef,
        shuffled: bool,
    },
    /// Takes the card with a number out of a pile, and out of the game.
    Discard(Num, PileRef),
    Draw {
        count: Num,
        from: PileRef,
        into: PileRef,
        refill: bool,
    },
    Give {
        number: Num,
        from: PileRef,
        to: PileRef,
    },
    Roll(List, usize),
    Store {
        store: Store,
        whose: Whose,
        value: Num,
        adding: bool,
    },
    Again,
    FinishTurn,
    While(Cond, Vec<Effect>),
    /// Clears the board and the piles, and runs the deal, which it holds.
    DealAgain(Arc<Vec<Effect>>),
    /// The turn counts as one in which a card left the board.
    BreakQuiet,
}

#[derive(Debug)]
pub(crate) enum Shown {
    Cards(Set),
    Pile(PileRef),
    Top(PileRef),
    /// The topmost card with a number.
    Held(Num, PileRef),
}

#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub name: String,
    pub start: i64,
    pub for_each_player: bool,
    pub is_shown: bool,
    pub sense: Sense,
}

#[derive(Clone, Debug)]
pub(crate) struct Pile {
    pub name: String,
    pub for_each_player: bool,
    pub seen_by: SeenBy,
}
