//! A save that grows by a line for each move, so that keeping a long game costs no more than
//! playing it.

use serde::{Deserialize, Serialize};

use super::messages::SaveFault;
use super::save::unwritable;
use super::table::Action;
use super::{Save, Table};
use crate::diagnostic::{Error, Result};

/// The game keeps its first `keep` moves, takes back the others, and goes on with `moves`.
#[derive(Serialize, Deserialize)]
struct Entry {
    keep: usize,
    moves: Vec<Action>,
}

impl Table {
    /// The first line of a journal: the whole game so far.
    pub fn journal_head(&self) -> Result<String> {
        Save::of_table(self).text(false)
    }

    /// The line that brings a journal up to date, when only its first `keep` steps still stand.
    pub fn journal_entry(&self, keep: usize) -> Result<String> {
        let entry = Entry {
            keep,
            moves: self.steps()[keep..]
                .iter()
                .map(|step| step.action.clone())
                .collect(),
        };
        serde_json::to_string(&entry)
            .map(|line| line + "\n")
            .map_err(unwritable)
    }
}

impl Save {
    /// A last line that was being written when the program died is left out.
    pub fn from_journal(text: &str, name: &str) -> Result<Self> {
        let mut lines = text.split_inclusive('\n');
        let mut save = Self::parse(lines.next().unwrap_or_default(), name)?;
        // The next one last, as a table keeps them.
        let mut ahead: Vec<Action> = save.undone.drain(..).rev().collect();
        for line in lines.filter(|line| line.ends_with('\n')) {
            let entry = serde_json::from_str::<Entry>(line)
                .ok()
                .filter(|entry| entry.keep <= save.moves.len());
            let entry = entry.ok_or_else(|| {
                Error::new(SaveFault::Damaged {
                    name: name.to_owned(),
                    cause: None,
                })
            })?;
            ahead.extend(save.moves.drain(entry.keep..).rev());
            for action in entry.moves {
                if ahead.pop().is_some_and(|next| next != action) {
                    ahead.clear();
                }
                save.moves.push(action);
            }
        }
        save.undone.extend(ahead.into_iter().rev());
        Ok(save)
    }
}
