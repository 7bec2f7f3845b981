//! The end-to-end tests, as one binary so that they link once.

mod analysis;
mod architecture;
mod editor;
mod errors;
mod library;
#[cfg(unix)]
mod limits;
mod pictures;
mod print;
mod rulebook;
mod session;
mod translations;
