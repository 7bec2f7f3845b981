//! Drawings as the pages of a PDF file, with the glyphs that they use embedded.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::drawing::{Anchor, Drawing, Item, Point, Rgb, Shape, Style};
use super::font::{Font, Glyph};
use super::messages::KitFault;
use crate::diagnostic::{Error, Result, printable};

const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(crate) struct Document {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// Characters that could not be set. Each is printed as `�`.
    pub missing: BTreeSet<char>,
}

/// A drawing wider than it is high is turned on its side, so that every page goes through a printer
/// the same way.
pub(super) fn write(title: &str, pages: &[Drawing]) -> Result<Document> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let catalog = next.bump();
    let tree = next.bump();
    let info = next.bump();
    let mut typesetter = Typesetter::default();
    let mut kids = Vec::new();
    for drawing in pages {
        let page = next.bump();
        let contents = next.bump();
        pdf.stream(contents, &deflate(&typesetter.page(drawing)))
            .filter(Filter::FlateDecode);
        let [short, long] = [
            drawing.width.min(drawing.height),
            drawing.width.max(drawing.height),
        ];
        let size = pdf_writer::Rect::new(
            0.0,
            0.0,
            short * POINTS_IN_A_MILLIMETRE,
            long * POINTS_IN_A_MILLIMETRE,
        );
        pdf.page(page)
            .parent(tree)
            .media_box(size)
            .contents(contents);
        kids.push(page);
    }
    let mut fonts = Vec::new();
    for (&font, subset) in &typesetter.subsets {
        fonts.push((
            Name(font.name().as_bytes()),
            subset.embed(font, &mut pdf, &mut next)?,
        ));
    }
    pdf.pages(tree)
        .count(kids.len() as i32)
        .kids(kids)
        .resources()
        .fonts()
        .pairs(fonts);
    // Cards fit the squares only if no page is shrunk to fit the paper.
    pdf.catalog(catalog)
        .pages(tree)
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    let title: String = printable(title).chars().take(200).collect();
    pdf.document_info(info)
        .title(TextStr(&title))
        .creator(TextStr("opennum"));
    Ok(Document {
        bytes: pdf.finish(),
        pages: pages.len(),
        missing: typesetter.missing,
    })
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn channels(Rgb(colour): Rgb) -> [f32; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

fn trace(content: &mut Content, shape: &Shape) {
    match *shape {
        Shape::Rect(rect) => {
            content.rect(rect.corner.x, rect.corner.y, rect.width, rect.height);
        }
        Shape::Line(from, to) => {
            content.move_to(from.x, from.y).line_to(to.x, to.y);
        }
        Shape::Polygon(ref corners) => {
            for (index, &Point { x, y }) in corners.iter().enumerate() {
                let draw = if index == 0 {
                    Content::move_to
                } else {
                    Content::line_to
                };
                draw(content, x, y);
            }
            content.close_path();
        }
        Shape::Circle(Point { x, y }, radius) => {
            // The length of the handles with which a Bézier curve follows a quarter of a circle.
            let k = 0.552_284_8;
            let mut a = radius;
            let mut b = 0.0;
            content.move_to(x + a, y + b);
            for _ in 0..4 {
                content.cubic_to(
                    x + a - k * b,
                    y + b + k * a,
                    x - b + k * a,
                    y + a + k * b,
                    x - b,
                    y + a,
                );
                (a, b) = (-b, a);
            }
            content.close_path();
        }
    }
}

#[derive(Default)]
struct Typesetter {
    subsets: BTreeMap<Font, Subset>,
    missing: BTreeSet<char>,
}

impl Typesetter {
    fn page(&mut self, drawing: &Drawing) -> Vec<u8> {
        let mut content = Content::new();
        let scale = POINTS_IN_A_MILLIMETRE;
        let upright = [scale, 0.0, 0.0, -scale, 0.0, drawing.height * scale];
        content.transform(if drawing.width > drawing.height {
            [0.0, scale, scale, 0.0, 0.0, 0.0]
        } else {
            upright
        });
        for item in &drawing.items {
            match item {
                Item::Fill(shape, colour) => {
                    let [red, green, blue] = channels(*colour);
                    trace(content.set_fill_rgb(red, green, blue), shape);
                    content.fill_nonzero();
                }
                Item::Stroke(shape, pen) => {
                    let [red, green, blue] = channels(pen.colour);
                    content
                        .set_stroke_rgb(red, green, blue)
                        .set_line_width(pen.width)
                        .set_dash_pattern(pen.dash, 0.0);
                    trace(&mut content, shape);
                    content.stroke();
                }
                Item::Text {
                    text,
                    at,
                    anchor,
                    style,
                } => self.text(&mut content, text, *at, *anchor, *style),
            }
        }
        content.finish().into_vec()
    }

    fn text(&mut self, content: &mut Content, text: &str, at: Point, anchor: Anchor, style: Style) {
        let (way, before) = match anchor {
            Anchor::Start => (1.0, 0.0),
            Anchor::Middle => (1.0, style.width(text) / 2.0),
            Anchor::MiddleUpsideDown => (-1.0, style.width(text) / 2.0),
        };
        let [red, green, blue] = channels(style.colour);
        content.set_fill_rgb(red, green, blue).begin_text();
        content.set_text_matrix([way, 0.0, 0.0, -way, at.x - way * before, at.y]);
        let codes: Vec<(Font, u16)> = text.chars().map(|c| self.code(style.font, c)).collect();
        for run in codes.chunk_by(|a, b| a.0 == b.0) {
            let bytes: Vec<u8> = run
                .iter()
                .flat_map(|(_, code)| code.to_be_bytes())
                .collect();
            content
                .set_font(Name(run[0].0.name().as_bytes()), style.size)
                .show(Str(&bytes));
        }
        content.end_text();
    }

    fn code(&mut self, font: Font, c: char) -> (Font, u16) {
        let (glyph, meaning) = font.glyph(c).map(|glyph| (glyph, c)).unwrap_or_else(|| {
            self.missing.insert(c);
            (Font::replacement(), char::REPLACEMENT_CHARACTER)
        });
        let subset = self.subsets.entry(glyph.font).or_default();
        let code = subset.glyphs.remap(glyph.id);
        subset.meanings.entry(code).or_insert(meaning);
        (glyph.font, code)
    }
}

/// The glyphs of one font that the pages use.
struct Subset {
    glyphs: GlyphRemapper,
    meanings: BTreeMap<u16, char>,
}

impl Default for Subset {
    fn default() -> Self {
        Self {
            glyphs: GlyphRemapper::new(),
            meanings: BTreeMap::new(),
        }
    }
}

impl Subset {
    /// PDF names a subset by six capitals that differ between subsets, and then by the font.
    fn name(&self, font: Font) -> String {
        let hash = self.glyphs.remapped_gids().fold(font as u32, |hash, id| {
            hash.wrapping_mul(31) ^ u32::from(id)
        });
        let tag: String = (0..6)
            .map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8))
            .collect();
        format!("{tag}+{}", font.name())
    }

    fn embed(&self, font: Font, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let [whole, glyphs, descriptor, file, unicode] = [(); 5].map(|()| next.bump());
        let name = self.name(font);
        let name = Name(name.as_bytes());
        let encoding = Name(b"Identity-H");
        pdf.type0_font(whole)
            .base_font(name)
            .encoding_predefined(encoding)
            .descendant_font(glyphs)
            .to_unicode(unicode);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        cid.cid_to_gid_map_predefined(Name(b"Identity"));
        cid.widths().consecutive(
            0,
            self.glyphs
                .remapped_gids()
                .map(|id| Glyph { font, id }.advance() * 1000.0),
        );
        cid.finish();

        let face = font.face();
        let units = |length: i16| f32::from(length) * 1000.0 / f32::from(face.units_per_em());
        let edges = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(pdf_writer::Rect::new(
                units(edges.x_min),
                units(edges.y_min),
                units(edges.x_max),
                units(edges.y_max),
            ))
            .italic_angle(0.0)
            .ascent(units(face.ascender()))
            .descent(units(face.descender()))
            .cap_height(Font::DIGIT_HEIGHT * 1000.0)
            .stem_v(95.0)
            .font_file2(file);

        let outlines = subsetter::subset(font.file(), 0, &self.glyphs).map_err(|error| {
            Error::new(KitFault::FontNotEmbedded {
                font: font.name().into(),
                cause: error.to_string(),
            })
        })?;
        pdf.stream(file, &deflate(&outlines))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), outlines.len() as i32);

        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings
            .iter()
            .for_each(|(&code, &meaning)| meanings.pair(code, meaning));
        pdf.cmap(unicode, &meanings.finish());
        Ok(whole)
    }
}

#[cfg(test)]
mod tests {
    use super::super::drawing::point;
    use super::*;

    fn page_of(text: &str) -> Document {
        let mut page = Drawing::new(210.0, 297.0);
        page.text(
            text,
            point(10.0, 10.0),
            Anchor::Start,
            Style::new(Font::Bold, 4.0, Rgb(0)),
        );
        write("", &[page]).unwrap()
    }

    #[test]
    fn russian_is_embedded_as_text_that_can_be_copied() {
        let document = page_of("Ёж");
        let file = String::from_utf8_lossy(&document.bytes);
        assert!(
            file.contains("<0001> <0401>\n<0002> <0436>") && file.contains("/FontFile2"),
            "{file}"
        );
        assert!(document.missing.is_empty());
        assert!(
            document.bytes.len() < Font::Bold.file().len() / 20,
            "only the glyphs in use are embedded"
        );
    }

    #[test]
    fn a_character_that_cannot_be_set_is_replaced_and_reported() {
        let document = page_of("棋 ש");
        assert_eq!(document.missing, BTreeSet::from(['棋', 'ש']));
        assert!(String::from_utf8_lossy(&document.bytes).contains("<FFFD>"));
    }
}
