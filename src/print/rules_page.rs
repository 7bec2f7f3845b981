//! The rules of a game and its starting position, in the script's own words.

use super::diagram::{Diagram, Highlights};
use super::drawing::Drawing;
use super::flow::Flow;
use super::paper::Paper;
use super::picture::table_lines;
use super::stock::capitalised;
use crate::diagnostic::{counted, listed};
use crate::engine::{Game, Recipe, RuleText, State};
use crate::model::Seat;

/// Each heading, and the kinds of rule under it in their order.
const SECTIONS: [(&str, &[&str]); 4] = [
    ("Setting up", &["board", "players", "deck", "pile", "counter", "deal"]),
    ("Basics", &["let", "pattern"]),
    ("A turn", &["before", "turn", "move", "after"]),
    ("The end", &["end"]),
];

/// The game as it is typed, without the folders of the machine that printed it.
pub(super) fn name(game: &Game) -> String {
    let recipe = game.recipe();
    let script = recipe.script.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    Recipe { script, ..recipe.clone() }.to_string()
}

/// `dealt` is false for a position that the user gave.
pub(super) fn pages(game: &Game, start: &State, dealt: bool, paper: Paper) -> Vec<Drawing> {
    let mut flow = Flow::new(paper);
    flow.title(game.title().original.as_str());
    flow.aside(&table(game));
    if let Some(about) = game.about() {
        flow.paragraph(&about.original);
    }
    let chosen: Vec<_> = game.variants().iter().filter(|variant| variant.chosen).collect();
    if !chosen.is_empty() {
        flow.heading("Variants in play");
    }
    for variant in chosen {
        let description = variant.description.as_ref().map(|text| format!(": {}", text.original)).unwrap_or_default();
        flow.entry("•", &format!("{}{description}", variant.name));
    }
    position(&mut flow, game, start, dealt);
    let rules: Vec<&RuleText> = game.rule_texts().iter().filter(|rule| adds_to_the_table(rule)).collect();
    // Quoted rules speak of the others by name.
    let with_names = rules.iter().any(|rule| rule.description.is_none() && rule.kind != "players");
    for (heading, kinds) in SECTIONS {
        if rules.iter().any(|rule| kinds.contains(&rule.kind)) {
            flow.heading(heading);
        }
        for kind in kinds {
            rules.iter().filter(|rule| rule.kind == *kind).for_each(|rule| entry(&mut flow, rule, with_names));
        }
    }
    if let Some(footnote) = RuleText::footnote(game.rule_texts()) {
        flow.aside(&footnote.to_string());
    }
    flow.finish()
}

/// The line under the title already gives the board and the players, but not where they sit.
fn adds_to_the_table(rule: &RuleText) -> bool {
    match rule.kind {
        _ if rule.description.is_some() => true,
        "players" => rule.source.text().to_lowercase().contains("seated"),
        kind => kind != "board",
    }
}

fn table(game: &Game) -> String {
    let board = game.board();
    let (players, colours) = (counted(game.players(), "player"), listed(Seat::all(game.players()), "and"));
    let order = if game.players() > 1 { ", in that order" } else { "" };
    let mut text =
        format!("{players}: {colours}{order}. {} × {} squares, {}.", board.width, board.height, board.extent());
    for (wraps, line) in [(board.wraps_files, "file"), (board.wraps_ranks, "rank")] {
        if wraps {
            text.push_str(&format!(" The last {line} is next to the first."));
        }
    }
    text
}

fn position(flow: &mut Flow, game: &Game, start: &State, dealt: bool) {
    let board = game.board();
    let (across, down) = Diagram::extent(board);
    let side = (80.0 / down).clamp(6.5, 10.0).min(flow.width() / across);
    flow.keep(down * side + 14.0);
    flow.heading("The starting position");
    let (page, corner) = flow.figure(across * side, down * side);
    Diagram { board, corner, side }.draw(page, &start.layout, &Highlights::default());
    let notes = [
        (dealt && game.deals_by_chance(), "This is one of the possible deals: shuffle your own."),
        (!start.layout.face_down.is_empty(), "A diamond is a card that lies face down."),
        (board.squares.len() < board.area(), "A cross is a hole in the board."),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned());
    let notes: Vec<String> = notes.chain(table_lines(game, start)).collect();
    if !notes.is_empty() {
        flow.aside(&notes.join(" "));
    }
}

fn entry(flow: &mut Flow, rule: &RuleText, with_names: bool) {
    let is_named = match rule.kind {
        "pile" | "counter" => true,
        "let" | "pattern" | "deck" | "move" => with_names,
        _ => false,
    };
    match rule.description.as_ref().map(|text| text.original.as_str()) {
        None => flow.quotation("•", &quoted(rule)),
        Some(text) if is_named => flow.entry("•", &format!("{}: {text}", rule.name)),
        Some(text) => flow.entry("•", &capitalised(text)),
    }
}

/// The source, less the indentation that its later lines share.
fn quoted(rule: &RuleText) -> String {
    let mut lines = rule.source.text().trim().lines();
    let first = lines.next().unwrap_or_default();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = lines.clone().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let rest = lines.map(|line| line.get(shared..).unwrap_or_default());
    std::iter::once(first).chain(rest).collect::<Vec<_>>().join("\n")
}
