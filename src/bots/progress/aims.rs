//! Reads the endings of a script as things to have more or less of.

use crate::model::{Seat, Squares};
use crate::rules::Rules;
use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::walk::Node;
use crate::rules::writes::Write;

/// The worth, in cards, of the whole way from nothing to a number that ends the game.
const THRESHOLD: f32 = 12.0;
/// How much less each measure of a ranking weighs than the one before it.
const TIE_BREAK: f32 = 0.1;
/// The worth of a card in a stock that partners must not use up, which is only their clock.
const TIME_LEFT: f32 = 0.1;
/// More than these would only slow the search.
const MOST_AIMS: usize = 24;

/// Something that the player asked wants more of or, with a negative weight, less of.
pub(super) struct Aim {
    pub weight: f32,
    pub kind: AimKind,
}

pub(super) enum AimKind {
    /// The cards of a set that can be told card by card.
    Cards(Set, Role),
    Number(Num),
    /// How far apart two numbers are.
    Gap([Num; 2]),
    /// Lines that a set might come to fill. For each seat, every place where one can lie.
    Lines(Set, Vec<Vec<Squares>>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Each counts.
    Counted,
    /// The game ends when the last is gone.
    Vital,
    /// The game ends when the first arrives.
    Awaited,
    /// They earn something by leaving over the far edge.
    Leaving,
}

struct Reader<'a> {
    rules: &'a Rules,
    aims: Vec<Aim>,
}

pub(super) fn read(rules: &Rules, keeps_score: bool) -> Vec<Aim> {
    let mut reader = Reader {
        rules,
        aims: Vec::new(),
    };
    for ending in &rules.endings {
        match &ending.verdict {
            Verdict::Win => reader.condition(&ending.when, true, 1.0),
            Verdict::Lose | Verdict::Eliminate(_) => reader.condition(&ending.when, true, -1.0),
            Verdict::Ranking(measures) => {
                for (rank, (measure, highest)) in measures.iter().enumerate() {
                    reader.number(
                        measure,
                        TIE_BREAK.powi(rank as i32) * if *highest { 1.0 } else { -1.0 },
                    );
                }
            }
            Verdict::Draw => {}
        }
    }
    // Where all win or lose together, a score that no ending reads is the measure of how far they got.
    let is_score = |aim: &Aim| matches!(&aim.kind, AimKind::Number(number) if store_of(number) == Some(Store::Score));
    if keeps_score && rules.setup.teams.are_joint() && !reader.aims.iter().any(is_score) {
        reader.aims.clear();
        reader.number(&Num::Stored(Store::Score), 1.0);
    }
    reader.aims.truncate(MOST_AIMS);
    reader.aims
}

/// The score or counter that a number is, for the player or for the team.
pub(super) fn store_of(number: &Num) -> Option<Store> {
    match number {
        Num::Stored(store) => Some(*store),
        Num::For(Whose::Team, number) => store_of(number),
        _ => None,
    }
}

impl Reader<'_> {
    fn add(&mut self, weight: f32, kind: AimKind) {
        self.aims.push(Aim { weight, kind });
    }

    /// `weight` is the worth of coming nearer to the condition's having this `truth`.
    fn condition(&mut self, condition: &Cond, truth: bool, weight: f32) {
        let toward = if truth { weight } else { -weight };
        match &condition.kind {
            CondKind::Not(inner) => self.condition(inner, !truth, weight),
            CondKind::Everyone(inner) if self.rules.setup.teams.are_joint() => {
                self.condition(inner, truth, weight)
            }
            CondKind::Saying(saying) => self.condition(&saying.condition, truth, weight),
            CondKind::And(pair) | CondKind::Or(pair) => pair
                .iter()
                .for_each(|part| self.condition(part, truth, weight)),
            CondKind::Any(domain) => match &**domain {
                Domain::Squares(set) => {
                    self.cards(set, if truth { Role::Awaited } else { Role::Vital }, toward)
                }
                Domain::Numbers(list) => {
                    let is_clock = toward > 0.0 && self.rules.setup.teams.are_joint();
                    let weight = toward * if is_clock { TIME_LEFT } else { 1.0 };
                    self.number(&Num::Reduce(Reduce::Count, Box::new(list.clone())), weight)
                }
                Domain::Combinations(combos) if truth => self.lines(combos, toward),
                Domain::Combinations(_) => {}
            },
            CondKind::Compare(how, pair) => self.comparison(*how, pair, toward),
            _ => {}
        }
    }

    fn comparison(&mut self, how: Comparison, pair: &[Num; 2], weight: f32) {
        if pair
            .iter()
            .any(|side| Node::Num(side).any(&mut |node| matches!(node, Node::Num(Num::Fact(_)))))
        {
            return;
        }
        // Partners' few lives are worth as much as their whole goal.
        let weight = match pair {
            [Num::Stored(Store::Counter(counter)), Num::Const(end)]
                if self.rules.setup.teams.are_joint() && how == Comparison::Equal =>
            {
                let way = self.rules.counters()[*counter].start.abs_diff(*end);
                weight * THRESHOLD / (way as f32).clamp(1.0, THRESHOLD * 4.0)
            }
            _ => weight,
        };
        let rising = match how {
            Comparison::Greater | Comparison::AtLeast => weight,
            Comparison::Less | Comparison::AtMost => -weight,
            Comparison::Equal => return self.add(-weight, AimKind::Gap(pair.clone())),
            Comparison::Unequal => return self.add(weight, AimKind::Gap(pair.clone())),
        };
        let scale = match pair {
            [number, Num::Const(goal)] if store_of(number).is_some() => {
                THRESHOLD / (*goal as f32).clamp(1.0, THRESHOLD * 4.0)
            }
            _ => 1.0,
        };
        self.number(&pair[0], rising * scale);
        self.number(&pair[1], -rising * scale);
    }

    fn number(&mut self, number: &Num, weight: f32) {
        match number {
            Num::Const(_) => {}
            Num::Count(set) => self.cards(set, Role::Counted, weight),
            Num::Arithmetic(how @ (Arithmetic::Add | Arithmetic::Subtract), pair, _) => {
                self.number(&pair[0], weight);
                self.number(
                    &pair[1],
                    if *how == Arithmetic::Add {
                        weight
                    } else {
                        -weight
                    },
                );
            }
            _ => self.add(weight, AimKind::Number(number.clone())),
        }
        if let Some(store) = store_of(number) {
            self.earners(store, weight.clamp(-1.0, 1.0));
        }
    }

    /// The cards that add to a score or a counter by leaving the board.
    fn earners(&mut self, wanted: Store, weight: f32) {
        let earns = |write| matches!(write, Write::Store { store, .. } if store == wanted);
        for rule in &self.rules.moves {
            if let Action::Go {
                cards,
                landing: Landing::Off { any_edge: false },
                ..
            } = &rule.action
                && is_card_by_card(&cards.value)
                && rule
                    .effects
                    .iter()
                    .any(|effect| Node::Effect(effect).writes_any(earns))
            {
                self.add(weight, AimKind::Cards(cards.value.clone(), Role::Leaving));
            }
        }
    }

    fn cards(&mut self, set: &Set, role: Role, weight: f32) {
        if is_card_by_card(set) {
            self.add(weight, AimKind::Cards(set.clone(), role));
        } else {
            self.add(weight, AimKind::Number(Num::Count(Box::new(set.clone()))));
        }
    }

    fn lines(&mut self, combos: &Combos, weight: f32) {
        match combos {
            Combos::Holding(inner, _) => self.lines(inner, weight),
            Combos::Either(kinds) => kinds.iter().for_each(|kind| self.lines(kind, weight)),
            Combos::Pattern(pattern) if pattern.each.is_none() && pattern.filter.is_none() => {
                let Form::Line { parts, along } = &pattern.form else {
                    return;
                };
                let [
                    Part {
                        fewest, squares, ..
                    },
                ] = &parts[..]
                else {
                    return;
                };
                let places = self
                    .rules
                    .setup
                    .seats()
                    .map(|seat| self.places(along, seat, *fewest))
                    .collect();
                self.add(weight, AimKind::Lines(squares.clone(), places));
            }
            _ => {}
        }
    }

    fn places(&self, along: &Directions, seat: Seat, length: usize) -> Vec<Squares> {
        let board = &self.rules.setup.board;
        let mut places = Vec::new();
        for (first, &direction) in board
            .squares
            .into_iter()
            .flat_map(|at| along[seat.index()].iter().map(move |d| (at, d)))
        {
            let line = std::iter::successors(Some(first), |&at| board.step(at, direction));
            places.push(line.take(length.min(board.area())).collect::<Squares>());
        }
        places.retain(|line| line.len() == length);
        places.sort_unstable();
        places.dedup();
        places
    }
}

/// Whether a card's being in the set depends only on that card and its square.
fn is_card_by_card(set: &Set) -> bool {
    let is_of_the_card = |read: Read<'_>| {
        matches!(
            read,
            Read::Seat | Read::Slot(_) | Read::Number(Spot::Bound(_))
        )
    };
    let looks_no_further = |node: Node<'_>| !node.reads_any(|read| !is_of_the_card(read));
    match set {
        Set::Cards | Set::Open | Set::Hidden | Set::Owned(_) => true,
        Set::And(pair) | Set::Or(pair) | Set::Except(pair) => pair.iter().all(is_card_by_card),
        Set::If(choice) => {
            looks_no_further(Node::Cond(&choice.condition))
                && is_card_by_card(&choice.then)
                && is_card_by_card(&choice.otherwise)
        }
        Set::Filter(each) => {
            // A loop over squares inside the test could come to other cards.
            let is_another =
                |read| matches!(read, Read::Number(Spot::Bound(slot)) if *slot != each.slot);
            let test = Node::Cond(&each.body);
            is_card_by_card(&each.domain) && looks_no_further(test) && !test.reads_any(is_another)
        }
        _ => looks_no_further(Node::Set(set)),
    }
}
