//! The bounds of the rule language and the engine. `docs/limits.md` states each of them.

/// Brackets, blocks and operators inside one another, also once definitions are written out.
pub(crate) const NESTING: usize = 200;
/// Parts of all the rules together, once every definition is written out where it is used.
pub(crate) const RULE_PARTS: usize = 200_000;
/// Parts that checking one script may go through, over all its variants and numbers of players.
pub(crate) const CHECKED_PARTS: usize = 1_500_000;
/// A script, those that it extends and their hook files, together.
pub(crate) const SCRIPT_BYTES: usize = 1_500_000;
/// `rhai` blocks and files.
pub(crate) const HOOK_BLOCKS: usize = 1_000;
/// Letters in a name.
pub(crate) const NAME: usize = 100;
/// Values in the brackets of a definition.
pub(crate) const PARAMETERS: usize = 32;
/// Errors and warnings shown at a time.
pub(crate) const MESSAGES: usize = 20;
/// Scripts in a chain of `extends`.
pub(crate) const EXTENDS: usize = 16;
pub(crate) const VARIANTS: usize = 100;
/// Moves, endings, patterns, piles or counters: this many of each.
pub(crate) const RULES_OF_A_KIND: usize = 1_000;
/// Files or ranks of a board.
pub(crate) const BOARD_SIDE: usize = 16;
pub(crate) const PLAYERS: usize = 12;
/// The largest number on a card.
pub(crate) const CARD_NUMBER: u16 = 9_999;
/// Characters in the sign of a kind or a suit.
pub(crate) const SIGN: usize = 3;
pub(crate) const SUITS: usize = 99;
/// Numbers in a deck, a range or any other list, and cards in all piles together.
pub(crate) const LIST: usize = 10_000;
/// Names given by `as` in a turn.
pub(crate) const NAMED_CHOICES: usize = 8;
pub(crate) const MOVES: usize = 100_000;
pub(crate) const STEPS_IN_A_TURN: u16 = 1_000;
/// Units of work in finding the legal moves of one position, or in playing one move.
pub(crate) const WORK: u64 = 20_000_000;
/// Cards that left the game unseen, and that a bot still takes into account.
pub(crate) const GONE_UNSEEN: usize = 256;
/// Events told of one move. The rest are counted.
pub(crate) const EVENTS: usize = 100;
/// Cards and numbers in the events of one move, with one for every ten characters of a hook's
/// reason.
pub(crate) const EVENT_DETAILS: usize = 1_000;
/// Combinations, hooks' reasons or facts that are cited for one event or one condition: this many
/// of each.
pub(crate) const CAUSES: usize = 16;
/// Combinations that one effect has looked at, among which its causes are sought.
pub(crate) const SIGHTINGS: usize = 256;
/// Numbers listed for cards that go into a pile.
pub(crate) const NUMBERS_TOLD: usize = 64;
/// Characters of a `saying`, as it is told.
pub(crate) const SAYING: usize = 500;
/// Units of work in explaining the conditions of a move that is played.
pub(crate) const TELLING_WORK: u64 = 1_000_000;
/// Deals of the unseen cards in all of which a thing must hold, for `moves`, `threats` or `hint` to
/// tell it.
pub(crate) const GUESSES: usize = 256;
/// Moves whose outcome is told at once.
pub(crate) const PROSPECTS: usize = 30;
/// Steps of an opponent's turn that `threats` follows.
pub(crate) const FORESEEN_STEPS: usize = 6;
