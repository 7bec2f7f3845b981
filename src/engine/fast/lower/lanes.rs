//! Puts the candidates of a phase's offers together, as instructions that fill the lanes.

use super::Lowering;
use crate::engine::Move;
use crate::engine::eval::text_key;
use crate::engine::fast::geometry::{Route, Shift, offsets_of};
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Form, Term, Terms};
use crate::model::{Square, Squares};
use crate::rules::ir::{Action, Choice};

/// With more batches than this in a phase, any may be taken to repeat another.
const COMPARED: usize = 300;

/// Candidate moves that are found in one way, and pass one guard.
#[derive(Clone)]
pub(super) struct Batch {
    pub spread: Spread,
    pub role: Role,
    /// The cards that go, if any do.
    pub cards: Term,
    pub landing: Term,
    /// What must hold for there to be any candidates, and what must be done before they are found.
    pub gate: Term,
    pub prelude: Term,
    pub tests: Vec<Term>,
}

/// How a batch is spread over lanes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spread {
    /// One lane: a step, or a hop over some squares.
    Step(Shift<Squares>, Option<Term>),
    /// A lane for each of some directions, perhaps held to a run's hot squares.
    Slides(u32, Option<u32>),
    /// A lane for each offset of some routes.
    Glides(u32),
    /// A lane for each card, from the table of a reach, perhaps held to a run's hot squares.
    Table(u32, Option<u32>),
    /// A lane for each card, with where it can get to from [`Term::FROM`].
    Cards(Term),
    /// The landing itself.
    Squares,
    /// A lane for each number of a list, which the landing may go by.
    Laid(Term),
    Numbers(Term),
    /// The matches of a run: its cards, and two sets to meet.
    Lines(u32, [Term; 3]),
    Picks(Term),
    Bare,
}

impl Batch {
    pub fn new(spread: Spread, role: Role) -> Self {
        Self {
            spread,
            role,
            cards: Term::BOARD,
            landing: Term::BOARD,
            gate: Term::YES,
            prelude: Term::NO_EFFECT,
            tests: Vec::new(),
        }
    }
}

type Tagged = (Batch, Tag);

impl Lowering<'_> {
    pub(super) fn phase(&mut self, choice: &Choice) -> Term {
        let rules = self.rules;
        let mut offers = choice.offers();
        offers.sort_unstable();
        let name = |offer: usize| text_key(rules, Move::plain(offer));
        let mut all: Vec<Tagged> = Vec::new();
        for offer in offers {
            let rule = rules.offers[offer].rule;
            let goes =
                rule.is_some_and(|rule| matches!(rules.moves[rule].action, Action::Go { .. }));
            for batch in self.offered(&rules.offers[offer]) {
                // Of two moves that are written alike, the earlier offer's counts.
                let repeats = |(earlier, tag): &Tagged| {
                    name(tag.offer.into()) == name(offer)
                        && (!goes || self.may_overlap(earlier, &batch))
                };
                // Round an edge, two directions may lead to the same square.
                let is_shared = matches!(batch.spread, Spread::Glides(_))
                    || all.len() > COMPARED
                    || all.iter().any(repeats);
                all.push(self.tagged(batch, offer, is_shared));
            }
        }
        self.chosen(choice, &all)
    }

    /// The lanes of a rule or, given none, of each way to start a turn but passing.
    pub(super) fn ways_to_move(&mut self, rule: Option<usize>) -> Vec<Term> {
        let rules = self.rules;
        let options = match rule {
            Some(rule) => vec![self.candidates(rule, None)],
            None => (rules.phases[0].choice.offers().into_iter())
                .filter(|&offer| !rules.is_pass(offer))
                .map(|offer| self.offered(&rules.offers[offer]))
                .collect(),
        };
        let lanes = |batches: Vec<Batch>| {
            let tagged: Vec<_> = batches
                .into_iter()
                .map(|batch| self.tagged(batch, 0, false))
                .collect();
            self.lanes(tagged.iter().collect())
        };
        options.into_iter().map(lanes).collect()
    }

    fn tagged(&mut self, batch: Batch, offer: usize, is_shared: bool) -> Tagged {
        let guard = self.graph.all_of(&batch.tests);
        self.guard_reads |= self.graph[guard].reads;
        let check = entry(&mut self.graph.checks, Check { guard, is_shared });
        self.has_failed |= check > u16::MAX.into();
        let tag = Tag {
            offer: offer as u16,
            role: batch.role,
            check: check as u16,
            ..Tag::default()
        };
        (batch, tag)
    }

    /// Whether two batches of cards that go may hold the same origin and target.
    fn may_overlap(&self, a: &Batch, b: &Batch) -> bool {
        self.distances(a).meets(self.distances(b))
            && !self.graph.are_disjoint(a.cards, b.cards)
            && !self.graph.are_disjoint(a.landing, b.landing)
    }

    /// What a batch's moves may add to a square's index, modulo 256. Leaving the board adds 0.
    fn distances(&self, batch: &Batch) -> Squares {
        let board = &self.graph.board;
        match batch.spread {
            Spread::Step(shift, over) => {
                Square(shift.delta.wrapping_mul(1 + u8::from(over.is_some()))).into()
            }
            Spread::Slides(directions, _) => offsets_of(directions)
                .map(|offset| offset.y * board.width as i32 + offset.x)
                .flat_map(|step| {
                    (1..board.width.max(board.height)).map(move |times| step * times as i32)
                })
                .map(|distance| Square(distance as u8))
                .collect(),
            Spread::Squares => Square(0).into(),
            _ => Squares([!1, !0, !0, !0]),
        }
    }

    fn chosen(&mut self, choice: &Choice, all: &[Tagged]) -> Term {
        let mut offers = Vec::new();
        let mut steps = Vec::new();
        let mut pending = vec![choice];
        while let Some(choice) = pending.pop() {
            match choice {
                Choice::Offer(offer) => offers.push(*offer as u16),
                Choice::Or(options) => pending.extend(options.iter().rev()),
                Choice::Longest(choice, _) => pending.push(choice),
                Choice::Else(options) => {
                    let options: Terms = options
                        .iter()
                        .map(|option| self.chosen(option, all))
                        .collect();
                    steps.push(self.graph.make(Form::First, &options));
                }
            }
        }
        steps.push(
            self.lanes(
                all.iter()
                    .filter(|(_, tag)| offers.contains(&tag.offer))
                    .collect(),
            ),
        );
        self.graph.sequence(&steps)
    }

    fn lanes(&mut self, mut batches: Vec<&Tagged>) -> Term {
        let mut steps = Vec::new();
        while let Some(&(first, _)) = batches.first() {
            let is_alike = |(batch, _): &mut &Tagged| {
                (batch.gate, batch.prelude) == (first.gate, first.prelude)
            };
            let alike = batches.extract_if(.., is_alike).collect();
            let lanes = self.ungated_lanes(alike);
            let lanes = self.graph.sequence(&[first.prelude, lanes]);
            steps.push(self.graph.choose(first.gate, lanes, Term::NO_EFFECT));
        }
        self.graph.sequence(&steps)
    }

    /// Batches that are spread alike share an instruction, or a loop over the cards.
    fn ungated_lanes(&mut self, mut batches: Vec<&Tagged>) -> Term {
        let kind = |batch: &Batch| match batch.spread {
            Spread::Step(_, None) | Spread::Squares => (Code::Steps, Term::NOWHERE),
            Spread::Step(_, Some(_)) => (Code::Hops, Term::NOWHERE),
            Spread::Cards(reach) => (Code::CardLane, reach),
            _ => (Code::Lane, Term::NOWHERE),
        };
        let mut steps = Vec::new();
        while let Some(&(first, _)) = batches.first() {
            let alike: Vec<_> = batches
                .extract_if(.., |(batch, _)| kind(batch) == kind(first))
                .collect();
            match kind(first) {
                (Code::CardLane, reach) => steps.push(self.card_lanes(reach, &alike)),
                (Code::Lane, _) => {
                    steps.extend(alike.iter().map(|(batch, tag)| self.own_lanes(batch, *tag)))
                }
                (code, _) => steps.push(self.step_lanes(code, &alike)),
            }
        }
        self.graph.sequence(&steps)
    }

    /// A set as a fixed mask and the rest.
    fn unmasked(&mut self, set: Term) -> (Squares, Term) {
        let mut factors = self.graph.factors(set);
        let mask = std::mem::replace(&mut factors.mask, self.graph.board.squares);
        (mask, self.graph.product(factors))
    }

    fn step_lanes(&mut self, code: Code, batches: &[&Tagged]) -> Term {
        let mut lanes = Vec::new();
        let mut operands = Terms::new();
        for &&(ref batch, tag) in batches {
            let (ends, landing) = self.unmasked(batch.landing);
            let (shift, sets) = match batch.spread {
                Spread::Step(shift, Some(over)) => (shift, [batch.cards, batch.landing, over]),
                Spread::Step(shift, None) => {
                    let (starts, cards) = self.unmasked(batch.cards);
                    let is_reached =
                        |to: Square| starts.contains(Square(to.0.wrapping_sub(shift.delta)));
                    let ends = (shift.landing & ends).filter(is_reached);
                    (
                        Shift::by(shift.delta, ends),
                        [cards, landing, Term::NOWHERE],
                    )
                }
                _ => {
                    let [a, b] = self
                        .graph
                        .as_op(landing, Code::And)
                        .map_or([landing; 2], |(_, pair)| pair);
                    (Shift::by(0, ends), [a, b, Term::NOWHERE])
                }
            };
            if !shift.landing.is_empty() {
                let detail = shift.delta.wrapping_mul(1 + u8::from(code == Code::Hops));
                lanes.push((shift, Tag { detail, ..tag }));
                operands.extend(sets);
            }
        }
        if lanes.is_empty() {
            return Term::NO_EFFECT;
        }
        let lanes = added(&mut self.graph.steps, lanes);
        self.graph.op_with(code, lanes, &operands)
    }

    fn card_lanes(&mut self, reach: Term, batches: &[&Tagged]) -> Term {
        let mut cards = Term::NOWHERE;
        let mut lanes = Vec::new();
        for (batch, tag) in batches {
            let tag = entry(&mut self.graph.program.tags, *tag);
            cards = self.graph.or(cards, batch.cards);
            lanes.push(self.graph.op_with(
                Code::CardLane,
                tag,
                &[reach, batch.landing, Term::FROM, batch.cards],
            ));
        }
        let lanes = self.graph.sequence(&lanes);
        self.graph.each(Fold::Do, Term::FROM, cards, lanes)
    }

    fn own_lanes(&mut self, batch: &Batch, tag: Tag) -> Term {
        let graph = &mut self.graph;
        let index = entry(&mut graph.program.tags, tag);
        match batch.spread {
            Spread::Slides(directions, hot) => {
                let slides = Slides {
                    directions: directions as u8,
                    hot,
                    // A card stands in the direction opposite to its slide.
                    tags: [4, 0].map(|back| {
                        quad!(|axis| Tag {
                            detail: back + axis as u8,
                            ..tag
                        })
                    }),
                };
                let slides = entry(&mut graph.program.slides, slides);
                graph.op_with(Code::Slides, slides, &[batch.cards, batch.landing])
            }
            Spread::Glides(routes) => {
                let mut ways = Vec::new();
                for offset in graph.offsets_of_routes(routes).to_vec() {
                    let back = entry(&mut graph.program.backs, Route::new(&graph.board, -offset));
                    self.has_failed |= back > u8::MAX.into();
                    ways.push((offset, back as u8));
                }
                let glides = entry(&mut graph.program.glides, Glides { ways, tag });
                graph.op_with(Code::Glides, glides, &[batch.cards, batch.landing])
            }
            Spread::Table(reach, hot) => {
                let lanes = entry(
                    &mut graph.program.table_lanes,
                    TableLanes { reach, hot, tag },
                );
                graph.op_with(Code::TableLanes, lanes, &[batch.cards, batch.landing])
            }
            Spread::Laid(numbers) => {
                let lane = graph.op_with(Code::Lane, index, &[batch.landing, Term::NUMBER]);
                graph.each(Fold::Do, Term::NUMBER, numbers, lane)
            }
            Spread::Numbers(numbers) => graph.op_with(Code::NumberLanes, index, &[numbers]),
            Spread::Lines(run, sets) => {
                let lanes = entry(&mut graph.program.line_lanes, LineLanes { run, tag });
                graph.op_with(Code::LineLanes, lanes, &sets)
            }
            Spread::Picks(found) => graph.op_with(Code::PickLanes, index, &[found]),
            Spread::Bare | Spread::Step(..) | Spread::Cards(_) | Spread::Squares => {
                graph.op_with(Code::BareLane, index, &[])
            }
        }
    }
}
