//! Examples as small diagrams with captions.

use super::diagram::{Diagram, Highlights};
use super::drawing::{Anchor, Drawing, Pen, Point, Shape, Style, point};
use super::examples::{Example, Marks};
use super::flow::{CAPTION, Flow};
use super::font::Font;
use super::palette::{ARROW, COMBINATION, INK, WHITE};
use super::stock::capitalised;
use super::wrap::wrap;
use crate::engine::Game;
use crate::model::Square;
use crate::words::Language;

const SQUARE: f32 = 7.5;
/// A diagram of many squares is made smaller, to be no wider or taller than this.
const LARGEST: f32 = 46.0;
const GAP: f32 = 3.0;
/// An example whose caption is longer teaches nothing at a glance, and is left out.
const LINES: usize = 14;

/// Has `tell` write a rule's paragraphs. One example stands beside them. More stand below, two to a
/// row, and the last two share a row since they are to be compared.
pub(super) fn illustrate(
    flow: &mut Flow,
    game: &Game,
    examples: &[Example],
    language: Language,
    tell: impl FnOnce(&mut Flow),
) {
    let room = flow.width() / 2.0;
    let mut figures: Vec<Figure> = examples
        .iter()
        .map(|example| Figure::new(game, example, room, language))
        .collect();
    figures.retain(|figure| figure.lines.len() <= LINES);
    flow.keep(room_to_begin(examples));
    let (alone, pairs) = figures.split_at(figures.len() % 2);
    if let [figure] = alone {
        let (page, corner) = flow.beside(figure.size.0 + GAP, figure.size.1 + 1.0);
        figure.diagram(page, corner.moved(GAP, 0.5));
    }
    tell(flow);
    if let [figure] = alone {
        flow.caption(&figure.caption);
        flow.clear();
    }
    for row in pairs.chunks(2) {
        let height = row.iter().map(Figure::height).fold(0.0, f32::max);
        let (page, corner) = flow.figure(flow.width(), height);
        for (place, figure) in row.iter().enumerate() {
            figure.draw(page, corner.moved(place as f32 * room, 0.0));
        }
    }
}

/// The height that keeps the first diagrams on the page of a short paragraph.
pub(super) fn room_to_begin(examples: &[Example]) -> f32 {
    let row = examples.rchunks(2).next_back().unwrap_or_default();
    let height = |example: &Example| Diagram::extent(&example.window).1 * side(example) + GAP;
    let paragraph = if row.len() == 2 { 15.0 } else { 0.0 };
    row.iter().map(height).fold(0.0, f32::max) + paragraph
}

fn side(example: &Example) -> f32 {
    let (across, down) = Diagram::extent(&example.window);
    SQUARE.min(LARGEST / across.max(down))
}

struct Figure<'a> {
    game: &'a Game,
    example: &'a Example,
    /// Of the diagram.
    size: (f32, f32),
    caption: String,
    /// The caption, broken to stand on the right of the diagram.
    lines: Vec<String>,
}

impl<'a> Figure<'a> {
    fn new(game: &'a Game, example: &'a Example, room: f32, language: Language) -> Self {
        let (across, down) = Diagram::extent(&example.window);
        let size = (across * side(example), down * side(example));
        let caption = language.say(&example.caption).replace('`', "");
        let caption = caption
            .lines()
            .map(capitalised)
            .collect::<Vec<_>>()
            .join("\n");
        let room = (room - size.0 - 2.0 * GAP) / CAPTION.size;
        let lines = wrap(&caption, CAPTION.font, room);
        Self {
            game,
            example,
            size,
            lines: lines.into_iter().map(str::to_owned).collect(),
            caption,
        }
    }

    fn height(&self) -> f32 {
        (self.size.1).max(self.lines.len() as f32 * CAPTION.line_height())
    }

    fn diagram(&self, page: &mut Drawing, corner: Point) {
        let Example { layout, marks, .. } = self.example;
        let diagram = Diagram {
            board: self.game.board(),
            labels: self.game.labels(),
            window: self.example.window.clone(),
            corner,
            side: side(self.example),
        };
        let highlights = Highlights {
            from: marks.subject,
            to: marks.destination,
            travelled: true,
            combinations: &marks.framed,
        };
        diagram.draw(page, layout, &highlights);
        for square in marks.choices {
            choice(page, &diagram, square, layout.occupied.contains(square));
        }
        verdicts(page, &diagram, marks);
    }

    fn draw(&self, page: &mut Drawing, corner: Point) {
        self.diagram(page, corner);
        let mut at = corner.moved(self.size.0 + GAP, CAPTION.size);
        for line in &self.lines {
            page.text(line, at, Anchor::Start, CAPTION);
            at = at.moved(0.0, CAPTION.line_height());
        }
    }
}

/// A dot, which keeps clear of a card's number.
fn choice(page: &mut Drawing, diagram: &Diagram, square: Square, is_on_a_card: bool) {
    let side = diagram.side;
    let aside = if is_on_a_card { side * 0.3 } else { 0.0 };
    let dot = Shape::Circle(diagram.centre(square).moved(aside, aside), side * 0.14);
    page.outlined(dot, ARROW, Pen::solid(WHITE, side / 30.0));
}

fn verdicts(page: &mut Drawing, diagram: &Diagram, marks: &Marks) {
    let side = diagram.side;
    let corner = |square, down: f32| diagram.centre(square).moved(side * 0.31, side * down);
    let pen = Pen::solid(INK, side / 16.0);
    let disc = |page: &mut Drawing, centre| {
        page.outlined(
            Shape::Circle(centre, side * 0.19),
            WHITE,
            Pen::solid(INK, side / 40.0),
        );
    };
    for square in marks.taken {
        let centre = corner(square, -0.31);
        let [left, right] = [-0.11, 0.11].map(|by| centre.moved(side * by, 0.0));
        disc(page, centre);
        page.stroke(Shape::Line(left, right), pen);
    }
    if let (Some(from), Some(to), true) = (marks.subject, marks.destination, marks.is_refused) {
        let [from, to] = [from, to].map(|square| diagram.centre(square));
        let share = (side * 0.5 / (to.x - from.x).abs().max((to.y - from.y).abs())).min(0.5);
        let centre = point(
            to.x + (from.x - to.x) * share,
            to.y + (from.y - to.y) * share,
        );
        disc(page, centre);
        page.cross(centre, side * 0.1, pen);
    }
    for member in &marks.readings {
        let centre = corner(member.square, 0.38);
        let value = member.value.to_string();
        let style = Style::new(Font::Bold, side * 0.3, INK).fitting(&value, side * 0.34);
        let disc = Shape::Circle(centre, side * 0.2);
        page.outlined(disc, WHITE, Pen::solid(COMBINATION, side / 25.0));
        page.label(&value, centre, style);
    }
}
