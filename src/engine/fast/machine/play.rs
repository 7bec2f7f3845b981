//! Makes a move and what follows from it. It keeps in step with [`Play`](crate::engine::play::Play),
//! and leaves to that what happens once in a game: a deal, a player's leaving, the end of a match's
//! game.

use super::{Machine, index_of, one_at_a_time};
use crate::engine::Move;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::flow::Flow;
use crate::engine::moves::{Numeral, Underway};
use crate::limits::STEPS_IN_A_TURN;
use crate::model::Seat;
use crate::rules::ir::{Action, Verdict};

impl<W: Word> Machine<W> {
    /// Returns which count of a tally the move goes to.
    #[inline(always)]
    pub fn play(&mut self, program: &Fitted<W>, mv: Move) -> usize {
        let seat = &program.seats[self.state.flow.to_move.index()];
        let offer = seat.offers.get(usize::from(mv.offer));
        self.has_lanes = false;
        match offer {
            Some(offer) if offer.is_simple => {
                self.carry_out(program, offer, mv);
                self.after_turn(program, seat, false);
                self.state.flow.end_turn(false);
                self.close_turn(program, false);
            }
            _ => self.play_step(program, mv),
        }
        offer.map_or(self.rules.moves.len(), |offer| offer.tally)
    }

    #[inline(always)]
    fn carry_out(&mut self, program: &Fitted<W>, offer: &OfferProgram, mv: Move) {
        let [from, to] = each!([mv.from, mv.to], |square| square
            .unwrap_or_default()
            .0
            .into());
        self.act_on(program, offer.act, [from, to, offer.number.into()], false);
        if offer.effects != Routine::YES {
            self.take_in_hand(mv);
            self.run(program, offer.effects);
        }
    }

    #[inline(never)]
    fn play_step(&mut self, program: &Fitted<W>, mv: Move) {
        if self.state.is_arranging(&self.rules) {
            return self.arrange(program, mv);
        }
        if self.rules.timing.seals && self.seals(program, mv) {
            return;
        }
        let next = self.step(program, mv);
        self.go_on(program, next);
    }

    /// Makes a move as a step of the turn, and gives the phase that it leads to.
    #[inline(always)]
    pub(super) fn step(&mut self, program: &Fitted<W>, mv: Move) -> Option<usize> {
        self.state.flow.steps += 1;
        self.finishing = false;
        self.make(program, mv);
        self.rules.offers[mv.offer()?].next
    }

    /// A move's action and its effects.
    #[inline(never)]
    pub(super) fn make(&mut self, program: &Fitted<W>, mv: Move) {
        let offer = program.seats[self.state.flow.to_move.index()]
            .offers
            .get(usize::from(mv.offer));
        let passed = offer.is_none_or(|offer| offer.is_pass);
        if passed {
            self.state.flow.it = None;
        }
        let underway = self.rules.looks_back.then(|| self.underway(mv));
        if let Some(offer) = offer {
            self.carry_out(program, offer, mv);
        }
        self.state.flow.acted |= !passed;
        if let Some(mut underway) = underway {
            underway.at = match underway.rule.map(|rule| &self.rules.moves[rule].action) {
                Some(Action::Go { .. } | Action::Put { .. } | Action::Flip { .. }) => {
                    self.state.flow.it
                }
                Some(Action::PickSquare(_)) => self.whereabouts,
                _ => None,
            };
            self.state.memory.last_move = Some(underway);
        }
    }

    /// What later rules are told of a move that is about to be made.
    fn underway(&mut self, mv: Move) -> Underway {
        let Some(rule) = mv.rule(&self.rules) else {
            return Underway::default();
        };
        let seat = self.state.flow.to_move;
        self.store();
        let mut eval = self.eval(seat);
        eval.take_in_hand(rule, mv);
        let mut underway = eval.underway;
        self.settle();
        match self.rules.moves[rule].action {
            Action::Put { facing, .. } if let Ok(number) = underway.card.number.try_into() => {
                underway.card = Numeral::of(facing.card(&self.rules.setup, seat, number));
            }
            Action::Flip { down, .. } => {
                underway.card = Numeral {
                    secret: down,
                    ..Numeral::open(underway.card.number)
                };
                underway.target_card = underway.card;
            }
            _ => {}
        }
        underway
    }

    /// Leaves the lanes filled for the seat and the phase.
    #[inline(never)]
    pub(super) fn has_moves_in(&mut self, program: &Fitted<W>, seat: Seat, phase: usize) -> bool {
        let to_move = std::mem::replace(&mut self.state.flow.to_move, seat);
        self.gather(program, seat, phase);
        self.has_lanes = self.has_legal(program, 0);
        self.state.flow.to_move = to_move;
        self.has_lanes
    }

    /// The first phase from `next` on in which somebody has a move.
    #[inline(always)]
    pub(super) fn phase_with_moves(
        &mut self,
        program: &Fitted<W>,
        next: Option<usize>,
    ) -> Option<usize> {
        let mut phase = next.filter(|_| !self.finishing)?;
        while !(self.has_moves_in(program, self.state.flow.to_move, phase)
            || self.rules.timing.seals && self.others_choose_in(program, phase))
        {
            phase = self.rules.phases[phase].otherwise?;
        }
        Some(phase)
    }

    /// Goes on to the next choice, in this turn or the next.
    #[inline(never)]
    pub(super) fn go_on(&mut self, program: &Fitted<W>, next: Option<usize>) {
        if let Some(phase) = self.phase_with_moves(program, next) {
            self.state.flow.phase = phase as u16;
            if self.state.flow.steps >= STEPS_IN_A_TURN {
                self.trap();
            }
            return;
        }
        let passed = !self.state.flow.acted;
        let mover = self.state.flow.to_move;
        let is_round = self.rules.timing.is_all_at_once;
        if is_round {
            self.state.flow.to_move = self.state.flow.last_of_round();
        }
        self.has_lanes = false;
        self.after_turn(program, &program.seats[mover.index()], passed);
        let flow = &mut self.state.flow;
        flow.end_turn(passed);
        if is_round {
            flow.mover = Some(mover);
            flow.passed = if passed { flow.playing_bits() } else { 0 };
        }
        self.close_turn(program, passed);
    }

    fn arrange(&mut self, program: &Fitted<W>, mv: Move) {
        self.make(program, mv);
        self.state.memory.last_move = None;
        let flow = &mut self.state.flow;
        (flow.acted, flow.it) = (false, None);
        let alternates = self
            .rules
            .arranging
            .as_ref()
            .is_some_and(|it| it.alternates);
        let from = if alternates {
            flow.after(flow.to_move)
        } else {
            flow.to_move
        };
        let phase = flow.phase.into();
        match flow
            .round_from(from)
            .find(|&seat| self.has_moves_in(program, seat, phase))
        {
            Some(seat) => self.state.flow.to_move = seat,
            None => self.with_play(program, &mut |play| play.go_on_arranging(from)),
        }
    }

    #[inline(always)]
    pub(super) fn after_turn(&mut self, program: &Fitted<W>, seat: &SeatProgram, passed: bool) {
        if seat.after_turn != Routine::YES {
            let [a, b] = seat.after_turn_gate;
            if !(self.get(a) & self.get(b)).any() {
                return;
            }
            self.state.flow.acted = !passed;
            self.run(program, seat.after_turn);
        }
    }

    /// Asks the endings, and begins the next turn. False if that is not all that happens.
    #[inline(always)]
    pub(super) fn close_turn(&mut self, program: &Fitted<W>, passed: bool) -> bool {
        if program.has_chores && !self.do_chores(program) {
            return false;
        }
        let watch = &program.watch;
        let Flow {
            quiet_turns, it, ..
        } = self.state.flow;
        let mut may_end =
            self.is_watched_for(program, quiet_turns, index_of(it)) | (passed && watch.all_passed);
        may_end = may_end || watch.stuck && !self.open_early(program);
        if (may_end || self.holds(program, watch.rest)) && self.ask_endings(program) {
            return false;
        }
        self.state.flow.turn_number = self.state.flow.turn_number.saturating_add(1);
        match program.has_names {
            true => self.state.flow.clear_turn(),
            false => self.state.flow.clear_nameless_turn(),
        }
        if program.has_chores {
            self.state.flow.redealt = false;
            self.state.memory.removed.clear();
        }
        if program.has_before_turn {
            self.run(
                program,
                program.seats[self.state.flow.to_move.index()].before_turn,
            );
        }
        true
    }

    /// Whether the board or the count of quiet turns may call for an ending.
    #[inline(always)]
    pub(super) fn is_watched_for(&self, program: &Fitted<W>, quiet_turns: u32, it: i64) -> bool {
        let mut may_end = quiet_turns >= program.watch.quiet_turns;
        for &(a, b, meet) in &program.watch.sets {
            one_at_a_time();
            may_end |= (self.get(a) & self.get(b)).any() == meet;
        }
        for &(squares, streak) in &program.watch.lines {
            may_end |= self.has_streak(program, self.get(squares), streak, it);
        }
        may_end
    }

    /// False if the players have cards to arrange before the turn can be closed.
    #[inline(never)]
    fn do_chores(&mut self, program: &Fitted<W>) -> bool {
        let mut is_arranging = false;
        if self.state.flow.redealt {
            self.state.flow.open_deal();
            self.with_play(program, &mut |play| is_arranging = play.begin_arranging());
        }
        self.store();
        if let Some(relevance) = self.rules.relevance.as_ref().filter(|_| !is_arranging) {
            let key = self.state.position_key(&self.state.flow, relevance);
            self.state.memory.positions.push(key);
        }
        !is_arranging
    }

    /// Fills the lanes for the turn that is about to begin, and says whether they hold a move.
    #[inline(always)]
    fn open_early(&mut self, program: &Fitted<W>) -> bool {
        let it = self.state.flow.it.take();
        self.gather(program, self.state.flow.to_move, 0);
        let can = self.has_legal(program, 0);
        self.state.flow.it = it;
        self.has_lanes = true;
        can
    }

    /// True if one of them applies, and all that follows has been seen to.
    #[inline(never)]
    fn ask_endings(&mut self, program: &Fitted<W>) -> bool {
        let playing = self.state.flow.playing_bits();
        let Some((index, met)) = program
            .endings
            .iter()
            .enumerate()
            .find_map(|(index, ending)| {
                let met = Seat::among(playing)
                    .filter(|seat| self.holds(program, ending.met[seat.index()]));
                Some((index, Seat::bits(met))).filter(|&(_, met)| met != 0)
            })
        else {
            return false;
        };
        let best = self.ranked_first(program, index, playing);
        let (flow, teams, ending) = (&mut self.state.flow, &self.rules.setup.teams, Some(index));
        match self.rules.endings[index].verdict {
            Verdict::Win => flow.conclude_for(teams, ending, met, false),
            Verdict::Lose => flow.conclude_without(teams, ending, teams.with_allies(met)),
            Verdict::Draw => flow.conclude_for(teams, ending, playing, true),
            Verdict::Ranking(_) => flow.conclude_for(teams, ending, best, false),
            Verdict::Eliminate(_) => self.with_play(program, &mut |play| play.ask_endings()),
        }
        if !self.state.is_over() || !self.rules.after_game.is_empty() {
            self.with_play(program, &mut |play| play.next_turn());
        }
        true
    }

    /// Those of some seats that come first by an ending's measures, if it has any.
    fn ranked_first(&mut self, program: &Fitted<W>, ending: usize, mut tied: u16) -> u16 {
        for (index, measure) in program.endings[ending].measures.iter().enumerate() {
            let verdict = &self.rules.endings[ending].verdict;
            let sign = if matches!(verdict, Verdict::Ranking(all) if all[index].1) {
                1
            } else {
                -1
            };
            let mut best = i128::MIN;
            for seat in Seat::among(std::mem::take(&mut tied)) {
                let value = sign * i128::from(self.run(program, measure[seat.index()]));
                if value > best {
                    (best, tied) = (value, 0);
                }
                tied |= u16::from(value == best) << seat.0;
            }
        }
        tied
    }
}
