//! The bounds of hooks. `docs/limits.md` states each of them.

use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit {
    what: &'static str,
    pub most: usize,
}

impl Limit {
    pub fn refusal(self) -> Diagnostic {
        let refusal = Diagnostic::limit(self.what, self.most);
        match self {
            FUEL => refusal.hint("look for a loop that never ends"),
            CALLS => refusal.hint("look for a hook that calls itself without end"),
            NESTING | HOOK_BYTES | VARIABLES => refusal.hint("split it into smaller hooks"),
            _ => refusal,
        }
    }
}

pub(super) const HOOKS: Limit = Limit { what: "hooks", most: 1_000 };
/// Rhai's parser is quadratic in places, and its positions stop at 65,535.
pub(super) const HOOK_BYTES: Limit = Limit { what: "bytes in one hook", most: 10_000 };
pub(super) const TOTAL_BYTES: Limit = Limit { what: "bytes in all hooks together", most: 200_000 };
pub(super) const NESTING: Limit = Limit { what: "levels of brackets, blocks and operators in a hook", most: 200 };
pub(super) const FAULTS: Limit = Limit { what: "mistakes in hooks to show at once", most: 20 };

/// Data costs fuel by its size, so this bounds memory as well as time.
pub(super) const FUEL: Limit = Limit { what: "steps in one call of a hook (its fuel)", most: 2_000_000 };
pub(super) const CALLS: Limit = Limit { what: "calls of hooks inside one another", most: 64 };
pub(super) const VARIABLES: Limit = Limit { what: "variables in a hook", most: 256 };
pub(super) const ITEMS: Limit = Limit { what: "items in a hook's list or map (its memory)", most: 20_000 };
pub(super) const DATA_DEPTH: Limit = Limit { what: "lists or maps inside one another in a hook", most: 16 };
pub(super) const TEXT_BYTES: Limit = Limit { what: "bytes of text in a hook's value (its memory)", most: 10_000 };
pub(super) const REASON: Limit = Limit { what: "characters in a hook's reason", most: 500 };
