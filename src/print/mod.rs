//! Pictures of positions as SVG, and kits of cards and boards as PDF.

mod assembly;
mod board_sheets;
mod card_sheets;
mod diagram;
mod drawing;
mod flow;
mod font;
mod inventory;
mod kit;
mod messages;
mod palette;
mod paper;
mod pdf;
mod picture;
mod rules_page;
mod sets;
mod stock;
mod svg;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use kit::{game_kit, set_kit};
pub(crate) use paper::{Format, Paper};
pub(crate) use picture::picture;
pub(crate) use sets::Set;
