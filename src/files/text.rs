//! Text as editors really save it, turned into one plain form.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use unicode_normalization::UnicodeNormalization;

use super::faults::{ContentFault, ForeignFormat};
use crate::diagnostic::{Diagnostic, Error, Source};

/// Reads UTF-8, UTF-16 or Windows-1251. The result has `\n` line ends, plain spaces and no
/// byte-order mark.
pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<String, Error> {
    Ok(decoded(bytes, name)?.text)
}

pub(super) fn decoded(bytes: &[u8], name: &str) -> Result<Source, Diagnostic> {
    let refuse = |fault: ContentFault| Diagnostic::error(fault).hint(ContentFault::SaveAsUtf8);
    if let Some(format) = foreign_format(bytes) {
        return Err(refuse(ContentFault::NotText {
            file: name.into(),
            format,
        }));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, is_damaged): (Cow<str>, bool) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(refuse(ContentFault::Binary { file: name.into() }));
    }
    let text = tidy(&text);
    if is_damaged {
        let line = 1 + text
            .split('\u{fffd}')
            .next()
            .unwrap_or_default()
            .matches('\n')
            .count();
        return Err(refuse(ContentFault::Damaged {
            file: name.into(),
            line,
            encoding: encoding.name().into(),
        }));
    }
    Ok(Source {
        name: name.into(),
        text,
        read_as_windows_1251: encoding == WINDOWS_1251,
    })
}

fn foreign_format(bytes: &[u8]) -> Option<ForeignFormat> {
    const SIGNATURES: [(&[u8], ForeignFormat); 8] = [
        (b"PK\x03\x04", ForeignFormat::Zip),
        (b"\xd0\xcf\x11\xe0", ForeignFormat::Document),
        (b"{\\rtf", ForeignFormat::RichText),
        (b"%PDF-", ForeignFormat::Pdf),
        (b"\x89PNG", ForeignFormat::Picture),
        (b"\xff\xd8\xff", ForeignFormat::Picture),
        (b"\xff\xfe\0\0", ForeignFormat::Utf32),
        (b"\0\0\xfe\xff", ForeignFormat::Utf32),
    ];
    SIGNATURES
        .into_iter()
        .find(|(signature, _)| bytes.starts_with(signature))
        .map(|(_, format)| format)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if bytes.contains(&0) {
        // In UTF-16 the high byte of a Latin, Greek or Cyrillic letter is at most 4.
        let high_bytes = |start| {
            bytes
                .iter()
                .skip(start)
                .step_by(2)
                .filter(|&&byte| byte <= 4)
                .count()
        };
        let big = high_bytes(0);
        let little = high_bytes(1);
        if big.max(little) * 8 >= bytes.len() {
            return if big > little { UTF_16BE } else { UTF_16LE };
        }
    }
    // Windows-1251 seldom happens to be valid UTF-8, so text that mostly is has been damaged
    // instead.
    let mut valid = 0;
    let mut invalid = 0;
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    if invalid > valid { WINDOWS_1251 } else { UTF_8 }
}

/// Makes line ends and spaces plain, and drops the marks that have no width.
pub(super) fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' => None,
        '\n' | '\t' => Some(c),
        c if c.is_whitespace() => Some(' '),
        c => Some(c),
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}

/// Whether two names are the same in Unicode's normal form.
pub(super) fn same_letters(one: &str, other: &str) -> bool {
    one.nfc().eq(other.nfc())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    const TEXT: &str = "game \"Чёт и нечет\"\n\tlet a = 1 # ход\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    fn refusal(bytes: &[u8]) -> String {
        Language::ENGLISH.say(decoded(bytes, "a").unwrap_err().title)
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = TEXT.replace('\n', line_end).replace(" =", "\u{a0}=");
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                WINDOWS_1251.encode(&text).0.into_owned(),
            ] {
                assert_eq!(decode(&bytes, "a").unwrap(), TEXT, "{bytes:?}");
            }
        }
    }

    #[test]
    fn only_windows_1251_is_noted_and_the_text_is_equal_all_the_same() {
        let guessed = decoded(&WINDOWS_1251.encode(TEXT).0, "a").unwrap();
        assert!(guessed.read_as_windows_1251);
        assert!(!decoded(b"plain", "a").unwrap().read_as_windows_1251);
        for bytes in [TEXT.into(), utf16(TEXT, u16::to_le_bytes)] {
            let source = decoded(&bytes, "a").unwrap();
            assert!(!source.read_as_windows_1251 && source == guessed);
        }
    }

    #[test]
    fn unusual_spaces_become_plain() {
        assert_eq!(
            tidy("a\u{202f}b\u{3000}c\u{2009}d\u{200b}e\u{2028}"),
            "a b c de\n"
        );
        assert_eq!(decode(b"", "a").unwrap(), "");
    }

    #[test]
    fn what_is_not_text_is_refused_with_the_cause() {
        assert_eq!(
            refusal(b"{\\rtf1 game}"),
            "`a` is not plain text: it is rich text (RTF)"
        );
        assert_eq!(
            refusal(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0"),
            "`a` is not plain text: it holds binary data"
        );
        assert_eq!(
            refusal(b"game \"one stray\0 byte\""),
            "`a` is not plain text: it holds binary data"
        );
        assert_eq!(
            refusal(&TEXT.as_bytes()[..TEXT.len() - 2]),
            "`a` is cut off or damaged: line 2 is not valid UTF-8"
        );
        assert_eq!(
            refusal(b"\xff\xfea\0b"),
            "`a` is cut off or damaged: line 1 is not valid UTF-16LE"
        );
    }
}
