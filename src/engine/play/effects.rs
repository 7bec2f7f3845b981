//! Runs effects, and those of them that choose, repeat and count.

use super::Play;
use super::events::Event;
use super::report::{Causes, Disclosure};
use crate::engine::eval::counter_index;
use crate::model::Seat;
use crate::rules::ir::*;

impl Play<'_> {
    pub fn effects(&mut self, effects: &[Effect]) {
        for effect in effects {
            if self.catching_up {
                self.catch_up(effect)
            } else {
                self.effect(effect)
            }
        }
    }

    pub fn effect(&mut self, effect: &Effect) {
        if !self.context.spend(4) {
            return;
        }
        self.listen();
        let span = &effect.span;
        match &effect.kind {
            EffectKind::If(choice) => {
                let effects = self.eval().branch(choice);
                self.effects(effects);
            }
            EffectKind::ForEach(each) => self.for_each(each),
            EffectKind::As(actors, effects) => self.act_as(*actors, effects),
            EffectKind::Figure(cards) => cards
                .iter()
                .for_each(|&(square, card)| self.lay(square, card, span)),
            EffectKind::Remove(cards) => self.remove(cards, None),
            EffectKind::Collect(cards, pile) => self.remove(cards, Some(*pile)),
            EffectKind::Convert(cards) => self.give_owner(cards, Some(self.seat)),
            EffectKind::Disown(cards) => self.give_owner(cards, None),
            EffectKind::Renumber(each) => self.renumber(each, span),
            EffectKind::Flip {
                cards,
                down,
                seen_by,
            } => self.flip(cards, *down, *seen_by),
            EffectKind::Show(shown, to) => self.show(shown, *to),
            EffectKind::Swap(a, b) => self.exchange(a, b, true),
            EffectKind::Send(card, to) => self.exchange(card, to, false),
            EffectKind::Place {
                supply,
                squares,
                order,
                facing,
            } => self.place(supply, squares, *order, *facing, span),
            EffectKind::Mix(cards) => self.mix(cards),
            EffectKind::Stock {
                supply,
                into,
                shuffled,
            } => self.stock(supply, *into, *shuffled, span),
            EffectKind::Discard(number, from) => self.discard(number, *from),
            EffectKind::Draw {
                count,
                from,
                into,
                refill,
            } => self.draw(count, *from, *into, *refill),
            EffectKind::Give { number, from, to } => self.give(number, *from, *to),
            EffectKind::Roll(faces, die) => {
                let faces = self.eval().list(faces);
                let face = if faces.is_empty() {
                    NO_NUMBER
                } else {
                    faces[self.state.chance.below(faces.len())]
                };
                self.state.counters[counter_index(self.rules, *die, self.seat)] = face;
                self.tell(0, |play| Event::Rolled {
                    seat: play.seat,
                    die: play.rules.counters()[*die].name.clone(),
                    value: play.rules.named(play.rules.counters()[*die].sense, face),
                });
            }
            EffectKind::Store {
                store,
                whose,
                value,
                adding,
            } => {
                self.disclose(Disclosure::Shown, |chosen| chosen.is(value));
                let value = self.eval().number(value);
                self.eval()
                    .seats(*whose)
                    .for_each(|seat| self.store(*store, seat, value, *adding));
            }
            EffectKind::Again => {
                self.state.flow.again = Some(self.seat);
                if let Some(narrator) = &mut self.narrator {
                    narrator.again = Some((self.seat, narrator.report.events.len()));
                }
            }
            EffectKind::FinishTurn => self.finishing = true,
            EffectKind::While(condition, body) => {
                while self.context.spend(4) && self.eval().holds(condition) {
                    self.effects(body);
                }
            }
            EffectKind::DealAgain(_) => self.deal_again(),
            EffectKind::BreakQuiet => self.state.flow.card_left = true,
        }
        self.context.blame(span);
    }

    fn for_each(&mut self, each: &Each<Domain, Vec<Effect>>) {
        let members = self.eval().for_body_of(each).members(&each.domain);
        let binds_secret = self.context.glanced && !matches!(each.domain, Domain::Squares(_));
        let held_secret = self
            .narrator
            .as_ref()
            .is_some_and(|narrator| narrator.holds_secret);
        self.narrator
            .iter_mut()
            .for_each(|narrator| narrator.holds_secret |= binds_secret);
        for member in members {
            let outer = self.context.bind_member(each.slot, member);
            self.effects(&each.body);
            self.context.bind_member(each.slot, outer);
        }
        self.narrator
            .iter_mut()
            .for_each(|narrator| narrator.holds_secret = held_secret);
    }

    fn act_as(&mut self, actors: Actors, effects: &[Effect]) {
        let outer = self.seat;
        let playing = self.state.flow.playing_bits();
        let teams = &self.rules.setup.teams;
        let seats = match actors {
            Actors::Seat(seat) => seat.bit(),
            Actors::EachPlayer => playing,
            Actors::EachEnemy => playing & teams.enemies(outer),
            Actors::EachAlly => playing & teams.allies(outer),
        };
        for seat in Seat::among(seats) {
            self.seat = seat;
            self.effects(effects);
        }
        self.seat = outer;
    }

    fn store(&mut self, store: Store, seat: Seat, value: i64, adding: bool) {
        let rules = self.rules;
        let old = self.eval().asking(seat).number(&Num::Stored(store));
        let new = if adding {
            self.eval().add(old, value)
        } else {
            value
        };
        match store {
            Store::Score => self.state.scores[seat.index()] = new,
            Store::Counter(counter) => {
                self.state.counters[counter_index(rules, counter, seat)] = new
            }
        }
        let is_hidden =
            matches!(store, Store::Counter(counter) if !rules.counters()[counter].is_shown);
        if is_hidden
            || new == old
                && self
                    .context
                    .trace
                    .as_ref()
                    .is_none_or(|trace| trace.reasons.is_empty())
        {
            return;
        }
        self.tell_outcome(
            0,
            rules.setup.board.squares,
            |_,
             Causes {
                 combinations,
                 reasons,
             }| match store {
                Store::Score if !adding => Event::ScoreSet {
                    seat,
                    total: new,
                    combinations,
                    reasons,
                },
                Store::Score if value < 0 => Event::Lost {
                    seat,
                    amount: value.unsigned_abs(),
                    total: new,
                    combinations,
                    reasons,
                },
                Store::Score => Event::Scored {
                    seat,
                    amount: value,
                    total: new,
                    combinations,
                    reasons,
                },
                Store::Counter(counter) => {
                    let Counter {
                        name,
                        for_each_player,
                        sense,
                        ..
                    } = &rules.counters()[counter];
                    let seat = for_each_player.then_some(seat);
                    Event::CounterSet {
                        counter: name.clone(),
                        seat,
                        before: old,
                        value: rules.named(*sense, new),
                        combinations,
                        reasons,
                    }
                }
            },
        );
    }
}
