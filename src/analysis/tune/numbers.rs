//! Candidates from the script's own numbers, decks and variants.

use std::ops::Range;

use super::change::{Change, Device};
use super::subject::{Subject, bracketed, is_of};
use crate::analysis::rewriting::changed;
use crate::diagnostic::{Span, without_comment};
use crate::engine::RuleText;
use crate::model::Seat;
use crate::syntax::tree::{Body, Expr, ExprKind};

/// A list for each rule and idea, with the mildest first.
pub(super) fn candidates(subject: &Subject) -> Vec<Vec<Change>> {
    let mut lists = Vec::new();
    for variant in subject.game.variants().iter().filter(|it| !it.chosen) {
        lists.push(vec![Change {
            devices: vec![Device::Variants],
            variants: vec![variant.name.clone()],
            touches: vec![variant.name.clone()],
            size: 2.0,
            lines: Vec::new(),
        }]);
    }
    let favourite = is_of(subject.ahead);
    let first_turn = format!("turn_number == {}", subject.first_turn());
    for rule in subject.game.rule_texts() {
        let for_all = |device| renumbered(rule, device, None);
        let for_favourite = || renumbered(rule, Device::Numbers, Some(&favourite));
        match &rule.definition.body {
            Body::Value {
                is_deck: true,
                value,
                ..
            } => lists.extend([for_all(Device::Decks), thinned(subject, rule, value)]),
            Body::Move(_) | Body::BeforeTurn(_) => lists.extend([
                for_all(Device::Numbers),
                for_favourite(),
                renumbered(rule, Device::FirstTurn, Some(&first_turn)),
            ]),
            Body::Value { .. }
            | Body::End { .. }
            | Body::AfterTurn(_)
            | Body::Effect { .. }
            | Body::Deal(_) => lists.extend([for_all(Device::Numbers), for_favourite()]),
            Body::Board(_)
            | Body::Pattern(_)
            | Body::Counter { .. }
            | Body::Turn(_)
            | Body::AfterGame(_) => lists.push(for_all(Device::Numbers)),
            Body::Players(_)
            | Body::Teams(_)
            | Body::Suits(_)
            | Body::Kind { .. }
            | Body::Track { .. }
            | Body::Pile { .. } => {}
        }
    }
    lists
}

/// The rule with another value for one of its numbers: always, or only `when` something holds.
fn renumbered(rule: &RuleText, device: Device, when: Option<&str>) -> Vec<Change> {
    let mut changes = Vec::new();
    for (range, old) in literals(&rule.definition.content) {
        for new in neighbours(old) {
            let (text, size) = match when {
                None => (new.to_string(), 1.0),
                Some(when) => (format!("(if {when} then {new} else {old})"), 2.0),
            };
            let stretch = new.abs_diff(old) as f64 / (old + 3) as f64;
            let line = changed(&rule.definition, range.clone(), &text);
            changes.push(Change::new(device, size + stretch, line).touching(&rule.name));
        }
    }
    changes.sort_by(|a, b| a.size.total_cmp(&b.size));
    changes
}

fn neighbours(number: i64) -> Vec<i64> {
    let mut steps = vec![1, 2, number / 10, number / 5, number / 3, number / 2];
    steps.retain(|&step| step > 0);
    steps.sort_unstable();
    steps.dedup();
    let both_ways = steps.iter().flat_map(|step| [number + step, number - step]);
    both_ways.filter(|&other| other >= 0).collect()
}

/// The numbers that stand by themselves outside quotes and comments, with their places in the file.
fn literals(span: &Span) -> Vec<(Range<usize>, i64)> {
    let mut found = Vec::new();
    let mut line_start = span.range.start;
    for line in span.text().split_inclusive('\n') {
        let mut at = line_start;
        let mut is_quoted = false;
        let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
        for piece in without_comment(line).split_inclusive(ends_word) {
            let word = piece.trim_end_matches(ends_word);
            if let Ok(number) = word.parse::<i32>()
                && !is_quoted
            {
                found.push((at..at + word.len(), number.into()));
            }
            is_quoted ^= piece.ends_with('"');
            at += piece.len();
        }
        line_start += line.len();
    }
    found
}

/// The deck without one of its numbers, for the favourite or for its rivals.
fn thinned(subject: &Subject, rule: &RuleText, value: &Expr) -> Vec<Change> {
    if matches!(value.kind, ExprKind::BySeat(_)) {
        return Vec::new();
    }
    let whole = value.span.one_line();
    let mut numbers: Vec<i64> = (literals(&value.span).iter().map(|&(_, it)| it)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let mut changes = Vec::new();
    for camp in [subject.ahead, subject.behind] {
        for number in numbers.iter().rev() {
            let list = |seat: Seat| {
                if camp.seats().any(|member| member == seat) {
                    format!("{}: {} except {number}", seat.colour(), bracketed(&whole))
                } else {
                    format!("{}: {whole}", seat.colour())
                }
            };
            let lists: Vec<String> = Seat::all(subject.game.players()).map(list).collect();
            let line = format!("change deck {} {{ {} }}", rule.name, lists.join("  "));
            changes.push(Change::new(Device::Decks, 2.0, line).touching(&rule.name));
        }
    }
    changes
}
