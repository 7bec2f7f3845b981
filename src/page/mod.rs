//! The front that the browser page talks to: one JSON request in, one JSON reply out.
//!
//! The page and the engine travel in one file, so these requests are no promise. Links are.
//! `web/src/engine/types.ts` mirrors the replies.

mod attempts;
mod cards;
mod editing;
mod gallery;
mod host;
mod kit;
mod link;
mod messages;
mod moves;
mod news;
mod remix;
mod request;
mod said;
mod scenarios;
mod scene;
mod sitting;
mod study;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use self::editing::Editing;
use self::host::Desk;
use self::request::{Envelope, Request};
use self::sitting::Sitting;
use crate::diagnostic::Result;
use crate::files::decode;
use crate::stack::with_room;
use crate::words::Language;

/// What the page lends the engine.
#[derive(Clone, Copy)]
pub struct Browser {
    /// The time since some fixed moment.
    pub now: fn() -> Duration,
    /// Takes the JSON of a long request's progress.
    pub tell: fn(&str),
}

/// One worker's engine.
pub struct Page {
    desk: Rc<Desk>,
    sitting: Sitting,
    editing: Editing,
}

impl Page {
    /// It has no files and no game.
    pub fn new(browser: Browser) -> Self {
        let desk = Rc::new(Desk::new(browser));
        Self {
            sitting: Sitting::new(&desk),
            editing: Editing::default(),
            desk,
        }
    }

    /// `{"value": ...}`, or `{"error": "..."}` if the request failed.
    pub fn answer(&mut self, request: &str) -> String {
        let outcome = serde_json::from_str(request)
            .map_err(messages::bad_request)
            .and_then(|envelope| with_room(|| self.obey(envelope)));
        match outcome {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": self.desk.language.get().brief(&error) }),
        }
        .to_string()
    }

    fn obey(&mut self, envelope: Envelope) -> Result<Value> {
        let language: Language = envelope.lang.parse().unwrap_or_default();
        let desk = &*self.desk;
        desk.language.set(language);
        desk.fresh_seed.set(envelope.entropy);
        for (name, text) in &envelope.files {
            desk.shelf.borrow_mut().put(name, text.as_deref());
        }
        match envelope.request {
            Request::Act { action } => reply(self.sitting.act(action)?),
            Request::Scene { at } => reply(self.sitting.scene(at)?),
            Request::Attempt { squares, number } => {
                let table = self.sitting.uncovered()?;
                reply(attempts::explain(table, &squares, number, language)?)
            }
            Request::Complete { line } => reply(self.sitting.complete(&line)),
            Request::Link => reply(link::write(self.sitting.table()?, language)?),
            Request::Catalogue => reply(gallery::names()),
            Request::Preview { rules } => reply(gallery::preview(&rules.build(desk)?, language)?),
            Request::Prose { rules, generated } => {
                reply(editing::prose(&rules.build(desk)?, generated, language))
            }
            Request::Script { rules } => reply(editing::script(&rules.build(desk)?)?),
            Request::Vocabulary => reply(editing::vocabulary(language)),
            Request::Check { rules } => reply(self.editing.check(&rules, desk)?),
            Request::Explain { word } => reply(self.editing.explain(&word, language)),
            Request::Decode { name, bytes } => reply(decode(&link::bytes(&bytes)?, &name)?),
            Request::Test { scenario } => reply(scenarios::run(&scenario, desk)?),
            Request::Kit { rules, options } => {
                reply(kit::write(&rules.build(desk)?, &options, language)?)
            }
            Request::Judge { rules, seconds } => {
                reply(study::judgement(&rules.build(desk)?, seconds, desk)?)
            }
            Request::Tune {
                rules,
                seconds,
                keep,
            } => reply(study::repairs(&rules.build(desk)?, seconds, keep, desk)?),
        }
    }
}

fn reply(value: impl Serialize) -> Result<Value> {
    serde_json::to_value(value).map_err(messages::bad_request)
}
