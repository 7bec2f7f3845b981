//! Numbers and lists of them.

use super::{Bound, Eval, Numbers};
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::State;
use crate::engine::faults::Overgrown;
use crate::engine::moves::Numeral;
use crate::engine::state::{Held, Place};
use crate::limits::{LIST, PLAYERS};
use crate::model::{Seat, digits};
use crate::rules::ir::*;
use crate::rules::{Rules, overflow};

impl Eval<'_> {
    pub fn number(&mut self, number: &Num) -> i64 {
        if !self.context.spend(1) {
            return 0;
        }
        match number {
            Num::Const(number) => *number,
            Num::Bound(slot) => self.context.numbers[*slot],
            Num::Named(choice) => self.read_named(*choice),
            Num::At(Spot::Card) => self.read_own_card(),
            Num::At(Spot::Target) => self.read(self.underway.target_card),
            Num::At(spot @ Spot::Bound(_))
                if self.vacated.is_some() && self.spot(spot) == self.vacated =>
            {
                NO_NUMBER
            }
            Num::At(spot) => {
                let square = self.spot(spot);
                self.read(Numeral::on(&self.state.layout, square))
            }
            Num::Coordinate(coordinate, spot) => self.spot(spot).map_or(NO_NUMBER, |square| {
                self.rules.setup.coordinate(*coordinate, self.seat, square)
            }),
            Num::Fact(fact) => self.fact(*fact),
            Num::Stored(Store::Score) => self.state.scores[self.seat.index()],
            Num::Stored(Store::Counter(counter)) => {
                self.state.counters[counter_index(self.rules, *counter, self.seat)]
            }
            Num::For(whose, number) => self.seats(*whose).fold(0, |sum, seat| {
                let more = self.asking(seat).number(number);
                self.add(sum, more)
            }),
            Num::Count(set) => self.set(set).len() as i64,
            Num::Matches(combos) => self.combinations(combos).len() as i64,
            Num::Reduce(Reduce::Count, list) if let List::Pile(pile) = **list => {
                self.held(pile).count() as i64
            }
            Num::Reduce(how, list) => {
                let mut numbers = self.list(list);
                if matches!(**list, List::Values(_)) {
                    numbers.retain(|value| *value != NO_NUMBER);
                }
                how.apply(&numbers).unwrap_or_else(|| self.add(i64::MAX, 1))
            }
            Num::Arithmetic(operator, pair, span) => {
                let a = self.number(&pair[0]);
                let b = self.number(&pair[1]);
                operator
                    .apply(a, b)
                    .unwrap_or_else(|| self.overflowed(span))
            }
            Num::Formula(formula, pair, span) => {
                let a = self.number(&pair[0]);
                let b = self.number(&pair[1]);
                self.context.spend(8);
                formula.apply(a, b).unwrap_or_else(|| self.overflowed(span))
            }
            Num::If(choice) => {
                let number = self.branch(choice);
                self.number(number)
            }
            Num::Sum(each) => self.sum(each),
            Num::Hook(call) => self.hook_number(call),
        }
    }

    #[inline(never)]
    fn sum(&mut self, each: &Each<Domain, Num>) -> i64 {
        let mut sum = 0;
        for member in self.for_body_of(each).members(&each.domain) {
            if !self.context.spend(1) {
                break;
            }
            let more = self.with(each.slot, member, |eval| eval.number(&each.body));
            sum = self.add(sum, more);
        }
        sum
    }

    fn overflowed(&mut self, span: &Span) -> i64 {
        self.context.fail(overflow(Some(span)));
        0
    }

    pub fn add(&mut self, a: i64, b: i64) -> i64 {
        a.checked_add(b).unwrap_or_else(|| {
            self.context.fail(overflow(None));
            0
        })
    }

    fn fact(&mut self, fact: Fact) -> i64 {
        let flow = &self.state.flow;
        match fact {
            Fact::QuietTurns if flow.closing.is_some() => flow.as_told().quiet_turns.into(),
            Fact::QuietTurns => flow.quiet_turns.into(),
            Fact::TurnNumber => flow.turn_number.into(),
            Fact::PlayersLeft => flow.players_left().into(),
            Fact::Seat => 1 + i64::from(self.seat.0),
            Fact::Repetitions => {
                let count = self.repetitions();
                self.read_repetitions(count.into())
            }
        }
    }

    #[inline(never)]
    pub fn repetitions(&mut self) -> u32 {
        let State {
            flow,
            memory,
            layout,
            piles,
            counters,
            ..
        } = self.state;
        match &self.rules.relevance {
            // In `after turn`, the position that the turn has led to is not yet among those
            // remembered.
            Some(relevance) if flow.closing.is_some() => {
                self.context
                    .spend(20 + (layout.occupied.len() + piles.len() + counters.len()) / 4);
                1 + memory
                    .positions
                    .count(self.state.position_key(&flow.as_told(), relevance))
            }
            _ => memory.positions.repetitions(),
        }
    }

    pub fn list(&mut self, list: &List) -> Numbers {
        if !self.context.spend(1) {
            return Numbers::new();
        }
        let numbers = match list {
            List::Const(numbers) => Numbers::from_slice(numbers),
            List::One(number) => Numbers::from_slice(&[self.number(number)]),
            List::Range(pair, _) => (self.number(&pair[0])..=self.number(&pair[1]))
                .take(LIST + 1)
                .collect(),
            List::Digits(number) => digits(self.number(number)),
            List::Numbers(set) => {
                let cards = self.set(set) & self.standing(self.state.layout.occupied);
                cards
                    .into_iter()
                    .map(|square| self.read(Numeral::on(&self.state.layout, Some(square))))
                    .collect()
            }
            List::Values(combos) => self.values(combos),
            List::Pile(pile) => self.held(*pile).map(|held| self.read_held(held)).collect(),
            List::Top(pile) => self
                .held(*pile)
                .last()
                .map(|held| self.read_held(held))
                .into_iter()
                .collect(),
            List::Removed => {
                let removed = self.state.memory.removed.iter();
                removed
                    .map(|&(_, card)| self.read(Numeral::of(card)))
                    .collect()
            }
            List::Join(lists, _) => lists
                .iter()
                .flat_map(|list| self.list(list))
                .take(LIST + 1)
                .collect(),
            List::Distinct(list) => {
                let mut numbers = self.list(list);
                numbers.sort_unstable();
                numbers.dedup();
                numbers
            }
            List::Filter(each) => {
                let mut numbers = self.for_body_of(each).list(&each.domain);
                numbers.retain(|&mut number| {
                    self.with(each.slot, Bound::Number(number), |eval| {
                        eval.holds(&each.body)
                    })
                });
                numbers
            }
            List::Trail(along, from) => self.trail(along, from),
            List::BySeat(lists) => self.list(&lists[self.seat.index()]),
            List::For(whose, list) => self
                .seats(*whose)
                .flat_map(|seat| self.asking(seat).list(list))
                .collect(),
            List::If(choice) => {
                let list = self.branch(choice);
                self.list(list)
            }
        };
        if numbers.len() > LIST {
            self.context.fail(Diagnostic::limit(Overgrown::List, LIST));
            if let List::Range(_, span) | List::Join(_, span) = list {
                self.context.blame(span);
            }
        }
        self.context.spend(numbers.len() / 2);
        numbers
    }

    #[inline(never)]
    fn values(&mut self, combos: &Combos) -> Numbers {
        self.combinations(combos)
            .iter()
            .flat_map(|each| &each.members)
            .map(|member| member.value)
            .collect()
    }

    /// The one pile that a rule takes from or adds to. Of several enemies or allies, the next to play
    /// is meant.
    pub fn place(&self, pile: PileRef) -> Place {
        let seat = match pile.whose {
            _ if !self.rules.piles()[pile.pile].for_each_player => Seat::default(),
            Whose::Mine | Whose::Team => self.seat,
            Whose::Enemy | Whose::Ally => {
                let meant = self.rules.setup.seats_of(pile.whose, self.seat);
                let mut round = self.state.flow.round_from(self.seat);
                let next = round.find(|seat| meant & seat.bit() != 0);
                next.or(Seat::among(meant).next()).unwrap_or(self.seat)
            }
            Whose::Seat(seat) => seat,
        };
        Place {
            pile: pile.pile as u16,
            seat,
        }
    }

    /// Whether a card in a pile is a secret from the seat that is looking.
    pub fn held_face(&self, held: &Held) -> Numeral {
        let viewer = self.blind.unwrap_or(self.state.flow.to_move);
        Numeral {
            number: held.number.into(),
            secret: !held.is_seen(self.rules, Some(viewer)),
            watchers: 0,
        }
    }
}

impl<'a> Eval<'a> {
    /// The cards of a pile, or of all the piles of that name that several players keep.
    pub fn held(&mut self, pile: PileRef) -> impl Iterator<Item = &'a Held> + use<'a> {
        self.context.spend(self.state.piles.len() / 8);
        let seats = match pile.whose {
            Whose::Enemy | Whose::Ally | Whose::Team => Seat::bits(self.seats(pile.whose)),
            _ => 1_u16 << self.place(pile).seat.0,
        };
        self.state.piles.iter().filter(move |held| {
            usize::from(held.pile.pile) == pile.pile && seats >> held.pile.seat.0 & 1 == 1
        })
    }
}

impl Held {
    /// A bit for each seat that sees the card.
    pub(in crate::engine) fn seers(&self, rules: &Rules) -> u16 {
        self.watchers
            | match rules.piles()[usize::from(self.pile.pile)].seen_by {
                SeenBy::Everyone if self.unseen => 0,
                seen_by => rules.setup.watchers(seen_by, self.pile.seat),
            }
    }

    /// Without a viewer, whether it is public. A lone player's hand is not.
    pub(in crate::engine) fn is_seen(&self, rules: &Rules, viewer: Option<Seat>) -> bool {
        let seers = self.seers(rules);
        match viewer {
            Some(viewer) => seers & viewer.bit() != 0,
            None => {
                let is_own = rules.piles()[usize::from(self.pile.pile)].seen_by == SeenBy::Owner;
                seers == rules.setup.teams.everyone() && (!is_own || self.watchers != 0)
            }
        }
    }
}

pub(in crate::engine) fn counter_index(rules: &Rules, counter: usize, seat: Seat) -> usize {
    counter * PLAYERS
        + if rules.counters()[counter].for_each_player {
            seat.index()
        } else {
            0
        }
}
