//! The ways in which cards go.

use super::lists::List;
use super::noun::Many;
use super::numbers::Number;
use super::things::Things;
use super::told::{Told, bracketed, depending};
use super::ways::{STRAIGHTS, Ways};
use crate::diagnostic::Message;
use crate::phrases::messages::{Amount, Going, Stretch, Way};
use crate::syntax::tree::Infix;

#[derive(Clone)]
pub(in crate::phrases) enum Travel {
    Line(Box<Line>),
    Along(Box<Along>),
    Worded(Message),
    Either(Vec<Travel>),
    If(Message, Box<[Travel; 2]>),
}

#[derive(Clone)]
pub(in crate::phrases) struct Line {
    ways: Ways,
    least: Number,
    most: Option<Number>,
    /// `None` leaps over anything.
    crossing: Option<Crossing>,
}

#[derive(Clone)]
pub(in crate::phrases) struct Along {
    pub track: Message,
    pub steps: Steps,
}

/// How far along a track.
#[derive(Clone)]
pub(in crate::phrases) enum Steps {
    Exactly(Number),
    UpTo(Number),
    AnyOf(List),
}

#[derive(Clone, Default)]
struct Crossing {
    blocked_by: Option<Message>,
    over: Vec<Message>,
}

impl Travel {
    pub(super) fn line(ways: Ways, slides: bool) -> Self {
        Self::Line(Box::new(Line {
            ways,
            least: Number::Const(1),
            most: (!slides).then_some(Number::Const(1)),
            crossing: slides.then(Crossing::default),
        }))
    }

    pub fn either(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Vec::new();
        for part in parts {
            match part {
                Self::Either(more) => all.extend(more),
                one => all.push(one),
            }
        }
        if all.len() == 1 {
            all.remove(0)
        } else {
            Self::Either(all)
        }
    }

    /// Its straight lines, which a distance or an `over` applies to.
    pub fn lines(&mut self) -> Vec<&mut Line> {
        match self {
            Self::Line(line) => vec![line],
            Self::Worded(_) | Self::Along(_) => Vec::new(),
            Self::Either(parts) => parts.iter_mut().flat_map(Self::lines).collect(),
            Self::If(_, both) => both.iter_mut().flat_map(Self::lines).collect(),
        }
    }

    /// Its directions, if it is a single step to a neighbour.
    pub fn step(&self) -> Option<&Ways> {
        let Self::Line(line) = self else { return None };
        (line.distances() == (Some(1), Some(1)) && !line.ways.leaps()).then_some(&line.ways)
    }

    /// How the members of a group are joined.
    pub fn link(&self) -> Message {
        Message::from(match self.step() {
            _ if self.is_kings() => Going::Touching { corners: true },
            Some(Ways::Fixed(steps)) if *steps == STRAIGHTS.into() => {
                Going::Touching { corners: false }
            }
            _ => Going::Linked {
                travel: self.told(),
            },
        })
    }

    /// As the meaning of a term. Several ways become a list.
    pub fn explained<M: Into<Message>>(&self, sentence: impl FnOnce(Option<Message>) -> M) -> Told {
        let ways = match self {
            Self::Either(parts) if !parts.is_empty() => &parts[..],
            one => return Told::choice(one.told(), sentence),
        };
        Told::framed(
            ways.iter().map(|way| Told::new(way.told())).collect(),
            sentence,
        )
    }

    pub fn is_kings(&self) -> bool {
        matches!(self.step(), Some(Ways::Fixed(steps)) if steps.len() == 8)
    }

    pub fn told(&self) -> Message {
        match self {
            Self::Line(line) => line.told(),
            Self::Along(along) => along.told(),
            Self::Worded(phrase) => phrase.clone(),
            Self::Either(parts) if parts.is_empty() => Way::Nowhere.into(),
            Self::Either(parts) => bracketed(
                Going::Either {
                    ways: parts.iter().map(Self::told).collect(),
                }
                .into(),
            ),
            Self::If(condition, both) => depending(condition, both.each_ref().map(Self::told)),
        }
    }
}

impl Along {
    fn told(&self) -> Message {
        let leaps = false;
        let stretch = match &self.steps {
            Steps::Exactly(Number::Const(1 | -1)) => Stretch::One,
            Steps::Exactly(Number::Const(count)) => Stretch::Exactly {
                count: count.saturating_abs(),
                leaps,
            },
            &Steps::UpTo(Number::Const(count)) => Stretch::UpTo { count, leaps },
            Steps::Exactly(number) => Stretch::Equal {
                number: number.enclosed(),
                leaps,
            },
            Steps::UpTo(number) => Stretch::Bounded {
                least: None,
                most: Some(number.enclosed()),
                leaps,
            },
            Steps::AnyOf(list) => Stretch::Equal {
                number: Amount::AnyOf {
                    numbers: list.enclosed(),
                }
                .into(),
                leaps,
            },
        };
        Message::from(Going::Along {
            track: self.track.clone(),
            stretch: stretch.into(),
            back: matches!(self.steps, Steps::Exactly(Number::Const(..0))),
        })
    }
}

impl Line {
    /// Takes an `exactly`, an `up to` or an `at least`.
    pub fn limit(&mut self, operator: Infix, number: Number) {
        if operator == Infix::AtLeast && self.crossing.is_none() && self.distances().1 == Some(1) {
            self.most = None;
        }
        if operator != Infix::AtLeast {
            self.most = Some(number.clone());
        }
        if operator != Infix::UpTo {
            self.least = number;
        }
    }

    /// Takes an `over` or a `blocked by`.
    pub fn cross(&mut self, operator: Infix, things: &Things) {
        let crossing = self.crossing.get_or_insert_default();
        let things = things.enclosed(Many::Some);
        match operator {
            Infix::Over => crossing.over.push(things),
            _ => {
                *crossing = Crossing {
                    blocked_by: Some(things),
                    over: Vec::new(),
                }
            }
        }
    }

    fn distances(&self) -> (Option<i64>, Option<i64>) {
        (
            self.least.constant(),
            self.most.as_ref().and_then(Number::constant),
        )
    }

    fn told(&self) -> Message {
        let leaps = self.ways.leaps();
        let ways = self.ways.told();
        let least = self.least.enclosed();
        let most = self.most.as_ref().map(Number::enclosed);
        let stretch = match (self.distances(), most) {
            ((Some(1), Some(1)), _) if leaps => return ways,
            ((Some(1), Some(1)), _) => {
                return Going::Step {
                    stretch: Stretch::One.into(),
                    ways,
                }
                .into();
            }
            ((Some(1), _), None) => Stretch::Any { leaps },
            ((Some(count), _), None) => Stretch::AtLeast { count, leaps },
            ((Some(1), Some(count)), _) => Stretch::UpTo { count, leaps },
            ((Some(count), Some(most)), _) if count == most => Stretch::Exactly { count, leaps },
            (_, Some(number)) if number == least => Stretch::Equal { number, leaps },
            ((known, _), most) => Stretch::Bounded {
                least: (known != Some(1)).then_some(least),
                most,
                leaps,
            },
        };
        let crossing = match self.crossing.clone() {
            None => Going::OverAnything,
            Some(Crossing {
                blocked_by: None,
                over,
            }) => Going::OverEmpty { others: over },
            Some(Crossing {
                blocked_by: Some(by),
                over,
            }) => Going::Blocked { by, others: over },
        };
        Going::Line {
            stretch: stretch.into(),
            ways,
            crossing: crossing.into(),
        }
        .into()
    }
}
