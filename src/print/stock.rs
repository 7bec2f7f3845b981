//! The cards of a kit, and what their backs may show.

use std::iter::repeat_n;

use super::cards::PrintedCard;
use super::inventory::Inventory;
use super::messages::{AssemblyText, Holding, KitFault};
use super::sets::{CATALOGUE, Set};
use crate::analysis::Strength;
use crate::diagnostic::{Diagnostic, Result};
use crate::model::{Count, Labels, Seat};
use crate::words::Language;

/// The most cards in a kit.
const CARDS: usize = 5_000;
/// Blank cards of each colour, where any are needed.
const BLANKS: usize = 10;

pub(super) struct Stock {
    /// By owner, then by number.
    pub cards: Vec<PrintedCard>,
    pub tokens: Vec<Option<Seat>>,
    /// How many of the cards are there only for moves that bring in new ones.
    pub spare: usize,
    /// Some cards are played unseen, so backs have no marks.
    pub secret: bool,
    pub labels: Labels,
}

impl Stock {
    pub fn of_set(set: &Set) -> Self {
        let cards = set
            .cards()
            .map(|(owner, number)| marked(owner, number, Some(set)))
            .collect();
        Self {
            cards,
            tokens: Vec::new(),
            spare: 0,
            secret: false,
            labels: Labels::default(),
        }
    }

    pub(super) fn of_game(supply: &Inventory) -> Result<Self> {
        let set = Set::all().iter().find(|set| {
            supply
                .cards
                .keys()
                .all(|&(owner, number)| set.holds(owner, number))
        });
        let plain = PrintedCard::plain;
        let numbered = supply.cards.iter().flat_map(|(&(owner, number), &count)| {
            repeat_n(
                // The marks are those of the rulebook's numbers, which named cards are not.
                if supply.secret || !supply.labels.is_empty() {
                    plain(owner, Some(number))
                } else {
                    marked(owner, number, set)
                },
                count,
            )
        });
        let blanks = supply
            .blanks
            .iter()
            .flat_map(|&owner| repeat_n(plain(owner, None), BLANKS));
        let mut cards: Vec<PrintedCard> = numbered.chain(blanks).collect();
        if cards.len() > CARDS {
            return Err(Diagnostic::limit(KitFault::CardsInKit, CARDS).into());
        }
        cards.sort_by_key(|card| card.owner);
        let tokens = supply
            .tokens
            .iter()
            .flat_map(|(&owner, &count)| repeat_n(owner, count))
            .collect();
        Ok(Self {
            cards,
            tokens,
            spare: supply.spare,
            secret: supply.secret,
            labels: supply.labels.clone(),
        })
    }

    /// Cards that look alike must stay alike, so they get a strength only if they all have the
    /// same.
    pub fn add_strengths(&mut self, strength: &Strength) {
        for card in &mut self.cards {
            let own = strength
                .seats
                .iter()
                .filter(|it| Some(it.seat) == card.owner);
            let mut strengths = own
                .flat_map(|seat| &seat.cards)
                .filter(|it| Some(it.number) == card.number)
                .map(|it| it.strength);
            let first = strengths.next();
            card.strength = first.filter(|&first| strengths.all(|other| other == first));
        }
    }

    /// A line for each colour, such as "Red, 19 cards: 0–15, 20 (×3)".
    pub fn inventory(&self, language: Language) -> Vec<String> {
        let line = |deck: &[PrintedCard]| {
            let kinds = deck.chunk_by(|a, b| a.number == b.number);
            let copies: Vec<(u16, usize)> = kinds
                .filter_map(|same| Some((same[0].number?, same.len())))
                .collect();
            let is_kind = |number: u16| self.labels.kind(number.into()).is_some();
            let runs = copies
                .chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1 && !is_kind(a.0) && !is_kind(b.0))
                .map(|run| match run[0] {
                    (number, copies) if is_kind(number) => Holding::Kind {
                        card: self.labels.card(number),
                        sign: self.labels.sign(number.into()),
                        copies,
                    },
                    _ => Holding::Numbers {
                        run: run_text(run, &self.labels),
                    },
                });
            let blanks = deck.iter().filter(|card| card.number.is_none()).count();
            let holdings = runs
                .chain((blanks > 0).then_some(Holding::Blanks { count: blanks }))
                .collect();
            let cards = Count::Cards { count: deck.len() };
            capitalised(&language.say(AssemblyText::Deck {
                owner: deck[0].owner,
                cards,
                holdings,
            }))
        };
        self.cards
            .chunk_by(|a, b| a.owner == b.owner)
            .map(line)
            .collect()
    }
}

fn marked(owner: Option<Seat>, number: u16, set: Option<&Set>) -> PrintedCard {
    let cross = set.is_some_and(|set| set.crosses(owner, number));
    PrintedCard {
        dot: CATALOGUE.dotted.contains(&number),
        cross,
        ..PrintedCard::plain(owner, Some(number))
    }
}

/// Consecutive numbers with as many copies each.
fn run_text(run: &[(u16, usize)], labels: &Labels) -> String {
    let (first, copies) = run[0];
    let (last, _) = run[run.len() - 1];
    let [first, last] = [first, last].map(|number| labels.sign(number.into()));
    let numbers = if first == last {
        first
    } else {
        format!("{first}–{last}")
    };
    if copies == 1 {
        numbers
    } else {
        format!("{numbers}\u{a0}(×{copies})")
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
