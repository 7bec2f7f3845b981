//! Threads that do an analysis's jobs, and hand their results back in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

use super::messages::StudyFault;
use crate::analysis::{Jobs, Workers};
use crate::diagnostic::{Diagnostic, Result};

/// Room for the deepest rules that the limits allow. Hooks and the solver take more by themselves
/// when they need it.
const STACK_BYTES: usize = 4 << 20;

pub(super) struct Pool(rayon::ThreadPool);

impl Pool {
    /// `None` is a thread for each core.
    pub fn new(threads: Option<usize>) -> Result<Self> {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        ration_heaps();
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.unwrap_or(0))
            .stack_size(STACK_BYTES)
            .build();
        pool.map(Self).map_err(|error| {
            let title = StudyFault::CannotStartThreads {
                cause: error.to_string(),
            };
            Diagnostic::error(title)
                .hint(StudyFault::FewerThreads)
                .into()
        })
    }

    /// Does some work on one of the threads, whose stack is the same on every system.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.0.install(work)
    }
}

/// glibc reserves 64 MB of addresses for each thread's heap. Under `ulimit -v`, let those take a
/// quarter at most.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn ration_heaps() {
    const HEAP_BYTES: libc::rlim_t = 64 << 20;
    let mut limit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: `getrlimit` writes only to `limit`, and `mallopt` takes plain numbers.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_AS, &mut limit) == 0
            && limit.rlim_cur != libc::RLIM_INFINITY
        {
            libc::mallopt(
                libc::M_ARENA_MAX,
                (limit.rlim_cur / 4 / HEAP_BYTES).clamp(1, 1_024) as libc::c_int,
            );
        }
    }
}

struct Queue<T, Take> {
    /// The jobs that were begun, and those whose results were taken.
    begun: u64,
    taken: u64,
    /// No job from this one on is to be begun.
    end: u64,
    waiting: BTreeMap<u64, T>,
    take: Take,
}

impl<T, Take: FnMut(T) -> ControlFlow<()>> Queue<T, Take> {
    fn accept(&mut self, job: u64, result: T) {
        self.waiting.insert(job, result);
        while let Some(result) = self.waiting.remove(&self.taken) {
            self.taken += 1;
            if (self.take)(result).is_break() {
                self.end = self.begun;
            }
        }
    }
}

impl Workers for Pool {
    fn count(&self) -> usize {
        self.0.current_num_threads()
    }

    fn run<T: Send, Work: FnMut(u64) -> T>(
        &self,
        jobs: Jobs,
        equip: impl Fn() -> Work + Sync,
        take: impl FnMut(T) -> ControlFlow<()> + Send,
    ) {
        let lead = jobs.most_waiting.saturating_mul(self.count() as u64);
        let queue = Mutex::new(Queue {
            begun: 0,
            taken: 0,
            end: jobs.count,
            waiting: BTreeMap::new(),
            take,
        });
        let moved_on = Condvar::new();
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let next_job = || {
            let mut queue = moved_on
                .wait_while(lock(), |queue| queue.begun - queue.taken > lead)
                .ok()?;
            let job = Some(queue.begun).filter(|&job| job < queue.end)?;
            queue.begun += 1;
            Some(job)
        };
        self.0.broadcast(|_| {
            let mut work = None;
            while let Some(job) = next_job() {
                let result = work.get_or_insert_with(&equip)(job);
                lock().accept(job, result);
                moved_on.notify_all();
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;

    #[test]
    fn results_come_in_order_and_none_that_was_begun_is_lost() {
        let begun = AtomicU64::new(0);
        let work = |job| {
            begun.fetch_add(1, Ordering::Relaxed);
            std::thread::yield_now();
            job
        };
        let mut taken = Vec::new();
        Pool::new(Some(5)).unwrap().run(
            Jobs {
                count: u64::MAX,
                most_waiting: 2,
            },
            || &work,
            |job| {
                taken.push(job);
                if job < 500 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        assert_eq!(taken, Vec::from_iter(0..begun.into_inner()));
        assert!((501..=512).contains(&taken.len()), "{}", taken.len());
    }
}
