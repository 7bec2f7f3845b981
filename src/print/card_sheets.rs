//! Sheets of card faces, each followed by the sheet of their backs.

use super::drawing::{Drawing, Pen, Point, Shape, Style, point};
use super::font::Font;
use super::messages::SheetCaption;
use super::palette::{CUTTING_LINE, GREY, Livery};
use super::paper::{self, Format, HEAD, MARGIN};
use crate::model::Seat;
use crate::words::Language;

/// How far cutting lines run past the cards, for a ruler to rest on.
const OVERRUN: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PrintedCard {
    pub owner: Option<Seat>,
    /// `None` leaves room to write one.
    pub number: Option<u16>,
    pub dot: bool,
    pub cross: bool,
}

/// Places for square pieces, centred on the paper so that it is the same from behind.
pub(super) struct Grid {
    paper: (f32, f32),
    side: f32,
    columns: usize,
    rows: usize,
}

impl Grid {
    fn new(format: Format, side: f32) -> Self {
        let paper = format.paper.size();
        let columns = (paper.0 - 2.0 * MARGIN) / side;
        let rows = (paper.1 - 2.0 * HEAD) / side;
        Self {
            paper,
            side,
            columns: columns as usize,
            rows: rows as usize,
        }
    }

    fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    fn crossing(&self, column: usize, row: usize) -> Point {
        let from_middle =
            |line: usize, cells: usize| (line as f32 - cells as f32 / 2.0) * self.side;
        point(self.paper.0 / 2.0, self.paper.1 / 2.0).moved(
            from_middle(column, self.columns),
            from_middle(row, self.rows),
        )
    }

    fn centre(&self, index: usize) -> Point {
        self.crossing(index % self.columns, index / self.columns)
            .moved(self.side / 2.0, self.side / 2.0)
    }

    /// Where a place is once the sheet is turned over its long edge.
    fn behind(&self, index: usize) -> Point {
        let front = self.centre(index);
        point(self.paper.0 - front.x, front.y)
    }

    fn cutting_lines(&self, sheet: &mut Drawing, pieces: usize) {
        let rows = pieces.div_ceil(self.columns);
        for column in 0..=self.columns {
            let top = self.crossing(column, 0);
            let bottom = self.crossing(column, rows);
            sheet.stroke(
                Shape::Line(top.moved(0.0, -OVERRUN), bottom.moved(0.0, OVERRUN)),
                CUTTING_LINE,
            );
        }
        for row in 0..=rows {
            let left = self.crossing(0, row);
            let right = self.crossing(self.columns, row);
            sheet.stroke(
                Shape::Line(left.moved(-OVERRUN, 0.0), right.moved(OVERRUN, 0.0)),
                CUTTING_LINE,
            );
        }
    }

    /// Backs get marks outside the cards only: a line printed slightly off would mark some cards and not others.
    fn corner_marks(&self, sheet: &mut Drawing, pieces: usize) {
        for (column, right) in [(0, -1.0), (self.columns, 1.0)] {
            for (row, down) in [(0, -1.0), (pieces.div_ceil(self.columns), 1.0)] {
                let corner = self.crossing(column, row);
                for (x, y) in [(right, 0.0), (0.0, down)] {
                    let mark = Shape::Line(
                        corner.moved(x * 2.0, y * 2.0),
                        corner.moved(x * 5.0, y * 5.0),
                    );
                    sheet.stroke(mark, Pen::solid(GREY, 0.2));
                }
            }
        }
    }
}

/// Faces on the first page, their backs on the second, and so on.
pub(super) fn cards(cards: &[PrintedCard], format: Format, language: Language) -> Vec<Drawing> {
    let grid = Grid::new(format, format.card());
    let sheets = cards.len().div_ceil(grid.capacity());
    let both_sides = |(index, cards): (usize, &[PrintedCard])| {
        let sheet = index + 1;
        let mut faces = paper::sheet(grid.paper, SheetCaption::Faces { sheet, sheets }, language);
        let mut backs = paper::sheet(grid.paper, SheetCaption::Backs { sheet, sheets }, language);
        grid.cutting_lines(&mut faces, cards.len());
        grid.corner_marks(&mut backs, cards.len());
        for (place, &card) in cards.iter().enumerate() {
            face(&mut faces, grid.centre(place), grid.side, card);
            back(&mut backs, grid.behind(place), grid.side, card);
        }
        [faces, backs]
    };
    cards
        .chunks(grid.capacity())
        .enumerate()
        .flat_map(both_sides)
        .collect()
}

/// One-sided tokens that show whose a card is.
pub(super) fn tokens(owners: &[Option<Seat>], format: Format, language: Language) -> Vec<Drawing> {
    let grid = Grid::new(format, (format.card() * 0.4).round());
    let sheets = owners.len().div_ceil(grid.capacity());
    let draw = |(index, owners): (usize, &[Option<Seat>])| {
        let mut sheet = paper::sheet(
            grid.paper,
            SheetCaption::Tokens {
                sheet: index + 1,
                sheets,
            },
            language,
        );
        grid.cutting_lines(&mut sheet, owners.len());
        for (place, &owner) in owners.iter().enumerate() {
            circle(&mut sheet, grid.centre(place), grid.side * 0.4, owner);
        }
        sheet
    };
    owners
        .chunks(grid.capacity())
        .enumerate()
        .map(draw)
        .collect()
}

/// The owner's letter is for black-and-white printers and for colours that are hard to tell apart.
fn circle(sheet: &mut Drawing, centre: Point, radius: f32, owner: Option<Seat>) {
    let livery = Livery::of(owner);
    sheet.outlined(
        Shape::Circle(centre, radius),
        livery.fill,
        Pen::solid(livery.ink, 0.2),
    );
    if let Some(seat) = owner {
        sheet.label(
            &seat.letter().to_string(),
            centre,
            Style::new(Font::Regular, radius, livery.on_fill),
        );
    }
}

fn face(sheet: &mut Drawing, centre: Point, side: f32, card: PrintedCard) {
    circle(sheet, centre, side * 0.105, card.owner);
    let Some(number) = card.number.map(|number| number.to_string()) else {
        return;
    };
    let style = Style::new(Font::Bold, side * 0.31, Livery::of(card.owner).ink)
        .fitting(&number, side * 0.84);
    sheet.table_label(&number, centre.moved(0.0, -side * 0.255), style, true);
    sheet.table_label(&number, centre.moved(0.0, side * 0.255), style, false);
}

fn back(sheet: &mut Drawing, centre: Point, side: f32, card: PrintedCard) {
    let livery = Livery::of(card.owner);
    sheet.outlined(
        Shape::diamond(centre, side * 0.34),
        livery.fill,
        Pen::solid(livery.ink, 0.2),
    );
    let apart = if card.dot && card.cross {
        side * 0.1
    } else {
        0.0
    };
    if card.dot {
        sheet.fill(
            Shape::Circle(centre.moved(-apart, 0.0), side * 0.06),
            livery.on_fill,
        );
    }
    if card.cross {
        sheet.cross(
            centre.moved(apart, 0.0),
            side * 0.06,
            Pen::solid(livery.on_fill, side * 0.03),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::Paper;
    use super::super::drawing::{Anchor, Item};
    use super::*;

    fn card(number: u16) -> PrintedCard {
        PrintedCard {
            owner: Some(Seat((number % 3) as u8)),
            number: Some(number),
            dot: false,
            cross: false,
        }
    }

    #[test]
    fn each_back_lies_behind_its_face() {
        let deck: Vec<PrintedCard> = (0..47).map(card).collect();
        for (paper, square) in [
            (Paper::A4, 40),
            (Paper::Letter, 40),
            (Paper::A4, 23),
            (Paper::Letter, 80),
        ] {
            let mut seen = 0;
            for sheet in cards(&deck, Format { paper, square }, Language::ENGLISH).chunks(2) {
                let circles = sheet[0].items.iter().filter_map(|item| match item {
                    Item::Fill(Shape::Circle(centre, _), colour) => Some((*centre, *colour)),
                    _ => None,
                });
                for (centre, colour) in circles {
                    let behind = |item: &Item| {
                        matches!(item, Item::Fill(Shape::Polygon(corners), fill) if *fill == colour
                            && (corners[0].x + centre.x - sheet[0].width).abs() < 0.001 && corners[1].y == centre.y)
                    };
                    assert!(
                        sheet[1].items.iter().any(behind),
                        "{paper:?}, {square} mm, {centre:?}"
                    );
                    seen += 1;
                }
            }
            assert_eq!(seen, deck.len());
        }
    }

    #[test]
    fn a_face_reads_from_both_sides_and_underlines_six_and_nine() {
        for (number, underlines) in [(6, 2), (9, 2), (86, 2), (9999, 2), (8, 0), (10, 0)] {
            let mut sheet = Drawing::new(34.0, 34.0);
            face(&mut sheet, point(17.0, 17.0), 34.0, card(number));
            let ways: Vec<Anchor> = sheet
                .texts()
                .filter(|text| text.0 == number.to_string())
                .map(|text| text.2)
                .collect();
            assert_eq!(ways, [Anchor::MiddleUpsideDown, Anchor::Middle]);
            let lines = sheet
                .items
                .iter()
                .filter(|item| matches!(item, Item::Stroke(Shape::Line(..), _)));
            assert_eq!(lines.count(), underlines, "{number}");
        }
    }
}
