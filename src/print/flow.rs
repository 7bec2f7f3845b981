//! Text that runs down a page and on to the next.

use super::drawing::{Anchor, Drawing, Point, Style, point};
use super::font::Font;
use super::palette::{GREY, INK};
use super::paper::Paper;
use super::wrap::wrap;
use crate::diagnostic::ToValue;
use crate::words::Language;

const MARGIN: f32 = 18.0;
/// Deeper lists are indented no further, so that their text keeps its room.
const DEEPEST: usize = 10;
const BODY: Style = Style::new(Font::Regular, 3.3, INK);
pub(super) const CAPTION: Style = Style::new(Font::Regular, 2.9, INK);

pub(super) struct Flow {
    language: Language,
    full: Vec<Drawing>,
    page: Drawing,
    /// The top of what is still free on the page.
    y: f32,
    /// The width and the foot of a figure on the right, which text keeps clear of.
    beside: Option<(f32, f32)>,
}

impl Flow {
    pub fn new(paper: Paper, language: Language) -> Self {
        let (width, height) = paper.size();
        Self {
            language,
            full: Vec::new(),
            page: Drawing::new(width, height),
            y: MARGIN,
            beside: None,
        }
    }

    pub fn finish(mut self) -> Vec<Drawing> {
        self.full.push(self.page);
        self.full
    }

    pub fn width(&self) -> f32 {
        self.page.width - 2.0 * MARGIN
    }

    /// Starts a new page unless this much is free.
    pub fn keep(&mut self, height: f32) {
        if self.y + height > self.page.height - MARGIN {
            let next = Drawing::new(self.page.width, self.page.height);
            self.full.push(std::mem::replace(&mut self.page, next));
            self.y = MARGIN;
            self.beside = None;
        }
    }

    /// Room for a centred figure: its page and its top left corner.
    pub fn figure(&mut self, width: f32, height: f32) -> (&mut Drawing, Point) {
        self.keep(height + 1.5);
        let corner = point((self.page.width - width) / 2.0, self.y + 1.5);
        self.y += height + 3.0;
        (&mut self.page, corner)
    }

    /// Room for a figure on the right of all text until [`Flow::clear`]: its page and its top left
    /// corner.
    pub fn beside(&mut self, width: f32, height: f32) -> (&mut Drawing, Point) {
        self.keep(height);
        self.beside = Some((width, self.y + height));
        let corner = point(self.page.width - MARGIN - width, self.y);
        (&mut self.page, corner)
    }

    /// Goes on below a figure on the right.
    pub fn clear(&mut self) {
        if let Some((_, foot)) = self.beside.take() {
            self.y = self.y.max(foot);
        }
    }

    pub fn title(&mut self, text: impl ToValue) {
        self.lines(text, Style::new(Font::Bold, 6.5, INK), 0.0);
    }

    pub fn heading(&mut self, text: impl ToValue) {
        self.y += 2.0;
        self.keep(16.0);
        self.lines(text, Style::new(Font::Bold, 4.0, INK), 0.0);
    }

    /// A little space between two rules.
    pub fn part(&mut self) {
        self.y += 1.0;
    }

    pub fn paragraph(&mut self, text: impl ToValue) {
        self.lines(text, BODY, 0.0);
    }

    pub fn aside(&mut self, text: impl ToValue) {
        self.lines(text, Style::new(Font::Regular, 2.9, GREY), 0.0);
    }

    /// An entry of a list, after its number or bullet.
    pub fn entry(&mut self, marker: &str, text: impl ToValue) {
        self.marked(marker, text, 0.0);
    }

    /// A paragraph, or at any depth but 0 a member of a list.
    pub fn item(&mut self, depth: usize, text: &str) {
        match depth {
            0 => self.paragraph(text),
            _ => self.marked(
                if depth == 1 { "•" } else { "–" },
                text,
                4.0 * (depth.min(DEEPEST) - 1) as f32,
            ),
        }
    }

    /// What a figure on the right shows.
    pub fn caption(&mut self, text: &str) {
        self.lines(
            text,
            Style {
                colour: GREY,
                ..CAPTION
            },
            0.0,
        );
    }

    fn marked(&mut self, marker: &str, text: impl ToValue, indent: f32) {
        self.keep(BODY.line_height());
        self.page.text(
            marker,
            point(MARGIN + indent, self.y + BODY.size),
            Anchor::Start,
            BODY,
        );
        self.lines(text, BODY, indent + (BODY.width(marker) + 2.0).max(4.0));
    }

    fn lines(&mut self, text: impl ToValue, style: Style, indent: f32) {
        let text = self.language.say(text).replace('\t', "  ");
        let room = self.width() - indent - self.beside.map_or(0.0, |(width, _)| width);
        for line in wrap(&text, style.font, room / style.size) {
            self.keep(style.line_height());
            self.page.text(
                line,
                point(MARGIN + indent, self.y + style.size),
                Anchor::Start,
                style,
            );
            self.y += style.line_height();
        }
        self.y += 1.1;
    }
}
