//! A page or a picture as plain shapes and text, which the PDF and SVG writers both read.
//! Lengths are millimetres, from the top left corner.

use super::font::Font;
use crate::diagnostic::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rgb(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn moved(self, right: f32, down: f32) -> Self {
        point(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rect {
    pub corner: Point,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            corner: point(x, y),
            width,
            height,
        }
    }

    pub fn square(centre: Point, side: f32) -> Self {
        Self::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
    }

    pub fn centre(self) -> Point {
        self.corner.moved(self.width / 2.0, self.height / 2.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Rect(Rect),
    Circle(Point, f32),
    Polygon(Vec<Point>),
    Line(Point, Point),
}

impl Shape {
    pub fn diamond(centre: Point, radius: f32) -> Self {
        let corners = [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)];
        Self::Polygon(
            corners
                .map(|(right, down)| centre.moved(right, down))
                .to_vec(),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub colour: Rgb,
    pub width: f32,
    /// The length of each dash and each gap.
    pub dash: Option<f32>,
}

impl Pen {
    pub const fn solid(colour: Rgb, width: f32) -> Self {
        Self {
            colour,
            width,
            dash: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: Rgb,
}

impl Style {
    pub const fn new(font: Font, size: f32, colour: Rgb) -> Self {
        Self { font, size, colour }
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.width(text) * self.size
    }

    /// This style, made smaller if `text` would be wider than `room`.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self {
            size: self.size * (room / self.width(text)).min(1.0),
            ..self
        }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.36
    }

    pub fn digit_height(self) -> f32 {
        self.size * Font::DIGIT_HEIGHT
    }
}

/// Which point of its baseline a text is placed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    MiddleUpsideDown,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Fill(Shape, Rgb),
    Stroke(Shape, Pen),
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        style: Style,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Drawing {
    pub width: f32,
    pub height: f32,
    /// Later items cover earlier ones.
    pub items: Vec<Item>,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            items: Vec::new(),
        }
    }

    pub fn fill(&mut self, shape: Shape, colour: Rgb) {
        self.items.push(Item::Fill(shape, colour));
    }

    pub fn stroke(&mut self, shape: Shape, pen: Pen) {
        self.items.push(Item::Stroke(shape, pen));
    }

    pub fn outlined(&mut self, shape: Shape, colour: Rgb, pen: Pen) {
        self.fill(shape.clone(), colour);
        self.stroke(shape, pen);
    }

    pub fn cross(&mut self, centre: Point, arm: f32, pen: Pen) {
        for down in [arm, -arm] {
            self.stroke(
                Shape::Line(centre.moved(-arm, -down), centre.moved(arm, down)),
                pen,
            );
        }
    }

    pub fn text(&mut self, text: &str, at: Point, anchor: Anchor, style: Style) {
        self.items.push(Item::Text {
            text: printable(text).replace('\n', " "),
            at,
            anchor,
            style,
        });
    }

    /// A short text with its digits and capitals centred on a point.
    pub fn label(&mut self, text: &str, centre: Point, style: Style) {
        self.text(
            text,
            centre.moved(0.0, style.digit_height() / 2.0),
            Anchor::Middle,
            style,
        );
    }

    /// A label for the table, where it is seen from every side: a line under it tells 6 from 9.
    pub fn table_label(&mut self, text: &str, centre: Point, style: Style, upside_down: bool) {
        let (anchor, down) = if upside_down {
            (Anchor::MiddleUpsideDown, -1.0)
        } else {
            (Anchor::Middle, 1.0)
        };
        let baseline = centre.moved(0.0, down * style.digit_height() / 2.0);
        self.text(text, baseline, anchor, style);
        if text.contains(['6', '9']) {
            let half = style.width(text) / 2.0 - style.size * 0.06;
            let below = down * style.size * 0.11;
            let line = Shape::Line(baseline.moved(-half, below), baseline.moved(half, below));
            self.stroke(line, Pen::solid(style.colour, style.size * 0.07));
        }
    }

    /// Each text with its place.
    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = (&str, Point, Anchor)> {
        self.items.iter().filter_map(|item| match item {
            Item::Text {
                text, at, anchor, ..
            } => Some((text.as_str(), *at, *anchor)),
            _ => None,
        })
    }
}
