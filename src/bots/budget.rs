//! How long a search may go on.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A front's clock: the time since any fixed moment.
pub(crate) type Now = fn() -> Duration;

pub(crate) struct Budget<'a> {
    stop: &'a AtomicBool,
    timer: Option<Timer>,
    most_steps: u64,
    steps: u64,
    is_spent: bool,
}

#[derive(Clone, Copy)]
struct Timer {
    now: Now,
    began: Duration,
    deadline: Duration,
}

impl<'a> Budget<'a> {
    /// A step is a playout or a position. Such a search is the same on every machine.
    pub fn steps(steps: u64, stop: &'a AtomicBool) -> Self {
        Self {
            stop,
            timer: None,
            most_steps: steps,
            steps: 0,
            is_spent: false,
        }
    }

    pub fn time(time: Duration, now: Now, stop: &'a AtomicBool) -> Self {
        let began = now();
        Self {
            timer: Some(Timer {
                now,
                began,
                deadline: began.saturating_add(time),
            }),
            ..Self::steps(u64::MAX, stop)
        }
    }

    /// Pays for one step, if there is anything left. Once it has refused, it always does.
    pub fn allows_step(&mut self) -> bool {
        self.is_spent = self.is_spent
            || self.steps == self.most_steps
            || self.stop.load(Ordering::Relaxed)
            || self
                .timer
                .is_some_and(|timer| (timer.now)() >= timer.deadline);
        self.steps += u64::from(!self.is_spent);
        !self.is_spent
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn steps_taken(&self) -> u64 {
        self.steps
    }

    /// Zero for a budget of steps, which has no clock.
    pub fn time_taken(&self) -> Duration {
        self.timer.map_or(Duration::ZERO, |timer| {
            (timer.now)().saturating_sub(timer.began)
        })
    }
}
