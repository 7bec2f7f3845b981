//! Hands the game to a hook, with every secret left out.

use super::Eval;
use crate::diagnostic::Diagnostic;
use crate::engine::moves::Underway;
use crate::engine::state::Place;
use crate::hooks::{self, Answer, CardView, GameView, MoveView, Value};
use crate::model::{Card, Combination, Square};
use crate::rules::COLLECTED;
use crate::rules::ir::{Argument, Domain, HookCall, NO_NUMBER};

/// One operation of a hook takes about as long as this many of the evaluator's.
const WORK_OF_FUEL: u64 = 6;

impl Eval<'_> {
    pub(super) fn hook_number(&mut self, call: &HookCall) -> i64 {
        match self.hook(call) {
            Some(Value::Number(number)) => number,
            Some(Value::Truth(truth)) => self.wrong_answer(call, &truth.to_string(), "a number").into(),
            None => 0,
        }
    }

    pub(super) fn hook_truth(&mut self, call: &HookCall) -> bool {
        match self.hook(call) {
            Some(Value::Truth(truth)) => truth,
            Some(Value::Number(number)) => self.wrong_answer(call, &number.to_string(), "true or false"),
            None => false,
        }
    }

    fn wrong_answer(&mut self, call: &HookCall, answer: &str, wanted: &str) -> bool {
        let hook = &self.rules.hooks().signatures()[call.hook];
        let title = format!("the hook `{}` answered {answer}, but {wanted} is needed here", hook.name);
        self.context.fail(Diagnostic::error(title).at(&call.span).label(&hook.span, "the hook"));
        false
    }

    #[inline(never)]
    pub fn hook(&mut self, call: &HookCall) -> Option<Value> {
        let mut blind = Eval { blind: self.blind.or(Some(self.seat)), ..self.fork() };
        let arguments: smallvec::SmallVec<[_; 2]> =
            call.arguments.iter().map(|argument| blind.argument(argument)).collect();
        if !self.context.spend(50) {
            return None;
        }
        match self.rules.hooks().call(call.hook, &arguments) {
            Ok(Answer { value, reason, fuel }) => {
                self.context.spend((fuel * WORK_OF_FUEL) as usize);
                if let Some(trace) = &mut self.context.trace {
                    trace.hooks.insert(call.hook);
                    trace.reasons.extend(reason.filter(|_| trace.wants_words));
                }
                Some(value)
            }
            Err(fault) => {
                self.context.fail(fault.label(&call.span, "called here"));
                None
            }
        }
    }

    fn argument(&mut self, argument: &Argument) -> hooks::Argument {
        match argument {
            Argument::Number(number) => hooks::Argument::Number(self.number(number)),
            Argument::Truth(condition) => hooks::Argument::Truth(self.holds(condition)),
            Argument::Several(Domain::Numbers(list)) => hooks::Argument::Numbers(self.list(list).into_vec()),
            Argument::Several(Domain::Squares(set)) => {
                let squares = self.set(set);
                self.context.spend(squares.len());
                hooks::Argument::Cards(squares.into_iter().map(|square| self.square_view(square)).collect())
            }
            Argument::Several(Domain::Combinations(combos)) => hooks::Argument::Combinations(
                self.combinations(combos).iter().map(|each| self.combination_view(each)).collect(),
            ),
            Argument::Combination(slot) => {
                hooks::Argument::Combination(self.combination_view(&self.context.combinations[*slot]))
            }
            Argument::Move => hooks::Argument::Move(self.move_view()),
            Argument::Game => hooks::Argument::Game(self.game_view()),
        }
    }

    fn card_view(&self, square: Square, card: Option<Card>) -> CardView {
        let board = &self.rules.setup.board;
        CardView {
            number: card.filter(|card| !card.face_down).map(|card| card.number.into()),
            digit: None,
            owner: card.and_then(|card| card.owner),
            file: board.file(square),
            rank: board.rank(square),
            face_down: card.is_some_and(|card| card.face_down),
        }
    }

    fn square_view(&self, square: Square) -> CardView {
        self.card_view(square, self.state.layout.card(square))
    }

    fn combination_view(&self, combination: &Combination) -> Vec<CardView> {
        let members = combination.members.iter();
        members
            .map(|member| CardView {
                digit: Some(member.value).filter(|&value| value != NO_NUMBER),
                ..self.square_view(member.square)
            })
            .collect()
    }

    fn move_view(&mut self) -> MoveView {
        let (board, memory, flow) = (&self.rules.setup.board, &self.state.memory, &self.state.flow);
        let is_underway = self.underway != Underway::default();
        let underway = if is_underway { self.underway } else { memory.last_move.unwrap_or_default() };
        let place = |square: Square| (board.file(square), board.rank(square));
        self.context.spend(memory.removed.len());
        MoveView {
            name: underway.rule.map_or("pass", |rule| &self.rules.moves[rule].name).to_owned(),
            seat: if is_underway || flow.steps > 0 { flow.to_move } else { flow.mover.unwrap_or(flow.to_move) },
            from: underway.origin.map(place),
            to: underway.target.map(place),
            card: Some(underway.card.number).filter(|&number| number != NO_NUMBER && !underway.card.secret),
            removed: memory.removed.iter().map(|&(square, card)| self.card_view(square, Some(card))).collect(),
        }
    }

    fn game_view(&mut self) -> GameView {
        let (state, table) = (self.state, &self.rules.setup);
        self.context.spend(state.layout.occupied.len() + state.piles.len());
        let pile = self.rules.piles().iter().position(|pile| pile.name == COLLECTED);
        let collected = |seat| {
            let cards = pile.into_iter().flat_map(|pile| state.pile(Place { pile: pile as u16, seat }));
            cards.map(|held| held.is_seen(self.rules, self.blind).then_some(held.number.into())).collect()
        };
        GameView {
            cards: state.layout.occupied.into_iter().map(|square| self.square_view(square)).collect(),
            files: table.board.width as i64,
            ranks: table.board.height as i64,
            seat: self.seat,
            scores: state.scores().to_vec(),
            collected: table.seats().map(collected).collect(),
            turn: state.flow.turn_number.into(),
        }
    }
}
