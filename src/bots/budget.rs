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
    work_left: u64,
    /// The thinker's count of work when it was last noted.
    work_noted: Option<u64>,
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
            work_left: u64::MAX,
            work_noted: None,
            is_spent: false,
        }
    }

    /// A unit of work is about a nanosecond, but is counted alike on every machine.
    pub fn work(work: u64, stop: &'a AtomicBool) -> Self {
        Self {
            work_left: work,
            ..Self::steps(u64::MAX, stop)
        }
    }

    pub(super) fn within_steps(self, most_steps: u64) -> Self {
        Self { most_steps, ..self }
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

    /// One of so many equal parts of what is left.
    pub(super) fn part(&self, parts: u32) -> Self {
        let shorten = |timer: Timer| {
            let began = (timer.now)();
            Timer {
                began,
                deadline: began + timer.deadline.saturating_sub(began) / parts,
                ..timer
            }
        };
        Self {
            timer: self.timer.map(shorten),
            work_left: self.work_left / u64::from(parts),
            work_noted: None,
            ..*self
        }
    }

    /// So much work on top of what is left, though no more time.
    pub(super) fn extra(&self, work: u64) -> Self {
        Self {
            timer: self.timer,
            ..Self::work(work, self.stop)
        }
    }

    /// So much work, however long it takes.
    pub(super) fn untimed(&self, work: u64) -> Self {
        Self::work(work, self.stop)
    }

    /// Pays for the work that the count shows to have been done since it was last noted.
    pub(super) fn allows_more(&mut self, work: u64) -> bool {
        let done = work - self.work_noted.replace(work).unwrap_or(work);
        self.work_left = self.work_left.saturating_sub(done);
        self.is_spent = self.is_spent || self.work_left == 0 || self.is_called_off();
        !self.is_spent
    }

    /// The time is up, or the search has been told to stop.
    pub(super) fn is_called_off(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
            || (self.timer).is_some_and(|timer| (timer.now)() >= timer.deadline)
    }

    /// Pays for one step, if there is anything left. Once it has refused, it always does.
    pub(super) fn allows_step_after(&mut self, work: u64) -> bool {
        self.is_spent |= self.steps == self.most_steps;
        self.steps += u64::from(self.allows_more(work));
        !self.is_spent
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// About how much work is still allowed, by the count or by the clock.
    pub(super) fn work_in_all(&self) -> u64 {
        let time = self
            .timer
            .map(|timer| timer.deadline.saturating_sub(timer.began));
        let by_clock = time.and_then(|time| time.as_nanos().try_into().ok());
        self.work_left.min(by_clock.unwrap_or(u64::MAX))
    }

    pub(super) fn is_timed(&self) -> bool {
        self.timer.is_some()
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
