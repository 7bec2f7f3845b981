//! The effects that change cards on the board.

use smallvec::SmallVec;

use super::Play;
use crate::diagnostic::{Diagnostic, Span, counted, listed};
use crate::engine::eval::Numbers;
use crate::engine::state::Held;
use crate::model::{Card, Seat, Square, Squares};
use crate::rules::ir::*;

impl Play<'_> {
    fn cards(&mut self, set: &Set) -> Squares {
        let cards = self.eval().set(set) & self.state.layout.occupied;
        self.context.spend(cards.len());
        cards
    }

    fn change(&mut self, cards: Squares, change: impl Fn(Card) -> Card) {
        for square in cards {
            if let Some(card) = self.state.layout.card(square) {
                self.state.layout.put(square, change(card));
            }
        }
    }

    pub(super) fn remove(&mut self, cards: &Set, into: Option<PileRef>) {
        let cards = self.cards(cards);
        let place = into.map(|pile| self.eval().place(pile));
        let in_combination =
            self.context.trace.iter().flat_map(|trace| &trace.combinations).any(|(it, _)| it.squares().meets(cards));
        self.tell_change(cards, |play| {
            let layout = &play.state.layout;
            // With no combination before it, "red loses 1" would read as a point lost.
            let named = |theirs: Squares| match theirs.first() {
                Some(only) if theirs.len() == 1 && !in_combination => play.card_on(only),
                _ => play.cards_in_words(theirs),
            };
            let lost = |owner: Option<Seat>| {
                let theirs = cards.filter(|square| layout.owner(square) == owner);
                (!theirs.is_empty()).then(|| match owner {
                    Some(owner) => format!("{owner} loses {}", named(theirs)),
                    None => format!("{} removes {}", play.seat, named(theirs)),
                })
            };
            match place {
                Some(_) => format!("{} collects {}", play.seat, play.cards_in_words(cards)),
                None => {
                    play.rules.setup.seats().map(Some).chain([None]).filter_map(lost).collect::<Vec<_>>().join("; ")
                }
            }
        });
        for square in cards {
            let Some(card) = self.state.layout.take(square) else { continue };
            self.note_departure(square, card);
            if let Some(pile) = place {
                self.hold(Held { pile, number: card.number, unseen: card.face_down });
            }
        }
        self.follow(|square| Some(square).filter(|&square| !cards.contains(square)));
    }

    /// Keeps `it` and `card` on their cards when an effect moves or removes them.
    fn follow(&mut self, whereabouts: impl Fn(Square) -> Option<Square>) {
        self.state.flow.it = self.state.flow.it.and_then(&whereabouts);
        self.underway.at = self.underway.at.and_then(&whereabouts);
    }

    pub(super) fn give_owner(&mut self, cards: &Set, owner: Option<Seat>) {
        let cards = self.cards(cards).filter(|square| self.state.layout.owner(square) != owner);
        self.tell_change(cards, |play| match owner {
            Some(owner) => format!("{owner} now owns {}", play.cards_in_words(cards)),
            None => format!("nobody now owns {}", play.cards_in_words(cards)),
        });
        self.change(cards, |card| Card { owner, ..card });
    }

    pub(super) fn renumber(&mut self, each: &Each<Set, Num>, span: &Span) {
        let mut changes: SmallVec<[(Square, u16); 8]> = SmallVec::new();
        // Every new number is worked out before any card changes.
        for square in self.cards(&each.domain) {
            let outer = self.context.bind(each.slot, square.0.into());
            let number = self.eval().number(&each.body);
            self.context.bind(each.slot, outer);
            changes.extend(self.eval().card_number(number, span).map(|number| (square, number)));
        }
        for (square, number) in changes {
            let is_open = !self.state.layout.face_down.contains(square);
            if is_open && self.state.layout.numbers[square.index()] != number {
                self.tell_change(square.into(), |play| format!("{} becomes {number}", play.card_on(square)));
            }
            self.state.layout.numbers[square.index()] = number;
        }
    }

    pub(super) fn flip(&mut self, cards: &Set, down: bool) {
        let cards = self.cards(cards).filter(|square| self.state.layout.face_down.contains(square) != down);
        self.tell_change(cards, |play| {
            let shown = |square: Square| {
                format!("{} on {}", play.state.layout.numbers[square.index()], play.rules.setup.board.name(square))
            };
            let way = if down { "down" } else { "up" };
            format!("{} turns {way} {}", play.seat, listed(cards.into_iter().map(shown), "and"))
        });
        self.change(cards, |card| Card { face_down: down, ..card });
    }

    /// Swaps what two squares hold or, without `both_ways`, sends a card to an empty square.
    pub(super) fn exchange(&mut self, a: &Spot, b: &Spot, both_ways: bool) {
        let (Some(a), Some(b)) = (self.eval().spot(a), self.eval().spot(b)) else { return };
        let occupied = self.state.layout.occupied;
        let pair = Squares::from_iter([a, b]);
        if a == b || !occupied.meets(pair) || !both_ways && occupied.contains(b) {
            return;
        }
        self.tell_change(pair, |play| match (occupied.contains(a), occupied.contains(b)) {
            (true, true) => play.swap_in_words(a, b),
            (true, false) => play.journey(a, b),
            _ => play.journey(b, a),
        });
        let layout = &mut self.state.layout;
        for (square, card) in [(b, layout.take(a)), (a, layout.take(b))] {
            card.inspect(|&card| layout.put(square, card));
        }
        self.follow(|square| {
            Some(if square == a {
                b
            } else if square == b {
                a
            } else {
                square
            })
        });
    }

    pub(super) fn mix(&mut self, cards: &Set) {
        let squares = self.cards(cards);
        let mut cards: SmallVec<[Card; 64]> =
            squares.into_iter().filter_map(|square| self.state.layout.card(square)).collect();
        self.state.chance.shuffle(&mut cards);
        squares.into_iter().zip(cards).for_each(|(square, card)| self.state.layout.put(square, card));
        self.follow(|square| Some(square).filter(|&square| !squares.contains(square)));
        self.tell_change(squares, |play| format!("{} shuffles {}", play.seat, counted(squares.len(), "card")));
    }

    pub(super) fn lay(&mut self, square: Square, card: Card, span: &Span) {
        if self.state.layout.occupied.contains(square) {
            let fault =
                Diagnostic::error(format!("{} already holds a card", self.rules.setup.board.name(square))).at(span);
            return self.context.fail(fault.hint("deal over `empty on ...` to leave out the squares that are taken"));
        }
        self.state.layout.put(square, card);
    }

    pub(super) fn place(&mut self, supply: &Supply, squares: &Set, order: Order, facing: Facing, span: &Span) {
        let mut squares = self.eval().set(squares);
        // A deal that lays one card on another is a mistake. In mid-game it is the luck of the position.
        if !self.dealing || order == Order::Scattered {
            squares -= self.state.layout.occupied;
        }
        self.context.spend(squares.len());
        let mut targets: SmallVec<[Square; 128]> = squares.into_iter().collect();
        let mut numbers = match supply {
            Supply::Same(number) => Numbers::from_elem(self.eval().number(number), targets.len()),
            Supply::List(list) => self.eval().list(list),
            Supply::Pile(pile) => {
                let place = self.eval().place(*pile);
                if order != Order::AsListed {
                    self.shuffle_pile(place);
                }
                targets.iter().map_while(|_| self.take_from(place, None)).map(|held| held.number.into()).collect()
            }
        };
        let fits = numbers.len() == targets.len() || order == Order::Scattered && numbers.len() < targets.len();
        if self.dealing && !fits {
            let title =
                format!("{} cannot be dealt over {}", counted(numbers.len(), "card"), counted(targets.len(), "square"));
            let hint = "there must be one square for each card; `scatter` deals fewer cards over more squares";
            return self.context.fail(Diagnostic::error(title).at(span).hint(hint));
        }
        match order {
            Order::AsListed => {}
            Order::Shuffled => self.state.chance.shuffle(&mut numbers),
            Order::Scattered => {
                self.state.chance.shuffle(&mut numbers);
                self.state.chance.shuffle(&mut targets);
            }
        }
        let (owner, mut laid) = ((!facing.for_nobody).then_some(self.seat), Squares::NONE);
        for (square, number) in targets.into_iter().zip(numbers) {
            if let Some(number) = self.eval().card_number(number, span) {
                self.lay(square, Card { number, owner, face_down: facing.down }, span);
                laid.insert(square);
            }
        }
        self.tell_change(laid, |play| {
            let cards = match play.rules.cards_are_alike {
                true => format!("a card on {}", listed(play.rules.setup.board.names(laid), "and")),
                false => listed(laid.into_iter().map(|square| play.card_on(square)), "and"),
            };
            format!("{} puts {cards}", play.seat)
        });
    }
}
