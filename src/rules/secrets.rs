//! Finds the places where a rule reads a number that the player may not see.

use super::Rules;
use super::ir::*;
use super::walk::Node;

impl Rules {
    fn lays_face_down(node: Node<'_>) -> bool {
        match node.effect() {
            Some(EffectKind::Flip { cards: Set::Fixed(squares), .. }) if squares.is_empty() => false,
            Some(EffectKind::Flip { down, .. } | EffectKind::Place { facing: Facing { down, .. }, .. }) => *down,
            Some(EffectKind::Figure(cards)) => cards.iter().any(|(_, card)| card.face_down),
            _ => false,
        }
    }

    pub fn has_face_down_cards(&self) -> bool {
        let by_move = |rule: &MoveRule| {
            matches!(
                rule.action,
                Action::Flip { down: true, .. } | Action::Put { facing: Facing { down: true, .. }, .. }
            )
        };
        self.moves.iter().any(by_move) || self.in_deal(Self::lays_face_down) || self.in_play(Self::lays_face_down)
    }

    /// Whether the player asked may look through a pile.
    fn may_see(&self, pile: PileRef) -> bool {
        match self.piles()[pile.pile].seen_by {
            SeenBy::Everyone => true,
            SeenBy::Owner => pile.whose == Whose::Mine,
            SeenBy::Nobody => false,
        }
    }

    /// The moves whose being legal or not could tell a player a secret number.
    pub(super) fn revealing_moves(&self) -> impl Iterator<Item = usize> {
        let face_down = self.has_face_down_cards();
        let hidden = |set: &Quoted<Set>| face_down && !is_open(&set.value);
        let leaves_it_hidden = |rule: &MoveRule| match &rule.action {
            Action::Go { cards, .. } => !matches!(cards.value, Set::Spot(Spot::It)) && hidden(cards),
            Action::PickSquare(cards) => hidden(cards),
            Action::Flip { down, .. } | Action::Put { facing: Facing { down, .. }, .. } => *down,
            _ => false,
        };
        let it = self.moves.iter().any(leaves_it_hidden);
        (0..self.moves.len()).filter(move |&rule| self.legality_reveals(&self.moves[rule], face_down, it))
    }

    /// `face_down`: some card may be face down. `it`: so may the card that was last moved.
    fn legality_reveals(&self, rule: &MoveRule, face_down: bool, it: bool) -> bool {
        let hidden = |set: &Quoted<Set>| face_down && !is_open(&set.value);
        let (card, target) = match &rule.action {
            Action::Go { cards, landing, .. } => (
                hidden(cards) && (it || !matches!(cards.value, Set::Spot(Spot::It))),
                matches!(landing, Landing::On(Arrival::Capturing | Arrival::Swapping, squares) if hidden(squares)),
            ),
            Action::Flip { down, .. } => (!down, !down),
            Action::PickSquare(squares) => (hidden(squares), hidden(squares)),
            Action::Put { supply: Quoted { value: Supply::Pile(pile), .. }, chosen, .. } if !self.may_see(*pile) => {
                if *chosen {
                    return true;
                }
                (true, false)
            }
            _ => (false, false),
        };
        let turns_up = card && matches!(rule.action, Action::Flip { .. } | Action::Put { .. });
        let mut search = Search { rules: self, face_down, card, target, it, turns_up, slots: Vec::new() };
        rule.legality().into_iter().any(|node| search.reveals(node, false))
    }
}

/// Whether a set can never hold a face-down card.
fn is_open(set: &Set) -> bool {
    match set {
        Set::Open | Set::Empty => true,
        Set::And(pair) => pair.iter().any(is_open),
        Set::Or(pair) => pair.iter().all(is_open),
        Set::Except(pair) => is_open(&pair[0]) || matches!(pair[1], Set::Hidden),
        Set::If(choice) => is_open(&choice.then) && is_open(&choice.otherwise),
        Set::Filter(filter) => is_open(&filter.domain),
        _ => false,
    }
}

/// The flags say which of the things that a rule can name may be face down.
struct Search<'a> {
    rules: &'a Rules,
    face_down: bool,
    card: bool,
    target: bool,
    it: bool,
    /// The move itself shows a card, so looking ahead to it shows the card early.
    turns_up: bool,
    slots: Vec<(Slot, bool)>,
}

impl Search<'_> {
    /// `only_open`: of this set, only the face-up cards will matter.
    fn reveals(&mut self, node: Node<'_>, only_open: bool) -> bool {
        let hidden = |set: &Set| self.face_down && !is_open(set);
        let (slot, squares, body) = match node {
            Node::Num(Num::At(spot)) if self.may_be_hidden(spot) => return true,
            Node::List(List::Numbers(set)) if hidden(set) => return true,
            Node::Num(Num::Reduce(Reduce::Count, list)) if matches!(**list, List::Pile(_)) => return false,
            Node::Cond(Cond { kind: CondKind::Any(domain), .. })
                if matches!(**domain, Domain::Numbers(List::Pile(_))) =>
            {
                return false;
            }
            Node::List(List::Pile(pile) | List::Top(pile)) => return !self.rules.may_see(*pile),
            Node::Cond(Cond { kind: CondKind::Afterwards(inner), .. }) if self.turns_up => {
                let reads = |node| {
                    matches!(
                        node,
                        Node::Num(Num::At(_))
                            | Node::List(List::Numbers(_) | List::Values(_))
                            | Node::Num(Num::Bound(_))
                    )
                };
                return Node::Cond(inner).any(&mut { reads });
            }
            // A hook is never shown a secret, and a pattern reads only face-up cards.
            _ if node.hook_call().is_some() => return false,
            Node::Combos(Combos::Pattern(pattern)) => (pattern.slot, false, node.children()),
            Node::Set(set @ (Set::And(_) | Set::Or(_) | Set::Except(_))) => {
                return node.children().into_iter().any(|child| self.reveals(child, only_open || is_open(set)));
            }
            Node::Set(Set::Filter(each)) => (each.slot, !only_open && hidden(&each.domain), node.children()),
            Node::Num(Num::Sum(each)) => {
                (each.slot, matches!(&each.domain, Domain::Squares(set) if hidden(set)), node.children())
            }
            Node::Cond(Cond { kind: CondKind::Some(each), .. }) => {
                (each.slot, matches!(&each.domain, Domain::Squares(set) if hidden(set)), node.children())
            }
            _ => return node.children().into_iter().any(|child| self.reveals(child, false)),
        };
        self.slots.push((slot, squares));
        let reveals = body.into_iter().any(|child| self.reveals(child, only_open));
        self.slots.pop();
        reveals
    }

    fn may_be_hidden(&self, spot: &Spot) -> bool {
        match spot {
            Spot::Card | Spot::Origin => self.card,
            Spot::Target => self.target,
            Spot::It | Spot::Named(_) => self.it,
            Spot::LastCard => self.face_down,
            Spot::Only(set) => self.face_down && !is_open(set),
            Spot::Bound(slot) => {
                self.slots.iter().rev().find(|(bound, _)| bound == slot).is_some_and(|&(_, hidden)| hidden)
            }
        }
    }
}
