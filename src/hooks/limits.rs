//! The bounds of hooks. `docs/limits.md` states each of them.

use super::messages::{HookLimit, HookNote};
use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit {
    what: HookLimit,
    pub most: usize,
}

impl Limit {
    pub fn refusal(self) -> Diagnostic {
        let refusal = Diagnostic::limit(self.what, self.most);
        match self {
            FUEL => refusal.hint(HookNote::EndlessLoop),
            CALLS => refusal.hint(HookNote::EndlessCalls),
            NESTING | HOOK_BYTES | VARIABLES => refusal.hint(HookNote::SplitIt),
            _ => refusal,
        }
    }
}

pub(super) const HOOKS: Limit = Limit {
    what: HookLimit::Hooks,
    most: 1_000,
};
/// Rhai's parser is quadratic in places, and its positions stop at 65,535.
pub(super) const HOOK_BYTES: Limit = Limit {
    what: HookLimit::HookBytes,
    most: 10_000,
};
pub(super) const TOTAL_BYTES: Limit = Limit {
    what: HookLimit::TotalBytes,
    most: 200_000,
};
pub(super) const NESTING: Limit = Limit {
    what: HookLimit::Nesting,
    most: 200,
};
pub(super) const FAULTS: Limit = Limit {
    what: HookLimit::Faults,
    most: 20,
};

/// Data costs fuel by its size, so this bounds memory as well as time.
pub(super) const FUEL: Limit = Limit {
    what: HookLimit::Fuel,
    most: 2_000_000,
};
pub(super) const CALLS: Limit = Limit {
    what: HookLimit::Calls,
    most: 64,
};
pub(super) const VARIABLES: Limit = Limit {
    what: HookLimit::Variables,
    most: 256,
};
pub(super) const ITEMS: Limit = Limit {
    what: HookLimit::Items,
    most: 20_000,
};
pub(super) const DATA_DEPTH: Limit = Limit {
    what: HookLimit::DataDepth,
    most: 16,
};
pub(super) const TEXT_BYTES: Limit = Limit {
    what: HookLimit::TextBytes,
    most: 10_000,
};
pub(super) const REASON: Limit = Limit {
    what: HookLimit::Reason,
    most: 500,
};
