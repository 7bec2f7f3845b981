//! Chooses instructions at run time, so that a plain `cargo install` gets the processor's best.
//!
//! The machine's hottest methods are inlined into closures passed to [`Cpu::call`], and so are compiled
//! once for each kind of processor.

pub(super) trait Cpu: Send + 'static {
    /// Runs `work` as a function of its own, with this processor's instructions.
    fn call<A, B, D, R>(a: &mut A, b: &B, d: D, work: impl FnOnce(&mut A, &B, D) -> R) -> R;

    /// The position of the `n`-th set bit, counted from 0.
    fn nth_bit(word: u64, n: u32) -> u8;
}

pub(super) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn call<A, B, D, R>(a: &mut A, b: &B, d: D, work: impl FnOnce(&mut A, &B, D) -> R) -> R {
        work(a, b, d)
    }

    #[inline(always)]
    fn nth_bit(word: u64, n: u32) -> u8 {
        const ONES: u64 = u64::MAX / 0xff;
        const TOPS: u64 = ONES << 7;
        let pairs = word - (word >> 1 & (0x55 * ONES));
        let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
        // Each byte holds the count of its own bits and of all below.
        let sums = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
        let passed = (u64::from(n).wrapping_mul(ONES) | TOPS) - sums;
        let start = (!passed & TOPS).trailing_zeros() & 56;
        let left = n.wrapping_sub(u32::from((sums << 8 >> start) as u8));
        start as u8 + BITS_OF_BYTE[usize::from((word >> start) as u8)][left as usize % 8]
    }
}

/// The positions of each byte's set bits.
static BITS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0_usize;
    while byte < 256 {
        let (mut left, mut count) = (byte, 0);
        while left != 0 {
            table[byte][count] = left.trailing_zeros() as u8;
            (left, count) = (left & (left - 1), count + 1);
        }
        byte += 1;
    }
    table
};

#[test]
fn every_set_bit_is_found_by_its_count() {
    let mut chance = crate::model::Chance::new(1);
    let random = (0..300).map(|shift| (chance.next() & chance.next()) >> (shift % 64));
    for word in random.chain([u64::MAX, 1 << 63]) {
        for (n, bit) in (0..).zip((0..64).filter(|bit| word >> bit & 1 == 1)) {
            assert_eq!(Portable::nth_bit(word, n), bit, "{word:x}");
        }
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
    use std::arch::x86_64::{__cpuid, _pdep_u64};
    use std::sync::Once;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::{Cpu, ForCpu, Portable};

    /// A flag, since a third kind of processor would mean compiling the whole machine a third time.
    static AVOIDS_PDEP: AtomicBool = AtomicBool::new(false);

    /// Private, so that it can be had only from [`with_best`], which has checked the processor.
    struct Modern;

    pub fn with_best<T: ForCpu>(task: T) -> T::Output {
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            static ASKED: Once = Once::new();
            ASKED.call_once(|| {
                let maker = __cpuid(0);
                let vendor = [maker.ebx, maker.edx, maker.ecx].map(u32::to_le_bytes);
                AVOIDS_PDEP.store(
                    has_slow_pdep(vendor.as_flattened(), __cpuid(1).eax),
                    Ordering::Relaxed,
                );
            });
            task.with::<Modern>()
        } else {
            task.with::<Portable>()
        }
    }

    /// Before Zen 3, AMD's `pdep` is microcode that takes up to 290 cycles. Hygon's processors are
    /// Zen 1.
    fn has_slow_pdep(vendor: &[u8], signature: u32) -> bool {
        const ZEN_3: u32 = 0x19;
        let base_family = signature >> 8 & 0xf;
        let family = if base_family == 0xf {
            base_family + (signature >> 20 & 0xff)
        } else {
            base_family
        };
        matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") && family < ZEN_3
    }

    /// Cold, so that it costs the other processors no registers.
    #[cold]
    #[inline(never)]
    #[target_feature(enable = "bmi1,bmi2,popcnt")]
    fn nth_bit_by_counting(word: u64, n: u32) -> u8 {
        Portable::nth_bit(word, n)
    }

    #[inline(never)]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn call<A, B, D, R>(a: &mut A, b: &B, d: D, work: impl FnOnce(&mut A, &B, D) -> R) -> R {
        work(a, b, d)
    }

    impl Cpu for Modern {
        #[inline(always)]
        fn call<A, B, D, R>(a: &mut A, b: &B, d: D, work: impl FnOnce(&mut A, &B, D) -> R) -> R {
            // SAFETY: `with_best` has found these instructions.
            unsafe { call(a, b, d, work) }
        }

        #[inline(always)]
        fn nth_bit(word: u64, n: u32) -> u8 {
            if AVOIDS_PDEP.load(Ordering::Relaxed) {
                // SAFETY: as above.
                return unsafe { nth_bit_by_counting(word, n) };
            }
            // SAFETY: as above.
            unsafe { _pdep_u64(1_u64.wrapping_shl(n), word) }.trailing_zeros() as u8
        }
    }

    #[test]
    fn pdep_is_avoided_only_where_it_is_microcode() {
        let known: [(&str, &[u8], u32, bool); 9] = [
            ("Excavator", b"AuthenticAMD", 0x0066_0f01, true),
            ("Zen 1", b"AuthenticAMD", 0x0080_0f11, true),
            ("Zen 2", b"AuthenticAMD", 0x0083_0f10, true),
            ("Dhyana", b"HygonGenuine", 0x0090_0f01, true),
            ("Zen 3", b"AuthenticAMD", 0x00a0_0f11, false),
            ("Zen 4", b"AuthenticAMD", 0x00a1_0f11, false),
            ("Zen 5", b"AuthenticAMD", 0x00b4_0f40, false),
            ("Haswell", b"GenuineIntel", 0x0003_06c3, false),
            ("Skylake", b"GenuineIntel", 0x0005_06e3, false),
        ];
        for (name, vendor, signature, is_slow) in known {
            assert_eq!(has_slow_pdep(vendor, signature), is_slow, "{name}");
        }
    }
}
