//! Chooses instructions at run time, so that a plain `cargo install` gets the processor's best.
//!
//! The machine's methods are all inlined into closures passed to [`Cpu::call`], and so are compiled
//! once for each kind of processor.

pub(super) trait Cpu: Send + 'static {
    /// Runs `work` as a function of its own, with this processor's instructions.
    fn call<R>(work: impl FnOnce() -> R) -> R;

    /// The position of the `n`-th set bit, counted from 0.
    fn nth_bit(word: u64, n: u32) -> u8;
}

pub(super) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn call<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn nth_bit(word: u64, mut n: u32) -> u8 {
        let mut start = 0;
        for width in [32, 16, 8, 4, 2, 1] {
            let below = (word >> start & ((1 << width) - 1)).count_ones();
            let is_above = u32::from(n >= below);
            (n, start) = (n - is_above * below, start + is_above * width);
        }
        start as u8
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use modern::with_best;

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn with_best<T: ForCpu>(task: T) -> T::Output {
    task.with::<Portable>()
}

/// Something to be made for whichever processor this is.
pub(super) trait ForCpu {
    type Output;

    fn with<C: Cpu>(self) -> Self::Output;
}

#[cfg(target_arch = "x86_64")]
mod modern {
    use super::{Cpu, ForCpu, Portable};

    /// Private, so that it can be had only from [`with_best`], which has checked the processor.
    struct Modern;

    pub fn with_best<T: ForCpu>(task: T) -> T::Output {
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            task.with::<Modern>()
        } else {
            task.with::<Portable>()
        }
    }

    #[inline(never)]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn call<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    impl Cpu for Modern {
        #[inline(always)]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            // SAFETY: `with_best` has found these instructions.
            unsafe { call(work) }
        }

        #[inline(always)]
        fn nth_bit(word: u64, n: u32) -> u8 {
            // SAFETY: as above.
            unsafe { std::arch::x86_64::_pdep_u64(1_u64.wrapping_shl(n), word) }.trailing_zeros() as u8
        }
    }
}
