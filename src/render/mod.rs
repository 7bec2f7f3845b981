//! A session's blocks as text. Colour only adds to the text, so dropping it loses nothing.

mod board;
mod layout;
mod rules;

use anstyle::{Ansi256Color, Style};

pub(crate) use self::board::draw as board;
pub(crate) use self::layout::{columns, list, wrapped};
use self::layout::{name_width, painted, rows_at};
use crate::diagnostic::{ToValue, Value, printable};
use crate::engine::PileView;
use crate::limits::PLAYERS;
use crate::model::{Count, Seat};
use crate::prose;
use crate::rules::{COLLECTED, UNLAID};
use crate::session::{Beside, Block, Label, Reply, for_each_seat, row};
use crate::words::Language;

const BOLD: Style = Style::new().bold();

/// The lines of a block, with no line break at the end.
pub(crate) fn block(block: &Block, language: Language, colour: bool) -> String {
    let words = |what: &dyn ToValue| printable(&language.say(what));
    let paint = |style: Style, what: &dyn ToValue| painted(style, &words(what), colour);
    let worded = |rows: &[(Value, Value)]| {
        rows.iter()
            .map(|(name, text)| (words(name), words(text)))
            .collect::<Vec<_>>()
    };
    match block {
        Block::Command(entry) => format!("\n> {}", printable(entry).replace('\n', "\n> ")),
        Block::Heading(text) => paint(BOLD, text),
        Block::Text(text) => words(text),
        Block::Rules(game, voice) => rules::page(&prose::page(game, language, *voice), colour),
        Block::Rule(game, span) => rules::paragraphs(&prose::rule(game, span, language)),
        Block::Rows(rows) => columns(&worded(rows), colour),
        Block::Sections(sections) => {
            let sections: Vec<_> = sections
                .iter()
                .map(|(heading, rows)| (paint(BOLD, heading), worded(rows)))
                .collect();
            let width = sections
                .iter()
                .map(|(_, rows)| name_width(rows))
                .max()
                .unwrap_or(0);
            let texts = sections
                .iter()
                .map(|(heading, rows)| format!("{heading}\n{}", rows_at(rows, width, colour)));
            texts.collect::<Vec<_>>().join("\n")
        }
        Block::Moves {
            seat,
            square,
            moves,
        } => {
            let seat = *seat;
            let square = square.clone();
            match moves.len() {
                0 => words(&Reply::NoMoves { seat, square }),
                count => {
                    format!(
                        "{}\n{}",
                        words(&Reply::Moves {
                            seat,
                            moves: Count::Moves { count },
                            square
                        }),
                        list(moves)
                    )
                }
            }
        }
        Block::Step {
            number,
            seat,
            played,
            events,
        } => {
            let head = format!(
                "{number}. {} {}",
                paint(seat_style(*seat), seat),
                paint(BOLD, played)
            );
            events
                .iter()
                .fold(head, |all, event| all + "\n   " + words(event).as_str())
        }
        Block::Board(view) => board::draw(view, colour),
        Block::Position(text) => printable(text),
        Block::Beside(rows) => columns(
            &worded(&rows.iter().map(beside).collect::<Vec<_>>()),
            colour,
        ),
        Block::Turn(seat, status) => {
            format!("{} {}", paint(seat_style(*seat), seat), words(status))
        }
        Block::Result(conclusion) => paint(BOLD, conclusion),
        Block::Legality { text, legality } => words(&Reply::Legality {
            text: text.clone(),
            legal: legality.legal,
            reasons: legality.reasons.clone(),
        }),
        Block::Answer(answer) => wrapped(&words(&answer.told), 0),
        Block::Hint { bot, text } => words(&Reply::WouldPlay {
            bot: bot.clone(),
            text: text.clone(),
        }),
        Block::Wipe => String::new(),
        Block::Trouble(error) => language.error(error, colour),
    }
}

fn beside(beside: &Beside) -> (Value, Value) {
    let label = |name: Label, owner: Option<Seat>| match owner {
        Some(seat) => Label::Owned {
            seat,
            name: name.to_value(),
        },
        None => name,
    };
    match beside {
        Beside::Scores(scores) => row(Label::Score, for_each_seat(scores)),
        Beside::Counter(counter) => {
            let name = counter.name.clone();
            row(label(Label::Name { name }, counter.owner), &counter.value)
        }
        Beside::Pile(pile, signs) => {
            let name = match pile.name.as_str() {
                COLLECTED => Label::Collected,
                UNLAID => Label::Unlaid,
                name => Label::Name { name: name.into() },
            };
            row(label(name, pile.owner), contents(pile, signs.clone()))
        }
        Beside::CardsOnBoard { owned, unowned }
            if *unowned > 0 && owned.iter().all(|&count| count == 0) =>
        {
            row(Label::CardsOnBoard, unowned)
        }
        Beside::CardsOnBoard { owned, unowned } => {
            let mut counts = for_each_seat(owned);
            counts.extend((*unowned > 0).then_some(Label::Nobodys { count: *unowned }));
            row(Label::CardsOnBoard, counts)
        }
        Beside::TurnsPlayed(turns) => row(Label::TurnsPlayed, turns),
    }
}

fn contents(pile: &PileView, signs: Vec<String>) -> Value {
    let cards = Count::Cards { count: pile.size };
    match signs.len() {
        _ if pile.size == 0 => Label::Empty.to_value(),
        0 => cards.to_value(),
        seen if seen < pile.size => Label::SomeCards { cards, signs }.to_value(),
        _ => Label::Cards { signs }.to_value(),
    }
}

/// A seat's colour on the terminal's own background, be that dark or light.
pub(crate) fn seat_style(seat: Seat) -> Style {
    const SHADES: [u8; PLAYERS] = [160, 33, 34, 178, 208, 135, 38, 164, 30, 76, 247, 242];
    BOLD.fg_color(Some(Ansi256Color(SHADES[seat.index()]).into()))
}
