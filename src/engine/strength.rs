//! Which cards a card could take under the script's capture rules, if it got to them.

use super::eval::{Context, Eval};
use super::moves::Underway;
use super::{Game, State};
use crate::diagnostic::Result;
use crate::model::{Seat, Square, Squares};
use crate::rules::ir::{Action, Arrival, EffectKind, Landing, MoveRule, Set, Travel, Whose};
use crate::rules::walk::Node;

/// How a move takes a card.
struct Capture<'a> {
    takers: &'a Set,
    victims: &'a Set,
    by_hopping: bool,
}

impl<'a> Capture<'a> {
    fn of(rule: &'a MoveRule) -> Option<Self> {
        let Action::Go {
            cards,
            travel,
            landing,
        } = &rule.action
        else {
            return None;
        };
        let takers = &cards.value;
        if let Landing::On(Arrival::Capturing, victims) = landing {
            return Some(Self {
                takers,
                victims: &victims.value,
                by_hopping: false,
            });
        }
        let mut victims = None;
        Node::Travel(&travel.value).any(&mut |node| {
            if let Node::Travel(Travel::Hop(_, over)) = node {
                victims = Some(over);
            }
            victims.is_some()
        });
        let mut takes_hopped = |node: Node<'_>| {
            matches!(
                node.effect(),
                Some(EffectKind::Remove(Set::Hopped) | EffectKind::Collect(Set::Hopped, _))
            )
        };
        let takes = rule
            .effects
            .iter()
            .any(|effect| Node::Effect(effect).any(&mut takes_hopped));
        Some(Self {
            takers,
            victims: victims.filter(|_| takes)?,
            by_hopping: true,
        })
    }
}

impl Game {
    pub(crate) fn has_captures(&self) -> bool {
        self.rules()
            .moves
            .iter()
            .any(|rule| Capture::of(rule).is_some())
    }

    /// For each move rule, whether it takes the card that it hops over. Empty if none does.
    pub(crate) fn captures_by_hopping(&self) -> Vec<bool> {
        let hops = |rule| Capture::of(rule).is_some_and(|capture| capture.by_hopping);
        let rules = self.rules().moves.iter();
        match rules.clone().any(hops) {
            true => rules.map(hops).collect(),
            false => Vec::new(),
        }
    }

    /// The enemy cards that the card of `seat` on `square` may take, however far away they are.
    pub(crate) fn prey(&self, state: &State, seat: Seat, square: Square) -> Result<Squares> {
        Ok(self
            .prey_within(state, seat, square, u64::MAX)?
            .unwrap_or_default())
    }

    /// `None` if it takes more than so much work to tell.
    pub(crate) fn prey_within(
        &self,
        state: &State,
        seat: Seat,
        square: Square,
        work: u64,
    ) -> Result<Option<Squares>> {
        let mut context = Context::default();
        let mut prey = Squares::NONE;
        let layout = &state.layout;
        for (index, rule) in self.rules().moves.iter().enumerate() {
            let Some(capture) = Capture::of(rule) else {
                continue;
            };
            let mut eval = Eval {
                seat,
                ..Eval::new(self.rules(), state, &mut context)
            };
            if !eval.set(capture.takers).contains(square) {
                continue;
            }
            let holding = Underway::holding(index, layout, square);
            eval.underway = holding;
            for victim in eval.set(capture.victims) & eval.set(&Set::Owned(Whose::Enemy)) {
                if eval.context.work > work {
                    return Ok(None);
                }
                eval.underway = holding;
                if capture.by_hopping {
                    eval.underway.hopped = Some(victim);
                } else {
                    eval.underway.aim(layout, Some(victim));
                }
                if eval.allows(index) {
                    prey.insert(victim);
                }
            }
            context.blame(&rule.span);
        }
        context.settle().map(|()| Some(prey))
    }
}
