//! How long a search may go on.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub(crate) struct Budget<'a> {
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    most_steps: u64,
    steps: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    /// A step is a playout or a position. Such a search is the same on every machine.
    pub fn steps(steps: u64, stop: &'a AtomicBool) -> Self {
        Self { stop, deadline: None, most_steps: steps, steps: 0, is_spent: false }
    }

    pub fn time(time: Duration, stop: &'a AtomicBool) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::steps(u64::MAX, stop) }
    }

    /// Pays for one step, if there is anything left. Once it has refused, it always does.
    pub fn allows_step(&mut self) -> bool {
        self.is_spent = self.is_spent
            || self.steps == self.most_steps
            || self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.steps += u64::from(!self.is_spent);
        !self.is_spent
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn steps_taken(&self) -> u64 {
        self.steps
    }
}
