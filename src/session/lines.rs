//! From lines of input to commands: comments go, and lines between braces are joined.

use super::limits::{LINE_BYTES, long_line};
use super::messages::Refusal;
use crate::diagnostic::{Diagnostic, Result};

#[derive(Default)]
pub(crate) struct Joiner {
    text: String,
    open_braces: usize,
}

impl Joiner {
    /// Takes a line, and returns the command that it completes, if any. A blank line is an empty
    /// command.
    pub fn push(&mut self, line: &str) -> Result<Option<String>> {
        let spaced = line.replace(|c: char| c.is_whitespace() || c == '\u{feff}', " ");
        let code = self.without_comment(&spaced).trim_end();
        if self.text.len() + code.len() > LINE_BYTES {
            *self = Self::default();
            return Err(long_line());
        }
        self.text.push_str(code);
        if self.is_waiting() {
            self.text.push('\n');
            return Ok(None);
        }
        Ok(Some(std::mem::take(&mut self.text).trim().to_owned()))
    }

    pub fn is_waiting(&self) -> bool {
        self.open_braces > 0
    }

    /// Refuses a command that the end of the input cut short.
    pub fn finish(&self) -> Result<()> {
        if self.is_waiting() {
            Err(Diagnostic::error(Refusal::UnclosedBrace).into())
        } else {
            Ok(())
        }
    }

    /// Counts the braces on the way. `#{` opens a map in a hook, and `#` inside a word is part of a
    /// file's name.
    fn without_comment<'a>(&mut self, line: &'a str) -> &'a str {
        let mut quoted = false;
        let mut previous = ' ';
        for (at, c) in line.char_indices() {
            match c {
                '"' if previous != '\\' => quoted = !quoted,
                _ if quoted => {}
                '#' if previous == ' ' && !(self.is_waiting() && line[at..].starts_with("#{")) => {
                    return &line[..at];
                }
                '{' => self.open_braces += 1,
                '}' => self.open_braces = self.open_braces.saturating_sub(1),
                _ => {}
            }
            previous = c;
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands(text: &str) -> Vec<String> {
        let mut joiner = Joiner::default();
        text.lines()
            .filter_map(|line| joiner.push(line).unwrap())
            .collect()
    }

    #[test]
    fn comments_go_but_not_from_names_and_quotes() {
        assert_eq!(
            commands("# a {\n\te2\u{a0}e3 # why\nload a#1 \"b #2\""),
            ["", "e2 e3", "load a#1 \"b #2\""]
        );
    }

    #[test]
    fn a_brace_keeps_a_command_open() {
        let hook = "rhai {\n fn f() { #{ points: 1, reason: \"}\" } }\n}";
        assert_eq!(commands(&format!("{hook}\nboard")), [hook, "board"]);
    }
}
