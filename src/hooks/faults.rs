//! The mistakes found when loading.

use super::limits::FAULTS;
use super::messages::HookNote;
use crate::diagnostic::Diagnostic;

/// Once there are too many, finding more is not worth its time.
#[derive(Default)]
pub(super) struct Faults(pub Vec<Diagnostic>);

impl Faults {
    pub fn add(&mut self, fault: impl FnOnce() -> Diagnostic) {
        match self.0.len() {
            count if count < FAULTS.most => self.0.push(fault()),
            count if count == FAULTS.most => {
                self.0.push(FAULTS.refusal().hint(HookNote::MendThese))
            }
            _ => {}
        }
    }
}
