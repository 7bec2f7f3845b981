//! `expect`: claims about the position.

use std::collections::BTreeSet;

use super::looking::moves_of;
use super::{items, move_argument, number};
use crate::diagnostic::{Diagnostic, Error, Result, listed};
use crate::model::{Outcome, Seat, Square};
use crate::session::typed::{self, Typed, first_word};
use crate::session::{Face, Mode, Session, Table, view};

pub(super) const FORMS: &str = "  expect legal e2-e3, e2-d3
  expect illegal e2-e4
  expect moves e2: e2-d3, e2-e3    exactly these; or `none`; without e2, all moves
  expect e4 R5, e5 empty, e8 B0?
  expect turn blue
  expect scores 3 0
  expect result red wins           or `draw`, `none`, or each seat's: `win loss`
  expect ending stall
  expect count(my cards) == 15     any condition of the rule language";

pub(super) fn expect(session: &mut Session, claim: &str) -> Result<()> {
    let (word, rest) = claim.strip_prefix("moves:").map_or(first_word(claim), |_| ("moves", &claim["moves".len()..]));
    let sees_all = session.mode == Mode::Scenario;
    match word.to_lowercase().as_str() {
        "legal" => legality(session.table_as_mover()?, rest, true),
        "illegal" => legality(session.table_as_mover()?, rest, false),
        "moves" => moves(session.table_as_mover()?, rest),
        "turn" => turn(session.table()?, rest),
        "scores" => scores(session.table()?, rest),
        "result" => result(session.table()?, rest),
        "ending" => ending(session.table()?, rest),
        _ => match contents_claimed(session.table()?, claim) {
            Some(claims) => claims.into_iter().try_for_each(|(at, card)| content(session.table()?, at, card, sees_all)),
            None => condition(session.table_as_mover()?, claim, sees_all),
        },
    }?;
    if session.mode == Mode::Live {
        session.say("yes");
    }
    Ok(())
}

fn holds(is_so: bool, expected: &str, found: impl FnOnce() -> String) -> Result<()> {
    if is_so { Ok(()) } else { Err(Error::new(format!("expected {expected}, but {}", found()))) }
}

fn incomplete(example: &str) -> Error {
    Diagnostic::error("the claim is not complete").hint(format!("for example, `expect {example}`")).into()
}

fn legality(table: &Table, moves: &str, legal: bool) -> Result<()> {
    items(moves).next().ok_or_else(|| incomplete("legal e2-e3"))?;
    for text in items(moves) {
        match move_argument(table, text)? {
            Typed::Legal(text, _) => holds(legal, &format!("{text} to be illegal"), || "it is legal".to_owned())?,
            Typed::Illegal(text) => {
                holds(!legal, &format!("{text} to be legal"), || table.refusal(&text).brief().to_string())?
            }
        }
    }
    Ok(())
}

fn moves(table: &Table, claim: &str) -> Result<()> {
    let board = table.game().board();
    let (square, list) = claim.split_once(':').ok_or_else(|| incomplete("moves e2: e2-d3, e2-e3"))?;
    let square =
        Some(square.trim()).filter(|word| !word.is_empty()).map(|word| typed::square(board, word)).transpose()?;
    let legal = square.map_or_else(|| table.legal(), |square| moves_of(table, square))?;
    let legal: BTreeSet<String> = legal.into_iter().map(|(text, _)| text).collect();
    let list = list.trim();
    items(list).next().ok_or_else(|| incomplete("moves e2: none"))?;
    let mut claimed = BTreeSet::new();
    for item in items(list).filter(|_| list != "none") {
        // Moves such as `a1-a2 b1-b2` need no comma between them.
        let is_several = item.split_whitespace().all(|word| word.trim_matches('-').contains('-'));
        for text in if is_several { item.split_whitespace().collect() } else { vec![item] } {
            if legal.contains(text) {
                claimed.insert(text.to_owned());
            } else {
                let (Typed::Legal(text, _) | Typed::Illegal(text)) = move_argument(table, text)?;
                claimed.insert(text);
            }
        }
    }
    holds(claimed == legal, "exactly these moves", || {
        let sides = [(legal.difference(&claimed), "also legal"), (claimed.difference(&legal), "not among them")];
        let told = sides.into_iter().filter_map(|(moves, what)| {
            let moves: Vec<&String> = moves.collect();
            let verb = if moves.len() == 1 { "is" } else { "are" };
            (!moves.is_empty()).then(|| format!("{} {verb} {what}", listed(moves, "and")))
        });
        told.collect::<Vec<_>>().join(", and ")
    })
}

/// Where the game stands, for a failed claim about that.
fn standing(table: &Table) -> String {
    let result = table.game().conclusion(table.state()).map(|result| crate::words::Language::ENGLISH.say(result));
    result.map_or_else(
        || format!("it is {}'s turn", table.state().to_move()),
        |result| format!("the game is over: {result}"),
    )
}

fn turn(table: &Table, seat: &str) -> Result<()> {
    let (state, seat) = (table.state(), typed::seat(seat, table.game().players())?);
    holds(!state.is_over() && state.to_move() == seat, &format!("{seat} to move"), || standing(table))
}

fn scores(table: &Table, claim: &str) -> Result<()> {
    let claimed = typed::words(claim).map(|word| number(word, "a score")).collect::<Result<Vec<i64>>>()?;
    let scores = table.state().scores();
    holds(claimed == scores, &format!("the scores {claim}"), || format!("they are {}", view::for_each_seat(scores)))
}

fn result(table: &Table, claim: &str) -> Result<()> {
    let (players, lower) = (table.game().players(), claim.to_lowercase());
    let outcomes = table.state().outcomes();
    let has = |seat: Seat, outcome| outcomes.is_some_and(|outcomes| outcomes[seat.index()] == outcome);
    let words: Vec<&str> = typed::words(&lower).collect();
    let is_so = match words[..] {
        ["none"] => outcomes.is_none(),
        ["draw"] => outcomes.is_some_and(|outcomes| outcomes.contains(&Outcome::Draw)),
        [seat, "wins"] => has(typed::seat(seat, players)?, Outcome::Win),
        [seat, "loses"] => has(typed::seat(seat, players)?, Outcome::Loss),
        _ if words.len() == players && words.iter().all(|word| ["win", "draw", "loss"].contains(word)) => {
            outcomes.is_some_and(|outcomes| outcomes.iter().map(ToString::to_string).eq(words))
        }
        _ => {
            let hint = "write `red wins`, `red loses`, `draw`, `none`, or `win`, `draw` or `loss` for each seat";
            return Err(Diagnostic::error(format!("`{claim}` is not a result")).hint(hint).into());
        }
    };
    holds(is_so, &format!("the result `{claim}`"), || standing(table))
}

fn ending(table: &Table, name: &str) -> Result<()> {
    let names = table.game().ending_names();
    if !names.contains(&name) {
        let title = format!("this game has no ending `{name}`");
        return Err(Diagnostic::error(title).hint(format!("it has {}", listed(names, "and"))).into());
    }
    holds(table.state().ending().is_some_and(|index| names[index] == name), &format!("the ending {name}"), || {
        standing(table)
    })
}

/// `e4 R5, e5 is empty`, if the claim is of that form.
fn contents_claimed<'a>(table: &Table, claim: &'a str) -> Option<Vec<(Square, &'a str)>> {
    let claims = items(claim).map(|item| match item.split_whitespace().collect::<Vec<_>>()[..] {
        [square, card] | [square, "is", card] => Some((typed::square(table.game().board(), square).ok()?, card)),
        _ => None,
    });
    claims.collect::<Option<Vec<_>>>().filter(|claims| !claims.is_empty())
}

fn content(table: &Table, square: Square, claimed: &str, sees_all: bool) -> Result<()> {
    let (name, found) = (table.game().board().name(square), table.state().layout.card(square));
    let is_so = match claimed.strip_suffix('?') {
        _ if claimed == "." || claimed.eq_ignore_ascii_case("empty") => found.is_none(),
        Some(owner) if !owner.contains(|c: char| c.is_ascii_digit()) => {
            found.map(Face::from) == Some(typed::card(&format!("{owner}0?"))?.into())
        }
        Some(_) if !sees_all => {
            let title = "the number of a face-down card can be tested only in a scenario";
            return Err(Diagnostic::error(title).hint("leave the number out, as in `R?`").into());
        }
        _ => found == Some(typed::card(claimed)?),
    };
    holds(is_so, &format!("{name} to be {claimed}"), || match found {
        None => "it is empty".to_owned(),
        Some(card) if sees_all => format!("it is {card}"),
        Some(card) => format!("it is {}", Face::from(card)),
    })
}

fn condition(table: &Table, claim: &str, sees_all: bool) -> Result<()> {
    let value = table.game().evaluate(table.state(), claim, sees_all)?;
    let crate::engine::Answer::Truth(truth) = value.value else {
        let title = format!("`{claim}` is neither true nor false: it is {}", value.told);
        return Err(Diagnostic::error(title).hint("`help expect` lists the kinds of claim").into());
    };
    holds(truth, &format!("`{claim}` to be true"), || {
        // For a comparison, what the left side came to is what the reader wants to know.
        let left = claim.split_once(['=', '<', '>', '!']).map(|(left, _)| left.trim());
        let value = left.and_then(|left| Some((left, table.game().evaluate(table.state(), left, sees_all).ok()?)));
        value.map_or_else(|| "it is false".to_owned(), |(left, value)| format!("`{left}` is {}", value.told))
    })
}
