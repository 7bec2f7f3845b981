//! Asks for the words of a part of a rule, giving only what the listener may know.

use crate::diagnostic::{Message, Span};
use crate::engine::eval::{Audience, Eval};
use crate::phrases::{Occasion, Origin, Question};
use crate::rules::ir::{Num, Spot};

impl Eval<'_> {
    pub(super) fn phrase(
        &mut self,
        origin: Origin<'_>,
        ask: impl FnOnce(&mut Question<'_>) -> Option<Message>,
    ) -> Option<Message> {
        let mut question = Question {
            rules: self.rules,
            origin,
            occasion: self.occasion(),
            work: 0,
        };
        let phrase = ask(&mut question);
        self.context.spend(question.work);
        phrase
    }

    /// The things or the travel that a move's action has at `span`.
    pub(super) fn part(&mut self, span: &Span) -> Option<Message> {
        self.phrase(Origin::Rule(span), |question| question.part(span, true))
    }

    /// The numbers that a move's action offers at `span`.
    pub(super) fn offer(&mut self, span: &Span) -> Option<Message> {
        self.phrase(Origin::Rule(span), |question| question.part(span, false))
    }

    fn occasion(&mut self) -> Occasion {
        let mut number = |spot| {
            self.known(|eval| eval.number(&Num::At(spot)))
                .filter(|&number| number >= 0)
        };
        let (card, target_card) = (number(Spot::Card), number(Spot::Target));
        let name = |square| self.rules.setup.board.name(square);
        let is_listening = self.context.audience() == Some(Audience::Seat(self.seat));
        Occasion {
            seat: (!is_listening).then_some(self.seat),
            card,
            target_card,
            origin: self.underway.origin.map(name),
            target: self.underway.target.map(name),
        }
    }
}
