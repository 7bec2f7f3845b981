//! Which counters and piles a stretch of the rules reads, and which it replaces first.

use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::walk::Node;
use crate::rules::writes::Write;
use crate::rules::{COLLECTED, Rules};

#[derive(Clone, Copy)]
pub(super) enum Thing {
    LastCard,
    Counter(usize),
    /// Which cards a pile holds.
    Cards(usize),
    Order(usize),
}

/// The copy of a thing that belongs to the player for whom the rules are read.
const OWN: u8 = 1;
/// Everybody's copies, or the only one of a shared thing.
const ALL: u8 = 3;

/// For each thing, which copies of it are meant.
#[derive(Clone)]
pub(super) struct Marks(Vec<u8>);

impl Marks {
    pub fn has(&self, index: usize) -> bool {
        self.0[index] != 0
    }

    pub fn forget(&mut self, index: usize) {
        self.0[index] = 0;
    }

    /// True if that adds anything.
    pub fn add(&mut self, other: &Self) -> bool {
        self.0
            .iter_mut()
            .zip(&other.0)
            .fold(false, |has_grown, (mark, more)| {
                let old = std::mem::replace(mark, *mark | more);
                has_grown | (old != *mark)
            })
    }

    /// The same marks, as they are once it is no longer known whose copy was meant.
    pub fn spread(&mut self) {
        self.0
            .iter_mut()
            .filter(|mark| **mark != 0)
            .for_each(|mark| *mark = ALL);
    }
}

pub(super) struct Usage {
    /// What may be read before it is replaced.
    reads: Marks,
    /// What is sure to be replaced.
    replaces: Marks,
}

impl Usage {
    /// What is needed before this stretch, given what is needed after it.
    pub fn before(&self, after: &Marks) -> Marks {
        let marks = self.reads.0.iter().zip(&self.replaces.0).zip(&after.0);
        Marks(
            marks
                .map(|((reads, replaces), after)| reads | after & !replaces)
                .collect(),
        )
    }

    fn then(&mut self, later: &Self) {
        self.reads = self.before(&later.reads);
        self.replaces.add(&later.replaces);
    }
}

pub(super) struct Survey<'a> {
    rules: &'a Rules,
    /// For each pile, whether its order can ever tell.
    is_ordered: Vec<bool>,
    /// What `can` may read.
    legality: Marks,
}

impl<'a> Survey<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let nothing = Marks(vec![
            0;
            1 + rules.counters().len() + 2 * rules.piles().len()
        ]);
        let mut survey = Self {
            rules,
            is_ordered: vec![false; rules.piles().len()],
            legality: nothing,
        };
        let mut legality = survey.reading(rules.legality());
        for read in rules.moves.iter().flat_map(|rule| rule.action.reads()) {
            survey.mark(read, ALL, &mut legality);
        }
        legality.spread();
        survey.legality = legality;
        survey.find_ordered_piles();
        survey
    }

    fn find_ordered_piles(&mut self) {
        let mut marks = self.nothing();
        self.rules.reads_in_play(|read| {
            self.mark(read, ALL, &mut marks);
            false
        });
        let mut writes = self.rules.writes_in_play();
        writes.retain(|write| {
            matches!(
                write,
                Write::Stocks {
                    shuffled: false,
                    ..
                }
            )
        });
        loop {
            let is_ordered: Vec<bool> = (0..self.is_ordered.len())
                .map(|pile| marks.has(self.index(Thing::Order(pile))))
                .collect();
            if is_ordered == self.is_ordered {
                return;
            }
            self.is_ordered = is_ordered;
            for read in writes
                .iter()
                .filter_map(|&write| self.order_handed_on(write))
            {
                self.mark(read, ALL, &mut marks);
            }
        }
    }

    /// Cards that go unshuffled on to a pile whose order tells bring their own order with them.
    fn order_handed_on(&self, write: Write<'a>) -> Option<Read<'a>> {
        let Write::Stocks {
            supply,
            into,
            shuffled: false,
        } = write
        else {
            return None;
        };
        match supply {
            _ if !self.is_ordered[into.pile] => None,
            Supply::Same(_) => None,
            Supply::List(list) => Some(Read::Order(list)),
            Supply::Pile(pile) => Some(Read::Top(*pile)),
        }
    }

    pub fn index(&self, thing: Thing) -> usize {
        let piles = 1 + self.rules.counters().len();
        match thing {
            Thing::LastCard => 0,
            Thing::Counter(counter) => 1 + counter,
            Thing::Cards(pile) => piles + 2 * pile,
            Thing::Order(pile) => piles + 2 * pile + 1,
        }
    }

    pub fn nothing(&self) -> Marks {
        Marks(vec![0; self.legality.0.len()])
    }

    fn is_shared(&self, thing: Thing) -> bool {
        match thing {
            Thing::LastCard => true,
            Thing::Counter(counter) => !self.rules.counters()[counter].for_each_player,
            Thing::Cards(pile) | Thing::Order(pile) => !self.rules.piles()[pile].for_each_player,
        }
    }

    /// `asked` is the copies that `my` may stand for.
    fn mark(&self, read: Read<'_>, asked: u8, marks: &mut Marks) {
        let mut note = |thing, whose| {
            marks.0[self.index(thing)] |= if whose == Whose::Mine && !self.is_shared(thing) {
                asked
            } else {
                ALL
            };
        };
        match read {
            Read::LastCard => note(Thing::LastCard, Whose::Mine),
            Read::Store(Store::Counter(counter)) => note(Thing::Counter(counter), Whose::Mine),
            Read::Pile(pile) => note(Thing::Cards(pile.pile), pile.whose),
            Read::Top(pile) => note(Thing::Order(pile.pile), pile.whose),
            Read::Collected => {
                let collected = self
                    .rules
                    .piles()
                    .iter()
                    .position(|pile| pile.name == COLLECTED);
                collected
                    .into_iter()
                    .for_each(|pile| note(Thing::Order(pile), Whose::Enemy));
            }
            Read::Order(list) => self.mark_order(list, asked, marks),
            Read::Legality => _ = marks.add(&self.legality),
            // These are always part of a position.
            Read::Layout
            | Read::Number(_)
            | Read::Numbers(_)
            | Read::OpenNumbers
            | Read::Store(Store::Score) => {}
            Read::Seat | Read::OtherSeats => {}
            // These last no longer than a turn, or tell of the past and of luck, which a position
            // leaves out.
            Read::It
            | Read::Named
            | Read::Underway
            | Read::Picked
            | Read::Removed
            | Read::Slot(_)
            | Read::Hook => {}
            Read::LastMove | Read::Fact(_) | Read::Flag(_) | Read::Chance => {}
        }
        // Where the order is replaced by a shuffle, the cards still matter.
        if let Read::Top(pile) = read {
            self.mark(Read::Pile(pile), asked, marks);
        }
    }

    /// Marks the piles whose order shows in the order of a list.
    fn mark_order(&self, list: &List, asked: u8, marks: &mut Marks) {
        match list {
            List::Pile(pile) => self.mark(Read::Top(*pile), asked, marks),
            List::Join(lists, _) | List::BySeat(lists) => lists
                .iter()
                .for_each(|list| self.mark_order(list, asked, marks)),
            List::Filter(each) => self.mark_order(&each.domain, asked, marks),
            List::For(_, list) => self.mark_order(list, ALL, marks),
            List::If(choice) => [&choice.then, &choice.otherwise]
                .into_iter()
                .for_each(|list| self.mark_order(list, asked, marks)),
            List::Const(_)
            | List::One(_)
            | List::Range(..)
            | List::Digits(_)
            | List::Numbers(_)
            | List::Values(_)
            | List::Top(_)
            | List::Removed
            | List::Trail(..)
            | List::Distinct(_) => {}
        }
    }

    fn mark_all(&self, node: Node<'_>, asked: u8, marks: &mut Marks) {
        let reads = node.reads();
        let asked = if reads.iter().any(|read| matches!(read, Read::OtherSeats)) {
            ALL
        } else {
            asked
        };
        reads
            .into_iter()
            .for_each(|read| self.mark(read, asked, marks));
        node.writes()
            .into_iter()
            .filter_map(|write| self.order_handed_on(write))
            .for_each(|read| self.mark(read, asked, marks));
        node.children()
            .into_iter()
            .for_each(|child| self.mark_all(child, asked, marks));
    }

    /// All that some parts read.
    pub fn reading<'n>(&self, nodes: impl IntoIterator<Item = Node<'n>>) -> Marks {
        let mut marks = self.nothing();
        nodes
            .into_iter()
            .for_each(|node| self.mark_all(node, OWN, &mut marks));
        marks
    }

    pub fn rule(&self, rule: &MoveRule) -> Usage {
        let mut usage = self.effects(&rule.effects);
        usage.reads.add(&self.reading(rule.legality()));
        rule.action
            .reads()
            .into_iter()
            .for_each(|read| self.mark(read, OWN, &mut usage.reads));
        usage
    }

    pub fn effects(&self, effects: &[Effect]) -> Usage {
        let mut usage = Usage {
            reads: self.nothing(),
            replaces: self.nothing(),
        };
        effects
            .iter()
            .for_each(|effect| usage.then(&self.effect(effect)));
        usage
    }

    fn effect(&self, effect: &Effect) -> Usage {
        match &effect.kind {
            EffectKind::If(choice) => {
                let mut usage = self.effects(&choice.then);
                let otherwise = self.effects(&choice.otherwise);
                usage.reads.add(&otherwise.reads);
                usage
                    .reads
                    .add(&self.reading([Node::Cond(&choice.condition)]));
                usage
                    .replaces
                    .0
                    .iter_mut()
                    .zip(otherwise.replaces.0)
                    .for_each(|(mark, other)| *mark &= other);
                usage
            }
            EffectKind::As(actors, effects) => {
                let mut usage = self.effects(effects);
                usage.reads.spread();
                match actors {
                    Actors::EachPlayer => usage.replaces.spread(),
                    Actors::Seat(_) => usage
                        .replaces
                        .0
                        .iter_mut()
                        .filter(|mark| **mark != ALL)
                        .for_each(|mark| *mark = 0),
                    Actors::EachEnemy | Actors::EachAlly => usage.replaces = self.nothing(),
                }
                usage
            }
            // Neither is sure to replace anything: a loop may not run, and a deal may wait for the
            // players to arrange cards.
            EffectKind::While(..) | EffectKind::DealAgain(_) => Usage {
                reads: self.reading([Node::Effect(effect)]),
                replaces: self.nothing(),
            },
            EffectKind::ForEach(each) => {
                let mut reads = self.effects(&each.body).reads;
                self.mark_all((&each.domain).into(), OWN, &mut reads);
                Node::Effect(effect)
                    .reads()
                    .into_iter()
                    .for_each(|read| self.mark(read, OWN, &mut reads));
                Usage {
                    reads,
                    replaces: self.nothing(),
                }
            }
            _ => {
                let mut usage = Usage {
                    reads: self.reading([Node::Effect(effect)]),
                    replaces: self.nothing(),
                };
                for write in Node::Effect(effect).writes() {
                    let (thing, whose) = match write {
                        Write::Store {
                            store: Store::Counter(counter),
                            whose,
                            replaces: true,
                        } => (Thing::Counter(counter), whose),
                        Write::Stocks {
                            into,
                            shuffled: true,
                            ..
                        } => (Thing::Order(into.pile), into.whose),
                        _ => continue,
                    };
                    if whose == Whose::Mine {
                        usage.replaces.0[self.index(thing)] |=
                            if self.is_shared(thing) { ALL } else { OWN };
                    }
                }
                usage
            }
        }
    }
}
