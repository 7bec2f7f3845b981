//! The JSON that the protocol answers with. `docs/protocol.md` describes it.

use serde::Serialize;
use serde_json::{Value, json};

use super::bad_request;
use crate::diagnostic::{Diagnostic, Message, Result, Severity};
use crate::engine::{CounterView, PileView, Recipe};
use crate::files::Files;
use crate::inspection;
use crate::model::{Labels, Seat};
use crate::session::Table;
use crate::session::view::board_text;
use crate::words::Language;

#[derive(Serialize)]
struct Position {
    turn: usize,
    board: String,
    moves: Vec<String>,
    scores: Vec<i64>,
    result: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    piles: Vec<Pile>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counters: Vec<CounterView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    labelled_board: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    teams: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sealed: Vec<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    arranging: bool,
}

#[derive(Serialize)]
struct Pile {
    #[serde(flatten)]
    view: PileView,
    /// One for each of `cards` or `partly`.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Option<String>>>,
}

impl Pile {
    fn of(view: PileView, labels: &Labels) -> Self {
        let whole = view
            .cards
            .as_ref()
            .map(|cards| cards.iter().copied().map(Some).collect());
        let seen: Option<Vec<_>> = whole.or(view.partly.clone()).filter(|_| !labels.is_empty());
        let label = |number: Option<u16>| Some(labels.card(number?).label()?.to_owned());
        Self {
            labels: seen.map(|seen| seen.into_iter().map(label).collect()),
            view,
        }
    }
}

fn numbers(seats: Vec<Seat>) -> Vec<usize> {
    seats.into_iter().map(number).collect()
}

fn number(seat: Seat) -> usize {
    seat.index() + 1
}

fn seen_by(table: &Table, viewer: Option<Seat>) -> Result<Position> {
    let (game, state) = (table.game(), table.state());
    let labels = game.labels();
    let view = game.view(state, viewer);
    // The moves name cards of the mover's hand.
    let moves = if viewer == Some(view.to_move) {
        table.legal()?
    } else {
        Vec::new()
    };
    Ok(Position {
        turn: number(view.to_move),
        board: board_text(game, state, viewer, &Labels::default()),
        moves: moves.into_iter().map(|(text, _)| text).collect(),
        scores: view.scores,
        result: view
            .outcomes
            .map(|outcomes| outcomes.iter().map(ToString::to_string).collect()),
        piles: view
            .piles
            .into_iter()
            .map(|pile| Pile::of(pile, labels))
            .collect(),
        counters: view.counters,
        labelled_board: (!labels.is_empty()).then(|| board_text(game, state, viewer, labels)),
        teams: game.partnerships().into_iter().map(numbers).collect(),
        sealed: numbers(state.have_sealed()),
        arranging: table.is_arranging(),
    })
}

/// The referee's knowledge: the mover's view, and the face-down numbers too.
pub(super) fn state(table: &Table) -> Result<String> {
    let board = table.state().layout.text(table.game().board());
    serde_json::to_string(&Position {
        board,
        ..seen_by(table, Some(table.state().to_move()))?
    })
    .map_err(bad_request)
}

pub(super) fn view(table: &Table, viewer: Option<Seat>) -> Result<String> {
    serde_json::to_string(&seen_by(table, viewer)?).map_err(bad_request)
}

/// A message's kind and facts, with its wording as `text`.
fn told(message: impl Into<Message>, language: Language) -> Value {
    let message = message.into();
    let mut object = json!(message);
    object["text"] = language.say(&message).into();
    object
}

pub(super) fn events(table: &Table, language: Language) -> String {
    let step = table.steps().last();
    let events = table
        .last_move()
        .into_iter()
        .flat_map(|(_, report)| &report.events);
    let reply = json!({
        "seat": step.map(|step| number(step.seat)),
        "move": step.map(|step| Language::ENGLISH.say(step.shown(table.game()))),
        "events": events.map(|event| told(event, language)).collect::<Vec<_>>(),
        "conclusion": table.game().conclusion(table.state()).map(|conclusion| told(conclusion, language)),
    });
    reply.to_string()
}

pub(super) fn why(table: &Table, text: &str, language: Language) -> Result<String> {
    let legality = table.game().why(table.state(), text)?;
    let reasons: Vec<Value> = legality
        .reasons
        .iter()
        .map(|reason| told(reason, language))
        .collect();
    Ok(json!({ "legal": legality.legal, "reasons": reasons }).to_string())
}

pub(super) fn check(recipe: &Recipe, files: &dyn Files, language: Language) -> String {
    let found = inspection::check(recipe, files);
    let reply = json!({
        "ok": found.iter().all(|diagnostic| diagnostic.severity == Severity::Warning),
        "diagnostics": found.iter().map(|each| diagnostic(each, language)).collect::<Vec<_>>(),
        "names": inspection::outline(recipe, files),
    });
    reply.to_string()
}

fn diagnostic(diagnostic: &Diagnostic, language: Language) -> Value {
    let words = |message: &Option<Message>| message.as_ref().map(|message| language.say(message));
    let labels = diagnostic
        .labels
        .iter()
        .map(|(span, label)| json!({ "span": span, "text": words(label) }));
    json!({
        "severity": if diagnostic.severity == Severity::Error { "error" } else { "warning" },
        "message": told(diagnostic.title.clone(), language),
        "span": diagnostic.place(),
        "labels": labels.collect::<Vec<_>>(),
        "hint": words(&diagnostic.hint),
    })
}
