//! The options of every command that takes a game.
