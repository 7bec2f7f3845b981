//! Shares the cards, the tokens and the board between as few sheets as will hold them.

use std::ops::Range;

use super::board_sheets::BoardSheet;
use super::cards::{self, Lettering, PrintedCard};
use super::drawing::{Drawing, Rect};
use super::grid::{Grid, behind};
use super::messages::SheetCaption;
use super::paper::{self, Format, GAP, HEAD, MARGIN};
use crate::model::Seat;
use crate::words::Language;

/// Pages in their order: those printed on both sides come first. The ranges count them from 0.
pub(super) struct Sheets {
    pub pages: Vec<Drawing>,
    /// Each page of faces is followed by that of their backs.
    pub cards: Range<usize>,
    /// It begins among `cards` if some of its pieces share their sheets with them.
    pub board: Range<usize>,
    pub tokens: Vec<usize>,
    pub card_side: f32,
}

struct Sheet {
    front: Drawing,
    back: Option<Drawing>,
    /// Of the board's piece, if there is one.
    piece: Option<SheetCaption>,
    /// What is still free.
    room: Rect,
    has_tokens: bool,
}

impl Sheet {
    fn blank(format: Format) -> Self {
        let (width, height) = format.paper.size();
        Self {
            front: Drawing::new(width, height),
            back: None,
            piece: None,
            room: Rect::new(MARGIN, HEAD, width - 2.0 * MARGIN, height - 2.0 * HEAD),
            has_tokens: false,
        }
    }

    /// With all the room between the caption and the printer's margin, which may hold one more row.
    fn crowded(format: Format) -> Self {
        let mut sheet = Self::blank(format);
        sheet.room.corner.y = MARGIN + 4.5;
        sheet.room.height = sheet.front.height - MARGIN - sheet.room.corner.y;
        sheet
    }

    fn capacity(&self, side: f32) -> usize {
        Grid::within(self.room, side).capacity()
    }

    /// Takes as many of `pieces` as there is room for, and draws the lines round them.
    fn take<'a, T>(&mut self, pieces: &mut &'a [T], side: f32) -> (Grid, &'a [T]) {
        let grid = Grid::within(self.room, side);
        let (taken, rest) = pieces.split_at(pieces.len().min(grid.capacity()));
        *pieces = rest;
        if !taken.is_empty() {
            grid.cutting_lines(&mut self.front, taken.len());
            let used = grid.end(taken.len()).y + GAP - self.room.corner.y;
            self.room.corner.y += used;
            self.room.height -= used;
        }
        (grid, taken)
    }

    fn take_cards(&mut self, deck: &mut &[PrintedCard], side: f32, lettering: Lettering) {
        let (grid, taken) = self.take(deck, side);
        if taken.is_empty() {
            return;
        }
        let mut back = Drawing::new(self.front.width, self.front.height);
        grid.corner_marks(&mut back, taken.len());
        for (place, &card) in taken.iter().enumerate() {
            let centre = grid.centre(place);
            cards::face(&mut self.front, centre, side, card, lettering);
            cards::back(&mut back, behind(&self.front, centre), side, card);
        }
        self.back = Some(back);
    }

    fn take_tokens(&mut self, owners: &mut &[Option<Seat>], side: f32) {
        let (grid, taken) = self.take(owners, side);
        self.has_tokens |= !taken.is_empty();
        for (place, &owner) in taken.iter().enumerate() {
            cards::circle(&mut self.front, grid.centre(place), grid.side * 0.4, owner);
        }
    }
}

/// Whether the spare room of these sheets holds so many pieces.
fn have_room(sheets: &[Sheet], pieces: usize, side: f32) -> bool {
    sheets.iter().map(|it| it.capacity(side)).sum::<usize>() >= pieces
}

/// The sheets that so many cards take beside those of the board, and whether the last holds a mere
/// handful.
fn card_sheets(mut cards: usize, board: &[Sheet], format: Format, side: f32) -> (Vec<Sheet>, bool) {
    let handful = Sheet::blank(format).capacity(side) / 2;
    let mut sheets = Vec::new();
    let mut is_sparse = false;
    while cards > handful || !have_room(board, cards, side) {
        let mut sheet = Sheet::blank(format);
        let left_over = cards.saturating_sub(sheet.capacity(side));
        if !have_room(board, left_over, side) && Sheet::crowded(format).capacity(side) >= cards {
            sheet = Sheet::crowded(format);
        }
        is_sparse = cards <= handful;
        cards = cards.saturating_sub(sheet.capacity(side));
        sheets.push(sheet);
    }
    (sheets, is_sparse)
}

/// The usual side, or one a little shorter if that saves a sheet which would hold a mere handful.
fn card_side(cards: usize, board: &[Sheet], format: Format) -> f32 {
    let usual = format.card();
    let (sheets, is_sparse) = card_sheets(cards, board, format, usual);
    let shorter = (1..=format.square / 10).map(|less| usual - f32::from(less));
    let saves = |&side: &f32| card_sheets(cards, board, format, side).0.len() < sheets.len();
    shorter.filter(|_| is_sparse).find(saves).unwrap_or(usual)
}

impl Sheets {
    pub fn new(
        mut deck: &[PrintedCard],
        mut tokens: &[Option<Seat>],
        board: Vec<BoardSheet>,
        format: Format,
        lettering: Lettering,
    ) -> Self {
        let of_a_piece = |piece: BoardSheet| Sheet {
            front: piece.drawing,
            piece: Some(piece.caption),
            room: piece.room,
            ..Sheet::blank(format)
        };
        let mut board: Vec<Sheet> = board.into_iter().map(of_a_piece).collect();
        let card_side = card_side(deck.len(), &board, format);
        let (mut sheets, _) = card_sheets(deck.len(), &board, format, card_side);
        // The last cards go beside the board, which is then printed as they are: on both sides of
        // the same paper, so that nothing tells them from the others.
        (sheets.iter_mut().chain(&mut board))
            .for_each(|sheet| sheet.take_cards(&mut deck, card_side, lettering));
        board.sort_by_key(|sheet| sheet.back.is_none());
        sheets.extend(board);

        let side = (card_side * 0.4).round();
        let mut of_tokens = Vec::new();
        while !have_room(&sheets, tokens.len(), side) {
            let mut sheet = Sheet::blank(format);
            sheet.take_tokens(&mut tokens, side);
            of_tokens.push(sheet);
        }
        for sheet in sheets.iter_mut().rev() {
            sheet.take_tokens(&mut tokens, side);
        }
        sheets.extend(of_tokens);
        Self::captioned(sheets, card_side, lettering.language)
    }

    fn captioned(all: Vec<Sheet>, card_side: f32, language: Language) -> Self {
        let sheets = all.iter().filter(|sheet| sheet.back.is_some()).count();
        let mut pages = Vec::new();
        let mut board = Vec::new();
        let mut tokens = Vec::new();
        for (mut paper, sheet) in all.into_iter().zip(1..) {
            board.extend(paper.piece.is_some().then_some(pages.len()));
            tokens.extend(paper.has_tokens.then_some(pages.len()));
            let parts = [
                (paper.back.is_some()).then_some(SheetCaption::Faces { sheet, sheets }),
                paper.piece,
                paper.has_tokens.then_some(SheetCaption::Tokens),
            ];
            let parts = parts.into_iter().flatten().collect();
            paper::name(&mut paper.front, SheetCaption::Several { parts }, language);
            pages.push(paper.front);
            if let Some(mut back) = paper.back {
                paper::name(&mut back, SheetCaption::Backs { sheet, sheets }, language);
                pages.push(back);
            }
        }
        Self {
            pages,
            card_side,
            cards: 0..2 * sheets,
            board: board[0]..board[board.len() - 1] + 1,
            tokens,
        }
    }
}

#[cfg(test)]
mod tests;
