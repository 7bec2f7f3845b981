//! A sandbox for inventing board games played with numbered cards.

// Each module uses only those listed before it.

mod diagnostic;

mod limits;

mod model;

mod files;

mod syntax;

mod hooks;

mod rules;

mod engine;

mod bots;

mod analysis;

mod print;

mod session;

mod render;

mod cli;

#[doc(hidden)]
pub use cli::main as run_command_line;
pub use diagnostic::Error;
pub use engine::{Game, Move, State};
pub use model::{Card, Outcome, Seat};
