//! CSV with a row for each game, written as the games are played.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use super::grid::one_line;
use crate::analysis::Row;
use crate::model::Seat;

pub(crate) struct Rows<W: Write> {
    writer: csv::Writer<W>,
    seats: usize,
    field: String,
}

impl<W: Write> Rows<W> {
    /// `seats` is the most that any of the games will have.
    pub fn new(out: W, seats: usize) -> io::Result<Self> {
        let mut rows = Self { writer: csv::Writer::from_writer(out), seats, field: String::new() };
        for title in ["game", "number", "seed", "result", "ending", "turn_limit", "moves", "turns"] {
            rows.put(title)?;
        }
        for seat in Seat::all(seats) {
            for title in ["bot", "outcome", "score"] {
                rows.put(format_args!("{seat}_{title}"))?;
            }
        }
        rows.end_row()?;
        Ok(rows)
    }

    pub fn write(&mut self, game: &str, row: &Row) -> io::Result<()> {
        self.put_text(game)?;
        self.put(row.number)?;
        self.put(row.seed)?;
        self.put(match row.finish {
            Some(finish) if finish.is_draw() => "draw",
            Some(finish) => finish.winner().map_or("loss", Seat::colour),
            None => "cut off",
        })?;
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

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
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

    /// A user's text. A spreadsheet would run it as a formula if it began with a sign.
    fn put_text(&mut self, text: &str) -> io::Result<()> {
        let text = one_line(text);
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        self.put(format_args!("{guard}{text}"))
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(cause)
    }
}

/// Keeps the kind of the error, by which a closed pipe is known.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
