//! Finds the descriptions that were written for other rules than those in force.
//!
//! Words are trusted if their author knew of all that they rest on. Nothing can tell what they
//! really say, so in doubt they are not trusted.

use std::collections::{BTreeSet, HashSet};

use super::Rules;
use super::book::{Book, Entry};
use super::descriptions::Description;
use super::ir::Ending;
use super::layers::Author;
use super::names::Names;
use super::resolved::Resolved;
use super::written::phrase;
use crate::diagnostic::Translated;
use crate::syntax::tokens;
use crate::syntax::tree::{Body, Definition, Space};

/// The words of a rule whose meaning follows the size of the board.
const BOARD_WORDS: [&str; 3] = ["board", "far", "half"];

/// A description that can no longer be trusted.
pub(super) struct Stale {
    /// `None` for the `about` text.
    pub entry: Option<usize>,
    /// The earliest act that its author did not know of.
    pub cause: usize,
}

impl Stale {
    /// What follows `describe` to name it.
    pub fn topic(&self, book: &Book) -> String {
        self.entry.map_or("about".to_owned(), |entry| {
            phrase(book.entries[entry].space(), &book.entries[entry].name)
        })
    }
}

impl Rules {
    /// Whether a rule's description is not to be shown, since the rule or something under it has
    /// been changed.
    pub fn is_stale(&self, space: Space, name: &str) -> bool {
        let entry = self.names.book.find(space, name);
        entry.is_some() && self.stale().iter().any(|stale| stale.entry == entry)
    }

    /// The same of the `about` text, which rests on every rule.
    pub fn is_about_stale(&self) -> bool {
        self.stale().iter().any(|stale| stale.entry.is_none())
    }

    /// An ending's description, unless it is stale.
    pub fn trusted_words(&self, ending: &Ending) -> Option<Translated> {
        let words = ending.description.clone();
        words.filter(|_| !self.is_stale(Space::End, &ending.name))
    }

    /// What follows `describe` for each description that was typed at the prompt and has gone stale
    /// since.
    pub fn stale_typed_topics(&self) -> Vec<String> {
        let book = &self.names.book;
        let is_typed = |layer: &usize| book.layers[*layer].author == Author::Prompt;
        self.stale()
            .iter()
            .filter(|stale| book.description(stale.entry).backers.iter().any(is_typed))
            .map(|stale| stale.topic(book))
            .collect()
    }

    /// Every description that no longer holds, named as after `describe`.
    pub fn stale_topics(&self) -> Vec<String> {
        let topic = |stale: &Stale| stale.topic(&self.names.book);
        self.stale().iter().map(topic).collect()
    }

    pub(super) fn stale(&self) -> &[Stale] {
        self.stale
            .get_or_init(|| find(&self.names, &Resolved::new(&self.names)))
    }
}

/// A translation that was added to stale words is itself newer than they are, so it takes their
/// place.
pub(super) fn prefer_fresh_translations(names: &mut Names) {
    let has_added = |topic| !names.book.description(topic).added.is_empty();
    if !topics(&names.book).any(has_added) {
        return;
    }
    for stale in find(names, &Resolved::new(names)) {
        if !names.book.description(stale.entry).added.is_empty() {
            names.book.revise(stale.entry, Description::keep_last_added);
        }
    }
}

fn topics(book: &Book) -> impl Iterator<Item = Option<usize>> {
    book.all().map(|(entry, _)| Some(entry)).chain([None])
}

fn find(names: &Names, resolved: &Resolved) -> Vec<Stale> {
    let book = &names.book;
    let mut history = vec![Vec::new(); book.entries.len()];
    for (index, act) in book.acts.iter().enumerate() {
        history[act.entry].push(index);
    }
    let judge = Judge {
        book,
        resolved,
        history,
    };
    let stale = |entry| {
        let cause = judge.cause(entry)?;
        Some(Stale { entry, cause })
    };
    topics(book).filter_map(stale).collect()
}

struct Judge<'a> {
    book: &'a Book,
    resolved: &'a Resolved,
    /// The acts of each entry.
    history: Vec<Vec<usize>>,
}

impl Judge<'_> {
    fn cause(&self, topic: Option<usize>) -> Option<usize> {
        let book = self.book;
        let words = book.description(topic);
        if words.text.is_none() || (0..book.layers.len()).all(|layer| self.knows(words, layer)) {
            return None;
        }
        let mut waiting: Vec<(usize, Option<usize>)> = match topic {
            Some(entry) if self.is_news(words, entry) => return Some(book.entries[entry].last),
            Some(entry) => self.grounds(entry),
            None => (0..book.entries.len())
                .filter(|&entry| book.entries[entry].space() != Space::Value)
                .collect(),
        }
        .into_iter()
        .map(|entry| (entry, None))
        .collect();
        let mut causes = BTreeSet::new();
        let mut seen = HashSet::new();
        // `term` is the nearest definition on the way here that speaks for itself.
        while let Some((entry, term)) = waiting.pop() {
            if !seen.insert((entry, term)) {
                continue;
            }
            let is_news = self.is_news(words, entry)
                && term.is_none_or(|term: usize| self.is_news(&book.entries[term].words, entry));
            if is_news && !self.speaks_for_itself(entry, words) {
                causes.insert(book.entries[entry].last);
                continue;
            }
            let term = if is_news { Some(entry) } else { term };
            waiting.extend(self.under(entry).map(|below| (below, term)));
        }
        causes.first().copied()
    }

    /// Where the search starts for a rule. Any words may speak of "both players", and those for a
    /// counter or a pile tell what other rules do with it.
    fn grounds(&self, index: usize) -> Vec<usize> {
        let book = self.book;
        let entry = &book.entries[index];
        let mut grounds = vec![index];
        grounds.extend(book.find(Space::Players, "players"));
        if let Body::Counter { .. } | Body::Pile { .. } = entry.definition.body {
            let users = book.acts.iter().filter(|act| {
                act.definition
                    .as_ref()
                    .is_some_and(|user| says(user, &[&entry.name]))
            });
            let changed = users.filter(|act| self.is_news(&entry.words, act.entry));
            grounds.extend(changed.map(|act| act.entry));
        }
        grounds
    }

    /// What an entry names, and the board if it hangs on its size.
    fn under(&self, index: usize) -> impl Iterator<Item = usize> {
        let entry = &self.book.entries[index];
        let board = self.book.find(Space::Board, "board").filter(|&board| {
            self.book.entries[board].is_changed()
                && (entry.space() == Space::Deal || says(&entry.definition, &BOARD_WORDS))
        });
        let named = self.resolved.get(index).into_iter();
        named
            .flat_map(|defined| defined.rests_on.iter().copied())
            .chain(board)
    }

    fn knows(&self, words: &Description, layer: usize) -> bool {
        let sees = |&backer: &usize| self.book.sees(backer, layer);
        words.backers.iter().any(sees)
    }

    /// The entry as the author of some words last saw it.
    fn as_known(&self, words: &Description, entry: usize) -> Option<&Definition> {
        let acts = self.history[entry].iter().map(|&act| &self.book.acts[act]);
        let known = acts.rev().find(|act| self.knows(words, act.layer))?;
        known.definition.as_deref()
    }

    /// Whether the entry is not what the author of some words took it for.
    fn is_news(&self, words: &Description, index: usize) -> bool {
        let entry = &self.book.entries[index];
        let in_force = (!entry.is_dropped).then_some(&*entry.definition);
        let code = |definition: &Definition| tokens(&definition.content);
        !self.knows(words, self.book.acts[entry.last].layer)
            && self.as_known(words, index).map(code) != in_force.map(code)
    }

    /// Whether some words can be taken to leave a changed definition to its own description: it had
    /// one when they were written and has one now, their author knew it to vary, and they quote no
    /// number that it has lost.
    fn speaks_for_itself(&self, index: usize, words: &Description) -> bool {
        let book = self.book;
        let entry = &book.entries[index];
        let level = words.backers.first().map(|&layer| book.layers[layer].level);
        let varies = book.varied.get(&entry.name);
        entry.space() == Space::Value
            && entry.definition.description.is_some()
            && self.knows(&entry.words, book.acts[entry.last].layer)
            && (entry.words.first_told).is_some_and(|layer| self.knows(words, layer))
            && varies.is_some_and(|&since| Some(since) <= level)
            && self
                .as_known(words, index)
                .is_some_and(|old| !quotes_a_lost_number(words, old, entry))
    }
}

fn says(definition: &Definition, wanted: &[&str]) -> bool {
    // Every other piece is the text of a `saying`.
    tokens(&definition.content)
        .split(['"', '«', '»', '“', '”', '„'])
        .step_by(2)
        .flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .any(|word| wanted.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

fn quotes_a_lost_number(words: &Description, old: &Definition, new: &Entry) -> bool {
    let kept = numbers(&tokens(&new.definition.content));
    let lost = &numbers(&tokens(&old.content)) - &kept;
    let mut texts = words.text.iter().flat_map(|text| text.all());
    texts.any(|text| !numbers(text).is_disjoint(&lost))
}

fn numbers(text: &str) -> BTreeSet<u64> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}
