//! Everything that a name in a rule can refer to.

use super::book::Book;
use super::ir::{Counter, Pile};
use super::vocabulary;
use super::written::mentions;
use crate::diagnostic::Span;
use crate::syntax::tree::{Expr, ExprKind, Infix, Name, Space};

pub(super) struct Names {
    pub book: Book,
    pub piles: Vec<Pile>,
    /// The script's counters, then its dice.
    pub counters: Vec<Counter>,
    /// The entry of each move.
    pub moves: Vec<usize>,
    pub dice: Vec<Coinage>,
    /// The turn's named choices, each with whether it is a number rather than a square.
    pub choices: Vec<(Coinage, bool)>,
    pub is_later_word: fn(&str) -> bool,
}

/// A name that is made up inside a rule, and where that first happens.
pub(super) struct Coinage {
    pub name: Name,
    pub entry: usize,
}

/// What a name stands for, if it is no parameter or binder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Global {
    /// An entry of the book: a value, a pattern, a counter, a pile or a move.
    Entry(usize),
    Choice(usize),
    Die(usize),
    Hook(usize),
    Word,
}

impl Names {
    pub fn counter(&self, name: &str) -> Option<usize> {
        self.counters
            .iter()
            .position(|counter| counter.name == name)
    }

    /// What a value's name means at `span`.
    pub fn denote(&self, name: &str, span: &Span) -> Option<Global> {
        let word = || vocabulary::is_built_in(name).then_some(Global::Word);
        match self.book.aliases.get(Space::Value, name, span) {
            // The script that took the name may have replaced the rule that rolled or chose it.
            Some(alias) => self
                .declared(alias)
                .or_else(word)
                .or_else(|| self.declared(name)),
            None => self.declared(name).or_else(word),
        }
    }

    fn declared(&self, name: &str) -> Option<Global> {
        (self.book.find(Space::Value, name).map(Global::Entry))
            .or_else(|| {
                self.choices
                    .iter()
                    .position(|(choice, _)| choice.name.text == name)
                    .map(Global::Choice)
            })
            .or_else(|| {
                self.dice
                    .iter()
                    .position(|die| die.name.text == name)
                    .map(Global::Die)
            })
            .or_else(|| self.book.hooks.find(name).map(Global::Hook))
    }

    pub fn move_entry(&self, name: &Name) -> Option<usize> {
        self.book
            .find(Space::Move, self.book.key(Space::Move, name))
    }

    /// The `n` and the `0..9` of `n in 0..9 where n > 4`, which gives the tested thing a name of
    /// its own.
    pub fn binder_before_where<'e>(
        &self,
        domain: &'e Expr,
        condition: &Expr,
        is_local: impl Fn(&str) -> bool,
    ) -> Option<(Name, &'e Expr)> {
        let ExprKind::Infix(Infix::On, left, members) = &domain.kind else {
            return None;
        };
        let ExprKind::Name(name) = &left.kind else {
            return None;
        };
        let is_free = !is_local(name)
            && self.denote(name, &left.span).is_none_or(|meaning| {
                self.came_later(meaning, name, &left.span)
                    && mentions(condition, &|other| other == name)
            });
        is_free.then(|| {
            (
                Name {
                    text: name.clone(),
                    span: left.span.clone(),
                },
                &**members,
            )
        })
    }

    /// Whether the author of `span` may never have heard of what a name now means.
    fn came_later(&self, meaning: Global, name: &str, span: &Span) -> bool {
        let coined_at = match meaning {
            Global::Word => return (self.is_later_word)(name),
            Global::Hook(_) => return false,
            Global::Entry(entry) => &self.book.acts[self.book.entries[entry].first].name.span,
            Global::Choice(choice) => &self.choices[choice].0.name.span,
            Global::Die(die) => &self.dice[die].name.span,
        };
        let game = super::release::shipped_as(&coined_at.source)
            .filter(|_| coined_at.source.name != span.source.name);
        game.is_some_and(|game| !super::release::had_name(game, Space::Value, name))
    }
}
