//! How moves are written.

use super::State;
use super::eval::{Context, Eval};
use super::faults::NotationFault;
use super::moves::Move;
use crate::diagnostic::{Diagnostic, Result};
use crate::model::{Board, Combination, Square};
use crate::rules::Rules;
use crate::rules::ir::{Action, MoveRule};

/// How a legal move is written. No two of a position are written alike.
pub(super) fn legal_text(rules: &Rules, state: &State, mv: Move) -> String {
    let rule = mv.offer().and_then(|offer| rules.offers.get(offer)?.rule);
    let Some(index) = rule.filter(|_| mv.number > 0) else {
        return text(rules, rule, mv, &[]);
    };
    let mut context = Context::default();
    let mut eval = Eval::new(rules, state, &mut context);
    let picked = eval.picked_by(index, mv);
    let is_pair = picked
        .first()
        .is_some_and(|combination| combination.squares().len() == 2);
    let line = Move { number: 0, ..mv };
    // Two squares apart would be written like the whole line between them, so they swap places.
    if is_pair && eval.allows_pick(index, line) {
        return text(
            rules,
            rule,
            Move {
                from: mv.to,
                to: mv.from,
                ..line
            },
            &[],
        );
    }
    text(rules, rule, mv, &picked)
}

/// `picked` is needed only for a combination that is not a straight line.
pub(super) fn text(rules: &Rules, rule: Option<usize>, mv: Move, picked: &[Combination]) -> String {
    let Some(rule) = rule.map(|rule| &rules.moves[rule]) else {
        return "pass".to_owned();
    };
    let board = &rules.setup.board;
    let name = &rule.name;
    let number = mv.number;
    let word = || rules.labels.word_for(rule.sense, number.into());
    let [from, to] = [mv.from, mv.to]
        .map(|square| square.map_or_else(|| "off".to_owned(), |square| board.name(square)));
    match &rule.action {
        Action::Pass => "pass".to_owned(),
        Action::Nothing => name.clone(),
        Action::Go { .. } => format!("{from}-{to}"),
        Action::Put { chosen: true, .. } => format!("{name} {} {to}", word()),
        Action::PickNumber(_) => format!("{name} {}", word()),
        Action::PickCombination(_) if number > 0 => {
            format!(
                "{name} {}",
                board
                    .names(picked.first().map(Combination::squares).unwrap_or_default())
                    .join("-")
            )
        }
        Action::PickCombination(_) if from != to => format!("{name} {from}-{to}"),
        _ => format!("{name} {to}"),
    }
}

/// A move as it was written, which may not be legal or even exist.
pub(super) struct Wish {
    pub text: String,
    pub name: Option<String>,
    pub number: Option<i64>,
    pub squares: Vec<Square>,
    pub is_off: bool,
}

impl Wish {
    fn number_called(&self, word: &str, rules: &Rules) -> Option<i64> {
        let rule = rules
            .moves
            .iter()
            .find(|rule| Some(&rule.name) == self.name.as_ref());
        let names_one = |rule: &&MoveRule| {
            matches!(
                rule.action,
                Action::PickNumber(_) | Action::Put { chosen: true, .. }
            )
        };
        let sense = rule.filter(names_one).map(|rule| rule.sense);
        rules.labels.number_for(sense.unwrap_or_default(), word)
    }

    pub fn parse(text: &str, board: &Board, rules: &Rules) -> Result<Self> {
        let mut wish = Self {
            text: text.to_owned(),
            name: None,
            number: None,
            squares: Vec::new(),
            is_off: false,
        };
        let not_a_move = || {
            Diagnostic::error(NotationFault::NotAMove {
                text: text.to_owned(),
            })
            .hint(NotationFault::HowMovesLook)
        };
        for (index, word) in text.split_whitespace().enumerate() {
            if index == 0 && !word.contains('-') && board.square(text).is_none() {
                wish.name = Some(word.to_owned());
            } else if let (1, Some(number)) = (index, wish.number_called(word, rules)) {
                wish.number = Some(number);
            } else {
                for part in word.split('-') {
                    let is_like_a_square = part.len() <= 3
                        && part.starts_with(|c: char| c.is_ascii_lowercase())
                        && part.ends_with(|c: char| c.is_ascii_digit());
                    match board.square(part) {
                        Some(square) if !wish.is_off => wish.squares.push(square),
                        None if part == "off" && !wish.is_off => wish.is_off = true,
                        None if is_like_a_square => {
                            let error = Diagnostic::error(NotationFault::OffTheBoard {
                                square: part.to_owned(),
                            });
                            return Err(error
                                .hint(NotationFault::Extent {
                                    extent: board.extent(),
                                })
                                .into());
                        }
                        _ => return Err(not_a_move().into()),
                    }
                }
            }
        }
        let is_whole = wish.name.is_some()
            || wish.squares.len() + usize::from(wish.is_off) == 2 && wish.number.is_none();
        if is_whole {
            Ok(wish)
        } else {
            Err(not_a_move().into())
        }
    }
}
