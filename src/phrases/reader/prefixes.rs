//! The words that stand before a value.

use super::Reader;
use crate::diagnostic::Message;
use crate::model::{Seat, Side};
use crate::phrases::messages::{Amount, Aside, Clause, Going, Property, Region, Tail, Who};
use crate::phrases::model::{
    Claim, List, Many, Noun, Number, Sort, Spot, Things, Trail, Travel, Type, Value, Ways,
};
use crate::syntax::tree::{Arithmetic, Expr, ExprKind, Prefix, Whose};

impl<'a> Reader<'a> {
    pub(super) fn prefix(&mut self, word: Prefix, operand: &'a Expr) -> Value {
        let cards = Noun::of(Sort::Card);
        match word {
            // NEW PIECE
            Prefix::Next => Value::Nothing,
            Prefix::Not => Value::Claim(self.read(operand).claim().denied_if(true)),
            Prefix::Any | Prefix::No => {
                Value::Claim(any(self.read(operand)).denied_if(word == Prefix::No))
            }
            Prefix::Whose(whose) => self.belonging(whose, operand),
            Prefix::Own | Prefix::Far => self.seen_from_seat(word == Prefix::Far, operand),
            Prefix::Open | Prefix::Hidden => {
                let facing = Noun {
                    is_open: Some(word == Prefix::Open),
                    ..cards
                };
                Value::Squares(Things::from(facing).and(self.read(operand).squares()))
            }
            Prefix::Numbered => {
                let trail = match self.read(operand).list() {
                    List::Const(numbers) if !numbers.is_empty() => Trail::new(Tail::Numbered {
                        numbers: List::one_of(&numbers),
                    }),
                    list => Claim::among(&Number::Own(Property::Number.into()), &list).trail(),
                };
                Value::Squares(cards.with(trail).into())
            }
            Prefix::Showing => {
                let list = self.read(operand).list();
                let trail = match list.constant() {
                    Some(digits @ [_, ..]) => Trail::new(Tail::Showing {
                        digits: List::one_of(digits),
                    }),
                    _ => Trail::loose(|_| Tail::ShowingAmong {
                        numbers: list.told(),
                    }),
                };
                Value::Squares(
                    Noun {
                        is_open: Some(true),
                        ..cards
                    }
                    .with(trail)
                    .into(),
                )
            }
            Prefix::Ranks | Prefix::Files => {
                Value::Squares(Things::Region(self.lines(word == Prefix::Files, operand)))
            }
            Prefix::Step | Prefix::Slide => {
                Value::Travel(self.ways(operand).travel(word == Prefix::Slide))
            }
            Prefix::Chain => Value::Travel(Travel::Worded(
                Going::Chain {
                    leg: self.read(operand).travel().told(),
                }
                .into(),
            )),
            Prefix::Minus => Value::Number(Number::worked(
                Arithmetic::Subtract,
                Number::Const(0),
                self.read(operand).number(),
            )),
            Prefix::EveryWay => Value::Ways(self.read(operand).ways().every_way()),
            Prefix::WouldForm => {
                let combination = self.read(operand).combinations().inside(Many::One);
                Value::Claim(Claim::new(|not| Clause::WouldForm {
                    combination: combination.clone(),
                    not,
                }))
            }
        }
    }

    pub(super) fn ways(&mut self, expr: &'a Expr) -> Ways {
        let ways = self.read(expr).ways();
        if ways.is_one_sided() {
            self.note(Aside::Forward);
        }
        ways
    }

    fn lines(&mut self, files: bool, numbers: &'a Expr) -> Message {
        if files {
            self.note_files();
        }
        let list = self.read(numbers).list();
        let many = list.single().is_none();
        Message::from(match list.constant() {
            Some(numbers @ [_, ..]) => Region::Lines {
                files,
                numbers: List::all_of(numbers),
                many,
            },
            _ => Region::LinesAt {
                files,
                numbers: list
                    .single()
                    .map_or_else(|| list.enclosed(), |one| one.enclosed()),
                many,
            },
        })
    }

    pub(super) fn has_several_opponents(&self) -> bool {
        self.rules.setup.players > 2
    }

    fn owner(&mut self, whose: Whose) -> Who {
        match whose {
            Whose::Seat(seat) => Who::Colour { seat },
            // NEW PIECE
            Whose::Mine | Whose::Ally | Whose::Team => {
                self.player();
                self.who.clone()
            }
            Whose::Enemy => match (self.player(), &self.who) {
                (_, Who::You) if self.has_several_opponents() => Who::Opponents,
                (_, Who::You) => Who::Opponent,
                (_, Who::Colour { seat }) if self.rules.setup.players == 2 && seat.index() < 2 => {
                    Who::Colour {
                        seat: Seat(1 - seat.0),
                    }
                }
                (player, _) => Who::OpponentsOf { player },
            },
        }
    }

    fn belonging(&mut self, whose: Whose, operand: &'a Expr) -> Value {
        let owner = self.owner(whose);
        let value = self.read(operand);
        if !matches!(value.natural(), Type::Number | Type::Numbers)
            && !matches!(value, Value::Hook(_))
        {
            let owned = Noun {
                owner: Some(owner.into()),
                ..Noun::of(Sort::Card)
            };
            return Value::Squares(Things::from(owned).and(value.squares()));
        }
        let is_sum = whose == Whose::Enemy
            && self.has_several_opponents()
            && value.natural() != Type::Numbers;
        match whose {
            Whose::Mine => value,
            _ if is_sum => {
                let number = self
                    .asking(Who::That, |reader| reader.read(operand))
                    .number()
                    .told();
                Value::Number(Number::loose(Amount::OverOpponents { number }))
            }
            _ => self.asking(owner, |reader| reader.read(operand)),
        }
    }

    /// `own ...` or `far ...`.
    fn seen_from_seat(&mut self, far: bool, operand: &'a Expr) -> Value {
        let player = self.player();
        let setup = &self.rules.setup;
        let region = match &operand.kind {
            ExprKind::Name(name) if name == "half" => {
                if setup.seats().any(|seat| setup.depth(seat) % 2 == 1) {
                    self.note(Aside::MiddleRank);
                }
                Region::Half { player, far }
            }
            ExprKind::Name(name) if name == "rank" && far => Region::FarRank { player },
            ExprKind::Prefix(Prefix::Ranks, ranks) => Region::Counted {
                lines: self.lines(false, ranks),
                player,
                far,
            },
            _ => {
                let turned = setup.sides[..setup.players]
                    .iter()
                    .any(|side| matches!(side, Side::West | Side::East));
                self.note(Aside::Mirrored { turned });
                let value = self.read(operand);
                if value.natural() == Type::Number {
                    return Value::Number(Number::plain(Amount::Counted {
                        number: value.number().told(),
                        player,
                    }));
                }
                match value.squares() {
                    Things::One(spot) => {
                        return Value::Squares(Things::One(Spot::square(Region::Seen {
                            place: spot.phrase,
                            player,
                            far,
                            all: false,
                        })));
                    }
                    things => Region::Seen {
                        place: things.enclosed(Many::All),
                        player,
                        far,
                        all: false,
                    },
                }
            }
        };
        Value::Squares(Things::Region(region.into()))
    }
}

fn any(value: Value) -> Claim {
    match value {
        Value::Placed(_, claim) => claim,
        Value::List(List::Pile(pile)) => Claim::new(|not| Clause::Stocked {
            pile: pile.clone(),
            not,
        }),
        _ if value.natural() == Type::Numbers => {
            let numbers = value.list().told();
            Claim::loose(|not| Clause::AnyNumbers {
                numbers: numbers.clone(),
                not,
            })
        }
        _ => Claim::any(value.members()),
    }
}
