//! Finds the moves that name a number which the other players do not learn.

use super::Context;
use crate::limits::NAMED_CHOICES;
use crate::rules::Rules;
use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::walk::Node;

pub(in crate::engine) struct SecretChoices {
    /// For each move: its number comes out of a pile that not all can see, or may go where not all
    /// can.
    pub at_first: Vec<bool>,
    /// For each move: its number may still be a secret once the move is over.
    pub afterwards: Vec<bool>,
    /// For each name given by `as`.
    pub named: [bool; NAMED_CHOICES],
    /// The numbers from which a player may choose for a new card that the others do not see.
    pub new_cards: Vec<u16>,
}

impl Context {
    pub fn secret_choices(&mut self, rules: &Rules) -> &SecretChoices {
        self.secret_choices
            .get_or_insert_with(|| SecretChoices::of(rules).into())
    }
}

/// A move's number, as the rules speak of it.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Chosen {
    /// `picked` or `card`, inside the move itself.
    Own,
    Named(usize),
}

impl Chosen {
    pub fn is(self, number: &Num) -> bool {
        match self {
            Self::Own => matches!(number, Num::At(Spot::Card)),
            Self::Named(choice) => matches!(number, Num::Named(named) if *named == choice),
        }
    }

    pub fn is_all_of(self, supply: &Supply) -> bool {
        matches!(supply, Supply::Same(number) | Supply::List(List::One(number)) if self.is(number))
    }

    pub fn is_in(self, node: Node<'_>) -> bool {
        node.any(&mut |part| matches!(part, Node::Num(number) if self.is(number)))
    }

    fn is_in_supply(self, supply: &Supply) -> bool {
        source(supply).is_some_and(|node| self.is_in(node))
    }

    /// Whether this very part makes of the number a card that not all can see.
    fn becomes_unseen_card(self, rules: &Rules, node: Node<'_>) -> bool {
        match node.effect() {
            Some(EffectKind::Place { supply, facing, .. }) => {
                facing.down && self.is_in_supply(supply)
            }
            Some(EffectKind::Stock { supply, into, .. }) => {
                !is_open(rules, *into) && self.is_in_supply(supply)
            }
            Some(EffectKind::Renumber(each)) => {
                is_face_down(&each.domain) && self.is_in((&each.body).into())
            }
            _ => false,
        }
    }

    /// Whether this very part takes the number for that of a card in a pile that not all can see.
    fn names_unseen_card(self, rules: &Rules, node: Node<'_>) -> bool {
        match node.effect() {
            Some(EffectKind::Give { number, from, .. } | EffectKind::Discard(number, from)) => {
                !is_open(rules, *from) && self.is_in(number.into())
            }
            _ => false,
        }
    }

    fn is_shown_by(self, rules: &Rules, effect: &Effect) -> bool {
        match &effect.kind {
            EffectKind::Give { number, to, .. } => self.is(number) && is_open(rules, *to),
            EffectKind::Stock { supply, into, .. } => {
                self.is_all_of(supply) && is_open(rules, *into)
            }
            EffectKind::Place { supply, facing, .. } => self.is_all_of(supply) && !facing.down,
            EffectKind::Store { value, .. } => self.is(value),
            EffectKind::Show(Shown::Held(number, _), Onlookers::Everyone) => self.is(number),
            _ => false,
        }
    }
}

fn is_open(rules: &Rules, pile: PileRef) -> bool {
    rules.piles()[pile.pile].seen_by == SeenBy::Everyone
}

/// Whether a set can hold only face-down cards.
fn is_face_down(set: &Set) -> bool {
    match set {
        Set::Hidden => true,
        Set::And(pair) => pair.iter().any(is_face_down),
        Set::Except(pair) => is_face_down(&pair[0]),
        Set::Filter(each) => is_face_down(&each.domain),
        _ => false,
    }
}

fn source(supply: &Supply) -> Option<Node<'_>> {
    match supply {
        Supply::Same(number) => Some(number.into()),
        Supply::List(list) => Some(list.into()),
        Supply::Pile(_) => None,
    }
}

/// Whether this reads the cards of a pile that not all can see. Its size is no secret.
fn reads_closed_pile(rules: &Rules, node: Node<'_>) -> bool {
    match node {
        Node::Num(Num::Reduce(Reduce::Count, list)) if matches!(**list, List::Pile(_)) => false,
        Node::List(List::Pile(pile) | List::Top(pile)) => !is_open(rules, *pile),
        _ => node
            .children()
            .into_iter()
            .any(|child| reads_closed_pile(rules, child)),
    }
}

/// Whether a move's conditions say that its number is in a pile that not all can see.
fn is_required_in_closed_pile(rules: &Rules, condition: &Cond) -> bool {
    match &condition.kind {
        CondKind::And(pair) => pair
            .iter()
            .any(|part| is_required_in_closed_pile(rules, part)),
        CondKind::Saying(saying) => is_required_in_closed_pile(rules, &saying.condition),
        CondKind::Among(number, list) => {
            Chosen::Own.is(number) && reads_closed_pile(rules, Node::List(list))
        }
        _ => false,
    }
}

impl SecretChoices {
    pub fn of(rules: &Rules) -> Self {
        let mut secret = Self {
            at_first: vec![false; rules.moves.len()],
            afterwards: vec![false; rules.moves.len()],
            named: [false; NAMED_CHOICES],
            new_cards: Vec::new(),
        };
        let has_face_down_cards = rules.has_face_down_cards();
        let fates: [_; NAMED_CHOICES] = std::array::from_fn(|choice| Fate::of_named(rules, choice));
        let mut names = vec![[false; NAMED_CHOICES]; rules.moves.len()];
        for (rule, choice) in rules
            .offers
            .iter()
            .filter_map(|offer| offer.rule.zip(offer.called))
        {
            names[rule][choice] = true;
        }
        for (index, rule) in rules.moves.iter().enumerate() {
            let own_names = || (0..NAMED_CHOICES).filter(|&choice| names[index][choice]);
            let (list, fate) = match &rule.action {
                Action::Put {
                    supply,
                    chosen: true,
                    facing: Facing { down: true, .. },
                    ..
                } => (source(&supply.value), Fate::NewUnseenCard),
                Action::PickNumber(list) => {
                    let later = own_names().map(|choice| fates[choice]);
                    (
                        Some(Node::List(&list.value)),
                        later.fold(Fate::in_own_rule(rules, rule, &list.value), Fate::max),
                    )
                }
                _ => continue,
            };
            secret.at_first[index] = fate > Fate::CardOnBoard;
            let may_be_secret =
                secret.at_first[index] || fate == Fate::CardOnBoard && has_face_down_cards;
            let is_shown = rule
                .effects
                .iter()
                .any(|effect| Chosen::Own.is_shown_by(rules, effect));
            secret.afterwards[index] = may_be_secret && !is_shown;
            if secret.afterwards[index] {
                own_names().for_each(|choice| secret.named[choice] = true);
                list.filter(|_| fate == Fate::NewUnseenCard)
                    .inspect(|&list| secret.add_written_numbers(list));
            }
        }
        secret.new_cards.sort_unstable();
        secret.new_cards.dedup();
        secret
    }

    fn add_written_numbers(&mut self, list: Node<'_>) {
        match list {
            Node::List(List::Const(numbers)) => {
                self.new_cards.extend(
                    numbers
                        .iter()
                        .filter_map(|&number| u16::try_from(number).ok()),
                );
            }
            Node::List(List::Filter(each)) => self.add_written_numbers(Node::List(&each.domain)),
            Node::List(_) => list
                .children()
                .into_iter()
                .for_each(|part| self.add_written_numbers(part)),
            _ => {}
        }
    }
}

/// What a chosen number stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Public,
    /// Only the position tells whether that card is face down.
    CardOnBoard,
    UnseenCard,
    NewUnseenCard,
}

impl Fate {
    fn of_part(rules: &Rules, chosen: Chosen, node: Node<'_>) -> Self {
        if chosen.becomes_unseen_card(rules, node) {
            Self::NewUnseenCard
        } else if chosen.names_unseen_card(rules, node) {
            Self::UnseenCard
        } else if matches!(node.effect(), Some(EffectKind::Renumber(each)) if chosen.is_in((&each.body).into()))
        {
            Self::CardOnBoard
        } else {
            Self::Public
        }
    }

    fn in_own_rule(rules: &Rules, rule: &MoveRule, list: &List) -> Self {
        let is_held = reads_closed_pile(rules, list.into())
            || rule
                .conditions
                .iter()
                .any(|condition| is_required_in_closed_pile(rules, &condition.value));
        let is_read = Node::List(list)
            .reads_any(|read| matches!(read, Read::Number(_) | Read::Numbers(_) | Read::Removed));
        let mut fate = match (is_held, is_read) {
            (true, _) => Self::UnseenCard,
            (false, true) => Self::CardOnBoard,
            (false, false) => Self::Public,
        };
        for effect in &rule.effects {
            Node::Effect(effect).any(&mut |node| {
                fate = fate.max(Self::of_part(rules, Chosen::Own, node));
                false
            });
        }
        fate
    }

    fn of_named(rules: &Rules, choice: usize) -> Self {
        let chosen = Chosen::Named(choice);
        let mut fate = Self::Public;
        if rules
            .offers
            .iter()
            .all(|offer| offer.called != Some(choice))
        {
            return fate;
        }
        rules.in_play(|node| {
            fate = fate.max(Self::of_part(rules, chosen, node));
            false
        });
        let lays_it_face_down = |rule: &MoveRule| match &rule.action {
            Action::Put { supply, facing, .. } => facing.down && chosen.is_in_supply(&supply.value),
            _ => false,
        };
        if rules.moves.iter().any(lays_it_face_down) {
            Self::NewUnseenCard
        } else {
            fate
        }
    }
}
