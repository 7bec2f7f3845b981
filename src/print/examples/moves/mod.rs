//! Looks for examples of one kind of move: where it goes, what it does, and what it may not do.

mod choices;
mod deed;
mod refusal;
mod step;

use std::collections::BTreeMap;

use self::deed::Deed;
use self::refusal::Refusals;
pub(super) use self::step::Step;
use super::example::{Best, Caption, Example, Lesson};
use crate::diagnostic::Result;
use crate::engine::{Game, Move, Probe};
use crate::model::{Layout, Square, Squares};
use crate::rules::ir::{Action, Arrival, Landing, MoveRule, Travel};
use crate::syntax::tree::Space;

/// The most kinds of card that get a picture of their own for one move.
const KINDS: usize = 8;

pub(super) struct MoveSearch<'a> {
    game: &'a Game,
    index: usize,
    rule: &'a MoveRule,
    /// For each kind of card, if the way depends on it.
    choices: BTreeMap<Option<u16>, Best<Example>>,
    deed: Best<Deed>,
    refusals: Option<Refusals<'a>>,
    /// The move has been seen to leave all other cards alone.
    can_be_quiet: bool,
}

impl<'a> MoveSearch<'a> {
    pub fn new(game: &'a Game, index: usize) -> Self {
        let rule = &game.rules().moves[index];
        Self {
            game,
            index,
            rule,
            choices: BTreeMap::new(),
            deed: Best::NONE,
            refusals: arrival(rule).map(|arrival| Refusals::new(game, index, arrival)),
            can_be_quiet: false,
        }
    }

    pub fn is_content(&self) -> bool {
        let has_no_square = matches!(
            self.rule.action,
            Action::Pass | Action::Nothing | Action::PickNumber(_)
        );
        let is_shown = self.can_be_quiet || self.deed.merit().is_some();
        has_no_square || is_shown && self.refusals.iter().all(Refusals::is_content)
    }

    pub fn watch(&mut self, step: &Step, probe: &mut Probe) -> Result<()> {
        let is_own = |&mv: &Move| self.game.rule_of(mv) == Some(self.index);
        let offered: Vec<Move> = step.legal.iter().copied().filter(is_own).collect();
        if offered.is_empty() {
            return Ok(());
        }
        if is_own(&step.mv) {
            self.can_be_quiet |= !Deed::consider(self.game, step, &mut self.deed);
        }
        let board = self.game.board();
        let seat = step.before.to_move();
        let of_a_player = match self.rule.action {
            Action::Put { .. } => Some(Caption::MayPut { seat }),
            Action::Flip { .. } => Some(Caption::MayFlip { seat }),
            Action::PickSquare(_) => Some(Caption::MayPick { seat }),
            _ => None,
        };
        if let Some(caption) = of_a_player {
            choices::of_a_player(
                board,
                step,
                &offered,
                caption,
                self.choices.entry(None).or_insert(Best::NONE),
            );
        } else if arrival(self.rule) == Some(Arrival::To) {
            for from in offered
                .iter()
                .filter_map(|mv| mv.from())
                .collect::<Squares>()
            {
                let kind = self.kind_on(&step.before.layout, from);
                if self.choices.len() < KINDS || self.choices.contains_key(&kind) {
                    let best = self.choices.entry(kind).or_insert(Best::NONE);
                    let name = kind.map(|kind| self.game.rules().labels.card(kind));
                    choices::of_a_card(board, step, &offered, from, name, best);
                }
            }
        }
        match &mut self.refusals {
            Some(refusals) => refusals.watch(step, &offered, probe),
            None => Ok(()),
        }
    }

    /// The kind of a face-up card, if the rule chooses among several ways to travel.
    fn kind_on(&self, layout: &Layout, square: Square) -> Option<u16> {
        let labels = &self.game.rules().labels;
        let varies = matches!(&self.rule.action, Action::Go { travel, .. } if matches!(travel.value, Travel::If(_)));
        let card = layout
            .card(square)
            .filter(|card| varies && !card.face_down)?;
        let (value, _) = labels.split(card.number.into());
        labels.kind(value).map(|_| value as u16)
    }

    pub fn lesson(self) -> Lesson {
        // Where such a move goes is plain from what it does.
        let always_takes = self.refusals.is_some() && !self.can_be_quiet;
        let choices = self.choices.into_values().filter_map(Best::into_inner);
        let mut examples: Vec<_> = choices.filter(|_| !always_takes).collect();
        let refusal = (self.refusals).and_then(|refusals| refusals.example(always_takes));
        let deed = self.deed.into_inner();
        let deed = deed.and_then(|deed| deed.example(self.game, refusal.is_some()));
        examples.extend(deed);
        examples.extend(refusal.filter(|_| !examples.is_empty()));
        Lesson {
            space: Space::Move,
            name: self.rule.name.clone(),
            examples,
        }
    }
}

/// How the move's card comes to another square, if it does.
fn arrival(rule: &MoveRule) -> Option<Arrival> {
    match rule.action {
        Action::Go {
            landing: Landing::On(arrival, _),
            ..
        } => Some(arrival),
        _ => None,
    }
}
