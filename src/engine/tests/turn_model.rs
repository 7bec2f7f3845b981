//! Turn order, rounds, passes, quiet turns and repetition, against a model that shares no code with
//! the engine.

use std::collections::{BTreeMap, BTreeSet};

use super::{build, play_on_both};
use crate::engine::eval::{Context, Eval};
use crate::engine::{Game, State};
use crate::model::{Chance, Seat};
use crate::rules::Query;

/// The `after turn` rule notes what it is told. No rule reads the notes, so they are no part of a
/// position.
const SCRIPT: &str = "
    board 1 x 1
    counter lamp
    counter doomed for each player
    counter lucky
    counter rounds  counter turns  counter told_quiet  counter told_passed  counter told_next
    deal d { }
    move idle  { }
    move skip  { pass }
    move lamp  { do set lamp to 1 - lamp }
    move burn  { do put 1 on a1  remove a1 }
    move name  { pick one of 1..players  do each player { if seat == picked { again } } }
    move shoot { pick one of 1..players  do each player { if seat == picked { set doomed to 1 } } }
    move luck  { do set lucky to 1 }
    after turn notes {
      if round_over { add 1 to rounds }
      if just_moved { add 1 to turns }
      set told_quiet to quiet_turns
      set told_passed to if all_passed then 1 else 0
      each player { if to_move { set told_next to seat } }
    }
    end fallen { eliminate when doomed == 1 }
";
const STEP: &str = "(idle or skip or lamp or burn or name or shoot or luck)";

#[derive(Default)]
struct Model {
    /// Those still in, by seat from 0.
    seats: BTreeSet<usize>,
    to_move: usize,
    mover: Option<usize>,
    is_over: bool,
    /// What has happened since the game began.
    log: Vec<Entry>,
    /// The steps of the turn that is being played.
    steps: Vec<String>,
    /// The turns played since the last round ended.
    in_round: usize,
    rounds: usize,
    lamp: bool,
    positions: Vec<(BTreeSet<usize>, usize, bool)>,
    /// What the last `after turn` should have been told.
    told: Vec<(&'static str, usize)>,
}

#[derive(PartialEq)]
enum Entry {
    Passed(usize),
    Moved,
    CardLeft,
    /// With whether a card left in it.
    TurnEnded(bool),
}

impl Model {
    fn after(&self, seat: usize) -> usize {
        *self
            .seats
            .range(seat + 1..)
            .chain(&self.seats)
            .next()
            .unwrap()
    }

    fn is_last(&self, seat: usize) -> bool {
        self.seats.iter().all(|&other| other <= seat)
    }

    fn all_passed(&self) -> bool {
        let since: Vec<_> = self
            .log
            .iter()
            .rev()
            .take_while(|entry| **entry != Entry::Moved)
            .collect();
        self.seats
            .iter()
            .all(|&seat| since.contains(&&Entry::Passed(seat)))
    }

    fn quiet_turns(&self) -> usize {
        let since = self
            .log
            .iter()
            .rev()
            .take_while(|entry| !matches!(entry, Entry::CardLeft | Entry::TurnEnded(true)));
        since
            .filter(|entry| **entry == Entry::TurnEnded(false))
            .count()
    }

    fn turns(&self) -> usize {
        self.log
            .iter()
            .filter(|entry| matches!(entry, Entry::TurnEnded(_)))
            .count()
    }

    fn note_position(&mut self) {
        self.positions
            .push((self.seats.clone(), self.to_move, self.lamp));
    }

    fn end_round(&mut self) {
        self.rounds += usize::from(std::mem::take(&mut self.in_round) > 0);
    }

    fn step(&mut self, text: &str) {
        self.steps.push(text.to_owned());
        self.lamp ^= text == "lamp";
        self.log.extend((text != "pass").then_some(Entry::Moved));
    }

    /// The seats that this turn's steps of one name have picked.
    fn picked(&self, name: &str) -> Vec<usize> {
        let seats = self
            .steps
            .iter()
            .filter_map(|step| step.strip_prefix(name)?.trim().parse::<usize>().ok());
        seats
            .map(|seat| seat - 1)
            .filter(|seat| self.seats.contains(seat))
            .collect()
    }

    fn did(&self, text: &str) -> bool {
        self.steps.iter().any(|step| step == text)
    }

    fn end_turn(&mut self, luck_counts: bool) {
        let mover = self.to_move;
        if self.steps.iter().all(|step| step == "pass") {
            self.log.push(Entry::Passed(mover));
        }
        self.log.push(Entry::TurnEnded(self.did("burn")));
        let named = self.picked("name").pop();
        self.to_move = named.unwrap_or(self.after(mover));
        self.told = vec![
            ("told_quiet", self.quiet_turns()),
            ("told_passed", self.all_passed().into()),
            ("told_next", self.to_move + 1),
        ];
        let is_lucky = luck_counts && self.did("luck");
        if is_lucky {
            self.to_move = mover;
        }
        self.mover = Some(mover);
        self.in_round += 1;
        if self.is_last(mover) && named != Some(mover) && !is_lucky {
            self.end_round();
        }
        let shot = self.picked("shoot");
        self.steps.clear();
        if shot.is_empty() {
            self.note_position()
        } else {
            self.leave_between_turns(&shot)
        }
    }

    fn leave(&mut self, seats: &[usize]) {
        self.seats.retain(|seat| !seats.contains(seat));
        self.is_over = self.seats.len() < 2;
    }

    fn leave_between_turns(&mut self, seats: &[usize]) {
        self.leave(seats);
        if self.is_over {
            return;
        }
        let heir = self.to_move;
        if !self.seats.contains(&heir) {
            self.to_move = self.after(heir);
        }
        if self.to_move < heir
            || self
                .mover
                .is_some_and(|mover| self.is_last(mover) && self.to_move != mover)
        {
            self.end_round();
        }
        self.note_position();
    }

    fn resign(&mut self, seat: usize) {
        if seat == self.to_move {
            self.log.extend(self.did("burn").then_some(Entry::CardLeft));
            self.steps.clear();
            self.leave_between_turns(&[seat]);
        } else {
            self.leave(&[seat]);
            self.positions.last_mut().unwrap().0.remove(&seat);
        }
    }

    fn expected(&self, counts_repetitions: bool) -> Vec<(&'static str, usize)> {
        let repetitions = self
            .positions
            .iter()
            .filter(|&position| Some(position) == self.positions.last())
            .count();
        let mut expected = vec![
            ("seat", self.to_move + 1),
            ("players_left", self.seats.len()),
            ("turn_number", self.turns() + 1),
            ("turns", self.turns()),
            ("rounds", self.rounds),
            ("round_over", (self.in_round == 0 && self.rounds > 0).into()),
            ("all_passed", self.all_passed().into()),
            ("quiet_turns", self.quiet_turns()),
            ("just_moved", (self.mover == Some(self.to_move)).into()),
        ];
        expected.extend(counts_repetitions.then_some(("repetitions", repetitions)));
        expected.extend(&self.told);
        expected
    }
}

/// Asks a game questions, each of which is checked only once.
struct Asker<'a> {
    game: &'a Game,
    queries: BTreeMap<&'static str, Query>,
}

impl Asker<'_> {
    fn ask(&mut self, state: &State, question: &'static str) -> usize {
        let rules = self.game.rules();
        let mut context = Context::default();
        let mut eval = Eval::new(rules, state, &mut context);
        match self
            .queries
            .entry(question)
            .or_insert_with(|| rules.query(question).unwrap())
        {
            Query::Number(number) => eval.number(number) as usize,
            Query::Condition(condition) => eval.holds(condition).into(),
            _ => panic!("{question} is neither a number nor a condition"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Kind {
    players: usize,
    steps: usize,
    /// A second `after turn` rule can give the mover another turn.
    has_luck: bool,
    /// With this the fast path hands whole moves to the plain evaluator, so it must be tried
    /// without, too.
    counts_repetitions: bool,
}

impl Kind {
    fn game(self) -> Game {
        let turn = vec![STEP; self.steps].join(" then ");
        let luck = if self.has_luck {
            "if lucky == 1 { again }"
        } else {
            ""
        };
        let limit = if self.counts_repetitions {
            "repetitions"
        } else {
            "turn_number"
        };
        let script = format!(
            "players {}  {SCRIPT}  turn {turn}  before turn sober {{ set lucky to 0 }}  after turn bonus {{ {luck} }}
             end long {{ draw when {limit} > 9999 }}",
            self.players
        );
        build(&script, "").unwrap()
    }

    fn random_step(self, chance: &mut Chance, likes_passing: bool) -> String {
        let seat = 1 + chance.below(self.players);
        match chance.below(if likes_passing { 150 } else { 16 }) {
            0..3 => "idle".to_owned(),
            3..5 => "lamp".to_owned(),
            5 => "burn".to_owned(),
            6 => "luck".to_owned(),
            7..9 => format!("name {seat}"),
            9 if self.players > 2 || chance.below(8) == 0 => format!("shoot {seat}"),
            _ => "pass".to_owned(),
        }
    }

    fn play(self, asker: &mut Asker<'_>, seed: u64) {
        let game = asker.game;
        let mut chance = Chance::new(seed);
        let mut runner = game.runner();
        let mut state = game.start(seed).unwrap();
        let mut model = Model {
            seats: (0..self.players).collect(),
            ..Model::default()
        };
        model.note_position();
        let mut story = Vec::new();
        while story.len() < 60 && !model.is_over {
            // A shot that a resignation cuts off would land a turn later, which the model does not
            // follow.
            if self.players > 2 && chance.below(16) == 0 && model.picked("shoot").is_empty() {
                let anyone = *model
                    .seats
                    .iter()
                    .nth(chance.below(model.seats.len()))
                    .unwrap();
                let seat = [anyone, model.to_move][chance.below(2)];
                story.push(format!("{} resigns", seat + 1));
                game.resign(&mut state, Seat(seat as u8)).unwrap();
                model.resign(seat);
            } else {
                let text = self.random_step(&mut chance, seed.is_multiple_of(3));
                let mv = game.find_move(&state, &text).unwrap().unwrap();
                play_on_both(game, &mut runner, &mut state, mv);
                model.step(&text);
                story.push(text);
                if model.steps.len() == self.steps {
                    model.end_turn(self.has_luck);
                }
            }
            assert_eq!(state.is_over(), model.is_over, "{self:?} {story:?}");
            for (question, value) in model
                .expected(self.counts_repetitions)
                .into_iter()
                .filter(|_| !model.is_over)
            {
                assert_eq!(
                    asker.ask(&state, question),
                    value,
                    "{question} in {self:?} after {story:?}"
                );
            }
        }
    }
}

#[test]
fn turns_follow_the_model_with_any_number_of_players() {
    for players in 1..=12 {
        for bits in 0..8 {
            let kind = Kind {
                players,
                steps: 1 + bits % 2,
                has_luck: bits & 2 != 0,
                counts_repetitions: bits & 4 != 0,
            };
            let game = kind.game();
            assert!(game.compiled().is_some());
            let mut asker = Asker {
                game: &game,
                queries: BTreeMap::new(),
            };
            (0..3).for_each(|round| {
                kind.play(&mut asker, (100 * players + 10 * bits + round) as u64)
            });
        }
    }
}
