//! Everything that can be found out about a script before anyone plays it.

mod messages;
mod outline;
#[cfg(test)]
mod tests;
mod trial;
mod variants;

pub(crate) use self::outline::outline;
pub(crate) use self::variants::check;
