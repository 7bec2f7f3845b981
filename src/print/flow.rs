//! Text that runs down a page and on to the next.

use super::drawing::{Anchor, Drawing, Point, Style, point};
use super::font::Font;
use super::palette::{GREY, INK};
use super::paper::Paper;
use super::wrap::wrap;
use crate::diagnostic::ToValue;
use crate::words::Language;

const MARGIN: f32 = 18.0;
const BODY: Style = Style::new(Font::Regular, 3.3, INK);
pub(super) const CAPTION: Style = Style::new(Font::Regular, 2.9, INK);

pub(super) struct Flow {
    language: Language,
    full: Vec<Drawing>,
    page: Drawing,
    /// The top of what is still free on the page.
    y: f32,
}

impl Flow {
    pub fn new(paper: Paper, language: Language) -> Self {
        let (width, height) = paper.size();
        Self {
            language,
            full: Vec::new(),
            page: Drawing::new(width, height),
            y: MARGIN,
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
        }
    }

    /// Room for a centred figure: its page and its top left corner.
    pub fn figure(&mut self, width: f32, height: f32) -> (&mut Drawing, Point) {
        self.keep(height + 1.5);
        let corner = point((self.page.width - width) / 2.0, self.y + 1.5);
        self.y += height + 3.0;
        (&mut self.page, corner)
    }

    pub fn title(&mut self, text: impl ToValue) {
        self.lines(text, Style::new(Font::Bold, 6.5, INK), 0.0);
    }

    pub fn heading(&mut self, text: impl ToValue) {
        self.y += 2.0;
        self.keep(16.0);
        self.lines(text, Style::new(Font::Bold, 4.0, INK), 0.0);
    }

    pub fn paragraph(&mut self, text: impl ToValue) {
        self.lines(text, BODY, 0.0);
    }

    pub fn aside(&mut self, text: impl ToValue) {
        self.lines(text, Style::new(Font::Regular, 2.9, GREY), 0.0);
    }

    /// An entry of a list, after its number or bullet.
    pub fn entry(&mut self, marker: &str, text: impl ToValue) {
        self.marked(marker, text, BODY);
    }

    /// An entry that quotes a script.
    pub fn quotation(&mut self, marker: &str, source: &str) {
        self.marked(marker, source, Style::new(Font::Mono, 2.9, INK));
    }

    fn marked(&mut self, marker: &str, text: impl ToValue, style: Style) {
        self.keep(style.line_height());
        self.page.text(
            marker,
            point(MARGIN, self.y + style.size),
            Anchor::Start,
            BODY,
        );
        self.lines(text, style, (BODY.width(marker) + 2.0).max(4.0));
    }

    fn lines(&mut self, text: impl ToValue, style: Style, indent: f32) {
        let text = self.language.say(text).replace('\t', "  ");
        for line in wrap(&text, style.font, (self.width() - indent) / style.size) {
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
