//! Tells what a move does, in events that every player may read.
//!
//! Telling costs the move none of its work, so it cannot make a move fail.

use super::Play;
use super::events::Event;
use super::report::{Causes, Disclosure};
use crate::engine::eval::{Audience, Chosen, Eval};
use crate::engine::explain::{Ground, PileName, Seen};
use crate::engine::moves::{Move, Numeral};
use crate::engine::state::Place;
use crate::limits::{SIGHTINGS, TELLING_WORK, WORK};
use crate::model::{Combination, Face, Square, Squares};
use crate::rules::ir::{Action, Arrival, Landing, Supply};

/// Some cards on the board, in the forms that events hold.
pub(super) struct Group {
    pub cards: Vec<Seen>,
    pub numbers: Vec<u16>,
    pub face_down: usize,
    pub alike: bool,
}

impl Play<'_> {
    pub(super) fn seen(&self, square: Square) -> Seen {
        Seen::on(self.rules, &self.state.layout, square)
    }

    pub(super) fn group(&self, squares: Squares) -> Group {
        let layout = &self.state.layout;
        Group {
            cards: squares.into_iter().map(|square| self.seen(square)).collect(),
            numbers: squares.into_iter().filter_map(|square| Face::from(layout.card(square)?).number).collect(),
            face_down: (squares & layout.face_down).len(),
            alike: self.rules.cards_are_alike,
        }
    }

    pub(super) fn pile_name(&self, place: Place) -> PileName {
        let pile = &self.rules.piles()[usize::from(place.pile)];
        PileName::new(&pile.name, pile.for_each_player.then_some(place.seat))
    }

    pub(super) fn journey(&self, from: Square, to: Square) -> Event {
        let board = &self.rules.setup.board;
        Event::Moved { seat: self.seat, card: self.seen(from), from: board.name(from), to: board.name(to) }
    }

    pub(super) fn swap(&self, a: Square, b: Square) -> Event {
        let board = &self.rules.setup.board;
        Event::Swapped {
            seat: self.seat,
            card: self.seen(a),
            from: board.name(a),
            to: board.name(b),
            other: self.seen(b),
        }
    }

    /// A card is public as it is turned, whichever way.
    pub(super) fn flipped(&self, squares: Squares, down: bool, Causes { combinations, reasons }: Causes) -> Event {
        let shown = |square| {
            let card = self.state.layout.card(square)?;
            Some(Seen::Open { square: self.rules.setup.board.name(square), owner: card.owner, number: card.number })
        };
        Event::Flipped {
            seat: self.seat,
            cards: squares.into_iter().filter_map(shown).collect(),
            down,
            combinations,
            reasons,
        }
    }

    /// Forgets what was looked at so far, so that the next event cites only its own causes.
    #[inline]
    pub(super) fn listen(&mut self) {
        if let (Some(narrator), Some(trace)) = (&self.narrator, &mut self.context.trace) {
            trace.forget();
            trace.audience = Some(Audience::Everyone);
            trace.is_listening = !narrator.is_full();
            self.context.glanced = narrator.holds_secret;
        }
    }

    /// Tells of something that has no cause to cite and names so many cards.
    pub(super) fn tell(&mut self, cards: usize, event: impl FnOnce(&Self) -> Event) {
        if self.narrator.as_mut().is_some_and(|narrator| narrator.admits(cards)) {
            let event = event(self);
            self.record(event);
        }
    }

    fn record(&mut self, event: Event) {
        if let Some(narrator) = &mut self.narrator {
            narrator.report.events.push(event);
        }
    }

    pub(super) fn touch(&mut self, changed: Squares) {
        if let Some(narrator) = &mut self.narrator {
            narrator.report.touched |= changed;
        }
    }

    pub(super) fn tell_change(&mut self, changed: Squares, event: impl FnOnce(&Self, Causes) -> Event) {
        if self.narrator.is_some() && !changed.is_empty() {
            self.touch(changed);
            self.tell_outcome(changed.len(), changed, event);
        }
    }

    /// Tells of an effect, with the combinations on `near` that led to it and the reasons of hooks.
    pub(super) fn tell_outcome(&mut self, cards: usize, near: Squares, event: impl FnOnce(&Self, Causes) -> Event) {
        let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) else { return };
        if narrator.admits(cards) {
            let causes = narrator.causes(self.rules, trace, near);
            let event = event(self, causes);
            self.record(event);
        }
    }

    pub(super) fn tell_pass(&mut self, forced: bool) {
        self.listen();
        self.tell(0, |play| Event::Passed { seat: play.seat, forced });
    }

    /// Tells that the seat whose effects are running is out. No bound holds this back.
    pub(super) fn tell_elimination(&mut self, ending: usize) {
        if self.narrator.is_some() {
            let ending = &self.rules.endings[ending];
            self.record(Event::Eliminated {
                seat: self.seat,
                ending: ending.name.clone(),
                description: ending.description.clone(),
                place: ending.span.clone(),
            });
        }
    }

    /// Notes what becomes of the move's number, if `concerns` finds it in an effect.
    pub(super) fn disclose(&mut self, disclosure: Disclosure, concerns: impl Fn(Chosen) -> bool) {
        let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) else { return };
        if narrator.disclosure < disclosure && narrator.chosen.iter().copied().any(concerns) {
            narrator.disclosure = disclosure;
            trace.card_is_private = disclosure == Disclosure::Secret;
        }
    }

    /// Evaluates for the telling alone. Nothing comes of a secret, a fault or too much work.
    fn aside<T>(&mut self, allowance: &mut u64, evaluate: impl FnOnce(&mut Eval<'_>) -> T) -> Option<T> {
        let work = std::mem::replace(&mut self.context.work, WORK - *allowance);
        let fault = self.context.fault.take();
        let value = self.eval().known(evaluate);
        *allowance = WORK.saturating_sub(std::mem::replace(&mut self.context.work, work));
        self.context.fault = fault;
        value
    }

    /// Tells of the move under way, before it is made.
    pub(super) fn tell_move(&mut self, rule: usize, mv: Move) {
        let Some(narrator) = &mut self.narrator else { return };
        // A pattern's values can be read from a secret.
        narrator.holds_secret = self.context.glanced && !self.picked.is_empty();
        self.listen();
        self.touch(mv.from.into_iter().chain(mv.to).collect());
        self.note_chosen_number(rule, mv);
        let underway = self.underway;
        // The move shows this card, so its conditions may be told as if it were open.
        if let Action::Put { facing, .. } = &self.rules.moves[rule].action {
            self.underway.card.secret = facing.down;
        }
        self.note_required(rule, mv);
        let event = self.opening_event(rule, mv);
        self.underway = underway;
        if let Some(event) = event {
            self.record(event);
        }
    }

    fn note_chosen_number(&mut self, rule: usize, mv: Move) {
        let rules = self.rules;
        let is_read_from_secret = match &rules.moves[rule].action {
            Action::PickNumber(list) => {
                // It took no more work than this to list the move.
                self.aside(&mut { WORK }, |eval| eval.list(&list.value)).is_none()
            }
            Action::Put { chosen: true, .. } => false,
            _ => return,
        };
        let is_secret = is_read_from_secret || self.context.secret_choices(rules).at_first[rule];
        let named = mv.offer().and_then(|offer| rules.offers[offer].called);
        let is_named = matches!(rules.moves[rule].action, Action::PickNumber(_));
        if let Some(narrator) = &mut self.narrator {
            narrator.chosen = [Chosen::Own].into_iter().chain(named.filter(|_| is_named).map(Chosen::Named)).collect();
        }
        self.disclose(Disclosure::Secret, |_| is_secret);
    }

    /// Keeps the combinations that the conditions find through the square where the card arrives.
    fn note_required(&mut self, rule: usize, mv: Move) {
        let Some(to) = mv.to.filter(|_| self.underway.at != mv.to) else { return };
        let mut allowance = TELLING_WORK;
        for condition in &self.rules.moves[rule].conditions {
            self.listen();
            let is_public =
                !self.context.glanced && self.aside(&mut allowance, |eval| eval.holds(&condition.value)).is_some();
            if let (true, Some(narrator), Some(trace)) = (is_public, &mut self.narrator, &mut self.context.trace) {
                narrator
                    .required
                    .extend(trace.combinations.drain(..).filter(|each| each.combination.squares().contains(to)));
                narrator.required.truncate(SIGHTINGS);
            }
        }
    }

    fn grounds_of_capture(&mut self, rule: usize) -> Vec<Ground> {
        self.aside(&mut { TELLING_WORK }, |eval| eval.grounds_of_move(rule)).unwrap_or_default()
    }

    fn opening_event(&mut self, index: usize, mv: Move) -> Option<Event> {
        let rules = self.rules;
        let seat = self.seat;
        let name = |square| rules.setup.board.name(square);
        let rule = rules.moves[index].name.clone();
        Some(match (&rules.moves[index].action, mv.from, mv.to) {
            (Action::Go { landing: Landing::On(arrival, _), .. }, Some(from), Some(to)) => match arrival {
                Arrival::To => self.journey(from, to),
                Arrival::Swapping => self.swap(from, to),
                Arrival::Capturing => {
                    let because = self.grounds_of_capture(index);
                    Event::Captured {
                        seat,
                        card: self.seen(from),
                        from: name(from),
                        to: name(to),
                        taken: self.seen(to),
                        because,
                    }
                }
            },
            (Action::Go { .. }, Some(from), _) => Event::Left { seat, card: self.seen(from), from: name(from) },
            (Action::Put { supply, facing, .. }, _, Some(to)) => {
                let card = Numeral { secret: facing.down, ..self.underway.card };
                let place = if let Supply::Pile(pile) = supply.value { Some(self.eval().place(pile)) } else { None };
                Event::Put {
                    seat,
                    cards: vec![Seen::arriving(rules, to, (!facing.for_nobody).then_some(seat), card)],
                    alike: rules.cards_are_alike && !facing.down,
                    pile: place.map(|place| self.pile_name(place)),
                    combinations: Vec::new(),
                    reasons: Vec::new(),
                }
            }
            (Action::Flip { down, .. }, _, Some(to)) => self.flipped(to.into(), *down, Causes::default()),
            (Action::PickSquare(_), _, Some(to)) => Event::PickedSquare { seat, rule, square: name(to) },
            (Action::PickCombination(_), ..) => {
                let squares = self.picked.first().map(Combination::squares).unwrap_or_default();
                let Group { cards, numbers, face_down, alike } = self.group(squares);
                Event::PickedCards { seat, rule, cards, numbers, face_down, alike }
            }
            (Action::Pass, ..) => return None,
            (Action::PickNumber(_), ..) => Event::Played { seat, rule, number: Some(mv.number.into()) },
            _ => Event::Played { seat, rule, number: None },
        })
    }
}
