//! Says what a move does, in words that every player may read.

use std::collections::BTreeSet;

use super::Play;
use crate::diagnostic::{counted, listed};
use crate::engine::explain::face_label;
use crate::engine::moves::{Move, Numeral};
use crate::model::{Combination, Square, Squares};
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

impl Play<'_> {
    /// "20 on e4" or, where numbers tell nothing, "the card on e4".
    pub(super) fn card_on(&self, square: Square) -> String {
        let card = if self.rules.cards_are_alike { "the card".to_owned() } else { self.card(square) };
        format!("{card} on {}", self.rules.setup.board.name(square))
    }

    pub(super) fn card(&self, square: Square) -> String {
        face_label(Numeral::on(&self.state.layout, Some(square)))
    }

    /// "20, 33 and 1 face-down card" or, where numbers tell nothing, "the cards on d4 and e5".
    pub(super) fn cards_in_words(&self, cards: Squares) -> String {
        if self.rules.cards_are_alike {
            let noun = if cards.len() == 1 { "card" } else { "cards" };
            return format!("the {noun} on {}", listed(self.rules.setup.board.names(cards), "and"));
        }
        let hidden = cards & self.state.layout.face_down;
        let unseen = (!hidden.is_empty()).then(|| counted(hidden.len(), "face-down card"));
        listed((cards - hidden).into_iter().map(|square| self.card(square)).chain(unseen), "and")
    }

    /// "20 goes from e2 to e3" or, where numbers tell nothing, "red goes from e2 to e3".
    pub(super) fn journey(&self, from: Square, to: Square) -> String {
        let board = &self.rules.setup.board;
        format!("{} goes from {} to {}", self.traveller(from), board.name(from), board.name(to))
    }

    fn traveller(&self, from: Square) -> String {
        match self.state.layout.owner(from) {
            Some(owner) if self.rules.cards_are_alike => owner.to_string(),
            _ => self.card(from),
        }
    }

    pub(super) fn swap_in_words(&self, a: Square, b: Square) -> String {
        format!("{} and {} change places", self.card_on(a), self.card_on(b))
    }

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

    /// Tells of the move under way, before it is made.
    pub(super) fn tell_move(&mut self, rule: usize, mv: Move) {
        if self.narrator.is_none() {
            return;
        }
        self.listen();
        let (rules, underway, seat) = (self.rules, self.underway, self.seat);
        self.context.glanced = false;
        let because = self.eval().conditions_in_words(rule).filter(|words| !words.is_empty());
        // The mover may know of their own hand, but this is read by everyone.
        let because = because.filter(|_| !self.context.glanced).map(|words| format!(": {words}")).unwrap_or_default();
        if let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) {
            narrator.report.touched |= mv.from.into_iter().chain(mv.to).collect();
            let is_formed = |(combination, _): &(Combination, String)| {
                underway.at != mv.to && mv.to.is_some_and(|to| combination.squares().contains(to))
            };
            narrator.required = trace.combinations.drain(..).filter(is_formed).collect();
        }
        let name = |square| rules.setup.board.name(square);
        let line = match (&rules.moves[rule].action, mv.from, mv.to) {
            (Action::Go { landing: Landing::On(arrival, _), .. }, Some(from), Some(to)) => match arrival {
                Arrival::To => self.journey(from, to),
                Arrival::Swapping => self.swap_in_words(from, to),
                Arrival::Capturing if rules.cards_are_alike => {
                    format!("{} and takes the card there{because}", self.journey(from, to))
                }
                Arrival::Capturing => format!("{} takes {}{because}", self.card(from), self.card(to)),
            },
            (Action::Go { .. }, Some(from), _) => {
                format!("{} leaves the board from {}", self.traveller(from), name(from))
            }
            (Action::Put { facing, .. }, _, Some(to)) => {
                let card = match rules.cards_are_alike && !facing.down {
                    true => "a card".to_owned(),
                    false => face_label(Numeral { secret: facing.down, ..underway.card }),
                };
                format!("{seat} puts {card} on {}", name(to))
            }
            (Action::Flip { down, .. }, _, Some(to)) => {
                format!("{seat} turns {} {} on {}", if *down { "down" } else { "up" }, underway.card.number, name(to))
            }
            (Action::PickSquare(_), _, Some(to)) => format!("{seat} picks {}", name(to)),
            (Action::PickCombination(_), ..) => {
                let cards = self.picked.first().map(Combination::squares).unwrap_or_default();
                format!("{seat} picks {}", self.cards_in_words(cards))
            }
            (Action::Pass, ..) => return,
            _ => format!("{seat} plays `{}`", rules.moves[rule].name),
        };
        self.tell(|_| line);
    }
}
