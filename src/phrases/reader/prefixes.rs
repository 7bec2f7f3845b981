//! The words that stand before a value.

use super::Reader;
use crate::diagnostic::Message;
use crate::model::Side;
use crate::phrases::messages::{Amount, Aside, Clause, Going, Property, Region, Tail};
use crate::phrases::model::{
    Claim, List, Many, Noun, Number, Sort, Spot, Things, Trail, Travel, Type, Value, Ways,
};
use crate::syntax::tree::{Arithmetic, Expr, ExprKind, Prefix};

impl<'a> Reader<'a> {
    pub(super) fn prefix(&mut self, word: Prefix, operand: &'a Expr) -> Value {
        let cards = Noun::of(Sort::Card);
        match word {
            // It stands only before an `along`, which reads it.
            Prefix::Next => self.read(operand),
            Prefix::Not => Value::Claim(self.read(operand).claim().denied_if(true)),
            Prefix::Any | Prefix::No => {
                Value::Claim(any(self.read(operand).located()).denied_if(word == Prefix::No))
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
                let numbers = match self.read(operand) {
                    labels if labels.aspect().is_some() => return labels.located(),
                    numbers => numbers.list(),
                };
                let trail = match numbers {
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
                    leg: self.travel(operand).told(),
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

    /// Whether somebody sits at a side of the board.
    pub(super) fn is_turned(&self) -> bool {
        let setup = &self.rules.setup;
        let mut sides = setup.sides[..setup.players].iter();
        sides.any(|side| matches!(side, Side::West | Side::East))
    }

    pub(super) fn note_mirroring(&mut self) {
        let turned = self.is_turned();
        self.note(Aside::Mirrored { turned });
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
                self.note_mirroring();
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
        Value::List(List::Held(cards)) => Claim::any(cards),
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
