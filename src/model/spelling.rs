//! Cards and suits as people type them: in any case and language, and without a `♠` key.

use super::card::CardFault;
use super::{Card, Label, Labels, SUIT_SIZE, Seat, Sense};

/// So many first letters of a suit's name are enough whatever follows, as a language may decline it.
const STEM: usize = 3;

fn folded(text: &str) -> String {
    let letters = text.chars().flat_map(char::to_lowercase);
    letters
        .filter(|&c| !c.is_whitespace() && !matches!(c, '_' | '\u{fe0e}' | '\u{fe0f}'))
        .map(|c| if c == 'ё' { 'е' } else { c })
        .collect()
}

/// How closely a text fits a label, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Beginning,
    Stem,
}

impl Label {
    /// `text` is folded.
    fn fit(&self, text: &str) -> Option<Fit> {
        let forms = self.called.all().flat_map(|forms| forms.split('|'));
        let fit = |spelling: &str| {
            let spelling = folded(spelling);
            let shared = spelling.chars().zip(text.chars());
            match shared.take_while(|(a, b)| a == b).count() {
                0 => None,
                _ if spelling == text => Some(Fit::Whole),
                _ if spelling.starts_with(text) => Some(Fit::Beginning),
                shared => {
                    (shared >= STEM && text.chars().all(char::is_alphabetic)).then_some(Fit::Stem)
                }
            }
        };
        forms.chain([&*self.sign, &self.name]).filter_map(fit).min()
    }
}

/// Those that fit best, each once.
fn closest<T: Ord + Copy>(mut found: Vec<(T, i64)>) -> Vec<i64> {
    found.sort_unstable();
    found.dedup();
    let best = found.first().map(|&(fit, _)| fit);
    let best = found.into_iter().filter(|&(fit, _)| Some(fit) == best);
    best.map(|(_, number)| number).collect()
}

impl Labels {
    /// Every number that a text may well stand for: `Q♠`, `qs`, `queen of spades`, `дама пик`.
    pub fn meanings(&self, sense: Sense, text: &str) -> Vec<i64> {
        /// A value's name and a suit's, with room to spare.
        const LONGEST: usize = 200;
        if let Some(number) = self.number_for(sense, text) {
            return vec![number];
        }
        let plain = folded(&text.to_lowercase().replace(" of ", " "));
        match sense {
            _ if plain.len() > LONGEST => Vec::new(),
            Sense::Card | Sense::Value => self.cards_spelt(&plain),
            Sense::Suit => closest(self.suits_spelt(&plain)),
            _ => Vec::from_iter(
                self.number_for(sense, &text.to_lowercase().replace([' ', '-'], "_")),
            ),
        }
    }

    fn suits_spelt(&self, text: &str) -> Vec<(Fit, i64)> {
        let suits = self.suits.iter().zip(1..);
        suits
            .filter_map(|(suit, number)| Some((suit.fit(text)?, number)))
            .collect()
    }

    fn values_spelt(&self, text: &str) -> Vec<(Fit, i64)> {
        let digits = text
            .parse::<u16>()
            .map(|number| (Fit::Whole, number.into()));
        let kinds = self.kinds.iter();
        let kinds = kinds.filter_map(|(number, kind)| Some((kind.fit(text)?, *number)));
        let kinds = kinds.filter(|&(fit, _)| fit != Fit::Stem);
        kinds.chain(digits).collect()
    }

    fn cards_spelt(&self, text: &str) -> Vec<i64> {
        // A kind alone must be spelt out, or any stray letter would be a card.
        let mut kinds = self.values_spelt(text);
        kinds.retain(|&(fit, _)| fit == Fit::Whole);
        if !kinds.is_empty() {
            return closest(kinds);
        }
        let mut cards = Vec::new();
        for (at, _) in text.char_indices().skip(1) {
            let suits = self.suits_spelt(&text[at..]);
            let values = self.values_spelt(&text[..at]).into_iter();
            for (fit, value) in values.filter(|&(_, value)| value < SUIT_SIZE) {
                let card = |&(suit_fit, suit)| ((fit, suit_fit), suit * SUIT_SIZE + value);
                cards.extend(suits.iter().map(card));
            }
        }
        closest(cards)
    }

    /// Reads a card of a game for so many players: `R12`, `RQ♠`, `rqs`, `Bking?`. A letter is an
    /// owner's only if that seat plays.
    pub fn typed_card(&self, text: &str, players: usize) -> Result<Card, CardFault> {
        let fault = match Card::parse(text) {
            Err(fault @ CardFault::NotACard { .. }) if !self.is_empty() => fault,
            read => return read,
        };
        let (face, back) = text.split_at(text.find('?').unwrap_or(text.len()));
        let owner = (face.chars().next())
            .and_then(|letter| Seat::from_letter(letter.to_ascii_uppercase()))
            .filter(|seat| seat.index() < players);
        let readings = || {
            let owned = owner.map(|seat| (seat.letter().to_string(), &face[1..]));
            owned.into_iter().chain([(String::new(), face)])
        };
        let exact = readings().find_map(|(owner, word)| Some((owner, vec![self.number(word)?])));
        let loose = || {
            let mut all = readings().map(|(owner, word)| (owner, self.meanings(Sense::Card, word)));
            all.find(|(_, numbers)| !numbers.is_empty())
        };
        let text = text.to_owned();
        match exact.or_else(loose) {
            Some((owner, numbers)) if numbers.len() == 1 => {
                let back = back.to_uppercase();
                Card::parse(&format!("{owner}{}{back}", numbers[0])).map_err(|_| fault)
            }
            Some((_, numbers)) => Err(CardFault::WhichCard {
                text,
                cards: numbers
                    .into_iter()
                    .map(|number| self.spelt_out(number))
                    .collect(),
            }),
            None => Err(CardFault::NotInThisGame {
                text,
                key: self.key(),
            }),
        }
    }

    /// A way to type a card that takes only letters and digits: `queen`, `Qspades`.
    fn spelt_out(&self, number: i64) -> String {
        match self.split(number) {
            (value, Some(suit)) => self.sign(value) + suit.name.as_str(),
            (_, None) => self.word(number),
        }
    }

    /// That way, and the one in the words of the language with this code.
    pub fn spellings(&self, number: i64, code: &str) -> Vec<String> {
        let called = |label: &Label| {
            label
                .called
                .in_language(code)
                .split('|')
                .take(1)
                .collect::<String>()
        };
        let (value, suit) = self.split(number);
        let value = self.kind(value).map_or_else(|| value.to_string(), called);
        let words: Vec<String> = [value].into_iter().chain(suit.map(called)).collect();
        vec![self.spelt_out(number), words.join(" ")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Translated;

    fn labels() -> Labels {
        let label = |name: &str, sign: &str, russian: &str| Label {
            name: name.into(),
            sign: sign.into(),
            called: Translated {
                original: name.into(),
                translations: vec![("ru".into(), russian.into())],
            },
        };
        Labels {
            kinds: vec![
                (4, label("rook", "R", "ладья")),
                (12, label("queen", "Q", "дама|дамы")),
                (13, label("king", "K", "король")),
            ],
            suits: vec![
                label("spades", "♠", "пики"),
                label("hearts", "♥", "червы"),
                label("stars", "★", "звёзды"),
            ],
        }
    }

    #[test]
    fn a_card_may_be_typed_in_many_ways() {
        let meanings = |text| labels().meanings(Sense::Card, text);
        for text in [
            "Q♥",
            "q♥\u{fe0f}",
            "qh",
            "12h",
            "Queen of Hearts",
            "дама червей",
            "дч",
            "212",
        ] {
            assert_eq!(meanings(text), [212], "{text}");
        }
        assert_eq!(meanings("10s"), [110, 310]);
        assert_eq!(meanings("10 звезд"), [310]);
        assert_eq!(meanings("Король"), [13]);
        for text in ["", "h", "ki", "e4", "qx", "100h", "qhea1"] {
            assert_eq!(meanings(text), [0; 0], "{text}");
        }
    }

    #[test]
    fn a_letter_is_an_owner_only_if_that_seat_plays() {
        let read = |text, players| Some(labels().typed_card(text, players).ok()?.to_string());
        for (text, card) in [
            ("RR", "R4"),
            ("R", "4"),
            ("rook", "4"),
            ("brook?b", "B4?B"),
            ("kh", "213"),
        ] {
            assert_eq!(read(text, 2).as_deref(), Some(card), "{text}");
        }
        assert_eq!((read("KQ", 2), read("KQ", 12)), (None, Some("K12".into())));
        assert_eq!(read("Rqs", 2), None);
    }

    #[test]
    fn every_card_that_is_spelt_out_reads_back() {
        let labels = labels();
        for number in 0..450 {
            for text in [
                labels.spellings(number, "en"),
                labels.spellings(number, "ru"),
            ]
            .concat()
            {
                assert_eq!(labels.meanings(Sense::Card, &text), [number], "{text}");
            }
        }
    }
}
