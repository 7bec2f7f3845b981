//! Tells what a move does, in events that every player may read.
//!
//! Telling costs the move none of its work, so it cannot make a move fail.

use super::Play;
use super::events::Event;
use super::report::{Causes, Disclosure};
use crate::engine::eval::{Audience, Chosen};
use crate::engine::explain::{PileName, Seen};
use crate::engine::state::{Aside, Gone, Place};
use crate::limits::GONE_UNSEEN;
use crate::model::{Named, Square, Squares};

/// Some cards on the board, in the forms that events hold.
pub(super) struct Group {
    pub cards: Vec<Seen>,
    pub numbers: Vec<Named>,
    pub face_down: usize,
    pub alike: bool,
}

impl Play<'_> {
    pub(super) fn seen(&self, square: Square) -> Seen {
        Seen::on(self.rules, &self.state.layout, square)
    }

    pub(super) fn group(&self, squares: Squares) -> Group {
        let layout = &self.state.layout;
        let public = |square| self.rules.setup.face(layout.card(square)?, None).number;
        Group {
            cards: squares
                .into_iter()
                .map(|square| self.seen(square))
                .collect(),
            numbers: squares
                .into_iter()
                .filter_map(public)
                .map(|number| self.rules.labels.card(number))
                .collect(),
            face_down: (squares & layout.face_down)
                .filter(|square| public(square).is_none())
                .len(),
            alike: self.rules.cards_are_alike,
        }
    }

    pub(super) fn pile_name(&self, place: Place) -> PileName {
        let pile = &self.rules.piles()[usize::from(place.pile)];
        PileName::new(&pile.name, pile.for_each_player.then_some(place.seat))
    }

    pub(super) fn journey(&self, from: Square, to: Square) -> Event {
        let board = &self.rules.setup.board;
        Event::Moved {
            seat: self.seat,
            card: self.seen(from),
            from: board.name(from),
            to: board.name(to),
        }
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
    pub(super) fn flipped(
        &self,
        squares: Squares,
        down: bool,
        Causes {
            combinations,
            reasons,
        }: Causes,
    ) -> Event {
        let shown = |square| {
            let card = self.state.layout.card(square)?;
            Some(Seen::Open {
                square: self.rules.setup.board.name(square),
                owner: card.owner,
                number: self.rules.labels.card(card.number),
            })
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
        if self
            .narrator
            .as_mut()
            .is_some_and(|narrator| narrator.admits(cards))
        {
            let event = event(self);
            self.record(event);
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        if let Some(narrator) = &mut self.narrator {
            narrator.report.events.push(event);
        }
    }

    pub(super) fn touch(&mut self, changed: Squares) {
        if let Some(narrator) = &mut self.narrator {
            narrator.report.touched |= changed;
        }
    }

    pub(super) fn tell_change(
        &mut self,
        changed: Squares,
        event: impl FnOnce(&Self, Causes) -> Event,
    ) {
        if self.narrator.is_some() && !changed.is_empty() {
            self.touch(changed);
            self.tell_outcome(changed.len(), changed, event);
        }
    }

    /// Tells of an effect, with the combinations on `near` that led to it and the reasons of hooks.
    pub(super) fn tell_outcome(
        &mut self,
        cards: usize,
        near: Squares,
        event: impl FnOnce(&Self, Causes) -> Event,
    ) {
        let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) else {
            return;
        };
        if narrator.admits(cards) {
            let causes = narrator.causes(self.rules, trace, near);
            let event = event(self, causes);
            self.record(event);
        }
    }

    pub(super) fn tell_pass(&mut self, forced: bool) {
        self.listen();
        self.tell(0, |play| Event::Passed {
            seat: play.seat,
            forced,
        });
    }

    /// Tells that the seat whose effects are running is out. No bound holds this back.
    pub(super) fn tell_elimination(&mut self, ending: usize) {
        if self.narrator.is_some() {
            let ending = &self.rules.endings[ending];
            self.record(Event::Eliminated {
                seat: self.seat,
                ending: ending.name.clone(),
                description: self.rules.trusted_words(ending),
                place: ending.span.clone(),
            });
        }
    }

    /// Notes what becomes of the move's number, if `concerns` finds it in an effect.
    pub(super) fn disclose(&mut self, disclosure: Disclosure, concerns: impl Fn(Chosen) -> bool) {
        let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) else {
            return;
        };
        if narrator.disclosure < disclosure && narrator.chosen.iter().copied().any(concerns) {
            narrator.disclosure = disclosure;
            trace.card_is_private = disclosure == Disclosure::Secret;
        }
    }

    pub(super) fn disclose_all(&mut self, disclosure: Disclosure) {
        if let (Some(narrator), Some(trace)) = (&mut self.narrator, &mut self.context.trace) {
            narrator.disclosure = disclosure;
            trace.card_is_private = disclosure == Disclosure::Secret;
        }
    }

    /// Remembers those of some cards that leave the game face down.
    pub(super) fn note_gone(&mut self, leaving: Squares) {
        for square in leaving & self.state.layout.face_down {
            let number = self.state.layout.numbers[square.index()];
            self.remember_gone(Gone {
                number,
                owner: self.state.layout.owner(square),
                seen_by: self.state.layout.watchers(square),
                recalled_by: Aside(self.state.recalling(square)),
            });
        }
    }

    /// A bot that plays against a person must not know which card it was. Playouts have no need of
    /// this.
    pub(super) fn remember_gone(&mut self, card: Gone) {
        if self.narrator.is_some() {
            let gone = &mut self.state.memory.gone_unseen;
            gone.drain(..usize::from(gone.len() == GONE_UNSEEN));
            gone.push(card);
        }
    }
}
