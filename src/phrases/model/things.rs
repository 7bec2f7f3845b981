//! Cards, squares and combinations.

use super::noun::{Many, Noun, Sort, Trail};
use super::numbers::Number;
use super::told::{bracketed, depending, inside, seen_together};
use crate::diagnostic::Message;
use crate::phrases::messages::{Joint, Phrase, Region, Single, Tail};

/// With more parts than this, an "or" is not told part by part.
const FEW: usize = 3;

#[derive(Clone)]
pub(in crate::phrases) enum Things {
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
pub(in crate::phrases) struct Spot {
    pub phrase: Message,
    pub is_card: bool,
    /// The card whose number it stands for, if that has a name of its own.
    pub card: Option<Message>,
    /// That number, if it is known.
    pub number: Option<Box<Number>>,
}

impl Spot {
    pub fn card(phrase: impl Into<Message>) -> Self {
        Self {
            phrase: phrase.into(),
            is_card: true,
            card: None,
            number: None,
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
        match self.number {
            Some(number) => number.told(),
            None => self.card.unwrap_or(self.phrase),
        }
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
            Self::Either(parts)
                if how != Many::All
                    && self.place().is_some()
                    && parts.iter().any(|part| matches!(part, Self::Region(_))) =>
            {
                self.clone().noun().told(how, own)
            }
            Self::Noun(noun) => noun.told(how, own),
            Self::Either(parts) => {
                let part = |(at, part): (usize, &Self)| {
                    if at + 1 < parts.len() {
                        part.enclosed(how)
                    } else {
                        part.worded(how, own)
                    }
                };
                let parts = seen_together(parts.iter().enumerate().map(part).collect());
                if matches!(how, Many::One | Many::Only | Many::Single) {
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
                    parts: seen_together(parts.iter().map(Self::place).collect::<Option<_>>()?),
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
            (None, Self::Either(parts)) if let Some(noun) = alternatives(&parts) => noun,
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
        let kinds = all.iter().map(|part| match part {
            Self::Noun(noun) => noun.only_kinds(),
            _ => None,
        });
        if let Some(kinds) = kinds.collect::<Option<Vec<_>>>().filter(|_| all.len() > 1) {
            Self::from(Noun {
                kinds: kinds.concat(),
                ..Noun::of(Sort::Card)
            })
        } else if all.len() > 1 {
            Self::Either(all)
        } else {
            all.pop().unwrap_or(Self::Nothing)
        }
    }

    pub fn and(self, other: Self) -> Self {
        if matches!(self, Self::Nothing) || matches!(other, Self::Nothing) {
            return Self::Nothing;
        }
        if let Some(spread) = self
            .spread_over(&other)
            .or_else(|| other.spread_over(&self))
        {
            return spread;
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
        noun.kinds.extend(more.kinds);
        noun.owner = noun.owner.or(more.owner);
        noun.is_open = noun.is_open.or(more.is_open);
        noun.is_dark = noun.is_dark.or(more.is_dark);
        noun.is_empty |= more.is_empty;
        noun.is_single |= more.is_single;
        noun.could_be_held |= more.could_be_held;
        noun.trails.extend(more.trails);
        noun.into()
    }

    /// Says a short noun of each part of a choice: "an empty square here or an empty square there".
    fn spread_over(&self, choice: &Self) -> Option<Self> {
        let Self::Noun(noun) = self else { return None };
        let fits = |part: &Self| !noun.clashes_with(&part.clone().noun());
        let each = |part: &Self| self.clone().and(part.clone());
        match choice {
            _ if noun.trails.len() > 1 || self.is_loose() || choice.place().is_some() => None,
            Self::Either(parts) if parts.len() <= FEW && parts.iter().all(fits) => {
                Some(Self::either(parts.iter().map(each)))
            }
            Self::If(condition, both) => Some(Self::If(
                condition.clone(),
                both.each_ref().map(each).into(),
            )),
            _ => None,
        }
    }

    /// Where they lie or what they show, if that is all that tells them from other things of `sort`.
    pub(super) fn mark(&self, sort: Sort) -> Option<&Trail> {
        let Self::Noun(noun) = self else { return None };
        let is_mark = |trail: &&Trail| {
            matches!(
                trail.forms[0].variant(),
                "On" | "Beside" | "Between" | "Step" | "In" | "Numbered" | "Reached"
            )
        };
        noun.only_trail()
            .filter(|_| noun.sort == sort || noun.sort == Sort::Square)
            .filter(is_mark)
    }

    pub fn except(self, mut other: Self) -> Self {
        if let (Self::Noun(all), Self::Noun(others)) = (&self, &mut other) {
            // Among a player's cards, "their cards on a1" are just those on a1.
            if all.owner == others.owner && !others.trails.is_empty() {
                others.owner = None;
            }
        }
        if let Some(mark) = other.mark(self.sort()) {
            return self.with(match mark.place.clone() {
                Some(place) => Trail::new(Tail::NotOn { place }),
                None => Trail::loose(|many| Tail::Not {
                    tail: mark.forms[usize::from(many)].clone(),
                    many,
                }),
            });
        }
        let place = match &other {
            Self::Nothing => return self,
            Self::Noun(noun)
                if let (Sort::Card, Some(owner)) = (self.sort(), noun.only_owner()) =>
            {
                return self.with(Trail::loose(|many| Tail::NotOwned {
                    owner: owner.clone(),
                    many,
                }));
            }
            Self::Either(parts) if parts.len() <= FEW && other.place().is_none() => {
                return parts.iter().cloned().fold(self, Self::except);
            }
            Self::Region(region) => Some(region.clone()),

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
            Self::One(Spot {
                card: Some(card), ..
            }) if card.variant() == "Chosen" => Self::One(Spot::card(card)),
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
            Self::Noun(noun)
                if noun.sort != Sort::Square
                    && (noun.trails.iter()).all(|trail| trail.forms[0].variant() == "OfSuit") =>
            {
                self.with(Trail::on(Region::Board.into()))
            }
            _ => self.lying(),
        }
    }

    /// Says that they are on the board, if they could be taken for cards in a pile.
    pub fn lying(self) -> Self {
        match &self {
            Self::Noun(noun) if noun.could_be_held && !noun.trails.iter().any(Trail::is_place) => {
                self.with(Trail::on(Region::Board.into()))
            }
            _ => self,
        }
    }

    /// Cards of a pile, as they are taken from it.
    pub fn taken(mut self) -> Self {
        if let Self::Noun(noun) = &mut self {
            for trail in &mut noun.trails {
                if let Some(pile) = inside(&trail.forms[0], "Held") {
                    *trail = Trail::new(Tail::OutOf { pile });
                }
            }
        }
        self
    }

    /// One of these squares, which must be empty.
    pub fn landing(self) -> Message {
        match self {
            Self::One(spot) if !spot.is_card => Single::IfEmpty {
                square: spot.phrase,
            }
            .into(),
            squares => squares.empty().told(Many::One),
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

/// One noun for several kinds of combination: "a “seam” line or “patch” shape".
fn alternatives(parts: &[Things]) -> Option<Noun> {
    let head = |part: &Things| match part {
        Things::Noun(noun)
            if !matches!(noun.sort, Sort::Square | Sort::Card)
                && noun.trails.is_empty()
                && noun.alternatives.is_empty() =>
        {
            Some((noun.sort, noun.name.clone()))
        }
        _ => None,
    };
    let mut alternatives: Vec<_> = parts.iter().map(head).collect::<Option<_>>()?;
    let (sort, name) = alternatives.remove(0);
    Some(Noun {
        name,
        alternatives,
        ..Noun::of(sort)
    })
}
