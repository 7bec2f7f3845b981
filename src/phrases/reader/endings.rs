//! Tells an ending, and the goal that it sets.

use super::{Passage, Reader};
use crate::diagnostic::Message;
use crate::phrases::messages::{Aside, Finish, Who};
use crate::phrases::model::{Many, Number, Things, Told, inside, size};
use crate::rules::RuleText;
use crate::syntax::tree::{Body, Expr, Verdict};

const LONGEST_MEASURE: usize = 6;

impl<'a> Reader<'a> {
    pub(super) fn ending(&mut self, when: &'a Expr, verdict: &'a Verdict) -> Vec<Told> {
        let when = self.read(when).claim();
        let sides = self.sides();
        let mut told = vec![when.ending(|claim| match verdict {
            Verdict::Win => Finish::Win { claim, sides },
            Verdict::Lose => Finish::Lose { claim, sides },
            Verdict::Draw => Finish::Draw { claim },
            Verdict::Eliminate(_) => Finish::Out { claim },
            Verdict::Ranking(_) => Finish::Ends { claim },
        })];
        match verdict {
            Verdict::Win | Verdict::Lose | Verdict::Draw => {}
            Verdict::Eliminate(effects) => {
                self.note(Aside::LastLeft {
                    sides: self.sides(),
                });
                let effects = Some(self.effects(effects)).filter(|effects| !effects.is_empty());
                told.extend(
                    effects.map(|effects| Told::framed(effects, |deed| Finish::Leaving { deed })),
                );
            }
            Verdict::Ranking(measures) => {
                for (at, (measure, highest)) in measures.iter().enumerate() {
                    let plain = self.measure(measure, *highest);
                    let is_plain = plain.is_some();
                    let first = at == 0;
                    let named = plain.unwrap_or_else(|| {
                        Finish::Result {
                            highest: *highest,
                            first,
                        }
                        .into()
                    });
                    told.push(Told::new(if first {
                        Finish::Winner {
                            measure: named,
                            sides: self.sides(),
                        }
                    } else {
                        Finish::Tie { measure: named }
                    }));
                    if !is_plain {
                        told.push(self.reckoning(measure, first));
                    }
                }
            }
        }
        told
    }

    fn reckoning(&mut self, measure: &'a Expr, first: bool) -> Told {
        let number = self.read(measure).number().told();
        Told::choice(number, |number| Finish::Reckoning { number, first })
    }

    /// Nothing, if it is too long to stand in the sentence.
    fn measure(&mut self, measure: &'a Expr, highest: bool) -> Option<Message> {
        let that = Message::from(Who::That);
        Some(Message::from(
            match self
                .asking(Who::That, |reader| reader.read(measure))
                .number()
            {
                Number::Points(player) if player == that => Finish::Points { highest },
                Number::Count(Things::Noun(mut noun)) if noun.owner.as_ref() == Some(&that) => {
                    noun.owner = None;
                    Finish::Most {
                        highest,
                        things: Things::Noun(noun).on_the_board().told(Many::Some),
                    }
                }
                Number::Seat(player) if player == that => Finish::Seated { highest },
                Number::Plain(amount) if let Some(pile) = inside(&amount, "Size") => {
                    Finish::Fullest { highest, pile }
                }
                number if size(&number.told()) > LONGEST_MEASURE => return None,
                number => Finish::Measure {
                    highest,
                    number: number.told(),
                },
            },
        ))
    }

    /// What the endings ask of a player, going by the most telling of them. If that is for one
    /// side only, the next is told too.
    pub fn goal(&mut self, endings: &[&'a RuleText]) -> Passage {
        let endings = endings
            .iter()
            .filter_map(|rule| match &rule.definition.body {
                Body::End { when, verdict } => Some((&rule.name, when, verdict)),
                _ => None,
            });
        let weight = |verdict: &Verdict| match verdict {
            Verdict::Win => 0,
            Verdict::Lose | Verdict::Eliminate(_) => 1,
            Verdict::Ranking(_) => 2,
            Verdict::Draw => 3,
        };
        let mut endings: Vec<_> = endings.collect();
        endings.sort_by_key(|(.., verdict)| weight(verdict));
        let name = endings.first().map_or("", |(name, ..)| name);
        self.passage(name, |reader| {
            let mut told = Vec::new();
            let mut endings = endings.into_iter();
            for (_, when, verdict) in endings.by_ref() {
                if !told.is_empty() && matches!(verdict, Verdict::Draw) {
                    break;
                }
                let aim = reader.aim(when, verdict);
                let says = |variant| aim.phrases().iter().any(|it| it.variant() == variant);
                let (is_for_one_side, has_result) = (says("Plays"), says("Result"));
                told.push(aim);
                if let (true, Verdict::Ranking(measures)) = (has_result, verdict) {
                    told.push(reader.reckoning(&measures[0].0, true));
                }
                if !is_for_one_side {
                    break;
                }
            }
            let has_rivals = reader.rules.setup.teams.are_rivals();
            let is_a_way = |verdict: &Verdict| match verdict {
                Verdict::Win | Verdict::Ranking(_) => true,
                Verdict::Lose | Verdict::Eliminate(_) => has_rivals,
                Verdict::Draw => false,
            };
            told.extend(
                endings
                    .any(|(.., verdict)| is_a_way(verdict))
                    .then(|| Told::new(Finish::OtherWays)),
            );
            told
        })
    }

    fn aim(&mut self, when: &'a Expr, verdict: &'a Verdict) -> Told {
        let teams = &self.rules.setup.teams;
        let rivals = teams.among(teams.everyone()).count() - 1;
        let sides = self.sides();
        match verdict {
            Verdict::Win => (self.read(when).claim()).ending(|claim| Finish::Win { claim, sides }),
            Verdict::Lose | Verdict::Eliminate(_) => {
                (self.read(when).claim()).ending(|claim| Finish::Avoid {
                    claim,
                    rivals,
                    sides,
                })
            }
            Verdict::Ranking(measures) if let Some(&(ref measure, highest)) = measures.first() => {
                let result = Finish::Result {
                    highest,
                    first: true,
                };
                Told::new(Finish::Aim {
                    measure: self.measure(measure, highest).unwrap_or(result.into()),
                })
            }
            Verdict::Ranking(_) | Verdict::Draw => Told::new(Finish::NoWinner),
        }
    }
}
