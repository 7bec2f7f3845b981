//! Commands that put another game on the table.

use super::number;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Recipe;
use crate::model::{Layout, Square};
use crate::session::typed::{self, first_word, unquoted};
use crate::session::watch::Watch;
use crate::session::{Block, Change, Face, Kept, Mode, Save, Session, Table, is_built_in, view};

const OPTIONS: [&str; 3] = ["seed", "players", "board"];

/// What follows `new`.
#[derive(Default)]
struct Request<'a> {
    game: &'a str,
    seed: Option<u64>,
    players: Option<usize>,
    board: Option<&'a str>,
}

impl<'a> Request<'a> {
    /// A path may hold spaces, so the game is all that comes before the first option.
    fn parse(text: &'a str) -> Result<Self> {
        let starts_option = |rest: &str| {
            let (word, after) = first_word(rest);
            let value = first_word(after).0;
            word.starts_with("--") || OPTIONS[..2].contains(&word) && value.parse::<u64>().is_ok()
        };
        let mut word_starts = [0].into_iter().chain(text.match_indices(' ').map(|(at, _)| at + 1));
        let end = word_starts.find(|&at| starts_option(&text[at..])).unwrap_or(text.len());
        let mut request = Self { game: unquoted(text[..end].trim()), ..Self::default() };
        let mut rest = &text[end..];
        while !rest.is_empty() {
            let (name, after) = rest.split_once([' ', '=']).map_or((rest, ""), |(name, after)| (name, after.trim()));
            let (value, others) = first_word(after);
            rest = others;
            match name.trim_start_matches('-') {
                "seed" => request.seed = Some(number(value, "the seed")?),
                "players" => request.players = Some(number(value, "the number of players")?),
                "board" => {
                    let (board, others) = after.split_at(after.find(" --").unwrap_or(after.len()));
                    (request.board, rest) = (Some(board), others.trim());
                }
                _ => {
                    let hint = "it takes --seed N, --players N and --board TEXT";
                    return Err(Diagnostic::error(format!("`new` has no option `{name}`")).hint(hint).into());
                }
            }
        }
        Ok(request)
    }
}

pub(super) fn names_a_game(text: &str) -> bool {
    let script = first_word(text).0.split('+').next().unwrap_or_default();
    text.contains(".game") || is_built_in(script)
}

pub(super) fn new(session: &mut Session, text: &str) -> Result<()> {
    let request = Request::parse(text)?;
    let (mut recipe, files) = match request.game {
        "" if session.watch.is_idle() => {
            (session.table()?.game().recipe().clone(), session.table()?.game().files() as _)
        }
        "" => (session.table()?.game().recipe().clone(), session.host.scripts()),
        name => (Recipe::parse(name), session.host.scripts()),
    };
    recipe.players = request.players.or(recipe.players);
    let (watch, game) = Watch::build(&recipe, files);
    let game = game?;
    let layout = request.board.map(|text| typed::layout(game.board(), text)).transpose()?;
    let mut table = Table::new(game, request.seed.unwrap_or_else(|| session.host.fresh_seed()), layout)?;
    // Parts of a scenario stay apart; a person keeps their opponent.
    if let Some(old) = session.table.as_ref().filter(|_| session.mode == Mode::Live || request.game.is_empty()) {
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
        session.say(seen_text(old, &old.state().layout));
        return Ok(());
    }
    let mut table = Table::new(old.game().clone(), old.seed(), Some(typed::layout(old.game().board(), text)?))?;
    table.bots = old.bots;
    session.begin(table)
}

/// The board's text form, less its face-down numbers.
fn seen_text(table: &Table, layout: &Layout) -> String {
    let board = table.game().board();
    let cell = |index| layout.card(Square(index as u8)).map_or_else(|| ".".to_owned(), |it| Face::from(it).to_string());
    let rank = |y: usize| (y * board.width..(y + 1) * board.width).map(cell).collect::<Vec<_>>().join(" ");
    (0..board.height).rev().map(rank).collect::<Vec<_>>().join(" / ")
}

pub(super) fn load(session: &mut Session, path: &str) -> Result<()> {
    let save = session.host.read_save(unquoted(path))?;
    session.open_save(&save)
}

pub(super) fn resume(session: &mut Session, which: &str) -> Result<()> {
    let kept = session.host.kept()?;
    if kept.is_empty() {
        return Err(Error::new("there is no earlier game to resume"));
    }
    if which.eq_ignore_ascii_case("list") {
        let told = |kept: &Kept| kept.save.as_ref().map_or_else(|error| error.brief().to_string(), Save::summary);
        session
            .host
            .show(Block::Rows(kept.iter().zip(1..).map(|(kept, n)| (format!("resume {n}"), told(kept))).collect()));
        return Ok(());
    }
    let place: usize = if which.is_empty() { 1 } else { number(which, "the game's place in `resume list`")? };
    let missing = || Diagnostic::error(format!("there is no game {place} to resume")).hint("`resume list` shows them");
    let chosen = place.checked_sub(1).and_then(|index| kept.get(index)).ok_or_else(missing)?;
    let table = chosen.save.clone()?.table()?;
    session.host.take_over(chosen);
    session.carry_on(table)
}

impl Session<'_> {
    pub fn open_save(&mut self, save: &Save) -> Result<()> {
        self.carry_on(save.table()?)
    }

    /// Goes on with a saved game, under the rules that it was saved with.
    fn carry_on(&mut self, mut table: Table) -> Result<()> {
        let players = table.game().players();
        if self.mode == Mode::Scenario || table.bots[..players].iter().all(Option::is_some) {
            table.bots.fill(None);
        }
        let watch = Watch::of(table.game());
        let changed = watch.changed(self.host.scripts()).filter(|_| self.mode == Mode::Live).map(str::to_owned);
        self.watch = if changed.is_none() && self.mode == Mode::Live { watch } else { Watch::default() };
        self.host.show(view::heading(&table));
        if let Some(name) = changed {
            self.say(format!("{name} is not here as it was saved, so the saved rules are in play until you `reload`"));
        }
        if let Some((index, step)) = table.steps().iter().enumerate().next_back() {
            self.host.show(view::step(index, step));
        }
        self.host.keep(&table, Change::Begun);
        self.table = Some(table);
        super::let_bots_reply(self)
    }
}
