//! Reads kinds and suits, and what is held against them.

use super::{Reader, Tested};
use crate::diagnostic::Message;
use crate::model::{SUIT_SIZE, Sense};
use crate::phrases::messages::{
    Amount, Aside, Clause, Furniture, Joint, Property, Relation, Single, Supplied, Tail,
};
use crate::phrases::model::{
    Aspect, Claim, Label, List, Many, Naming, Noun, Number, Sort, Spot, Things, Told, Trail, Value,
};
use crate::rules::InForce;
use crate::syntax::tree::{Comparison, Expr};

impl<'a> Reader<'a> {
    /// Nothing, if such numbers have no names in this game.
    pub(super) fn naming(&self, sense: Sense) -> Option<Naming> {
        let has_names = !self.labels.kinds.is_empty() || !self.labels.suits.is_empty();
        (has_names && matches!(sense, Sense::Card | Sense::Value | Sense::Suit)).then(|| Naming {
            labels: self.labels.clone(),
            sense,
        })
    }

    /// A number that only play will settle.
    pub(super) fn unknown(&self, sense: Sense, phrase: impl Into<Message>) -> Number {
        match self.naming(sense) {
            Some(naming) => naming.unknown(phrase),
            None => Number::plain(phrase),
        }
    }

    /// Numbers that are laid, or kept in a pile, are cards however they were written.
    pub(super) fn as_cards(&self, list: List) -> List {
        match list {
            List::Const(numbers) => List::known(numbers, self.naming(Sense::Card).as_ref()),
            other => other,
        }
    }

    pub(super) fn card_numbered(&mut self, number: &'a Expr) -> Message {
        let list = self.read(number).list();
        let number = self.as_cards(list).single();
        match number.unwrap_or(Number::Const(0)) {
            suit if suit.is_suit() => Supplied::OfSuit { suit: suit.told() }.into(),
            number => number.card(),
        }
    }

    pub(super) fn kind(&mut self, found: InForce<'a>) -> Value {
        let mut kinds = self.rules.labels.kinds.iter();
        let kind = kinds.find(|(_, kind)| kind.name == found.definition.name.text);
        let (Some((number, kind)), Some(naming)) = (kind, self.naming(Sense::Card)) else {
            return Value::Nothing;
        };
        let has_suit = *number < SUIT_SIZE && !self.labels.suits.is_empty();
        let travel = (self.rules.namesake(found.name)).map(|way| self.definition(way, &[]));
        Value::Label(Box::new(Label {
            number: naming.number(*number),
            aspect: if has_suit {
                Aspect::Value
            } else {
                Aspect::Whole
            },
            cards: Noun {
                kinds: vec![kind.called.clone()],
                ..Noun::of(Sort::Card)
            }
            .into(),
            travel: travel.map(Value::travel),
        }))
    }

    pub(super) fn suit(&self, number: i64) -> Value {
        let (Some(suit), Some(naming)) = (self.labels.suit(number), self.naming(Sense::Suit))
        else {
            return Value::Nothing;
        };
        let suit = suit.called.clone();
        Value::Label(Box::new(Label {
            number: naming.number(number),
            aspect: Aspect::Suit,
            cards: (Noun::of(Sort::Card).with(Trail::new(Tail::OfSuit { suit }))).into(),
            travel: None,
        }))
    }

    pub(super) fn all_suits(&self) -> List {
        let suits = (1..=self.labels.suits.len() as i64).collect();
        List::known(suits, self.naming(Sense::Suit).as_ref())
    }

    /// `suit of card`, `value of card`.
    pub(super) fn aspect_of(&self, aspect: Aspect, card: Value) -> Number {
        let card = match card {
            Value::Number(Number::Own(_)) if aspect != Aspect::Whole => {
                let is_suit = aspect == Aspect::Suit;
                return Number::Own(
                    if is_suit {
                        Property::Suit
                    } else {
                        Property::Value
                    }
                    .into(),
                );
            }
            _ if aspect == Aspect::Whole => return card.number(),
            Value::Squares(_) => Value::Spot(card.spot()),
            _ => card,
        };
        let sense = if aspect == Aspect::Suit {
            Sense::Suit
        } else {
            Sense::Value
        };
        let known = card.clone().number().constant();
        if let (Some(card), Some(naming)) = (known, self.naming(sense)) {
            return naming.number(aspect.of(card));
        }
        let card = match card {
            Value::List(top @ List::Top(_)) => top.cards(),
            card => card.told(),
        };
        match aspect {
            Aspect::Suit => self.unknown(sense, Amount::SuitOf { card }),
            _ => Number::plain(Amount::ValueOf { card }),
        }
    }

    /// The `suit` or the `value` after a `where`.
    pub(super) fn aspect_tested(&mut self, aspect: Aspect) -> Value {
        let card = match self.scope.tested {
            Some(Tested::Number) => Number::Tested,
            Some(Tested::Renumbered) => Number::plain(Amount::Old),
            _ => Number::Own(Property::Number.into()),
        };
        self.tally.looks_outside |= self.scope.is_borrowed;
        Value::Number(self.aspect_of(aspect, Value::Number(card)))
    }

    /// `queen of spades`, `2..14 of each suit`.
    pub(super) fn cards_of(&self, values: Value, suits: Value) -> Value {
        let [values, suits] = [values, suits].map(Value::list);
        let (Some(values), Some(suits)) = (values.constant(), suits.constant()) else {
            let told = |list: &List| {
                list.single()
                    .map_or_else(|| list.enclosed(), |it| it.enclosed())
            };
            let card = Amount::InSuit {
                value: told(&values),
                suit: told(&suits),
            };
            return match values.single().and(suits.single()) {
                Some(_) => Value::Number(self.unknown(Sense::Card, card)),
                None => Value::List(List::plain(card)),
            };
        };
        let in_suit = |suit: i64| values.iter().map(move |value| suit * SUIT_SIZE + value);
        let cards = self.as_cards(List::Const(
            suits.iter().copied().flat_map(in_suit).collect(),
        ));
        cards.single().map_or(Value::List(cards), Value::Number)
    }

    /// What of a value is compared with another: against a kind or a suit, only that much of a card.
    pub(super) fn against(&self, value: Value, other: &Value) -> Number {
        match other.aspect() {
            Some(aspect) if is_card(&value) => self.aspect_of(aspect, value),
            _ => value.number(),
        }
    }

    /// That a card is of one of some kinds, or of some suits.
    pub(super) fn is_labelled(&self, card: &Value, labels: &Value) -> Option<Claim> {
        let aspect = labels.aspect().filter(|_| is_card(card))?;
        let list = labels.clone().list();
        if let (Some(card), Some(list)) = (card.clone().number().constant(), list.constant()) {
            return Some(Claim::Const(list.contains(&aspect.of(card))));
        }
        let thing = labels.clone().squares().inside(Many::One);
        let one = match card.clone() {
            _ if aspect == Aspect::Suit => {
                return Some(Claim::among(&self.aspect_of(aspect, card.clone()), &list));
            }
            Value::Number(Number::Own(_)) => {
                let naming = list.naming()?;
                let parts = list
                    .constant()?
                    .iter()
                    .map(|&kind| naming.word(kind))
                    .collect();
                let other = Message::from(Joint::Or { parts });
                return Some(Claim::related(&Number::Own(Property::Kind.into()), |not| {
                    let other = other.clone();
                    Relation::Matches { other, not }
                }));
            }
            Value::Spot(spot) if !spot.is_card && spot.card.is_none() => {
                return Some(Claim::placed(&spot, &labels.clone().squares()));
            }
            Value::Spot(spot) => spot.card.unwrap_or(spot.phrase),
            card => card.list().cards(),
        };
        Some(Claim::new(|not| Clause::IsA {
            one: one.clone(),
            thing: thing.clone(),
            not,
        }))
    }

    /// Whether it is a whole card, which equals another only if their suits are the same too.
    pub(super) fn is_suited(&self, value: &Value) -> bool {
        !self.labels.suits.is_empty() && is_card(value)
    }

    /// `highest(cards)`, which with suits is a card.
    pub(super) fn extreme_card(&self, highest: bool, cards: &Value) -> Option<Number> {
        let cards = cards_in(cards).filter(|_| !self.labels.suits.is_empty())?;
        let cards = cards.lying().inside(Many::Some);
        Some(self.unknown(Sense::Card, Single::Extreme { highest, cards }))
    }

    /// `hearts in my hand`, `card in my hand`: those of some cards that are like a given one.
    pub(super) fn such_cards(&self, sought: &Value, among: &Value) -> Option<Value> {
        let cards = cards_in(among)?;
        let is_held = matches!(among, Value::List(_));
        let number = || sought.clone().number();
        let whose = |property: Property| {
            let claim = Claim::comparing(Comparison::Equal, Number::Own(property.into()), number());
            cards.clone().with(claim.trail())
        };
        Some(Value::Such(match sought {
            Value::Label(label) if is_held => label.cards.clone().and(cards),
            _ if self.labels.suits.is_empty() => return None,
            Value::Number(best) if best.told().id() == "Single-Extreme" && !is_held => {
                let (one, thing) = (best.told(), cards.lying().inside(Many::One));
                return Some(Value::Claim(Claim::new(|not| Clause::IsA {
                    one: one.clone(),
                    thing: thing.clone(),
                    not,
                })));
            }
            Value::Spot(_) if !is_held => return None,
            _ if is_card(sought) => cards.with(Trail::new(Tail::Like {
                card: whole_card(sought.clone()),
            })),
            Value::Number(suit) if suit.is_suit() => whose(Property::Suit),
            Value::Number(_) => whose(Property::Value),
            _ => return None,
        }))
    }

    pub(super) fn kind_declared(&self, name: &str) -> Vec<Told> {
        let own = self
            .labels
            .kinds
            .iter()
            .filter(|(_, kind)| kind.name == name);
        let told = own.map(|(number, kind)| Furniture::Kind {
            name: kind.called.clone(),
            sign: kind.sign.clone(),
            number: *number,
        });
        told.map(Told::new).collect()
    }

    pub(super) fn suits_declared(&mut self) -> Vec<Told> {
        self.note(Aside::ByValue);
        let suits = self.labels.suits.iter().map(|suit| {
            Message::from(Furniture::Suit {
                name: suit.called.clone(),
                sign: suit.sign.clone(),
            })
        });
        vec![Told::new(Furniture::Suits {
            suits: suits.collect(),
        })]
    }
}

fn is_card(value: &Value) -> bool {
    match value {
        Value::Spot(_) | Value::List(List::Top(_)) => true,
        Value::Number(Number::Own(property)) => property.variant() == "Number",
        Value::Number(number) => number.naming().is_some_and(|it| it.sense == Sense::Card),
        _ => false,
    }
}

fn cards_in(value: &Value) -> Option<Things> {
    match value {
        Value::List(list) => list.held(),
        Value::Such(cards) => Some(cards.clone()),
        Value::Squares(squares) => Some(squares.clone().cards()),
        _ => None,
    }
}

/// A card as a card, and not as its number.
pub(super) fn whole_card(card: Value) -> Message {
    match card {
        Value::Spot(Spot {
            number: None,
            card: None,
            is_card: false,
            phrase,
        }) => Single::CardOn { square: phrase }.into(),
        Value::List(top) => top.cards(),
        card => card.told(),
    }
}
