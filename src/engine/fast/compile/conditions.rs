//! Compiles conditions to chains of questions, and numbers to amounts.

use super::analysis::{Input, NO_INPUT, calls_hook, depends_only_on, is_same_for_all};
use super::{Compiler, Stage};
use crate::engine::eval::counter_index;
use crate::engine::fast::geometry::Lines;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::Seat;
use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::walk::Node;

/// Each takes 64 kB for each thread.
const MOST_MEMOS: usize = 32;
const MOST_STEPS: usize = 20_000;

/// The set of a comparison that only says `any` of it (true) or `no` (false), such as `count(X) ==
/// 0`.
fn counts_to_one(comparison: Comparison, pair: &[Num; 2]) -> Option<(&Set, bool)> {
    let (set, holds): (_, &dyn Fn(i64) -> bool) = match pair {
        [Num::Count(set), Num::Const(limit @ 0..=1)] => {
            (set, &|count| comparison.holds(count, *limit))
        }
        [Num::Const(limit @ 0..=1), Num::Count(set)] => {
            (set, &|count| comparison.holds(*limit, count))
        }
        _ => return None,
    };
    (holds(1) == holds(2) && holds(0) != holds(1)).then(|| (&**set, holds(1)))
}

/// Whether a condition can hold only if the player who is next cannot move.
fn needs_next_stuck(condition: &Cond) -> bool {
    let is_stuck = |condition: &Cond| matches!(&condition.kind, CondKind::Not(can) if matches!(can.kind, CondKind::Can(None)));
    match &condition.kind {
        CondKind::Everyone(inner) => is_stuck(inner),
        CondKind::And(pair) => {
            pair.iter().any(is_stuck)
                && pair
                    .iter()
                    .any(|part| matches!(part.kind, CondKind::Flag(Flag::ToMove)))
        }
        _ => false,
    }
}

impl<W: Word> Compiler<'_, W> {
    fn ask(&mut self, question: Question<W>, yes: Test, no: Test) -> Test {
        self.failed |= self.steps.len() > MOST_STEPS;
        self.steps.push(Step { question, yes, no });
        Test(Test::FIRST_STEP + self.steps.len() as u32 - 1)
    }

    /// A test that goes on to `yes` or to `no`.
    pub(super) fn test(&mut self, condition: &Cond, yes: Test, no: Test) -> Test {
        if self.failed {
            return no;
        }
        if depends_only_on(Node::Cond(condition), NO_INPUT)
            && let Some(truth) = self.evaluate(|eval| eval.holds(condition))
        {
            return if truth { yes } else { no };
        }
        if let Some(memo) = self.memo(condition) {
            return self.ask(memo, yes, no);
        }
        match &condition.kind {
            CondKind::Saying(saying) => self.test(&saying.condition, yes, no),
            CondKind::Not(inner) => self.test(inner, no, yes),
            CondKind::And(pair) => {
                let second = self.test(&pair[1], yes, no);
                self.test(&pair[0], second, no)
            }
            CondKind::Or(pair) => {
                let second = self.test(&pair[1], yes, no);
                self.test(&pair[0], yes, second)
            }
            CondKind::If(choice) => {
                let then = self.test(&choice.then, yes, no);
                let otherwise = self.test(&choice.otherwise, yes, no);
                self.test(&choice.condition, then, otherwise)
            }
            CondKind::Compare(comparison, pair)
                if let Some((set, any)) = counts_to_one(*comparison, pair) =>
            {
                let meeting = Question::Meet(self.meeting(|compiler| compiler.set(set)));
                if any {
                    self.ask(meeting, yes, no)
                } else {
                    self.ask(meeting, no, yes)
                }
            }
            CondKind::Everyone(inner) => self.seats_backwards().fold(yes, |rest, seat| {
                self.if_playing(seat, inner, rest, no, rest)
            }),
            _ => {
                let question = self.question(condition).unwrap_or_else(|| {
                    self.leave_plain(Node::Cond(condition));
                    Question::Plain(condition.clone().into(), self.seat)
                });
                self.ask(question, yes, no)
            }
        }
    }

    fn seats_backwards(&self) -> impl Iterator<Item = Seat> + use<W> {
        (0..self.rules.setup.players as u8).rev().map(Seat)
    }

    fn if_playing(
        &mut self,
        seat: Seat,
        condition: &Cond,
        yes: Test,
        no: Test,
        absent: Test,
    ) -> Test {
        let test = self.asking(seat, |compiler| compiler.test(condition, yes, no));
        // A game of two is over as soon as one is out.
        if self.rules.setup.players <= 2 {
            test
        } else {
            self.ask(Question::Playing(seat), test, absent)
        }
    }

    fn memo(&mut self, condition: &Cond) -> Option<Question<W>> {
        let (Stage::Before(rule), true) = (self.stage, self.memos < MOST_MEMOS) else {
            return None;
        };
        let Action::Go { landing, .. } = &self.rules.moves[rule].action else {
            return None;
        };
        let node = Node::Cond(condition);
        let key = if depends_only_on(
            node,
            Input::Numbers(&|spot| matches!(spot, Spot::Card | Spot::Target)),
        ) {
            MemoKey::Numbers {
                with_target: matches!(
                    landing,
                    Landing::On(Arrival::Capturing | Arrival::Swapping, _)
                ),
                calls_hook: calls_hook(node),
            }
        } else if depends_only_on(
            node,
            Input::Places(&|spot| matches!(spot, Spot::Card | Spot::Origin | Spot::Target)),
        ) {
            MemoKey::Squares
        } else {
            return None;
        };
        self.memos += 1;
        Some(Question::Memo {
            index: self.memos - 1,
            key,
            condition: condition.clone().into(),
            seat: self.seat,
        })
    }

    fn question(&mut self, condition: &Cond) -> Option<Question<W>> {
        match &condition.kind {
            CondKind::Flag(flag) => Some(Question::Flag(*flag, self.seat)),
            CondKind::Any(domain) => self.any(domain),
            CondKind::Some(each) => {
                let Domain::Squares(domain) = &each.domain else {
                    return None;
                };
                let filter =
                    Set::Filter(Each::new(each.slot, domain.clone(), each.body.clone()).into());
                (!each.feeds_hook)
                    .then(|| Question::Meet(self.meeting(|compiler| compiler.set(&filter))))
            }
            CondKind::Compare(comparison, pair) => Some(Question::Compare(
                *comparison,
                Box::new([self.amount(&pair[0]), self.amount(&pair[1])]),
            )),
            CondKind::Afterwards(inner) => {
                let Stage::Before(rule) = self.stage else {
                    return None;
                };
                let asks_more = Node::Cond(inner).reads_any(|read| matches!(read, Read::Legality))
                    || Node::Cond(inner)
                        .any(&mut |node| matches!(node.condition(), Some(CondKind::Afterwards(_))));
                if asks_more || !matches!(self.act(rule), Act::Go | Act::Put { .. }) {
                    return None;
                }
                let plain_parts = self.plain_parts;
                self.stage = Stage::After(rule);
                let test = self.test(inner, Test::YES, Test::NO);
                self.stage = Stage::Before(rule);
                (self.plain_parts == plain_parts)
                    .then_some(Question::Afterwards(self.act(rule), test))
            }
            CondKind::Can(None) if self.stage == Stage::Ending && self.may_open_early() => {
                let otherwise = self.can(None)?;
                Some(Question::CanOpen(
                    self.seat,
                    self.ask(otherwise, Test::YES, Test::NO),
                ))
            }
            CondKind::Can(rule) => self.can(*rule),
            _ => None,
        }
    }

    /// Whether the next turn's moves are the same while the endings are asked as once it has begun,
    /// and whether every candidate among them is legal.
    fn may_open_early(&self) -> bool {
        let rules = self.rules;
        let changes = |read| {
            matches!(
                read,
                Read::Fact(Fact::TurnNumber) | Read::Named | Read::Removed
            )
        };
        self.openings_are_sure
            && rules.before_turn.is_empty()
            && !rules.phases[0]
                .choice
                .offers()
                .into_iter()
                .any(|offer| rules.is_pass(offer))
            && !rules.reads_in_play(changes)
    }

    fn any(&mut self, domain: &Domain) -> Option<Question<W>> {
        match domain {
            Domain::Squares(set) => {
                Some(Question::Meet(self.meeting(|compiler| compiler.set(set))))
            }
            Domain::Combinations(combos) => {
                let wanted = self.wanted(combos)?;
                let Some((set, length)) = self.bare_line(&wanted) else {
                    return self.any_formed(combos).map(Question::Meet);
                };
                let (block, squares) = self.block(|compiler| compiler.set_reg(set));
                let windows = wanted
                    .through_it
                    .then(|| Lines::windows(&self.rules.setup.board, length));
                Some(Question::InLine(
                    block,
                    squares,
                    Streak {
                        length: length as u32,
                        windows,
                    },
                ))
            }
            Domain::Numbers(_) => None,
        }
    }

    fn any_formed(&mut self, combos: &Combos) -> Option<Meeting<W>> {
        let (block, pair) =
            self.block(|compiler| compiler.formed(combos).map(|term| compiler.pair(term)));
        pair.map(|(a, b)| Meeting { block, a, b })
    }

    pub(super) fn amount(&mut self, number: &Num) -> Amount<W> {
        if depends_only_on(Node::Num(number), NO_INPUT)
            && let Some(value) = self.evaluate(|eval| eval.number(number))
        {
            return Amount::Const(value);
        }
        let zero_without = match number {
            Num::Count(set) => return Amount::Count(self.meeting(|compiler| compiler.set(set))),
            Num::Stored(Store::Score) => return Amount::Score(self.seat),
            Num::Stored(Store::Counter(counter)) => {
                return Amount::Counter(counter_index(self.rules, *counter, self.seat));
            }
            Num::Fact(Fact::QuietTurns) => return Amount::QuietTurns,
            Num::Fact(Fact::TurnNumber) => return Amount::TurnNumber,
            Num::For(Whose::Mine, inner) => return self.amount(inner),
            Num::For(Whose::Enemy, inner) if self.rules.setup.players == 2 => {
                return self.asking(Seat(1 - self.seat.0), |compiler| compiler.amount(inner));
            }
            Num::Matches(combos) => self.any_formed(combos),
            Num::Sum(each) if let Domain::Combinations(combos) = &each.domain => {
                self.any_formed(combos)
            }
            _ => None,
        };
        self.leave_plain(Node::Num(number));
        Amount::Plain(zero_without, number.clone().into(), self.seat)
    }

    pub(super) fn endings(&mut self) -> (Watch<W>, Vec<Vec<Test>>) {
        let rules = self.rules;
        let mut watch = Watch {
            sets: Vec::new(),
            lines: Vec::new(),
            quiet_turns: u32::MAX,
            all_passed: false,
            stuck: false,
            rest: Test::NO,
        };
        self.stage = Stage::Ending;
        for ending in &rules.endings {
            self.watch(&ending.when, &mut watch);
        }
        let each_seat = |ending: &Ending| {
            rules
                .setup
                .seats()
                .map(|seat| self.if_playing(seat, &ending.when, Test::YES, Test::NO, Test::NO))
                .collect()
        };
        (watch, rules.endings.iter().map(each_seat).collect())
    }

    /// Makes the watch fire whenever a condition holds of some player.
    fn watch(&mut self, condition: &Cond, watch: &mut Watch<W>) {
        match &condition.kind {
            CondKind::Or(pair) => return pair.iter().for_each(|part| self.watch(part, watch)),
            CondKind::Saying(saying) => return self.watch(&saying.condition, watch),
            _ if needs_next_stuck(condition) && self.may_open_early() => return watch.stuck = true,
            CondKind::Flag(Flag::AllPassed) => return watch.all_passed = true,
            CondKind::Compare(Comparison::AtLeast, pair)
                if let [Num::Fact(Fact::QuietTurns), Num::Const(limit)] = **pair =>
            {
                return watch.quiet_turns = i64::from(watch.quiet_turns).min(limit.max(0)) as u32;
            }
            _ => {}
        }
        let seats = if is_same_for_all(condition) && self.rules.setup.players <= 2 {
            1
        } else {
            self.rules.setup.players
        };
        for seat in Seat::all(seats) {
            let first = self.steps.len();
            let rest = watch.rest;
            watch.rest = self.if_playing(seat, condition, Test::YES, rest, rest);
            // A condition that is one bare question needs no chain of steps.
            let [Step { question, yes, .. }] = &self.steps[first..] else {
                continue;
            };
            match question {
                _ if watch.rest.0 != Test::FIRST_STEP + first as u32 || rest == Test::YES => {
                    continue;
                }
                Question::Meet(Meeting { block, a, b }) if block.is_empty() => {
                    watch.sets.push((*a, *b, *yes == Test::YES))
                }
                Question::InLine(block, squares, streak)
                    if block.is_empty() && *yes == Test::YES =>
                {
                    watch.lines.push((*squares, streak.clone()))
                }
                _ => continue,
            }
            watch.rest = rest;
        }
    }
}
