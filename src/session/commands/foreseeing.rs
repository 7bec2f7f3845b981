//! Commands that point out what lies on the board and what may come of it.

use crate::diagnostic::{Result, ToValue, messages};
use crate::engine::{Deed, Move, Outlook};
use crate::limits::PROSPECTS;
use crate::model::{Seat, Squares};
use crate::session::{Block, Session, Table, row, view};

messages! {
    enum Foreseen {
        NoPatterns,
        Pattern { name: String, count: usize },
        NotLookedFor { name: String },
        MoreCombinations { count: usize },
        Steps { steps: Vec<String> },
        Deeds { deeds: Vec<Deed> },
        WhatMovesDo,
        MoreMoves,
        IfTheyMoved { seat: Seat },
        NoOpponents,
        NoRivals,
        NoThreats,
        NoSureThreats,
        MoreThreats,
        OnlySureThreats,
    }
}

pub(super) fn combinations(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    let patterns = table.game().combinations(table.state());
    let marked = patterns
        .iter()
        .fold(Squares::NONE, |all, each| all | each.squares);
    if patterns.is_empty() {
        session.say(Foreseen::NoPatterns);
    } else if !marked.is_empty() {
        session.host.show(view::marked_board(table, marked));
    }
    for matches in patterns {
        let name = matches.pattern;
        let Some(found) = matches.found else {
            session.say(Foreseen::NotLookedFor { name });
            continue;
        };
        let count = found.len();
        session.say(Foreseen::Pattern { name, count });
        let told = found.into_iter().take(2 * PROSPECTS);
        let rows: Vec<_> = told
            .map(|(squares, cards)| row(squares.join(" "), cards))
            .collect();
        let count = count - rows.len();
        if !rows.is_empty() {
            session.host.show(Block::Rows(rows));
        }
        if count > 0 {
            session.say(Foreseen::MoreCombinations { count });
        }
    }
    Ok(())
}

pub(super) fn threats(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    if table.game().players() == 1 {
        session.say(Foreseen::NoOpponents);
        return Ok(());
    }
    if table.game().partnerships().len() == 1 {
        session.say(Foreseen::NoRivals);
        return Ok(());
    }
    let outlook = table.game().threats(table.state());
    for seat in table.state().playing() {
        show(session, &outlook, seat, Foreseen::IfTheyMoved { seat });
    }
    match (
        outlook.is_whole,
        outlook.is_in_doubt,
        outlook.prospects.is_empty(),
    ) {
        (false, ..) => session.say(Foreseen::MoreThreats),
        (true, true, true) => session.say(Foreseen::NoSureThreats),
        (true, true, false) => session.say(Foreseen::OnlySureThreats),
        (true, false, true) => session.say(Foreseen::NoThreats),
        (true, false, false) => {}
    }
    Ok(())
}

/// Says what those of some legal moves would do that do more than move a card.
pub(super) fn tell_prospects(session: &Session, table: &Table, moves: &[Move]) {
    let outlook = table.game().prospects(table.state(), moves);
    show(
        session,
        &outlook,
        table.state().to_move(),
        Foreseen::WhatMovesDo,
    );
    if !outlook.is_whole {
        session.say(Foreseen::MoreMoves);
    }
}

fn show(session: &Session, outlook: &Outlook, seat: Seat, heading: Foreseen) {
    let own = outlook
        .prospects
        .iter()
        .filter(|prospect| prospect.seat == seat);
    let rows: Vec<_> = own
        .map(|prospect| {
            let steps = prospect.steps.clone();
            let deeds = prospect.deeds.clone();
            row(Foreseen::Steps { steps }, Foreseen::Deeds { deeds })
        })
        .collect();
    if !rows.is_empty() {
        session
            .host
            .show(Block::Sections(vec![(heading.to_value(), rows)]));
    }
}
