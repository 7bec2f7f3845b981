//! A host that keeps all that it is shown, in every language.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use crate::diagnostic::{Error, General, Result};
use crate::files::{Bundle, Files};
use crate::render;
use crate::session::{Block, Change, Document, Host, Kept, Save, Table};
use crate::words::Language;

#[derive(Default)]
pub(super) struct Screen {
    pub text: RefCell<String>,
    pub files: Bundle,
    stop: AtomicBool,
}

impl Screen {
    pub fn with(files: Bundle) -> Self {
        Self {
            files,
            ..Self::default()
        }
    }
}

impl Host for &Screen {
    fn show(&self, block: Block) {
        Language::all().for_each(|language| {
            *self.text.borrow_mut() += &render::block(&block, language, false)
        });
    }

    fn language(&self) -> Language {
        Language::ENGLISH
    }

    fn scripts(&self) -> &dyn Files {
        &self.files
    }

    fn fresh_seed(&self) -> u64 {
        1
    }

    fn stop(&self) -> &AtomicBool {
        &self.stop
    }

    fn read_save(&self, _: &str) -> Result<Save> {
        Err(Error::new(General::Error))
    }

    /// A save holds every secret, and says so.
    fn write(&self, _: &str, document: Document) -> Result<()> {
        if let Document::Picture(text) | Document::Source(text) = document {
            *self.text.borrow_mut() += text;
        }
        Ok(())
    }

    fn path_from(&self, _: &str, path: &str) -> Result<String> {
        Ok(path.to_owned())
    }

    fn keep(&self, _: &Table, _: Change) {}

    fn kept(&self) -> Result<Vec<Kept>> {
        Ok(Vec::new())
    }

    fn take_over(&self, _: &Kept) {}
}
