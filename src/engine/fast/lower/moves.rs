//! The candidate moves of a rule, and what each must still pass.
//!
//! Whatever can be tested for all candidates at once cuts the lanes down. The rest goes into a guard,
//! which a random move has to pass only once it is drawn.

use super::Lowering;
use super::endings::conjuncts;
use super::hot::Hot;
use super::lanes::{Batch, Spread};
use super::runs::two_sets;
use crate::engine::fast::geometry::Shift;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Form, Term};
use crate::rules::ir::{Action, Arrival, Combos, Landing, Offer, Set, Supply};

/// With more lanes of steps than this, a lane for each card is quicker.
const MOST_STEPS: usize = 32;

impl Lowering<'_> {
    pub(super) fn offered(&mut self, offer: &Offer) -> Vec<Batch> {
        let Some(rule) = offer.rule else {
            return vec![Batch::new(Spread::Bare, Role::Bare)];
        };
        self.candidates(rule, offer.by.as_ref().map(|by| &by.value))
    }

    pub(super) fn candidates(&mut self, rule: usize, by: Option<&Set>) -> Vec<Batch> {
        let by = by.map_or(Term::BOARD, |by| self.set(by));
        let key = (self.asked_now(Some(rule)), by);
        if let Some(known) = self.offered.get(&key) {
            return known.clone();
        }
        let batches = self.at(&self.rules.moves[rule].span, |this| {
            let tests = this.scoped(|this| {
                this.take_in_hand(rule);
                let conditions = this.rules.moves[rule].conditions.iter();
                let tests: Vec<_> = conditions
                    .map(|condition| this.condition(&condition.value))
                    .collect();
                let all = this.graph.all_of(&tests);
                this.graph.conjuncts(all)
            });
            if tests.contains(&Term::NO) {
                return Vec::new();
            }
            this.scoped(|this| this.batches(rule, by, tests))
        });
        self.offered.insert(key, batches.clone());
        batches
    }

    fn batches(&mut self, rule: usize, by: Term, tests: Vec<Term>) -> Vec<Batch> {
        self.begin_move(rule);
        let action = &self.rules.moves[rule].action;
        let mut batch = Batch {
            tests,
            ..Batch::new(Spread::Squares, Role::Target)
        };
        if !matches!(action, Action::Pass | Action::Nothing) {
            let (steady, varying): (Vec<_>, _) = batch
                .tests
                .iter()
                .partition(|&&test| self.graph[test].vars == 0);
            (batch.gate, batch.tests) = (self.graph.all_of(&steady), varying);
        }
        match action {
            Action::Go { cards, .. } => {
                let cards = self.cards(&cards.value);
                let cards = self.graph.and(cards, by);
                batch.cards = self.narrowed(cards, Term::FROM, &mut batch.tests, &[]);
                return self.goes(rule, batch);
            }
            Action::Put {
                supply,
                chosen,
                squares,
                ..
            } => self.puts(rule, &supply.value, *chosen, &squares.value, &mut batch),
            Action::Flip { cards, down } => {
                let turnable = if *down {
                    self.open_cards()
                } else {
                    self.graph.held(HIDDEN)
                };
                let cards = self.set(&cards.value);
                let cards = self.graph.and(cards, turnable);
                let cards = self.graph.and(cards, by);
                batch.landing = self.narrowed(cards, Term::TO, &mut batch.tests, &[]);
            }
            Action::PickSquare(squares) => {
                let squares = self.set(&squares.value);
                let squares = self.graph.and(squares, by);
                batch.landing = self.narrowed(squares, Term::TO, &mut batch.tests, &[]);
            }
            Action::PickNumber(list) => {
                let list = self.list(&list.value);
                batch.spread = Spread::Numbers(self.graph.op(Code::Choosable, &[list]));
                batch.role = Role::Bare;
            }
            Action::PickCombination(combos) => {
                (batch.spread, batch.role) = self.picks(&combos.value)
            }
            Action::Pass | Action::Nothing => {
                (batch.spread, batch.role) = (Spread::Bare, Role::Bare)
            }
        }
        vec![batch]
    }

    /// Shares the work between a set of squares for `var` and the tests on it: the set takes what can
    /// be done for all squares at once, and gives up what cannot. It may also go by `others`.
    fn narrowed(
        &mut self,
        mut set: Term,
        var: Term,
        tests: &mut Vec<Term>,
        others: &[Term],
    ) -> Term {
        let graph = &mut self.graph;
        let mut factors = graph.factors(set);
        while let Some(index) = factors
            .within
            .iter()
            .position(|&set| graph.as_sifting(set).is_some())
        {
            let sifting = factors.within.remove(index);
            let [tested, test, domain] = graph.as_sifting(sifting).unwrap_or_default();
            tests.push(graph.bind(tested, var, test));
            graph.add_factors(&mut factors, domain);
        }
        set = graph.product(factors);
        let allowed = others
            .iter()
            .fold(graph[var].vars, |all, &other| all | graph[other].vars);
        tests.retain(|&test| {
            let is_fit = graph[test].vars & !allowed == 0 && graph.mentions(test, var);
            let passing = is_fit.then(|| graph.passing(var, set, test)).flatten();
            let passing = passing.filter(|&passing| graph.as_sifting(passing).is_none());
            set = passing.unwrap_or(set);
            passing.is_none()
        });
        set
    }

    /// Cuts a batch's landing down to the hot squares, if the rule asks for a combination.
    fn heated(&mut self, rule: usize, movers: Option<Term>, batch: &mut Batch) -> Option<Hot> {
        let conditions = self.rules.moves[rule].conditions.iter();
        let hot = conditions
            .flat_map(|condition| conjuncts(&condition.value))
            .find_map(|condition| {
                self.scoped(|this| {
                    this.take_in_hand(rule);
                    this.hot(condition, movers)
                })
            })?;
        batch.prelude = hot.prelude;
        batch.landing = self.graph.and(batch.landing, hot.squares);
        batch
            .tests
            .retain(|&test| !hot.is_exact || test != hot.condition);
        Some(hot)
    }

    /// Whether some terms run other routines, which may find hot squares of their own.
    fn calls(&self, terms: &[Term]) -> bool {
        terms
            .iter()
            .any(|&term| self.graph[term].reads & part::CALLS != 0)
    }

    fn puts(
        &mut self,
        rule: usize,
        supply: &Supply,
        is_chosen: bool,
        squares: &Set,
        batch: &mut Batch,
    ) {
        let numbers = is_chosen.then(|| match supply {
            Supply::Same(number) => {
                let number = self.number(number);
                self.graph.op(Code::One, &[number])
            }
            Supply::List(list) => self.list(list),
            Supply::Pile(pile) => {
                let pile = self.pile(*pile, true);
                self.graph.op_with(Code::Pile, pile, &[])
            }
        });
        self.take_new_card(supply, is_chosen);
        let squares = self.set(squares);
        let squares = self.graph.and(squares, Term::EMPTY);
        batch.landing = self.narrowed(squares, Term::TO, &mut batch.tests, &[Term::NUMBER]);
        if let Some(numbers) = numbers {
            // A number that fails is better left out than struck out square by square.
            if !self.graph.is_single(batch.landing) {
                let is_of_number = |&test: &Term| !self.graph.mentions(test, Term::TO);
                let (of_number, rest): (Vec<_>, _) =
                    batch.tests.iter().copied().partition(is_of_number);
                let passes = self.graph.all_of(&of_number);
                batch.landing = self.graph.choose(passes, batch.landing, Term::NOWHERE);
                batch.tests = rest;
            }
            batch.spread = Spread::Laid(self.graph.op(Code::Choosable, &[numbers]));
        } else {
            let has_card = self.graph.exists(self.scope.hand.card[0]);
            batch.gate = self.graph.both(batch.gate, has_card);
        }
        if !self.calls(&[batch.landing, numbers.unwrap_or_default()]) {
            self.heated(rule, None, batch);
        }
    }

    fn picks(&mut self, combos: &Combos) -> (Spread, Role) {
        if let [kinds] = &self.kinds(combos)[..]
            && let Some([a, b]) = two_sets(&kinds.holding)
            && let Some(&[(usable, run)]) = self.runs(kinds, false).as_deref()
        {
            return (Spread::Lines(run, [usable, a, b]), Role::Shifted);
        }
        (
            Spread::Picks(self.search(combos, [Term::BOARD; 2], Wanted::Parts)),
            Role::From,
        )
    }

    fn goes(&mut self, rule: usize, mut batch: Batch) -> Vec<Batch> {
        let Action::Go {
            travel, landing, ..
        } = &self.rules.moves[rule].action
        else {
            return Vec::new();
        };
        self.take_up(Term::FROM);
        let (arrival, squares) = match landing {
            Landing::On(arrival, squares) => (*arrival, &squares.value),
            Landing::Off { any_edge } => {
                let leaves = self.leaves(&travel.value, Term::FROM, *any_edge);
                batch.tests.insert(0, leaves);
                batch.landing = self.narrowed(batch.cards, Term::FROM, &mut batch.tests, &[]);
                batch.role = Role::Origin;
                return vec![batch];
            }
        };
        let reach = self.travel(&travel.value, Term::FROM);
        let squares = self.set(squares);
        let room = if arrival == Arrival::To {
            Term::EMPTY
        } else {
            Term::OCCUPIED
        };
        let squares = self.graph.and(squares, room);
        let squares = self.narrowed(squares, Term::TO, &mut batch.tests, &[]);
        let targets = self.graph.and(reach, squares);
        let (landing, reach) = self.graph.split(targets, Term::FROM);
        batch.landing = landing;
        let moves_one_card = matches!(arrival, Arrival::To | Arrival::Capturing);
        let hot = (moves_one_card && !self.calls(&[batch.cards, targets]))
            .then(|| self.heated(rule, Some(batch.cards), &mut batch))
            .flatten();
        let mut batches = Vec::new();
        if self
            .wholesale(reach, batch.clone(), hot, &mut batches)
            .is_some()
            && batches.len() <= MOST_STEPS
        {
            return batches;
        }
        let mut factors = self.graph.factors(reach);
        if self.graph.are_disjoint(batch.cards, landing) {
            let start = self.graph.bit(Term::FROM);
            factors.without.retain(|set| *set != start);
        }
        if let Some(run) = hot.and_then(|hot| hot.run) {
            factors
                .within
                .push(self.graph.op_with(Code::HotFor, run, &[Term::FROM]));
        }
        (batch.spread, batch.role) = (Spread::Cards(self.graph.product(factors)), Role::From);
        vec![batch]
    }

    /// Adds the batches that hold all cards' ways to `reach` at once, if there are such.
    fn wholesale(
        &mut self,
        reach: Term,
        mut batch: Batch,
        hot: Option<Hot>,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        let (free, reach) = self.graph.split(reach, Term::FROM);
        batch.landing = self.graph.and(batch.landing, free);
        if batch.landing == Term::NOWHERE || batch.cards == Term::NOWHERE {
            return Some(());
        }
        let (form, args) = self.graph.opened(reach);
        match (form, &args[..]) {
            _ if all.len() > MOST_STEPS || self.gives_up() => return None,
            (Form::Op(Code::Step, fan), &[Term::FROM]) => self.steps(fan, None, &batch, all)?,
            (Form::Op(Code::Hop, fan), &[start, over])
                if start == self.graph.bit(Term::FROM)
                    && !self.graph.mentions(over, Term::FROM)
                    && !self.graph.board.wraps() =>
            {
                self.steps(fan, Some(over), &batch, all)?;
            }
            (Form::Op(Code::Sight, directions), &[Term::FROM, Term::EMPTY]) => {
                if let Some((hot, usable)) = hot.and_then(|hot| Some((hot, hot.exact_slides?))) {
                    batch.cards = self.graph.and(batch.cards, usable);
                    batch.tests.retain(|&test| test != hot.condition);
                }
                batch.spread = Spread::Slides(directions, hot.and_then(|hot| hot.run));
                batch.role = Role::Slid;
                all.push(batch);
            }
            (Form::Op(Code::Or, _), &[a, b]) => {
                self.wholesale(a, batch.clone(), hot, all)?;
                self.wholesale(b, batch, hot, all)?;
            }
            (Form::If, &[condition, a, b]) => {
                let chosen = self.graph.passing(Term::FROM, batch.cards, condition)?;
                let others = self.graph.except(batch.cards, chosen);
                self.wholesale(
                    a,
                    Batch {
                        cards: chosen,
                        ..batch.clone()
                    },
                    hot,
                    all,
                )?;
                self.wholesale(
                    b,
                    Batch {
                        cards: others,
                        ..batch
                    },
                    hot,
                    all,
                )?;
            }
            (Form::Loop(Fold::Keep), &[var, test, domain]) => {
                batch.tests.insert(0, self.graph.bind(var, Term::TO, test));
                self.wholesale(domain, batch, hot, all)?;
            }
            (Form::Op(Code::And | Code::Except, _), _) => self.loosely(reach, &batch, hot, all)?,
            _ => return None,
        }
        Some(())
    }

    /// Makes lanes of one factor of `reach`, and leaves the others to the guard.
    fn loosely(
        &mut self,
        reach: Term,
        batch: &Batch,
        hot: Option<Hot>,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        let factors = self.graph.factors(reach);
        (0..factors.within.len()).find_map(|index| {
            let mut rest = factors.clone();
            let wide = rest.within.remove(index);
            let rest = self.graph.product(rest);
            let mut batch = batch.clone();
            batch.tests.insert(0, self.graph.has(rest, Term::TO));
            let mut tried = all.clone();
            self.wholesale(wide, batch, hot, &mut tried)?;
            (tried.len() <= MOST_STEPS).then(|| *all = tried)
        })
    }

    fn steps(
        &mut self,
        fan: u32,
        over: Option<Term>,
        batch: &Batch,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        let offsets = self.graph.offsets(fan).to_vec();
        if offsets.len() > MOST_STEPS {
            return None;
        }
        for offset in offsets {
            for shift in Shift::pieces(&self.graph.board, offset) {
                let spread = Spread::Step(shift, over);
                let is_alike = |known: &&mut Batch| {
                    (known.spread, known.landing, &known.tests)
                        == (spread, batch.landing, &batch.tests)
                };
                match all.iter_mut().find(is_alike) {
                    Some(known) => known.cards = self.graph.or(known.cards, batch.cards),
                    None => all.push(Batch {
                        spread,
                        role: Role::Shifted,
                        ..batch.clone()
                    }),
                }
            }
        }
        Some(())
    }
}
