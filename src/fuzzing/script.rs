//! Whatever passes `check` can be played, and the quick runner agrees with the plain evaluator.

use super::shown;
use crate::diagnostic::{Error, Result, Severity};
use crate::engine::{Game, Recipe, State, Tally};
use crate::files::{Bundle, decode};
use crate::model::Chance;

const NAME: &str = "input.game";
const MOVES: usize = 24;

/// A script.
pub fn script(input: &[u8]) {
    let Ok(text) = decode(input, NAME) else {
        return;
    };
    let files = Bundle::of(NAME, &text);
    let recipe = Recipe::parse(NAME);
    let found = Error {
        diagnostics: crate::inspection::check(&recipe, &files),
    };
    shown(&found);
    if found
        .diagnostics
        .iter()
        .any(|it| it.severity == Severity::Error)
    {
        return;
    }
    let build = |recipe: &Recipe| {
        Game::build(recipe, &files).unwrap_or_else(|error| panic!("it passed `check`: {error}"))
    };
    let game = build(&recipe);
    let seed = input.len() as u64;
    // A variant that comes from an extended script may clash with this one.
    let own = game
        .variants()
        .iter()
        .filter(|variant| text.contains(&format!("variant {} ", variant.name)));
    let variant = own.min_by_key(|variant| Chance::stream(seed, variant.name.len() as u64).next());
    let varied = variant.and_then(|it| {
        Game::build(
            &Recipe {
                variants: vec![it.name.clone()],
                ..recipe
            },
            &files,
        )
        .ok()
    });
    for game in [game.clone()].into_iter().chain(varied) {
        game.start(seed)
            .map_or_else(|error| excuse(&game, &error), |state| play(&game, state));
    }
}

/// In play, only a hook may fail, or a limit be passed.
fn excuse(game: &Game, error: &Error) {
    shown(error);
    let fault = &error.diagnostics[0];
    let is_a_hooks = game.rules().hooks().are_blamed_by(fault);
    assert!(fault.past_limit || is_a_hooks, "it passed `check`: {error}");
}

pub(super) fn play(game: &Game, state: State) {
    compare(game, state).unwrap_or_else(|error| excuse(game, &error));
}

fn compare(game: &Game, mut state: State) -> Result<()> {
    let mut runner = game.runner();
    let mut chance = Chance::new(state.key());
    let mut listed = Vec::new();
    runner.playout(
        &mut state.clone(),
        &mut chance,
        100,
        &mut Tally::new(game.rules()),
    )?;
    for step in 0..MOVES {
        let mut moves = game.moves(&state)?;
        runner.moves(&state, &mut listed)?;
        moves.sort();
        listed.sort();
        assert_eq!(
            moves,
            listed,
            "the runner has other moves in {}",
            state.layout.text(game.board())
        );
        assert_eq!(moves.is_empty(), state.is_over());
        if state.is_over() {
            assert!(game.conclusion(&state).is_some());
            break;
        }
        let mv = moves[chance.below(moves.len())];
        let text = game.move_text(&state, mv);
        if step % 8 == 0 {
            assert_eq!(game.find_move(&state, &text)?, Some(mv), "{text}");
            assert!(game.why(&state, &text)?.legal, "{text}");
        }
        let mut quick = state.clone();
        game.narrate(&mut state, mv)?;
        runner.play(&mut quick, mv)?;
        assert!(
            quick.plays_like(&state),
            "the runner plays {text} otherwise"
        );
        if step % 8 == 0 {
            // By now it is most likely illegal.
            game.why(&state, &text)
                .map_or_else(|error| shown(&error), drop);
        }
    }
    Ok(())
}
