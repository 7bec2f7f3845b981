//! Directions, which are worked out so that they get the same words however they were written.

use std::collections::BTreeSet;

use super::told::depending;
use super::travel::Travel;
use crate::diagnostic::Message;
use crate::model::Offset;
use crate::phrases::messages::{Joint, Way};

/// So far to the right, and so far ahead.
type Step = (i32, i32);

#[derive(Clone)]
pub(in crate::phrases) enum Ways {
    /// As the player sees them.
    Fixed(BTreeSet<Step>),
    Worded(Message),
    Either(Vec<Ways>),
    If(Message, Box<[Ways; 2]>),
}

pub(super) const STRAIGHTS: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONALS: [Step; 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn every_way((x, y): Step) -> [Step; 8] {
    Offset::new(x, y)
        .every_way()
        .map(|offset| (offset.x, offset.y))
}

fn is_leap(&(x, y): &Step) -> bool {
    x.abs().max(y.abs()) > 1
}

impl Ways {
    pub fn either(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut fixed = BTreeSet::new();
        let mut others = Vec::new();
        for part in parts {
            match part {
                Self::Fixed(steps) => fixed.extend(steps),
                other => others.push(other),
            }
        }
        if !fixed.is_empty() || others.is_empty() {
            others.insert(0, Self::Fixed(fixed));
        }
        if others.len() == 1 {
            others.remove(0)
        } else {
            Self::Either(others)
        }
    }

    pub fn every_way(self) -> Self {
        match self {
            Self::Fixed(steps) => Self::Fixed(steps.into_iter().flat_map(every_way).collect()),
            other => Self::Worded(Way::Turned { ways: other.told() }.into()),
        }
    }

    pub fn except(self, others: Self) -> Self {
        match (&self, &others) {
            (Self::Fixed(steps), Self::Fixed(others)) => Self::Fixed(steps - others),
            _ => Self::Worded(
                Way::Except {
                    ways: self.told(),
                    others: others.told(),
                }
                .into(),
            ),
        }
    }

    /// Whether it matters where the player sits.
    pub fn is_one_sided(&self) -> bool {
        match self {
            Self::Fixed(steps) => !steps
                .iter()
                .flat_map(|&step| every_way(step))
                .all(|step| steps.contains(&step)),
            Self::Worded(_) => false,
            Self::Either(parts) => parts.iter().any(Self::is_one_sided),
            Self::If(_, both) => both.iter().any(Self::is_one_sided),
        }
    }

    pub(super) fn leaps(&self) -> bool {
        matches!(self, Self::Fixed(steps) if steps.iter().any(is_leap))
    }

    pub fn told(&self) -> Message {
        match self {
            Self::Fixed(steps) if steps.is_empty() => Way::Nowhere.into(),
            Self::Fixed(steps) => Joint::Or {
                parts: named(steps.clone()),
            }
            .into(),
            Self::Worded(phrase) => phrase.clone(),
            Self::Either(parts) => Joint::Or {
                parts: parts.iter().map(Self::told).collect(),
            }
            .into(),
            Self::If(condition, both) => depending(condition, both.each_ref().map(Self::told)),
        }
    }

    /// Steps to a neighbour and leaps are counted in different words, so they become separate
    /// lines.
    pub fn travel(self, slides: bool) -> Travel {
        match self {
            Self::Fixed(steps) if steps.iter().any(is_leap) && !steps.iter().all(is_leap) => {
                let (leaps, steps) = steps.into_iter().partition(is_leap);
                Travel::either([steps, leaps].map(|steps| Self::Fixed(steps).travel(slides)))
            }
            Self::Either(parts) if parts.iter().any(Self::has_leap) => {
                Travel::either(parts.into_iter().map(|part| part.travel(slides)))
            }
            Self::If(condition, both) if both.iter().any(Self::has_leap) => {
                Travel::If(condition, both.map(|each| each.travel(slides)).into())
            }
            ways => Travel::line(ways, slides),
        }
    }

    pub fn has_leap(&self) -> bool {
        match self {
            Self::Fixed(_) | Self::Worded(_) => self.leaps(),
            Self::Either(parts) => parts.iter().any(Self::has_leap),
            Self::If(_, both) => both.iter().any(Self::has_leap),
        }
    }
}

/// The largest families first.
fn named(mut steps: BTreeSet<Step>) -> Vec<Message> {
    let families: [(&[Step], Way); 7] = [
        (&[STRAIGHTS, DIAGONALS].concat(), Way::All),
        (&STRAIGHTS, Way::Straights),
        (&DIAGONALS, Way::Diagonals),
        (&[(-1, 1), (0, 1), (1, 1)], Way::Forward),
        (&[(-1, 1), (1, 1)], Way::Slant { ahead: true }),
        (&[(-1, -1), (1, -1)], Way::Slant { ahead: false }),
        (&[(-1, 0), (1, 0)], Way::Sideways),
    ];
    fn take(steps: &mut BTreeSet<Step>, family: &[Step]) -> bool {
        let is_whole = family.iter().all(|step| steps.contains(step));
        steps.retain(|step| !is_whole || !family.contains(step));
        is_whole
    }
    let mut ways: Vec<Way> = families
        .into_iter()
        .filter(|(family, _)| take(&mut steps, family))
        .map(|(_, way)| way)
        .collect();
    while let Some(&step @ (x, y)) = steps.last() {
        let across = i64::from(x.abs());
        let along = i64::from(y.abs());
        let right = x > 0;
        let ahead = y > 0;
        ways.push(
            match (
                across.max(along),
                across.min(along),
                take(&mut steps, &every_way(step)),
            ) {
                (2, 1, true) => Way::Knight,
                (long, short, true) => Way::Leaps { long, short },
                (1, 1, _) => Way::Corner { ahead, right },
                (1, ..) if x == 0 => Way::Straight { ahead },
                (1, ..) => Way::Side { right },
                _ => Way::Leap {
                    across,
                    along,
                    right,
                    ahead,
                },
            },
        );
        steps.remove(&step);
    }
    ways.into_iter().map(Message::from).collect()
}
