//! How a front shares out work. An analysis gives the same results however that is done.

use std::ops::ControlFlow;

#[derive(Clone, Copy)]
pub(crate) struct Jobs {
    /// They are numbered from 0.
    pub count: u64,
    /// How many results, for each worker, may be kept waiting for an earlier one.
    pub most_waiting: u64,
}

impl Jobs {
    /// For results that will all be kept anyway.
    pub fn kept(count: u64) -> Self {
        Self {
            count,
            most_waiting: u64::MAX,
        }
    }
}

pub(crate) trait Workers {
    /// How many jobs can be under way at once.
    fn count(&self) -> usize;

    /// Each worker calls `equip` once, and does its jobs with what that gives. `take` gets the
    /// results in the order of their jobs. Once it has broken off no job is begun, but it still
    /// gets those that were under way.
    fn run<T: Send, Work: FnMut(u64) -> T>(
        &self,
        jobs: Jobs,
        equip: impl Fn() -> Work + Sync,
        take: impl FnMut(T) -> ControlFlow<()> + Send,
    );
}

/// Does the jobs itself, in order.
#[cfg(any(feature = "page", test))]
pub(crate) struct OneByOne;

#[cfg(any(feature = "page", test))]
impl Workers for OneByOne {
    fn count(&self) -> usize {
        1
    }

    fn run<T: Send, Work: FnMut(u64) -> T>(
        &self,
        jobs: Jobs,
        equip: impl Fn() -> Work + Sync,
        take: impl FnMut(T) -> ControlFlow<()> + Send,
    ) {
        _ = (0..jobs.count).map(equip()).try_for_each(take);
    }
}

pub(super) fn go_on_if(goes_on: bool) -> ControlFlow<()> {
    if goes_on {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}
