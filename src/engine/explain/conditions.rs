//! Finds why a condition is true or false.

use super::grounds::{Comparing, Ground, Members};
use super::things::{Few, MOST_LISTED, Reading};
use crate::diagnostic::{Span, ToValue};
use crate::engine::eval::{Bound, Eval, Sighting};
use crate::limits::{CAUSES, SAYING};
use crate::model::{Combination, Count, Square};
use crate::rules::ir::*;

/// Gathers grounds, at any depth, until there are [`CAUSES`]. The rest are counted.
#[derive(Default)]
struct Inquiry {
    given: usize,
    left_out: usize,
}

impl Eval<'_> {
    /// Why the move under way meets its rule's conditions. Nothing, if that would tell a secret.
    pub fn grounds_of_move(&mut self, rule: usize) -> Vec<Ground> {
        let conditions = self.rules.moves[rule].conditions.iter();
        self.known(|eval| eval.grounds(conditions.map(|each| &each.value)))
            .unwrap_or_default()
    }

    /// The facts that settle some conditions, whichever way they settle them.
    pub fn grounds<'c>(&mut self, conditions: impl IntoIterator<Item = &'c Cond>) -> Vec<Ground> {
        let mut inquiry = Inquiry::default();
        let mut grounds = Vec::new();
        for condition in conditions {
            grounds.extend(self.settle(condition, &mut inquiry));
        }
        grounds.extend((inquiry.left_out > 0).then_some(Ground::More {
            count: inquiry.left_out,
        }));
        grounds
    }

    fn settle(&mut self, condition: &Cond, inquiry: &mut Inquiry) -> Vec<Ground> {
        let holds = self.holds(condition);
        if !self.context.spend(50) {
            return Vec::new();
        }
        match &condition.kind {
            _ if condition.is_named() => {}
            // `every` and `someone` are written as one word, and are told as one.
            CondKind::Not(inner)
                if inner.span != condition.span
                    || !matches!(inner.kind, CondKind::Some(_) | CondKind::Everyone(_)) =>
            {
                return self.settle(inner, inquiry);
            }
            CondKind::If(choice) => {
                let condition = self.branch(choice);
                return self.settle(condition, inquiry);
            }
            CondKind::And(pair) | CondKind::Or(pair) => {
                let needs_both = holds == matches!(condition.kind, CondKind::And(_));
                let parts = match self.holds(&pair[0]) == holds {
                    _ if needs_both => &pair[..],
                    true => &pair[..1],
                    false => &pair[1..],
                };
                return parts
                    .iter()
                    .flat_map(|part| self.settle(part, inquiry))
                    .collect();
            }
            CondKind::Saying(saying)
                if if holds { &saying.yes } else { &saying.no }
                    .original
                    .is_empty() =>
            {
                return self.settle(&saying.condition, inquiry);
            }
            _ => {}
        }
        if inquiry.given >= CAUSES {
            inquiry.left_out += 1;
            return Vec::new();
        }
        let before = inquiry.given;
        let ground = self.ground(condition, holds, inquiry);
        inquiry.given = inquiry.given.max(before + 1);
        vec![ground]
    }

    fn ground(&mut self, condition: &Cond, holds: bool, inquiry: &mut Inquiry) -> Ground {
        let place = condition.span.clone();
        let quoted = || Ground::Quoted {
            code: condition.span.excerpt(),
            holds,
            place: condition.span.clone(),
        };
        match (&condition.kind, condition.phrasing.as_deref()) {
            (_, Some(Phrasing::Named { name, arguments })) => {
                let values = arguments.iter().map(|number| self.number(number)).collect();
                Ground::Named {
                    name: name.clone(),
                    values,
                    holds,
                    place,
                }
            }
            // `every` has failed, so there is a member to name.
            (CondKind::Not(inner), _) if !holds && let CondKind::Some(each) = &inner.kind => {
                self.witness(each, place, inquiry).unwrap_or_else(quoted)
            }
            (CondKind::Some(each), _) if holds => {
                self.witness(each, place, inquiry).unwrap_or_else(quoted)
            }
            (CondKind::Saying(saying), _) => {
                let text = if holds { &saying.yes } else { &saying.no }
                    .map(|pieces| self.sentence(pieces));
                Ground::Saying { text, holds, place }
            }
            (CondKind::Compare(how, pair), phrasing) => self.compared(*how, pair, phrasing, place),
            (CondKind::Among(number, list), _) => match (self.number(number), self.list(list)) {
                (number, list) if list.is_empty() => Ground::AmongNone {
                    code: place.excerpt(),
                    number,
                    place,
                },
                (number, list) => Ground::Among {
                    number,
                    numbers: Few::of(list.into_vec()),
                    holds,
                    place,
                },
            },
            (CondKind::Any(domain), Some(Phrasing::Any { of })) if holds => Ground::Any {
                code: of.excerpt(),
                members: self.members_of(domain),
                place,
            },
            (CondKind::Any(_), Some(Phrasing::Any { of })) => Ground::None {
                code: of.excerpt(),
                place,
            },
            (CondKind::Afterwards(inner), Some(Phrasing::WouldForm { pattern })) => {
                match &inner.kind {
                    CondKind::Any(domain) if holds => Ground::WouldForm {
                        members: self.afterwards(|after| after.members_of(domain)),
                        place,
                    },
                    _ => Ground::WouldNotForm {
                        code: pattern.excerpt(),
                        place,
                    },
                }
            }
            (CondKind::Afterwards(inner), _) => Ground::Afterwards {
                because: self.afterwards(|after| after.settle(inner, inquiry)),
                place,
            },
            (CondKind::Can(Some(rule)), _) => Ground::Possible {
                rule: self.rules.moves[*rule].name.clone(),
                holds,
                place,
            },
            (CondKind::Can(None), _) => Ground::CanMove {
                seat: self.seat,
                holds,
                place,
            },
            (CondKind::Hook(call), _) => self.hook_ground(call, holds, place),
            _ => quoted(),
        }
    }

    fn compared(
        &mut self,
        how: Comparison,
        pair: &[Num; 2],
        phrasing: Option<&Phrasing>,
        place: Span,
    ) -> Ground {
        let left = self.number(&pair[0]);
        let right = self.number(&pair[1]);
        let holds = how.holds(left, right);
        let comparison = match (how, holds) {
            (Comparison::Equal, true) | (Comparison::Unequal, false) => {
                Comparing::Equal { left, right }
            }
            (Comparison::Equal, false) | (Comparison::Unequal, true) => {
                Comparing::Unequal { left, right }
            }
            (Comparison::Greater, true) | (Comparison::AtMost, false) => {
                Comparing::Larger { left, right }
            }
            (Comparison::Less, true) | (Comparison::AtLeast, false) => {
                Comparing::Smaller { left, right }
            }
            (Comparison::Greater, false) => Comparing::NotLarger { left, right },
            (Comparison::Less, false) => Comparing::NotSmaller { left, right },
            (Comparison::AtLeast, true) => Comparing::AtLeast { left, right },
            (Comparison::AtMost, true) => Comparing::AtMost { left, right },
        };
        let speaks_for_itself = pair
            .iter()
            .all(|number| matches!(number, Num::At(_) | Num::Const(_)));
        match phrasing {
            _ if speaks_for_itself => Ground::Compared { comparison, place },
            Some(Phrasing::EqualsNumber { left: written }) => Ground::Amounts {
                code: written.excerpt(),
                value: left,
                wanted: right,
                holds,
                place,
            },
            _ => Ground::ComparedIn {
                code: place.excerpt(),
                comparison,
                place,
            },
        }
    }

    /// The first member of which a `some` is true, and why.
    fn witness(
        &mut self,
        each: &Each<Domain, Cond>,
        place: Span,
        inquiry: &mut Inquiry,
    ) -> Option<Ground> {
        if matches!(each.body.kind, CondKind::Const(_)) {
            return None;
        }
        let (member, because) =
            self.for_body_of(each)
                .members(&each.domain)
                .find_map(|member| {
                    let outer = self.context.bind_member(each.slot, member);
                    let because = self
                        .holds(&each.body)
                        .then(|| self.settle(&each.body, inquiry));
                    Some(self.context.bind_member(each.slot, outer)).zip(because)
                })?;
        let member = match (member, &each.domain) {
            (Bound::Number(index), Domain::Squares(_)) => {
                self.rules.setup.board.name(Square(index as u8)).to_value()
            }
            (Bound::Number(number), _) => number.to_value(),
            (Bound::Combination(combination), _) => self.reading(&combination).to_value(),
        };
        Some(Ground::Witness {
            member,
            because,
            place,
        })
    }

    pub(super) fn reading(&self, combination: &Combination) -> Reading {
        Reading::of(self.rules, &Sighting::new(combination, &self.state.layout))
    }

    /// An author's words with the numbers filled in, cut short after [`SAYING`] characters.
    fn sentence(&mut self, pieces: &[Piece]) -> String {
        let mut letters = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Text(text) => letters.extend(text.chars().take(SAYING + 1)),
                Piece::Number(number) => letters.extend(self.number(number).to_string().chars()),
            }
            if letters.len() > SAYING {
                letters.splice(SAYING.., " ...".chars());
                break;
            }
        }
        self.context.spend(letters.len());
        letters.into_iter().collect()
    }

    fn hook_ground(&mut self, call: &HookCall, holds: bool, place: Span) -> Ground {
        if let Some(reason) = self.ask_hook(call).and_then(|answer| answer.reason) {
            return Ground::HookReason {
                reason,
                holds,
                place,
            };
        }
        let number = |argument: &Argument| {
            if let Argument::Number(number) = argument {
                Some(self.number(number).to_string())
            } else {
                None
            }
        };
        let code = match call
            .arguments
            .iter()
            .map(number)
            .collect::<Option<Vec<_>>>()
        {
            Some(numbers) => format!(
                "{}({})",
                self.rules.hooks().signatures()[call.hook].name,
                numbers.join(", ")
            ),
            None => call.span.excerpt(),
        };
        Ground::HookSays { code, holds, place }
    }

    fn members_of(&mut self, domain: &Domain) -> Members {
        match domain {
            Domain::Numbers(List::Pile(pile)) => Members::Cards {
                count: Count::Cards {
                    count: self.held(*pile).count(),
                },
            },
            Domain::Numbers(list) => Members::Listed {
                list: Few::of(self.list(list).into_vec()),
            },
            Domain::Squares(set) => Members::Listed {
                list: Few::of(self.rules.setup.board.names(self.set(set))),
            },
            Domain::Combinations(combos) => {
                let found = self.combinations(combos);
                let combinations = found
                    .iter()
                    .take(MOST_LISTED)
                    .map(|each| self.reading(each))
                    .collect();
                Members::Combinations { combinations }
            }
        }
    }
}
