//! The fonts built into the program, and the measuring of text.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Font {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub font: Font,
    pub id: u16,
}

impl Glyph {
    /// How far the glyph moves the pen, in ems.
    pub fn advance(self) -> f32 {
        let face = self.font.face();
        f32::from(face.glyph_hor_advance(GlyphId(self.id)).unwrap_or(0))
            / f32::from(face.units_per_em())
    }
}

impl Font {
    /// In ems.
    pub const DIGIT_HEIGHT: f32 = 0.729;

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "DejaVuSans",
            Self::Bold => "DejaVuSans-Bold",
        }
    }

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
            [Font::Regular, Font::Bold].map(|font| {
                Face::parse(font.file(), 0).expect("the built-in fonts are well formed")
            })
        });
        &FACES[self as usize]
    }

    /// The glyph of this font or, failing that, of the regular one, which has the most.
    pub fn glyph(self, c: char) -> Option<Glyph> {
        // The fonts have Hebrew and Arabic letters, but set one by one from the left they would
        // read as nonsense.
        let right_to_left =
            matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        let find = |font: Self| {
            Some(Glyph {
                font,
                id: font.face().glyph_index(c)?.0,
            })
        };
        [self, Self::Regular]
            .into_iter()
            .filter(|_| !right_to_left)
            .find_map(find)
    }

    /// What stands for a character that has no glyph.
    pub fn replacement() -> Glyph {
        Self::Regular
            .glyph(char::REPLACEMENT_CHARACTER)
            .unwrap_or(Glyph {
                font: Self::Regular,
                id: 0,
            })
    }

    pub fn advance(self, c: char) -> f32 {
        self.glyph(c).unwrap_or_else(Self::replacement).advance()
    }

    /// In ems.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|c| self.advance(c)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_font_has_the_russian_alphabet() {
        for font in [Font::Regular, Font::Bold] {
            let mut letters = ('А'..='я').chain("Ёё№«»—".chars());
            assert!(
                letters.all(|c| font.glyph(c).is_some_and(|glyph| glyph.font == font)),
                "{font:?}"
            );
        }
    }
}
