//! The candidate moves of a rule, and what each must still pass.
//!
//! Whatever can be tested for all candidates at once cuts the lanes down. The rest goes into a guard,
//! which a random move has to pass only once it is drawn.

use super::Lowering;
use super::endings::conjuncts;
use super::hot::Hot;
use super::lanes::{Batch, Spread};
use super::runs::two_sets;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::Term;
use crate::rules::ir::{Action, Combos, Offer, Set, Supply};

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
    pub(super) fn narrowed(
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
    pub(super) fn heated(
        &mut self,
        rule: usize,
        movers: Option<Term>,
        batch: &mut Batch,
    ) -> Option<Hot> {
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
        if movers.is_some() {
            batch.cards = self.graph.and(batch.cards, hot.fit_movers);
        }
        batch.landing = self.graph.and(batch.landing, hot.squares);
        batch
            .tests
            .retain(|&test| !hot.is_exact || test != hot.condition);
        Some(hot)
    }

    /// Whether some terms run other routines, which may find hot squares of their own.
    pub(super) fn calls(&self, terms: &[Term]) -> bool {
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
        (Spread::Picks(self.parts(combos, Term::BOARD)), Role::From)
    }
}
