//! What a name stands for in checked rules, for those who go through them as they were written.

use super::Rules;
use super::names::Global;
use crate::diagnostic::Span;
use crate::hooks::Signature;
use crate::model::Sense;
use crate::syntax::tree::{Definition, Expr, Name, Space};

pub(crate) enum Denoted<'a> {
    Definition(InForce<'a>),
    /// What the turn named with `as`.
    Choice {
        /// What it stands for, if it is a number.
        number: Option<Sense>,
    },
    Die,
    /// Counted from 1, which is its number.
    Suit(i64),
    Hook(&'a Signature),
    Word,
}

#[derive(Clone, Copy)]
pub(crate) struct InForce<'a> {
    pub name: &'a str,
    pub definition: &'a Definition,
    /// It is as the library has it.
    pub is_library: bool,
}

impl Rules {
    /// The meaning of a name that is no parameter or binder.
    pub fn denoted(&self, name: &str, span: &Span) -> Denoted<'_> {
        match self.names.denote(name, span) {
            Some(Global::Entry(entry)) => Denoted::Definition(self.in_force(entry)),
            Some(Global::Choice(choice)) => Denoted::Choice {
                number: self.names.choices[choice].1.map(|picker| {
                    let rule = self.names.moves.binary_search(&picker);
                    rule.map_or(Sense::Number, |rule| self.moves[rule].sense)
                }),
            },
            Some(Global::Die(_)) => Denoted::Die,
            Some(Global::Suit(suit)) => Denoted::Suit(suit as i64 + 1),
            Some(Global::Hook(hook)) => Denoted::Hook(&self.hooks().signatures()[hook]),
            Some(Global::Word) | None => Denoted::Word,
        }
    }

    fn in_force(&self, entry: usize) -> InForce<'_> {
        let entry = &self.names.book.entries[entry];
        InForce {
            name: &entry.name,
            definition: &entry.definition,
            is_library: entry.is_library(),
        }
    }

    pub fn effect_named(&self, name: &Name) -> Option<InForce<'_>> {
        Some(self.in_force(self.names.effect_entry(name)?))
    }

    /// The travel that a kind's name means too.
    pub fn namesake(&self, kind: &str) -> Option<InForce<'_>> {
        let kind = self.names.book.find(Space::Kind, kind)?;
        Some(self.in_force(self.names.namesake(kind)?))
    }

    /// The word before an `of`, if it stands for a property of what follows.
    pub fn property<'e>(&self, left: &'e Expr, is_local: impl Fn(&str) -> bool) -> Option<&'e str> {
        self.names.property(left, is_local)
    }

    /// How many of [`Rules::moves`] are the script's.
    pub fn own_moves(&self) -> usize {
        self.names.moves.len()
    }

    /// An index into [`Rules::moves`].
    pub fn move_named(&self, name: &Name) -> Option<usize> {
        self.names
            .moves
            .binary_search(&self.names.move_entry(name)?)
            .ok()
    }

    /// The `n` and the `0..9` of `n in 0..9 where n > 4`.
    pub fn binder_before_where<'e>(
        &self,
        domain: &'e Expr,
        condition: &Expr,
        is_local: impl Fn(&str) -> bool,
    ) -> Option<(Name, &'e Expr)> {
        self.names.binder_before_where(domain, condition, is_local)
    }
}
