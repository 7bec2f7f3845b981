//! Turns checked rules into terms, once for each seat.

mod combos;
mod conditions;
mod effects;
mod endings;
mod goes;
mod hand;
mod hooks;
mod hot;
mod lanes;
mod moves;
mod numbers;
mod readers;
mod runs;
mod scans;
mod sets;
mod travel;

use smallvec::SmallVec;

use self::hand::Hand;
use self::lanes::Batch;
use self::runs::Reading;
use self::scans::Course;
use super::program::*;
use super::terms::{FIRST_BOUND, Fold, Graph, Map, Sort, Term, VARS};
use crate::diagnostic::Span;
use crate::model::{Offset, Seat};
use crate::rules::Rules;
use crate::rules::ir::{self, Choice, Domain, Each, Slot};

/// Rules that take more effort than this are not worth the time to compile.
const MOST_EFFORT: usize = 3_000_000;

/// A game whose routines are still terms.
pub(super) struct Lowered {
    pub graph: Graph,
    pub seats: Vec<SeatProgram<Term>>,
    pub watch: Watch<Term, Term>,
    pub endings: Vec<EndingProgram<Term>>,
    pub vetting: Term,
}

struct Lowering<'a> {
    rules: &'a Rules,
    graph: Graph,
    scope: Scope,
    /// Which of the graph's questions each `can` is.
    asked: Map<Asked, u32>,
    /// The candidates of a rule, by the cards that may make its move.
    offered: Map<(Asked, Term), Vec<Batch>>,
    /// The shape and the directions of each of the program's outlines.
    outlines: Vec<(Vec<Stretch>, Vec<Vec<Offset>>)>,
    /// The paths of each course, unless they are too many.
    courses: Map<Course, Option<u32>>,
    /// How runs read cards, by the terms for `read` and `each`.
    readings: Map<[Term; 2], Option<Reading>>,
    reading_planes: Vec<[Term; VALUES + 1]>,
    vetting: Term,
    /// What the guards that were made last read.
    guard_reads: u64,
    has_failed: bool,
}

/// All that the meaning of a part of the rules goes by, besides the position.
#[derive(Clone)]
struct Scope {
    seat: Seat,
    it: Term,
    hand: Hand,
    /// The square that a chain's card has left.
    vacated: Option<Term>,
    /// What is read goes to a hook of this seat's, which is told no secret.
    blind: Option<Seat>,
    /// The square of a card that is sure to be face up.
    open_square: Option<Term>,
    is_rehearsing_turn: bool,
    next_var: Reg,
    slots: SmallVec<[(Slot, Term); 4]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Asked {
    rule: Option<usize>,
    seat: Seat,
    blind: Option<Seat>,
    is_rehearsing_turn: bool,
}

/// `None` if the rules are too large or too deep.
pub(super) fn lower(rules: &Rules) -> Option<Lowered> {
    let program = Program {
        first_plane: OWNED + rules.setup.players as Reg,
        has_hidden: rules.has_face_down_cards(),
        is_longest: (rules.phases.iter())
            .map(|phase| has_longest(&phase.choice))
            .collect(),
        spans: rules
            .moves
            .first()
            .map(|rule| rule.span.clone())
            .into_iter()
            .collect(),
        ..Program::default()
    };
    let mut graph = Graph::new(rules.setup.board.clone(), program);
    let mut lowering = Lowering {
        rules,
        scope: Scope::new(&mut graph, Seat::default()),
        graph,
        asked: Map::default(),
        offered: Map::default(),
        outlines: Vec::new(),
        courses: Map::default(),
        readings: Map::default(),
        reading_planes: Vec::new(),
        vetting: Term::YES,
        guard_reads: 0,
        has_failed: false,
    };
    let mut opening_reads = 0;
    let seats = (rules.setup.seats())
        .map(|seat| lowering.asking(seat, |this| this.seat_program(&mut opening_reads)))
        .collect();
    let (watch, endings) = lowering.endings(opening_reads);
    (!lowering.gives_up()).then_some(Lowered {
        graph: lowering.graph,
        seats,
        watch,
        endings,
        vetting: lowering.vetting,
    })
}

fn has_longest(choice: &Choice) -> bool {
    match choice {
        Choice::Offer(_) => false,
        Choice::Or(options) | Choice::Else(options) => options.iter().any(has_longest),
        Choice::Longest(..) => true,
    }
}

impl Scope {
    fn new(graph: &mut Graph, seat: Seat) -> Self {
        Self {
            seat,
            it: graph.op(Code::It, &[]),
            hand: Hand::empty(graph),
            vacated: None,
            blind: None,
            open_square: None,
            is_rehearsing_turn: false,
            next_var: FIRST_BOUND,
            slots: SmallVec::new(),
        }
    }
}

impl Lowering<'_> {
    fn seat_program(&mut self, opening_reads: &mut u64) -> SeatProgram<Term> {
        let rules = self.rules;
        let mut phases = Vec::new();
        for phase in &rules.phases {
            self.guard_reads = 0;
            phases.push(self.phase(&phase.choice));
            if let [opening] = phases[..] {
                *opening_reads |= self.graph[opening].reads | self.guard_reads;
            }
        }
        SeatProgram {
            phases,
            offers: rules.offers.iter().map(|offer| self.offer(offer)).collect(),
            before_turn: self.effects(&rules.before_turn),
            after_turn: self.after_turn(),
            after_turn_gate: [BOARD; 2],
            opening: None,
        }
    }

    fn gives_up(&mut self) -> bool {
        self.has_failed |= self.graph.effort > MOST_EFFORT;
        self.graph.effort += 1;
        self.has_failed
    }

    /// Whatever `lower` does to the scope is undone.
    fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.clone();
        let lowered = lower(self);
        self.scope = outer;
        lowered
    }

    fn asking<T>(&mut self, seat: Seat, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope.seat, seat);
        let lowered = lower(self);
        self.scope.seat = outer;
        lowered
    }

    /// Puts new terms down to a line of the script. The library's go to the line that uses them.
    fn at<T>(&mut self, span: &Span, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.graph.line;
        if !crate::rules::is_in_library(span) {
            self.graph.line = added(&mut self.graph.program.spans, span.clone());
        }
        let lowered = lower(self);
        self.graph.line = outer;
        lowered
    }

    /// A variable that lasts as long as the scope.
    fn var(&mut self, sort: Sort) -> Term {
        self.has_failed |= self.scope.next_var >= VARS;
        self.scope.next_var += 1;
        self.graph.var(self.scope.next_var - 1, sort)
    }

    fn slot(&self, slot: Slot) -> Term {
        let mut slots = self.scope.slots.iter().rev();
        let found = slots.find(|(known, _)| *known == slot);
        found.map_or(Term::ZERO, |&(_, term)| term)
    }

    /// A variable for the members of a domain, and a body made with it.
    fn body(&mut self, domain: Term, body: impl FnOnce(&mut Self, Term) -> Term) -> (Term, Term) {
        self.scoped(|this| {
            let var = this.var(match this.graph[domain].sort {
                Sort::Set => Sort::Square,
                Sort::List => Sort::Number,
                sort => sort,
            });
            (var, body(this, var))
        })
    }

    fn over(
        &mut self,
        fold: Fold,
        domain: Term,
        body: impl FnOnce(&mut Self, Term) -> Term,
    ) -> Term {
        let (var, body) = self.body(domain, body);
        self.graph.each(fold, var, domain, body)
    }

    /// A loop that the rules write, over a domain that has been lowered.
    fn looped<D, T>(
        &mut self,
        fold: Fold,
        each: &Each<D, T>,
        domain: Term,
        lower: impl FnOnce(&mut Self, &T) -> Term,
    ) -> Term {
        self.over(fold, domain, |this, var| {
            this.scope.slots.push((each.slot, var));
            lower(this, &each.body)
        })
    }

    /// If a hook will be handed a loop's members, secrets are left out of them.
    fn domain_of<D, T>(
        &mut self,
        each: &Each<D, T>,
        lower: impl FnOnce(&mut Self, &D) -> Term,
    ) -> Term {
        match each.feeds_hook {
            true => self.blindly(|this| lower(this, &each.domain)),
            false => lower(self, &each.domain),
        }
    }

    fn blindly<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(|this| {
            this.scope.blind.get_or_insert(this.scope.seat);
            lower(this)
        })
    }

    fn domain(&mut self, domain: &Domain) -> Term {
        match domain {
            Domain::Numbers(list) => self.list(list),
            Domain::Squares(set) => self.set(set),
            Domain::Combinations(combos) => self.combinations(combos),
        }
    }

    fn branch<T>(
        &mut self,
        choice: &ir::If<T>,
        mut lower: impl FnMut(&mut Self, &T) -> Term,
    ) -> Term {
        match self.condition(&choice.condition) {
            Term::YES => lower(self, &choice.then),
            Term::NO => lower(self, &choice.otherwise),
            condition => {
                let then = lower(self, &choice.then);
                let otherwise = lower(self, &choice.otherwise);
                self.graph.choose(condition, then, otherwise)
            }
        }
    }

    /// A game of two rivals is over as soon as one is out.
    fn is_anyone_ever_out(&self) -> bool {
        let setup = &self.rules.setup;
        setup.players > 1 + usize::from(setup.teams.are_rivals())
    }

    fn playing(&mut self, seat: Seat) -> Term {
        match self.is_anyone_ever_out() {
            true => self.graph.op_with(Code::Playing, seat.0.into(), &[]),
            false => Term::YES,
        }
    }

    /// The seats that `my`, `enemy` or the like stands for, each with when it counts.
    fn seats(&mut self, whose: ir::Whose) -> Vec<(Seat, Term)> {
        let seats = Seat::among(self.rules.setup.seats_of(whose, self.scope.seat));
        let counts = |seat| match whose {
            ir::Whose::Enemy => (seat, self.playing(seat)),
            _ => (seat, Term::YES),
        };
        seats.map(counts).collect()
    }

    /// A truth that leaves the request to the plain evaluator.
    fn trap(&mut self) -> Term {
        let trap = self.graph.op(Code::Trap, &[]);
        self.graph.exists(trap)
    }
}
