//! Looks through one clause for reads of a number that its audience may not see.

use super::guards::{Guard, gather, is_mine, is_open};
use crate::diagnostic::Span;
use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::sites::Clause;
use crate::rules::walk::Node;
use crate::rules::writes::Write;

/// Guards that are kept in mind at a time. Forgetting one can only add a warning.
const GUARDS: usize = 64;

/// What may be secret anywhere in a game.
pub(super) struct Hiding<'a> {
    pub piles: &'a [Pile],
    pub face_down: bool,
    /// For each pile, whether a face-down card may be put into it.
    pub holds_unseen: Vec<bool>,
    /// Every face-down card is seen by its owner.
    pub owners_see: bool,
    /// For each move, whether its being legal tells something that only its player may see.
    pub private_moves: Vec<bool>,
}

/// The flags `card`, `origin`, `target` and `it` say which of those may be face down.
#[derive(Clone, Copy, Default)]
pub(super) struct Moment {
    /// Only the player asked learns the answer, so their own hand is no secret.
    pub is_private: bool,
    pub card: bool,
    pub origin: bool,
    pub target: bool,
    pub it: bool,
    /// The move itself shows a card, so looking ahead to it shows the card early.
    pub turns_up: bool,
    /// The move is made, so what lies on `target` says nothing of the number that `target` has
    /// kept.
    pub has_moved: bool,
    /// Effects may bring a face-down card on to a square after it was tested.
    pub is_unsettled: bool,
    /// A hook is never shown what the player asked may not see.
    pub feeds_hook: bool,
}

pub(super) struct Search<'a> {
    hiding: &'a Hiding<'a>,
    pub moment: Moment,
    guards: Vec<Guard<'a>>,
    /// Each with whether the square bound to it may hold a face-down card.
    slots: Vec<(Slot, bool)>,
    pub found: Vec<Span>,
}

impl Hiding<'_> {
    pub fn is_seen(&self, pile: PileRef, is_private: bool) -> bool {
        !self.holds_unseen[pile.pile]
            && match self.piles[pile.pile].seen_by {
                SeenBy::Everyone => true,
                SeenBy::Owner => is_private && pile.whose == Whose::Mine,
                SeenBy::Team => {
                    is_private && matches!(pile.whose, Whose::Mine | Whose::Ally | Whose::Team)
                }
                SeenBy::Others => is_private && matches!(pile.whose, Whose::Enemy | Whose::Ally),
                SeenBy::Nobody => false,
            }
    }

    /// Whether all the cards of a set are sure to be seen by whoever learns the answer.
    pub fn is_known(&self, set: &Set, is_private: bool) -> bool {
        is_open(set) || is_private && self.owners_see && is_mine(set)
    }

    /// Whether a change may bring to light a card that its player did not see.
    pub fn uncovers(&self, write: Write<'_>) -> bool {
        match write {
            Write::Flips | Write::Shows => self.face_down,
            Write::Transfers { from, .. }
            | Write::Lays(&Supply::Pile(from), _)
            | Write::Stocks {
                supply: &Supply::Pile(from),
                ..
            } => !self.is_seen(from, true),
            _ => false,
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(hiding: &'a Hiding<'a>, moment: Moment) -> Self {
        Self {
            hiding,
            moment,
            guards: Vec::new(),
            slots: Vec::new(),
            found: Vec::new(),
        }
    }

    pub fn assume(&mut self, condition: &'a Cond, truth: bool) {
        if !self.moment.is_unsettled && self.guards.len() < GUARDS {
            gather(condition, truth, &mut self.guards);
            self.guards.truncate(GUARDS);
        }
    }

    pub fn clause(&mut self, clause: Clause<'a>) {
        self.part(clause, false);
    }

    fn assuming(
        &mut self,
        condition: &'a Cond,
        truth: bool,
        parts: impl IntoIterator<Item = Clause<'a>>,
    ) {
        let known = self.guards.len();
        self.assume(condition, truth);
        parts.into_iter().for_each(|part| self.clause(part));
        self.guards.truncate(known);
    }

    fn branches(&mut self, at: Clause<'a>, condition: &'a Cond, then: usize) {
        self.clause(at.inner(Node::Cond(condition)));
        self.assuming(condition, true, at.children().skip(1).take(then));
        self.assuming(condition, false, at.children().skip(1 + then));
    }

    /// Looks inside a part where what was known no longer holds.
    fn afresh(&mut self, at: Clause<'a>, moment: Moment) {
        let guards = std::mem::take(&mut self.guards);
        let outer = std::mem::replace(&mut self.moment, moment);
        at.children().for_each(|child| self.clause(child));
        self.moment = outer;
        self.guards = guards;
    }

    fn binding(&mut self, at: Clause<'a>, slot: Slot, is_hidden: bool, only_open: bool) {
        self.slots.push((slot, is_hidden));
        at.children().for_each(|child| self.part(child, only_open));
        self.slots.pop();
    }

    /// `only_open`: of this set, only the face-up cards will matter.
    fn part(&mut self, at: Clause<'a>, only_open: bool) {
        let reads = at.node.reads();
        if reads.iter().any(|&read| self.is_secret(at.node, read)) {
            self.found.push(at.span.clone());
        }
        if at.node.hook_call().is_some() {
            return self.afresh(
                at,
                Moment {
                    feeds_hook: true,
                    ..self.moment
                },
            );
        }
        let has_others = reads.iter().any(|read| matches!(read, Read::OtherSeats));
        match at.node {
            // The size of a pile is always known.
            Node::Num(Num::Reduce(Reduce::Count, list)) if matches!(**list, List::Pile(_)) => {}
            Node::Cond(Cond {
                kind: CondKind::Any(domain),
                ..
            }) if matches!(**domain, Domain::Numbers(List::Pile(_))) => {}
            Node::Num(Num::For(Whose::Mine, _)) | Node::List(List::For(Whose::Mine, _)) => {
                at.children().for_each(|child| self.clause(child));
            }
            _ if has_others => self.afresh(
                at,
                Moment {
                    is_private: false,
                    ..self.moment
                },
            ),
            Node::Cond(Cond {
                kind:
                    CondKind::Afterwards(inner)
                    | CondKind::Finally {
                        condition: inner, ..
                    },
                ..
            }) => self.look_ahead(at, inner),
            Node::Cond(Cond {
                kind: kind @ (CondKind::And(pair) | CondKind::Or(pair)),
                ..
            }) => {
                // Each side matters only if the other leaves the answer open. Of two reads, neither
                // guards the other.
                let truth = matches!(kind, CondKind::And(_));
                self.assuming(&pair[1], truth, [at.inner(Node::Cond(&pair[0]))]);
                self.assuming(&pair[0], truth, [at.inner(Node::Cond(&pair[1]))]);
            }
            Node::Cond(Cond {
                kind: CondKind::If(choice),
                ..
            }) => self.branches(at, &choice.condition, 1),
            Node::Num(Num::If(choice)) => self.branches(at, &choice.condition, 1),
            Node::Set(Set::If(choice)) => self.branches(at, &choice.condition, 1),
            Node::List(List::If(choice)) => self.branches(at, &choice.condition, 1),
            Node::Travel(Travel::If(choice)) => self.branches(at, &choice.condition, 1),
            Node::Combos(Combos::If(choice)) => self.branches(at, &choice.condition, 1),
            Node::Effect(Effect {
                kind: EffectKind::If(choice),
                ..
            }) => {
                self.branches(at, &choice.condition, choice.then.len());
            }
            // A pattern reads only face-up cards.
            Node::Combos(Combos::Pattern(pattern)) => self.binding(at, pattern.slot, false, false),
            Node::Set(set @ (Set::And(_) | Set::Or(_) | Set::Except(_))) => {
                let only_open = only_open || self.hiding.is_known(set, self.moment.is_private);
                at.children().for_each(|child| self.part(child, only_open));
            }
            Node::Set(Set::Filter(each)) => {
                self.binding(
                    at,
                    each.slot,
                    !only_open && self.may_hide(&each.domain),
                    only_open,
                );
            }
            Node::Effect(Effect {
                kind: EffectKind::Renumber(each),
                ..
            }) => {
                self.binding(at, each.slot, self.may_hide(&each.domain), false);
            }
            Node::Num(Num::Sum(each)) => self.over(at, each.slot, &each.domain),
            Node::Cond(Cond {
                kind: CondKind::Some(each),
                ..
            }) => self.over(at, each.slot, &each.domain),
            Node::Effect(Effect {
                kind: EffectKind::ForEach(each),
                ..
            }) => self.over(at, each.slot, &each.domain),
            _ => at.children().for_each(|child| self.clause(child)),
        }
    }

    fn over(&mut self, at: Clause<'a>, slot: Slot, domain: &Domain) {
        let is_loop = at.node.effect().is_some() && self.moment.is_unsettled;
        self.binding(
            at,
            slot,
            is_loop || matches!(domain, Domain::Squares(set) if self.may_hide(set)),
            false,
        );
    }

    fn look_ahead(&mut self, at: Clause<'a>, inner: &'a Cond) {
        let reads_numbers = |node: Node<'_>| {
            let is_number = |read: &Read<'_>| matches!(read, Read::Number(_) | Read::Numbers(_));
            matches!(node, Node::List(List::Values(_)) | Node::Num(Num::Bound(_)))
                || node.reads().iter().any(is_number)
        };
        if !self.moment.turns_up {
            let card = self.is_hidden(&Spot::Card);
            let target = self.is_hidden(&Spot::Target);
            self.afresh(
                at,
                Moment {
                    card,
                    target,
                    it: card,
                    has_moved: true,
                    ..self.moment
                },
            );
        } else if Node::Cond(inner).any(&mut { reads_numbers }) {
            self.found.push(at.span.clone());
        }
    }

    fn is_secret(&self, node: Node<'_>, read: Read<'_>) -> bool {
        let Moment {
            is_private,
            feeds_hook,
            ..
        } = self.moment;
        match (read, node.effect()) {
            (Read::Pile(pile) | Read::Top(pile), None) if feeds_hook => {
                !self.hiding.is_seen(pile, is_private) && self.hiding.is_seen(pile, true)
            }
            _ if feeds_hook => false,
            // To ask a pile for a number tells whether it is there, unless the player has picked
            // it.
            (
                Read::Pile(pile),
                Some(EffectKind::Give { number, .. } | EffectKind::Discard(number, _)),
            ) => {
                !matches!(number, Num::At(Spot::Card) | Num::Named(_))
                    && !self.hiding.is_seen(pile, is_private)
            }
            // Other effects carry cards about without looking at them.
            (_, Some(_)) => false,
            (Read::Number(spot), None) => self.is_hidden(spot),
            (Read::Numbers(set), None) => self.may_hide(set),
            (Read::Pile(pile) | Read::Top(pile), None) => !self.hiding.is_seen(pile, is_private),
            (Read::Removed, None) => self.hiding.face_down && node.hook_call().is_none(),
            (Read::Legality, None)
                if matches!(node.condition(), Some(CondKind::Finally { .. })) =>
            {
                false
            }
            (Read::Legality, None) => {
                !is_private
                    && match node.condition() {
                        Some(CondKind::Can(Some(rule))) => self.hiding.private_moves[*rule],
                        _ => self.hiding.private_moves.contains(&true),
                    }
            }
            (
                Read::Seat
                | Read::OtherSeats
                | Read::Layout
                | Read::OpenNumbers
                | Read::It
                | Read::LastCard
                | Read::Named
                | Read::Underway
                | Read::Picked
                | Read::LastMove
                | Read::Slot(_)
                | Read::Fact(_)
                | Read::Flag(_)
                | Read::Store(_)
                | Read::Collected
                | Read::Order(_)
                | Read::Hook
                | Read::Chance,
                None,
            ) => false,
        }
    }

    fn may_hide(&self, set: &Set) -> bool {
        match set {
            Set::Spot(spot @ (Spot::Bound(_) | Spot::It)) => self.is_hidden(spot),
            _ => {
                self.hiding.face_down
                    && !self.hiding.is_known(set, self.moment.is_private)
                    && !self.guards.iter().any(|guard| guard.covers_set(set))
            }
        }
    }

    pub fn is_hidden(&self, spot: &Spot) -> bool {
        let may_be = match spot {
            Spot::Card => self.moment.card,
            Spot::Origin => self.moment.origin,
            Spot::Target if self.moment.has_moved => return self.moment.target,
            Spot::Target => self.moment.target,
            Spot::It | Spot::Named(_) => self.moment.it,
            Spot::LastCard | Spot::Indexed(_) => self.hiding.face_down,
            Spot::Only(set) => self.may_hide(set),
            Spot::Bound(slot) => {
                let bound = self.slots.iter().rev().find(|(bound, _)| bound == slot);
                self.hiding.face_down && bound.is_some_and(|&(_, hidden)| hidden)
            }
        };
        may_be && !self.guards.iter().any(|guard| guard.covers_spot(spot))
    }
}
