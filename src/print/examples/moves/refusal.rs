//! An example of a move that looks as if it might be allowed, and is not.

use super::super::example::{Best, Caption, Example, Marks, Merit, are_ordinary, smallness};
use super::super::window::Window;
use super::step::{Step, ends};
use crate::diagnostic::{Message, Result};
use crate::engine::{Game, Move, Probe, Reason, State};
use crate::model::{Offset, Square, Squares};
use crate::rules::ir::Arrival;

/// How many times the engine is asked for a reason, which is work that a probe does not count.
const QUESTIONS: usize = 12;

/// What stands in the way, from the least telling to the most.
#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    OwnCard,
    Occupied,
    OutOfReach,
    Condition,
}

pub(super) struct Refusals<'a> {
    game: &'a Game,
    rule: usize,
    arrival: Arrival,
    questions: usize,
    best: Best<Example>,
}

impl<'a> Refusals<'a> {
    pub fn new(game: &'a Game, rule: usize, arrival: Arrival) -> Self {
        Self {
            game,
            rule,
            arrival,
            questions: 0,
            best: Best::NONE,
        }
    }

    fn may_fail_a_condition(&self) -> bool {
        !self.game.rules().moves[self.rule].conditions.is_empty() && self.questions < QUESTIONS
    }

    fn has_failed_a_condition(&self) -> bool {
        (self.best.merit()).is_some_and(|merit| merit[0] == Obstacle::Condition as i32)
    }

    pub fn is_content(&self) -> bool {
        self.has_failed_a_condition() || !self.may_fail_a_condition()
    }

    /// A move that takes nothing is worth a refusal only for a condition of its own.
    pub fn example(self, takes_cards: bool) -> Option<Example> {
        let is_telling = takes_cards || self.has_failed_a_condition();
        self.best.into_inner().filter(|_| is_telling)
    }

    pub fn watch(&mut self, step: &Step, offered: &[Move], probe: &mut Probe) -> Result<()> {
        let board = self.game.board();
        let layout = &step.before.layout;
        let own = layout.owned[step.before.to_move().index()];
        let others = layout.occupied - own;
        let movers: Squares = offered.iter().filter_map(|mv| mv.from()).collect();
        for from in movers | own {
            let Some(reach) = probe.reach(step.before, self.rule, from)? else {
                continue;
            };
            let ways = [Offset::new(1, 0), Offset::new(1, 1)].map(Offset::every_way);
            let beside = ways.as_flattened().iter();
            let beside: Squares = beside.filter_map(|&way| board.step(from, way)).collect();
            let near_misses = match self.arrival {
                Arrival::To => vec![
                    (Obstacle::Condition, reach - layout.occupied),
                    (Obstacle::Occupied, reach & layout.occupied),
                ],
                Arrival::Swapping => vec![(Obstacle::Condition, reach & layout.occupied)],
                Arrival::Capturing | Arrival::Attacking => vec![
                    (Obstacle::Condition, reach & others),
                    (Obstacle::OutOfReach, (beside & others) - reach),
                    (Obstacle::OwnCard, reach & own),
                ],
            };
            let legal = step.legal.iter().filter(|mv| mv.from() == Some(from));
            let legal: Squares = legal.filter_map(|mv| mv.to()).collect();
            for (obstacle, squares) in near_misses {
                for to in squares - legal {
                    self.consider(step, obstacle, from, to, probe)?;
                }
            }
        }
        Ok(())
    }

    fn consider(
        &mut self,
        step: &Step,
        obstacle: Obstacle,
        from: Square,
        to: Square,
        probe: &mut Probe,
    ) -> Result<()> {
        let board = self.game.board();
        let layout = &step.before.layout;
        let squares = ends(Some(from), Some(to));
        // What a move leads to may be found anywhere on the board.
        let looks_afar =
            obstacle == Obstacle::Condition && self.game.rules().moves[self.rule].is_rehearsed;
        let window = Window::around(board, if looks_afar { board.squares } else { squares }, 0);
        let merit: Merit = [
            obstacle as i32,
            step.is_seen_upright(),
            are_ordinary(layout, squares).into(),
            smallness(&window),
            0,
        ];
        if !self.best.is_beaten_by(merit) {
            return Ok(());
        }
        // A card in the way is the reason only if the rule would not have it there.
        let is_wanted = probe.landings(step.before, self.rule, from)?.contains(to);
        let marks = Marks {
            subject: Some(from),
            destination: Some(to),
            is_refused: true,
            ..Marks::default()
        };
        let [from, to] = [from, to].map(|square| board.name(square));
        let attacks = self.arrival == Arrival::Attacking;
        let caption = match (obstacle, is_wanted) {
            (Obstacle::Condition, true) => self.ask(step.before, &format!("{from}-{to}")),
            (Obstacle::OutOfReach, true) => Some(Caption::OutOfReach { from, to, attacks }),
            (Obstacle::OwnCard, false) => Some(Caption::OwnCard { from, to, attacks }),
            (Obstacle::Occupied, _) => Some(Caption::Occupied { from, to }),
            _ => None,
        };
        if let Some(caption) = caption {
            (self.best).offer(merit, || {
                Example::new(board, layout, window, marks, caption)
            });
        }
        Ok(())
    }

    fn ask(&mut self, state: &State, text: &str) -> Option<Caption> {
        if !self.may_fail_a_condition() {
            return None;
        }
        self.questions += 1;
        let name = &self.game.rules().moves[self.rule].name;
        let reasons = self.game.why(state, text).ok()?.reasons;
        reasons.into_iter().find_map(|reason| match reason {
            Reason::Refused {
                rule,
                attempt,
                because,
                ..
            } if rule == *name => Some(Caption::Refused {
                attempt: attempt.into(),
                because: because.iter().map(Message::from).collect(),
            }),
            _ => None,
        })
    }
}
