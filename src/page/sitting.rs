//! The game on the table, and who is looking at it.

use std::rc::Rc;

use serde::Serialize;

use super::host::{Desk, Tray, Written};
use super::messages::PageFault;
use super::request::{Action, Rules};
use super::said::Said;
use super::scene::Scene;
use super::{link, remix};
use crate::diagnostic::{Error, Result};
use crate::engine::Recipe;
use crate::files::Bundle;
use crate::model::Seat;
use crate::session::{Block, Mode, Save, Session, Table};

pub(super) struct Sitting {
    desk: Rc<Desk>,
    session: Session<'static>,
    /// Of several people at one screen, the one who last took it.
    holder: Option<Seat>,
}

/// What came of an action.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Outcome {
    has_failed: bool,
    said: Vec<Said>,
    written: Vec<Written>,
    /// Another game took the table.
    has_begun: bool,
    /// Only if the game has changed.
    save: Option<String>,
    follows_files: bool,
    /// The rules in play, if they may have changed.
    files: Option<Bundle>,
    scene: Option<Scene>,
}

#[derive(Serialize)]
pub(super) struct Completions {
    /// The start of the line, which stays.
    head: String,
    texts: Vec<String>,
}

/// Whose eyes a scene is for.
#[derive(Clone, Copy)]
pub(super) enum Sight {
    Of(Seat),
    Everyone,
    /// What everyone sees, until this seat takes the screen.
    CoveredFor(Seat),
}

impl Sight {
    pub fn viewer(self) -> Option<Seat> {
        match self {
            Self::Of(seat) => Some(seat),
            Self::Everyone | Self::CoveredFor(_) => None,
        }
    }
}

impl Sitting {
    pub fn new(desk: &Rc<Desk>) -> Self {
        Self {
            session: Session::new(Rc::clone(desk), Mode::Live),
            desk: Rc::clone(desk),
            holder: None,
        }
    }

    pub fn table(&self) -> Result<&Table> {
        self.session.seated()
    }

    /// The table, for a question that is answered as the seat to move sees it.
    pub fn uncovered(&self) -> Result<&Table> {
        let table = self.table()?;
        match self.sight(table) {
            Sight::Of(seat) if table.viewer() == Some(seat) => Ok(table),
            _ => Err(Error::new(PageFault::Covered)),
        }
    }

    fn sight(&self, table: &Table) -> Sight {
        let mut people = table.people();
        if let (Some(only), None) = (people.next(), people.next()) {
            return Sight::Of(only);
        }
        let Some(mover) = table.viewer() else {
            return Sight::Everyone;
        };
        let game = table.game();
        let has_secrets = game.rules().timing.seals || game.has_own_sight(table.state(), mover);
        if has_secrets && self.holder != Some(mover) {
            Sight::CoveredFor(mover)
        } else {
            Sight::Of(mover)
        }
    }

    fn is_covered(&self) -> bool {
        (self.table()).is_ok_and(|table| matches!(self.sight(table), Sight::CoveredFor(_)))
    }

    pub fn scene(&self, at: Option<usize>) -> Result<Scene> {
        let table = self.table()?;
        Scene::new(table, at, self.sight(table), self.desk.language.get())
    }

    pub fn complete(&self, line: &str) -> Completions {
        let found = self.session.complete(line, self.desk.language.get());
        Completions {
            head: line[..found.start].to_owned(),
            texts: if self.is_covered() {
                Vec::new()
            } else {
                found.texts
            },
        }
    }

    pub fn act(&mut self, action: Action) -> Result<Outcome> {
        let is_a_move = matches!(action, Action::Play { .. } | Action::Bot | Action::Uncover);
        let failure = self.obey(action).err();
        let mut tray: Tray = self.desk.tray.take();
        if tray.has_begun {
            self.holder = None;
        }
        // The prompt would show the next person's cards at once.
        if self.is_covered() {
            tray.blocks.clear();
        }
        let has_failed = failure.is_some();
        tray.blocks.extend(failure.map(Block::Trouble));
        let language = self.desk.language.get();
        let table = self.table().ok();
        let changed = table.filter(|_| tray.has_changed);
        let said = |block| Said::of(block, table, language);
        let outcome = Outcome {
            has_failed,
            said: tray.blocks.iter().map(said).collect(),
            written: tray.written,
            has_begun: tray.has_begun,
            save: (changed.map(|table| Save::of_table(table).text(false))).transpose()?,
            follows_files: self.session.follows_files(),
            files: (changed.filter(|_| !is_a_move)).map(|table| table.game().files().clone()),
            scene: table.map(|_| self.scene(None)).transpose()?,
        };
        // Whoever plays in the open has the screen, and must hand it on like any other.
        if let Some(Sight::Of(seat)) = table.map(|table| self.sight(table)) {
            self.holder = Some(seat);
        }
        Ok(outcome)
    }

    fn obey(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Start { rules, seed, bots } => self.start(&rules, seed, &bots),
            Action::Open { name, save } => self.session.open_save(&Save::parse(&save, &name)?),
            Action::OpenLink { link, is_sent } => {
                self.session.open_save(&link::read(&link, is_sent)?)
            }
            Action::Play { text } => {
                self.uncovered()?;
                self.session.play_exactly(&text)
            }
            Action::Bot => self.session.let_one_bot_move(),
            Action::Command { name, argument } => self.session.obey(&name, &argument),
            Action::Type { .. } if self.is_covered() => Err(Error::new(PageFault::Covered)),
            Action::Type { line, kept } => {
                self.desk.kept.replace(kept);
                self.session.run_lines(&line)
            }
            Action::Uncover => {
                self.holder = self.table()?.viewer();
                Ok(())
            }
            Action::Remix => {
                let recipe = remix::copy(self.table()?.game(), &self.desk)?;
                self.session.move_over(&recipe)
            }
            Action::Repair { recipe } => self.repair(recipe),
        }
    }

    fn start(
        &mut self,
        rules: &Rules,
        seed: Option<String>,
        bots: &[Option<String>],
    ) -> Result<()> {
        let read = |text: String| {
            (text.trim().parse()).map_err(|_| Error::new(PageFault::BadSeed { text }))
        };
        let seed = seed.map_or(Ok(self.desk.fresh_seed.get()), read)?;
        let mut table = Table::new(rules.build(&self.desk)?, seed, None)?;
        for seat in 0..table.game().players() {
            let name = bots.get(seat).or(bots.last()).and_then(Option::as_ref);
            table.bots[seat] = name.map(|name| name.parse()).transpose()?;
        }
        self.session.open(table)?;
        if rules.files.is_some() {
            self.session.ignore_files();
        }
        Ok(())
    }

    fn repair(&mut self, mut repaired: Recipe) -> Result<()> {
        let old = self.table()?;
        let bots = old.bots;
        if !self.session.follows_files() && old.game().files().foreign().next().is_some() {
            repaired.script = remix::copy(old.game(), &self.desk)?.script;
        }
        let game = remix::extend(&repaired, &self.desk)?;
        let mut table = Table::new(game, self.desk.fresh_seed.get(), None)?;
        table.bots = bots;
        self.session.open(table)
    }
}
