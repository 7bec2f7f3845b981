//! For a front that draws its own board, and has buttons where the prompt has words.

use super::table::Action;
use super::watch::Watch;
use super::{Change, Joiner, Played, Session, Table, commands, is_built_in};
use crate::diagnostic::Result;
use crate::engine::{Move, Recipe, Report, State};
use crate::model::Seat;

/// A step of a game, and what came of it.
pub(crate) struct Moment {
    /// Counted from 1.
    pub number: usize,
    pub seat: Seat,
    pub played: Played,
    /// `None` unless it is a move that everyone saw.
    pub mv: Option<Move>,
    pub report: Option<Report>,
    pub after: State,
}

impl Session<'_> {
    pub fn seated(&self) -> Result<&Table> {
        self.table()
    }

    /// Whether the rules in play are those of a user's file, and change with it.
    pub fn follows_files(&self) -> bool {
        let is_users = |table: &Table| !is_built_in(&table.game().recipe().script);
        !self.watch.is_idle() && self.table.as_ref().is_some_and(is_users)
    }

    /// The rules in play came from elsewhere, and stay as they are whatever files the user has.
    pub fn ignore_files(&mut self) {
        self.watch = Watch::default();
    }

    /// Obeys the commands of a text, up to the first that fails.
    pub fn run_lines(&mut self, text: &str) -> Result<()> {
        let mut joiner = Joiner::default();
        for line in text.lines() {
            if let Some(entry) = joiner.push(line)? {
                self.run(&entry)?;
            }
        }
        joiner.finish()
    }

    /// Obeys a command by its English name, even in a game that has a move of that name.
    pub fn obey(&mut self, name: &str, argument: &str) -> Result<()> {
        commands::run_named(self, name, argument)
    }

    /// `text` is a move in its exact form.
    pub fn play_exactly(&mut self, text: &str) -> Result<()> {
        let kept = self.table_as_mover()?.length();
        self.table_mut()?.apply(Action::Move(text.to_owned()))?;
        self.announce(kept)
    }

    pub fn let_one_bot_move(&mut self) -> Result<()> {
        commands::run_bots(self, |table, made| {
            table.bot_to_move().filter(|_| made == 0)
        })
    }

    /// Carries the game over to another script, as far as that allows it.
    pub fn move_over(&mut self, recipe: &Recipe) -> Result<()> {
        let (watch, game) = Watch::build(recipe, self.host.scripts());
        let (table, _) = self.table()?.under(game?)?;
        self.watch = watch;
        self.host.keep(&table, Change::Revised);
        self.table = Some(table);
        Ok(())
    }
}

impl Table {
    /// How many steps have been taken.
    pub fn length(&self) -> usize {
        self.steps().len()
    }

    pub fn steps_ahead(&self) -> usize {
        self.ahead().len()
    }

    /// Each step as every player may see it, the last first.
    pub fn record(&self) -> impl Iterator<Item = (Seat, Played)> {
        let steps = self.steps().iter().rev();
        steps.map(|step| (step.seat, step.shown(self.game())))
    }

    /// The steps after the first `skipped`, up to the one numbered `last`.
    pub fn moments(&self, skipped: usize, last: usize) -> Result<Vec<Moment>> {
        let mut moments = Vec::new();
        self.retell(skipped, |index, step, report, after| {
            if index < last {
                moments.push(Moment {
                    number: index + 1,
                    seat: step.seat,
                    played: step.shown(self.game()),
                    mv: step.mv.filter(|_| report.is_some_and(|it| !it.is_sealed)),
                    report: report.cloned(),
                    after: after.clone(),
                });
            }
        })?;
        Ok(moments)
    }
}
