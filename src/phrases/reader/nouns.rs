//! The words for each built-in noun and function.

use super::arithmetic::formula;
use super::terms::SHORT;
use super::{Act, Reader, Tested};
use crate::model::{Sense, Square};
use crate::phrases::messages::{
    Amount, Aside, Clause, Going, Listing, Property, Single, Tail, Way, Who,
};
use crate::phrases::model::{
    self, Aspect, Claim, List, Number, Sort, Spot, Things, Trail, Travel, Type, Value, Ways,
};
use crate::rules::NEVER;
use crate::rules::ir::{Formula, Verdict};
use crate::syntax::tree::Expr;
use crate::syntax::vocabulary::{Function, Noun};

impl<'a> Reader<'a> {
    pub(super) fn noun(&mut self, noun: Noun) -> Value {
        let squares = |noun: model::Noun| Value::Squares(noun.into());
        let plain = |amount: Amount| Value::Number(Number::plain(amount));
        let compass = |way: Way| Value::Ways(Ways::Worded(way.into()));
        match noun {
            Noun::Suit => self.aspect_tested(Aspect::Suit),
            Noun::Value => self.aspect_tested(Aspect::Value),
            Noun::Suits => Value::List(self.all_suits()),
            Noun::Won => {
                let player = self.player();
                Value::Claim(Claim::new(|not| Clause::Won {
                    player: player.clone(),
                    not,
                }))
            }
            Noun::Board if self.rules.setup.board.area() == 1 => {
                let name = self.rules.setup.board.name(Square(0));
                Value::Squares(Things::One(Spot::square(Single::Square { name })))
            }
            Noun::Board => squares(model::Noun::default()),
            Noun::Dark | Noun::Light => {
                self.note(Aside::Shades);
                squares(model::Noun {
                    is_dark: Some(noun == Noun::Dark),
                    ..Default::default()
                })
            }
            Noun::Cards => squares(model::Noun {
                could_be_held: self.has_piles(),
                ..model::Noun::of(Sort::Card)
            }),
            Noun::Empty => squares(model::Noun {
                is_empty: true,
                ..Default::default()
            }),
            Noun::Nothing => Value::Nothing,
            Noun::Never => Value::Number(Number::Const(NEVER)),
            Noun::True => Value::Claim(Claim::Const(true)),
            Noun::False => Value::Claim(Claim::Const(false)),
            Noun::Anywhere => Value::Travel(Travel::Worded(Going::Anywhere.into())),
            Noun::North => compass(Way::North),
            Noun::South => compass(Way::South),
            Noun::West => compass(Way::West),
            Noun::East => compass(Way::East),
            Noun::It => {
                self.note(Aside::JustPlayed);
                Value::Spot(Spot::card(Single::It))
            }
            Noun::LastCard => Value::Spot(Spot::card(Single::Last)),
            Noun::Removed => Value::List(List::plain(Listing::Removed)),
            Noun::Score => {
                self.note(Aside::Points);
                Value::Number(Number::Points(self.player()))
            }
            Noun::Players => plain(Amount::Players),
            Noun::PlayersLeft => plain(Amount::PlayersLeft),
            Noun::Seat => Value::Number(Number::Seat(self.player())),
            Noun::TurnNumber => {
                self.note(Aside::TurnNumber);
                plain(Amount::Turn)
            }
            Noun::QuietTurns => Value::Number(self.quiet_turns()),
            Noun::Repetitions => {
                self.note(Aside::Position);
                Value::Number(Number::Repetitions)
            }
            Noun::AllPassed => Value::Claim(Claim::new(|not| Clause::AllPassed { not })),
            Noun::RoundOver => {
                self.note(Aside::Round);
                Value::Claim(Claim::new(|not| Clause::RoundOver { not }))
            }
            Noun::ToMove => {
                let player = self.player();
                Value::Claim(Claim::new(|not| Clause::ToMove {
                    player: player.clone(),
                    not,
                }))
            }
            Noun::JustMoved => {
                let player = self.player();
                Value::Claim(Claim::new(|not| Clause::JustMoved {
                    player: player.clone(),
                    not,
                }))
            }

            Noun::Card => Value::Spot(Spot::card(match self.act {
                Act::Go | Act::Capture | Act::Swap => Single::Moving,
                Act::Attack => Single::Attacker,
                Act::Put => Single::New,
                _ => Single::Chosen,
            })),
            Noun::Origin => Value::Spot(Spot::square(Single::Origin)),
            Noun::Target => Value::Spot(match self.act {
                Act::Capture => Spot {
                    card: Some(Single::Attacked.into()),
                    ..Spot::square(Single::Landing)
                },
                Act::Attack => Spot {
                    card: Some(Single::Attacked.into()),
                    ..Spot::square(Single::AttackedSquare)
                },
                Act::Swap => Spot {
                    card: Some(Single::Other.into()),
                    ..Spot::square(Single::Landing)
                },
                Act::Go => Spot::square(Single::Landing),
                Act::Put => Spot::square(Single::LaidOn),
                _ => Spot::square(Single::ChosenSquare),
            }),
            Noun::Hopped => Value::Squares(Things::One(Spot {
                card: Some(
                    Single::CardOn {
                        square: Single::Hopped.into(),
                    }
                    .into(),
                ),
                ..Spot::square(Single::Hopped)
            })),
            Noun::Picked => match self.act {
                Act::PickNumber(Sense::Direction) => compass(Way::Chosen),
                Act::PickNumber(Sense::Suit) => {
                    Value::Number(self.unknown(Sense::Suit, Amount::ChosenSuit))
                }
                Act::PickNumber(Sense::Value) => plain(Amount::Chosen),
                Act::PickNumber(sense) if let Some(naming) = self.naming(sense) => {
                    Value::Number(naming.unknown(Single::Chosen))
                }
                Act::PickNumber(_) => plain(Amount::Chosen),
                Act::PickCard => Value::Spot(Spot {
                    card: Some(Single::Chosen.into()),
                    ..Spot::square(Single::ChosenSquare)
                }),
                Act::PickCombination => Value::Combination(Single::ChosenCombination.into()),
                _ => Value::Spot(Spot::square(Single::ChosenSquare)),
            },

            Noun::Number => {
                let property = self.property(Property::Number);
                match self.scope.tested {
                    Some(Tested::Number) => Value::Number(Number::Tested),
                    Some(Tested::Renumbered) => plain(Amount::Old),
                    _ => property,
                }
            }
            Noun::File => {
                self.note_files();
                self.property(Property::Line { files: true })
            }
            Noun::Rank => self.property(Property::Line { files: false }),
            Noun::Total => self.property(Property::Total),
            Noun::Length => self.property(Property::Length),
            Noun::Digits => {
                self.tally.looks_outside |= self.scope.is_borrowed;
                Value::List(match self.scope.tested {
                    Some(Tested::Combination) => List::plain(Listing::Read),
                    Some(Tested::Number) => List::Digits(self.noun(Noun::Number).number().told()),
                    _ => List::plain(Listing::OwnDigits),
                })
            }
            Noun::These => {
                self.tally.looks_outside |= self.scope.is_borrowed;
                Value::Combination(
                    Single::That {
                        noun: Sort::Match.head(false),
                    }
                    .into(),
                )
            }
            Noun::Previous | Noun::Next => {
                self.tally.looks_outside = true;
                plain(if noun == Noun::Next {
                    Amount::Next
                } else {
                    Amount::Previous
                })
            }
        }
    }

    fn property(&mut self, property: Property) -> Value {
        self.tally.looks_outside |= self.scope.is_borrowed;
        Value::Number(Number::Own(property.into()))
    }

    pub(super) fn note_files(&mut self) {
        self.note(Aside::FileNumbers {
            first: self.rules.setup.board.first,
        });
    }

    fn formula(&mut self, which: Formula, arguments: &'a [Expr]) -> Value {
        let given: Vec<_> = arguments
            .iter()
            .map(|each| self.read(each).number())
            .collect();
        Value::Number(formula(which, &given))
    }

    fn best_readings(&mut self, arguments: &'a [Expr]) -> Value {
        let [combinations, worth] = arguments else {
            return Value::Nothing;
        };
        let combinations = self.read(combinations).combinations();
        let worth = self.testing(Tested::Combination, |reader| {
            reader.read(worth).number().told()
        });
        Value::Combinations(combinations.with(Trail::new(Tail::Best { worth })))
    }

    pub(super) fn function(&mut self, function: Function, arguments: &'a [Expr]) -> Value {
        let read = |reader: &mut Self| match arguments {
            [only] => reader.read(only),
            _ => Value::Several(
                arguments
                    .iter()
                    .map(|argument| reader.read(argument))
                    .collect(),
            ),
        };
        let number = |amount: Amount| Value::Number(Number::loose(amount));
        match function {
            Function::BestReadings => self.best_readings(arguments),
            Function::DigitSum => self.formula(Formula::DigitSum, arguments),
            Function::Gcd => self.formula(Formula::Gcd, arguments),
            Function::Logarithm => self.formula(Formula::Logarithm, arguments),
            Function::Power => self.formula(Formula::Power, arguments),
            Function::Reversed => self.formula(Formula::Reversed, arguments),
            Function::Root => self.formula(Formula::Root, arguments),
            Function::Finally => {
                self.tally.weight += SHORT;
                let claim = read(self).claim();
                Value::Claim(Claim::loose(|not| Clause::Finally {
                    claim: claim.inside(not),
                }))
            }
            Function::Count => match read(self).located() {
                given if given.natural() != Type::Numbers => {
                    Value::Number(Number::Count(given.members().lying()))
                }
                given => Value::Number(match given.list() {
                    List::Const(numbers) | List::Named(numbers, _) => {
                        Number::Const(numbers.len() as i64)
                    }
                    List::Held(cards) => Number::Count(cards),
                    List::Pile(pile) => Number::plain(Amount::Size { pile }),
                    list => Number::loose(Amount::Length {
                        numbers: list.told(),
                    }),
                }),
            },
            Function::Total => number(Amount::Total {
                numbers: read(self).list().told(),
            }),
            Function::Highest | Function::Lowest => {
                let highest = function == Function::Highest;
                let given = read(self);
                match self.extreme_card(highest, &given) {
                    Some(card) => Value::Number(card),
                    None => number(Amount::Extreme {
                        highest,
                        numbers: given.list().told(),
                    }),
                }
            }
            Function::Digits => Value::List(List::Digits(read(self).number().enclosed())),
            Function::Distinct => Value::List(List::plain(Listing::Distinct {
                numbers: read(self).list().enclosed(),
            })),
            Function::Direction => Value::Ways(read(self).ways()),
            Function::Everyone | Function::Someone => {
                let names_a_player = self.tally.names_a_player;
                let claim = self.asking(Who::That, read).claim();
                self.tally.names_a_player = names_a_player;
                let left = (self.rules.endings.iter())
                    .any(|ending| matches!(ending.verdict, Verdict::Eliminate(_)));
                let is_some = function == Function::Someone;
                Value::Claim(
                    claim
                        .denied_if(is_some)
                        .of_everyone(left)
                        .denied_if(is_some),
                )
            }
            Function::Afterwards => {
                let claim = read(self).claim();
                Value::Claim(Claim::loose(|not| Clause::Afterwards {
                    claim: claim.inside(not),
                }))
            }
        }
    }
}
