//! The steps of a game. Only a few states are kept; any other is played again from the nearest
//! before it.

use super::action::{Secret, Step};
use crate::diagnostic::Result;
use crate::engine::{Game, Report, State};

pub(super) struct History {
    steps: Vec<Step>,
    /// Each with the number of steps that lead to it, in order. The start and the present are
    /// always here.
    states: Vec<(usize, State)>,
    /// What the last step did, if it was a move.
    report: Option<Report>,
}

/// Kept states thin out with age: about 70 for the longest game, and going back N steps replays at
/// most N / 2.
fn is_worth_keeping(after: usize, now: usize) -> bool {
    after == 0 || (now - after) >> after.trailing_zeros() < 8
}

impl History {
    pub fn new(start: State) -> Self {
        Self {
            steps: Vec::new(),
            states: vec![(0, start)],
            report: None,
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn start(&self) -> &State {
        &self.states[0].1
    }

    pub fn state(&self) -> &State {
        &self.states[self.states.len() - 1].1
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// Takes a step, or fails and changes nothing.
    pub fn push(&mut self, game: &Game, mut step: Step) -> Result<()> {
        let (after, report) = step.take(game, self.state())?;
        step.secret =
            (report.as_ref()).map_or(Secret::Nothing, |report| Secret::of(report, &after));
        self.steps.push(step);
        let now = self.steps.len();
        self.states
            .retain(|&(after, _)| is_worth_keeping(after, now));
        self.states.push((now, after));
        self.report = report;
        Ok(())
    }

    /// Keeps the first `kept` steps, and returns the others.
    pub fn truncate(&mut self, game: &Game, kept: usize) -> Result<Vec<Step>> {
        if kept >= self.steps.len() {
            return Ok(Vec::new());
        }
        let dropped = self.steps.split_off(kept);
        // The last step is always taken again, for its report.
        self.states.retain(|&(after, _)| after == 0 || after < kept);
        self.report = None;
        for step in self.steps.split_off(self.states[self.states.len() - 1].0) {
            self.push(game, step)?;
        }
        Ok(dropped)
    }

    /// Gives each step from the index `first` on, with its index, its report and the state after
    /// it.
    pub fn retell(
        &self,
        game: &Game,
        first: usize,
        mut tell: impl FnMut(usize, &Step, Option<&Report>, &State),
    ) -> Result<()> {
        let Some(last) = self
            .steps
            .len()
            .checked_sub(1)
            .filter(|&last| last >= first)
        else {
            return Ok(());
        };
        if first < last {
            let (known, state) = self
                .states
                .iter()
                .rfind(|&&(after, _)| after <= first)
                .unwrap_or(&self.states[0]);
            let mut state = state.clone();
            for (index, step) in self.steps[..last].iter().enumerate().skip(*known) {
                let report;
                (state, report) = step.take(game, &state)?;
                if index >= first {
                    tell(index, step, report.as_ref(), &state);
                }
            }
        }
        tell(last, &self.steps[last], self.report(), self.state());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Recipe;
    use crate::files::Bundle;
    use crate::model::Chance;
    use crate::session::table::Action;

    #[test]
    fn few_states_are_kept_however_long_the_game() {
        assert!(
            (0..=100_000)
                .filter(|&after| is_worth_keeping(after, 100_000))
                .count()
                <= 70
        );
    }

    #[test]
    fn any_earlier_state_comes_back_exactly() {
        let script = "board 3 x 1  deal d { red puts 1 on a1  blue puts 2 on c1 }  before turn die { roll 1..6 }\n\
                      move step { my cards go king to empty  do score rolled }  end e { draw when repetitions > 999 }";
        let game = Game::build(&Recipe::parse("a.game"), &Bundle::of("a.game", script)).unwrap();
        let mut history = History::new(game.start(1).unwrap());
        let mut states = vec![history.state().clone()];
        let mut chance = Chance::new(1);
        for _ in 0..30 {
            for _ in 0..chance.below(60) {
                let mv = game.moves(history.state()).unwrap().pop();
                let seat = history.state().to_move();
                history
                    .push(
                        &game,
                        Step {
                            action: Action::Move(String::new()),
                            seat,
                            mv,
                            secret: Secret::Nothing,
                        },
                    )
                    .unwrap();
                states.push(history.state().clone());
            }
            let kept = states.len() - 1 - chance.below(states.len().min(50));
            let mut told = 0;
            let same = |index: usize, _: &Step, _: Option<&Report>, after: &State| {
                assert_eq!(*after, states[index + 1]);
                told += 1;
            };
            history.retell(&game, kept, same).unwrap();
            assert_eq!(history.truncate(&game, kept).unwrap().len(), told);
            states.truncate(kept + 1);
            assert_eq!(
                (history.state(), history.report().is_some()),
                (&states[kept], kept > 0)
            );
        }
    }
}
