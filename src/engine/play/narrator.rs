//! Says what a move does, in words that every player may read.

use std::collections::BTreeSet;

use super::Play;
use crate::diagnostic::{counted, listed};
use crate::engine::explain::face_label;
use crate::engine::moves::{Face, Move};
use crate::model::{Combination, Layout, Square, Squares};
use crate::rules::ir::{Action, Arrival, Landing};

/// What happened in a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub lines: Vec<String>,
    /// The combinations that the move formed or acted on.
    pub combinations: Vec<Vec<Square>>,
    /// The squares that changed.
    pub touched: Squares,
    /// The patterns that matched and the hooks that were called, in deciding legality too.
    pub patterns: BTreeSet<usize>,
    pub hooks: BTreeSet<usize>,
}

#[derive(Default)]
pub(in crate::engine) struct Narrator {
    report: Report,
    told: Vec<Combination>,
    /// The combinations that made the move legal. They are told last if no effect has told them.
    required: Vec<(Combination, String)>,
}

impl Narrator {
    /// The readings of those combinations that have not been told yet.
    fn introduce(&mut self, combinations: Vec<(Combination, String)>) -> String {
        let mut readings = Vec::new();
        for (combination, words) in combinations {
            if !self.told.contains(&combination) {
                self.report.combinations.push(combination.members.iter().map(|member| member.square).collect());
                self.told.push(combination);
                readings.push(words);
            }
        }
        readings.join("; ")
    }

    pub fn finish(mut self) -> Report {
        let required = std::mem::take(&mut self.required);
        let readings = self.introduce(required);
        if !readings.is_empty() {
            self.report.lines.insert(self.report.lines.len().min(1), readings);
        }
        self.report
    }
}

pub(super) fn label(layout: &Layout, square: Square) -> String {
    face_label(Face::on(layout, Some(square)))
}

/// "20, 33 and 1 face-down card".
pub(super) fn labels(layout: &Layout, cards: Squares) -> String {
    let hidden =
        Some((cards & layout.face_down).len()).filter(|&count| count > 0).map(|count| counted(count, "face-down card"));
    listed((cards - layout.face_down).into_iter().map(|square| label(layout, square)).chain(hidden), "and")
}

impl Play<'_> {
    /// Forgets what was looked at so far, so that the next line cites only its own causes.
    pub(super) fn listen(&mut self) {
        if let Some(trace) = &mut self.context.trace {
            trace.wants_words = true;
            trace.combinations.clear();
            trace.reasons.clear();
        }
    }

    pub(super) fn tell(&mut self, words: impl FnOnce(&Self) -> String) {
        if self.narrator.is_some() && self.context.spend(200) {
            let line = words(self);
            self.narrator.iter_mut().for_each(|narrator| narrator.report.lines.push(line.clone()));
        }
    }

    pub(super) fn tell_change(&mut self, changed: Squares, words: impl FnOnce(&Self) -> String) {
        if let Some(narrator) = self.narrator.as_mut().filter(|_| !changed.is_empty()) {
            narrator.report.touched |= changed;
            self.tell_outcome(changed, words);
        }
    }

    /// Tells of an effect, after the combinations on `near` that led to it and before a hook's reasons.
    pub(super) fn tell_outcome(&mut self, near: Squares, words: impl FnOnce(&Self) -> String) {
        let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) else { return };
        let causes =
            trace.combinations.drain(..).filter(|(combination, _)| combination.squares().meets(near)).collect();
        let (readings, reasons) = (narrator.introduce(causes), std::mem::take(&mut trace.reasons).join("; "));
        self.tell(|play| {
            let before = if readings.is_empty() { readings } else { readings + ": " };
            let after = if reasons.is_empty() { reasons } else { format!(" ({reasons})") };
            format!("{before}{}{after}", words(play))
        });
    }

    pub(super) fn tell_pass(&mut self, forced: bool) {
        self.tell(|play| format!("{} {}passes", play.seat, if forced { "has no legal move and " } else { "" }));
    }

    /// Tells of the move in hand, before it is made.
    pub(super) fn tell_move(&mut self, rule: usize, mv: Move) {
        if self.narrator.is_none() {
            return;
        }
        self.listen();
        let (rules, hand, seat) = (self.rules, self.hand, self.seat);
        let because = self.eval().conditions_in_words(rule).filter(|words| !words.is_empty());
        if let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) {
            narrator.report.touched |= mv.from.into_iter().chain(mv.to).collect();
            let is_formed = |(combination, _): &(Combination, String)| {
                hand.at != mv.to && mv.to.is_some_and(|to| combination.squares().contains(to))
            };
            narrator.required = trace.combinations.drain(..).filter(is_formed).collect();
        }
        let name = |square: Option<Square>| square.map(|square| rules.table.board.name(square)).unwrap_or_default();
        let (card, other, from, to) = (face_label(hand.card), face_label(hand.target_card), name(mv.from), name(mv.to));
        let line = match &rules.moves[rule].action {
            Action::Go { landing: Landing::On(Arrival::Capturing, _), .. } => {
                format!("{card} takes {other}{}", because.map(|words| format!(": {words}")).unwrap_or_default())
            }
            Action::Go { landing: Landing::On(Arrival::Swapping, _), .. } => {
                format!("{card} and {other} change places")
            }
            Action::Go { landing: Landing::On(..), .. } => format!("{card} goes from {from} to {to}"),
            Action::Go { .. } => format!("{card} leaves the board from {from}"),
            Action::Put { facing, .. } => {
                format!("{seat} puts {} on {to}", face_label(Face { secret: facing.down, ..hand.card }))
            }
            Action::Flip { down, .. } => {
                format!("{seat} turns {} {} on {to}", if *down { "down" } else { "up" }, hand.card.number)
            }
            Action::PickSquare(_) => format!("{seat} picks {to}"),
            Action::PickNumber(_) | Action::Nothing => format!("{seat} plays `{}`", rules.moves[rule].name),
            Action::PickCombination(_) => format!(
                "{seat} picks {}",
                labels(&self.state.layout, self.picked.first().map(Combination::squares).unwrap_or_default())
            ),
            Action::Pass => return,
        };
        self.tell(|_| line);
    }
}
