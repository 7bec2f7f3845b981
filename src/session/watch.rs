//! Notices when a script has been edited. It compares texts, since two edits can share a time
//! stamp.

use std::cell::RefCell;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source};
use crate::engine::{Game, Recipe};
use crate::files::Files;

/// The files that the last attempt to build a game asked for, and what it was given.
#[derive(Default)]
pub(super) struct Watch(Vec<Request>);

struct Request {
    reference: String,
    from: Option<Arc<Source>>,
    answer: Option<Arc<Source>>,
}

impl Watch {
    /// Builds a game, and watches what it read even if it is broken.
    pub fn build(recipe: &Recipe, files: &dyn Files) -> (Self, Result<Game>) {
        let recorder = Recorder {
            files,
            requests: RefCell::default(),
        };
        let game = Game::build(recipe, &recorder);
        (Self(recorder.requests.into_inner()), game)
    }

    pub fn of(game: &Game) -> Self {
        Self::build(game.recipe(), game.files()).0
    }

    /// Whether the rules in play come from a save and not from files.
    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    /// The name of a file that is no longer as it was.
    pub fn changed(&self, files: &dyn Files) -> Option<&str> {
        let differs = |request: &&Request| {
            files.open(&request.reference, request.from.as_deref()).ok() != request.answer
        };
        let request = self.0.iter().find(differs)?;
        Some(
            request
                .answer
                .as_ref()
                .map_or(&request.reference, |source| &source.name),
        )
    }
}

struct Recorder<'a> {
    files: &'a dyn Files,
    requests: RefCell<Vec<Request>>,
}

impl Files for Recorder<'_> {
    fn open(
        &self,
        reference: &str,
        from: Option<&Source>,
    ) -> std::result::Result<Arc<Source>, Diagnostic> {
        let opened = self.files.open(reference, from);
        let from = from.map(|from| Source::new(&from.name, &from.text));
        self.requests.borrow_mut().push(Request {
            reference: reference.to_owned(),
            from,
            answer: opened.clone().ok(),
        });
        opened
    }
}
