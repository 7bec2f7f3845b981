//! Says why a condition is true or false.

use super::{quote, quote_after, reading};
use crate::diagnostic::{Span, listed};
use crate::engine::eval::{Bound, Eval};
use crate::model::Square;
use crate::rules::ir::*;

/// More members than this would drown the sentence.
const MOST_LISTED: usize = 8;

pub(super) fn some_of<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let mut words: Vec<String> = items.by_ref().take(MOST_LISTED).map(|item| item.to_string()).collect();
    if let more @ 1.. = items.count() {
        words[MOST_LISTED - 1] = format!("{} more", more + 1);
    }
    listed(words, "and")
}

impl Eval<'_> {
    /// Why the move under way meets its rule's conditions. `None` if that would tell a secret.
    pub fn conditions_in_words(&mut self, rule: usize) -> Option<String> {
        let reasons: Option<Vec<String>> =
            self.rules.moves[rule].conditions.iter().map(|each| self.in_words(&each.value)).collect();
        Some(reasons?.join(", and "))
    }

    /// `None` if the words would tell a secret.
    pub fn in_words(&mut self, condition: &Cond) -> Option<String> {
        self.context.peeked = false;
        let words = self.reasons(condition).join(", and ");
        (!self.context.peeked).then_some(words)
    }

    /// The facts that settle a condition, whichever way they settle it.
    fn reasons(&mut self, condition: &Cond) -> Vec<String> {
        let truth = self.holds(condition);
        if !self.context.spend(50) {
            return Vec::new();
        }
        let not = if truth { "" } else { "not " };
        let quoted = || format!("{} {}", quote(&condition.span), if truth { "holds" } else { "does not hold" });
        let after = |openings: &[&str]| quote_after(&condition.span, openings);
        if let Some(Phrasing::Named { name, arguments }) = condition.phrasing.as_deref() {
            let values: Vec<String> = arguments.iter().map(|number| self.number(number).to_string()).collect();
            return vec![format!("`{name}({})` {}", values.join(", "), if truth { "holds" } else { "does not hold" })];
        }
        vec![match &condition.kind {
            CondKind::Not(inner)
                if inner.span != condition.span || !matches!(inner.kind, CondKind::Some(_) | CondKind::Everyone(_)) =>
            {
                return self.reasons(inner);
            }
            // `every` has failed, so there is a member to name.
            CondKind::Not(inner) if !truth && let CondKind::Some(each) = &inner.kind => {
                self.witness(each).unwrap_or_else(quoted)
            }
            CondKind::Some(each) if truth => self.witness(each).unwrap_or_else(quoted),
            CondKind::If(choice) => {
                let condition = self.branch(choice);
                return self.reasons(condition);
            }
            CondKind::And(pair) | CondKind::Or(pair) => {
                let needs_both = truth == matches!(condition.kind, CondKind::And(_));
                let first = self.holds(&pair[0]) == truth;
                let parts = if needs_both {
                    &pair[..]
                } else if first {
                    &pair[..1]
                } else {
                    &pair[1..]
                };
                return parts.iter().flat_map(|part| self.reasons(part)).collect();
            }
            CondKind::Saying(saying) => match if truth { &saying.yes } else { &saying.no }.original.as_slice() {
                [] => return self.reasons(&saying.condition),
                pieces => self.sentence(pieces),
            },
            CondKind::Compare(comparison, pair) => {
                let (a, b) = (self.number(&pair[0]), self.number(&pair[1]));
                let fact = match comparison {
                    Comparison::Equal | Comparison::Unequal => {
                        format!("{a} is {}{b}", if a == b { "" } else { "not " })
                    }
                    Comparison::Greater => format!("{a} is {not}larger than {b}"),
                    Comparison::Less => format!("{a} is {not}smaller than {b}"),
                    Comparison::AtLeast => format!("{a} is {} {b}", if truth { "at least" } else { "smaller than" }),
                    Comparison::AtMost => format!("{a} is {} {b}", if truth { "at most" } else { "larger than" }),
                };
                let speaks_for_itself = pair.iter().all(|number| matches!(number, Num::At(_) | Num::Const(_)));
                let left = condition.span.text().strip_suffix(&format!("== {b}")).map(|left| {
                    let start = condition.span.range.start;
                    quote(&Span::new(&condition.span.source, start..start + left.len()))
                });
                match left {
                    _ if speaks_for_itself => fact,
                    Some(left) if truth => format!("{left} is {a}"),
                    Some(left) => format!("{left} is {a}, not {b}"),
                    None => format!("in {}, {fact}", quote(&condition.span)),
                }
            }
            CondKind::Among(number, list) => match (self.number(number), self.list(list)) {
                (number, list) if list.is_empty() => {
                    format!("{} has nothing for {number} to be among", quote(&condition.span))
                }
                (number, list) => format!("{number} is {not}among {}", some_of(list)),
            },
            CondKind::Any(domain) => match after(&["any ", "no "]) {
                Some(what) if truth => format!("{what} has {}", self.members_in_words(domain)),
                Some(what) => format!("there is no {what}"),
                None => quoted(),
            },
            CondKind::Afterwards(inner) => match (&inner.kind, after(&["it would form ", "card would form "])) {
                (CondKind::Any(domain), Some(_)) if truth => self.afterwards(|after| after.members_in_words(domain)),
                (_, Some(what)) => format!("it would form no {what}"),
                _ => format!("afterwards {}", self.afterwards(|after| after.reasons(inner)).join(", and ")),
            },
            CondKind::Can(Some(rule)) => format!("`{}` is {not}possible", self.rules.moves[*rule].name),
            CondKind::Can(None) => format!("{} {} move", self.seat, if truth { "can" } else { "cannot" }),
            CondKind::Hook(call) => self.hook_in_words(call, truth),
            _ => quoted(),
        }]
    }

    /// The first member of which a `some` is true, and why.
    fn witness(&mut self, each: &Each<Domain, Cond>) -> Option<String> {
        if matches!(each.body.kind, CondKind::Const(_)) {
            return None;
        }
        self.for_body_of(each).members(&each.domain).find_map(|member| {
            let outer = self.context.bind_member(each.slot, member);
            let reasons = self.holds(&each.body).then(|| self.reasons(&each.body).join(", and "));
            let member = self.context.bind_member(each.slot, outer);
            let (rules, layout, reasons) = (self.rules, &self.state.layout, reasons?);
            let member = match (member, &each.domain) {
                (Bound::Number(index), Domain::Squares(_)) => rules.setup.board.name(Square(index as u8)),
                (Bound::Number(number), _) => number.to_string(),
                (Bound::Combination(combination), _) => reading(rules, layout, &combination),
            };
            Some(format!("for {member}, {reasons}"))
        })
    }

    fn sentence(&mut self, pieces: &[Piece]) -> String {
        let word = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Number(number) => self.number(number).to_string(),
        };
        let sentence: String = pieces.iter().map(word).collect();
        self.context.spend(sentence.len());
        sentence
    }

    fn hook_in_words(&mut self, call: &HookCall, truth: bool) -> String {
        if let Some(reason) = self.context.trace.as_mut().and_then(|trace| trace.reasons.drain(..).next_back()) {
            return reason;
        }
        let number = |argument: &Argument| {
            if let Argument::Number(number) = argument { Some(self.number(number).to_string()) } else { None }
        };
        let call = match call.arguments.iter().map(number).collect::<Option<Vec<_>>>() {
            Some(numbers) => format!("`{}({})`", self.rules.hooks().signatures()[call.hook].name, numbers.join(", ")),
            None => quote(&call.span),
        };
        format!("the hook {call} says {}", if truth { "yes" } else { "no" })
    }

    fn members_in_words(&mut self, domain: &Domain) -> String {
        match domain {
            Domain::Numbers(List::Pile(pile)) => crate::diagnostic::counted(self.held(*pile).count(), "card"),
            Domain::Numbers(list) => some_of(self.list(list)),
            Domain::Squares(set) => some_of(self.rules.setup.board.names(self.set(set))),
            Domain::Combinations(combos) => {
                let found = self.combinations(combos);
                found
                    .iter()
                    .take(MOST_LISTED)
                    .map(|each| reading(self.rules, &self.state.layout, each))
                    .collect::<Vec<_>>()
                    .join("; ")
            }
        }
    }
}
