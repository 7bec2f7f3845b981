//! Everything that a name in a rule can refer to.

use super::book::Book;
use super::ir::{Counter, Pile};
use super::vocabulary;
use super::written::mentions;
use crate::diagnostic::Span;
use crate::syntax::tree::{Expr, ExprKind, Infix, LATER_PROPERTIES, Name, PROPERTIES, Space};

/// The library's travels, which pieces are called after.
pub(super) const TRAVELS: [&str; 5] = ["king", "queen", "rook", "bishop", "knight"];

pub(super) struct Names {
    pub book: Book,
    pub piles: Vec<Pile>,
    /// The script's counters, then its dice.
    pub counters: Vec<Counter>,
    /// The entry of each move.
    pub moves: Vec<usize>,
    pub dice: Vec<Coinage>,
    /// The turn's named choices. One that is a number, and not a square, has the entry of the move
    /// that picks it.
    pub choices: Vec<(Coinage, Option<usize>)>,
    pub suits: Vec<Coinage>,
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
    /// An entry of the book: a value, a kind, a pattern, a counter, a pile, a move or an effect.
    Entry(usize),
    Choice(usize),
    Die(usize),
    /// Counted from 0.
    Suit(usize),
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
        // The library knows no script's kinds and suits.
        if span.source.name != super::release::LIBRARY_NAME
            && let Some(label) = self.label(name)
        {
            return Some(label);
        }
        match self.book.aliases.get(Space::Value, name, span) {
            // The script that took the name may have replaced the rule that rolled or chose it.
            Some(alias) => self
                .declared(alias)
                .or_else(word)
                .or_else(|| self.declared(name)),
            None => self.declared(name).or_else(word),
        }
    }

    pub fn label(&self, name: &str) -> Option<Global> {
        let suit = || self.suits.iter().position(|suit| suit.name.text == name);
        (self.book.find(Space::Kind, name).map(Global::Entry)).or_else(|| suit().map(Global::Suit))
    }

    /// The library's travel that has the name of a kind, such as `king`. The name means both.
    pub fn namesake(&self, kind: usize) -> Option<usize> {
        let kind = &self.book.entries[kind];
        let is_both = kind.space() == Space::Kind && TRAVELS.contains(&kind.name.as_str());
        is_both.then(|| self.book.find(Space::Value, &kind.name))?
    }

    /// The word before an `of`, if it stands for a property of what follows.
    pub fn property<'e>(&self, left: &'e Expr, is_local: impl Fn(&str) -> bool) -> Option<&'e str> {
        let ExprKind::Name(word) = &left.kind else {
            return None;
        };
        let is_free = || {
            !is_local(word) && matches!(self.denote(word, &left.span), None | Some(Global::Word))
        };
        let word = word.as_str();
        (PROPERTIES.contains(&word) || LATER_PROPERTIES.contains(&word) && is_free())
            .then_some(word)
    }

    pub fn effect_entry(&self, name: &Name) -> Option<usize> {
        self.book
            .find(Space::Effect, self.book.key(Space::Effect, name))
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
            Global::Hook(_) | Global::Suit(_) => return false,
            Global::Entry(entry) => &self.book.acts[self.book.entries[entry].first].name.span,
            Global::Choice(choice) => &self.choices[choice].0.name.span,
            Global::Die(die) => &self.dice[die].name.span,
        };
        let game = super::release::shipped_as(&coined_at.source)
            .filter(|_| coined_at.source.name != span.source.name);
        game.is_some_and(|game| !super::release::had_name(game, Space::Value, name))
    }
}
