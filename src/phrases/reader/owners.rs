//! Whose things and numbers are meant: a player's, the opponents', the partners' or the team's.

use super::Reader;
use crate::diagnostic::{self, Message};
use crate::model::Seat;
use crate::phrases::messages::{Amount, Furniture, Who};
use crate::phrases::model::{Noun, Number, Sort, Things, Told, Type, Value};
use crate::syntax::tree::{Expr, ExprKind, Prefix, Whose};

impl<'a> Reader<'a> {
    /// Who wins and loses, as the messages of an ending take it.
    pub fn sides(&self) -> String {
        let setup = &self.rules.setup;
        let has_partners = setup.seats().any(|seat| setup.teams.allies(seat) != 0);
        String::from(match (has_partners, setup.teams.are_rivals()) {
            (false, _) => "players",
            (true, true) => "teams",
            (true, false) => "together",
        })
    }

    pub(super) fn teams_declared(&self) -> Vec<Told> {
        let teams = &self.rules.setup.teams;
        let (shared, loners): (Vec<u16>, Vec<u16>) =
            (teams.among(teams.everyone())).partition(|team| team.count_ones() > 1);
        let team = |&team: &u16| {
            let seats = Seat::among(team).collect();
            Message::from(Furniture::Team { seats })
        };
        match shared[..] {
            [] => Vec::new(),
            _ if !teams.are_rivals() => vec![Told::new(Furniture::Together)],
            _ => vec![Told::new(Furniture::Teams {
                teams: shared.iter().map(team).collect(),
                loners: loners.into_iter().flat_map(Seat::among).collect(),
            })],
        }
    }

    /// Whether it can be more than one player.
    fn is_several(&self, whose: Whose) -> bool {
        let setup = &self.rules.setup;
        (setup.seats()).any(|seat| setup.seats_of(whose, seat).count_ones() > 1)
    }

    pub(super) fn owner(&mut self, whose: Whose) -> Who {
        if let Whose::Seat(seat) = whose {
            return Who::Colour { seat };
        }
        let player = self.player();
        let is_several = self.is_several(whose);
        match (whose, &self.who) {
            (Whose::Mine | Whose::Seat(_), who) => who.clone(),
            (_, &Who::Colour { seat })
                if let [seat] =
                    Seat::among(self.rules.setup.seats_of(whose, seat)).collect::<Vec<_>>()[..] =>
            {
                Who::Colour { seat }
            }
            (Whose::Enemy, Who::You) if is_several => Who::Opponents,
            (Whose::Enemy, Who::You) => Who::Opponent,
            (Whose::Enemy, _) => Who::OpponentsOf { player },
            (Whose::Ally, Who::You) if is_several => Who::Partners,
            (Whose::Ally, Who::You) => Who::Partner,
            (Whose::Ally, _) => Who::PartnersOf { player },
            (Whose::Team, Who::You) => Who::Team,
            (Whose::Team, _) => Who::TeamOf { player },
        }
    }

    pub(super) fn belonging(&mut self, whose: Whose, operand: &'a Expr) -> Value {
        let owner = self.owner(whose);
        let value = self.read(operand).located();
        let is_marker = matches!(&value, Value::Spot(spot) if spot.phrase.variant() == "Under");
        if !matches!(
            value.natural(),
            Type::Number | Type::Numbers | Type::Directions
        ) && !matches!(value, Value::Hook(_))
            && !is_marker
        {
            let owned = Noun {
                owner: Some(owner.into()),
                ..Noun::of(Sort::Card)
            };
            return Value::Squares(Things::from(owned).and(value.squares()));
        }
        let is_sum = self.is_several(whose) && matches!(value.natural(), Type::Number | Type::Open);
        match whose {
            Whose::Mine => value,
            _ if is_sum => {
                let each = self.asking(Who::That, |reader| reader.read(operand));
                let number = each.number().told();
                Value::Number(match (number.variant(), number.fields()) {
                    ("Points", _) => Number::plain(Amount::Joint {
                        players: owner.into(),
                        name: None,
                    }),
                    ("Counter", [(_, diagnostic::Value::Message(name)), _]) => {
                        Number::plain(Amount::Joint {
                            players: owner.into(),
                            name: Some(name.clone()),
                        })
                    }
                    _ => Number::loose(Amount::OverPlayers {
                        players: each_of(owner).into(),
                        number,
                    }),
                })
            }
            _ => self.asking(owner, |reader| reader.read(operand)),
        }
    }

    /// Of several players' piles, an effect takes one.
    pub(super) fn pile_changed(&mut self, expr: &'a Expr) -> Value {
        match &expr.kind {
            ExprKind::Prefix(Prefix::Whose(Whose::Team), own) => self.read(own),
            &ExprKind::Prefix(Prefix::Whose(whose), ref own) if self.is_several(whose) => {
                let next = Who::Next {
                    teams: self.rules.setup.teams.are_declared,
                    partner: whose == Whose::Ally,
                };
                self.asking(next, |reader| reader.read(own))
            }
            _ => self.read(expr),
        }
    }

    /// Of several players' counters, an effect changes each.
    pub(super) fn counter_changed(&mut self, expr: &'a Expr) -> Value {
        match &expr.kind {
            &ExprKind::Prefix(Prefix::Whose(whose), ref own) if self.is_several(whose) => {
                let each = each_of(self.owner(whose));
                self.asking(each, |reader| reader.read(own))
            }
            _ => self.read(expr),
        }
    }
}

fn each_of(players: Who) -> Who {
    match players {
        Who::Opponents => Who::EachOpponent,
        among => Who::Each {
            among: among.into(),
        },
    }
}
