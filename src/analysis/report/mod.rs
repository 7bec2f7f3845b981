//! The results of an analysis as text, CSV and HTML. JSON needs no code: it is the results as they are.

mod charts;
mod grid;
pub(crate) mod html;
mod rows;
mod sections;
pub(crate) mod text;

pub(crate) use rows::Rows;
