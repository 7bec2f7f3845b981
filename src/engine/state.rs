//! Everything that changes during a game.

use std::hash::{Hash, Hasher};

use super::flow::Flow;
use super::mixer::Mixer;
use super::moves::{Move, Underway};
use super::positions::Positions;

use crate::limits::PLAYERS;
use crate::model::{Card, Chance, Layout, Outcome, Seat, Square};
use crate::rules::Rules;

/// A position with all that decides what may happen next. Keep a copy to take a move back.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) layout: Layout,
    pub(super) flow: Flow,
    pub(super) scores: [i64; PLAYERS],
    /// [`PLAYERS`] places for each counter; a shared one uses the first.
    pub(super) counters: Vec<i64>,
    /// The cards of all piles. A pile's top card is its last one here.
    pub(super) piles: Vec<Held>,
    pub(super) chance: Chance,
    pub(super) memory: Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Held {
    pub pile: Place,
    pub number: u16,
    /// It left the board face down, so nobody sees it even in an open pile.
    pub unseen: bool,
    /// A bit for each seat that has been shown it.
    pub watchers: u16,
    /// And for each that saw it earlier, and can tell that it is still here.
    pub recalled_by: Aside<u16>,
}

/// What only bots go by. It makes no two positions differ.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Aside<T>(pub T);

impl<T> PartialEq for Aside<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Aside<T> {}

impl<T> Hash for Aside<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Held {
    /// Whoever was shown the card loses sight of it.
    pub fn moved_to(self, pile: Place) -> Self {
        Self {
            pile,
            watchers: 0,
            ..self
        }
    }
}

/// One player's pile of a name, or a shared one, which is kept as the first seat's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub pile: u16,
    pub seat: Seat,
}

/// The past, which is kept only for rules that ask about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Memory {
    pub positions: Positions,
    /// The cards that have left the board in this turn.
    pub removed: Vec<(Square, Card)>,
    pub last_move: Option<Underway>,
    /// The latest cards to leave the game unseen. Only a move that is narrated adds to them.
    pub gone_unseen: Vec<Gone>,
    /// The moves that have been chosen at once and not yet made.
    pub sealed: Vec<(Seat, Move)>,
    /// Face-down cards, with a bit for each seat that saw them earlier. The fast path leaves this
    /// alone.
    pub recalled: Aside<Vec<(Square, u16)>>,
}

/// A card that is out of the game, though not everyone knows which it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gone {
    pub number: u16,
    pub owner: Option<Seat>,
    pub seen_by: u16,
    pub recalled_by: Aside<u16>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            layout: self.layout.clone(),
            counters: self.counters.clone(),
            piles: self.piles.clone(),
            chance: self.chance.clone(),
            memory: self.memory.clone(),
            ..*self
        }
    }

    // Written out so that a playout reuses its buffers.
    fn clone_from(&mut self, source: &Self) {
        self.layout.copy_from(&source.layout);
        self.copy_all_but_layout(source);
        copy_into(&mut self.memory.recalled.0, &source.memory.recalled.0);
    }
}

impl State {
    /// Equal but for what only a narrated move remembers.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn plays_like(&self, narrated: &Self) -> bool {
        let mut this = self.clone();
        this.memory
            .gone_unseen
            .clone_from(&narrated.memory.gone_unseen);
        this == *narrated
    }

    #[inline(always)]
    pub(super) fn copy_all_but_layout(&mut self, source: &Self) {
        self.flow = source.flow;
        self.scores = source.scores;
        self.chance = source.chance.clone();
        copy_into(&mut self.counters, &source.counters);
        copy_into(&mut self.piles, &source.piles);
        self.memory.positions.copy_from(&source.memory.positions);
        copy_into(&mut self.memory.removed, &source.memory.removed);
        copy_into(&mut self.memory.gone_unseen, &source.memory.gone_unseen);
        copy_into(&mut self.memory.sealed, &source.memory.sealed);
        self.memory.last_move = source.memory.last_move;
    }
}

/// Most games leave these lists empty, and then this costs next to nothing.
#[inline(always)]
fn copy_into<T: Copy>(list: &mut Vec<T>, source: &[T]) {
    list.clear();
    if !source.is_empty() {
        list.extend_from_slice(source);
    }
}

impl State {
    /// An empty table, before the deal.
    pub(super) fn new(rules: &Rules, seed: u64) -> Self {
        Self {
            layout: Layout::default(),
            flow: Flow {
                players: rules.setup.players as u8,
                turn_number: 1,
                ..Flow::default()
            },
            scores: [0; PLAYERS],
            counters: rules
                .counters()
                .iter()
                .flat_map(|counter| [counter.start; PLAYERS])
                .collect(),
            piles: Vec::new(),
            chance: Chance::new(seed),
            memory: Memory::default(),
        }
    }

    /// The seat whose move it is.
    pub fn to_move(&self) -> Seat {
        self.flow.to_move
    }

    /// Each seat's score.
    pub fn scores(&self) -> &[i64] {
        &self.scores[..self.flow.players.into()]
    }

    /// How the game ended for each seat, once it has.
    pub fn outcomes(&self) -> Option<&[Outcome]> {
        self.flow
            .finish
            .as_ref()
            .map(|finish| &finish.outcomes[..self.flow.players.into()])
    }

    pub fn is_over(&self) -> bool {
        self.flow.finish.is_some()
    }

    /// The index of the rule that ended the game.
    pub fn ending(&self) -> Option<usize> {
        self.flow.finish?.ending.map(usize::from)
    }

    pub fn turns_played(&self) -> u32 {
        let in_this_game = self.flow.turn_number - u32::from(self.ending().is_none());
        in_this_game.saturating_add(self.flow.earlier_turns)
    }

    pub fn in_mid_turn(&self) -> bool {
        self.flow.steps > 0
    }

    /// False once the seat has been eliminated or has resigned.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.flow.is_playing(seat)
    }

    /// The seats that are still in the game.
    pub fn playing(&self) -> impl Iterator<Item = Seat> + use<> {
        self.flow.playing()
    }

    /// Every card in a pile, secret or not: the pile's index, the seat that keeps it, and the
    /// number.
    pub fn cards_in_piles(&self) -> impl ExactSizeIterator<Item = (usize, Seat, u16)> {
        self.piles
            .iter()
            .map(|held| (held.pile.pile.into(), held.pile.seat, held.number))
    }

    /// The same position, with other dice and shuffles to come.
    pub fn with_chance(&self, chance: Chance) -> Self {
        Self {
            chance,
            ..self.clone()
        }
    }

    /// Makes it the start of a turn of `seat`, though no rule is run: for asking what it could do.
    pub fn suppose_turn_of(&mut self, seat: Seat) {
        self.flow.clear_turn();
        (self.flow.to_move, self.flow.phase, self.flow.steps) = (seat, 0, 0);
    }

    /// A hash of all that lies on the table, without the counts of turns.
    pub fn key(&self) -> u64 {
        let Self { flow, layout, .. } = self;
        let mut hasher = Mixer::default();
        (layout.face_down.0, flow.to_move, flow.out, flow.phase).hash(&mut hasher);
        layout.owned[..flow.players.into()]
            .iter()
            .flat_map(|set| set.0)
            .for_each(|word| hasher.write_u64(word));
        for square in layout.occupied {
            hasher.write_u64(u64::from(square.0) << 16 | u64::from(layout.numbers[square.index()]));
        }
        self.scores()
            .iter()
            .chain(&self.counters)
            .for_each(|&value| hasher.write_u64(value as u64));
        self.piles.hash(&mut hasher);
        if self.in_mid_turn() {
            (flow.it, flow.named, flow.again).hash(&mut hasher);
        }
        if !self.memory.sealed.is_empty() {
            (flow.leader, &self.memory.sealed).hash(&mut hasher);
        }
        if layout.is_watched() {
            for square in layout.face_down {
                layout.watchers(square).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// A pile's cards, from the bottom.
    pub(super) fn pile(&self, place: Place) -> impl DoubleEndedIterator<Item = &Held> {
        self.piles.iter().filter(move |held| held.pile == place)
    }
}
