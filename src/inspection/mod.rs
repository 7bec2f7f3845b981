//! Everything that can be found out about a script before anyone plays it.

mod messages;
mod trial;
mod variants;

pub(crate) use self::variants::check;
