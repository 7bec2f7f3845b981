//! A whole kit: the steps of assembly, the rules, the cards and the board, in that order.

use super::assembly::{self, Contents, Kit};
use super::board_sheets::Tiling;
use super::drawing::Drawing;
use super::inventory::Inventory;
use super::messages::SheetCaption;
use super::paper::{self, Format};
use super::pdf::{self, Document};
use super::sets::{CATALOGUE, Set};
use super::stock::Stock;
use super::{card_sheets, rules_page};
use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::words::Language;

/// `start` is the position to show. It was `dealt` by the script, or else given by the user.
pub(crate) fn game_kit(
    game: &Game,
    start: &State,
    dealt: bool,
    format: Format,
    language: Language,
) -> Result<Document> {
    pdf::write(
        language.pick(game.title()),
        &game_pages(game, start, dealt, format, language)?,
    )
}

pub(crate) fn set_kit(set: &Set, format: Format, language: Language) -> Result<Document> {
    pdf::write(language.pick(&set.title), &set_pages(set, format, language))
}

pub(super) fn game_pages(
    game: &Game,
    start: &State,
    dealt: bool,
    format: Format,
    language: Language,
) -> Result<Vec<Drawing>> {
    let stock = Stock::of_game(&Inventory::of(game, start, dealt)?)?;
    let kit = Kit {
        title: language.pick(game.title()),
        subtitle: &rules_page::name(game),
        board: game.board(),
        stock,
        format,
        language,
    };
    Ok(kit.pages(rules_page::pages(
        game,
        start,
        dealt,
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
        let cards = card_sheets::cards(&self.stock.cards, self.format, self.language);
        let tokens = card_sheets::tokens(&self.stock.tokens, self.format, self.language);
        let tiling = Tiling::new(self.board, self.format);
        let board = tiling.sheets(self.board, self.language);

        // The steps name pages, whose numbers depend on how long the steps are.
        let mut length = 1;
        let steps = loop {
            let contents =
                Contents::new(length, rules.len(), cards.len(), tokens.len(), board.len());
            match assembly::pages(self, &tiling, &contents) {
                steps if steps.len() > length => length = steps.len(),
                steps => break steps,
            }
        };
        let mut pages = [steps, rules].concat();
        if pages.len() % 2 == 1 {
            pages.push(paper::sheet(
                self.format.paper.size(),
                SheetCaption::Empty,
                self.language,
            ));
        }
        pages.extend(cards.into_iter().chain(tokens).chain(board));
        let count = pages.len();
        pages
            .iter_mut()
            .zip(1..)
            .for_each(|(page, number)| paper::number(page, number, count, self.language));
        pages
    }
}
