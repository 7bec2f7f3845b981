//! The sandbox with all that a hook may call.

use std::rc::Rc;

use super::sandbox::Sandbox;
use super::{helpers, views};

impl Sandbox {
    pub fn of_this_thread() -> Rc<Self> {
        thread_local!(static SANDBOX: Rc<Sandbox> = Rc::new(Sandbox::equipped()));
        SANDBOX.with(Rc::clone)
    }

    fn equipped() -> Self {
        let mut sandbox = Self::bare();
        helpers::offer(&mut sandbox);
        views::offer(&mut sandbox);
        sandbox
    }
}
