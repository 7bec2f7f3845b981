//! The deal: at the start, again in mid-game, and for the next game of a match.

use super::Play;
use super::events::Event;
use crate::diagnostic::Diagnostic;
use crate::engine::State;
use crate::engine::explain::conclusion;
use crate::engine::faults::TurnFault;
use crate::engine::flow::Flow;
use crate::engine::state::Memory;
use crate::limits::PLAYERS;
use crate::model::{Layout, Outcome, Seat, Sense};
use crate::rules::ir::{Effect, Store, Verdict};

impl Play<'_> {
    /// Runs the deal on an empty table. A given layout then takes the place of the dealt one.
    pub fn deal(&mut self, layout: Option<Layout>) {
        self.deal_cards();
        if let Some(layout) = layout {
            self.arrange_anyhow();
            self.state.layout = layout;
        }
        self.refuse_absent_owners();
        self.begin_game();
    }

    pub(super) fn begin_game(&mut self) {
        if !self.begin_arranging() {
            self.remember_position();
            self.begin_turn();
        }
    }

    /// As much of the deal as can be done before the players lay out their cards.
    fn deal_cards(&mut self) {
        let rules = self.rules;
        let Some(arranging) = &rules.arranging else {
            return self.deal_by(&rules.deal);
        };
        self.deal_by(&rules.deal[..arranging.after]);
        self.refuse_cards_without_room(arranging);
        if self.next_to_arrange(Seat::default()).is_none() {
            self.finish_deal();
        }
    }

    /// Nothing of a deal is told, and it is the same whoever's turn it is.
    pub(super) fn deal_by(&mut self, effects: &[Effect]) {
        let narrator = self.narrator.take();
        let seat = std::mem::take(&mut self.seat);
        let catching_up = std::mem::take(&mut self.catching_up);
        self.dealing = true;
        self.effects(effects);
        self.dealing = false;
        self.catching_up = catching_up;
        self.seat = seat;
        self.narrator = narrator;
        self.state.flow.card_left = false;
        self.state.memory.removed.clear();
    }

    pub fn refuse_absent_owners(&mut self) {
        let mut absent = Seat::all(PLAYERS).skip(self.rules.setup.players);
        if let Some(seat) = absent.find(|seat| !self.state.layout.owned[seat.index()].is_empty()) {
            self.context.fail(
                Diagnostic::error(TurnFault::AbsentOwner { seat }).hint(TurnFault::AbsentOwnerHint),
            );
        }
    }

    /// Ends the turn. The first move goes to the seat after the one that had it last time.
    pub(super) fn deal_again(&mut self) {
        self.tell(0, |_| Event::DealtAgain);
        self.touch(self.rules.setup.board.squares);
        self.context.spend(50 + self.state.counters.len() / 8);
        self.clear_table();
        self.underway.at = None;
        self.deal_cards();
        let flow = &mut self.state.flow;
        flow.it = None;
        flow.again = Some(flow.after(flow.first));
        flow.redealt = true;
        self.finishing = true;
    }

    /// After a game, all but what the `after game` rules count goes back to its start too.
    fn clear_table(&mut self) {
        let rules = self.rules;
        let state = &mut *self.state;
        let is_next_game = state.flow.finish.take().is_some();
        let is_reset = |store| is_next_game && !rules.is_kept_between_games(store);
        state.layout = Layout::default();
        state.piles.clear();
        state.memory = Memory::default();
        for (index, counter) in rules.counters().iter().enumerate() {
            if counter.sense == Sense::Square || is_reset(Store::Counter(index)) {
                state.counters[index * PLAYERS..][..PLAYERS].fill(counter.start);
            }
        }
        if is_reset(Store::Score) {
            state.scores.fill(0);
        }
        if is_next_game {
            state.flow.out = state.flow.resigned;
        }
    }

    /// Runs the `after game` rules, once an ending has ended a game.
    pub(super) fn after_game(&mut self, ending: usize) {
        let rules = self.rules;
        let told = self
            .narrator
            .as_ref()
            .map(|narrator| narrator.report.events.len());
        let result = told.and_then(|_| conclusion(rules, self.state));
        let turns = self.state.turns_played();
        self.state.flow.won = self.state.winners();
        self.state.flow.redealt = false;
        self.effects(&rules.after_game);
        // What has just been counted may decide the match, by an ending that comes first.
        let mut earlier = (0..ending)
            .filter(|&index| !matches!(rules.endings[index].verdict, Verdict::Eliminate(_)));
        let is_decided = self.state.is_over() && earlier.any(|index| self.try_ending(index));
        let goes_on = !self.state.is_over();
        if let (Some(narrator), Some(at), Some(result)) = (&mut self.narrator, told, result)
            && (goes_on || is_decided)
        {
            narrator.insert(at, Event::GameEnded { result });
        }
        if goes_on {
            self.begin_next_game(turns);
        }
    }

    fn begin_next_game(&mut self, earlier_turns: u32) {
        let old = self.state.flow;
        self.state.flow = Flow {
            players: old.players,
            to_move: old.named_next().unwrap_or(old.after(old.first)),
            out: old.out,
            resigned: old.resigned,
            turn_number: 1,
            earlier_turns,
            ..Flow::default()
        };
        self.state.flow.open_deal();
        self.begin_game();
    }
}

impl State {
    fn winners(&self) -> u16 {
        let outcomes = self.outcomes().unwrap_or_default();
        Seat::bits(Seat::all(outcomes.len()).filter(|seat| outcomes[seat.index()] == Outcome::Win))
    }
}
