//! The end-to-end tests, as one binary so that they link once.

mod editor;
mod print;
mod session;
mod analysis;
