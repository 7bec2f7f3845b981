//! Goes through the checked rules with the place in the script, and the moment in a turn, of every
//! part.

use super::Rules;
use super::ir::*;
use super::walk::Node;
use super::written::contains;
use crate::diagnostic::Span;

/// A whole clause of a rule: a part of an action, an `if`, an effect, or an ending's test.
#[derive(Clone, Copy)]
pub(super) struct Clause<'a> {
    pub node: Node<'a>,
    pub span: &'a Span,
}

impl<'a> Clause<'a> {
    pub fn quoted<T>(part: &'a Quoted<T>) -> Self
    where
        &'a T: Into<Node<'a>>,
    {
        Self {
            node: (&part.value).into(),
            span: &part.span,
        }
    }

    pub fn effects(effects: &'a [Effect]) -> impl Iterator<Item = Self> {
        effects.iter().map(|effect| Self {
            node: Node::Effect(effect),
            span: &effect.span,
        })
    }

    /// A part inside this one. Its place narrows, but never leaves the rule for a definition that
    /// the rule uses.
    pub fn inner(self, node: Node<'a>) -> Self {
        let own = match node {
            Node::Cond(Cond { span, .. }) | Node::Effect(Effect { span, .. }) => Some(span),
            _ => None,
        };
        Self {
            node,
            span: own
                .filter(|own| contains(self.span, own))
                .unwrap_or(self.span),
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node
            .children()
            .into_iter()
            .map(move |child| self.inner(child))
    }

    /// The place of the first part, this or one inside it, of which `test` holds.
    pub fn find(self, test: &mut impl FnMut(Node<'a>) -> bool) -> Option<&'a Span> {
        if test(self.node) {
            Some(self.span)
        } else {
            self.children().find_map(|child| child.find(test))
        }
    }
}

impl MoveRule {
    pub(super) fn action_clauses(&self) -> Vec<Clause<'_>> {
        match &self.action {
            Action::Go {
                cards,
                travel,
                landing,
            } => {
                let landing = if let Landing::On(_, squares) = landing {
                    Some(Clause::quoted(squares))
                } else {
                    None
                };
                [Clause::quoted(cards), Clause::quoted(travel)]
                    .into_iter()
                    .chain(landing)
                    .collect()
            }
            Action::Put {
                supply, squares, ..
            } => {
                let node = match &supply.value {
                    Supply::Same(number) => Some(Node::Num(number)),
                    Supply::List(list) => Some(Node::List(list)),
                    Supply::Pile(_) => None,
                };
                let supply = node.map(|node| Clause {
                    node,
                    span: &supply.span,
                });
                supply
                    .into_iter()
                    .chain([Clause::quoted(squares)])
                    .collect()
            }
            Action::Flip { cards: set, .. } | Action::PickSquare(set) => vec![Clause::quoted(set)],
            Action::PickNumber(list) => vec![Clause::quoted(list)],
            Action::PickCombination(combos) => vec![Clause::quoted(combos)],
            Action::Pass | Action::Nothing => Vec::new(),
        }
    }

    /// The clauses that decide where the move is legal.
    pub(super) fn legality_clauses(&self) -> impl Iterator<Item = Clause<'_>> {
        self.action_clauses()
            .into_iter()
            .chain(self.conditions.iter().map(Clause::quoted))
    }
}

impl Ending {
    pub(super) fn clauses(&self) -> impl Iterator<Item = Clause<'_>> {
        let whole = Clause {
            node: Node::Cond(&self.when),
            span: &self.span,
        };
        self.parts().into_iter().map(move |node| whole.inner(node))
    }
}

impl Rules {
    pub(super) fn offer_clauses(&self) -> impl Iterator<Item = Clause<'_>> {
        self.offers
            .iter()
            .flat_map(|offer| &offer.by)
            .map(Clause::quoted)
    }

    /// Every clause, those of the deal last.
    pub(super) fn clauses(&self) -> impl Iterator<Item = Clause<'_>> {
        let moves = self.moves.iter().flat_map(|rule| {
            rule.legality_clauses()
                .chain(Clause::effects(&rule.effects))
        });
        let effects = [
            &self.before_turn,
            &self.after_turn,
            &self.after_game,
            &*self.deal,
        ]
        .into_iter()
        .flat_map(|all| Clause::effects(all));
        moves
            .chain(self.offer_clauses())
            .chain(self.endings.iter().flat_map(Ending::clauses))
            .chain(effects)
    }
}
