//! The rules of a game in prose, with its starting position and examples.

use super::diagram::{Diagram, Highlights};
use super::drawing::Drawing;
use super::examples::{Example, Lesson, Window, lessons};
use super::figures;
use super::flow::Flow;
use super::messages::RulesPageText;
use super::paper::Paper;
use super::picture::{letters, signs};
use super::stock::capitalised;
use crate::engine::{Game, Recipe, State};
use crate::model::Layout;
use crate::prose::{self, Kind, Page, Paragraph, Voice};
use crate::syntax::tree::Space;
use crate::words::Language;

/// It marks where a script departs from a rulebook, which the reader of a kit does not have.
const DAGGER: char = '†';
/// The room for a heading, which stays on the page of what follows it.
const HEADING: f32 = 10.0;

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
    voice: Voice,
    paper: Paper,
    language: Language,
) -> Vec<Drawing> {
    let mut page = prose::page(game, language, voice);
    remove_daggers(&mut page);
    let shows_the_deal = dealt && !game.deals_by_chance() && start.layout.face_down.is_empty();
    let place = place_of_position(&mut page, shows_the_deal);
    let mut lessons = lessons(game);
    let legend = legend(game, start, dealt, &lessons, language);
    let mut flow = Flow::new(paper, language);
    flow.title(&page.title);
    for (index, section) in page.sections.iter().enumerate() {
        let rules = section.paragraphs.chunk_by(|a, b| a.rule == b.rule);
        let mut told = 0;
        for paragraphs in rules {
            let examples = examples_of(&paragraphs[0], &mut lessons);
            if told == 0 {
                flow.keep(figures::room_to_begin(&examples) + HEADING);
                flow.heading(&section.heading);
            } else {
                flow.part();
            }
            figures::illustrate(&mut flow, game, &examples, language, |flow| {
                for paragraph in paragraphs {
                    told += 1;
                    let is_before_position = place == (index, told);
                    if is_before_position {
                        flow.keep(position_side(game, flow) * (game.board().height + 2) as f32);
                    }
                    flow.item(paragraph.kind.depth(), &paragraph.text);
                    if is_before_position {
                        position(flow, game, start);
                        flow.aside(&legend);
                    }
                }
            });
        }
    }
    let others: Vec<Example> = lessons.into_iter().flat_map(|it| it.examples).collect();
    if !others.is_empty() {
        flow.keep(figures::room_to_begin(&others) + HEADING);
        flow.heading(RulesPageText::MoreExamples);
        figures::illustrate(&mut flow, game, &others, language, |_| {});
    }
    flow.finish()
}

fn remove_daggers(page: &mut Page) {
    if let Some(fine_print) = page.sections.last_mut() {
        let is_footnote = |it: &Paragraph| it.rule.is_none() && it.text.contains(DAGGER);
        fine_print.paragraphs.retain(|it| !is_footnote(it));
    }
    for paragraph in page.sections.iter_mut().flat_map(|it| &mut it.paragraphs) {
        paragraph.text.retain(|c| c != DAGGER);
    }
}

/// The section that the starting position stands in, and how many of its paragraphs come first. If
/// it shows all that a deal's figure says, it takes the place of the figure's words.
fn place_of_position(page: &mut Page, shows_the_deal: bool) -> (usize, usize) {
    let deals = |it: &Paragraph| {
        it.rule
            .as_ref()
            .is_some_and(|rule| rule.space == Space::Deal)
    };
    let is_figure = |it: &Paragraph| matches!(it.kind, Kind::Figure { .. });
    let dealing = (page.sections.iter()).position(|section| section.paragraphs.iter().any(deals));
    // The goal comes before the setting up.
    let index = dealing.unwrap_or(1).min(page.sections.len() - 1);
    let paragraphs = &mut page.sections[index].paragraphs;
    let runs = paragraphs.chunk_by(|a, b| is_figure(a) == is_figure(b));
    let has_one_figure = runs.filter(|run| is_figure(&run[0])).count() == 1;
    match paragraphs.iter().position(is_figure) {
        Some(first) if shows_the_deal && has_one_figure => {
            paragraphs.retain(|it| !is_figure(it));
            (index, first)
        }
        _ => (index, paragraphs.len()),
    }
}

/// Takes the examples of a paragraph's rule, so that each is shown once.
fn examples_of(paragraph: &Paragraph, lessons: &mut Vec<Lesson>) -> Vec<Example> {
    let is_told = |lesson: &mut Lesson| {
        (paragraph.rule.iter()).any(|rule| rule.space == lesson.space && rule.name == lesson.name)
    };
    (lessons.extract_if(.., is_told))
        .flat_map(|lesson| lesson.examples)
        .collect()
}

fn position_side(game: &Game, flow: &Flow) -> f32 {
    let (across, down) = Diagram::extent(&Window::whole(game.board()));
    (72.0 / down).clamp(6.5, 10.0).min(flow.width() / across)
}

fn position(flow: &mut Flow, game: &Game, start: &State) {
    let board = game.board();
    let window = Window::whole(board);
    let (across, down) = Diagram::extent(&window);
    let side = position_side(game, flow);
    let (page, corner) = flow.figure(across * side, down * side);
    Diagram {
        board,
        labels: game.labels(),
        window,
        corner,
        side,
    }
    .draw(page, &start.layout, &Highlights::default());
}

/// Whether other deals lay out the board otherwise. Chance may only shuffle the piles.
fn varies(game: &Game, start: &State) -> bool {
    let differs = |seed| {
        !game
            .start(seed)
            .is_ok_and(|other| other.layout == start.layout)
    };
    game.deals_by_chance() && (0..8).any(differs)
}

/// What stands under the starting position. It also explains the signs of the examples.
fn legend(
    game: &Game,
    start: &State,
    dealt: bool,
    lessons: &[Lesson],
    language: Language,
) -> String {
    let board = game.board();
    let examples = || lessons.iter().flat_map(|lesson| &lesson.examples);
    let layouts = || examples().map(|it| &it.layout).chain([&start.layout]);
    let cards = || layouts().flat_map(Layout::cards).map(|(_, card)| card);
    let notes = [
        (dealt, RulesPageText::Position),
        (!dealt, RulesPageText::GivenPosition),
        (dealt && varies(game, start), RulesPageText::OneDeal),
        (cards().any(|card| card.face_down), RulesPageText::Diamond),
        (board.squares.len() < board.area(), RulesPageText::Hole),
    ];
    let notes = notes
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, note)| language.say(note));
    let letters = cards()
        .any(|card| card.owner.is_some())
        .then(|| letters(game));
    let letters = letters
        .into_iter()
        .chain(signs(game))
        .map(|line| capitalised(&language.say(line)));
    notes.chain(letters).collect::<Vec<_>>().join(" ")
}
