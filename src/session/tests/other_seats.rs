//! Two games that differ only in what red chose in secret give blue the same output, at the prompt
//! and through the protocol.

use serde_json::json;

use super::screen::Screen;
use crate::engine::{Game, Recipe};
use crate::files::Bundle;
use crate::model::{Chance, Seat};
use crate::session::{Mode, Protocol, Session, Table};
use crate::words::Language;

/// Each has a turn that all choose at once, or cards that are laid out face down.
const SCRIPTS: [&str; 5] = [
    "game \"a\" extends goofspiel",
    "board 4 x 4  players 3
     deal d { red puts 1 on a1  blue puts 2 on d4  green puts 3 on a4 }
     move step { my cards go king to empty  do score told(move) }
     move take { my cards go king capturing enemy cards }
     move rest { do score 1 }
     turn everyone at once: step or take or rest
     rhai { fn told(m) { #{points: 1, reason: `${m.name} ${m.to}`} } }
     end e { draw when turn_number > 99 }",
    "board 3 x 3  kind rock = 1  kind paper = 2  kind scissors = 3
     move throw { put one of (rock, paper, scissors) on own rank 1 on empty }
     turn everyone at once: throw
     after turn clear { if count(cards) > 3 { remove cards } }
     end e { draw when turn_number > 99 }",
    "board 3 x 3  suits spades \"♠\", hearts \"♥\"  kind ace = 14
     deal d { each player arranges (2, ace) of each suit face down over own ranks 1..1 or own b2 or own a2 }
     move step { my cards go king to empty }
     end e { draw when turn_number > 99 }",
    "game \"a\" extends hidden-armies
     change deal army { each player arranges (flag, scout, bomb) face down over own a1..d1 }",
];

/// `MOVE` stands for one of blue's legal moves. Blue's turn outlasts them all.
const LINES: [&str; 20] = [
    "board",
    "history",
    "score",
    "position",
    "moves",
    "moves a1",
    "why MOVE",
    "why a1-a2",
    "threats",
    "combinations",
    "hint greedy",
    "hint mcts:4",
    "eval numbers of cards",
    "eval it",
    "expect any numbered 2",
    "picture a",
    "record a",
    "let one = 1",
    "save a",
    "load a",
];

/// Two lists of moves that end with blue to move, and differ only in red's secret choices.
fn twins(game: &Game, seed: u64) -> [Vec<String>; 2] {
    let mut chance = Chance::new(seed);
    let mut tables = [(); 2].map(|()| Table::new(game.clone(), seed, None).unwrap());
    let mut open_steps = if tables[0].is_arranging() {
        0
    } else {
        chance.below(4) * game.players()
    };
    while open_steps > 0 || tables[0].state().to_move() == Seat(0) {
        let legal = tables[0].legal().unwrap();
        let (_, mv) = legal[chance.below(legal.len())];
        // Where a card is laid is no secret, but all of a sealed move is.
        let mut alike = tables[1].legal().unwrap();
        alike.retain(|&(_, other)| match open_steps {
            0 => game.is_sealed(mv) || other.to() == mv.to(),
            _ => other == mv,
        });
        if alike.len() > 1 {
            alike.retain(|&(_, other)| other != mv);
        }
        tables[0].play(mv).unwrap();
        tables[1].play(alike[chance.below(alike.len())].1).unwrap();
        open_steps = open_steps.saturating_sub(1);
    }
    tables.map(|table| {
        table
            .steps()
            .iter()
            .map(|step| step.action.to_string())
            .collect()
    })
}

fn at_the_prompt(game: &Game, seed: u64, moves: &[String], red_is_a_bot: bool) -> Vec<String> {
    let screen = Screen::with(game.files().clone());
    let mut session = Session::new(&screen, Mode::Live);
    session
        .begin(Table::new(game.clone(), seed, None).unwrap())
        .unwrap();
    session.run(&format!("play {}", moves.join(", "))).unwrap();
    session.table_mut().unwrap().bots[0] = red_is_a_bot.then(|| "random".parse().unwrap());
    let mut shown = vec![screen.text.take()];
    // After an undo it is red's turn, and a person who plays red may see red's cards.
    let is_red_unseen = red_is_a_bot || game.rules().timing.seals;
    let back = ["undo 1", "board", "moves", "redo"]
        .into_iter()
        .filter(|_| is_red_unseen);
    let own = session.table().unwrap().legal().unwrap().remove(0).0;
    for line in LINES.into_iter().chain(back) {
        let refusal = session
            .run(&line.replace("MOVE", &own))
            .err()
            .map(|error| error.to_string());
        let offered = session.complete("", Language::ENGLISH).texts;
        shown.push(format!(
            "> {line}\n{}\n{refusal:?}\n{offered:?}",
            screen.text.take()
        ));
    }
    shown
}

fn through_the_protocol(game: &Game, seed: u64, moves: &[String]) -> Vec<String> {
    let mut protocol = Protocol::default();
    let mut ask =
        |request: serde_json::Value| protocol.answer(&request.to_string(), game.files(), 1);
    ask(json!({"cmd": "new", "game": "a.game", "seed": seed}));
    let mut shown = Vec::new();
    for text in moves {
        let reply = ask(json!({"cmd": "play", "move": text}));
        assert!(reply.starts_with("{\"turn\""), "{reply}");
        shown.extend(
            [
                json!({"cmd": "view", "seat": 2}),
                json!({"cmd": "view"}),
                json!({"cmd": "events"}),
            ]
            .map(&mut ask),
        );
    }
    shown.push(ask(json!({"cmd": "best", "bot": "mcts:4", "seed": 1})));
    shown
}

#[test]
fn what_red_chose_in_secret_changes_nothing_that_blue_is_shown() {
    for script in SCRIPTS {
        let game = Game::build(&Recipe::parse("a.game"), &Bundle::of("a.game", script)).unwrap();
        for seed in 0..2 {
            let twins = twins(&game, seed);
            assert_ne!(twins[0], twins[1]);
            let [one, other] = twins.map(|moves| {
                let at_the_prompt = at_the_prompt(&game, seed, &moves, seed % 2 == 0);
                [at_the_prompt, through_the_protocol(&game, seed, &moves)].concat()
            });
            for (one, other) in one.iter().zip(&other) {
                assert!(one == other, "{script}\nseed {seed}\n{one}\n-----\n{other}");
            }
        }
    }
}

/// What is on a terminal's screen after each line.
fn screens<const N: usize>(lines: [&str; N]) -> [String; N] {
    let mut screen = Screen::default();
    screen.is_terminal = true;
    let mut session = Session::new(&screen, Mode::Live);
    lines.map(|line| {
        *screen.text.borrow_mut() += &format!("> {line}\n");
        session.run(line).unwrap();
        screen.text.borrow().clone()
    })
}

#[test]
fn a_shared_screen_is_wiped_when_the_keyboard_passes_on() {
    let [_, red, covered, blue] = screens(["new hidden-armies", "flag a1", "scatter", ""]);
    assert!(red.contains("RF?"));
    assert!(covered.contains("Pass the keyboard to blue") && !covered.contains("F S C"));
    assert!(blue.contains("F S C") && !blue.contains("RF?") && !blue.contains("flag a1"));

    let [_, sealed, revealed] = screens(["new goofspiel", "bid 13", "bid 2"]);
    assert!(sealed.contains("blue to choose in secret") && !sealed.contains("bid 13"));
    assert!(revealed.contains("red chose “bid 13”"));
}

#[test]
fn a_screen_is_left_alone_if_nobody_has_a_secret_from_another_person() {
    for lines in [
        ["new chess", "e2-e4", "e7-e5"],
        ["new goofspiel", "bot 2 random", "bid 1"],
        ["new game19", "auto random 1", "auto random 1"],
    ] {
        assert!(screens(lines)[2].starts_with("> new"), "{lines:?}");
    }
}
