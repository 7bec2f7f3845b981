//! CSV with a row for each game, written as the games are played.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use crate::analysis::Row;
use crate::analysis::report::one_line;
use crate::model::Seat;

pub(super) struct Rows<W: Write> {
    writer: csv::Writer<W>,
    seats: usize,
    field: String,
}

impl<W: Write> Rows<W> {
    /// `seats` is the most that any of the games will have.
    pub fn new(out: W, seats: usize) -> io::Result<Self> {
        let mut rows = Self {
            writer: csv::Writer::from_writer(out),
            seats,
            field: String::new(),
        };
        for title in [
            "game",
            "number",
            "seed",
            "result",
            "ending",
            "turn_limit",
            "moves",
            "turns",
        ] {
            rows.put(title)?;
        }
        for seat in Seat::all(seats) {
            for title in ["bot", "outcome", "score"] {
                rows.put(format_args!("{}_{title}", seat.colour()))?;
            }
        }
        rows.end_row()?;
        Ok(rows)
    }

    pub fn write(&mut self, game: &str, row: &Row) -> io::Result<()> {
        self.put_text(game)?;
        self.put(row.number)?;
        self.put(row.seed)?;
        match row.finish {
            None => self.put("cut off"),
            Some(finish) if finish.is_draw() => self.put("draw"),
            Some(finish) if finish.winner().is_none() => self.put("loss"),
            Some(finish) => self.put(
                finish
                    .winners()
                    .map(Seat::colour)
                    .collect::<Vec<_>>()
                    .join("+"),
            ),
        }?;
        self.put_text(row.ending.unwrap_or_default())?;
        self.put(row.at_turn_limit)?;
        self.put(row.moves)?;
        self.put(row.turns)?;
        for seat in Seat::all(self.seats) {
            let bot = row.bots.get(seat.index());
            self.put_if_any(bot)?;
            self.put_if_any(bot.and(row.finish).map(|finish| finish.outcome(seat)))?;
            self.put_if_any(row.scores.get(seat.index()))?;
        }
        self.end_row()
    }

    pub fn into_inner(self) -> io::Result<W> {
        self.writer
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)
    }

    fn put(&mut self, value: impl Display) -> io::Result<()> {
        self.field.clear();
        write!(self.field, "{value}").map_err(io::Error::other)?;
        self.writer.write_field(&self.field).map_err(cause)
    }

    fn put_if_any(&mut self, value: Option<impl Display>) -> io::Result<()> {
        match value {
            Some(value) => self.put(value),
            None => self.put(""),
        }
    }

    fn put_text(&mut self, text: &str) -> io::Result<()> {
        self.put(inert(text))
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(cause)
    }
}

/// A user's text. A spreadsheet runs a cell that begins with a sign, and in many countries it
/// begins one at each `;`.
fn inert(text: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let mut safe = String::new();
    for cell in one_line(text).split_inclusive(';') {
        if cell
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(SIGNS)
        {
            safe.push('\'');
        }
        safe.push_str(cell);
    }
    safe
}

/// Keeps the kind of the error, by which a closed pipe is known.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn no_cell_of_a_users_text_is_a_formula() {
        assert_eq!(inert("game12+big, x = -1"), "game12+big, x = -1");
        assert_eq!(inert("\t@x"), "' @x");
        assert_eq!(inert("a;=1+1;\"-2\n+3"), "a;'=1+1;'\"-2 +3");
    }
}
