//! Plays moves on a copy of the position, for rules that ask what would come of them.

use std::ops::Range;
use std::rc::Rc;

use super::Play;
use crate::engine::State;
use crate::engine::eval::Eval;
use crate::engine::moves::{Move, Underway};
use crate::limits::STEPS_IN_A_TURN;
use crate::model::Chance;
use crate::rules::ir::{Choice, Effect, Supply};
use crate::rules::walk::Node;
use crate::rules::writes::Write;

/// Whether a change can bring a card into somebody's sight.
fn may_uncover(write: Write<'_>) -> bool {
    matches!(
        write,
        Write::Flips
            | Write::Shows
            | Write::Transfers { .. }
            | Write::Removes(Some(_))
            | Write::Lays(Supply::Pile(_), _)
            | Write::Stocks {
                supply: Supply::Pile(_),
                ..
            }
    )
}

impl Eval<'_> {
    /// The position with the player asked to move, and with dice that tell nothing of the real ones.
    fn stage(&mut self) -> State {
        let mut state = self.context.copy_of(self.state);
        state.flow.to_move = self.seat;
        state.flow.it = self.it;
        state.chance = Chance::new(0);
        state
    }

    fn rehearse<T>(&mut self, state: &mut State, play: impl FnOnce(&mut Play<'_>) -> T) -> T {
        let listening =
            (self.context.trace.as_mut()).map(|trace| std::mem::take(&mut trace.is_listening));
        let value = play(&mut Play {
            blind: self.blind,
            ..Play::new(self.rules, state, self.context)
        });
        if let (Some(trace), Some(listening)) = (&mut self.context.trace, listening) {
            trace.is_listening = listening;
        }
        value
    }

    /// What a rehearsal uncovers is still a secret in the real game.
    fn note_uncovering(&mut self, rule: Option<usize>, later: &[Effect]) {
        let State { layout, piles, .. } = self.state;
        let is_open =
            layout.face_down.is_empty() && piles.iter().all(|held| held.is_seen(self.rules, None));
        if is_open || self.context.audience().is_none() {
            return;
        }
        let rule = rule.map(|rule| &self.rules.moves[rule]);
        let mut effects = rule.iter().flat_map(|rule| &rule.effects).chain(later);
        if rule.is_some_and(|rule| rule.action.writes().into_iter().any(may_uncover))
            || effects.any(|effect| Node::Effect(effect).writes_any(may_uncover))
        {
            self.context.peeked = true;
            self.context.glanced = true;
        }
    }

    /// Evaluates on the position that the move under way and its effects lead to.
    #[inline(never)]
    pub fn finally<T>(&mut self, ends_turn: bool, evaluate: impl FnOnce(&mut Eval<'_>) -> T) -> T {
        let rules = self.rules;
        let mut state = self.stage();
        let (underway, picked) = (self.underway, self.picked);
        // The `after turn` rules may ask who can move, which must not run them again.
        let runs_after_turn =
            ends_turn && underway.rule.is_some() && !self.context.is_rehearsing_turn;
        self.note_uncovering(
            underway.rule,
            if runs_after_turn {
                &rules.after_turn
            } else {
                &[]
            },
        );
        let underway = self.rehearse(&mut state, |play| {
            play.underway = underway;
            if let Some(rule) = underway.rule {
                play.picked = picked.into();
                play.act(rule);
                play.effects(&rules.moves[rule].effects);
                if rules.looks_back {
                    play.state.memory.last_move = Some(play.underway);
                }
            }
            let made = std::mem::take(&mut play.underway);
            if runs_after_turn {
                play.context.is_rehearsing_turn = true;
                play.after_turn(false);
                play.context.is_rehearsing_turn = false;
            }
            Underway { rule: None, ..made }
        });
        if ends_turn {
            state.flow.acted = true;
            state.flow.closing = Some(state.flow.would_end_round());
        }
        evaluate(&mut Eval {
            state: &state,
            underway,
            it: state.flow.it,
            ..self.fork()
        })
    }

    /// Those moves of a choice with which the most steps can be made before the turn leaves `phases`.
    #[inline(never)]
    pub fn longest(&mut self, choice: &Choice, phases: &Range<usize>) -> Vec<Move> {
        let moves = self.moves_of(choice);
        if moves.len() < 2 {
            return moves;
        }
        let start = Rc::new(self.stage());
        let lengths: Vec<_> = moves
            .iter()
            .map(|&mv| self.most_steps(&start, mv, phases))
            .collect();
        let most = lengths.iter().max();
        let longest = moves
            .iter()
            .zip(&lengths)
            .filter(|(_, length)| Some(*length) == most);
        longest.map(|(&mv, _)| mv).collect()
    }

    fn most_steps(&mut self, start: &Rc<State>, first: Move, phases: &Range<usize>) -> usize {
        let rules = self.rules;
        let mut most = 0;
        let mut open = vec![(Rc::clone(start), first, 0)];
        while let Some((state, mv, before)) = open.pop().filter(|_| self.context.fault.is_none()) {
            let steps = before + usize::from(mv.offer().is_some_and(|offer| !rules.is_pass(offer)));
            most = most.max(steps);
            self.note_uncovering(mv.rule(rules), &[]);
            let mut state = self.context.copy_of(&state);
            let next_moves = self.rehearse(&mut state, |play| {
                let next = play.step(mv);
                let phase = play
                    .phase_with_moves(next)
                    .filter(|phase| phases.contains(phase))?;
                if play.state.flow.steps >= STEPS_IN_A_TURN {
                    play.fail_endless(mv);
                }
                let Choice::Longest(choice, _) = &rules.phases[phase].choice else {
                    return None;
                };
                Some(play.eval().moves_of(choice))
            });
            let state = Rc::new(state);
            open.extend(
                next_moves
                    .into_iter()
                    .flatten()
                    .map(|mv| (Rc::clone(&state), mv, steps)),
            );
        }
        most
    }
}
