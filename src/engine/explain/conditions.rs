//! Finds why a condition is true or false.

use super::grounds::{Comparing, Ground, Members};
use super::things::{Few, MOST_LISTED, Reading};
use crate::diagnostic::{Message, Span, ToValue};
use crate::engine::eval::{Bound, Eval, Sighting};
use crate::limits::CAUSES;
use crate::model::{Combination, Count, Sense, Square};
use crate::phrases::{Link, Origin, Witness};
use crate::rules::ir::*;

/// Gathers grounds, at any depth, until there are [`CAUSES`]. The rest are counted.
struct Inquiry<'o> {
    origin: Origin<'o>,
    /// From the whole condition down to the part in hand.
    path: Vec<Link>,
    given: usize,
    left_out: usize,
}

impl Eval<'_> {
    /// Why the move under way meets its rule's conditions. Nothing, if that would tell a secret.
    pub fn grounds_of_move(&mut self, rule: usize) -> Vec<Ground> {
        let rule = &self.rules.moves[rule];
        let conditions = rule.conditions.iter().map(|each| (&each.span, &each.value));
        self.known(|eval| eval.grounds(Origin::Rule(&rule.span), conditions))
            .unwrap_or_default()
    }

    /// The facts that settle some conditions, whichever way they settle them. Each comes with the
    /// place where `origin` uses it.
    pub(super) fn grounds<'c>(
        &mut self,
        origin: Origin<'_>,
        conditions: impl IntoIterator<Item = (&'c Span, &'c Cond)>,
    ) -> Vec<Ground> {
        let mut inquiry = Inquiry {
            origin,
            path: Vec::new(),
            given: 0,
            left_out: 0,
        };
        let mut grounds = Vec::new();
        for (span, condition) in conditions {
            inquiry.path = vec![Link {
                span: span.clone(),
                holds: self.holds(condition),
                witness: None,
            }];
            grounds.extend(self.settle(condition, &mut inquiry));
        }
        grounds.dedup_by(|later, earlier| match (later, earlier) {
            (Ground::Stated { fact, .. }, Ground::Stated { fact: before, .. }) => fact == before,
            (later, earlier) => matches!(
                (later, earlier),
                (Ground::Untold { .. }, Ground::Untold { .. })
            ),
        });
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
        let length = inquiry.path.len();
        // `no` and `cannot` are checked as two conditions, and the outer is what was written.
        if inquiry
            .path
            .last()
            .is_none_or(|link| link.span != condition.span)
        {
            inquiry.path.push(Link {
                span: condition.span.clone(),
                holds,
                witness: None,
            });
        }
        let grounds = self.settle_parts(condition, holds, inquiry);
        inquiry.path.truncate(length);
        grounds
    }

    fn settle_parts(
        &mut self,
        condition: &Cond,
        holds: bool,
        inquiry: &mut Inquiry,
    ) -> Vec<Ground> {
        match &condition.kind {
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
        let mut members = None;
        let special = match (&condition.kind, condition.phrasing) {
            // `every` has failed, so there is a member to name.
            (CondKind::Not(inner), _) if !holds && let CondKind::Some(each) = &inner.kind => {
                self.witness(each, true, &place, inquiry)
            }
            (CondKind::Some(each), _) if holds => self.witness(each, false, &place, inquiry),
            (CondKind::Saying(saying), _) => {
                let text = self.saying(if holds { &saying.yes } else { &saying.no });
                return Ground::Saying { text, holds, place };
            }
            (CondKind::Compare(how, pair), _) => return self.compared(*how, pair, place, inquiry),
            (CondKind::Any(domain), Some(Phrasing::Any)) if holds => {
                members = Some(self.members_of(domain));
                None
            }
            (CondKind::Afterwards(inner), Some(Phrasing::WouldForm)) => match &inner.kind {
                CondKind::Any(domain) if holds => {
                    let members = self.afterwards(|after| after.members_of(domain));
                    return Ground::WouldForm { members, place };
                }
                _ => None,
            },
            (CondKind::Afterwards(inner), _) => {
                let because = self.afterwards(|after| after.settle(inner, inquiry));
                return Ground::Afterwards { because, place };
            }
            (
                CondKind::Finally {
                    condition,
                    ends_turn: false,
                },
                _,
            ) => {
                let because = self.finally(false, |after| after.settle(condition, inquiry));
                return Ground::Afterwards { because, place };
            }
            (CondKind::Can(None), _) => {
                return Ground::CanMove {
                    seat: self.seat,
                    holds,
                    place,
                };
            }
            (CondKind::Hook(call), _) => (self.ask_hook(call).and_then(|answer| answer.reason))
                .map(|reason| Ground::HookReason {
                    reason,
                    holds,
                    place: place.clone(),
                }),
            _ => None,
        };
        special.unwrap_or_else(|| match self.fact_in_hand(inquiry, None) {
            Some(fact) => Ground::Stated {
                fact,
                members,
                holds,
                place,
            },
            None => Ground::Untold { holds, place },
        })
    }

    fn fact_in_hand(&mut self, inquiry: &Inquiry, sides: Option<[i64; 2]>) -> Option<Message> {
        self.phrase(inquiry.origin, |question| {
            question.fact(&inquiry.path, sides)
        })
    }

    fn compared(
        &mut self,
        how: Comparison,
        pair: &[Num; 2],
        place: Span,
        inquiry: &Inquiry,
    ) -> Ground {
        let sides @ [left, right] = pair.each_ref().map(|side| self.number(side));
        let holds = how.holds(left, right);
        let speaks_for_itself = pair
            .iter()
            .all(|number| matches!(number, Num::At(Spot::Card | Spot::Target) | Num::Const(_)))
            && left >= 0
            && right >= 0
            && self.rules.labels.is_empty();
        if !speaks_for_itself && let Some(fact) = self.fact_in_hand(inquiry, Some(sides)) {
            return Ground::Stated {
                fact,
                members: None,
                holds,
                place,
            };
        }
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
        Ground::Compared { comparison, place }
    }

    /// The first member of which a `some` is true, or an `every` false, and why.
    fn witness(
        &mut self,
        each: &Each<Domain, Cond>,
        is_every: bool,
        place: &Span,
        inquiry: &mut Inquiry,
    ) -> Option<Ground> {
        let written = match &each.body.kind {
            CondKind::Const(_) => return None,
            CondKind::Not(written) if is_every => written,
            _ => &each.body,
        };
        let found = self
            .for_body_of(each)
            .members(&each.domain)
            .find_map(|member| {
                let outer = self.context.bind_member(each.slot, member);
                let holds = self.holds(&each.body);
                Some(self.context.bind_member(each.slot, outer)).filter(|_| holds)
            })?;
        let (member, witness) = match (&found, &each.domain) {
            (&Bound::Number(index), Domain::Squares(_)) => {
                let name = self.rules.setup.board.name(Square(index as u8));
                (name.to_value(), Witness::Square(name))
            }
            (&Bound::Number(number), domain) => {
                let sense = match domain {
                    Domain::Numbers(list) => sense_of(list),
                    _ => Sense::Number,
                };
                (
                    self.rules.named(sense, number).to_value(),
                    Witness::Number(number),
                )
            }
            (Bound::Combination(combination), _) => {
                (self.reading(combination).to_value(), Witness::Combination)
            }
        };
        let is_named_inside = !matches!(witness, Witness::Combination);
        inquiry.path.last_mut()?.witness = Some(witness);
        let outer = self.context.bind_member(each.slot, found);
        let mut because = self.settle(written, inquiry);
        self.context.bind_member(each.slot, outer);
        Some(match because[..] {
            [Ground::Stated { .. }] if is_named_inside => because.remove(0),
            _ => Ground::Witness {
                member,
                because,
                place: place.clone(),
            },
        })
    }

    pub(super) fn reading(&self, combination: &Combination) -> Reading {
        Reading::of(self.rules, &Sighting::new(combination, &self.state.layout))
    }

    fn members_of(&mut self, domain: &Domain) -> Members {
        match domain {
            Domain::Numbers(List::Pile(pile)) => Members::Cards {
                count: Count::Cards {
                    count: self.held(*pile).count(),
                },
            },
            Domain::Numbers(list) => Members::Listed {
                list: Few::told(self.list(list).into_vec(), |&number| {
                    self.rules.named(sense_of(list), number)
                }),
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

/// What the members of a list stand for, as far as its form tells.
fn sense_of(list: &List) -> Sense {
    match list {
        List::Pile(_) | List::Top(_) | List::Numbers(_) | List::Removed => Sense::Card,
        List::Trail(..) => Sense::Square,
        List::Filter(each) => sense_of(&each.domain),
        List::Distinct(list) | List::For(_, list) => sense_of(list),
        _ => Sense::Number,
    }
}
