//! A position seen from the first player's side, for pictures and for the page of rules.

use super::drawing::{Drawing, Pen, Point, Rect, Shape, Style, point};
use super::font::Font;
use super::palette::{self, ARROW, COMBINATION, GREY, INK, LAST_MOVE, Livery, WHITE};
use crate::model::{Board, Card, Layout, Square};

/// Room for the names of the ranks on the left and of the files below, in squares.
const LABELS: f32 = 0.6;
/// A card's side, in squares.
const CARD: f32 = 0.76;

/// What the last move did.
#[derive(Default)]
pub(super) struct Highlights<'a> {
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// A card went from one to the other. Otherwise they are the ends of what was picked.
    pub travelled: bool,
    pub combinations: &'a [Vec<Square>],
}

pub(super) struct Diagram<'a> {
    pub board: &'a Board,
    pub corner: Point,
    /// A square's side.
    pub side: f32,
}

impl Diagram<'_> {
    /// Width and height with the labels, in squares.
    pub fn extent(board: &Board) -> (f32, f32) {
        (board.width as f32 + LABELS, board.height as f32 + LABELS)
    }

    pub fn draw(&self, drawing: &mut Drawing, layout: &Layout, last: &Highlights) {
        self.empty_board(drawing);
        for square in last.from.into_iter().chain(last.to) {
            drawing.fill(self.cell(square, 1.0), LAST_MOVE);
        }
        for combination in last.combinations {
            self.combination(drawing, combination);
        }
        if let (Some(from), Some(to), true) = (last.from, last.to, last.travelled) {
            self.arrow(drawing, from, to, layout.occupied.contains(to));
        }
        for (square, card) in layout.cards() {
            self.card(drawing, square, card);
        }
    }

    fn place(&self, x: f32, y: f32) -> Point {
        self.corner.moved(
            (LABELS + x + 0.5) * self.side,
            (self.board.height as f32 - y - 0.5) * self.side,
        )
    }

    fn centre(&self, square: Square) -> Point {
        let (x, y) = self.board.xy(square);
        self.place(x as f32, y as f32)
    }

    fn cell(&self, square: Square, share: f32) -> Shape {
        Shape::Rect(Rect::square(self.centre(square), self.side * share))
    }

    fn empty_board(&self, drawing: &mut Drawing) {
        let Board {
            width,
            height,
            first,
            squares,
            ..
        } = *self.board;
        for square in squares {
            drawing.fill(
                self.cell(square, 1.0),
                palette::square(self.board.is_dark(square)),
            );
        }
        for hole in Board::new(width, height, first).squares - squares {
            drawing.cross(
                self.centre(hole),
                self.side * 0.3,
                Pen::solid(GREY, self.side / 25.0),
            );
        }
        let left = self.corner.x + LABELS * self.side;
        let top = self.corner.y;
        let right = left + width as f32 * self.side;
        let bottom = top + height as f32 * self.side;
        let edge = |wraps: bool| Pen {
            dash: wraps.then_some(self.side / 6.0),
            ..Pen::solid(GREY, self.side / 40.0)
        };
        for x in [left, right] {
            drawing.stroke(
                Shape::Line(point(x, top), point(x, bottom)),
                edge(self.board.wraps_files),
            );
        }
        for y in [top, bottom] {
            drawing.stroke(
                Shape::Line(point(left, y), point(right, y)),
                edge(self.board.wraps_ranks),
            );
        }
        let style = Style::new(Font::Regular, self.side * 0.28, GREY);
        for x in 0..width {
            drawing.label(
                &file_label(self.board, x),
                self.place(x as f32, -0.8),
                style,
            );
        }
        for y in 0..height {
            drawing.label(&(y + first).to_string(), self.place(-0.8, y as f32), style);
        }
    }

    /// A frame round each square, and a bar between neighbours. The cards may have left the board by now.
    fn combination(&self, drawing: &mut Drawing, squares: &[Square]) {
        for &square in squares {
            drawing.stroke(
                self.cell(square, 0.9),
                Pen::solid(COMBINATION, self.side * 0.07),
            );
        }
        for pair in squares.windows(2) {
            let [(x1, y1), (x2, y2)] = [pair[0], pair[1]].map(|square| self.board.xy(square));
            if x1.abs_diff(x2).max(y1.abs_diff(y2)) == 1 {
                let bar = Shape::Line(self.centre(pair[0]), self.centre(pair[1]));
                drawing.stroke(bar, Pen::solid(COMBINATION, self.side * 0.1));
            }
        }
    }

    fn arrow(&self, drawing: &mut Drawing, from: Square, to: Square, ends_at_a_card: bool) {
        if from == to {
            return;
        }
        let [tail, target] = [from, to].map(|square| self.centre(square));
        let right = target.x - tail.x;
        let down = target.y - tail.y;
        let length = (right * right + down * down).sqrt();
        let right = right / length;
        let down = down / length;
        let short = if ends_at_a_card {
            self.side * CARD / 2.0 / right.abs().max(down.abs())
        } else {
            0.0
        };
        let at = |along: f32, across: f32| {
            tail.moved(right * along - down * across, down * along + right * across)
        };
        let tip = length - short;
        let shaft = self.side * 0.05;
        let barb = self.side * 0.18;
        let neck = tip - self.side * 0.32;
        let outline = [
            (0.0, shaft),
            (neck, shaft),
            (neck, barb),
            (tip, 0.0),
            (neck, -barb),
            (neck, -shaft),
            (0.0, -shaft),
        ];
        drawing.fill(
            Shape::Polygon(outline.map(|(along, across)| at(along, across)).to_vec()),
            ARROW,
        );
    }

    fn card(&self, drawing: &mut Drawing, square: Square, card: Card) {
        let centre = self.centre(square);
        let livery = Livery::of(card.owner);
        let rim = Pen::solid(INK, self.side / 60.0);
        if card.face_down {
            drawing.outlined(self.cell(square, CARD), WHITE, rim);
            drawing.outlined(Shape::diamond(centre, self.side * 0.3), livery.fill, rim);
        } else {
            drawing.outlined(self.cell(square, CARD), livery.fill, rim);
            let number = card.number.to_string();
            let style = Style::new(Font::Bold, self.side * 0.4, livery.on_fill);
            drawing.label(
                &number,
                centre,
                style.fitting(&number, self.side * (CARD - 0.08)),
            );
        }
    }
}

/// A file's letter, by which moves are written, and its number, which rules may use.
pub(super) fn file_label(board: &Board, x: usize) -> String {
    format!("{}·{}", Board::file_letter(x), x + board.first)
}
