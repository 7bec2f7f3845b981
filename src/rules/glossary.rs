//! The names of a game, for an editor to offer and explain.

use super::{RuleText, Rules};

impl Rules {
    /// Every definition in force, the library's and the unused ones too.
    pub fn glossary(&self) -> impl Iterator<Item = RuleText> {
        self.names.book.all().map(|(_, entry)| entry.rule_text())
    }

    pub fn is_die(&self, counter: &str) -> bool {
        let dice = &self.counters()[self.counters().len() - self.names.dice.len()..];
        dice.iter().any(|die| die.name == counter)
    }
}
