//! Finds the facts in a snapshot of the first format, which mixed them with English sentences.
//!
//! Those sentences are fixed for ever, since only one release wrote them. Indents are not relied
//! on: editors change them.

use crate::model::Seat;

pub(super) fn facts(lines: &[&str]) -> Vec<String> {
    let is_command = |line: &&str| line.trim_start().starts_with('>');
    let mut facts = Vec::new();
    let mut rest = lines;
    while !rest.is_empty() {
        let (echoes, after) =
            rest.split_at(rest.iter().take_while(|line| is_command(line)).count());
        let printed;
        (printed, rest) = after.split_at(after.iter().take_while(|line| !is_command(line)).count());
        facts.extend(echoes.iter().map(|&line| line.to_owned()));
        facts.extend(of_command(&last_command(echoes), printed));
    }
    facts
}

/// The first word of the command that printed something. One that has braces takes several lines.
fn last_command(echoes: &[&str]) -> String {
    let mut open_braces = 0;
    let mut word = "";
    for line in echoes {
        if open_braces == 0 {
            word = line
                .trim_start()
                .trim_start_matches('>')
                .split_whitespace()
                .next()
                .unwrap_or_default();
        }
        open_braces =
            (open_braces + line.matches('{').count()).saturating_sub(line.matches('}').count());
    }
    word.to_lowercase()
}

fn of_command(command: &str, printed: &[&str]) -> Vec<String> {
    let owned = |lines: &[&str]| {
        lines
            .iter()
            .map(|&line| line.to_owned())
            .collect::<Vec<_>>()
    };
    let Some(first) = printed.first().map(|line| spaced(line)) else {
        return Vec::new();
    };
    let (board, after_board) = match boards(printed).first() {
        Some(board) if board.start == 0 => printed.split_at(board.end),
        _ => printed.split_at(0),
    };
    match command {
        // A legal move wins over a command of the same name.
        _ if is_step(&first) => of_play(printed),
        "help" | "?" | "rules" | "games" | "list" | "variants" => Vec::new(),
        "moves" | "hint" => owned(printed),
        "position" if printed.len() == 1 => owned(printed),
        "why" => first
            .split_inclusive(" legal:")
            .take(1)
            .map(|verdict| verdict.trim_end_matches(':').to_owned())
            .collect(),
        "eval" => [owned(board), vec![answer(&spaced(&after_board.join(" ")))]].concat(),
        "score" => printed
            .iter()
            .map(|&line| result(&spaced(line)).unwrap_or_else(|| line.to_owned()))
            .collect(),
        _ => of_play(printed),
    }
}

/// Steps, positions and results, without the headings and narration between them.
fn of_play(printed: &[&str]) -> Vec<String> {
    let boards = boards(printed);
    let mut facts = Vec::new();
    let mut is_in_position = false;
    for (index, &line) in printed.iter().enumerate() {
        let words = spaced(line);
        let starts_board = boards
            .binary_search_by_key(&index, |board| board.start)
            .is_ok();
        is_in_position |= starts_board;
        if let Some(status) = result(&words).or_else(|| turn(&words).filter(|_| is_in_position)) {
            facts.push(status);
            is_in_position = false;
        } else if is_in_position || is_step(&words) {
            facts.push(line.to_owned());
        }
    }
    facts
}

fn spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The lines of each board, found from the row of its files' letters.
fn boards(printed: &[&str]) -> Vec<std::ops::Range<usize>> {
    let is_letters = |line: &str| {
        line.split_whitespace()
            .map(str::parse)
            .eq(('a'..='p').map(Ok).take(line.split_whitespace().count()))
    };
    let is_rank = |line: &str| {
        let (number, cells) = line
            .trim_start()
            .split_once(char::is_whitespace)
            .unwrap_or((line.trim_start(), ""));
        let is_in_cell = |c: char| {
            c.is_ascii_uppercase()
                || c.is_ascii_digit()
                || c.is_whitespace()
                || ".:?[]()*".contains(c)
        };
        number.parse::<u8>().is_ok() && cells.chars().all(is_in_cell)
    };
    let letters = (0..printed.len().saturating_sub(1))
        .filter(|&at| is_letters(printed[at]) && is_rank(printed[at + 1]));
    letters
        .map(|at| {
            at - printed[..at]
                .iter()
                .rev()
                .take_while(|line| is_rank(line))
                .count()..at + 2
        })
        .collect()
}

fn is_colour(word: &str) -> bool {
    Seat::from_colour(word).is_some()
}

/// "12. red e2-e3".
pub(super) fn is_step(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let number = words.next().and_then(|word| word.strip_suffix('.'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
        && words.next().is_some_and(is_colour)
}

fn turn(line: &str) -> Option<String> {
    let (_, rest) = line.split_once(' ').filter(|(seat, _)| is_colour(seat))?;
    let is_status = rest.ends_with("to move")
        || rest.starts_with("goes on")
        || rest.starts_with("has no legal move");
    let advice = [
        " and must pass: type `pass`",
        " to choose from: see `moves`",
    ];
    is_status.then(|| {
        advice
            .iter()
            .find_map(|words| line.strip_suffix(words))
            .unwrap_or(line)
            .to_owned()
    })
}

/// "red wins (red 3, blue 1): CAUSE. DESCRIPTION (end NAME, FILE)".
fn result(line: &str) -> Option<String> {
    let who_ends = ["wins", "loses", "draw"]
        .iter()
        .filter_map(|verb| Some(line.find(verb)? + verb.len()))
        .min()?;
    let (who, rest) = line.split_at(who_ends);
    let mut named = who
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .rev()
        .skip(1);
    if who != "a draw"
        && !(named.clone().any(is_colour) && named.all(|word| word == "and" || is_colour(word)))
    {
        return None;
    }
    if rest == " by resignation" {
        return Some(line.to_owned());
    }
    let (rule, _) = rest.rsplit_once("(end ")?.1.split_once(',')?;
    let figures = rest
        .split_inclusive(')')
        .next()
        .filter(|figures| figures.starts_with(" ("))
        .unwrap_or_default();
    Some(format!("{who}{figures} (end {rule})"))
}

/// What `eval` found, without its reason or its readings.
fn answer(text: &str) -> String {
    let text = text
        .split(" (cards that you may not see")
        .next()
        .unwrap_or(text);
    let (head, _) = text.split_once(':').unwrap_or((text, ""));
    let lists_facts = ["number", "square"]
        .iter()
        .any(|noun| head.trim_end_matches('s').ends_with(noun));
    if head.starts_with("nothing") {
        "nothing"
    } else if lists_facts {
        text
    } else {
        head
    }
    .to_owned()
}
