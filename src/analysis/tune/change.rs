//! A candidate for the repair, and which ones the user allows.

use serde::{Serialize, Serializer};

use crate::analysis::faults::AnalysisFault;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    Numbers,
    Decks,
    Variants,
    HeadStart,
    LastReply,
    FirstTurn,
    Pie,
    Mirror,
    Match,
}

/// As `--only` and `--keep` name them, in the order of [`Device`].
const DEVICES: [&str; 9] = [
    "numbers",
    "decks",
    "variants",
    "head-start",
    "last-reply",
    "first-turn",
    "pie",
    "mirror",
    "match",
];

impl Device {
    fn name(self) -> &'static str {
        DEVICES[self as usize]
    }
}

impl Serialize for Device {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Change {
    pub devices: Vec<Device>,
    pub variants: Vec<String>,
    /// Items of a script.
    pub lines: Vec<String>,
    /// The names of the game's own rules and variants that it alters.
    #[serde(skip)]
    pub touches: Vec<String>,
    /// How much players have to learn anew. Another value for one number is about 1.
    #[serde(skip)]
    pub size: f64,
}

impl Change {
    pub fn new(device: Device, size: f64, line: String) -> Self {
        Self {
            devices: vec![device],
            lines: vec![line],
            size,
            ..Self::default()
        }
    }

    pub fn touching(mut self, name: &str) -> Self {
        self.touches.push(name.to_owned());
        self
    }

    /// Whether the two are the same idea, in other amounts.
    pub fn is_like(&self, other: &Self) -> bool {
        self.devices == other.devices && self.touches == other.touches
    }

    /// `None` if one would undo the other.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let overlaps = self.touches.iter().any(|name| other.touches.contains(name));
        (!overlaps && !self.is_like(other)).then(|| Self {
            devices: [&self.devices[..], &other.devices].concat(),
            variants: [&self.variants[..], &other.variants].concat(),
            lines: [&self.lines[..], &other.lines].concat(),
            touches: [&self.touches[..], &other.touches].concat(),
            size: self.size + other.size,
        })
    }
}

/// Names of devices, of rules and of variants.
#[derive(Default)]
pub(crate) struct Leeway {
    /// If there are any, nothing else may change.
    pub only: Vec<String>,
    pub keep: Vec<String>,
}

impl Leeway {
    pub(super) fn check(&self, game: &Game) -> Result<()> {
        let rules = game.rule_texts().iter().map(|rule| rule.name.as_str());
        let variants = game.variants().iter().map(|variant| variant.name.as_str());
        let known: Vec<&str> = rules.chain(variants).chain(DEVICES).collect();
        let mut names = self.only.iter().chain(&self.keep);
        let Some(name) = names.find(|name| !known.contains(&name.as_str())) else {
            return Ok(());
        };
        let fault = AnalysisFault::NothingToTune {
            name: name.clone(),
            devices: DEVICES.map(str::to_owned).to_vec(),
        };
        Err(Diagnostic::error(fault).suggest(name, known).into())
    }

    pub(super) fn allows(&self, change: &Change) -> bool {
        let is_in = |names: &[String]| {
            let is_device = |name: &str| change.devices.iter().any(|own| own.name() == name);
            (names.iter()).any(|name| is_device(name) || change.touches.contains(name))
        };
        (self.only.is_empty() || is_in(&self.only)) && !is_in(&self.keep)
    }
}
