//! Scripts to checked rules: variants applied, names resolved, types checked.

mod aliases;
mod binder;
mod blame;
mod book;
mod check;
mod descriptions;
#[cfg(any(feature = "page", test))]
mod glossary;
mod in_force;
pub(crate) mod ir;
mod layers;
mod lints;
mod lookalikes;
mod messages;
mod names;
pub(crate) mod reads;
mod recipe;
mod release;
pub(crate) mod relevance;
mod resolved;
mod scripts;
mod secrets;
mod setup;
mod sites;
mod survey;
pub(crate) mod timing;
mod trust;
mod variants;
mod vocabulary;
pub(crate) mod walk;
pub(crate) mod writes;
mod written;

pub(crate) use self::check::{NEVER, Query, bad_card_number, overflow, too_many_steps};
pub(crate) use self::in_force::{Denoted, InForce};
use self::ir::{Arranging, Counter, Effect, Ending, MoveRule, Offer, Phase, Pile};
pub(crate) use self::lints::Review;
use self::names::Names;
pub(crate) use self::recipe::Recipe;
pub(crate) use self::release::is_in_library;
pub(crate) use self::scripts::Scripts;
pub(crate) use self::setup::Setup;
pub(crate) use self::survey::{Mention, Survey};
pub(crate) use self::variants::Variant;
pub(crate) use self::written::{ROLLED, operands};
use crate::diagnostic::{Diagnostic, Span, Translated};
use crate::hooks::Hooks;
use crate::syntax::tree::Body;

/// Rules that the checker has accepted. Only the checker makes them.
pub(crate) struct Rules {
    pub title: Translated,
    pub setup: Setup,
    pub labels: crate::model::Labels,
    pub deal: std::sync::Arc<Vec<Effect>>,
    pub arranging: Option<Arranging>,
    pub before_turn: Vec<Effect>,
    pub after_turn: Vec<Effect>,
    pub after_game: Vec<Effect>,
    /// The script's moves, then one for each `arrange`.
    pub moves: Vec<MoveRule>,
    pub phases: Vec<Phase>,
    pub offers: Vec<Offer>,
    pub endings: Vec<Ending>,
    /// The patterns in use.
    pub patterns: Vec<PatternName>,
    /// Some rule asks about the move before, or about the cards removed in this turn.
    pub looks_back: bool,
    /// What belongs to a position, if some rule counts repetitions.
    pub relevance: Option<relevance::Relevance>,
    pub timing: timing::Timing,
    /// Every card is laid with the same number, so that only its square tells it from the others.
    pub cards_are_alike: bool,
    pub texts: Vec<RuleText>,
    names: Names,
    /// For each entry of the book, whether any rule uses it.
    used: Vec<bool>,
    warnings: Vec<Diagnostic>,
    /// Found when first asked for, since play does not need it.
    stale: std::sync::OnceLock<Vec<trust::Stale>>,
}

#[derive(Clone)]
pub(crate) struct PatternName {
    pub name: String,
    /// It has a `read` clause.
    pub reads: bool,
}

/// One of a script's rules, for showing to a player.
#[derive(Clone, Debug)]
pub(crate) struct RuleText {
    /// The word that the rule opens with.
    pub kind: &'static str,
    pub name: String,
    pub description: Option<Translated>,
    pub source: Span,
    pub definition: std::sync::Arc<crate::syntax::tree::Definition>,
}

impl RuleText {
    /// What follows the rule's name, without its description and comments.
    pub fn code(&self) -> String {
        self.definition
            .content
            .text()
            .lines()
            .map(crate::diagnostic::without_comment)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl Rules {
    /// Points faults of the deal or of play at the user's own line, if they lie in a rule that it
    /// builds on.
    pub fn blamed(&self, faults: Vec<Diagnostic>) -> Vec<Diagnostic> {
        blame::shift_all(&self.names, faults, blame::Cause::Play)
    }

    pub fn about(&self) -> Option<&Translated> {
        self.names.book.about.text.as_ref()
    }

    /// The patterns in use, then the scripts' own that no rule uses.
    pub fn every_pattern(&self) -> Vec<PatternName> {
        let mut patterns = self.patterns.clone();
        for (index, entry) in self.names.book.all() {
            if let Body::Pattern(pattern) = &entry.definition.body
                && !self.used[index]
                && !entry.is_library()
            {
                patterns.push(PatternName {
                    name: entry.name.clone(),
                    reads: pattern.read.is_some(),
                });
            }
        }
        patterns
    }

    pub fn variants(&self) -> &[Variant] {
        &self.names.book.variants
    }

    pub fn hooks(&self) -> &Hooks {
        &self.names.book.hooks
    }

    pub fn piles(&self) -> &[Pile] {
        &self.names.piles
    }

    /// The script's counters, then its dice.
    pub fn counters(&self) -> &[Counter] {
        &self.names.counters
    }
}

/// The library's pile that `collect` fills unless it is told another.
pub(crate) const COLLECTED: &str = "collected";
/// The pile in which cards wait to be arranged. No script can have such a name.
pub(crate) const UNLAID: &str = "to arrange";
