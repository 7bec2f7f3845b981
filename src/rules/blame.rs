//! When a later line breaks an earlier rule, the later line is the one to mend. The rule is shown
//! beside it.

use super::book::{Act, Book};
use super::messages::Blamed;
use super::names::Names;
use super::release::LIBRARY_NAME;
use super::resolved::Resolved;
use super::written::{contains, phrase};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::Space;

/// Lines shown as possible causes of one fault.
const SUSPECTS: usize = 3;

/// What kind of line is likeliest to have caused a fault.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// A change to something that the faulty words name; in a built-in game, failing that, any line
    /// of the user's.
    Names,
    /// Such a change, or else nothing.
    NamesOnly,
    /// As for `Names`, but a deal also depends on the table and on the deals before it.
    Play,
    Turn,
    Endings,
}

pub(super) struct Blame<'a> {
    pub names: &'a Names,
    pub resolved: &'a Resolved,
}

/// Faults that come to say the same of the same line are told once.
pub(super) fn shift_all(names: &Names, faults: Vec<Diagnostic>, cause: Cause) -> Vec<Diagnostic> {
    if faults.is_empty() {
        return faults;
    }
    let blame = Blame {
        names,
        resolved: &Resolved::new(names),
    };
    let mut shifted: Vec<Diagnostic> = Vec::new();
    for fault in faults.into_iter().map(|fault| blame.shift(fault, cause)) {
        if !shifted.iter().any(|known| known.repeats(&fault)) {
            shifted.push(fault);
        }
    }
    shifted
}

impl Blame<'_> {
    pub fn shift(&self, fault: Diagnostic, cause: Cause) -> Diagnostic {
        let book = &self.names.book;
        if fault.labels.is_empty() && !fault.past_limit && cause == Cause::Play {
            // The deal as a whole is at fault: it has cards of somebody who does not play.
            let line = book
                .of(Space::Players)
                .map(|entry| &book.acts[entry.last])
                .next();
            let is_later = |line: &&Act| {
                book.of(Space::Deal)
                    .all(|deal| book.acts[deal.last].layer < line.layer)
            };
            return line
                .filter(is_later)
                .into_iter()
                .fold(fault, |fault, line| fault.at(&line.headline()));
        }
        // A fault in a hook lies in no rule, but the call does.
        let in_rule = fault
            .labels
            .iter()
            .find_map(|(span, _)| Some((span.clone(), book.act_at(span)?)));
        let Some((span, rule)) = in_rule else {
            return fault;
        };
        let entry = book.acts[rule].entry;
        let is_shipped = self
            .resolved
            .get(entry)
            .is_some_and(|defined| defined.layer.is_shipped());
        let starts_in_users_file = fault
            .place()
            .is_some_and(|first| super::release::shipped_as(&first.source).is_none());
        if starts_in_users_file && fault.place() != Some(&span) {
            return fault;
        }
        let is_suspect = |act: &usize| {
            let layer = &book.layers[book.acts[*act].layer];
            *act > rule
                && !layer.is_shipped()
                && !std::sync::Arc::ptr_eq(&layer.source, &span.source)
        };
        let used_later = fault
            .labels
            .iter()
            .position(|(at, _)| book.act_at(at).as_ref().is_some_and(is_suspect));
        if let Some(label) = used_later.filter(|_| is_shipped) {
            let mut fault = fault;
            fault.labels[..=label].rotate_right(1);
            return fault;
        }
        let last_acts =
            |entries: Vec<usize>| entries.into_iter().map(|entry| book.entries[entry].last);
        let in_spaces = |spaces: &[Space]| -> Vec<usize> {
            let entries = book
                .entries
                .iter()
                .filter(|entry| spaces.contains(&entry.space()));
            // A new ending or deal takes nothing away from the old ones.
            let alters = entries.filter(|entry| {
                entry.is_changed() || !matches!(entry.space(), Space::End | Space::Deal)
            });
            alters.map(|entry| entry.last).collect()
        };
        let named = || last_acts(self.beneath(&span)).collect::<Vec<_>>();
        let mut tiers = match cause {
            Cause::Play if book.entries[entry].space() == Space::Deal => {
                vec![
                    [
                        named(),
                        in_spaces(&[Space::Board, Space::Players, Space::Deal]),
                    ]
                    .concat(),
                ]
            }
            Cause::Names | Cause::NamesOnly | Cause::Play => vec![named()],
            Cause::Turn => vec![in_spaces(&[Space::Turn])],
            Cause::Endings => {
                let endings = book
                    .all()
                    .filter(|(_, entry)| entry.space() == Space::End)
                    .map(|(index, _)| index);
                let values = self.resolved.beneath(endings).into_iter();
                let values = values
                    .filter(|&index| book.entries[index].space() == Space::Value)
                    .collect();
                vec![
                    in_spaces(&[Space::End]),
                    last_acts(values).collect(),
                    named(),
                ]
            }
        };
        // A built-in game is sound by itself.
        if is_shipped && cause != Cause::NamesOnly {
            tiers.push(last_acts(self.resolved.beneath([entry])).collect());
            tiers.push(in_spaces(&[Space::Board, Space::Players]));
            tiers.push(
                book.entries
                    .iter()
                    .filter(|entry| entry.is_changed())
                    .map(|entry| entry.last)
                    .collect(),
            );
            tiers.push((0..book.acts.len()).collect());
        }
        let suspects = |tier: Vec<usize>| {
            tier.into_iter()
                .filter(is_suspect)
                .take(SUSPECTS)
                .collect::<Vec<_>>()
        };
        match tiers
            .into_iter()
            .map(suspects)
            .find(|found| !found.is_empty())
        {
            Some(found) => {
                let others = found[1..].iter().map(|&act| book.acts[act].headline());
                let fault = laid_to(fault, book.acts[found[0]].headline(), Blamed::DependsOnIt);
                others.fold(fault, |fault, other| fault.label(&other, Blamed::AlsoThis))
            }
            None => fault,
        }
    }

    /// The entries that the words at `span` rest on, the nearest first.
    pub fn beneath(&self, span: &Span) -> Vec<usize> {
        let book = &self.names.book;
        let defined = book
            .act_at(span)
            .and_then(|act| self.resolved.get(book.acts[act].entry));
        let references = defined.map_or(&[][..], |defined| &defined.references);
        let from = references
            .partition_point(|reference| reference.name.span.range.start < span.range.start);
        let near = references[from..]
            .iter()
            .take_while(|reference| reference.name.span.range.start < span.range.end);
        let inside = near.filter(|reference| contains(span, &reference.name.span));
        self.resolved
            .beneath(inside.filter_map(|reference| reference.entry(self.names)))
    }
}

/// Lays a fault that the board or the players cause to the line that changed them, if that came
/// after the rule.
pub(super) fn on_the_table(book: &Book, fault: Diagnostic, space: Space) -> Diagnostic {
    let rule = fault
        .place()
        .filter(|span| span.source.name != LIBRARY_NAME)
        .and_then(|span| book.act_at(span));
    let (Some(rule), Some(line)) = (rule.map(|act| &book.acts[act]), book.of(space).next()) else {
        return fault;
    };
    let line = &book.acts[line.last];
    if line.layer <= rule.layer || book.layers[line.layer].is_shipped() {
        return fault;
    }
    let rule = phrase(book.entries[rule.entry].space(), &rule.name.text);
    laid_to(fault, line.headline(), Blamed::NoLongerFits).hint(Blamed::ChangeItToo { rule })
}

fn laid_to(mut fault: Diagnostic, culprit: Span, remark: Blamed) -> Diagnostic {
    if let Some((_, label)) = fault.labels.first_mut() {
        label.get_or_insert(remark.into());
    }
    fault.labels.insert(0, (culprit, None));
    fault
}
