//! Why a tap or a drag is no move, and which rules had a say.

use serde::Serialize;

use crate::diagnostic::{Message, Result, Span, Value};
use crate::engine::Game;
use crate::rules::ir::{Action, Landing, MoveRule};
use crate::session::Table;
use crate::words::Language;

/// More would not be read.
const MOST_TRIED: usize = 3;

#[derive(Serialize)]
pub(super) struct Explanation {
    lines: Vec<String>,
    lights: Vec<Light>,
}

/// A rule that allowed or refused a move.
#[derive(Serialize)]
pub(super) struct Light {
    rule: Span,
    /// The part of it that decided.
    part: Option<Span>,
    code: String,
}

impl Light {
    pub fn on(game: &Game, place: &Span) -> Self {
        let holds = |rule: &&Span| {
            rule.source.name == place.source.name && rule.range.contains(&place.range.start)
        };
        let rules = game.rule_texts().iter().map(|rule| &rule.source);
        let rule = rules.clone().find(holds).unwrap_or(place);
        Self {
            rule: rule.clone(),
            part: Some(place.clone()).filter(|place| place.range.len() < rule.range.len()),
            code: place.excerpt(),
        }
    }
}

pub(super) fn explain(
    table: &Table,
    squares: &[String],
    number: Option<i64>,
    language: Language,
) -> Result<Explanation> {
    let game = table.game();
    let legal = table.legal()?;
    let is_offered = |index: usize| legal.iter().any(|&(_, mv)| game.rule_of(mv) == Some(index));
    let mut tries: Vec<(bool, String)> = (game.rules().moves.iter().enumerate())
        .filter_map(|(index, rule)| {
            Some((is_offered(index), written(game, rule, squares, number)?))
        })
        .collect();
    // A rule that allows nothing just now was hardly meant, unless no other fits.
    if tries.iter().any(|(is_offered, _)| *is_offered) {
        tries.retain(|(is_offered, _)| *is_offered);
    }
    tries.dedup_by(|one, other| one.1 == other.1);
    let mut found = Explanation {
        lines: Vec::new(),
        lights: Vec::new(),
    };
    for (_, text) in tries.iter().take(MOST_TRIED) {
        let legality = game.why(table.state(), text)?;
        for reason in legality.reasons.iter().filter(|_| !legality.legal) {
            let line = language.say(reason);
            if !found.lines.contains(&line) {
                found.lines.push(line);
                found
                    .lights
                    .extend(place_of(&reason.into()).map(|place| Light::on(game, &place)));
            }
        }
    }
    Ok(found)
}

fn place_of(reason: &Message) -> Option<Span> {
    reason.fields().iter().find_map(|(_, fact)| match fact {
        Value::Place(place) => Some(place.clone()),
        _ => None,
    })
}

/// The move of a rule that these taps would be, if they have its form.
fn written(
    game: &Game,
    rule: &MoveRule,
    squares: &[String],
    number: Option<i64>,
) -> Option<String> {
    let name = &rule.name;
    let word = number.map(|number| game.labels().word_for(rule.sense, number));
    Some(match (&rule.action, squares, word) {
        (
            Action::Go {
                landing: Landing::On(..),
                ..
            },
            [from, to],
            None,
        ) => format!("{from}-{to}"),
        (Action::Put { chosen: true, .. }, [square], Some(word)) => {
            format!("{name} {word} {square}")
        }
        (
            Action::Put { chosen: false, .. } | Action::Flip { .. } | Action::PickSquare(_),
            [square],
            None,
        ) => format!("{name} {square}"),
        (Action::PickNumber(_), [], Some(word)) => format!("{name} {word}"),
        (Action::PickCombination(_), [_, _, ..], None) => format!("{name} {}", squares.join("-")),
        _ => return None,
    })
}
