//! Gathers what a script declares, before any rule that may use it is checked.

use super::messages::{BadValue, Excess, Misplaced, Naming};
use super::value::Value;
use super::{Checked, Checker, arranging};
use crate::diagnostic::Diagnostic;
use crate::limits::{NAMED_CHOICES, RULES_OF_A_KIND, SUITS};
use crate::model::Sense;
use crate::rules::book::Book;
use crate::rules::ir::{Counter, NO_NUMBER, Pile, SeenBy};
use crate::rules::messages::Binding;
use crate::rules::names::{Coinage, Names, TRAVELS};
use crate::rules::release::had_name;
use crate::rules::written::coined;
use crate::rules::{Scripts, Setup, vocabulary};
use crate::syntax::tree::{Action, Body, Name, Space};

/// The names, and the first fault in them. A name at fault is left out, and the rest are still
/// gathered.
pub(super) fn gather(
    book: Book,
    scripts: &Scripts,
    setup: &Setup,
    effort: &mut usize,
) -> Checked<(Names, Checked<()>)> {
    for keyword in [
        "move", "end", "pattern", "pile", "counter", "marker", "kind",
    ] {
        let mut of_kind = book
            .all()
            .map(|(_, entry)| &entry.definition)
            .filter(|each| each.body.keyword() == keyword);
        if let Some(extra) = of_kind.nth(RULES_OF_A_KIND) {
            let what = Excess::Rules {
                keyword: keyword.to_owned(),
            };
            return Err(Diagnostic::limit(what, RULES_OF_A_KIND).at(&extra.name.span));
        }
    }
    let mut sound = book.hooks.signatures().iter().try_for_each(|hook| {
        refuse_if_defined(
            &book,
            scripts,
            &Name {
                text: hook.name.clone(),
                span: hook.span.clone(),
            },
        )
    });
    let mut piles = Vec::new();
    for entry in book.of(Space::Value) {
        if let Body::Pile {
            for_each_player,
            seen_by,
        } = entry.definition.body
        {
            if seen_by == SeenBy::Team && !setup.teams.are_declared {
                let error = Diagnostic::error(Misplaced::NoMeaning {
                    word: "team".into(),
                });
                sound = sound.and(Err(error
                    .at(&entry.definition.span)
                    .hint(Misplaced::NeedsTeams)));
            }
            if !for_each_player && !matches!(seen_by, SeenBy::Nobody | SeenBy::Everyone) {
                let error = Diagnostic::error(BadValue::SharedPileOwner).at(&entry.definition.span);
                sound = sound.and(Err(error.hint(BadValue::AddForEachPlayer)));
            }
            piles.push(Pile {
                name: entry.name.clone(),
                for_each_player,
                seen_by,
            });
        }
    }
    piles.extend(arranging::piles(&book));
    let mut names = Names {
        moves: book
            .all()
            .filter(|(_, entry)| entry.space() == Space::Move)
            .map(|(index, _)| index)
            .collect(),
        book,
        piles,
        counters: Vec::new(),
        dice: Vec::new(),
        choices: Vec::new(),
        suits: Vec::new(),
        is_later_word: scripts.is_later_word,
    };
    sound = sound.and(add_labels(&mut names, scripts));
    let mut checker = Checker::new(&names, setup);
    let counters = checker.counters();
    *effort += checker.parts;
    sound = sound.and(checker.errors.into_iter().next().map_or(Ok(()), Err));
    names.counters = counters;
    let definitions: Vec<_> = names
        .book
        .all()
        .map(|(index, entry)| (index, entry.definition.clone()))
        .collect();
    for (entry, definition) in &definitions {
        for coined in coined(&definition.body) {
            let text = names.book.key(Space::Value, &coined.name).to_owned();
            let coinage = Coinage {
                name: Name {
                    text,
                    span: coined.name.span,
                },
                entry: *entry,
            };
            sound = sound.and(match coined.chosen_by {
                Some(rule) => add_choice(&mut names, scripts, coinage, rule),
                None => add_die(&mut names, scripts, coinage),
            });
        }
    }
    Ok((names, sound))
}

fn refuse_if_defined(book: &Book, scripts: &Scripts, name: &Name) -> Checked<()> {
    if scripts.is_reserved(&name.text) {
        return Err(vocabulary::taken(name));
    }
    let taken = book
        .find(Space::Value, &name.text)
        .or(book.find(Space::Kind, &name.text));
    taken.map_or(Ok(()), |index| Err(defined_twice(book, index, name)))
}

/// Lists the suits, and refuses a kind or a suit whose name is a value's too.
fn add_labels(names: &mut Names, scripts: &Scripts) -> Checked<()> {
    let book = &names.book;
    let value_called = |name: &Name| {
        book.find(Space::Value, &name.text).filter(|&value| {
            // What the library has gained gives way.
            !book.entries[value].is_library() || had_name("library", Space::Value, &name.text)
        })
    };
    for (entry, line) in book.all() {
        match &line.definition.body {
            Body::Kind { .. } if !TRAVELS.contains(&line.name.as_str()) => {
                let name = &line.definition.name;
                value_called(name).map_or(Ok(()), |value| Err(defined_twice(book, value, name)))?;
            }
            Body::Suits(suits) => {
                for (name, _) in suits {
                    if names.suits.len() == SUITS {
                        return Err(Diagnostic::limit(Excess::Suits, SUITS).at(&name.span));
                    }
                    if scripts.is_reserved(&name.text) {
                        return Err(vocabulary::taken(name));
                    }
                    if let Some(other) = value_called(name).or(book.find(Space::Kind, &name.text)) {
                        return Err(defined_twice(book, other, name));
                    }
                    refuse_if_suit(&names.suits, name)?;
                    names.suits.push(Coinage {
                        name: name.clone(),
                        entry,
                    });
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn refuse_if_suit(suits: &[Coinage], name: &Name) -> Checked<()> {
    let Some(suit) = suits.iter().find(|suit| suit.name.text == name.text) else {
        return Ok(());
    };
    let error = Diagnostic::error(Binding::AlreadyDefined {
        rule: name.text.clone(),
    });
    Err(error
        .at(&name.span)
        .label(&suit.name.span, Binding::DefinedHere)
        .hint(Binding::Rename))
}

fn defined_twice(book: &Book, index: usize, name: &Name) -> Diagnostic {
    let error = Diagnostic::error(Binding::AlreadyDefined {
        rule: name.text.clone(),
    });
    let entry = &book.entries[index];
    let definition = &entry.definition.name.span;
    // The one that came second is the one to rename.
    let (second, first) =
        if book.is_after(entry.first, &name.span) && definition.source != name.span.source {
            (definition, &name.span)
        } else {
            (&name.span, definition)
        };
    error
        .at(second)
        .label(first, Binding::DefinedHere)
        .hint(Binding::Rename)
}

fn add_die(names: &mut Names, scripts: &Scripts, die: Coinage) -> Checked<()> {
    if names.counter(&die.name.text).is_some() {
        return Ok(());
    }
    refuse_if_defined(&names.book, scripts, &die.name)?;
    refuse_if_suit(&names.suits, &die.name)?;
    if names.counters.len() == RULES_OF_A_KIND {
        return Err(Diagnostic::limit(Excess::Counters, RULES_OF_A_KIND).at(&die.name.span));
    }
    names.counters.push(Counter {
        name: die.name.text.clone(),
        start: 0,
        for_each_player: false,
        is_shown: true,
        sense: Sense::Number,
    });
    names.dice.push(die);
    Ok(())
}

fn add_choice(names: &mut Names, scripts: &Scripts, choice: Coinage, rule: &Name) -> Checked<()> {
    let called = &choice.name;
    refuse_if_defined(&names.book, scripts, called)?;
    refuse_if_suit(&names.suits, called)?;
    let picker = names.move_entry(rule).filter(|&entry| {
        let body = &names.book.entries[entry].definition.body;
        matches!(body, Body::Move(rule) if matches!(rule.action, Action::Pick { one_of: true, .. }))
    });
    match names
        .choices
        .iter()
        .find(|(known, _)| known.name.text == called.text)
    {
        Some((_, earlier)) if earlier.is_some() == picker.is_some() => Ok(()),
        Some(_) => Err(Diagnostic::error(Naming::NumberAndSquare {
            name: called.text.clone(),
        })
        .at(&called.span)),
        None if names.choices.len() == NAMED_CHOICES => {
            Err(Diagnostic::limit(Excess::Choices, NAMED_CHOICES).at(&called.span))
        }
        None => {
            names.choices.push((choice, picker));
            Ok(())
        }
    }
}

impl Checker<'_> {
    pub(super) fn counters(&mut self) -> Vec<Counter> {
        let mut counters = Vec::new();
        for entry in self.names.book.of(Space::Value) {
            if let Body::Counter {
                start,
                for_each_player,
                is_shown,
                is_marker,
            } = &entry.definition.body
            {
                let start = start.as_ref().and_then(|start| {
                    self.attempt(|checker| {
                        let mut start = checker.expression(start)?;
                        if start.sense == Sense::Direction {
                            start.value = Value::Num(start.clone().code()?);
                        }
                        Ok((start.clone().constant()?, start.sense))
                    })
                });
                let unset = if *is_marker {
                    (NO_NUMBER, Sense::Square)
                } else {
                    (0, Sense::Number)
                };
                let (start, sense) = start.unwrap_or(unset);
                let name = entry.name.clone();
                counters.push(Counter {
                    name,
                    start,
                    is_shown: *is_shown,
                    sense,
                    for_each_player: *for_each_player,
                });
            }
        }
        counters
    }
}
