//! The move under way: taking it in hand, making it, and looking past it.

use super::Lowering;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Graph, Sort, Term};
use crate::rules::ir::{Action, Arrival, Cond, Facing, Landing, Offer, Supply};
use crate::rules::walk::Node;

/// What the rules can ask about the move under way.
#[derive(Clone)]
pub(super) struct Hand {
    pub rule: Option<usize>,
    pub origin: Term,
    pub target: Term,
    /// Where the moving card is by now.
    pub at: Term,
    /// Each number as it is, and as a hook is told it.
    pub card: [Term; 2],
    pub target_card: [Term; 2],
    pub hopped: Term,
    pub picked: Term,
    pub picked_squares: Term,
    /// The move's effects are running.
    pub is_made: bool,
}

impl Hand {
    pub fn empty(graph: &mut Graph) -> Self {
        Self {
            rule: None,
            origin: Term::ABSENT,
            target: Term::ABSENT,
            at: Term::ABSENT,
            card: [Term::ABSENT; 2],
            target_card: [Term::ABSENT; 2],
            hopped: Term::ABSENT,
            picked: graph.op(Code::NoCombinations, &[]),
            picked_squares: Term::NOWHERE,
            is_made: false,
        }
    }
}

impl Lowering<'_> {
    pub(super) fn begin_move(&mut self, rule: usize) {
        self.scope.hand = Hand {
            rule: Some(rule),
            ..Hand::empty(&mut self.graph)
        };
    }

    fn numeral(&mut self, square: Term) -> [Term; 2] {
        [false, true].map(|is_blind| self.number_at(square, is_blind))
    }

    pub(super) fn take_up(&mut self, square: Term) {
        self.scope.hand.card = self.numeral(square);
        self.scope.hand.origin = square;
        self.scope.hand.at = square;
    }

    /// Takes in hand the card that a `put` would lay.
    pub(super) fn take_new_card(&mut self, supply: &Supply, is_chosen: bool) {
        self.scope.hand.card = match supply {
            _ if is_chosen => [Term::NUMBER; 2],
            Supply::Pile(pile) => {
                let pile = self.pile(*pile, true);
                let seen = self.seen(Some(pile), true, Viewer::Mover);
                [
                    self.graph.op_with(Code::Top, pile, &[]),
                    self.graph.op(Code::Highest, &[seen]),
                ]
            }
            Supply::Same(number) => {
                let number = self.number(number);
                [self.graph.op(Code::Valid, &[number]); 2]
            }
            Supply::List(_) => [Term::ABSENT; 2],
        };
    }

    /// Takes in hand the move of a rule that is in the machine's registers.
    pub(super) fn take_in_hand(&mut self, rule: usize) {
        self.begin_move(rule);
        let target = match &self.rules.moves[rule].action {
            Action::Go {
                travel, landing, ..
            } => {
                let lands = matches!(landing, Landing::On(..));
                let target = if lands { Term::TO } else { Term::ABSENT };
                self.take_up(Term::FROM);
                // Other moves that were chosen at once may have changed what is hopped.
                let is_sure = !self.rules.timing.seals;
                self.scope.hand.hopped = self.hopped(&travel.value, [Term::FROM, target], is_sure);
                target
            }
            Action::Put { supply, chosen, .. } => {
                self.take_new_card(&supply.value, *chosen);
                return self.scope.hand.target = Term::TO;
            }
            Action::Flip { .. } | Action::PickSquare(_) => {
                self.take_up(Term::TO);
                Term::TO
            }
            Action::PickNumber(_) => return self.scope.hand.card = [Term::NUMBER; 2],
            Action::PickCombination(combos) => {
                (self.scope.hand.picked, self.scope.hand.picked_squares) =
                    self.picked(&combos.value);
                return;
            }
            Action::Pass | Action::Nothing => return,
        };
        self.scope.hand.target = target;
        self.scope.hand.target_card = self.numeral(target);
    }

    /// Lowers something that may change the position, with the hand kept as it is now.
    fn keeping_hand(&mut self, lower: impl FnOnce(&mut Self) -> Term) -> Term {
        self.scoped(|this| {
            let mut hand = this.scope.hand.clone();
            let numbers = hand.card.iter_mut().chain(&mut hand.target_card);
            let others = [&mut hand.hopped, &mut hand.picked, &mut hand.picked_squares];
            let mut kept: Vec<[Term; 2]> = Vec::new();
            for term in numbers.chain(others) {
                if let Some(&[var, _]) = kept.iter().find(|[_, value]| value == term) {
                    *term = var;
                } else if this.graph[*term].reads != 0 {
                    let var = this.var(this.graph[*term].sort);
                    kept.push([var, std::mem::replace(term, var)]);
                }
            }
            this.scope.hand = hand;
            let body = lower(this);
            (kept.into_iter()).fold(body, |body, [var, value]| this.graph.bind(var, value, body))
        })
    }

    pub(super) fn back(&self, facing: Facing) -> Back {
        let card = facing.card(&self.rules.setup, self.scope.seat, 0);
        Back {
            owner: card.owner,
            down: card.face_down,
            watchers: card.watchers,
        }
    }

    /// The action of the move in hand, which is brought up to date with it.
    fn act(&mut self, action: &Action, is_supposed: bool) -> Term {
        let Hand {
            origin,
            target,
            card,
            ..
        } = self.scope.hand;
        let hide = |down| [card[0], if down { Term::ABSENT } else { card[0] }];
        let (act, at, card) = match action {
            Action::Go { .. } if origin == Term::ABSENT => return Term::NO_EFFECT,
            Action::Go {
                landing: Landing::On(Arrival::Attacking, _),
                ..
            } => (Act::Attack, origin, card),
            Action::Go { .. } if target == Term::ABSENT => (Act::Leave, target, card),
            Action::Go {
                landing: Landing::On(Arrival::Swapping, _),
                ..
            } => (Act::Swap, target, card),
            Action::Go { .. } => (Act::Go, target, card),
            _ if target == Term::ABSENT => return Term::NO_EFFECT,
            Action::Put { facing, .. } => (Act::Put(self.back(*facing)), target, hide(facing.down)),
            Action::Flip { down, .. } => {
                self.scope.hand.target_card = hide(*down);
                (Act::Flip, target, hide(*down))
            }
            _ => return Term::NO_EFFECT,
        };
        (self.scope.hand.at, self.scope.hand.card) = (at, card);
        let number = if matches!(act, Act::Put(_)) {
            card[0]
        } else {
            Term::ZERO
        };
        let act = 2 * entry(&mut self.graph.program.acts, act) + u32::from(is_supposed);
        self.graph
            .op_with(Code::Act, act, &[origin, target, number])
    }

    /// The action and the effects of the move in hand.
    fn made(&mut self, rule: usize, naming: Term) -> Term {
        let rule = &self.rules.moves[rule];
        let mut steps = Vec::new();
        if let Action::Put { supply, chosen, .. } = &rule.action
            && let Supply::Pile(pile) = supply.value
        {
            let pile = self.pile(pile, true);
            let number = if *chosen {
                self.scope.hand.card[0]
            } else {
                Term::ABSENT
            };
            steps.push(self.graph.op_with(Code::Take, pile, &[number]));
        }
        steps.extend([self.act(&rule.action, false), naming]);
        self.scope.hand.is_made = true;
        let it = self.graph.op(Code::It, &[]);
        let mut effects = &rule.effects[..];
        match rule.action {
            Action::Go { .. } | Action::Put { .. } | Action::Flip { .. } => {
                // Until an effect may move it, the card is known to be where the action left it.
                self.scope.it = self.scope.hand.at;
                while let [effect, rest @ ..] = effects
                    && !self.rules.timing.seals
                    && self.graph[*steps.last().unwrap_or(&naming)].writes & part::IT == 0
                    && !matches!(Node::Effect(effect).children()[..], [.., Node::Effect(_)])
                {
                    steps.push(self.effects(std::slice::from_ref(effect)));
                    effects = rest;
                }
                self.scope.hand.at = it;
            }
            Action::PickSquare(_) => {
                steps.push(self.graph.op(Code::SetWhereabouts, &[self.scope.hand.at]));
                self.scope.hand.at = self.graph.op(Code::Whereabouts, &[]);
            }
            _ => {}
        }
        self.scope.it = it;
        steps.push(self.effects(effects));
        self.graph.sequence(&steps)
    }

    pub(super) fn offer(&mut self, offer: &Offer) -> OfferProgram<Term> {
        let rules = self.rules;
        let action = offer.rule.map(|rule| &rules.moves[rule].action);
        let naming = offer.called.map_or(Term::NO_EFFECT, |choice| {
            let is_number = matches!(action, Some(Action::PickNumber(_)));
            let value = if is_number { Term::NUMBER } else { Term::TO };
            self.graph.op_with(Code::SetNamed, choice as u32, &[value])
        });
        let effects = offer.rule.map_or(Term::NO_EFFECT, |rule| {
            self.at(&rules.moves[rule].span, |this| {
                this.scoped(|this| {
                    this.take_in_hand(rule);
                    this.keeping_hand(|this| this.made(rule, naming))
                })
            })
        });
        let is_pass = action.is_none_or(|action| matches!(action, Action::Pass));
        let is_special = rules.looks_back || rules.timing.seals || rules.arranging.is_some();
        let mut compiled = OfferProgram {
            act: Act::Nothing,
            number: 0,
            effects,
            is_pass,
            is_simple: !is_pass && !is_special && offer.next.is_none(),
            tally: offer.rule.unwrap_or(rules.moves.len()),
        };
        // The machine does without instructions for an action that needs nothing worked out.
        if let Some((&first, rest)) = self.graph.steps_of(effects).split_first()
            && let Some((act, [_, _, number])) = self.graph.as_op(first, Code::Act)
            && let Some(number) = self.graph.as_number(number)
        {
            compiled.act = self.graph.program.acts[act as usize / 2];
            compiled.number = number as u16;
            compiled.effects = self.graph.sequence(rest);
        }
        compiled
    }

    pub(super) fn afterwards(&mut self, condition: &Cond) -> Term {
        if self.scope.hand.is_made {
            return self.trap();
        }
        self.keeping_hand(|this| {
            let rule = this.scope.hand.rule.take();
            let act = rule.map_or(Term::NO_EFFECT, |rule| {
                this.act(&this.rules.moves[rule].action, true)
            });
            let Hand { origin, at, .. } = this.scope.hand;
            if origin != Term::ABSENT || at != Term::ABSENT {
                this.scope.it = at;
            }
            let holds = this.condition(condition);
            this.graph.suppose(act, holds)
        })
    }

    pub(super) fn finally(&mut self, condition: &Cond, ends_turn: bool) -> Term {
        let rules = self.rules;
        let rule = self.scope.hand.rule;
        let runs_after_turn = ends_turn && rule.is_some() && !self.scope.is_rehearsing_turn;
        let looks_back = |effect| Node::Effect(effect).any(&mut Node::hands_over_move);
        if self.scope.hand.is_made && rule.is_some()
            || self.scope.blind.is_some()
            || runs_after_turn && rules.after_turn.iter().any(looks_back)
        {
            return self.trap();
        }
        self.keeping_hand(|this| {
            let mut steps = vec![this.pointing_at(this.scope.it)];
            this.scope.it = this.graph.op(Code::It, &[]);
            let vacated = this.scope.vacated.take();
            steps.extend(rule.map(|rule| this.made(rule, Term::NO_EFFECT)));
            let acted = this.graph.cue(Cue::Acted, Term::ZERO);
            if runs_after_turn {
                steps.extend(rules.timing.asks_about_turn.then_some(acted));
                steps.push(this.scoped(|this| {
                    this.scope.hand = Hand::empty(&mut this.graph);
                    this.scope.is_rehearsing_turn = true;
                    this.after_turn()
                }));
            }
            if ends_turn {
                let named = this.graph.op(Code::NamedSeat, &[]);
                steps.extend([acted, this.graph.cue(Cue::Close, named)]);
            }
            this.scope.vacated = vacated;
            this.scope.hand.rule = None;
            this.scope.hand.is_made = false;
            let holds = this.condition(condition);
            let played = this.graph.sequence(&steps);
            let reads = this.graph[played].reads | this.graph[holds].reads;
            let stage = match reads & part::FLOW | this.graph[played].writes & part::CHANCE {
                0 => Term::NO_EFFECT,
                _ => this.graph.cue(Cue::Stage(this.scope.seat), Term::ZERO),
            };
            let played = this.graph.sequence(&[stage, played]);
            this.graph.suppose(played, holds)
        })
    }

    pub(super) fn after_turn(&mut self) -> Term {
        let rules = self.rules;
        self.scoped(|this| {
            let foreseen = this.var(Sort::Number);
            let effects = this.effects(&rules.after_turn);
            if !rules.timing.asks_about_turn {
                return effects;
            }
            let graph = &mut this.graph;
            let mut named = graph.op(Code::NamedSeat, &[]);
            if rules.timing.may_prolong_round {
                let foresee = graph.cue(Cue::Foresee, Term::ZERO);
                let rehearsal = graph.sequence(&[foresee, effects]);
                let rehearsed = graph.suppose(rehearsal, named);
                let is_last = graph.op(Code::IsLast, &[]);
                named = graph.choose(is_last, rehearsed, named);
            }
            let steps = [
                graph.cue(Cue::Close, foreseen),
                effects,
                graph.cue(Cue::Closed, foreseen),
            ];
            let steps = graph.sequence(&steps);
            graph.bind(foreseen, named, steps)
        })
    }
}
