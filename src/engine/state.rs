//! Everything that changes during a game.

use std::hash::{Hash, Hasher};

use super::moves::Underway;
use crate::limits::{NAMED_CHOICES, PLAYERS};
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

/// Whose turn it is, and how far it has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Flow {
    pub players: u8,
    pub to_move: Seat,
    /// Who played the turn that ended last.
    pub mover: Option<Seat>,
    pub round_over: bool,
    /// A bit for each seat that has been eliminated or has resigned.
    pub out: u16,
    pub phase: u16,
    pub steps: u16,
    pub it: Option<Square>,
    pub last_card: Option<Square>,
    pub named: [Option<i16>; NAMED_CHOICES],
    /// Who takes the next turn out of order.
    pub again: Option<Seat>,
    pub card_left: bool,
    /// Turns in a row that were passed.
    pub passes: u32,
    pub quiet_turns: u32,
    /// Counted from 1. It moves on only once the endings have been asked.
    pub turn_number: u32,
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finish {
    /// `None` if resignations ended the game.
    pub ending: Option<u16>,
    pub outcomes: [Outcome; PLAYERS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Held {
    pub pile: Place,
    pub number: u16,
    /// It left the board face down, so nobody sees it even in an open pile.
    pub unseen: bool,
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
    /// The key of the position after each turn.
    pub positions: Vec<u64>,
    /// The cards that have left the board in this turn.
    pub removed: Vec<(Square, Card)>,
    pub last_move: Option<Underway>,
    /// The latest cards to leave the game unseen. Only a move that is narrated adds to them.
    pub gone_unseen: Vec<Gone>,
}

/// A card that is out of the game, though not everyone knows which it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gone {
    pub number: u16,
    pub owner: Option<Seat>,
    pub seen_by: Option<Seat>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        let (layout, chance, memory) = (self.layout.clone(), self.chance.clone(), self.memory.clone());
        Self { layout, counters: self.counters.clone(), piles: self.piles.clone(), chance, memory, ..*self }
    }

    // Written out so that a playout reuses its buffers.
    fn clone_from(&mut self, source: &Self) {
        self.layout.clone_from(&source.layout);
        self.copy_all_but_layout(source);
    }
}

impl State {
    #[inline(always)]
    pub(super) fn copy_all_but_layout(&mut self, source: &Self) {
        (self.flow, self.scores, self.chance) = (source.flow, source.scores, source.chance.clone());
        copy_into(&mut self.counters, &source.counters);
        copy_into(&mut self.piles, &source.piles);
        copy_into(&mut self.memory.positions, &source.memory.positions);
        copy_into(&mut self.memory.removed, &source.memory.removed);
        copy_into(&mut self.memory.gone_unseen, &source.memory.gone_unseen);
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

impl Flow {
    #[inline(always)]
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.out >> seat.0 & 1 == 0
    }

    pub fn playing(self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players.into()).filter(move |&seat| self.is_playing(seat))
    }

    #[inline(always)]
    pub fn players_left(&self) -> u32 {
        u32::from(self.players) - self.out.count_ones()
    }

    /// The next seat still in the game, or `seat` itself if there is no other.
    #[inline(always)]
    pub fn after(&self, seat: Seat) -> Seat {
        let mut next = seat;
        if self.out == 0 {
            return Seat(if seat.0 + 1 >= self.players { 0 } else { seat.0 + 1 });
        }
        loop {
            next.0 = if next.0 + 1 >= self.players { 0 } else { next.0 + 1 };
            if self.is_playing(next) || next == seat || seat.0 >= self.players {
                return next;
            }
        }
    }

    /// Counts the turn just played and hands over to the next player.
    #[inline(always)]
    pub fn end_turn(&mut self, passed: bool) {
        let mover = self.to_move;
        self.passes = if passed { self.passes.wrapping_add(1) } else { 0 };
        self.quiet_turns = std::hint::select_unpredictable(self.card_left, 0, self.quiet_turns.wrapping_add(1));
        self.to_move = match self.again {
            Some(seat) if seat.0 < self.players && self.is_playing(seat) => seat,
            _ => self.after(mover),
        };
        self.round_over = self.again.is_none() && self.to_move <= mover;
        (self.mover, self.last_card, self.phase, self.steps) = (Some(mover), self.it, 0, 0);
    }

    /// Forgets the turn before, once the endings have had their look at it.
    #[inline(always)]
    pub fn clear_turn(&mut self) {
        (self.it, self.named, self.again, self.card_left) = (None, [None; NAMED_CHOICES], None, false);
    }

    /// Ends the game in favour of the seats whose bits are set in `best`.
    #[inline(always)]
    pub fn conclude(&mut self, ending: Option<usize>, best: u16, drawn: bool) {
        let reward = if drawn || best.count_ones() > 1 { Outcome::Draw } else { Outcome::Win };
        let outcomes = std::array::from_fn(|seat| if best >> seat & 1 == 1 { reward } else { Outcome::Loss });
        self.finish = Some(Finish { ending: ending.map(|index| index as u16), outcomes });
    }

    /// A bit for each seat still in the game.
    #[inline(always)]
    pub fn playing_bits(&self) -> u16 {
        ((1 << self.players) - 1) & !self.out
    }

    /// Ends the game against the seats in `losers`. If all the players lose together, they draw.
    #[inline(always)]
    pub fn conclude_against(&mut self, ending: Option<usize>, losers: u16) {
        let others = self.playing_bits() & !losers;
        self.conclude(ending, if others == 0 && self.players > 1 { losers } else { others }, false);
    }
}

impl State {
    /// An empty table, before the deal.
    pub(super) fn new(rules: &Rules, seed: u64) -> Self {
        Self {
            layout: Layout::default(),
            flow: Flow { players: rules.setup.players as u8, turn_number: 1, ..Flow::default() },
            scores: [0; PLAYERS],
            counters: rules.counters().iter().flat_map(|counter| [counter.start; PLAYERS]).collect(),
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
        self.flow.finish.as_ref().map(|finish| &finish.outcomes[..self.flow.players.into()])
    }

    pub fn is_over(&self) -> bool {
        self.flow.finish.is_some()
    }

    /// The index of the rule that ended the game.
    pub fn ending(&self) -> Option<usize> {
        self.flow.finish?.ending.map(usize::from)
    }

    pub fn turns_played(&self) -> u32 {
        self.flow.turn_number - u32::from(self.ending().is_none())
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

    /// Every card in a pile, secret or not: the pile's index, the seat that keeps it, and the number.
    pub fn cards_in_piles(&self) -> impl ExactSizeIterator<Item = (usize, Seat, u16)> {
        self.piles.iter().map(|held| (held.pile.pile.into(), held.pile.seat, held.number))
    }

    /// The same position, with other dice and shuffles to come.
    pub fn with_chance(&self, chance: Chance) -> Self {
        Self { chance, ..self.clone() }
    }

    /// A hash of the position, without the counts of turns.
    pub fn key(&self) -> u64 {
        let (mut hasher, flow, layout) = (Mixer(0), &self.flow, &self.layout);
        (layout.face_down.0, flow.to_move, flow.out, flow.phase).hash(&mut hasher);
        layout.owned[..flow.players.into()].iter().flat_map(|set| set.0).for_each(|word| hasher.write_u64(word));
        for square in layout.occupied {
            hasher.write_u64(u64::from(square.0) << 16 | u64::from(layout.numbers[square.index()]));
        }
        self.scores().iter().chain(&self.counters).for_each(|&value| hasher.write_u64(value as u64));
        self.piles.hash(&mut hasher);
        if self.in_mid_turn() {
            (flow.it, flow.named, flow.again).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// A pile's cards, from the bottom.
    pub(super) fn pile(&self, place: Place) -> impl DoubleEndedIterator<Item = &Held> {
        self.piles.iter().filter(move |held| held.pile == place)
    }
}

/// A quick hash that, unlike the standard one, is the same in every release.
struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn write_u64(&mut self, word: u64) {
        let wide = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = wide as u64 ^ (wide >> 64) as u64;
    }
}
