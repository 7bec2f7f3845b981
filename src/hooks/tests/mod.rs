//! Hooks are tested through [`Hooks`], as the engine uses them.

mod answers;
mod messages;
mod traps;

use super::*;
use crate::diagnostic::Source;
use crate::model::Seat;

/// Compiles `text` as a block that starts on the second line of a script.
fn compile(text: &str) -> Result<Hooks, Error> {
    let source = Source::new("test.game", format!("rhai {{\n{text}\n}}\n"));
    Hooks::compile(&[Span::new(&source, 6..source.text.len() - 2)])
}

/// Calls the first hook.
fn call(text: &str, arguments: &[Argument]) -> Result<Answer, Error> {
    Ok(compile(text)?.call(0, arguments)?)
}

/// Runs `body` as a hook that is given a combination `c`, the `move` and the `game`.
fn run(body: &str) -> Result<Answer, Error> {
    call(&format!("fn test(c, move, game) {{ {body} }}"), &views())
}

fn views() -> [Argument; 3] {
    let hidden = CardView {
        face_down: true,
        ..card(7, 7, 8)
    };
    let from = Some((1, 1));
    let to = Some((1, 4));
    let played = MoveView {
        name: "glide".into(),
        seat: Seat(1),
        from,
        to,
        card: Some(31),
        removed: vec![hidden],
    };
    let cards = [line(), vec![hidden]].concat();
    let collected = vec![vec![], vec![Some(4), None]];
    let game = GameView {
        cards,
        files: 9,
        ranks: 8,
        seat: Seat(1),
        scores: vec![3, 15],
        collected,
        turn: 6,
    };
    [
        Argument::Combination(line()),
        Argument::Move(played),
        Argument::Game(game),
    ]
}

fn card(number: i64, digit: i64, file: i64) -> CardView {
    CardView {
        number: Some(number),
        digit: Some(digit),
        owner: Some(Seat(0)),
        file,
        rank: 4,
        face_down: false,
    }
}

/// 31, 20, 33 read as 1-2-3, on files 1 to 3.
fn line() -> Vec<CardView> {
    vec![
        card(31, 1, 1),
        CardView {
            owner: None,
            ..card(20, 2, 2)
        },
        card(33, 3, 3),
    ]
}
