//! Tells how cards are laid, stocked and shown.

use super::binders::words;
use super::{Act, Reader};
use crate::diagnostic::{self, Message, ToValue};
use crate::phrases::messages::{Aside, Deed, Supplied, Who};
use crate::phrases::model::{List, Many, Things, Type, Value};
use crate::syntax::tree::{Expr, ExprKind, Infix, Onlookers, Placing, SeenBy};

#[derive(Clone, Copy)]
pub(super) enum Order {
    AsListed,
    Shuffled,
    Scattered,
}

impl<'a> Reader<'a> {
    fn supply(&mut self, cards: &'a Expr) -> List {
        let list = self.pile_changed(cards).list();
        if self.has_piles()
            && self.act != Act::Ownerless
            && !matches!(list, List::Pile(_) | List::Top(_))
        {
            self.note(Aside::NewCards);
        }
        self.as_cards(list)
    }

    pub(super) fn arrange(&mut self, placing: &'a Placing) -> Deed {
        let alternates = (self.rules.arranging.as_ref()).is_some_and(|all| all.alternates);
        let cards = match self.read(&placing.cards) {
            lying if lying.natural() == Type::Squares => lying.squares().cards().ordered(Many::All),
            new => self.as_cards(new.list()).cards(),
        };
        // Whoever lays a card face down knows it.
        let seen_by = match placing.seen_by {
            SeenBy::Nobody if placing.down => SeenBy::Owner,
            seen_by => seen_by,
        };
        Deed::Arrange {
            alternates,
            cards,
            manner: self.manner(&Placing {
                seen_by,
                ..placing.clone()
            }),
            squares: self.read(&placing.squares).squares().told(Many::All),
        }
    }

    pub(super) fn show(&mut self, shown: &'a Expr, to: Onlookers) -> Option<Deed> {
        let cards = match &shown.kind {
            ExprKind::Infix(Infix::From, number, pile) if self.is_pile(pile) => {
                Message::from(Supplied::From {
                    card: self.card_numbered(number),
                    pile: self.read(pile).pile(),
                })
            }
            _ => match self.read(shown) {
                Value::List(list @ (List::Pile(_) | List::Top(_))) => list.cards(),
                _ => self.cards(shown, Many::Every)?,
            },
        };
        let to = match to {
            Onlookers::Players(whose) => Some(self.owner(whose).into()),
            Onlookers::Everyone => Some(Who::Every { left: false }.into()),
            Onlookers::Owner => None,
        };
        Some(Deed::Show { cards, to })
    }

    pub(super) fn stock(&mut self, cards: &'a Expr, into: &'a Expr, shuffled: bool) -> Deed {
        let cards = self.supply(cards);
        Deed::Stock {
            several: cards.single().is_none(),
            cards: cards.cards(),
            pile: self.pile(into),
            is_hand: words(&into.span).last() == Some("hand"),
            shuffled,
        }
    }

    pub(super) fn manner(&self, placing: &Placing) -> Option<Message> {
        let nobodys = placing.for_nobody || self.act == Act::Ownerless;
        (placing.down || nobodys).then(|| {
            Supplied::Manner {
                down: placing.down,
                seen: seen(placing.seen_by, true),
                nobodys,
            }
            .into()
        })
    }

    pub(super) fn place(&mut self, placing: &'a Placing, order: Order) -> Option<Deed> {
        let list = self.supply(&placing.cards);
        let squares = self.read(&placing.squares).squares();
        let manner = self.manner(placing);
        let cards = list.cards();
        Some(match (order, list.single().is_some(), list) {
            _ if matches!(squares, Things::Nothing) => return None,
            (Order::Scattered, true, _) => Deed::Drop {
                cards,
                manner,
                square: squares.empty().told(Many::One),
            },
            (Order::Scattered, ..) => Deed::Scatter {
                cards,
                manner,
                squares: squares.empty().told(Many::Some),
            },
            (_, true, _) => Deed::Put {
                cards,
                manner,
                squares: squares.told(Many::Every),
            },
            (Order::AsListed, _, List::Pile(pile)) => Deed::Fill {
                pile,
                manner,
                squares: squares.empty().told(Many::Every),
            },
            (Order::AsListed, ..) => Deed::Lay {
                cards,
                manner,
                is_rank: self.is_rank(&squares),
                squares: squares.told(Many::All),
            },
            (Order::Shuffled, ..) => Deed::Deal {
                cards,
                manner,
                squares: squares.told(Many::All),
            },
        })
    }

    /// Whether they are sure to lie in one rank of the board.
    fn is_rank(&self, squares: &Things) -> bool {
        let Things::Region(region) = squares else {
            return false;
        };
        let is = |phrase: &Message, field| phrase.fields().contains(&(field, false.to_value()));
        let is_one =
            |lines: &Message| lines.variant() == "Lines" && is(lines, "files") && is(lines, "many");
        match (region.variant(), region.fields()) {
            ("Row", _) => is(region, "upright"),
            ("Counted", [(_, diagnostic::Value::Message(lines)), ..]) => {
                is_one(lines) && !self.is_turned()
            }
            ("Seen", [(_, diagnostic::Value::Message(row)), ..]) => {
                row.variant() == "Row" && is(row, "upright") && !self.is_turned()
            }
            _ => is_one(region),
        }
    }
}

pub(super) fn seen_by_word(seen_by: SeenBy) -> String {
    String::from(match seen_by {
        SeenBy::Nobody => "nobody",
        SeenBy::Owner => "owner",
        SeenBy::Team => "team",
        SeenBy::Others => "others",
        SeenBy::Everyone => "everyone",
    })
}

/// Who may look at a face-down card, if anybody. With `laid`, its owner is "you".
pub(super) fn seen(seen_by: SeenBy, laid: bool) -> Option<Message> {
    let by = seen_by_word(seen_by);
    (seen_by != SeenBy::Nobody).then(|| Supplied::Seen { by, laid }.into())
}
