//! Calls of hooks.

use super::Lowering;
use crate::engine::fast::program::{Call, Code, Handed, entry};
use crate::engine::fast::terms::{Term, Terms};
use crate::rules::ir::{Argument, Domain, HookCall};

impl Lowering<'_> {
    pub(super) fn hook(&mut self, call: &HookCall, wants_truth: bool) -> Term {
        let mut operands = Terms::new();
        let arguments = self.blindly(|this| {
            let handed = |argument| this.argument(argument, &mut operands);
            call.arguments.iter().map(handed).collect::<Vec<_>>()
        });
        // Only the view of the whole game goes by who asks.
        let is_personal = arguments.contains(&Handed::Game);
        let seat = Some(self.scope.seat)
            .filter(|_| is_personal)
            .unwrap_or_default();
        let compiled = Call {
            hook: call.hook,
            arguments,
            wants_truth,
            seat,
            blind: self.scope.blind.filter(|_| is_personal).unwrap_or(seat),
        };
        let compiled = entry(&mut self.graph.program.calls, compiled);
        self.at(&call.span, |this| {
            this.graph.op_with(Code::Hook, compiled, &operands)
        })
    }

    fn argument(&mut self, argument: &Argument, operands: &mut Terms) -> Handed {
        let (handed, operand) = match argument {
            Argument::Number(number) => (Handed::Number, self.number(number)),
            Argument::Truth(condition) => (Handed::Truth, self.condition(condition)),
            Argument::Several(domain) => {
                let handed = match domain {
                    Domain::Numbers(_) => Handed::Numbers,
                    Domain::Squares(_) => Handed::Cards,
                    Domain::Combinations(_) => Handed::Combinations,
                };
                (handed, self.domain(domain))
            }
            Argument::Combination(slot) => (Handed::Combination, self.slot(*slot)),
            Argument::Move => {
                let hand = &self.scope.hand;
                operands.extend([hand.origin, hand.target, hand.card[1]]);
                return Handed::Move(hand.rule);
            }
            Argument::Game => return Handed::Game,
        };
        operands.push(operand);
        handed
    }
}
