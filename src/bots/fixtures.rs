//! Games and positions for the unit tests of bots and analyses.

use std::sync::atomic::AtomicBool;

use super::Bot;
use crate::engine::{Game, Recipe, State};
use crate::files::{Bundle, Disk};
use crate::model::{Chance, Layout, Outcome};

pub(crate) fn built_in(name: &str) -> Game {
    seated(name, None)
}

pub(crate) fn seated(name: &str, players: Option<usize>) -> Game {
    Game::build(
        &Recipe {
            players,
            ..Recipe::parse(name)
        },
        &Disk::new("."),
    )
    .unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn script(text: &str) -> Game {
    Game::build(&Recipe::parse("test.game"), &Bundle::of("test.game", text))
        .unwrap_or_else(|error| panic!("{error}"))
}

/// A board that is empty but for cards written as in `"a1=R5 b2=B0?"`.
pub(crate) fn layout(game: &Game, cards: &str) -> Layout {
    let mut layout = Layout::default();
    for (square, card) in cards
        .split_whitespace()
        .map(|entry| entry.split_once('=').unwrap())
    {
        layout.put(
            game.board().square(square).unwrap(),
            crate::model::Card::parse(card).unwrap(),
        );
    }
    layout
}

pub(crate) fn position(game: &Game, cards: &str) -> State {
    game.start_from(layout(game, cards), 0).unwrap()
}

pub(crate) fn play(game: &Game, state: &mut State, moves: &[impl AsRef<str>]) {
    for text in moves.iter().map(AsRef::as_ref) {
        let mv = game
            .find_move(state, text)
            .unwrap()
            .unwrap_or_else(|| panic!("{text} is not legal"));
        game.narrate(state, mv).unwrap();
    }
}

pub(crate) fn choice(bot: Bot, game: &Game, state: &State, seed: u64) -> String {
    game.move_text(
        state,
        bot.choose(game, state, seed, &AtomicBool::new(false), None)
            .unwrap(),
    )
}

pub(crate) fn outcomes(game: &Game, bots: &[Bot], seed: u64) -> Vec<Outcome> {
    let mut state = game.start(seed).unwrap();
    let mut chance = Chance::new(seed);
    while !state.is_over() {
        let text = choice(bots[state.to_move().index()], game, &state, chance.next());
        play(game, &mut state, &[text]);
    }
    state.outcomes().unwrap().to_vec()
}

/// A draw under best play, and small enough to search to its end.
pub(crate) const NOUGHTS_AND_CROSSES: &str = r#"
    game "Noughts and crosses"
    board 3 x 3
    deal nothing_yet { }
    pattern three { line of 3 my cards }
    move put { put 1 on empty }
    end three { win when any three through it }
    end full { draw when no empty }
"#;
