//! Where only the longest lines of play are legal: tries each to its end.

use std::ops::Range;
use std::sync::Arc;

use super::Machine;
use crate::engine::Move;
use crate::engine::eval::text_key;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::part;
use crate::engine::fast::word::Word;
use crate::limits::STEPS_IN_A_TURN;
use crate::model::Chance;
use crate::rules::Rules;
use crate::rules::ir::Choice;

/// A longer line is left to the plain evaluator, which needs no stack for it.
const MOST_DEPTH: usize = 64;

/// Whether an offer is part of a choice.
fn offers(choice: &Choice, offer: usize) -> bool {
    match choice {
        Choice::Offer(own) => *own == offer,
        Choice::Or(options) | Choice::Else(options) => {
            options.iter().any(|option| offers(option, offer))
        }
        Choice::Longest(choice, _) => offers(choice, offer),
    }
}

/// Of moves that are written alike, the earliest offer's counts.
fn drop_repeats(rules: &Rules, moves: &mut Vec<Move>) {
    moves.sort_unstable_by_key(|&mv| (text_key(rules, mv), mv.offer));
    moves.dedup_by_key(|mv| text_key(rules, *mv));
}

impl<W: Word> Machine<W> {
    /// Lists the legal moves in the lanes, and leaves those of no use.
    #[inline(never)]
    pub(super) fn list_longest(&mut self, program: &Fitted<W>, moves: &mut Vec<Move>) {
        let rules = Arc::clone(&self.rules);
        self.list_all(program, moves);
        self.shorten(
            program,
            &rules,
            &rules.phases[usize::from(self.state.flow.phase)].choice,
            moves,
        );
        drop_repeats(&rules, moves);
        self.has_lanes = false;
    }

    #[inline(never)]
    pub(super) fn random_longest(&mut self, program: &Fitted<W>, chance: &mut Chance) -> Move {
        let mut moves = self.spare_moves.pop().unwrap_or_default();
        self.list_longest(program, &mut moves);
        let is_drawn = !moves.is_empty() && !self.has_trapped();
        let mv = if is_drawn {
            moves[chance.below(moves.len())]
        } else {
            Move::FORCED_PASS
        };
        moves.clear();
        self.spare_moves.push(moves);
        mv
    }

    #[inline(never)]
    fn list_all(&mut self, program: &Fitted<W>, moves: &mut Vec<Move>) {
        self.list_lanes(program, moves, false);
    }

    /// Strikes out the moves of a choice that lead to fewer steps than others.
    fn shorten(
        &mut self,
        program: &Fitted<W>,
        rules: &Rules,
        choice: &Choice,
        moves: &mut Vec<Move>,
    ) {
        let (inner, phases) = match choice {
            Choice::Offer(_) => return,
            Choice::Or(options) | Choice::Else(options) => {
                return options
                    .iter()
                    .for_each(|option| self.shorten(program, rules, option, moves));
            }
            Choice::Longest(inner, phases) => (inner, phases),
        };
        self.shorten(program, rules, inner, moves);
        let is_rival = |mv: Move| offers(inner, mv.offer.into());
        if moves.iter().filter(|&&mv| is_rival(mv)).count() < 2 {
            return;
        }
        let chance = std::mem::replace(&mut self.state.chance, Chance::new(0));
        let steps = |&mv: &Move| is_rival(mv).then(|| self.most_steps(program, rules, mv, phases));
        let steps: smallvec::SmallVec<[_; 32]> = moves.iter().map(steps).collect();
        self.state.chance = chance;
        let most = steps.iter().copied().max().flatten();
        let mut steps = steps.into_iter();
        moves.retain(|_| {
            steps
                .next()
                .flatten()
                .is_none_or(|steps| Some(steps) == most)
        });
    }

    fn most_steps(
        &mut self,
        program: &Fitted<W>,
        rules: &Rules,
        mv: Move,
        phases: &Range<usize>,
    ) -> u16 {
        if self.depth > MOST_DEPTH || self.state.flow.steps + 1 >= STEPS_IN_A_TURN {
            self.trap();
        }
        if self.has_trapped() {
            return 0;
        }
        self.save(program, part::ALL);
        let next = self.step(program, mv);
        let mut most = 0;
        if let Some(phase) = self
            .phase_with_moves(program, next)
            .filter(|phase| phases.contains(phase))
            && let Choice::Longest(choice, _) = &rules.phases[phase].choice
        {
            let mut moves = self.spare_moves.pop().unwrap_or_default();
            self.list_all(program, &mut moves);
            self.shorten(program, rules, choice, &mut moves);
            most = moves.drain(..).fold(0, |most, mv| {
                most.max(self.most_steps(program, rules, mv, phases))
            });
            self.spare_moves.push(moves);
        }
        self.restore(program, part::ALL);
        most + u16::from(!rules.is_pass(mv.offer.into()))
    }
}
