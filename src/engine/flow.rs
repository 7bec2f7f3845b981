//! Whose turn it is: the order of play, rounds, passes and the result.

use crate::limits::{NAMED_CHOICES, PLAYERS};
use crate::model::{Outcome, Seat, Square, Teams};
use crate::rules::ir::Flag;

/// Whose turn it is, and how far it has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Flow {
    pub players: u8,
    pub to_move: Seat,
    /// Who played the turn that ended last.
    pub mover: Option<Seat>,
    /// A round goes once round the table from this seat.
    pub opener: Seat,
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
    /// That seat was named because the round is over, and so opens the next.
    pub again_opens: bool,
    /// Set while `after turn` rules that ask about the turn are running: whether it ends the round.
    pub closing: Option<bool>,
    pub card_left: bool,
    /// Some step of this turn was not a pass.
    pub acted: bool,
    /// A bit for each seat that has passed a turn since the last other move.
    pub passed: u16,
    /// Turns in a row that were passed.
    pub passes: u32,
    pub quiet_turns: u32,
    /// Counted from 1. It moves on only once the endings have been asked.
    pub turn_number: u32,
    pub finish: Option<Finish>,
    /// Whose turn it is, while the others are asked for their sealed moves.
    pub leader: Option<Seat>,
    /// Those of `out` who do not come back for the next game of a match.
    pub resigned: u16,
    /// The winners of the game that ended last.
    pub won: u16,
    /// Who has the first turn after the latest deal.
    pub first: Seat,
    /// The cards have been dealt again in this turn.
    pub redealt: bool,
    /// The turns of a match's earlier games.
    pub earlier_turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finish {
    /// `None` if resignations or an agreement ended the game.
    pub ending: Option<u16>,
    pub outcomes: [Outcome; PLAYERS],
}

impl Flow {
    #[inline(always)]
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.out >> seat.0 & 1 == 0
    }

    pub fn playing(self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players.into()).filter(move |&seat| self.is_playing(seat))
    }

    /// A bit for each seat still in the game.
    #[inline(always)]
    pub fn playing_bits(&self) -> u16 {
        ((1 << self.players) - 1) & !self.out
    }

    #[inline(always)]
    pub fn players_left(&self) -> u32 {
        u32::from(self.players) - self.out.count_ones()
    }

    #[inline(always)]
    fn beside(&self, seat: Seat) -> Seat {
        Seat(if seat.0 + 1 >= self.players {
            0
        } else {
            seat.0 + 1
        })
    }

    /// The next seat still in the game, or `seat` itself if there is no other.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        let mut next = self.beside(seat);
        while !self.is_playing(next) && next != seat && seat.0 < self.players {
            next = self.beside(next);
        }
        next
    }

    /// Whether nobody who is still in sits between `seat` and the end of the round.
    #[inline]
    pub fn is_last(&self, seat: Seat) -> bool {
        let place = |seat: Seat| (seat.0 + self.players - self.opener.0) % self.players;
        place(self.after(seat)) <= place(seat)
    }

    pub fn last_of_round(&self) -> Seat {
        let last = self.playing().find(|&seat| self.is_last(seat));
        last.unwrap_or(self.to_move)
    }

    /// The seats still in the game, once round the table from `first`.
    pub fn round_from(self, first: Seat) -> impl Iterator<Item = Seat> {
        let earlier = self.playing().filter(move |&seat| seat < first);
        self.playing()
            .filter(move |&seat| seat >= first)
            .chain(earlier)
    }

    /// Whom `again` has named, if they can play.
    #[inline]
    pub fn named_next(&self) -> Option<Seat> {
        self.again
            .filter(|&seat| seat.0 < self.players && self.is_playing(seat))
    }

    /// Whether the round would be over if this turn ended now.
    #[inline]
    pub fn would_end_round(&self) -> bool {
        self.is_last(self.to_move) && self.again != Some(self.to_move)
    }

    #[inline(always)]
    pub fn all_passed(&self) -> bool {
        !self.acted && self.playing_bits() & !self.passed == 0
    }

    /// The flow that the rules are told of: in `after turn`, the turn counts as played.
    pub fn as_told(&self) -> Self {
        let mut told = *self;
        if let Some(round_over) = told.closing.take() {
            told.end_turn(!self.acted);
            told.round_over = round_over;
        }
        told
    }

    #[inline(always)]
    pub fn flag(&self, flag: Flag, seat: Seat) -> bool {
        match flag {
            Flag::AllPassed => self.all_passed(),
            Flag::RoundOver => self.round_over,
            Flag::ToMove => self.to_move == seat,
            Flag::JustMoved => self.mover == Some(seat),
            Flag::Won => self.won & seat.bit() != 0,
        }
    }

    /// Counts the turn just played and hands over to the next player.
    #[inline(always)]
    pub fn end_turn(&mut self, passed: bool) {
        let mover = self.to_move;
        self.passes = if passed {
            self.passes.wrapping_add(1)
        } else {
            0
        };
        self.passed = if passed {
            self.passed | 1 << mover.0
        } else {
            0
        };
        self.quiet_turns =
            std::hint::select_unpredictable(self.card_left, 0, self.quiet_turns.wrapping_add(1));
        if self.again.is_none() && self.out == 0 {
            self.to_move = self.beside(mover);
            self.round_over = self.to_move == self.opener;
        } else {
            self.hand_over_out_of_order();
        }
        self.mover = Some(mover);
        self.last_card = self.it;
        self.phase = 0;
        self.steps = 0;
        self.acted = false;
    }

    #[inline(never)]
    fn hand_over_out_of_order(&mut self) {
        let opens = std::mem::take(&mut self.again_opens);
        self.round_over = opens || self.would_end_round();
        let named = self.named_next();
        self.to_move = named.unwrap_or_else(|| self.after(self.to_move));
        self.opener = named.filter(|_| opens).unwrap_or(self.opener);
    }

    /// Forgets the turn before, once the endings have had their look at it.
    #[inline(always)]
    pub fn clear_turn(&mut self) {
        self.named = [None; NAMED_CHOICES];
        self.clear_nameless_turn();
    }

    /// The same, for rules that name no choices.
    #[inline(always)]
    pub fn clear_nameless_turn(&mut self) {
        self.it = None;
        self.again = None;
        self.card_left = false;
    }

    /// Drops a turn that will not be finished. It is not counted, but what was done in it stays
    /// done.
    pub fn abandon_turn(&mut self) {
        if std::mem::take(&mut self.acted) {
            self.passes = 0;
            self.passed = 0;
        }
        if self.card_left {
            self.quiet_turns = 0;
        }
        self.phase = 0;
        self.steps = 0;
        self.clear_turn();
    }

    /// Begins a round with the player to move, and forgets the turns before the deal.
    pub fn open_deal(&mut self) {
        self.first = self.to_move;
        self.opener = self.to_move;
        self.last_card = None;
        self.passed = 0;
        self.passes = 0;
        self.quiet_turns = 0;
    }

    /// Between two turns, goes on without those who have just left. True if that ends the round.
    pub fn close_ranks(&mut self) -> bool {
        let skips_the_last = !self.is_playing(self.to_move) && self.is_last(self.to_move);
        if !self.is_playing(self.to_move) {
            self.to_move = self.after(self.to_move);
        }
        let Some(mover) = self.mover.filter(|_| !self.round_over) else {
            return false;
        };
        self.round_over = skips_the_last || self.is_last(mover) && self.to_move != mover;
        self.round_over
    }

    /// Ends the game in favour of the teams of the seats whose bits are set in `best`.
    pub fn conclude_for(&mut self, teams: &Teams, ending: Option<usize>, best: u16, drawn: bool) {
        let is_shared = teams.among(best).nth(1).is_some();
        self.reward(ending, teams.with_allies(best), drawn || is_shared);
    }

    /// Ends the game against the seats in `losers`. If all the teams lose together, they draw.
    pub fn conclude_without(&mut self, teams: &Teams, ending: Option<usize>, losers: u16) {
        let others = self.playing_bits() & !losers;
        let best = if others == 0 && teams.are_rivals() {
            losers
        } else {
            others
        };
        self.conclude_for(teams, ending, best, false);
    }

    #[inline(always)]
    fn reward(&mut self, ending: Option<usize>, best: u16, drawn: bool) {
        let reward = if drawn { Outcome::Draw } else { Outcome::Win };
        let outcomes = std::array::from_fn(|seat| {
            if best >> seat & 1 == 1 {
                reward
            } else {
                Outcome::Loss
            }
        });
        self.finish = Some(Finish {
            ending: ending.map(|index| index as u16),
            outcomes,
        });
    }
}
