//! The results of an analysis as text and HTML. JSON needs no code: it is the results as they are.

mod charts;
mod grid;
pub(crate) mod html;
mod judgement;
mod messages;
mod sections;
#[cfg(any(feature = "page", test))]
pub(crate) mod sheet;
mod side_by_side;
pub(crate) mod text;
mod tuning;

pub(crate) use grid::one_line;
pub(crate) use tuning::tuning;
