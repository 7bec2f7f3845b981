//! Two games that differ only in what a seat cannot know give that seat the same output, for every
//! command.

use super::screen::Screen;
use crate::engine::{Game, Recipe};
use crate::files::Bundle;
use crate::model::{Chance, Seat};
use crate::session::commands::COMMANDS;
use crate::session::{Mode, Session, Table};
use crate::words::Language;

/// Red is the person. Each `#` is a digit that differs between the two games.
const SCRIPTS: [&str; 7] = [
    "deal d { red puts 70#1 face down on a1  blue puts 70#2 face down on b2  blue puts 5 on c3  red puts 6 on c1 }
     move step { my cards go king to empty }
     move take { my cards go king capturing enemy cards  do collect hidden cards on rank 3 }",
    "pile hand for each player, seen by owner   pile discards   pile stock
     deal d { red adds 1..4 to my hand  blue adds 70#1..70#4 to my hand  add 71#1..71#9 to stock }
     move toss { pick one of my hand  do give picked from my hand to discards  score 2 }
     move lay { put one of my hand face down on empty }
     move stack { put top of stock face down on empty }
     move mix { if any hidden cards  do shuffle hidden cards  shuffle stock }",
    "pile hand for each player, seen by owner   pile discards
     deal d { red adds 1..4 to my hand  blue adds 70#1..70#4 to my hand  put 72#0 face down on a1 }
     move toss { pick one of my hand  do give picked from my hand to discards  score said(my hand) + said(picked..picked) }
     move lay { put one of my hand face down on empty  do swap it, a1  renumber it to number + 1  score told(move) }
     rhai { fn said(list) { #{points: 1, reason: `${list}`} } fn told(m) { #{points: 1, reason: `${m.number}`} } }",
    "deal d { red puts 3 on a1  blue puts 4 on c3 }
     move guess { put one of (if seat == 1 then 1..2 else 70#1..70#2) face down on empty  do send it to b2 }
     move burn { pick hidden cards  do remove picked }",
    "kind spy = 7001  kind bomb = 7052
     deal d { red puts 3 face down, seen by owner on a1  blue puts 70#1 face down, seen by owner on b2
              blue puts 70#2 face down, seen by owner on c3 }
     move step { my cards go king to empty  do score said(cards) }
     move boast { pick my cards  if seat == 1  do show picked to enemy }
     rhai { fn said(cards) { let all = ``; for c in cards { all += `${c.number} `; } #{points: 1, reason: all} } }",
    "pile hand for each player, seen by others   pile stock
     deal d { red adds 70#1..70#4 to my hand  blue adds 1..4 to my hand  add 71#1..71#9 to stock
              red puts 72#0 face down, seen by others on a1 }
     move lay { put top of my hand face down, seen by others on empty }
     move take { if any stock and seat == 1  do draw 1 from stock into my hand }
     move wait { do score 1 }",
    "kind spy = 7001  kind bomb = 7052
     deal d { red arranges 1..3 face down over rank 1  blue arranges 70#1..70#3 face down over rank 3 }
     move step { my cards go king to empty }",
];

const PATTERNS: &str =
    "pattern any_two { line of 2 cards }  pattern peek { line of numbered 7001..7004, board }";

/// `MOVE` stands for one of red's legal moves.
const LINES: [&str; 54] = [
    "play MOVE",
    "MOVE",
    "MOVE",
    "MOVE",
    "MOVE",
    "MOVE",
    "MOVE",
    "why MOVE",
    "why a1-b2",
    "why toss 7001",
    "lay 7001 b1",
    "moves",
    "moves b2",
    "threats",
    "combinations",
    "board",
    "undo",
    "undo 1",
    "redo",
    "history",
    "score",
    "hint random",
    "auto random 1",
    "position",
    "eval cards",
    "eval numbers of cards",
    "eval enemy hand",
    "eval total(cards)",
    "eval it",
    "eval top of stock",
    "eval cards where number > 7005",
    "expect b2 B7002?",
    "expect b2 B?",
    "expect any numbered 7002",
    "expect moves: none",
    "place R8 a3",
    "remove b2",
    "picture a",
    "record a",
    "before turn peek { score total(cards) }",
    "after turn peek { if any numbered 7002 { score 1 } }",
    "before turn peek { flip hidden cards face up }",
    "change pile hand for each player, seen by everyone",
    "before turn peek { show hidden cards to enemy }",
    "change pile hand for each player, seen by others",
    "change pile hand for each player, seen by owner",
    "teams together",
    "bot",
    "scatter",
    "help",
    "variants",
    "save a",
    "resume",
    "let one = 1",
];

/// These show the script, which the two games do not share, or put another game on the table.
const UNTRIED: [&str; 9] = [
    "rules", "export", "new", "games", "load", "reload", "resign", "agree", "quit",
];

/// All that red is shown, a line typed at a time.
fn shown(rules: &str, digit: &str, seed: u64) -> Vec<String> {
    let rules = rules
        .replace("#{", "\0")
        .replace('#', digit)
        .replace('\0', "#{");
    let script =
        format!("board 3 x 3\n{rules}\n{PATTERNS}\nend e {{ draw when turn_number > 999 }}");
    let screen = Screen::with(Bundle::of("a.game", &script));
    let mut table = Table::new(
        Game::build(&Recipe::parse("a.game"), &screen.files).unwrap(),
        seed,
        None,
    )
    .unwrap();
    table.bots[1] = Some("random".parse().unwrap());
    let mut session = Session::new(&screen, Mode::Live);
    session.begin(table).unwrap();
    let mut chance = Chance::new(seed);
    let mut obey = |line: &str| {
        let table = session.table().unwrap();
        let moves = if table.state().to_move() == Seat(0) {
            table.legal().unwrap()
        } else {
            Vec::new()
        };
        // With the bot to move, the choices that its script spells out are offered, and the two
        // scripts differ in them.
        let line = if line == "undo 1" && rules.contains("move guess") {
            "undo"
        } else {
            line
        };
        let line = line.replace(
            "MOVE",
            moves
                .get(chance.below(moves.len().max(1)))
                .map_or("pass", |(text, _)| text),
        );
        let refusal = session.run(&line).err().map(|error| error.to_string());
        // The numbers that a bot may choose from are no secret, yet differ between the two scripts.
        let table = session.table().unwrap();
        if table.bot_to_move().is_some() && !table.hides_mover() {
            session.run("auto random 1").unwrap();
        }
        let offered = ["", "why ", "moves "]
            .map(|typed| session.complete(typed, Language::ENGLISH).texts.join(" "));
        format!("> {line}\n{}\n{refusal:?}\n{offered:?}", screen.text.take())
    };
    let mut order = Chance::stream(seed, 1);
    (0..40)
        .map(|_| obey(LINES[order.below(LINES.len())]))
        .collect()
}

#[test]
fn what_a_seat_cannot_know_changes_nothing_that_it_is_shown() {
    for (rules, seed) in SCRIPTS
        .iter()
        .flat_map(|rules| (0..8).map(move |seed| (rules, seed)))
    {
        for (one, other) in shown(rules, "0", seed)
            .into_iter()
            .zip(shown(rules, "5", seed))
        {
            assert!(one == other, "{rules}\nseed {seed}\n{one}\n-----\n{other}");
        }
    }
}

#[test]
fn every_command_is_tried() {
    for name in COMMANDS
        .iter()
        .map(|command| Language::ENGLISH.say(&command.name))
    {
        assert!(
            LINES
                .iter()
                .chain(&UNTRIED)
                .any(|line| line.split(' ').next() == Some(&name)),
            "{name}"
        );
    }
}
