//! Effects.

use super::Lowering;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Form, Sort, Term};
use crate::model::Seat;
use crate::rules::ir::{
    Actors, Each, Effect, EffectKind, Facing, Num, Onlookers, Order, SeenBy, Set, Shown, Store,
    Supply, Whose,
};

/// What an errand's operands are when it has no use for them.
const NO_OPERANDS: [Term; 3] = [Term::ZERO, Term::NOWHERE, Term::NO_NUMBERS];

impl Lowering<'_> {
    pub(super) fn effects(&mut self, effects: &[Effect]) -> Term {
        let lower = |effect: &Effect| self.at(&effect.span, |this| this.effect(effect));
        let effects: Vec<_> = effects.iter().map(lower).collect();
        self.graph.sequence(&effects)
    }

    fn effect(&mut self, effect: &Effect) -> Term {
        if self.gives_up() {
            return Term::NO_EFFECT;
        }
        let seat = self.scope.seat;
        match &effect.kind {
            EffectKind::If(choice) => self.branch(choice, |this, effects| this.effects(effects)),
            EffectKind::ForEach(each) => {
                let domain = self.domain_of(each, Self::domain);
                self.looped(Fold::Do, each, domain, |this, effects| {
                    this.effects(effects)
                })
            }
            EffectKind::While(condition, effects) => {
                let operands = [self.condition(condition), self.effects(effects)];
                self.graph.make(Form::While, &operands)
            }
            EffectKind::As(actors, effects) => self.act_as(*actors, effects),
            EffectKind::Remove(cards) => self.change(Code::Remove, 0, cards),
            EffectKind::Collect(cards, pile) => {
                let pile = self.pile(*pile, true);
                self.change(Code::Remove, 1 + pile, cards)
            }
            EffectKind::Convert(cards) => self.change(Code::Own, 1 + u32::from(seat.0), cards),
            EffectKind::Disown(cards) => self.change(Code::Own, 0, cards),
            EffectKind::Renumber(each) => self.renumber(each),
            &EffectKind::Flip {
                ref cards,
                down,
                seen_by,
            } => {
                if seen_by == SeenBy::Nobody {
                    return self.change(Code::Flip, down.into(), cards);
                }
                let operands = self.squares_operand(cards);
                self.errand(part::CARDS, operands, move |given| EffectKind::Flip {
                    cards: given.set(),
                    down,
                    seen_by,
                })
            }
            EffectKind::Show(shown, to) => self.show(shown, *to),
            EffectKind::Swap(a, b) | EffectKind::Send(a, b) => {
                let squares = [self.spot(a), self.spot(b)];
                let both_ways = matches!(effect.kind, EffectKind::Swap(..));
                self.graph
                    .op_with(Code::Exchange, both_ways.into(), &squares)
            }
            EffectKind::Place {
                supply,
                squares,
                order,
                facing,
            } => self.place(supply, squares, *order, *facing),
            EffectKind::Figure(cards) => {
                let cards = cards.clone();
                self.errand(part::CARDS, NO_OPERANDS, move |_| {
                    EffectKind::Figure(cards.clone())
                })
            }
            EffectKind::Mix(cards) => {
                let operands = self.squares_operand(cards);
                let writes = part::CARDS | part::IT | part::WHEREABOUTS | part::CHANCE;
                self.errand(writes, operands, |given| EffectKind::Mix(given.set()))
            }
            &EffectKind::Stock {
                ref supply,
                into,
                shuffled,
            } => {
                let (operands, supply) = self.supplied(supply);
                let writes = part::PILES | if shuffled { part::CHANCE } else { 0 };
                self.errand(writes, operands, move |given| EffectKind::Stock {
                    supply: supply(given),
                    into,
                    shuffled,
                })
            }
            &EffectKind::Discard(ref number, from) => {
                let number = self.number(number);
                let from = self.pile(from, true);
                let is_a_card = self.graph.exists(number);
                let take = self.graph.op_with(Code::Take, from, &[number]);
                self.graph.choose(is_a_card, take, Term::NO_EFFECT)
            }
            &EffectKind::Draw {
                ref count,
                from,
                into,
                refill,
            } => self.pile_errand(count, move |count| EffectKind::Draw {
                count,
                from,
                into,
                refill,
            }),
            &EffectKind::Give {
                ref number,
                from,
                to,
            } => self.pile_errand(number, move |number| EffectKind::Give { number, from, to }),
            EffectKind::Roll(faces, die) => {
                let faces = self.list(faces);
                let (.., index) = self.storage(Store::Counter(*die), seat);
                self.graph.op_with(Code::Roll, index, &[faces])
            }
            EffectKind::Store {
                store,
                whose,
                value,
                adding,
            } => self.store(*store, *whose, value, *adding),
            EffectKind::Again => self.graph.cue(Cue::Again(seat), Term::ZERO),
            EffectKind::FinishTurn => self.graph.cue(Cue::FinishTurn, Term::ZERO),
            EffectKind::BreakQuiet => self.graph.cue(Cue::BreakQuiet, Term::ZERO),
            EffectKind::DealAgain(deal) => {
                let deal = deal.clone();
                self.errand(part::ALL, NO_OPERANDS, move |_| {
                    EffectKind::DealAgain(deal.clone())
                })
            }
        }
    }

    fn change(&mut self, code: Code, extra: u32, cards: &Set) -> Term {
        let cards = self.cards(cards);
        self.graph.op_with(code, extra, &[cards])
    }

    fn act_as(&mut self, actors: Actors, effects: &[Effect]) -> Term {
        let teams = &self.rules.setup.teams;
        let seats = match actors {
            Actors::Seat(seat) => return self.asking(seat, |this| this.effects(effects)),
            Actors::EachPlayer => teams.everyone(),
            Actors::EachEnemy => teams.enemies(self.scope.seat),
            Actors::EachAlly => teams.allies(self.scope.seat),
        };
        let act = |seat| {
            let playing = self.playing(seat);
            let effects = self.asking(seat, |this| this.effects(effects));
            self.graph.choose(playing, effects, Term::NO_EFFECT)
        };
        let all: Vec<_> = Seat::among(seats).map(act).collect();
        self.graph.sequence(&all)
    }

    fn store(&mut self, store: Store, whose: Whose, value: &Num, adding: bool) -> Term {
        let value = self.number(value);
        let seats = self.seats(whose);
        self.scoped(|this| {
            let var = this.var(Sort::Number);
            let amount = if seats.len() == 1 { value } else { var };
            let set = |(seat, counts)| {
                let old = if adding {
                    this.stored(store, seat)
                } else {
                    Term::ZERO
                };
                let new = this.graph.op(Code::Add, &[old, amount]);
                let (_, code, index) = this.storage(store, seat);
                let set = this.graph.op_with(code, index, &[new]);
                this.graph.choose(counts, set, Term::NO_EFFECT)
            };
            let all: Vec<_> = seats.into_iter().map(set).collect();
            let all = this.graph.sequence(&all);
            this.graph.bind(var, value, all)
        })
    }

    fn renumber(&mut self, each: &Each<Set, Num>) -> Term {
        let cards = self.cards(&each.domain);
        let (var, number) = self.body(cards, |this, var| {
            this.scope.slots.push((each.slot, var));
            this.number(&each.body)
        });
        let graph = &mut self.graph;
        if graph.mentions(number, var) && !graph.is_single(cards) {
            let numbers = graph.each(Fold::Map, var, cards, number);
            return graph.op(Code::RenumberEach, &[cards, numbers]);
        }
        let square = graph.op(Code::Only, &[cards]);
        let number = graph.bind(var, square, number);
        let renumber = graph.op(Code::Renumber, &[cards, number]);
        let is_needed = if graph[number].cost > 12 {
            graph.any(cards)
        } else {
            Term::YES
        };
        graph.choose(is_needed, renumber, Term::NO_EFFECT)
    }

    fn place(&mut self, supply: &Supply, squares: &Set, order: Order, facing: Facing) -> Term {
        let squares = self.set(squares);
        let squares = self.graph.and(squares, Term::EMPTY);
        let ([number, _, list], supplied) = self.supplied(supply);
        let back = self.back(facing);
        let laying = entry(&mut self.graph.program.layings, Laying { order, back });
        match (supply, order) {
            (Supply::Same(_), Order::AsListed) => {
                self.graph.op_with(Code::Fill, laying, &[squares, number])
            }
            (Supply::List(_), _) => self.graph.op_with(Code::Place, laying, &[squares, list]),
            _ => {
                let writes = part::CARDS | part::PILES | part::CHANCE;
                self.errand(writes, [number, squares, list], move |given| {
                    EffectKind::Place {
                        supply: supplied(given),
                        squares: given.set(),
                        order,
                        facing,
                    }
                })
            }
        }
    }

    fn show(&mut self, shown: &Shown, to: Onlookers) -> Term {
        let show = move |shown| EffectKind::Show(shown, to);
        match *shown {
            Shown::Cards(ref cards) => {
                let operands = self.squares_operand(cards);
                self.errand(part::CARDS, operands, move |given| {
                    show(Shown::Cards(given.set()))
                })
            }
            Shown::Pile(pile) => {
                self.errand(part::PILES, NO_OPERANDS, move |_| show(Shown::Pile(pile)))
            }
            Shown::Top(pile) => {
                self.errand(part::PILES, NO_OPERANDS, move |_| show(Shown::Top(pile)))
            }
            Shown::Held(ref number, pile) => {
                self.pile_errand(number, move |number| show(Shown::Held(number, pile)))
            }
        }
    }

    /// A supply's operands, and how to make it again of their values.
    fn supplied(&mut self, supply: &Supply) -> ([Term; 3], impl Fn(Given<'_>) -> Supply + use<>) {
        let mut operands = NO_OPERANDS;
        let (pile, is_list) = match supply {
            Supply::Same(number) => {
                operands[0] = self.number(number);
                (None, false)
            }
            Supply::List(list) => {
                operands[2] = self.list(list);
                (None, true)
            }
            Supply::Pile(pile) => (Some(*pile), false),
        };
        (operands, move |given: Given<'_>| match pile {
            Some(pile) => Supply::Pile(pile),
            None if is_list => Supply::List(given.list()),
            None => Supply::Same(given.number()),
        })
    }

    fn squares_operand(&mut self, set: &Set) -> [Term; 3] {
        [Term::ZERO, self.set(set), Term::NO_NUMBERS]
    }

    fn pile_errand(
        &mut self,
        number: &Num,
        make: impl Fn(Num) -> EffectKind + Send + Sync + 'static,
    ) -> Term {
        let operands = [self.number(number), Term::NOWHERE, Term::NO_NUMBERS];
        self.errand(part::PILES, operands, move |given| make(given.number()))
    }

    fn errand(
        &mut self,
        writes: u64,
        operands: [Term; 3],
        make: impl Fn(Given<'_>) -> EffectKind + Send + Sync + 'static,
    ) -> Term {
        let errand = Errand {
            effect: Box::new(make),
            seat: self.scope.seat,
            writes,
        };
        let errand = added(&mut self.graph.program.errands, errand);
        self.graph.op_with(Code::Errand, errand, &operands)
    }
}
