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
        let mut told = vec![when.ending(|claim| match verdict {
            Verdict::Win => Finish::Win { claim },
            Verdict::Lose => Finish::Lose { claim },
            Verdict::Draw => Finish::Draw { claim },
            Verdict::Eliminate(_) => Finish::Out { claim },
            Verdict::Ranking(_) => Finish::Ends { claim },
        })];
        match verdict {
            Verdict::Win | Verdict::Lose | Verdict::Draw => {}
            Verdict::Eliminate(effects) => {
                self.note(Aside::LastLeft);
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
                        Finish::Winner { measure: named }
                    } else {
                        Finish::Tie { measure: named }
                    }));
                    if !is_plain {
                        let number = self.read(measure).number().told();
                        told.push(Told::choice(number, |number| Finish::Reckoning {
                            number,
                            first,
                        }));
                    }
                }
            }
        }
        told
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
            for (_, when, verdict) in endings {
                if !told.is_empty() && matches!(verdict, Verdict::Draw) {
                    break;
                }
                let aim = reader.aim(when, verdict);
                let is_for_one_side = aim.phrases().iter().any(|it| it.variant() == "Plays");
                told.push(aim);
                if !is_for_one_side {
                    break;
                }
            }
            told
        })
    }

    fn aim(&mut self, when: &'a Expr, verdict: &'a Verdict) -> Told {
        let players = self.rules.setup.players;
        match verdict {
            Verdict::Win => (self.read(when).claim()).ending(|claim| Finish::Win { claim }),
            Verdict::Lose | Verdict::Eliminate(_) => {
                (self.read(when).claim()).ending(|claim| Finish::Avoid { claim, players })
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
