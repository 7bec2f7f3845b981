//! Hands the game to a hook, with every secret left out.

use super::Eval;
use crate::diagnostic::{Diagnostic, messages};
use crate::engine::moves::Underway;
use crate::engine::state::{Held, Place};
use crate::hooks::{self, Answer, CardView, GameView, MoveView, Value};
use crate::model::{Card, Member, Square};
use crate::rules::COLLECTED;
use crate::rules::ir::{Argument, Domain, HookCall, NO_NUMBER, SeenBy};

messages! {
    pub(crate) enum CallFault {
        NotANumber { hook: String, answer: bool },
        NotACondition { hook: String, answer: i64 },
        TheHook,
        CalledHere,
    }
}

/// One operation of a hook takes about as long as this many of the evaluator's.
pub(in crate::engine) const WORK_OF_FUEL: u64 = 6;

impl Eval<'_> {
    pub(super) fn hook_number(&mut self, call: &HookCall) -> i64 {
        match self.hook(call) {
            Some(Value::Number(number)) => number,
            Some(Value::Truth(answer)) => self
                .wrong_answer(call, |hook| CallFault::NotANumber { hook, answer })
                .into(),
            None => 0,
        }
    }

    pub(super) fn hook_truth(&mut self, call: &HookCall) -> bool {
        match self.hook(call) {
            Some(Value::Truth(truth)) => truth,
            Some(Value::Number(answer)) => {
                self.wrong_answer(call, |hook| CallFault::NotACondition { hook, answer })
            }
            None => false,
        }
    }

    fn wrong_answer(&mut self, call: &HookCall, title: impl FnOnce(String) -> CallFault) -> bool {
        let hook = &self.rules.hooks().signatures()[call.hook];
        let fault = Diagnostic::error(title(hook.name.clone()))
            .at(&call.span)
            .label(&hook.span, CallFault::TheHook);
        self.context.fail_quoting(fault);
        false
    }

    #[inline(never)]
    fn hook(&mut self, call: &HookCall) -> Option<Value> {
        let Answer { value, reason, .. } = self.ask_hook(call)?;
        if let (Some(trace), Some(reason)) = (self.context.listener(), reason) {
            trace.note_reason(reason);
        }
        Some(value)
    }

    /// `None` after a fault.
    #[inline]
    pub fn ask_hook(&mut self, call: &HookCall) -> Option<Answer> {
        let mut blind = Eval {
            blind: self.blind.or(Some(self.seat)),
            for_hook: true,
            ..self.fork()
        };
        let arguments: smallvec::SmallVec<[_; 2]> = call
            .arguments
            .iter()
            .map(|argument| blind.argument(argument))
            .collect();
        if !self.context.spend(50) {
            return None;
        }
        match self.rules.hooks().call(call.hook, &arguments) {
            Ok(answer) => {
                self.context.spend((answer.fuel * WORK_OF_FUEL) as usize);
                if let Some(trace) = &mut self.context.trace {
                    trace.hooks.insert(call.hook);
                }
                Some(answer)
            }
            Err(fault) => {
                let fault = fault.label(&call.span, CallFault::CalledHere);
                if fault.past_limit {
                    self.context.fail(fault)
                } else {
                    self.context.fail_quoting(fault)
                }
                None
            }
        }
    }

    fn argument(&mut self, argument: &Argument) -> hooks::Argument {
        match argument {
            Argument::Number(number) => hooks::Argument::Number(self.number(number)),
            Argument::Truth(condition) => hooks::Argument::Truth(self.holds(condition)),
            Argument::Several(Domain::Numbers(list)) => {
                hooks::Argument::Numbers(self.list(list).into_vec())
            }
            Argument::Several(Domain::Squares(set)) => {
                let squares = self.set(set);
                self.context.spend(squares.len());
                hooks::Argument::Cards(
                    squares
                        .into_iter()
                        .map(|square| self.square_view(square))
                        .collect(),
                )
            }
            Argument::Several(Domain::Combinations(combos)) => hooks::Argument::Combinations(
                self.combinations(combos)
                    .iter()
                    .map(|each| self.members_view(&each.members))
                    .collect(),
            ),
            Argument::Combination(slot) => hooks::Argument::Combination(
                self.members_view(&self.context.combinations[*slot].members),
            ),
            Argument::Move => hooks::Argument::Move(self.move_view()),
            Argument::Game => hooks::Argument::Game(self.game_view()),
        }
    }

    fn card_view(&self, square: Square, card: Option<Card>) -> CardView {
        let board = &self.rules.setup.board;
        CardView {
            number: card
                .filter(|card| !card.face_down)
                .map(|card| card.number.into()),
            digit: None,
            owner: card.and_then(|card| card.owner),
            file: board.file(square),
            rank: board.rank(square),
            face_down: card.is_some_and(|card| card.face_down),
        }
    }

    pub fn square_view(&self, square: Square) -> CardView {
        self.card_view(square, self.state.layout.card(square))
    }

    pub fn members_view(&self, members: &[Member]) -> Vec<CardView> {
        members
            .iter()
            .map(|member| CardView {
                digit: Some(member.value).filter(|&value| value != NO_NUMBER),
                ..self.square_view(member.square)
            })
            .collect()
    }

    pub fn move_view(&mut self) -> MoveView {
        let board = &self.rules.setup.board;
        let memory = &self.state.memory;
        let is_under_way = self.underway != Underway::default();
        let shown = if is_under_way {
            self.underway
        } else {
            memory.last_move.unwrap_or_default()
        };
        let seat = if is_under_way {
            self.state.flow.to_move
        } else {
            self.state.last_mover()
        };
        let number = match shown.rule {
            _ if shown.card.secret => NO_NUMBER,
            _ if is_under_way => self.read_own_card(),
            Some(rule) => {
                self.read_chosen(shown.card.number, seat, |secret| secret.afterwards[rule])
            }
            None => shown.card.number,
        };
        let place = |square: Square| (board.file(square), board.rank(square));
        self.context.spend(memory.removed.len());
        MoveView {
            name: shown
                .rule
                .map_or("pass", |rule| &self.rules.moves[rule].name)
                .to_owned(),
            seat,
            from: shown.origin.map(place),
            to: shown.target.map(place),
            card: Some(number).filter(|&number| number != NO_NUMBER),
            removed: memory
                .removed
                .iter()
                .map(|&(square, card)| self.card_view(square, Some(card)))
                .collect(),
        }
    }

    pub fn game_view(&mut self) -> GameView {
        let state = self.state;
        let setup = &self.rules.setup;
        self.context
            .spend(state.layout.occupied.len() + state.piles.len());
        let pile = self
            .rules
            .piles()
            .iter()
            .position(|pile| pile.name == COLLECTED);
        let has_own_sight = pile.is_some_and(|pile| {
            let is_shown = |held: &Held| usize::from(held.pile.pile) == pile && held.watchers != 0;
            !matches!(
                self.rules.piles()[pile].seen_by,
                SeenBy::Everyone | SeenBy::Nobody
            ) || state.piles.iter().any(is_shown)
        });
        // Which seat's cards the hook is shown depends on who asks.
        self.context.peeked |= has_own_sight;
        let collected = |seat| {
            let cards = pile.into_iter().flat_map(|pile| {
                state.pile(Place {
                    pile: pile as u16,
                    seat,
                })
            });
            cards
                .map(|held| {
                    held.is_seen(self.rules, self.blind)
                        .then(|| self.read_held(held))
                })
                .collect()
        };
        let collected = setup.seats().map(collected).collect();
        GameView {
            cards: state
                .layout
                .occupied
                .into_iter()
                .map(|square| self.square_view(square))
                .collect(),
            files: setup.board.width as i64,
            ranks: setup.board.height as i64,
            seat: self.seat,
            scores: state.scores().to_vec(),
            collected,
            turn: state.flow.turn_number.into(),
        }
    }
}
