//! Answers already given. Hooks are pure, so they never go stale.

use std::collections::HashMap;

use super::{Answer, Argument, CardView};

/// When this many are kept, all are dropped.
const ANSWERS: usize = 28_000;
/// Calls with more cards and numbers than this seldom come twice.
const LARGEST_CALL: usize = 16;
/// Longer reasons would make the cache large.
const LONGEST_REASON: usize = 160;

/// Most hooks read only the digits and places of a combination. Their answers are filed without its
/// numbers and owners, and so serve far more calls.
#[derive(Default)]
pub(super) struct Cache {
    answers: HashMap<Box<[u8]>, Answer>,
    key: Vec<u8>,
    has_whole_card_keys: bool,
}

impl Cache {
    pub fn get(&mut self, hook: usize, arguments: &[Argument]) -> Option<Answer> {
        for whole_cards in [false, true] {
            if whole_cards && !self.has_whole_card_keys {
                break;
            }
            self.write_key(hook, arguments, whole_cards)?;
            if let Some(answer) = self.answers.get(self.key.as_slice()) {
                return Some(answer.clone());
            }
        }
        None
    }

    pub fn keep(
        &mut self,
        hook: usize,
        arguments: &[Argument],
        whole_cards: bool,
        answer: &Answer,
    ) {
        let is_small = answer
            .reason
            .as_ref()
            .is_none_or(|reason| reason.len() <= LONGEST_REASON);
        if is_small && self.write_key(hook, arguments, whole_cards).is_some() {
            if self.answers.len() == ANSWERS {
                self.answers.clear();
            }
            self.has_whole_card_keys |= whole_cards;
            self.answers
                .insert(self.key.as_slice().into(), answer.clone());
        }
    }

    /// `None` if such a call is not kept.
    fn write_key(&mut self, hook: usize, arguments: &[Argument], whole_cards: bool) -> Option<()> {
        if arguments
            .iter()
            .map(|argument| argument.size().max(1))
            .sum::<usize>()
            > LARGEST_CALL
        {
            return None;
        }
        self.key.clear();
        self.key.push(whole_cards.into());
        self.write_number(hook as i64);
        for argument in arguments {
            match argument {
                Argument::Truth(truth) => self.key.push((*truth).into()),
                Argument::Number(number) => {
                    self.key.push(2);
                    self.write_number(*number);
                }
                Argument::Numbers(numbers) => {
                    self.key.extend([3, numbers.len() as u8]);
                    numbers.iter().for_each(|&number| self.write_number(number));
                }
                Argument::Cards(cards) | Argument::Combination(cards) => {
                    self.key.extend([4, cards.len() as u8]);
                    cards
                        .iter()
                        .for_each(|card| self.write_card(card.as_seen(), whole_cards));
                }
                Argument::Combinations(_) | Argument::Move(_) | Argument::Game(_) => return None,
            }
        }
        Some(())
    }

    fn write_card(&mut self, card: CardView, whole: bool) {
        self.write_number(card.file);
        self.write_number(card.rank);
        self.write_optional(card.digit);
        if whole {
            self.write_optional(card.number);
            self.write_optional(card.owner.map(|seat| seat.index() as i64));
            self.key.push(card.face_down.into());
        }
    }

    fn write_optional(&mut self, number: Option<i64>) {
        match number {
            Some(number) => self.write_number(number),
            None => self.key.push(254),
        }
    }

    /// Small numbers take one byte, since hashing the key is most of the cost of a hit.
    fn write_number(&mut self, number: i64) {
        if (0..254).contains(&number) {
            self.key.push(number as u8);
        } else {
            self.key.push(255);
            self.key.extend(number.to_le_bytes());
        }
    }
}
