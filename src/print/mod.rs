//! Pictures of positions as SVG, and kits of cards and boards as PDF.

mod assembly;
mod board_sheets;
mod cards;
mod diagram;
mod drawing;
mod examples;
mod figures;
mod flow;
mod font;
mod grid;
mod inventory;
mod kit;
mod messages;
mod palette;
mod paper;
mod pdf;
mod picture;
mod rules_page;
mod sets;
mod sheets;
mod stock;
mod svg;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use kit::{Options, game_kit, set_kit};
pub(crate) use paper::{Format, Paper};
pub(crate) use picture::picture;
pub(crate) use sets::Set;
