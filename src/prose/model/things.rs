//! Cards, squares and combinations.

use super::told::{bracketed, depending};
use crate::diagnostic::Message;
use crate::prose::messages::{Head, Joint, Phrase, Region, Single, Tail, Trait};

#[derive(Clone)]
pub(in crate::prose) enum Things {
    Nothing,
    One(Spot),
    /// A part of the board with a name of its own, such as a rank.
    Region(Message),
    Noun(Box<Noun>),
    Either(Vec<Things>),
    If(Message, Box<[Things; 2]>),
}

/// One card or square.
#[derive(Clone)]
pub(in crate::prose) struct Spot {
    pub phrase: Message,
    pub is_card: bool,
    /// The card whose number it stands for, if that has a name of its own.
    pub card: Option<Message>,
}

#[derive(Clone, Default)]
pub(in crate::prose) struct Noun {
    pub sort: Sort,
    /// The author's term for these things.
    pub name: Option<Message>,
    pub owner: Option<Message>,
    pub is_open: Option<bool>,
    pub is_dark: Option<bool>,
    pub is_empty: bool,
    pub trails: Vec<Trail>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::prose) enum Sort {
    #[default]
    Square,
    Card,
    Combination,
    Match,
    Line,
    Shape,
    Group,
    Same,
    Rising,
}

/// Words after the noun.
#[derive(Clone)]
pub(in crate::prose) struct Trail {
    /// For one thing, and for many.
    forms: [Message; 2],
    /// It ends in a phrase that would seem to own whatever came next.
    is_loose: bool,
    place: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::prose) enum Many {
    One,
    Every,
    Only,
    Some,
    All,
}

impl Spot {
    pub fn card(phrase: impl Into<Message>) -> Self {
        Self {
            phrase: phrase.into(),
            is_card: true,
            card: None,
        }
    }

    pub fn square(phrase: impl Into<Message>) -> Self {
        Self {
            is_card: false,
            ..Self::card(phrase)
        }
    }

    /// What bears its number.
    pub fn bearer(self) -> Message {
        self.card.unwrap_or(self.phrase)
    }
}

impl Trail {
    pub fn new(tail: Tail) -> Self {
        Self {
            is_loose: false,
            ..Self::loose(|_| tail.clone())
        }
    }

    pub fn loose(tail: impl Fn(bool) -> Tail) -> Self {
        Self {
            forms: [false, true].map(|many| tail(many).into()),
            is_loose: true,
            place: None,
        }
    }

    fn on(place: Message) -> Self {
        Self {
            place: Some(place.clone()),
            ..Self::new(Tail::On { place })
        }
    }
}

impl Sort {
    pub fn head(self, many: bool) -> Message {
        Message::from(match self {
            Self::Square => Head::Square { many },
            Self::Card => Head::Card { many },
            Self::Combination => Head::Combination { many },
            Self::Match => Head::Match { many },
            Self::Line => Head::Line { many },
            Self::Shape => Head::Shape { many },
            Self::Group => Head::Group { many },
            Self::Same => Head::Same { many },
            Self::Rising => Head::Rising { many },
        })
    }
}

impl Noun {
    pub fn of(sort: Sort) -> Self {
        Self {
            sort,
            ..Self::default()
        }
    }

    pub fn with(mut self, trail: Trail) -> Self {
        self.trails.push(trail);
        self
    }

    fn is_plain(&self) -> bool {
        self.name.is_none()
            && self.owner.is_none()
            && self.is_open.is_none()
            && self.is_dark.is_none()
            && !self.is_empty
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let has_name = |named: &Self, other: &Self| {
            named.name.is_some()
                && (other.name.is_some() || named.sort == Sort::Square && other.sort == Sort::Card)
        };
        self.owner.is_some() && other.owner.is_some()
            || self.is_open.is_some() && other.is_open.is_some()
            || self.is_dark.is_some() && other.is_dark.is_some()
            || (self.is_empty || other.is_empty)
                && (self.sort == Sort::Card || other.sort == Sort::Card)
            || has_name(self, other)
            || has_name(other, self)
    }

    fn told(&self, how: Many, own: bool) -> Message {
        let many = matches!(how, Many::Some | Many::All);
        let is_square = self.sort == Sort::Square;
        let traits = [
            self.is_empty.then_some(Trait::Empty { many }),
            self.is_open.map(|open| {
                if open {
                    Trait::Open { many }
                } else {
                    Trait::Hidden { many }
                }
            }),
            self.is_dark.filter(|_| is_square).map(|dark| {
                if dark {
                    Trait::Dark { many }
                } else {
                    Trait::Light { many }
                }
            }),
        ];
        let traits = traits.into_iter().flatten().map(Message::from).collect();
        let noun = self.sort.head(many);
        let noun = match self.name.clone() {
            Some(name) => Head::Called { noun, name }.into(),
            None => noun,
        };
        let owner = self.owner.clone();
        let core = Phrase::Core {
            traits,
            noun,
            owner: owner.clone(),
            many,
            own,
        }
        .into();

        let shade = self
            .is_dark
            .filter(|_| !is_square)
            .map(|dark| Tail::OnShade { dark, many }.into());
        let trails = |loose| {
            let wanted = self
                .trails
                .iter()
                .filter(move |trail| trail.is_loose == loose);
            wanted.map(|trail| trail.forms[usize::from(many)].clone())
        };
        let loose = trails(true).enumerate().map(|(at, tail)| {
            if at == 0 {
                tail
            } else {
                Tail::Also { tail }.into()
            }
        });
        let tails = shade
            .into_iter()
            .chain(trails(false))
            .chain(loose)
            .collect();
        Message::from(match how {
            Many::One => Phrase::One { core, owner, tails },
            Many::Every => Phrase::Every { core, owner, tails },
            Many::Only => Phrase::Only { core, owner, tails },
            Many::Some => Phrase::Some { core, owner, tails },
            Many::All => Phrase::All { core, owner, tails },
        })
    }
}

impl From<Noun> for Things {
    fn from(noun: Noun) -> Self {
        Self::Noun(noun.into())
    }
}

impl Things {
    pub fn told(&self, how: Many) -> Message {
        self.worded(how, false)
    }

    /// As the object of an order, where Russian has its own word for "your".
    pub fn ordered(&self, how: Many) -> Message {
        self.worded(how, true)
    }

    /// The same, with a pause after it if the next words could be taken for its own.
    pub fn set_off(&self, how: Many) -> Message {
        let inner = self.ordered(how);
        if self.is_loose() {
            Joint::Paused { inner }.into()
        } else {
            inner
        }
    }

    /// For a place where more words follow, or where an "or" could be taken for the sentence's own.
    pub fn enclosed(&self, how: Many) -> Message {
        if self.is_loose() {
            bracketed(self.told(how))
        } else {
            self.told(how)
        }
    }

    fn worded(&self, how: Many, own: bool) -> Message {
        match self {
            Self::Nothing => Phrase::Nothing.into(),
            Self::One(spot) => spot.phrase.clone(),
            Self::Region(region) if how == Many::All => region.clone(),
            Self::Region(_) => self.clone().noun().told(how, own),
            Self::Noun(noun) => noun.told(how, own),
            Self::Either(parts) => {
                let part = |(at, part): (usize, &Self)| {
                    if at + 1 < parts.len() {
                        part.enclosed(how)
                    } else {
                        part.worded(how, own)
                    }
                };
                let parts = parts.iter().enumerate().map(part).collect();
                if matches!(how, Many::One | Many::Only) {
                    Joint::Or { parts }
                } else {
                    Joint::And { parts }
                }
                .into()
            }
            Self::If(condition, both) => {
                depending(condition, both.each_ref().map(|each| each.worded(how, own)))
            }
        }
    }

    pub fn is_loose(&self) -> bool {
        match self {
            Self::Noun(noun) => noun.trails.iter().any(|trail| trail.is_loose),
            Self::Either(_) => true,
            Self::Nothing | Self::One(_) | Self::Region(_) | Self::If(..) => false,
        }
    }

    /// For the end of a phrase that is itself part of another.
    pub fn inside(&self, how: Many) -> Message {
        if matches!(self, Self::Either(_)) {
            self.enclosed(how)
        } else {
            self.told(how)
        }
    }

    pub fn sort(&self) -> Sort {
        let shared = |parts: &[Self]| {
            let mut sorts = parts
                .iter()
                .filter(|part| !matches!(part, Self::Nothing))
                .map(Self::sort);
            let first = sorts.next().unwrap_or_default();
            match first {
                _ if sorts.all(|sort| sort == first) => first,
                Sort::Square | Sort::Card => Sort::Square,
                _ => Sort::Match,
            }
        };
        match self {
            Self::One(spot) if spot.is_card => Sort::Card,
            Self::Nothing | Self::One(_) | Self::Region(_) => Sort::Square,
            Self::Noun(noun) => noun.sort,
            Self::Either(parts) => shared(parts),
            Self::If(_, both) => shared(&**both),
        }
    }

    /// Its name, if it is made of named squares and regions alone.
    pub fn place(&self) -> Option<Message> {
        match self {
            Self::One(spot) if !spot.is_card => Some(spot.phrase.clone()),
            Self::Region(region) => Some(region.clone()),
            Self::Either(parts) => Some(
                Joint::Or {
                    parts: parts.iter().map(Self::place).collect::<Option<_>>()?,
                }
                .into(),
            ),
            Self::Nothing | Self::One(_) | Self::Noun(_) | Self::If(..) => None,
        }
    }

    pub fn noun(self) -> Noun {
        match (self.place(), self) {
            (_, Self::Noun(noun)) => *noun,
            (Some(place), _) => Noun::default().with(Trail::on(place)),
            (None, other) => {
                let namely = |many| Tail::Namely {
                    things: other.told(if many { Many::Some } else { Many::One }),
                    many,
                };
                Noun::of(other.sort()).with(Trail {
                    is_loose: false,
                    ..Trail::loose(namely)
                })
            }
        }
    }

    pub fn with(self, trail: Trail) -> Self {
        if matches!(self, Self::Nothing) {
            self
        } else {
            self.noun().with(trail).into()
        }
    }

    pub fn either(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Vec::new();
        for part in parts {
            match part {
                Self::Nothing => {}
                Self::Either(more) => all.extend(more),
                one => all.push(one),
            }
        }
        if all.len() > 1 {
            Self::Either(all)
        } else {
            all.pop().unwrap_or(Self::Nothing)
        }
    }

    pub fn and(self, other: Self) -> Self {
        if matches!(self, Self::Nothing) || matches!(other, Self::Nothing) {
            return Self::Nothing;
        }
        let mut noun = self.noun();
        let more = other.clone().noun();
        if noun.clashes_with(&more) {
            let is_beneath = noun.sort == Sort::Card && more.sort == Sort::Square;
            let tail = if is_beneath {
                Tail::On {
                    place: other.inside(Many::One),
                }
            } else {
                Tail::Among {
                    things: other.inside(Many::Some),
                }
            };
            return noun.with(Trail::loose(|_| tail.clone())).into();
        }
        if more.sort == Sort::Card {
            noun.sort = Sort::Card;
        }
        noun.name = noun.name.or(more.name);
        noun.owner = noun.owner.or(more.owner);
        noun.is_open = noun.is_open.or(more.is_open);
        noun.is_dark = noun.is_dark.or(more.is_dark);
        noun.is_empty |= more.is_empty;
        noun.trails.extend(more.trails);
        noun.into()
    }

    pub fn except(self, other: Self) -> Self {
        let place = match &other {
            Self::Nothing => return self,
            Self::Region(region) => Some(region.clone()),
            Self::Noun(noun)
                if noun.is_plain() && noun.sort == self.sort() && noun.trails.len() == 1 =>
            {
                noun.trails[0].place.clone()
            }
            _ => None,
        };
        let tail = match place {
            Some(place) => Trail::new(Tail::NotOn { place }),
            None => {
                let other = if self.sort() == Sort::Card {
                    other.cards()
                } else {
                    other
                };
                let things = other.inside(Many::Some);
                Trail::loose(|_| Tail::Except {
                    things: things.clone(),
                })
            }
        };
        self.with(tail)
    }

    /// The cards that lie there.
    pub fn cards(self) -> Self {
        match self {
            Self::One(spot) if !spot.is_card => Self::One(Spot::card(Single::CardOn {
                square: spot.phrase,
            })),
            Self::Either(parts) => Self::Either(parts.into_iter().map(Self::cards).collect()),
            other if other.sort() == Sort::Card => other,
            other => Self::from(Noun::of(Sort::Card)).and(other),
        }
    }

    /// Says where they are, if nothing else does, since there are cards off the board too.
    pub fn on_the_board(self) -> Self {
        match &self {
            Self::Noun(noun) if noun.trails.is_empty() && noun.sort != Sort::Square => {
                self.with(Trail::on(Region::Board.into()))
            }
            _ => self,
        }
    }

    /// Those of these squares that are empty.
    pub fn empty(self) -> Self {
        Self::from(Noun {
            is_empty: true,
            ..Noun::default()
        })
        .and(self)
    }
}
