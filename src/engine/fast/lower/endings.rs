//! The endings, and the watch that tells when to ask them.

use super::Lowering;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Form, Term};
use crate::rules::ir::{Cond, CondKind, Flag, Verdict};

/// The conditions that must all hold for one to hold.
pub(super) fn conjuncts(condition: &Cond) -> Vec<&Cond> {
    match &condition.kind {
        CondKind::And(pair) => pair.iter().flat_map(conjuncts).collect(),
        CondKind::Saying(saying) => conjuncts(&saying.condition),
        _ => vec![condition],
    }
}

fn alternatives(condition: &Cond) -> Vec<&Cond> {
    match &condition.kind {
        CondKind::Or(pair) => pair.iter().flat_map(alternatives).collect(),
        CondKind::Saying(saying) => alternatives(&saying.condition),
        _ => vec![condition],
    }
}

/// Whether a condition can hold only if the player who is next cannot move.
fn needs_next_stuck(condition: &Cond) -> bool {
    let is_stuck = |part: &&Cond| matches!(&part.kind, CondKind::Not(can) if matches!(can.kind, CondKind::Can(None)));
    let is_next = |part: &&Cond| matches!(part.kind, CondKind::Flag(Flag::ToMove));
    let are_all_stuck = |part: &&Cond| matches!(&part.kind, CondKind::Everyone(inner) if conjuncts(inner).iter().any(is_stuck));
    let parts = conjuncts(condition);
    parts.iter().any(are_all_stuck) || parts.iter().any(is_stuck) && parts.iter().any(is_next)
}

impl Lowering<'_> {
    /// `opening_reads` is what the moves that begin a turn go by.
    pub(super) fn endings(
        &mut self,
        opening_reads: u64,
    ) -> (Watch<Term, Term>, Vec<EndingProgram<Term>>) {
        let rules = self.rules;
        let mut watch = Watch {
            quiet_turns: u32::MAX,
            rest: Term::NO,
            ..Watch::default()
        };
        // The next turn's moves must be the same while the endings are asked as once it has begun.
        let may_open_early = rules.before_turn.is_empty()
            && opening_reads & (part::TURN | part::REMOVED) == 0
            && !rules.timing.seals
            && !rules.moves.iter().any(|rule| rule.is_rehearsed)
            && !(rules.phases[0].choice.offers().into_iter()).any(|offer| rules.is_pass(offer));
        let mut watched = Vec::new();
        for part in rules
            .endings
            .iter()
            .flat_map(|ending| alternatives(&ending.when))
        {
            if may_open_early && needs_next_stuck(part) {
                watch.stuck = true;
                continue;
            }
            for seat in rules.setup.seats() {
                let met = self.asking(seat, |this| this.condition(part));
                for met in self.graph.parts(met, &Form::Either) {
                    if !watched.contains(&met) && !self.watches(&mut watch, met) {
                        watch.rest = self.graph.either(watch.rest, met);
                    }
                    watched.push(met);
                }
            }
        }
        let endings = rules.endings.iter().map(|ending| {
            let measures = match &ending.verdict {
                Verdict::Ranking(measures) => &measures[..],
                _ => &[],
            };
            self.at(&ending.span, |this| EndingProgram {
                met: this.for_each_seat(|this| this.condition(&ending.when)),
                measures: (measures.iter())
                    .map(|(measure, _)| this.for_each_seat(|this| this.number(measure)))
                    .collect(),
            })
        });
        (watch, endings.collect())
    }

    fn for_each_seat(&mut self, lower: impl Fn(&mut Self) -> Term) -> Vec<Term> {
        let seats = self.rules.setup.seats();
        seats.map(|seat| self.asking(seat, &lower)).collect()
    }

    /// Whether the watch can test a condition without instructions, in which case it now does.
    fn watches(&mut self, watch: &mut Watch<Term, Term>, met: Term) -> bool {
        let graph = &self.graph;
        let is_denied = graph[met].form == Form::Not;
        let test = if is_denied { graph[met].args[0] } else { met };
        let is_ready = |set: Term| {
            matches!(
                graph[set].form,
                Form::Held(_) | Form::Plane(_) | Form::Fixed(_)
            )
        };
        match (&graph[test].form, &graph[test].args[..], is_denied) {
            (Form::Op(Code::Meets, _), &[a, b], _) if is_ready(a) && is_ready(b) => {
                watch.sets.push((a, b, !is_denied));
            }
            (&Form::Op(Code::Streak, streak), &[set, square], false)
                if is_ready(set)
                    && (square == self.scope.it || square == Term::ZERO)
                    && (square == Term::ZERO)
                        != graph.program.streaks[streak as usize].is_anchored =>
            {
                watch.lines.push((set, streak));
            }
            (&Form::Op(Code::Flag, flag), _, false)
                if flag == flag_code(Flag::AllPassed, self.scope.seat) =>
            {
                watch.all_passed = true;
            }
            (Form::Op(Code::Less, _), &[a, b], _)
                if let (quiet, limit) = if is_denied { (a, b) } else { (b, a) }
                    && graph.as_op::<0>(quiet, Code::QuietTurns).is_some()
                    && let Some(limit) = graph.as_number(limit) =>
            {
                watch.quiet_turns = i64::from(watch.quiet_turns).min(limit.max(0)) as u32;
            }
            _ => return false,
        }
        true
    }
}
