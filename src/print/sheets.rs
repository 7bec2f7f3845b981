//! Shares the cards, the tokens and the board between as few sheets as will hold them.

use std::ops::Range;

use super::board_sheets::BoardSheet;
use super::cards::{self, PrintedCard};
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

    fn take_cards(&mut self, deck: &mut &[PrintedCard], side: f32) {
        let (grid, taken) = self.take(deck, side);
        if taken.is_empty() {
            return;
        }
        let mut back = Drawing::new(self.front.width, self.front.height);
        grid.corner_marks(&mut back, taken.len());
        for (place, &card) in taken.iter().enumerate() {
            let centre = grid.centre(place);
            cards::face(&mut self.front, centre, side, card);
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

impl Sheets {
    pub fn new(
        mut deck: &[PrintedCard],
        mut tokens: &[Option<Seat>],
        board: Vec<BoardSheet>,
        format: Format,
        language: Language,
    ) -> Self {
        let of_a_piece = |piece: BoardSheet| Sheet {
            front: piece.drawing,
            piece: Some(piece.caption),
            room: piece.room,
            ..Sheet::blank(format)
        };
        let mut board: Vec<Sheet> = board.into_iter().map(of_a_piece).collect();
        let mut sheets = Vec::new();

        // The last cards go beside the board, which is then printed as they are: on both sides of
        // the same paper, so that nothing tells them from the others.
        let side = format.card();
        let handful = Sheet::blank(format).capacity(side) / 2;
        while deck.len() > handful || !have_room(&board, deck.len(), side) {
            let mut sheet = Sheet::blank(format);
            let left_over = deck.len().saturating_sub(sheet.capacity(side));
            if !have_room(&board, left_over, side)
                && Sheet::crowded(format).capacity(side) >= deck.len()
            {
                sheet = Sheet::crowded(format);
            }
            sheet.take_cards(&mut deck, side);
            sheets.push(sheet);
        }
        (board.iter_mut()).for_each(|sheet| sheet.take_cards(&mut deck, side));
        board.sort_by_key(|sheet| sheet.back.is_none());
        sheets.extend(board);

        let side = (side * 0.4).round();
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
        Self::captioned(sheets, language)
    }

    fn captioned(all: Vec<Sheet>, language: Language) -> Self {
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
            cards: 0..2 * sheets,
            board: board[0]..board[board.len() - 1] + 1,
            tokens,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Paper;
    use super::super::board_sheets::Tiling;
    use super::super::drawing::{Item, Shape};
    use super::*;
    use crate::model::Board;

    fn laid_out(cards: u16, tokens: usize, board: &Board, format: Format) -> Sheets {
        let card = |number| PrintedCard::plain(Some(Seat((number % 3) as u8)), Some(number));
        let deck: Vec<PrintedCard> = (0..cards).map(card).collect();
        let pieces = Tiling::new(board, format).sheets(board, Language::ENGLISH);
        let tokens = vec![None; tokens];
        Sheets::new(&deck, &tokens, pieces, format, Language::ENGLISH)
    }

    #[test]
    fn each_back_lies_behind_its_face_and_no_card_lies_on_the_board() {
        let formats = [
            (Paper::A4, 40),
            (Paper::Letter, 40),
            (Paper::A4, 23),
            (Paper::Letter, 80),
        ];
        for (paper, square) in formats {
            for (files, cards) in [(8, 47), (9, 36), (3, 4), (10, 64)] {
                let format = Format { paper, square };
                let sheets = laid_out(cards, 0, &Board::new(files, 8, 1), format);
                let mut seen = 0;
                for sheet in sheets.pages[sheets.cards].chunks(2) {
                    let [faces, backs] = sheet else { panic!() };
                    for item in &faces.items {
                        let Item::Fill(Shape::Circle(centre, _), colour) = item else {
                            continue;
                        };
                        let (x, y) = match faces.width > faces.height {
                            true => (centre.x, faces.height - centre.y),
                            false => (faces.width - centre.x, centre.y),
                        };
                        let is_its_back = |item: &Item| {
                            matches!(item, Item::Fill(Shape::Polygon(corners), fill) if fill == colour
                                && (corners[0].x - x).abs() + (corners[1].y - y).abs() < 0.001)
                        };
                        assert!(backs.items.iter().any(is_its_back), "{format:?} {centre:?}");
                        let is_under_it = |item: &Item| {
                            matches!(item, Item::Stroke(Shape::Rect(cut), _)
                                if (cut.centre().x - centre.x).abs() < (cut.width + format.card()) / 2.0
                                && (cut.centre().y - centre.y).abs() < (cut.height + format.card()) / 2.0)
                        };
                        assert!(
                            !faces.items.iter().any(is_under_it),
                            "{format:?} {centre:?}"
                        );
                        seen += 1;
                    }
                }
                assert_eq!(seen, cards);
            }
        }
    }

    #[test]
    fn a_handful_of_cards_or_tokens_gets_no_sheet_of_its_own() {
        let format = Format {
            paper: Paper::A4,
            square: 40,
        };
        for (files, cards, tokens, wanted) in [
            (8, 35, 0, 5),
            (8, 36, 0, 5),
            (9, 36, 0, 5),
            (8, 48, 72, 5),
            (8, 64, 0, 6),
            (8, 0, 300, 5),
        ] {
            let sheets = laid_out(cards, tokens, &Board::new(files, 8, 1), format);
            assert_eq!(
                sheets.pages.len() - sheets.cards.len() / 2,
                wanted,
                "{cards} {tokens}"
            );
            let items = sheets.pages.iter().flat_map(|page| &page.items);
            let circles = items.filter(|item| matches!(item, Item::Fill(Shape::Circle(..), _)));
            assert_eq!(circles.count(), usize::from(cards) + tokens);
        }
        let without_room = Board::new(4, 6, 1);
        assert_eq!(laid_out(40, 0, &without_room, format).pages.len(), 3);
    }
}
