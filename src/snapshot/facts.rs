//! The notation of facts in a snapshot. It looks like English but is a format: users' files hold
//! it, so it never changes, and what a later release shows in addition becomes a remark.

use crate::diagnostic::printable;
use crate::engine::{Answer, Conclusion, Measure, PileView, Standing};
use crate::model::Seat;
use crate::render;
use crate::rules::UNLAID;
use crate::session::{Beside, Block, Played, Status};

/// `None` for a block that is only wording.
pub(super) fn of(block: &Block) -> Option<String> {
    let text = match block {
        Block::Heading(_)
        | Block::Text(_)
        | Block::Rules(..)
        | Block::Rule(..)
        | Block::Rows(_)
        | Block::Sections(_)
        | Block::Wipe
        | Block::Trouble(_) => {
            return None;
        }
        Block::Command(entry) => format!("\n> {}", entry.replace('\n', "\n> ")),
        Block::Moves {
            seat,
            square,
            moves,
        } => {
            let place = square
                .as_ref()
                .map(|square| format!(" for {square}"))
                .unwrap_or_default();
            match moves.len() {
                0 => format!("{seat} has no move{place}"),
                count => format!(
                    "{seat} has {}{place}:\n{}",
                    counted(count, "move"),
                    render::list(moves)
                ),
            }
        }
        Block::Step {
            number,
            seat,
            played,
            events: _,
        } => format!("{number}. {seat} {}", step(played)),
        Block::Board(view) => render::board(view, false),
        Block::Position(text) => text.clone(),
        Block::Beside(rows) => render::columns(&rows.iter().map(beside).collect::<Vec<_>>(), false),
        Block::Turn(seat, status) => format!("{seat} {}", turn(status)),
        Block::Result(conclusion) => result(conclusion),
        Block::Legality { text, legality } => format!(
            "{text} is {}legal",
            if legality.legal { "" } else { "not " }
        ),
        Block::Answer(evaluated) => render::wrapped(&answer(&evaluated.value), 0),
        Block::Hint { bot, text } => format!("{bot} would play {text}"),
    };
    Some(printable(&text))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// "a, b or c".
fn listed<T: ToString>(items: &[T], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => {
            format!(
                "{} {conjunction} {}",
                joined(others.iter().map(T::to_string), ", "),
                last.to_string()
            )
        }
        _ => joined(items.iter().map(T::to_string), ""),
    }
}

fn for_each_seat<T: ToString>(values: &[T]) -> String {
    joined(
        Seat::all(values.len())
            .zip(values)
            .map(|(seat, value)| format!("{seat} {}", value.to_string())),
        ", ",
    )
}

fn step(played: &Played) -> String {
    match played {
        Played::Move { text } => text.clone(),
        Played::Sealed => "?".to_owned(),
        Played::Resign => "resigns".to_owned(),
        Played::Agree => "offers a draw".to_owned(),
        Played::Place { cards } => format!("place {}", cards.join(", ")),
        Played::Remove { squares } => format!("remove {squares}"),
    }
}

fn beside(row: &Beside) -> (String, String) {
    let label = |name: &str, owner: Option<Seat>| {
        owner.map_or_else(|| name.to_owned(), |seat| format!("{seat}'s {name}"))
    };
    match row {
        Beside::Scores(scores) => ("score".to_owned(), for_each_seat(scores)),
        Beside::Counter(counter) => (
            label(&counter.name, counter.owner),
            counter.value.to_string(),
        ),
        Beside::Pile(pile, signs) if pile.name == UNLAID => {
            (label("cards to lay out", pile.owner), contents(pile, signs))
        }
        Beside::Pile(pile, signs) => (label(&pile.name, pile.owner), contents(pile, signs)),
        Beside::CardsOnBoard { owned, unowned } => {
            let counts = match unowned {
                0 => for_each_seat(owned),
                _ if owned.iter().all(|&count| count == 0) => unowned.to_string(),
                _ => format!("{}, nobody {unowned}", for_each_seat(owned)),
            };
            ("cards on the board".to_owned(), counts)
        }
        Beside::TurnsPlayed(turns) => ("turns played".to_owned(), turns.to_string()),
    }
}

fn contents(pile: &PileView, signs: &[String]) -> String {
    match &pile.cards {
        _ if pile.size == 0 => "empty".to_owned(),
        Some(_) => signs.join(" "),
        None => counted(pile.size, "card"),
    }
}

fn turn(status: &Status) -> String {
    match status {
        Status::ToMove => "to move".to_owned(),
        Status::BotToMove { bot } => format!("({bot}) to move"),
        Status::MustPass => "has no legal move".to_owned(),
        Status::GoesOn { moves } => format!("goes on: {}", listed(moves, "or")),
        Status::GoesOnWithMany { count } => format!("goes on, with {count} moves"),
        Status::Arranges { .. } => "to lay out a card".to_owned(),
        Status::Seals => "to choose in secret".to_owned(),
    }
}

fn result(conclusion: &Conclusion) -> String {
    let who = |standing: &Standing| match standing {
        Standing::Win { seat } => format!("{seat} wins"),
        Standing::TeamWin { all: true, .. } => "everyone wins".to_owned(),
        Standing::TeamWin { seats, .. } => format!("{} win", listed(seats, "and")),
        Standing::Loss { seats } if seats.len() > 1 => "everyone loses".to_owned(),
        Standing::Loss { seats } => format!("{} loses", listed(seats, "and")),
        Standing::Draw { all: true, .. } => "a draw".to_owned(),
        Standing::Draw { seats, .. } => format!("{} draw", listed(seats, "and")),
    };
    match conclusion {
        Conclusion::Resigned { standing } => format!("{} by resignation", who(standing)),
        Conclusion::Agreed { standing } => format!("{} by agreement", who(standing)),
        Conclusion::Ended {
            standing,
            measures,
            ending,
            ..
        } => match measures.as_slice() {
            [] => format!("{} (end {ending})", who(standing)),
            _ => format!(
                "{} ({}) (end {ending})",
                who(standing),
                joined(measures.iter().map(measure), "; then ")
            ),
        },
    }
}

fn measure(measured: &Measure) -> String {
    match measured {
        Measure::Figures { figures } => joined(figures.iter().map(measure), ", "),
        Measure::Figure { seat, value } => format!("{seat} {value}"),
    }
}

fn answer(answer: &Answer) -> String {
    let headed = |count, noun, members: String| {
        format!(
            "{}{}{members}",
            counted(count, noun),
            if count == 0 { "" } else { ": " }
        )
    };
    match answer {
        Answer::Number(number) => number.to_string(),
        Answer::Truth(truth) => truth.to_string(),
        Answer::Card(None) => "nothing".to_owned(),
        Answer::Card(Some((number, square))) => match number {
            Some(number) => format!("{number} on {square}"),
            None => format!("a face-down card on {square}"),
        },
        Answer::Numbers(numbers) => headed(numbers.len(), "number", joined(numbers, ", ")),
        Answer::Squares(squares) => headed(squares.len(), "square", squares.join(" ")),
        Answer::Combinations(count) => counted(*count, "combination"),
    }
}
