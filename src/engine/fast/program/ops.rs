//! The instructions of the machine.

/// A place in one of the machine's four files: of numbers, sets, lists or combinations. Each
/// instruction knows which file each of its operands is in.
pub(in crate::engine::fast) type Reg = u16;

/// Where a stretch of instructions starts. It ends at a [`Code::Return`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine::fast) struct Routine(pub u32);

impl Routine {
    /// Does nothing, and answers yes.
    pub const YES: Self = Self(0);
    pub const NO: Self = Self(1);
}

#[derive(Clone, Copy, Debug)]
pub(in crate::engine::fast) struct Op {
    pub code: Code,
    pub to: Reg,
    pub args: [Reg; 4],
    /// Where to jump to, or an index into one of the program's tables.
    pub extra: u32,
}

/// The operands of an instruction that has more than fit into an [`Op`].
#[derive(Debug)]
pub(in crate::engine::fast) struct Site {
    pub extra: u32,
    pub args: Vec<Reg>,
    pub blocks: Vec<Block>,
}

/// Instructions that another may run, any number of times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::engine::fast) struct Block {
    /// Holds what the block is about.
    pub var: Reg,
    pub routine: Routine,
    /// Holds the answer, unless that is a truth.
    pub result: Reg,
}

/// A square is a number, and -1 is no square. A truth is 0 or 1. Operands are named in brackets,
/// and `extra` after a semicolon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::engine::fast) enum Code {
    // Control. Only the emitter makes these.
    /// (answer; the work that it takes to get here)
    Return,
    Jump,
    /// These three jump back with the next member in `to`: (domain, cursor).
    NextSquare,
    NextNumber,
    NextCombination,
    /// The same for the connected groups of a set: (fan, the squares that are left).
    NextGroup,
    /// Jumps back with the squares that are new to a growing set: (set, those yet to be had).
    NextFront,
    /// Jumps back.
    Repeat,
    /// Counts work towards a line of the script: (; span).
    Tick,
    /// Jump if the answer for some numbers is known: (three numbers, which question).
    RecallNumber,
    RecallSet,
    KeepNumber,
    KeepSet,
    /// Jumps if `to` equals (stamp); else makes it so.
    Fresh,
    CopyNumber,
    CopySet,
    CopyList,
    CopyCombinations,
    /// These add to `to`.
    Insert,
    Push,
    Append,
    /// Notes, and later puts back, some parts of the state: (; which).
    Save,
    Restore,
    /// Notes in `to` how many lanes there are.
    Mark,
    /// Jumps if the lanes since (mark) hold a legal move; else drops them.
    Settle,
    /// A [`Code::Spread`] that is one shift.
    Shift,

    // Truths. The first four jump if the answer is that of `to`.
    Equal,
    Less,
    /// Whether two sets share a square.
    Meets,
    /// (set, square)
    Has,
    /// (number, list)
    Among,
    /// (; flag and seat)
    Flag,
    Playing,
    /// Whether the player to move would be the last of the round.
    IsLast,
    /// Whether some lanes hold a legal move: (; question).
    Can,
    /// Whether so many squares of a set lie in line: (set, a square among them; streak).
    Streak,

    // Numbers.
    /// Leaves the move to the plain evaluator, which will report a fault.
    Trap,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Max,
    Min,
    /// The same number, if a card can have it or it is "no number".
    Valid,
    /// (square; table)
    Lookup,
    /// The number on a square.
    At,
    Count,
    /// The square of a set that has just one.
    Only,
    Midpoint,
    /// (origin, target, over; routes)
    Hopped,
    /// The same number, if it is a square of the board; else no square.
    OnBoard,
    /// 2 if steps lead past a track's end, or else 1 if past its start. Its operands are those of
    /// [`Code::Along`].
    Overrun,
    /// (number, number; formula)
    Formula,
    It,
    LastCard,
    /// Where the card of the move under way is by now.
    Whereabouts,
    Named,
    Score,
    Counter,
    QuietTurns,
    TurnNumber,
    PlayersLeft,
    Repetitions,
    /// The seat that `again` has named, or -1.
    NamedSeat,
    Length,
    Total,
    Highest,
    Lowest,
    /// The sum of what was read from some combinations.
    TotalRead,
    /// The sum of the numbers on some cards.
    TotalOn,
    PileSize,
    Top,
    Matches,
    /// (the arguments; call)
    Hook,

    // Sets.
    And,
    Or,
    Except,
    Bit,
    /// One step from a square: (square; fan).
    Step,
    /// One step from each square of a set: (set; fan).
    Spread,
    /// (set, over; fan)
    Hop,
    /// Slides from a square: (square, crosses; directions).
    Sight,
    /// Slides from each square of a set: (set, crosses; directions).
    Slide,
    /// The squares so many king's steps away: (square, nearest, farthest).
    Ring,
    /// (square, nearest, farthest; routes)
    Leap,
    /// (square, nearest, farthest, crosses; routes)
    Walk,
    /// (square, nearest, farthest, skipped; track)
    Along,
    /// The same set, as the domain of a loop over the squares of each of its groups: (set; fan).
    Grouped,
    /// (seed, within; fan). Emitted with two more registers, which keep its last seed and answer.
    Flood,
    /// Hops on from some squares: (set, where it may rest, over; fan).
    Chain,
    /// The straight line between two squares.
    Span,
    Members,
    /// The squares of the runs through a square: (square, usable, a set to meet, another; run).
    Runs,
    /// The same for a card that is only supposed to be there: (square, usable, a set to meet, its
    /// number; run).
    RunsWith,
    /// (square, a set to meet, another, the set of each stretch; stretches)
    Bracket,
    /// The squares from which a bracket opens: (the set of each stretch; stretches).
    Openings,
    /// The hot squares for the card on a square: (square; run).
    HotFor,
    /// The squares of a pattern's matches: (anchor, its number, usable, the cards that are read, a set
    /// to meet, another, the set of each part if there are several; scan).
    Scan,
    /// The squares of all the lines of three that a run could hold: (usable; run).
    Triples,
    /// Where one more card would leave room for a pattern: (usable; paths).
    Gaps,
    /// A set of cards, once a card has gone to a square: (set, origin, target).
    Carried,

    // Lists.
    One,
    Join,
    Range,
    Digits,
    NumbersOn,
    /// (set, nearest, farthest, skipped; track)
    Trail,
    /// (combinations; whether to leave out "no number")
    Values,
    Pile,
    /// A list that the state keeps, as far as it may be seen: (; view).
    Seen,
    Distinct,
    /// The different numbers of a list that a card can have.
    Choosable,

    // Combinations.
    NoCombinations,
    /// (near, the set of each part; pattern), with the blocks `read`, `each` and `where`.
    Search,
    /// The matches themselves, without their readings. Its operands are those of [`Code::Scan`].
    Sweep,
    /// (set; 0, or one more than a fan), with a block for the neighbours of some squares.
    Groups,
    Holding,
    Either,
    /// (combinations, what each is worth)
    Best,
    /// (combinations, origin, target, number)
    Picked,

    // Effects.
    /// (origin, target, number; twice an act's index, plus one if no more than the board changes)
    Act,
    /// Takes a card from a pile, or with -1 its top card: (number; pile).
    Take,
    SetIt,
    SetWhereabouts,
    SetNamed,
    /// These three take a set, which is emitted as two that meet in it: (set; 0, or one more than a
    /// pile).
    Remove,
    /// (set; 0, or one more than a seat)
    Own,
    /// (set, number)
    Renumber,
    Flip,
    /// (set, list)
    RenumberEach,
    /// (square, square; both ways)
    Exchange,
    /// (set, number; laying)
    Fill,
    /// (set, list; laying)
    Place,
    SetScore,
    SetCounter,
    /// (list; counter)
    Roll,
    /// A change to whose turn it is and how far it has got: (number; cue).
    Cue,
    /// An effect that the plain evaluator's code carries out: (number, set, list; errand).
    Errand,

    // Lanes.
    /// (cards, landing and what is hopped, for each lane; steps). Emitted as (how many lanes, whether
    /// all their candidates are moves; the first).
    Steps,
    Hops,
    /// The same in fours, on a narrow word. Only the emitter makes these.
    StepFours,
    HopFours,
    /// (cards, landing; slides)
    Slides,
    /// (cards, landing; glides)
    Glides,
    /// (cards, landing; table lanes)
    TableLanes,
    /// (set, number; tag)
    Lane,
    /// A lane for a card, if it is among some: (set, set, square, cards; tag).
    CardLane,
    /// A move with no squares and no number: (; tag).
    BareLane,
    /// (list; tag)
    NumberLanes,
    /// (usable, a set to meet, another; line lanes)
    LineLanes,
    /// (combinations; tag)
    PickLanes,
    /// Finds the hot squares: (usable, movers; run, twice, plus one for a new card).
    Heat,
}

impl Code {
    /// Whether its operands are in the [`Site`] that `extra` points to.
    pub fn has_site(self) -> bool {
        matches!(
            self,
            Self::Bracket
                | Self::Openings
                | Self::Scan
                | Self::Sweep
                | Self::Search
                | Self::Groups
                | Self::Hook
        )
    }

    pub fn is_branch(self) -> bool {
        matches!(self, Self::Equal | Self::Less | Self::Meets | Self::Has)
    }
}

/// Parts of the state, a bit for each, which an instruction reads or changes.
pub(in crate::engine::fast) mod part {
    pub const CARDS: u64 = 1;
    pub const IT: u64 = 1 << 1;
    pub const WHEREABOUTS: u64 = 1 << 2;
    pub const SCORES: u64 = 1 << 3;
    pub const PILES: u64 = 1 << 4;
    pub const FLOW: u64 = 1 << 5;
    /// What changes as a turn begins: its number and its named choices.
    pub const TURN: u64 = 1 << 6;
    pub const CHANCE: u64 = 1 << 7;
    pub const HEAT: u64 = 1 << 8;
    /// Not a part: other routines are run.
    pub const CALLS: u64 = 1 << 9;
    /// The earlier positions and the move before.
    pub const PAST: u64 = 1 << 10;
    /// The cards that have left the board in this turn.
    pub const REMOVED: u64 = 1 << 11;
    pub const COUNTERS: u64 = !0 << 16;
    pub const ALL: u64 = !(HEAT | CALLS);

    /// Some parts as the `extra` of an instruction, where one bit stands for all the counters.
    pub fn narrowed(parts: u64) -> u32 {
        (parts & !COUNTERS) as u32 | u32::from(parts & COUNTERS != 0) << 16
    }

    pub fn counter(index: u32) -> u64 {
        1 << (16 + index % 47)
    }
}
