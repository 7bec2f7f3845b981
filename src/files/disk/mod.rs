//! All that touches the disk.

mod faults;
mod missing;
mod paths;
mod read;
mod scripts;
#[cfg(test)]
mod tests;
mod trees;
mod write;

pub(crate) use faults::FileTrouble;
pub(crate) use paths::expand_home;
pub(crate) use read::read_text;
pub(crate) use scripts::Disk;
pub(crate) use trees::read_text_within;
pub(crate) use write::{Draft, write_atomically};
