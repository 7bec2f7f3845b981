//! The end-to-end tests, as one binary so that they link once.

mod analysis;
mod editor;
mod library;
mod pictures;
mod print;
mod session;
