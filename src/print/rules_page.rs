//! The rules of a game and its starting position, in the script's own words.

use super::diagram::{Diagram, Highlights};
use super::drawing::Drawing;
use super::examples::{Lesson, Window, lessons};
use super::figures;
use super::flow::Flow;
use super::messages::RulesPageText;
use super::paper::Paper;
use super::picture::{letters, table_lines};
use super::stock::capitalised;
use crate::engine::{Game, Recipe, RuleText, State};
use crate::model::{Count, Seat};
use crate::syntax::tree::Body;
use crate::words::Language;

/// Each heading, and the kinds of rule under it in their order.
const SECTIONS: [(RulesPageText, &[&str]); 4] = [
    (
        RulesPageText::SettingUp,
        &["board", "players", "deck", "pile", "counter", "deal"],
    ),
    (RulesPageText::Basics, &["let", "pattern"]),
    (RulesPageText::Turn, &["before", "turn", "move", "after"]),
    (RulesPageText::End, &["end"]),
];

/// The game as it is typed, without the folders of the machine that printed it.
pub(super) fn name(game: &Game) -> String {
    let recipe = game.recipe();
    let script = recipe
        .script
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or_default()
        .to_owned();
    Recipe {
        script,
        ..recipe.clone()
    }
    .to_string()
}

/// `dealt` is false for a position that the user gave.
pub(super) fn pages(
    game: &Game,
    start: &State,
    dealt: bool,
    paper: Paper,
    language: Language,
) -> Vec<Drawing> {
    let mut flow = Flow::new(paper, language);
    flow.title(game.title());
    flow.aside(table(game));
    if let Some(about) = game.about() {
        flow.paragraph(about);
    }
    let chosen: Vec<_> = game
        .variants()
        .iter()
        .filter(|variant| variant.chosen)
        .collect();
    if !chosen.is_empty() {
        flow.heading(RulesPageText::Variants);
    }
    for variant in chosen {
        let description = variant
            .description
            .as_ref()
            .map(|text| format!(": {}", language.pick(text)))
            .unwrap_or_default();
        flow.entry("•", format!("{}{description}", variant.name));
    }
    position(&mut flow, game, start, dealt, language);
    let rules: Vec<&RuleText> = game
        .rule_texts()
        .iter()
        .filter(|rule| adds_to_the_table(rule))
        .collect();
    // Quoted rules speak of the others by name.
    let with_names = rules
        .iter()
        .any(|rule| rule.description.is_none() && rule.kind != "players");
    let mut lessons = lessons(game);
    for (heading, kinds) in SECTIONS {
        if rules.iter().any(|rule| kinds.contains(&rule.kind)) {
            flow.heading(heading);
        }
        for kind in kinds {
            for rule in rules.iter().filter(|rule| rule.kind == *kind) {
                let space = rule.definition.body.space();
                let is_own =
                    |lesson: &mut Lesson| lesson.space == space && lesson.name == rule.name;
                let examples: Vec<_> = lessons
                    .extract_if(.., is_own)
                    .flat_map(|it| it.examples)
                    .collect();
                flow.keep(figures::first_height(&examples) + 10.0);
                entry(&mut flow, rule, with_names, language);
                figures::draw(&mut flow, game.board(), &examples, language);
            }
        }
    }
    for lesson in lessons {
        figures::draw(&mut flow, game.board(), &lesson.examples, language);
    }
    flow.finish()
}

/// The line under the title already gives the board and the players, but not where they sit.
fn adds_to_the_table(rule: &RuleText) -> bool {
    match &rule.definition.body {
        _ if rule.description.is_some() => true,
        Body::Players(players) => !players.sides.is_empty(),
        body => !matches!(body, Body::Board(_)),
    }
}

fn table(game: &Game) -> RulesPageText {
    let board = game.board();
    RulesPageText::Table {
        players: Count::Players {
            count: game.players(),
        },
        seats: Seat::all(game.players()).collect(),
        files: board.width,
        ranks: board.height,
        extent: board.extent(),
        wraps_files: board.wraps_files,
        wraps_ranks: board.wraps_ranks,
    }
}

fn position(flow: &mut Flow, game: &Game, start: &State, dealt: bool, language: Language) {
    let board = game.board();
    let window = Window::whole(board);
    let (across, down) = Diagram::extent(&window);
    let side = (80.0 / down).clamp(6.5, 10.0).min(flow.width() / across);
    flow.keep(down * side + 14.0);
    flow.heading(RulesPageText::Position);
    let (page, corner) = flow.figure(across * side, down * side);
    Diagram {
        board,
        window,
        corner,
        side,
    }
    .draw(page, &start.layout, &Highlights::default());
    let notes = [
        (dealt && game.deals_by_chance(), RulesPageText::OneDeal),
        (!start.layout.face_down.is_empty(), RulesPageText::Diamond),
        (board.squares.len() < board.area(), RulesPageText::Hole),
    ];
    let notes = notes
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, note)| language.say(note));
    let table = table_lines(game, start)
        .into_iter()
        .chain([letters(game)])
        .map(|line| capitalised(&language.say(line)));
    let notes: Vec<String> = notes.chain(table).collect();
    flow.aside(notes.join(" "));
}

fn entry(flow: &mut Flow, rule: &RuleText, with_names: bool, language: Language) {
    let is_named = match rule.kind {
        "pile" | "counter" => true,
        "let" | "pattern" | "deck" | "move" => with_names,
        _ => false,
    };
    match rule
        .description
        .as_ref()
        .map(|text| language.pick(text).replace('†', ""))
    {
        None => flow.quotation("•", &quoted(rule)),
        Some(text) if is_named => flow.entry("•", format!("{}: {text}", rule.name)),
        Some(text) => flow.entry("•", capitalised(&text)),
    }
}

/// The source, less the indentation that its later lines share.
fn quoted(rule: &RuleText) -> String {
    let mut lines = rule.source.text().trim().lines();
    let first = lines.next().unwrap_or_default();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = lines
        .clone()
        .filter(|line| !line.trim().is_empty())
        .map(indent)
        .min()
        .unwrap_or(0);
    let rest = lines.map(|line| line.get(shared..).unwrap_or_default());
    std::iter::once(first)
        .chain(rest)
        .collect::<Vec<_>>()
        .join("\n")
}
