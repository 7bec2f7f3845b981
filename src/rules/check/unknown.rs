//! Explains a name that nothing has.

use super::Checker;
use super::messages::Naming;
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::lookalikes::{lookalike, suggest};
use crate::rules::vocabulary;
use crate::rules::written::{ROLLED, coined, phrase};
use crate::syntax::tree::{Name, Space};
use crate::syntax::{advice_on_name, mixed_alphabets};

/// Words that people try, and how the language says the same.
const SAID_OTHERWISE: [(&[&str], &str); 9] = [
    (&["max", "maximum", "largest"], "highest(a, b)"),
    (&["min", "minimum", "smallest"], "lowest(a, b)"),
    (&["len", "size"], "count(my cards)"),
    (&["row"], "rank of it"),
    (&["column", "col"], "file of it"),
    (&["divisible", "multiple"], "divides(3, card)"),
    (&["sqrt"], "root(n)"),
    (&["pow", "square", "cube"], "power(n, 2)"),
    (&["random", "dice", "die"], "roll 1..6"),
];

impl Checker<'_> {
    fn known_names(&self) -> impl Iterator<Item = &str> {
        let names = self.names;
        let own = self
            .scope
            .locals
            .iter()
            .map(|local| local.name.as_str())
            .chain(names.book.names(Space::Value))
            .chain(names.book.names(Space::Kind))
            .chain(names.suits.iter().map(|suit| suit.name.text.as_str()));
        own.chain(
            names
                .choices
                .iter()
                .map(|(choice, _)| choice.name.text.as_str()),
        )
        .chain(names.counters.iter().map(|counter| counter.name.as_str()))
        .chain(
            names
                .book
                .hooks
                .signatures()
                .iter()
                .map(|hook| hook.name.as_str()),
        )
        .chain(vocabulary::names())
    }

    pub(super) fn unknown(&self, name: &str, span: &Span) -> Diagnostic {
        let dropped = |space| self.taken_away(space, name, span);
        if let Some(error) = dropped(Space::Value).or_else(|| dropped(Space::Kind)) {
            return error;
        }
        let error = Diagnostic::error(Naming::Unknown {
            name: name.to_owned(),
        })
        .at(span);
        let lower = name.to_lowercase();
        if self.setup.board.square(&lower).is_some() {
            error.hint(Naming::SmallLetter { square: lower })
        } else if self.names.book.find(Space::Move, name).is_some() {
            error.hint(Naming::IsAMove {
                name: name.to_owned(),
            })
        } else if self.names.book.find(Space::Effect, name).is_some() {
            error.hint(Naming::IsAnEffect {
                name: name.to_owned(),
            })
        } else if lower == "half" {
            error.hint(Naming::Halves)
        } else if name == ROLLED {
            error.hint(Naming::NoDie)
        } else {
            self.guess(
                error.hint(Naming::Define {
                    name: name.to_owned(),
                }),
                name,
            )
        }
    }

    pub(super) fn unknown_call(&self, Name { text: name, span }: &Name) -> Diagnostic {
        self.taken_away(Space::Value, name, span)
            .unwrap_or_else(|| {
                let error = Diagnostic::error(Naming::UnknownCall { name: name.clone() }).at(span);
                self.guess(error.hint(Naming::DefineCall { name: name.clone() }), name)
            })
    }

    pub(super) fn unknown_move(&self, Name { text: name, span }: &Name) -> Diagnostic {
        self.taken_away(Space::Move, name, span).unwrap_or_else(|| {
            let error = Diagnostic::error(Naming::UnknownMove { name: name.clone() }).at(span);
            suggest(error, name, self.names.book.names(Space::Move))
        })
    }

    /// Gives the error a better hint, if it can be told what was meant.
    fn guess(&self, error: Diagnostic, name: &str) -> Diagnostic {
        if let Some(hint) = mixed_alphabets(name) {
            error.hint(hint)
        } else if let Some(hint) = lookalike(name, self.known_names()) {
            error.hint(hint)
        } else if name == "sum" {
            error.hint(Naming::SumIsTotal)
        } else if let Some((_, example)) = SAID_OTHERWISE
            .iter()
            .find(|(words, _)| words.contains(&name))
        {
            error.hint(Naming::SaidSo {
                example: (*example).to_owned(),
            })
        } else if let Some(hint) = advice_on_name(name) {
            error.hint(hint)
        } else {
            error.suggest(name, self.known_names())
        }
    }

    /// The fault of a later line that dropped the name, or that replaced the rule which rolled or
    /// chose it.
    pub(super) fn taken_away(&self, space: Space, name: &str, span: &Span) -> Option<Diagnostic> {
        let book = &self.names.book;
        let key = book.aliases.get(space, name, span).unwrap_or(name);
        let dropped = book
            .entries
            .iter()
            .rfind(|entry| entry.is_dropped && entry.space() == space && entry.name == key);
        let (title, act) = match dropped {
            Some(entry) => (
                Naming::Dropped {
                    rule: phrase(space, name),
                },
                entry.last,
            ),
            None => {
                let mut definitions = book
                    .acts
                    .iter()
                    .rev()
                    .filter_map(|act| Some((act.entry, act.definition.as_ref()?)));
                let (entry, _) = definitions.find(|(_, definition)| {
                    coined(&definition.body)
                        .iter()
                        .any(|coined| coined.name.text == name)
                })?;
                let entry = Some(&book.entries[entry])
                    .filter(|entry| space == Space::Value && entry.is_changed())?;
                (
                    Naming::Gone {
                        name: name.to_owned(),
                    },
                    entry.last,
                )
            }
        };
        let error = Diagnostic::error(title)
            .at(&book.acts[act].headline())
            .label(span, Naming::UsedHere);
        book.is_after(act, span)
            .then(|| error.hint(Naming::KeepOrChangeUser))
    }
}
