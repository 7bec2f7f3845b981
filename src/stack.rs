//! Room on the stack, whichever thread the library is called on. A main thread on Windows has only 1 MB.

/// Enough to read or check the deepest script that the limits allow, even without optimisation.
const NEEDED: usize = 12 << 20;

/// Only the pages that are used cost memory.
pub(crate) fn with_room<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(NEEDED, NEEDED + (4 << 20), work)
}
