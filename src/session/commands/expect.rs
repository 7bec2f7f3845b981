//! `expect`: claims about the position.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::looking::moves_of;
use super::{items, move_argument, number};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Answer;
use crate::model::{Card, Face, Outcome, Seat, Square};
use crate::session::messages::{Claim, Numbered, Reply};
use crate::session::typed::{self, first_word};
use crate::session::typed_moves::Typed;
use crate::session::{Mode, Session, Table, view};

pub(super) fn expect(session: &mut Session, claim: &str) -> Result<()> {
    let (word, rest) = claim
        .strip_prefix("moves:")
        .map_or(first_word(claim), |_| ("moves", &claim["moves".len()..]));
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
            Some(claims) => claims
                .into_iter()
                .try_for_each(|(at, card)| content(session.table()?, at, &card, sees_all)),
            None => condition(session.table_as_mover()?, claim, sees_all),
        },
    }?;
    if session.mode == Mode::Live {
        session.say(Reply::Yes);
    }
    Ok(())
}

fn holds(is_so: bool, failure: impl FnOnce() -> Claim) -> Result<()> {
    if is_so {
        Ok(())
    } else {
        Err(Error::new(failure()))
    }
}

fn incomplete(example: &str) -> Error {
    Diagnostic::error(Claim::Incomplete)
        .hint(Claim::Example {
            claim: example.to_owned(),
        })
        .into()
}

fn legality(table: &Table, moves: &str, legal: bool) -> Result<()> {
    items(moves)
        .next()
        .ok_or_else(|| incomplete("legal e2-e3"))?;
    for text in items(moves) {
        match move_argument(table, text)? {
            Typed::Legal(text, _) => holds(legal, || Claim::IsLegal { text })?,
            Typed::Illegal(text) => holds(!legal, || Claim::IsIllegal {
                why: table.refusal(&text).brief(),
                text,
            })?,
        }
    }
    Ok(())
}

fn moves(table: &Table, claim: &str) -> Result<()> {
    let board = table.game().board();
    let (square, list) = claim
        .split_once(':')
        .ok_or_else(|| incomplete("moves e2: e2-d3, e2-e3"))?;
    let square = Some(square.trim())
        .filter(|word| !word.is_empty())
        .map(|word| typed::square(board, word))
        .transpose()?;
    let legal = square.map_or_else(|| table.legal(), |square| moves_of(table, square))?;
    let legal: BTreeSet<String> = legal.into_iter().map(|(text, _)| text).collect();
    let list = list.trim();
    items(list)
        .next()
        .ok_or_else(|| incomplete("moves e2: none"))?;
    let mut claimed = BTreeSet::new();
    for item in items(list).filter(|_| list != "none") {
        // Moves such as `a1-a2 b1-b2` need no comma between them.
        let is_several = item
            .split_whitespace()
            .all(|word| word.trim_matches('-').contains('-'));
        for text in if is_several {
            item.split_whitespace().collect()
        } else {
            vec![item]
        } {
            if legal.contains(text) {
                claimed.insert(text.to_owned());
            } else {
                let (Typed::Legal(text, _) | Typed::Illegal(text)) = move_argument(table, text)?;
                claimed.insert(text);
            }
        }
    }
    holds(claimed == legal, || {
        let only_in = |one: &BTreeSet<String>, other| {
            Some(one.difference(other).cloned().collect::<Vec<_>>())
                .filter(|moves| !moves.is_empty())
        };
        let unclaimed = only_in(&legal, &claimed).map(|moves| Claim::AlsoLegal { moves });
        let illegal = only_in(&claimed, &legal).map(|moves| Claim::NotAmong { moves });
        Claim::OtherMoves {
            differences: unclaimed.into_iter().chain(illegal).collect(),
        }
    })
}

/// Where the game stands, for a failed claim about that.
fn standing(table: &Table) -> Box<Claim> {
    Box::new(match table.game().conclusion(table.state()) {
        Some(conclusion) => Claim::Over {
            conclusion: conclusion.into(),
        },
        None => Claim::ToMove {
            seat: table.state().to_move(),
        },
    })
}

fn turn(table: &Table, seat: &str) -> Result<()> {
    let seat = typed::seat(seat, table.game().players())?;
    let state = table.state();
    holds(!state.is_over() && state.to_move() == seat, || {
        Claim::OtherTurn {
            seat,
            standing: standing(table),
        }
    })
}

fn scores(table: &Table, claim: &str) -> Result<()> {
    let claimed = typed::words(claim)
        .map(|word| number(word, Numbered::Score))
        .collect::<Result<Vec<i64>>>()?;
    let scores = table.state().scores();
    holds(claimed == scores, || Claim::OtherScores {
        claim: claim.to_owned(),
        scores: view::for_each_seat(scores),
    })
}

fn result(table: &Table, claim: &str) -> Result<()> {
    let players = table.game().players();
    let lower = claim.to_lowercase();
    let outcomes = table.state().outcomes();
    let has =
        |seat: Seat, outcome| outcomes.is_some_and(|outcomes| outcomes[seat.index()] == outcome);
    let words: Vec<&str> = typed::words(&lower).collect();
    let is_so = match words[..] {
        ["none"] => outcomes.is_none(),
        ["draw"] => outcomes.is_some_and(|outcomes| outcomes.contains(&Outcome::Draw)),
        ["everyone", "wins"] => Seat::all(players).all(|seat| has(seat, Outcome::Win)),
        ["everyone", "loses"] => Seat::all(players).all(|seat| has(seat, Outcome::Loss)),
        [seat, "wins"] if !seat.contains('+') => has(typed::seat(seat, players)?, Outcome::Win),
        [seat, "loses"] if !seat.contains('+') => has(typed::seat(seat, players)?, Outcome::Loss),
        _ if words.len() == players
            && words
                .iter()
                .all(|word| ["win", "draw", "loss"].contains(word)) =>
        {
            outcomes.is_some_and(|outcomes| outcomes.iter().map(ToString::to_string).eq(words))
        }
        [ref team @ .., verb @ ("win" | "wins" | "lose" | "loses")]
            if team.iter().any(|word| *word == "and" || word.contains('+')) =>
        {
            let outcome = if verb.starts_with("win") {
                Outcome::Win
            } else {
                Outcome::Loss
            };
            let names = team.iter().flat_map(|word| word.split('+'));
            let seats = names
                .filter(|&name| name != "and")
                .map(|name| typed::seat(name, players));
            let seats = seats.collect::<Result<Vec<_>>>()?;
            !seats.is_empty() && seats.into_iter().all(|seat| has(seat, outcome))
        }
        _ => {
            return Err(Diagnostic::error(Claim::NotAResult {
                claim: claim.to_owned(),
            })
            .hint(Claim::Results)
            .into());
        }
    };
    holds(is_so, || Claim::OtherResult {
        claim: claim.to_owned(),
        standing: standing(table),
    })
}

fn ending(table: &Table, name: &str) -> Result<()> {
    let names: Vec<String> = table
        .game()
        .ending_names()
        .into_iter()
        .map(str::to_owned)
        .collect();
    let name = name.to_owned();
    let Some(index) = names
        .iter()
        .position(|known| *known == name || known.nfc().eq(name.nfc()))
    else {
        return Err(Diagnostic::error(Claim::NoEnding { name })
            .hint(Claim::Endings { names })
            .into());
    };
    holds(table.state().ending() == Some(index), || {
        Claim::OtherEnding {
            name,
            standing: standing(table),
        }
    })
}

/// `e4 R5, e5 is empty`, if the claim is of that form.
fn contents_claimed(table: &Table, claim: &str) -> Option<Vec<(Square, String)>> {
    let game = table.game();
    let claims = items(claim).map(|item| {
        let (square, card) = match item.split_whitespace().collect::<Vec<_>>()[..] {
            [square, card] | [square, "is", card] => (square, card.to_owned()),
            [square, "is", owner, card] | [square, owner, card]
                if typed::seat(owner, game.players()).is_ok() =>
            {
                (
                    square,
                    typed::with_owners_joined(game, &format!("{owner} {card}")).concat(),
                )
            }
            _ => return None,
        };
        Some((typed::square(game.board(), square).ok()?, card))
    });
    claims
        .collect::<Option<Vec<_>>>()
        .filter(|claims| !claims.is_empty())
}

fn content(table: &Table, square: Square, claimed: &str, sees_all: bool) -> Result<()> {
    let game = table.game();
    let name = game.board().name(square);
    let found = table.state().layout.card(square);
    let seen = |card: Card| match sees_all {
        true => Face {
            number: Some(card.number),
            ..card.into()
        },
        false => game.rules().setup.face(card, view::onlooker(table)),
    };
    // `R?` is any face-down card of red's.
    let back = claimed
        .strip_suffix('?')
        .filter(|owner| owner.chars().count() < 2 && !owner.contains(|c: char| c.is_ascii_digit()))
        .and_then(|owner| Card::parse(&format!("{}0?", typed::latin(owner).to_uppercase())).ok());
    let is_so = match back {
        _ if claimed == "." || claimed.eq_ignore_ascii_case("empty") => found.is_none(),
        Some(back) => found.map(Face::from) == Some(back.into()),
        None => {
            let claimed = typed::card(game, claimed)?;
            if claimed.face_down
                && !sees_all
                && found.is_none_or(|card| !card.face_down || seen(card).number.is_none())
            {
                return Err(Diagnostic::error(Claim::FaceDown)
                    .hint(Claim::LeaveNumberOut)
                    .into());
            }
            // Who sees the card counts only if the claim says.
            let watchers = |card: Card| {
                if claimed.watchers == 0 {
                    0
                } else {
                    card.watchers
                }
            };
            found.map(|card| Card {
                watchers: watchers(card),
                ..card
            }) == Some(claimed)
        }
    };
    let found = found.map(|card| game.labels().written(card, seen(card)));
    holds(is_so, || Claim::OtherCard {
        square: name,
        claimed: claimed.to_owned(),
        found,
    })
}

fn condition(table: &Table, claim: &str, sees_all: bool) -> Result<()> {
    let evaluate = |expression: &str| table.game().evaluate(table.state(), expression, sees_all);
    let evaluated = evaluate(claim)?;
    let Answer::Truth(truth) = evaluated.value else {
        let error = Diagnostic::error(Claim::NoCondition {
            claim: claim.to_owned(),
            value: evaluated.told,
        });
        return Err(error.hint(Claim::Kinds).into());
    };
    holds(truth, || {
        // For a comparison, what the left side came to is what the reader wants to know.
        let left = claim
            .split_once(['=', '<', '>', '!'])
            .map(|(left, _)| left.trim());
        match left.and_then(|left| Some((left.to_owned(), evaluate(left).ok()?.told))) {
            Some((left, value)) => Claim::FalseComparison {
                claim: claim.to_owned(),
                left,
                value,
            },
            None => Claim::False {
                claim: claim.to_owned(),
            },
        }
    })
}
