//! Commands that question or change the rules.

use crate::diagnostic::{Diagnostic, Error, Result, Severity, Span};
use crate::engine::{Game, Recipe, State};
use crate::rules::Review;
use crate::session::limits::{CHANGES, SessionLimit};
use crate::session::messages::{Advice, Refusal, Reply};
use crate::session::peeking::would_peek;
use crate::session::table::Interruption;
use crate::session::watch::Watch;
use crate::session::{Block, Change, Mode, Session, Table, is_built_in, view};

pub(super) fn eval(session: &mut Session, expression: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    let value = table.game().evaluate(table.state(), expression, false)?;
    if let Some(squares) = value.squares.filter(|squares| !squares.is_empty()) {
        session.host.show(view::marked_board(table, squares));
    }
    session.host.show(Block::Answer(value.into()));
    Ok(())
}

/// Adds a definition or a change to the rules in play.
pub(super) fn amend(session: &mut Session, item: &str) -> Result<()> {
    let old = session.table()?.game();
    let mut recipe = old.recipe().clone();
    if recipe.changes.len() >= CHANGES {
        return Err(Diagnostic::limit(SessionLimit::Changes, CHANGES).into());
    }
    recipe.changes.push(item.to_owned());
    // The script on disk may be broken or gone.
    let game = Game::build(&recipe, old.files())?;
    let (table, interruption) = session.table()?.under(game)?;
    if session.mode == Mode::Live && would_peek(session.table()?, &table) {
        return Err(Diagnostic::error(Refusal::WouldPeek)
            .hint(Advice::ChangeInScript)
            .into());
    }
    let mut review = Review::default();
    review.add(table.game().rules());
    // A new name has no use yet, which is no fault.
    let warnings = review.finish("", !item.to_lowercase().starts_with("let"));
    warn(session, || warnings, |at| at.source.text == item);
    switch_to(session, table, interruption, Reply::RulesChanged).map(drop)
}

/// Shows what `opennum check` would warn of in a user's script, so that a rule that does nothing is
/// noticed.
pub(in crate::session) fn show_warnings(session: &Session, game: &Game) {
    let recipe = Recipe {
        changes: Vec::new(),
        ..game.recipe().clone()
    };
    if !is_built_in(&recipe.script) && !session.host.has_editor() {
        warn(
            session,
            || crate::inspection::check(&recipe, game.files()),
            |_| true,
        );
    }
}

/// Transcripts hold no warnings, so that a new kind of warning changes no snapshot.
fn warn(
    session: &Session,
    find: impl FnOnce() -> Vec<Diagnostic>,
    is_wanted: impl Fn(&Span) -> bool,
) {
    let mut diagnostics = if session.mode == Mode::Live {
        find()
    } else {
        Vec::new()
    };
    diagnostics.retain(|it| {
        it.severity == Severity::Warning && it.labels.first().is_some_and(|(at, _)| is_wanted(at))
    });
    if !diagnostics.is_empty() {
        session.host.show(Block::Trouble(Error { diagnostics }));
    }
}

pub(super) fn reload(session: &mut Session, _: &str) -> Result<()> {
    let script = session.table()?.game().recipe().script.clone();
    read_again(session, Reply::Reloaded { script }).map(drop)
}

/// Returns whether the game had to be cut back. A failure is shown once and fails no command.
pub(super) fn reload_if_changed(session: &mut Session) -> bool {
    if session.mode == Mode::Scenario {
        return false;
    }
    let Some(name) = session
        .watch
        .changed(session.host.scripts())
        .map(str::to_owned)
    else {
        return false;
    };
    read_again(session, Reply::ChangedAndReloaded { file: name.clone() }).unwrap_or_else(|error| {
        session.host.show(Block::Trouble(error));
        session.say(Reply::ChangedButBroken { file: name });
        false
    })
}

fn read_again(session: &mut Session, news: Reply) -> Result<bool> {
    let (watch, game) = Watch::build(session.table()?.game().recipe(), session.host.scripts());
    session.watch = watch;
    let game = game?;
    show_warnings(session, &game);
    let (table, interruption) = session.table()?.under(game)?;
    switch_to(session, table, interruption, news)
}

/// Puts the game, as replayed under new rules, on the table. Returns whether a move is no longer
/// legal.
fn switch_to(
    session: &mut Session,
    table: Table,
    interruption: Option<Interruption>,
    news: Reply,
) -> Result<bool> {
    let old = session.table()?;
    let is_cut_back = interruption.is_some();
    let looks_the_same = |a: &State, b: &State| {
        (&a.layout, a.scores(), a.to_move(), a.outcomes())
            == (&b.layout, b.scores(), b.to_move(), b.outcomes())
    };
    let is_unmoved = looks_the_same(table.state(), old.state());
    match (interruption, table.steps().len()) {
        (
            Some(Interruption {
                number,
                played,
                why,
            }),
            _,
        ) => {
            session.say(Reply::Interrupted {
                news: news.into(),
                number,
                played,
            });
            session.say(why.brief());
            session.say(Reply::StandsBefore);
        }
        (None, 0) => session.say(news),
        (None, count) => session.say(Reply::Replayed {
            news: news.into(),
            count,
        }),
    }
    session.coverage.started(table.game());
    session.host.keep(&table, Change::Revised);
    session.table = Some(table);
    if is_cut_back || !is_unmoved {
        session.show_position()?;
    }
    Ok(is_cut_back)
}
