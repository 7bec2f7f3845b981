//! Lines from a pipe, in any encoding that a shell or an editor may have given them.

use std::io::{BufRead, ErrorKind};

use crate::cli::messages::Prompt;
use crate::diagnostic::{Error, Result};
use crate::files::decode;
use crate::session::{LINE_BYTES, long_line};

const NAME: &str = "stdin";

/// It never reads past the end of a line, and never holds more of one than the limit.
pub(super) struct Lines<R> {
    reader: R,
    /// The bytes of a line break, once the first bytes have shown the encoding.
    line_break: Option<&'static [u8]>,
    /// The rest of a line that was too long is still to come.
    overflowing: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            line_break: None,
            overflowing: false,
            ended: false,
        }
    }

    /// The bytes up to the next line break, or just over the limit; and whether the line ended.
    fn bytes(&mut self) -> std::io::Result<(Vec<u8>, bool)> {
        let mut line = Vec::new();
        loop {
            let available = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                available => available?,
            };
            self.ended = available.is_empty();
            let line_break = *self.line_break.get_or_insert(match available {
                [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => b"\n\0",
                [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => b"\0\n",
                _ => b"\n",
            });
            let is_whole = |line: &[u8]| line.len().is_multiple_of(line_break.len());
            let stop = available.iter().position(|&byte| {
                line.push(byte);
                is_whole(&line) && (line.ends_with(line_break) || line.len() > LINE_BYTES)
            });
            let read = stop.map_or(available.len(), |at| at + 1);
            self.reader.consume(read);
            if self.ended || stop.is_some() {
                let is_ended = self.ended || line.ends_with(line_break);
                return Ok((line, is_ended));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended {
            let (line, is_ended) = match self.bytes() {
                Ok(read) => read,
                Err(error) => {
                    self.ended = true;
                    return Some(Err(Error::new(Prompt::NoInput {
                        cause: error.into(),
                    })));
                }
            };
            if std::mem::replace(&mut self.overflowing, !is_ended) || line.is_empty() {
                continue;
            }
            let mark: &[u8] = match self.line_break {
                Some(b"\n\0") => &[0xff, 0xfe],
                Some(b"\0\n") => &[0xfe, 0xff],
                _ => &[],
            };
            let text = if is_ended {
                decode(&[mark, &line].concat(), NAME)
            } else {
                Err(long_line())
            };
            return Some(text.map(|text| text.trim_end_matches('\n').to_owned()));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    fn lines(bytes: &[u8]) -> Vec<String> {
        Lines::new(bytes)
            .map(|line| line.unwrap_or_else(|error| Language::ENGLISH.brief(&error)))
            .collect()
    }

    #[test]
    fn every_encoding_gives_the_same_lines() {
        let text = "\u{feff}е2-е3\r\n\r\nboard";
        for bytes in [
            text.as_bytes().to_vec(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"\xe52-\xe53\n\nboard\n".to_vec(),
        ] {
            assert_eq!(lines(&bytes), ["е2-е3", "", "board"]);
        }
    }

    #[test]
    fn a_long_line_is_refused_once_and_the_next_is_read() {
        let text = format!("{}\nboard\n", "x".repeat(3 * LINE_BYTES));
        assert_eq!(
            lines(text.as_bytes()),
            [Language::ENGLISH.brief(&long_line()).as_str(), "board"]
        );
    }
}
