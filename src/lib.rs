//! A sandbox for inventing board games played with numbered cards.
//!
//! A [`Game`] is a script's checked rules, and a [`Position`] is one game of it in play. Moves are
//! the same texts that a player types.
//!
//! ```
//! # fn main() -> Result<(), opennum::Error> {
//! let mut position = opennum::Game::load("game12+queen")?.start(7)?;
//! assert!(position.moves()?.contains(&"e2-e6".to_owned()));
//! assert_eq!(position.play("e2-e6")?, ["9 goes from e2 to e6"]);
//! assert_eq!(position.to_move().to_string(), "blue");
//! # Ok(())
//! # }
//! ```

#![warn(missing_docs)]
#![cfg_attr(
    not(test),
    deny(
        clippy::disallowed_macros,
        clippy::disallowed_methods,
        clippy::disallowed_types
    )
)]
// Most of the core has no caller but a front.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// docs/architecture.md says what each module does and which others it may use.
mod analysis;
mod api;
mod bots;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;
mod clock;
mod diagnostic;
mod engine;
mod files;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod hooks;
mod inspection;
mod limits;
mod model;
#[cfg(any(feature = "page", test))]
mod page;
mod phrases;
mod print;
mod prose;
mod render;
mod rules;
mod session;
mod snapshot;
mod stack;
mod syntax;
mod words;

pub use api::{Error, Game, Position};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use model::{Outcome, Seat};
#[cfg(any(feature = "page", test))]
#[doc(hidden)]
pub use page::{Browser, Page};
