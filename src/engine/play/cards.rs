//! The effects that change cards on the board.

use smallvec::SmallVec;

use super::Play;
use super::events::Event;
use super::faults::EffectFault;
use super::narrator::Group;
use super::report::{Causes, Disclosure};
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::eval::Numbers;
use crate::engine::explain::Seen;
use crate::engine::state::{Aside, Held, Place};
use crate::limits::PLAYERS;
use crate::model::{Card, Count, Seat, Square, Squares};
use crate::rules::ir::*;

impl Play<'_> {
    pub(super) fn cards(&mut self, set: &Set) -> Squares {
        let cards = self.eval().set(set) & self.state.layout.occupied;
        self.context.spend(cards.len());
        cards
    }

    pub(super) fn change(&mut self, cards: Squares, change: impl Fn(Card) -> Card) {
        for square in cards {
            if let Some(card) = self.state.layout.card(square) {
                self.state.layout.put(square, change(card));
            }
        }
    }

    pub(super) fn remove(&mut self, cards: &Set, into: Option<PileRef>) {
        let cards = self.cards(cards);
        let place = into.map(|pile| self.eval().place(pile));
        if self.narrator.is_some() {
            self.tell_removal(cards, place);
        }
        for square in cards {
            let Some(card) = self.state.layout.take(square) else {
                continue;
            };
            self.note_departure(square, card);
            if let Some(pile) = place {
                self.hold(Held {
                    pile,
                    number: card.number,
                    unseen: card.face_down,
                    watchers: card.watchers,
                    recalled_by: Aside(self.knowing(square, card)),
                });
            }
        }
        self.follow(|square| Some(square).filter(|&square| !cards.contains(square)));
    }

    fn tell_removal(&mut self, removed: Squares, into: Option<Place>) {
        let seat = self.seat;
        if let Some(place) = into {
            return self.tell_change(
                removed,
                |play,
                 Causes {
                     combinations,
                     reasons,
                 }| {
                    let Group {
                        cards,
                        numbers,
                        face_down,
                        alike,
                    } = play.group(removed);
                    Event::Collected {
                        seat,
                        pile: play.pile_name(place),
                        cards,
                        numbers,
                        face_down,
                        alike,
                        combinations,
                        reasons,
                    }
                },
            );
        }
        self.note_gone(removed);
        let mut sightings = self
            .context
            .trace
            .iter()
            .flat_map(|trace| &trace.combinations);
        let in_combination = sightings.any(|each| each.combination.squares().meets(removed));
        for owner in self.rules.setup.seats().map(Some).chain([None]) {
            let theirs = removed.filter(|square| self.state.layout.owner(square) == owner);
            self.tell_change(
                theirs,
                |play,
                 Causes {
                     combinations,
                     reasons,
                 }| {
                    let Group {
                        cards,
                        numbers,
                        face_down,
                        alike,
                    } = play.group(theirs);
                    Event::Removed {
                        seat,
                        owner,
                        cards,
                        numbers,
                        face_down,
                        alike,
                        in_combination,
                        combinations,
                        reasons,
                    }
                },
            );
        }
    }

    /// Keeps `it` and `card` on their cards when an effect moves or removes them.
    fn follow(&mut self, whereabouts: impl Fn(Square) -> Option<Square>) {
        self.state.flow.it = self.state.flow.it.and_then(&whereabouts);
        self.underway.at = self.underway.at.and_then(&whereabouts);
        self.state.follow_recalled(whereabouts);
    }

    pub(super) fn give_owner(&mut self, cards: &Set, owner: Option<Seat>) {
        let changed = self
            .cards(cards)
            .filter(|square| self.state.layout.owner(square) != owner);
        self.tell_change(
            changed,
            |play,
             Causes {
                 combinations,
                 reasons,
             }| {
                let Group {
                    cards,
                    numbers,
                    face_down,
                    alike,
                } = play.group(changed);
                Event::Converted {
                    seat: play.seat,
                    owner,
                    cards,
                    numbers,
                    face_down,
                    alike,
                    combinations,
                    reasons,
                }
            },
        );
        self.change(changed, |card| Card { owner, ..card });
    }

    pub(super) fn renumber(&mut self, each: &Each<Set, Num>, span: &Span) {
        let mut changes: SmallVec<[(Square, u16); 8]> = SmallVec::new();
        // Every new number is worked out before any card changes.
        for square in self.cards(&each.domain) {
            let outer = self.context.bind(each.slot, square.0.into());
            let number = self.eval().number(&each.body);
            self.context.bind(each.slot, outer);
            changes.extend(
                self.eval()
                    .card_number(number, span)
                    .map(|number| (square, number)),
            );
        }
        for (square, number) in changes {
            if self.state.layout.face_down.contains(square) {
                self.recall(square, 0);
                self.disclose(Disclosure::Secret, |chosen| {
                    chosen.is_in((&each.body).into())
                });
            } else if self.state.layout.numbers[square.index()] != number {
                self.disclose(Disclosure::Shown, |chosen| chosen.is(&each.body));
                self.tell_change(
                    square.into(),
                    |play,
                     Causes {
                         combinations,
                         reasons,
                     }| Event::Renumbered {
                        seat: play.seat,
                        card: play.seen(square),
                        number: play.rules.labels.card(number),
                        combinations,
                        reasons,
                    },
                );
            }
            self.state.layout.numbers[square.index()] = number;
        }
    }

    pub(super) fn flip(&mut self, cards: &Set, down: bool, seen_by: SeenBy) {
        let named = self.cards(cards);
        let cards = named.filter(|square| self.state.layout.face_down.contains(square) != down);
        self.tell_change(cards, |play, causes| play.flipped(cards, down, causes));
        let is_as_laid = |at: Square| {
            i64::from(self.state.layout.numbers[at.index()]) == self.underway.card.number
        };
        if !down
            && self
                .underway
                .at
                .is_some_and(|at| cards.contains(at) && is_as_laid(at))
        {
            self.disclose(Disclosure::Shown, |_| true);
        }
        for square in cards {
            self.recall(square, if down { u16::MAX } else { 0 });
        }
        self.change(cards, |card| Card {
            face_down: down,
            ..card
        });
        if seen_by != SeenBy::Nobody {
            let (setup, seat) = (&self.rules.setup, self.seat);
            self.change(named, |card| Card {
                watchers: card.watchers | setup.watchers(seen_by, card.owner.unwrap_or(seat)),
                ..card
            });
        }
    }

    /// Swaps what two squares hold or, without `both_ways`, sends a card to an empty square.
    pub(super) fn exchange(&mut self, a: &Spot, b: &Spot, both_ways: bool) {
        let (Some(a), Some(b)) = (self.eval().spot(a), self.eval().spot(b)) else {
            return;
        };
        let occupied = self.state.layout.occupied;
        let pair = Squares::from_iter([a, b]);
        if a == b || !occupied.meets(pair) || !both_ways && occupied.contains(b) {
            return;
        }
        self.touch(pair);
        self.tell(2, |play| {
            match (occupied.contains(a), occupied.contains(b)) {
                (true, true) => play.swap(a, b),
                (true, false) => play.journey(a, b),
                _ => play.journey(b, a),
            }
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
        let mut cards: SmallVec<[Card; 64]> = squares
            .into_iter()
            .filter_map(|square| self.state.layout.card(square))
            .collect();
        if self.state.layout.is_watched() {
            lose_track(&mut cards);
        }
        self.state.chance.shuffle(&mut cards);
        squares
            .into_iter()
            .zip(cards)
            .for_each(|(square, card)| self.state.layout.put(square, card));
        self.follow(|square| Some(square).filter(|&square| !squares.contains(square)));
        self.tell_change(
            squares,
            |play,
             Causes {
                 combinations,
                 reasons,
             }| Event::Mixed {
                seat: play.seat,
                cards: play.group(squares).cards,
                combinations,
                reasons,
            },
        );
    }

    pub(super) fn lay(&mut self, square: Square, card: Card, span: &Span) {
        if self.state.layout.occupied.contains(square) {
            let title = EffectFault::SquareTaken {
                square: self.rules.setup.board.name(square),
            };
            return self.context.fail(
                Diagnostic::error(title)
                    .at(span)
                    .hint(EffectFault::DealOverEmpty),
            );
        }
        self.state.layout.put(square, card);
    }

    pub(super) fn place(
        &mut self,
        supply: &Supply,
        squares: &Set,
        order: Order,
        facing: Facing,
        span: &Span,
    ) {
        let mut squares = self.eval().set(squares);
        // A deal that lays one card on another is a mistake. In mid-game it is the luck of the
        // position.
        if !self.dealing || order == Order::Scattered {
            squares -= self.state.layout.occupied;
        }
        self.context.spend(squares.len());
        let mut targets: SmallVec<[Square; 128]> = squares.into_iter().collect();
        let mut knowing: SmallVec<[u16; 16]> = SmallVec::new();
        let mut numbers = match supply {
            Supply::Same(number) => Numbers::from_elem(self.eval().number(number), targets.len()),
            Supply::List(list) => self.eval().list(list),
            Supply::Pile(pile) => {
                let place = self.eval().place(*pile);
                if order != Order::AsListed {
                    self.shuffle_pile(place);
                }
                let is_followed = self.is_watched && order == Order::AsListed;
                targets
                    .iter()
                    .map_while(|_| self.take_from(place, None))
                    .inspect(|held| knowing.extend(is_followed.then_some(held.recalled_by.0)))
                    .map(|held| held.number.into())
                    .collect()
            }
        };
        let fits = numbers.len() == targets.len()
            || order == Order::Scattered && numbers.len() < targets.len();
        if self.dealing && !fits {
            let cards = Count::Cards {
                count: numbers.len(),
            };
            let title = EffectFault::DealDoesNotFit {
                cards,
                squares: Count::Squares {
                    count: targets.len(),
                },
            };
            return self.context.fail(
                Diagnostic::error(title)
                    .at(span)
                    .hint(EffectFault::OneSquareEach),
            );
        }
        match order {
            Order::AsListed => {}
            Order::Shuffled => self.state.chance.shuffle(&mut numbers),
            Order::Scattered => {
                self.state.chance.shuffle(&mut numbers);
                self.state.chance.shuffle(&mut targets);
            }
        }
        let mut laid = Squares::NONE;
        for (&square, seats) in targets.iter().zip(knowing).filter(|_| facing.down) {
            self.recall(square, seats);
        }
        for (square, number) in targets.into_iter().zip(numbers) {
            if let Some(number) = self.eval().card_number(number, span) {
                self.lay(
                    square,
                    facing.card(&self.rules.setup, self.seat, number),
                    span,
                );
                laid.insert(square);
            }
        }
        if self.narrator.is_some() && !laid.is_empty() {
            self.tell_laying(supply, laid, facing.down);
        }
    }

    fn tell_laying(&mut self, supply: &Supply, laid: Squares, down: bool) {
        self.disclose(Disclosure::Shown, |chosen| {
            !down && chosen.is_all_of(supply)
        });
        let source = if let Supply::Pile(pile) = supply {
            Some(self.eval().place(*pile))
        } else {
            None
        };
        self.tell_change(
            laid,
            |play,
             Causes {
                 combinations,
                 reasons,
             }| {
                let seen = if down { Seen::numbered } else { Seen::on };
                Event::Put {
                    seat: play.seat,
                    cards: laid
                        .into_iter()
                        .map(|square| seen(play.rules, &play.state.layout, square))
                        .collect(),
                    alike: play.rules.cards_are_alike && !down,
                    pile: source.map(|place| play.pile_name(place)),
                    combinations,
                    reasons,
                }
            },
        );
    }
}

/// After a shuffle, a seat knows a face-down card only if it knew all those of the same owner.
fn lose_track(cards: &mut [Card]) {
    let mut knowing = [u16::MAX; PLAYERS + 1];
    let back = |card: &Card| card.owner.map_or(PLAYERS, Seat::index);
    for card in cards.iter().filter(|card| card.face_down) {
        knowing[back(card)] &= card.watchers;
    }
    for card in cards {
        card.watchers &= knowing[back(card)];
    }
}
