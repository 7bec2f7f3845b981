//! A table of texts, to be set for a terminal or for a page.

use unicode_width::UnicodeWidthStr;

use crate::diagnostic::printable;

pub(super) struct Grid {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// So many columns hold words and keep left. The rest hold figures and keep right.
    pub word_columns: usize,
}

impl Grid {
    pub fn new(header: impl IntoIterator<Item = String>) -> Self {
        Self {
            header: header.into_iter().collect(),
            rows: Vec::new(),
            word_columns: 1,
        }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows
            .push(row.into_iter().map(|cell| one_line(&cell)).collect());
    }

    pub fn text(&self) -> String {
        let rows: Vec<&Vec<String>> = [&self.header].into_iter().chain(&self.rows).collect();
        let width = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell| cell.width())
                .max()
        };
        let widths: Vec<usize> = (0..self.header.len()).filter_map(width).collect();
        let set = |(column, cell): (usize, &String)| {
            let gap = " ".repeat(widths[column] - cell.width());
            if column < self.word_columns {
                format!("{cell}{gap}")
            } else {
                format!("{gap}{cell}")
            }
        };
        let line = |row: &Vec<String>| {
            row.iter()
                .enumerate()
                .map(set)
                .collect::<Vec<_>>()
                .join("  ")
        };
        rows.iter()
            .map(|row| line(row).trim_end().to_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// A user's text made safe for one line of a report.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}
