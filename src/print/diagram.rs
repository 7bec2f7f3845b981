//! A position seen from the first player's side, for pictures and for the page of rules.

use super::drawing::{Drawing, Pen, Point, Rect, Shape, Style, point};
use super::examples::Window;
use super::font::Font;
use super::palette::{self, ARROW, COMBINATION, GREY, INK, LAST_MOVE, Livery, WHITE};
use crate::model::{Board, Card, Labels, Layout, Seat, Square};

/// Room for the names of the ranks on the left and of the files below, in squares.
const LABELS: f32 = 0.6;
/// A card's side, in squares.
const CARD: f32 = 0.76;
/// The length of an arrow's head, in squares.
const HEAD: f32 = 0.34;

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
    pub labels: &'a Labels,
    /// The part that is drawn. All cards and marks lie in it.
    pub window: Window,
    pub corner: Point,
    /// A square's side.
    pub side: f32,
}

impl Diagram<'_> {
    /// Width and height with the labels, in squares.
    pub fn extent(window: &Window) -> (f32, f32) {
        (
            window.files.len() as f32 + LABELS,
            window.ranks.len() as f32 + LABELS,
        )
    }

    pub fn draw(&self, drawing: &mut Drawing, layout: &Layout, last: &Highlights) {
        self.empty_board(drawing);
        for square in last.from.into_iter().chain(last.to) {
            // The line is for a page without colours.
            drawing.outlined(
                self.cell(square, 0.97),
                LAST_MOVE,
                Pen::solid(ARROW, self.side / 30.0),
            );
        }
        for combination in last.combinations {
            self.combination(drawing, combination);
        }
        // A card that the arrow passes over stays readable, and the head shows even between
        // neighbours.
        let way = last
            .from
            .zip(last.to)
            .filter(|(from, to)| last.travelled && from != to);
        if let Some((from, to)) = way {
            let shaft = Shape::Line(self.centre(from), self.tip(from, to, layout).0);
            drawing.stroke(shaft, Pen::solid(ARROW, self.side * 0.1));
        }
        for (square, card) in layout.cards() {
            self.card(drawing, square, card);
        }
        if let Some((from, to)) = way {
            self.arrowhead(drawing, self.tip(from, to, layout));
        }
    }

    /// A ring in a corner of the square, where a card does not cover it.
    pub fn marker(&self, drawing: &mut Drawing, square: Square) {
        let centre = self
            .centre(square)
            .moved(self.side * 0.33, self.side * 0.33);
        drawing.outlined(
            Shape::Circle(centre, self.side * 0.11),
            WHITE,
            Pen::solid(INK, self.side / 16.0),
        );
    }

    fn place(&self, x: f32, y: f32) -> Point {
        self.corner.moved(
            (LABELS + x - self.window.files.start as f32 + 0.5) * self.side,
            (self.window.ranks.end as f32 - y - 0.5) * self.side,
        )
    }

    pub fn centre(&self, square: Square) -> Point {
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
        let Window { files, ranks } = self.window.clone();
        let shown = self.window.squares(self.board);
        for square in squares & shown {
            drawing.fill(
                self.cell(square, 1.0),
                palette::square(self.board.is_dark(square)),
            );
        }
        for hole in shown - squares {
            drawing.cross(
                self.centre(hole),
                self.side * 0.3,
                Pen::solid(GREY, self.side / 25.0),
            );
        }
        let left = self.corner.x + LABELS * self.side;
        let top = self.corner.y;
        let right = left + files.len() as f32 * self.side;
        let bottom = top + ranks.len() as f32 * self.side;
        let edge = |wraps: bool| Pen {
            dash: wraps.then_some(self.side / 6.0),
            ..Pen::solid(GREY, self.side / 25.0)
        };
        // Where the board goes on past the window, there is no edge.
        let sides = [(left, files.start == 0), (right, files.end == width)];
        let ends = [(top, ranks.end == height), (bottom, ranks.start == 0)];
        for (x, _) in sides.into_iter().filter(|side| side.1) {
            drawing.stroke(
                Shape::Line(point(x, top), point(x, bottom)),
                edge(self.board.wraps_files),
            );
        }
        for (y, _) in ends.into_iter().filter(|end| end.1) {
            drawing.stroke(
                Shape::Line(point(left, y), point(right, y)),
                edge(self.board.wraps_ranks),
            );
        }
        let style = Style::new(Font::Regular, self.side * 0.28, GREY);
        for x in files.clone() {
            let place = self.place(x as f32, ranks.start as f32 - 0.8);
            drawing.label(&file_label(self.board, x), place, style);
        }
        for y in ranks {
            let place = self.place(files.start as f32 - 0.8, y as f32);
            drawing.label(&(y + first).to_string(), place, style);
        }
    }

    /// A frame round each square, and a bar between neighbours. The cards may have left the board
    /// by now.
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

    /// Where an arrow's shaft ends, and the way that it points. It stops short of a card's number.
    fn tip(&self, from: Square, to: Square, layout: &Layout) -> (Point, Point) {
        let [tail, target] = [from, to].map(|square| self.centre(square));
        let right = target.x - tail.x;
        let down = target.y - tail.y;
        let length = (right * right + down * down).sqrt();
        let way = point(right / length, down / length);
        let clear = if layout.occupied.contains(to) {
            0.3 / way.x.abs().max(way.y.abs())
        } else {
            0.0
        };
        let short = (clear + HEAD) * self.side;
        (target.moved(-way.x * short, -way.y * short), way)
    }

    fn arrowhead(&self, drawing: &mut Drawing, (neck, way): (Point, Point)) {
        let corners = [(0.0, 0.19), (HEAD, 0.0), (0.0, -0.19)].map(|(along, across)| {
            neck.moved(
                (way.x * along - way.y * across) * self.side,
                (way.y * along + way.x * across) * self.side,
            )
        });
        let head = Shape::Polygon(corners.to_vec());
        drawing.outlined(head, ARROW, Pen::solid(WHITE, self.side / 50.0));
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
            let number = self.labels.sign(card.number.into());
            let style = Style::new(Font::Bold, self.side * 0.4, livery.on_fill);
            drawing.label(
                &number,
                centre.moved(0.0, self.side * 0.05),
                style.fitting(&number, self.side * (CARD - 0.08)),
            );
        }
        if let Some(owner) = card.owner {
            self.badge(drawing, centre, owner);
        }
    }

    /// The owner's letter, for a page without colours. It is light and dark by turns, so that two
    /// players' cards differ at a glance.
    fn badge(&self, drawing: &mut Drawing, card: Point, owner: Seat) {
        let (ground, ink) = if owner.index().is_multiple_of(2) {
            (WHITE, INK)
        } else {
            (INK, WHITE)
        };
        let centre = card.moved(-self.side * 0.29, -self.side * 0.29);
        drawing.outlined(
            Shape::Circle(centre, self.side * 0.16),
            ground,
            Pen::solid(ink, self.side / 60.0),
        );
        let style = Style::new(Font::Bold, self.side * 0.23, ink);
        drawing.label(&owner.letter().to_string(), centre, style);
    }
}

/// A file's letter, by which moves are written, and its number, which rules may use.
pub(super) fn file_label(board: &Board, x: usize) -> String {
    format!("{}·{}", Board::file_letter(x), x + board.first)
}
