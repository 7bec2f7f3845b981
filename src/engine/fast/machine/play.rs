//! Makes a move and what follows from it. It keeps in step with [`Play::play`].

use super::Machine;
use crate::engine::Move;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::moves::Numeral;
use crate::engine::play::Play;
use crate::engine::state::Held;
use crate::limits::STEPS_IN_A_TURN;
use crate::rules::Rules;
use crate::rules::ir::{Action, Effect, PileRef, Verdict};

impl<W: Word, C: Cpu> Machine<W, C> {
    /// Returns which count of a tally the move goes to.
    #[inline(always)]
    pub fn play(&mut self, program: &Program<W>, rules: &Rules, mv: Move) -> usize {
        let seat = &program.seats[self.state.flow.to_move.index()];
        let offer = seat.offers.get(usize::from(mv.offer));
        self.mv = mv;
        self.has_lanes = false;
        let passed = match offer {
            Some(offer) if offer.is_simple && !program.plays_plainly => {
                self.act(program, offer.act);
                self.deeds(program, &offer.deeds, &[]);
                Some(false)
            }
            _ => apart!(self.play_step(program, rules, offer)),
        };
        if let Some(passed) = passed {
            self.after_turn(program, rules, seat, passed);
            if self.end_turn(program, rules, passed) {
                self.deeds(
                    program,
                    &program.seats[self.state.flow.to_move.index()].before_turn,
                    &rules.before_turn,
                );
            }
        }
        offer.map_or(rules.moves.len(), |offer| offer.tally)
    }

    /// Plays any step. If that ends the turn, says whether the whole turn was a pass.
    #[inline(always)]
    fn play_step(
        &mut self,
        program: &Program<W>,
        rules: &Rules,
        compiled: Option<&OfferProgram<W>>,
    ) -> Option<bool> {
        let mv = self.mv;
        let act = compiled.map_or(Act::Pass, |offer| offer.act);
        if program.plays_plainly
            || act == Act::Plain
            || self.state.flow.steps + 1 >= STEPS_IN_A_TURN
        {
            self.with_play(program, true, |play| play.play(mv));
            return None;
        }
        let offer = mv.offer().map(|offer| &rules.offers[offer]);
        let passed = act == Act::Pass && !self.state.flow.acted;
        let (Some(offer), Some(compiled)) = (offer, compiled) else {
            self.state.flow.it = None;
            return Some(passed);
        };
        self.state.flow.steps += 1;
        self.finishing = false;
        if compiled.needs_underway {
            self.take_in_hand(self.state.flow.to_move, compiled.guard.rule);
        }
        self.act(program, act);
        if let Some(rule) = offer.rule.map(|rule| &rules.moves[rule]) {
            self.follow_act(act);
            if let Some(choice) = offer.called {
                self.state.flow.named[choice] = if matches!(rule.action, Action::PickNumber(_)) {
                    Some(mv.number)
                } else {
                    mv.to.map(|to| to.0.into())
                };
            }
            self.deeds(program, &compiled.deeds, &rule.effects);
        }
        self.state.flow.acted = !passed;
        let mut next = offer.next.filter(|_| !self.finishing);
        while let Some(phase) = next {
            self.state.flow.phase = phase as u16;
            self.lane_count = 0;
            self.asked = self.state.flow.to_move;
            self.gather_apart(program, self.sources(program));
            self.has_lanes = !self.is_outgrown && self.has_legal(program, 0);
            if self.has_lanes
                || self.is_outgrown
                    && self.plainly(self.asked, |eval| {
                        eval.has_moves(&rules.phases[phase].choice)
                    })
            {
                return None;
            }
            next = rules.phases[phase].otherwise;
        }
        Some(passed)
    }

    /// Brings the plain evaluator's view of the move under way up to date with its action.
    fn follow_act(&mut self, act: Act) {
        let underway = &mut self.underway;
        match act {
            Act::Go | Act::Leave => underway.at = self.mv.to,
            Act::Put { down, .. } => (underway.at, underway.card.secret) = (self.mv.to, down),
            Act::Flip => {
                underway.card = Numeral {
                    secret: !underway.card.secret,
                    ..underway.card
                };
                underway.target_card = underway.card;
            }
            Act::Pass | Act::Nothing | Act::Plain => {}
        }
    }

    /// Lets the plain evaluator change the state.
    #[inline(never)]
    fn with_play(
        &mut self,
        program: &Program<W>,
        moves_cards: bool,
        change: impl FnOnce(&mut Play<'_>),
    ) {
        self.store();
        let mut play = Play::new(&self.rules, &mut self.state, &mut self.context);
        change(&mut play);
        self.finishing |= play.finishing;
        if moves_cards {
            self.load(program);
        }
    }

    #[inline(always)]
    pub(super) fn deeds(&mut self, program: &Program<W>, deeds: &[Deed<W>], effects: &[Effect]) {
        if !deeds.is_empty() {
            apart!({
                for (index, deed) in deeds.iter().enumerate() {
                    self.deed(program, deed, effects.get(index))
                }
            });
        }
    }

    #[inline(always)]
    fn deed(&mut self, program: &Program<W>, deed: &Deed<W>, effect: Option<&Effect>) {
        let seat = self.state.flow.to_move;
        match deed {
            _ if self.is_outgrown && effect.is_some() => self.plain_deed(program, effect, true),
            Deed::Remove(cards, pile) => {
                let cards = self.meet(program, cards);
                if cards.any() {
                    pile.inspect(|&pile| self.collect(program, cards, pile));
                    self.clear(cards);
                    let flow = &mut self.state.flow;
                    flow.card_left = true;
                    flow.it = flow.it.filter(|it| !cards.has(it.0));
                    self.underway.at = self.underway.at.filter(|at| !cards.has(at.0));
                }
            }
            Deed::Convert(cards) => {
                let cards = self.meet(program, cards);
                self.convert(program, cards, seat);
            }
            Deed::Renumber(cards, number) => {
                let cards = self.meet(program, cards);
                if cards.any() {
                    self.renumber(program, cards, *number);
                }
            }
            Deed::Score(points) => {
                let points = self.amount(program, points);
                let score = self.state.scores[seat.index()];
                self.state.scores[seat.index()] = score
                    .checked_add(points)
                    .unwrap_or_else(|| self.plainly(seat, |eval| eval.add(score, points)));
            }
            Deed::Plain { moves_cards } => self.plain_deed(program, effect, *moves_cards),
        }
    }

    fn plain_deed(&mut self, program: &Program<W>, effect: Option<&Effect>, moves_cards: bool) {
        let mut underway = self.underway;
        self.with_play(program, moves_cards, |play| {
            play.underway = underway;
            effect.inspect(|effect| play.effect(effect));
            underway = play.underway;
        });
        self.underway = underway;
    }

    fn collect(&mut self, program: &Program<W>, cards: W, pile: PileRef) {
        self.with_play(program, false, |play| {
            let pile = play.eval().place(pile);
            for square in cards.squares() {
                let layout = &play.state.layout;
                play.hold(Held {
                    pile,
                    number: layout.numbers[square.index()],
                    unseen: layout.face_down.contains(square),
                    watchers: layout.watchers(square),
                });
            }
        });
    }

    #[inline(always)]
    pub(super) fn after_turn(
        &mut self,
        program: &Program<W>,
        rules: &Rules,
        seat: &SeatProgram<W>,
        passed: bool,
    ) {
        if seat.after_turn.is_empty() {
            return;
        }
        if rules.timing.asks_about_turn {
            self.with_play(program, true, |play| play.after_turn(passed));
        } else {
            self.deeds(program, &seat.after_turn, &rules.after_turn);
        }
    }

    /// False if the game is over.
    #[inline(always)]
    pub(super) fn end_turn(&mut self, program: &Program<W>, rules: &Rules, passed: bool) -> bool {
        self.state.flow.end_turn(passed);
        let watch = &program.watch;
        let flow = &self.state.flow;
        let mut may_end = (flow.quiet_turns >= watch.quiet_turns)
            | (passed && watch.all_passed)
            | self.is_outgrown;
        for &(a, b, meet) in &watch.sets {
            may_end |= (self.get(a) & self.get(b)).any() == meet;
        }
        for (squares, streak) in &watch.lines {
            may_end |= self.has_streak(&program.lines, self.get(*squares), streak);
        }
        may_end = may_end || watch.stuck && !apart!(self.open_early(program));
        if (may_end || self.test(program, watch.rest)) && apart!(self.ask_endings(program, rules)) {
            return false;
        }
        self.state.flow.turn_number = self.state.flow.turn_number.wrapping_add(1);
        self.state.flow.clear_turn();
        true
    }

    /// True if the game is over.
    #[inline(always)]
    fn ask_endings(&mut self, program: &Program<W>, rules: &Rules) -> bool {
        for (index, tests) in program.endings.iter().enumerate() {
            let mut met = 0;
            for (seat, &test) in tests.iter().enumerate() {
                met |= u16::from(self.test(program, test)) << seat;
            }
            match &rules.endings[index].verdict {
                _ if met == 0 && !self.is_outgrown => continue,
                Verdict::Win if !self.is_outgrown => {
                    self.state.flow.conclude(Some(index), met, false)
                }
                Verdict::Lose if !self.is_outgrown => {
                    self.state.flow.conclude_against(Some(index), met)
                }
                Verdict::Draw | Verdict::Ranking(_) if !self.is_outgrown => {
                    self.with_play(program, false, |play| play.apply_ending(index, met))
                }
                _ => self.with_play(program, true, |play| play.ask_endings()),
            }
            break;
        }
        self.state.is_over()
    }
}
