//! The board at full size, cut into pieces that fit the paper.

use std::ops::Range;

use super::diagram::file_label;
use super::drawing::{Drawing, Pen, Point, Rect, Shape, Style, point};
use super::font::Font;
use super::messages::SheetCaption;
use super::palette::{self, CUTTING_LINE, GREY, INK};
use super::paper::{Format, GAP, HEAD, MARGIN};
use crate::model::Board;
use crate::words::Language;

/// The width of the numbered frame round the board, and of a strip for glue.
const BORDER: f32 = 10.0;

/// How a board is shared between sheets.
pub(super) struct Tiling {
    /// Width and height of a sheet, upright or on its side.
    sheet: (f32, f32),
    side: f32,
    /// The files on each column of sheets.
    columns: Vec<Range<usize>>,
    /// The ranks on each row of sheets, counted from the top.
    rows: Vec<Range<usize>>,
}

/// A piece of the board on its sheet.
pub(super) struct BoardSheet {
    pub drawing: Drawing,
    pub caption: SheetCaption,
    /// The larger of the spaces below the piece and beside it.
    pub room: Rect,
}

/// As few runs of at most `most` as make up `length`, as even as can be.
fn split(length: usize, most: usize) -> Vec<Range<usize>> {
    let runs = length.div_ceil(most);
    (0..runs)
        .map(|run| run * length / runs..(run + 1) * length / runs)
        .collect()
}

impl Tiling {
    pub fn new(board: &Board, format: Format) -> Self {
        let side = format.square();
        let on = |sheet: (f32, f32)| {
            let fit = |room: f32| ((room - 2.0 * BORDER) / side) as usize;
            let columns = split(board.width, fit(sheet.0 - 2.0 * MARGIN));
            Self {
                sheet,
                side,
                columns,
                rows: split(board.height, fit(sheet.1 - HEAD - MARGIN)),
            }
        };
        let (width, height) = format.paper.size();
        let upright = on((width, height));
        let sideways = on((height, width));
        if sideways.count() < upright.count() {
            sideways
        } else {
            upright
        }
    }

    pub fn count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// Width and height of the glued board.
    pub fn size(&self, board: &Board) -> (f32, f32) {
        (
            board.width as f32 * self.side + 2.0 * BORDER,
            board.height as f32 * self.side + 2.0 * BORDER,
        )
    }

    /// The files and rows of each piece, in reading order from the top left.
    pub fn pieces(&self) -> impl Iterator<Item = (&Range<usize>, &Range<usize>)> {
        self.rows
            .iter()
            .flat_map(|rows| self.columns.iter().map(move |files| (files, rows)))
    }

    pub fn sheets(&self, board: &Board, language: Language) -> Vec<BoardSheet> {
        let draw = |(index, (files, rows)): (usize, (&Range<usize>, &Range<usize>))| {
            let corner = point(MARGIN + BORDER, HEAD + BORDER);
            let piece = Piece {
                board,
                files: files.clone(),
                rows: rows.clone(),
                corner,
                side: self.side,
            };
            let [first, last] = piece.corners();
            let caption = SheetCaption::Board {
                piece: index + 1,
                pieces: self.count(),
                first,
                last,
            };
            let mut sheet = Drawing::new(self.sheet.0, self.sheet.1);
            piece.squares(&mut sheet);
            piece.numbers(&mut sheet);
            piece.edges(
                &mut sheet,
                [index + 2, index + 1 + self.columns.len()],
                language,
            );
            BoardSheet {
                drawing: sheet,
                caption,
                room: self.room(piece.area()),
            }
        };
        self.pieces().enumerate().map(draw).collect()
    }

    fn room(&self, squares: Rect) -> Rect {
        let (width, height) = self.sheet;
        let end = squares
            .corner
            .moved(squares.width + BORDER + GAP, squares.height + BORDER + GAP);
        // The back of a sheet on its side has its caption behind the foot of the front.
        let foot = height - if width > height { HEAD } else { MARGIN };
        let below = Rect::new(MARGIN, end.y, width - 2.0 * MARGIN, foot - end.y);
        let beside = Rect::new(end.x, HEAD, width - MARGIN - end.x, foot - HEAD);
        if below.height >= beside.width {
            below
        } else {
            beside
        }
    }
}

struct Piece<'a> {
    board: &'a Board,
    files: Range<usize>,
    rows: Range<usize>,
    /// Of the top left square.
    corner: Point,
    side: f32,
}

impl Piece<'_> {
    fn rank(&self, row: usize) -> usize {
        self.board.height - 1 - row
    }

    /// The names of the bottom left and top right squares.
    fn corners(&self) -> [String; 2] {
        let name = |x: usize, row: usize| {
            format!(
                "{}{}",
                Board::file_letter(x),
                self.rank(row) + self.board.first
            )
        };
        [
            name(self.files.start, self.rows.end - 1),
            name(self.files.end - 1, self.rows.start),
        ]
    }

    fn area(&self) -> Rect {
        Rect {
            corner: self.corner,
            width: self.files.len() as f32 * self.side,
            height: self.rows.len() as f32 * self.side,
        }
    }

    fn centre(&self, x: usize, row: usize) -> Point {
        let along = |index: usize, start: usize| ((index - start) as f32 + 0.5) * self.side;
        self.corner
            .moved(along(x, self.files.start), along(row, self.rows.start))
    }

    fn squares(&self, sheet: &mut Drawing) {
        for (x, row) in self
            .rows
            .clone()
            .flat_map(|row| self.files.clone().map(move |x| (x, row)))
        {
            let centre = self.centre(x, row);
            match self.board.at(x as i32, self.rank(row) as i32) {
                Some(square) => {
                    let colour = palette::square(self.board.is_dark(square));
                    sheet.fill(Shape::Rect(Rect::square(centre, self.side)), colour);
                }
                None => sheet.cross(centre, self.side * 0.35, Pen::solid(GREY, 0.8)),
            }
        }
    }

    /// The near and left edges read from the first player's side, the others from across the table.
    fn numbers(&self, sheet: &mut Drawing) {
        let style = Style::new(Font::Bold, 5.0, INK);
        let out = (self.side + BORDER) / 2.0;
        for x in self.files.clone() {
            let label = file_label(self.board, x);
            if self.rows.start == 0 {
                sheet.table_label(&label, self.centre(x, 0).moved(0.0, -out), style, true);
            }
            if self.rows.end == self.board.height {
                sheet.table_label(
                    &label,
                    self.centre(x, self.rows.end - 1).moved(0.0, out),
                    style,
                    false,
                );
            }
        }
        for row in self.rows.clone() {
            let label = (self.rank(row) + self.board.first).to_string();
            if self.files.start == 0 {
                sheet.table_label(&label, self.centre(0, row).moved(-out, 0.0), style, false);
            }
            if self.files.end == self.board.width {
                sheet.table_label(
                    &label,
                    self.centre(self.files.end - 1, row).moved(out, 0.0),
                    style,
                    true,
                );
            }
        }
    }

    /// The cutting line, and strips that are glued under the pieces to the right and below.
    fn edges(&self, sheet: &mut Drawing, [right, below]: [usize; 2], language: Language) {
        let Rect {
            corner,
            width,
            height,
        } = self.area();
        let frame = |outer: bool| if outer { BORDER } else { 0.0 };
        let left = frame(self.files.start == 0);
        let top = frame(self.rows.start == 0);
        let cut = Rect::new(
            corner.x - left,
            corner.y - top,
            left + width + BORDER,
            top + height + BORDER,
        );
        let style = Style::new(Font::Regular, 2.6, GREY);
        if self.files.end < self.board.width {
            let middle = corner.moved(width + BORDER / 2.0, height / 2.0);
            let caption = language.say(SheetCaption::GlueUnder { piece: right });
            for (word, line) in caption.split(' ').zip(-1_i8..) {
                sheet.label(
                    word,
                    middle.moved(0.0, 4.0 * f32::from(line)),
                    style.fitting(word, BORDER - 1.5),
                );
            }
        }
        if self.rows.end < self.board.height {
            let caption = language.say(SheetCaption::GlueUnder { piece: below });
            sheet.label(
                &caption,
                corner.moved(width / 2.0, height + BORDER / 2.0),
                style,
            );
        }
        sheet.stroke(Shape::Rect(cut), CUTTING_LINE);
    }
}

#[cfg(test)]
mod tests {
    use super::super::Paper;
    use super::super::drawing::Item;
    use super::*;

    #[test]
    fn eight_by_eight_takes_four_sheets() {
        for paper in [Paper::A4, Paper::Letter] {
            assert_eq!(
                Tiling::new(&Board::new(8, 8, 1), Format { paper, square: 40 }).count(),
                4
            );
        }
    }

    #[test]
    fn every_square_is_printed_once_inside_the_margins_and_holds_a_card() {
        let formats = [Paper::A4, Paper::Letter]
            .map(|paper| [20, 40, 53, 80].map(|square| Format { paper, square }));
        for format in formats.concat() {
            for (width, height) in [(1, 1), (8, 8), (9, 8), (10, 10), (7, 16), (16, 16)] {
                let board = Board::new(width, height, 1);
                let mut squares = 0;
                for sheet in Tiling::new(&board, format).sheets(&board, Language::ENGLISH) {
                    let sheet = sheet.drawing;
                    for item in &sheet.items {
                        let (Item::Fill(Shape::Rect(rect), _) | Item::Stroke(Shape::Rect(rect), _)) =
                            item
                        else {
                            continue;
                        };
                        let end = rect.corner.moved(rect.width, rect.height);
                        assert!(
                            rect.corner.x >= MARGIN && rect.corner.y >= HEAD,
                            "{format:?} {rect:?}"
                        );
                        assert!(
                            end.x <= sheet.width - MARGIN && end.y <= sheet.height - MARGIN,
                            "{format:?} {rect:?}"
                        );
                        assert!(rect.width.min(rect.height) >= format.card() + 3.0);
                        squares += usize::from(matches!(item, Item::Fill(..)));
                    }
                }
                assert_eq!(squares, width * height);
            }
        }
    }
}
