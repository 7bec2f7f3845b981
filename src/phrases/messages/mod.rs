//! All that a page can say. A phrase holds other phrases, and each catalogue puts them in the case
//! that it needs.

mod claims;
mod numbers;
mod page;
mod play;
mod things;
mod travel;

pub(crate) use self::{claims::*, numbers::*, page::*, play::*, things::*, travel::*};
