//! The world of a session in a browser: the user's files, and a tray for what it shows and writes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;

use super::Browser;
use super::messages::PageFault;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::files::{Files, Shelf};
use crate::session::{Block, Change, Document, Host, Kept, Save, Table};
use crate::words::Language;

pub(super) struct Desk {
    pub browser: Browser,
    pub language: Cell<Language>,
    pub fresh_seed: Cell<u64>,
    pub shelf: RefCell<Shelf>,
    pub kept: RefCell<Vec<String>>,
    pub tray: RefCell<Tray>,
    /// What commands have written, which they may write again.
    own_writing: RefCell<BTreeMap<String, String>>,
    /// Never raised: the page stops a worker by ending it.
    pub stop: AtomicBool,
}

/// What came of the request that is being answered.
#[derive(Default)]
pub(super) struct Tray {
    pub blocks: Vec<Block>,
    pub written: Vec<Written>,
    pub has_begun: bool,
    pub has_changed: bool,
}

#[derive(Serialize)]
pub(super) struct Written {
    pub name: String,
    pub text: String,
}

impl Desk {
    pub fn new(browser: Browser) -> Self {
        Self {
            browser,
            language: Cell::default(),
            fresh_seed: Cell::default(),
            shelf: RefCell::default(),
            kept: RefCell::default(),
            tray: RefCell::default(),
            own_writing: RefCell::default(),
            stop: AtomicBool::default(),
        }
    }

    /// Adds a file to the user's, and has the page store it.
    pub fn add(&self, name: &str, text: &str) {
        self.shelf.borrow_mut().put(name, Some(text));
        let (name, text) = (name.to_owned(), text.to_owned());
        self.tray.borrow_mut().written.push(Written { name, text });
    }

    pub fn save_called(&self, name: &str) -> Result<Save> {
        Save::parse(self.shelf.borrow().read(name)?, name)
    }
}

impl Files for Desk {
    fn open(
        &self,
        reference: &str,
        from: Option<&Source>,
    ) -> std::result::Result<Arc<Source>, Diagnostic> {
        self.shelf.borrow().open(reference, from)
    }
}

impl Host for Rc<Desk> {
    fn show(&self, block: Block) {
        self.tray.borrow_mut().blocks.push(block);
    }

    fn paces_bots(&self) -> bool {
        true
    }

    fn has_editor(&self) -> bool {
        true
    }

    fn clock(&self) -> Option<fn() -> Duration> {
        Some(self.browser.now)
    }

    fn language(&self) -> Language {
        self.language.get()
    }

    fn scripts(&self) -> &dyn Files {
        &**self
    }

    fn fresh_seed(&self) -> u64 {
        self.fresh_seed.get()
    }

    fn stop(&self) -> &AtomicBool {
        &self.stop
    }

    fn read_save(&self, path: &str) -> Result<Save> {
        self.save_called(path)
    }

    fn write(&self, path: &str, document: Document) -> Result<()> {
        let may_replace = |old: &str| match document {
            Document::Save(_) => Save::is_marked(old),
            Document::Picture(_) => true,
            Document::Source(_) => {
                (self.own_writing.borrow().get(path)).is_some_and(|own| own == old)
            }
        };
        if !self.shelf.borrow().get(path).is_none_or(may_replace) {
            return Err(Error::new(PageFault::Taken { file: path.into() }));
        }
        let text = match document {
            Document::Save(save) => save.text(true)?,
            Document::Picture(text) | Document::Source(text) => text.to_owned(),
        };
        self.add(path, &text);
        self.own_writing.borrow_mut().insert(path.to_owned(), text);
        Ok(())
    }

    fn path_from(&self, from: &str, path: &str) -> Result<String> {
        let folder = from.rfind('/').map_or("", |slash| &from[..=slash]);
        Ok(match path.strip_prefix(folder) {
            Some(inside) => inside.to_owned(),
            None => "../".repeat(folder.matches('/').count()) + path,
        })
    }

    fn keep(&self, _: &Table, change: Change) {
        let mut tray = self.tray.borrow_mut();
        tray.has_changed = true;
        tray.has_begun |= matches!(change, Change::Begun);
    }

    fn kept(&self) -> Result<Vec<Kept>> {
        let read = |(text, place): (&String, usize)| {
            let name = place.to_string();
            let save = Save::parse(text, &name);
            Kept { name, save }
        };
        Ok(self.kept.borrow().iter().zip(1..).map(read).collect())
    }

    fn take_over(&self, _: &Kept) {}
}
