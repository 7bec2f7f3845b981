//! Ctrl-C as a request to stop, in place of the end of the program.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static RAISED: AtomicBool = AtomicBool::new(false);

/// From the first call on, Ctrl-C raises this flag. If it is still raised at the next Ctrl-C, the
/// program ends.
pub(super) fn flag() -> &'static AtomicBool {
    static INSTALL: Once = Once::new();
    // Where no handler can be set, Ctrl-C keeps its usual meaning.
    INSTALL.call_once(|| {
        _ = ctrlc::set_handler(|| {
            if RAISED.swap(true, Ordering::Relaxed) {
                std::process::exit(130);
            }
        });
    });
    &RAISED
}
