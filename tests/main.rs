//! The end-to-end tests, as one binary so that they link once.

mod session;
mod analysis;
