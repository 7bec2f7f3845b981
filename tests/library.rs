//! The public Rust API, and through it the manual's scripts and the rules that no shipped game
//! uses.

use std::fs;
use std::path::Path;

use opennum::{Game, Outcome, Position};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file of the project, however its lines were checked out.
fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn played(script: &str, moves: &[&str]) -> Position {
    let mut position = Game::from_script(script)
        .unwrap_or_else(|error| panic!("{error}"))
        .start(1)
        .unwrap();
    for text in moves {
        position
            .play(text)
            .unwrap_or_else(|error| panic!("{error}"));
    }
    position
}

#[test]
fn every_script_in_the_manual_compiles_and_plays() {
    let root = root();
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut scripts = 0;
    for page in pages
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain(["README.md", "README.ru.md"].map(|name| root.join(name)))
    {
        for block in read(&page).split("```game\n").skip(1) {
            let text = block.split("```").next().unwrap();
            let header = if text.starts_with("game \"") {
                ""
            } else {
                "game \"Manual\" extends game12\n"
            };
            let mut position = played(&format!("{header}{text}"), &[]);
            for seed in 0..200 {
                if position.outcomes().is_none() {
                    position
                        .play(&position.suggest("random", seed).unwrap())
                        .unwrap();
                }
            }
            scripts += 1;
        }
    }
    assert!(scripts >= 10, "only {scripts} scripts were found");
}

#[test]
fn the_manual_lists_only_words_that_are_reserved() {
    let manual = read(&root().join("docs/language.md"));
    let words = manual
        .rsplit("```text\n")
        .next()
        .unwrap()
        .split("```")
        .next()
        .unwrap()
        .split_whitespace();
    let define =
        |word| Game::from_script(&format!("game \"Words\" extends game12\nlet {word} = 1"));
    assert_eq!(
        words
            .filter(|&word| define(word).is_ok())
            .collect::<Vec<_>>(),
        [""; 0]
    );
    assert!(define("harvest").is_ok());
}

#[test]
fn an_illegal_move_is_explained_and_changes_nothing() {
    let board = format!(
        "B0 . . . . . . B9 / . . . . . . . R5{} / R0 . . . . . . .",
        " / . . . . . . . .".repeat(5)
    );
    let mut position = Game::load("game12").unwrap().start_from(&board, 0).unwrap();
    let error = position.play("h7-h8").unwrap_err().to_string();
    assert!(
        error.contains("5 cannot take 9: 5 is not larger, and they share no digit"),
        "{error}"
    );
    assert_eq!((position.board(), position.to_move().index()), (board, 0));
}

#[test]
fn the_number_of_players_is_held_to_the_script() {
    assert_eq!(
        Game::load("game19")
            .unwrap()
            .with_players(5)
            .unwrap()
            .start(1)
            .unwrap()
            .scores(),
        [0; 5]
    );
    assert!(Game::load("game12").unwrap().with_players(3).is_err());
}

const TRICKS: &str = "
    board 1 x 1  players 3
    pile hand for each player, seen by owner
    counter laid for each player
    deal hands { red add (1, 9) to my hand  blue add (5, 2) to my hand  green add (3, 4) to my hand }
    move lay { pick one of my hand  do remove picked from my hand  set laid to picked }
    after turn trick {
      if everyone(laid > 0) {
        each player if laid == highest(red laid, blue laid, green laid) { score 1  again }
        each player set laid to 0
      }
    }
    end done { when everyone(no my hand)  the highest score wins }";

#[test]
fn again_read_for_another_player_gives_that_player_the_turn() {
    let position = played(TRICKS, &["lay 1", "lay 5", "lay 3"]);
    assert_eq!(
        (position.to_move().to_string(), position.moves().unwrap()),
        ("blue".to_owned(), vec!["lay 2".to_owned()])
    );
    let position = played(
        TRICKS,
        &["lay 1", "lay 5", "lay 3", "lay 2", "lay 4", "lay 9"],
    );
    assert_eq!(
        position.outcomes().unwrap(),
        [Outcome::Draw, Outcome::Draw, Outcome::Loss]
    );
}

#[test]
fn a_pattern_that_fails_its_where_is_not_announced() {
    let mut position = played(
        "board 3 x 1  deal row { 4 5 . }
         pattern fifteen { line of 3 cards where total == 15 }
         pattern twenty { line of 3 cards where total == 20 }
         move put { put 6 on empty  do collect (fifteen or twenty) through it }
         end stall { draw when stalled }",
        &[],
    );
    assert_eq!(
        position.play("put c1").unwrap()[1],
        "4, 5, 6 form “fifteen”: red collects 4, 5 and 6"
    );
}
