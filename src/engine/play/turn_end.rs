//! What happens between one player's last step and the next player's first.

use super::Play;
use crate::engine::eval::Context;
use crate::engine::repetition::board_key;
use crate::model::{Layout, Seat};
use crate::rules::ir::{Effect, EffectKind};
use crate::rules::timing::asks_round_over;
use crate::rules::walk::Node;

impl Play<'_> {
    pub(super) fn end_turn(&mut self, passed: bool) {
        let is_round = self.rules.timing.is_all_at_once;
        let mover = self.state.flow.to_move;
        if is_round {
            self.state.flow.to_move = self.state.flow.last_of_round();
        }
        self.after_turn(passed);
        let flow = &mut self.state.flow;
        flow.end_turn(passed);
        if is_round {
            flow.mover = Some(mover);
            flow.passed = if passed { flow.playing_bits() } else { 0 };
        }
        if flow.redealt {
            flow.open_deal();
            if self.begin_arranging() {
                return;
            }
        }
        self.close_turn();
    }

    pub(super) fn close_turn(&mut self) {
        self.remember_position();
        self.ask_endings();
        self.next_turn();
    }

    pub fn next_turn(&mut self) {
        if !self.state.is_over() {
            self.state.flow.turn_number = self.state.flow.turn_number.saturating_add(1);
            self.begin_turn();
        } else if let Some(ending) = self
            .state
            .ending()
            .filter(|_| !self.rules.after_game.is_empty())
        {
            self.after_game(ending);
        }
    }

    pub(super) fn begin_turn(&mut self) {
        self.state.flow.clear_turn();
        self.state.flow.redealt = false;
        self.state.memory.removed.clear();
        self.seat = self.state.flow.to_move;
        self.effects(&self.rules.before_turn);
    }

    /// Begins a turn of `seat` in place of the one under way, as if the game went on.
    pub fn give_turn_to(&mut self, seat: Seat) {
        self.arrange_anyhow();
        self.unseal();
        self.state.flow.abandon_turn();
        self.state.flow.finish = None;
        self.state.flow.to_move = seat;
        self.begin_turn();
    }

    /// Runs the `after turn` rules, for which the turn counts as played.
    pub fn after_turn(&mut self, passed: bool) {
        let rules = self.rules;
        if !rules.timing.asks_about_turn {
            return self.effects(&rules.after_turn);
        }
        self.state.flow.acted = !passed;
        let mut foreseen = self.state.flow;
        if rules.timing.may_prolong_round && foreseen.is_last(foreseen.to_move) {
            // Only a rehearsal can tell whether a later rule will give the last player another
            // turn.
            let mut state = self.state.clone();
            let mut context = Context::default();
            state.flow.closing = Some(false);
            Play::new(rules, &mut state, &mut context).effects(&rules.after_turn);
            self.context
                .spend(context.work as usize + state.piles.len() / 8);
            foreseen = state.flow;
        }
        let round_over = foreseen.would_end_round();
        self.state.flow.closing = Some(round_over);
        self.effects(&rules.after_turn);
        let flow = &mut self.state.flow;
        flow.closing = None;
        flow.again_opens = rules.timing.may_prolong_round
            && round_over
            && flow.again.is_some()
            && flow.again != foreseen.again;
    }

    /// The round has ended with a player's leaving, after the `after turn` rules ran. Runs what
    /// they would have done for its end, and nothing that they have done already.
    pub(super) fn end_round_late(&mut self) {
        let Some(mover) = self.state.flow.mover else {
            return;
        };
        self.seat = mover;
        self.state.flow.again = None;
        self.catching_up = true;
        self.effects(&self.rules.after_turn);
        self.catching_up = false;
        let flow = &mut self.state.flow;
        if let Some(seat) = flow.named_next() {
            flow.to_move = seat;
            flow.opener = seat;
        }
    }

    /// Runs as much of an effect as hangs on `round_over`.
    pub(super) fn catch_up(&mut self, effect: &Effect) {
        let mut parts = 0;
        let asks = Node::Effect(effect).any(&mut |node| {
            parts += 1;
            node.reads().into_iter().any(asks_round_over)
        });
        if !self.context.spend(parts) || !asks {
            return;
        }
        self.catching_up = match &effect.kind {
            EffectKind::If(choice) => {
                self.state.flow.round_over = false;
                let before = self.eval().holds(&choice.condition);
                self.state.flow.round_over = true;
                before == self.eval().holds(&choice.condition)
            }
            EffectKind::ForEach(each) => !Node::from(&each.domain).reads_any(asks_round_over),
            _ => true,
        };
        self.effect(effect);
        self.catching_up = true;
    }

    pub(super) fn remember_position(&mut self) {
        if let Some(relevance) = &self.rules.relevance {
            let key = self.state.position_key(&self.state.flow, relevance);
            self.state.memory.positions.push(key);
        }
    }

    /// Puts other cards on the board, and starts the turn again. No turn is played, so the new
    /// position takes the place of the old in the count of repetitions.
    pub fn rearrange(&mut self, layout: Layout) {
        let in_mid_turn = self.state.in_mid_turn();
        let is_arranging = self.state.is_arranging(self.rules);
        self.arrange_anyhow();
        self.unseal();
        let old = std::mem::replace(&mut self.state.layout, layout);
        self.state.memory.recalled.0.clear();
        self.state.flow.abandon_turn();
        self.state.flow.finish = None;
        self.state.memory.removed.clear();
        self.refuse_absent_owners();
        match self.state.memory.positions.pop() {
            // The key was taken before the `before turn` rules ran, so all else in it must stay as
            // it is.
            Some(key) if !in_mid_turn => {
                let [old, new] = [&old, &self.state.layout]
                    .map(|layout| board_key(layout, self.state.flow.players));
                self.state
                    .memory
                    .positions
                    .push(key.wrapping_sub(old).wrapping_add(new));
            }
            _ => self.remember_position(),
        }
        if is_arranging {
            self.begin_turn();
        }
    }
}
