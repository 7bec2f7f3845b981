//! Embeds the engine: writes a variant, and lets two bots play it out.
//!
//! Run it with `cargo run --example embed`.

use opennum::{Error, Game};

const SCRIPT: &str = r#"
game "Larger only" extends game13
change beats(a, b) = larger(a, b)
"#;

fn main() -> Result<(), Error> {
    let game = Game::from_script(SCRIPT)?;
    let mut position = game.start(7)?;
    println!("{}\n{}", game.title(), position.board());
    for seed in 0.. {
        if let Some(outcomes) = position.outcomes() {
            println!("red: {}, blue: {}", outcomes[0], outcomes[1]);
            break;
        }
        let seat = position.to_move();
        let chosen = position.suggest(["mcts:200", "random"][seat.index()], seed)?;
        println!("{seat} {chosen}: {}", position.play(&chosen)?.join("; "));
    }
    Ok(())
}
