//! The system's clock. Whatever needs the time is handed this, so that another front can hand it its own.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub(crate) const SYSTEM: Option<fn() -> Duration> = Some(now);

/// The time since it was first asked.
pub(crate) fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
