//! The system's clock. Whatever needs the time is handed this, so that another front can hand it
//! its own.

use std::time::Duration;

#[cfg(feature = "cli")]
pub(crate) const SYSTEM: Option<fn() -> Duration> = Some(now);
#[cfg(not(feature = "cli"))]
pub(crate) const SYSTEM: Option<fn() -> Duration> = None;

/// The time since it was first asked.
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_types)]
pub(crate) fn now() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
