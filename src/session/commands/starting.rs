//! Commands that put another game on the table.

use super::number;
use crate::diagnostic::{Diagnostic, Error, Result, ToValue};
use crate::engine::Recipe;
use crate::model::Count;
use crate::session::messages::{Advice, Label, Numbered, Refusal, Reply};
use crate::session::names::{Keyword, is_called};
use crate::session::new_request::Request;
use crate::session::screen::Screen;
use crate::session::typed::{self, first_word, unquoted};
use crate::session::watch::Watch;
use crate::session::{Block, Change, Kept, Mode, Save, Session, Table, is_built_in, row, view};

pub(super) fn names_a_game(text: &str) -> bool {
    let script = first_word(text).0.split('+').next().unwrap_or_default();
    text.contains(".game") || is_built_in(script)
}

pub(super) fn new(session: &mut Session, text: &str) -> Result<()> {
    let request = Request::parse(text)?;
    let (mut recipe, files) = match request.game {
        "" if session.watch.is_idle() => (
            session.table()?.game().recipe().clone(),
            session.table()?.game().files() as _,
        ),
        "" => (
            session.table()?.game().recipe().clone(),
            session.host.scripts(),
        ),
        name => (Recipe::parse(name), session.host.scripts()),
    };
    recipe.players = request.players.or(recipe.players);
    let (watch, game) = Watch::build(&recipe, files);
    let game = game?;
    let layout = request
        .board
        .map(|text| typed::layout(&game, text))
        .transpose()?;
    let mut table = Table::new(
        game,
        request.seed.unwrap_or_else(|| session.host.fresh_seed()),
        layout,
    )?;
    // Parts of a scenario stay apart; a person keeps their opponent.
    if let Some(old) = session
        .table
        .as_ref()
        .filter(|_| session.mode == Mode::Live || request.game.is_empty())
    {
        let seats = table.game().players();
        table.bots[..seats].copy_from_slice(&old.bots[..seats]);
    }
    if !request.game.is_empty() || !session.watch.is_idle() {
        session.watch = watch;
    }
    if !request.game.is_empty() {
        super::show_warnings(session, table.game());
    }
    session.begin(table)
}

pub(super) fn position(session: &mut Session, text: &str) -> Result<()> {
    let old = session.table()?;
    if text.is_empty() {
        let text = view::board_text(
            old.game(),
            old.state(),
            view::onlooker(old),
            old.game().labels(),
        );
        session.host.show(Block::Position(text));
        return Ok(());
    }
    let mut table = Table::new(
        old.game().clone(),
        old.seed(),
        Some(typed::layout(old.game(), text)?),
    )?;
    table.bots = old.bots;
    session.begin(table)
}

pub(super) fn load(session: &mut Session, path: &str) -> Result<()> {
    let save = session.host.read_save(unquoted(path))?;
    session.open_save(&save)
}

pub(super) fn resume(session: &mut Session, which: &str) -> Result<()> {
    let kept = session.host.kept()?;
    if kept.is_empty() {
        return Err(Error::new(Refusal::NothingKept));
    }
    if is_called(which, Keyword::List) {
        let told = |kept: &Kept| match &kept.save {
            Ok(save) => save.summary().to_value(),
            Err(error) => error.brief().to_value(),
        };
        let rows = kept
            .iter()
            .zip(1..)
            .map(|(kept, place)| row(Label::Resume { place }, told(kept)));
        session.host.show(Block::Rows(rows.collect()));
        return Ok(());
    }
    let place: usize = if which.is_empty() {
        1
    } else {
        number(which, Numbered::KeptPlace)?
    };
    let missing = || Diagnostic::error(Refusal::NoSuchKept { place }).hint(Advice::ResumeList);
    let chosen = place
        .checked_sub(1)
        .and_then(|index| kept.get(index))
        .ok_or_else(missing)?;
    let (table, warning) = chosen.save.as_ref().map_err(Error::clone)?.open()?;
    session.host.take_over(chosen);
    session.carry_on(table, warning)
}

impl Session<'_> {
    pub fn open_save(&mut self, save: &Save) -> Result<()> {
        let (table, warning) = save.open()?;
        self.carry_on(table, warning)
    }

    /// Goes on with a saved game, under the rules that it was saved with.
    fn carry_on(&mut self, mut table: Table, warning: Option<Diagnostic>) -> Result<()> {
        let players = table.game().players();
        if self.mode == Mode::Scenario || table.bots[..players].iter().all(Option::is_some) {
            table.bots.fill(None);
        }
        let watch = Watch::of(table.game());
        let changed = watch
            .changed(self.host.scripts())
            .filter(|_| self.mode == Mode::Live)
            .map(str::to_owned);
        self.watch = if changed.is_none() && self.mode == Mode::Live {
            watch
        } else {
            Watch::default()
        };
        view::introduce(&table, |block| self.host.show(block));
        self.screen.set(Screen::default());
        if let Some(file) = changed {
            self.say(Reply::SavedRules { file });
        }
        let last = table.steps().len().saturating_sub(1);
        table.retell(last, |index, step, report, _| {
            self.host.show(view::step(&table, index, step, report))
        })?;
        self.host.keep(&table, Change::Begun);
        let ahead = table.ahead().len();
        self.table = Some(table);
        if ahead == 0 {
            return super::let_bots_reply(self);
        }
        // A bot's move would take the place of those that lie ahead.
        self.show_position()?;
        match warning {
            Some(warning) => self.host.show(Block::Trouble(warning.into())),
            None => self.say(Reply::CanRedo {
                moves: Count::Moves { count: ahead },
            }),
        }
        Ok(())
    }
}
