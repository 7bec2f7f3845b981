//! A host that keeps all that it is shown, in every language.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use crate::diagnostic::Result;
use crate::files::{Bundle, Files};
use crate::render;
use crate::session::{Block, Change, Document, Host, Kept, Mode, Save, Session, Table};
use crate::words::Language;

#[derive(Default)]
pub(super) struct Screen {
    pub text: RefCell<String>,
    pub files: Bundle,
    /// A terminal, which a wipe clears, and not a pipe.
    pub is_terminal: bool,
    stop: AtomicBool,
    saved: RefCell<Option<String>>,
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
        if matches!(block, Block::Wipe) {
            self.text.take();
        }
        Language::all().for_each(|language| {
            *self.text.borrow_mut() += &(render::block(&block, language, false) + "\n")
        });
    }

    fn has_screen(&self) -> bool {
        self.is_terminal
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

    fn read_save(&self, path: &str) -> Result<Save> {
        Save::parse(self.saved.borrow().as_deref().unwrap_or_default(), path)
    }

    /// A save holds every secret, and says so.
    fn write(&self, _: &str, document: Document) -> Result<()> {
        match document {
            Document::Picture(text) | Document::Source(text) => *self.text.borrow_mut() += text,
            Document::Save(save) => *self.saved.borrow_mut() = Some(save.text(false)?),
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

/// What the last of some lines prints, in every language, with single spaces. `a.game` is `script`.
pub(super) fn last_shown(script: &str, lines: &str) -> String {
    let script = format!("board 3 x 3\n{script}\nend e {{ draw when turn_number > 99 }}");
    let screen = Screen::with(Bundle::of("a.game", &script));
    let mut session = Session::new(&screen, Mode::Live);
    let mut shown = String::new();
    for line in lines.split("; ") {
        let refusal = session.run(line).err().map(|error| error.to_string());
        shown = screen.text.take() + refusal.unwrap_or_default().as_str();
    }
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A part that begins with `!` must be absent.
#[track_caller]
pub(super) fn assert_shown(script: &str, lines: &str, parts: &[&str]) {
    let shown = last_shown(script, lines);
    for part in parts {
        let holds = part
            .strip_prefix('!')
            .map_or(shown.contains(part), |part| !shown.contains(part));
        assert!(holds, "{lines}: {part}\n{shown}");
    }
}
