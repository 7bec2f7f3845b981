//! What the rules met on the way, for reports and for coverage.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use crate::limits::{CAUSES, SIGHTINGS};
use crate::model::{Combination, Face, Layout, Seat};

/// Who will be told what comes of an evaluation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::engine) enum Audience {
    Everyone,
    Seat(Seat),
}

/// A combination with its cards as they looked when it was found.
pub(in crate::engine) struct Sighting {
    pub combination: Combination,
    pub faces: SmallVec<[Option<Face>; 6]>,
}

impl Sighting {
    pub fn new(combination: &Combination, layout: &Layout) -> Self {
        let faces = combination
            .members
            .iter()
            .map(|member| layout.card(member.square).map(Face::from));
        Self {
            combination: combination.clone(),
            faces: faces.collect(),
        }
    }
}

#[derive(Default)]
pub(in crate::engine) struct Trace {
    pub patterns: BTreeSet<usize>,
    pub hooks: BTreeSet<usize>,
    /// `None` if nothing is told, or if it is told to someone who may see everything.
    pub audience: Option<Audience>,
    /// The number that the move under way names is known only to its player.
    pub card_is_private: bool,
    /// Whether to fill in what follows.
    pub is_listening: bool,
    pub combinations: Vec<Sighting>,
    pub reasons: Vec<String>,
    pub reasons_left_out: usize,
}

impl Trace {
    pub fn forget(&mut self) {
        self.combinations.clear();
        self.reasons.clear();
        self.reasons_left_out = 0;
    }

    pub fn note_combinations(&mut self, found: &[Combination], layout: &Layout) {
        // A group is no news.
        let news = found.iter().filter(|each| each.pattern.is_some());
        let room = SIGHTINGS - self.combinations.len();
        self.combinations
            .extend(news.take(room).map(|each| Sighting::new(each, layout)));
    }

    pub fn note_reason(&mut self, reason: String) {
        if self.reasons.len() < CAUSES {
            self.reasons.push(reason);
        } else {
            self.reasons_left_out += 1;
        }
    }
}
