//! What the page can ask.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::host::Desk;
use super::kit::KitOptions;
use crate::diagnostic::Result;
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, Files};

#[derive(Deserialize)]
pub(super) struct Envelope {
    pub lang: String,
    /// The seed of whatever this request starts without one.
    pub entropy: u64,
    /// The user's files that have changed since the last request. `None` is one that has gone.
    pub files: BTreeMap<String, Option<String>>,
    pub request: Request,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub(super) enum Request {
    Act {
        action: Action,
    },
    /// The present, or the game after so many steps.
    Scene {
        at: Option<usize>,
    },
    /// Why some squares, with a number or without, make no legal move.
    Attempt {
        squares: Vec<String>,
        number: Option<i64>,
    },
    Complete {
        line: String,
    },
    Link,
    Catalogue,
    Preview {
        rules: Rules,
    },
    Prose {
        rules: Rules,
        generated: bool,
    },
    Script {
        rules: Rules,
    },
    Vocabulary,
    Check {
        rules: Rules,
    },
    Explain {
        word: String,
    },
    /// `bytes` are in base64.
    Decode {
        name: String,
        bytes: String,
    },
    Test {
        scenario: String,
    },
    Kit {
        rules: Rules,
        options: KitOptions,
    },
    Judge {
        rules: Rules,
        seconds: u16,
    },
    Tune {
        rules: Rules,
        seconds: u16,
        keep: Vec<String>,
    },
}

/// Whatever may change the game on the table.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Action {
    /// `bots` are by seat; the last one stands for all further seats.
    Start {
        rules: Rules,
        seed: Option<String>,
        bots: Vec<Option<String>>,
    },
    Open {
        name: String,
        save: String,
    },
    /// `isSent`: it came in a link, and not in a page of its own.
    OpenLink {
        link: String,
        is_sent: bool,
    },
    Play {
        text: String,
    },
    Bot,
    /// A button.
    Command {
        name: String,
        argument: String,
    },
    /// A line of the console. `kept` are the saves that `resume` offers.
    Type {
        line: String,
        kept: Vec<String>,
    },
    /// The person to move has the screen to themselves.
    Uncover,
    /// Copies the game's scripts among the user's, and goes on under the copy.
    Remix,
    /// Writes a repair as a script that extends the game, and starts that.
    Repair {
        recipe: Recipe,
    },
}

/// A set of rules, which any worker can build.
#[derive(Deserialize)]
pub(super) struct Rules {
    pub recipe: Recipe,
    /// Those of a game that came in a save or a link. Otherwise the user's files serve.
    pub files: Option<Bundle>,
}

impl Rules {
    pub fn build(&self, desk: &Desk) -> Result<Game> {
        Game::build(&self.recipe, self.files(desk))
    }

    pub fn files<'a>(&'a self, desk: &'a Desk) -> &'a dyn Files {
        match &self.files {
            Some(bundle) => bundle,
            None => desk,
        }
    }
}
