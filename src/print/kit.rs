//! A whole kit: the steps of assembly, the rules, the cards and the board, in that order.

use super::assembly::{self, Contents, Kit};
use super::board_sheets::Tiling;
use super::cards::Lettering;
use super::drawing::Drawing;
use super::inventory::Inventory;
use super::messages::SheetCaption;
use super::paper::{self, Format};
use super::pdf::{self, Document};
use super::rules_page;
use super::sets::{CATALOGUE, Set};
use super::sheets::Sheets;
use super::stock::Stock;
use crate::analysis::Strength;
use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::prose::Voice;
use crate::words::Language;

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// The user gave the starting position, which the script would otherwise deal.
    pub is_given: bool,
    /// Faces show how many enemy cards each can take.
    pub strength: bool,
    /// The rules are told without the author's descriptions.
    pub generated: bool,
}

/// `start` is the position to show.
pub(crate) fn game_kit(
    game: &Game,
    start: &State,
    options: Options,
    format: Format,
    language: Language,
) -> Result<Document> {
    pdf::write(
        language.pick(game.title()),
        &game_pages(game, start, options, format, language)?,
    )
}

pub(crate) fn set_kit(set: &Set, format: Format, language: Language) -> Result<Document> {
    pdf::write(language.pick(&set.title), &set_pages(set, format, language))
}

pub(super) fn game_pages(
    game: &Game,
    start: &State,
    options: Options,
    format: Format,
    language: Language,
) -> Result<Vec<Drawing>> {
    let dealt = !options.is_given;
    let mut stock = Stock::of_game(&Inventory::of(game, start, dealt)?)?;
    if options.strength {
        stock.add_strengths(&Strength::new(game, start)?);
    }
    let kit = Kit {
        title: language.pick(game.title()),
        subtitle: &rules_page::name(game),
        board: game.board(),
        stock,
        format,
        language,
    };
    let voice = if options.generated {
        Voice::Generated
    } else {
        Voice::Author
    };
    Ok(kit.pages(rules_page::pages(
        game,
        start,
        dealt,
        voice,
        format.paper,
        language,
    )))
}

pub(super) fn set_pages(set: &Set, format: Format, language: Language) -> Vec<Drawing> {
    let stock = Stock::of_set(set);
    Kit {
        title: language.pick(&set.title),
        subtitle: language.pick(&CATALOGUE.credit),
        board: &set.board(),
        stock,
        format,
        language,
    }
    .pages(Vec::new())
}

impl Kit<'_> {
    /// Everything that is printed on both sides comes first, so a kit takes two jobs on a printer.
    fn pages(&self, rules: Vec<Drawing>) -> Vec<Drawing> {
        let tiling = Tiling::new(self.board, self.format);
        let board = tiling.sheets(self.board, self.language);
        let Stock {
            cards,
            tokens,
            labels,
            ..
        } = &self.stock;
        let lettering = Lettering {
            labels,
            language: self.language,
        };
        let sheets = Sheets::new(cards, tokens, board, self.format, lettering);

        // The steps name pages, whose numbers depend on how long the steps are.
        let mut length = 1;
        let steps = loop {
            let contents = Contents::new(length, rules.len(), &sheets);
            match assembly::pages(self, &tiling, &contents) {
                steps if steps.len() > length => length = steps.len(),
                steps => break steps,
            }
        };
        let mut pages = [steps, rules].concat();
        if pages.len() % 2 == 1 {
            let (width, height) = self.format.paper.size();
            let mut empty = Drawing::new(width, height);
            paper::name(&mut empty, SheetCaption::Empty, self.language);
            pages.push(empty);
        }
        pages.extend(sheets.pages);
        let count = pages.len();
        pages
            .iter_mut()
            .zip(1..)
            .for_each(|(page, number)| paper::number(page, number, count, self.language));
        pages
    }
}
