//! A noun for cards, squares or combinations, with the words that narrow it down.

use crate::diagnostic::{Message, Translated};
use crate::phrases::messages::{Head, Joint, Phrase, Tail, Trait};

#[derive(Clone, Default)]
pub(in crate::phrases) struct Noun {
    pub sort: Sort,
    /// The author's term for these things.
    pub name: Option<Message>,
    /// The cards are of one of these kinds.
    pub kinds: Vec<Translated>,
    /// Other kinds of combination that will do as well, each with its term.
    pub alternatives: Vec<(Sort, Option<Message>)>,
    pub owner: Option<Message>,
    pub is_open: Option<bool>,
    pub is_dark: Option<bool>,
    pub is_empty: bool,
    /// There can be only one.
    pub is_single: bool,
    /// The game has cards in piles too, so where these are counted they are said to be on the board.
    pub could_be_held: bool,
    pub trails: Vec<Trail>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::phrases) enum Sort {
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
pub(in crate::phrases) struct Trail {
    /// For one thing, and for many.
    pub(super) forms: [Message; 2],
    /// It ends in a phrase that would seem to own whatever came next.
    pub(super) is_loose: bool,
    pub(super) place: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::phrases) enum Many {
    One,
    Every,
    Only,
    /// One, with no article.
    Single,
    Some,
    All,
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

    pub(super) fn is_place(&self) -> bool {
        matches!(
            self.forms[0].variant(),
            "On" | "NotOn"
                | "Held"
                | "OutOf"
                | "Beside"
                | "Between"
                | "Step"
                | "In"
                | "Reached"
                | "Ensuing"
        )
    }

    /// Whether it may have a word that agrees with the noun.
    fn is_clause(&self) -> bool {
        !matches!(
            self.forms[0].variant(),
            "On" | "NotOn"
                | "OfSuit"
                | "Held"
                | "OutOf"
                | "Beside"
                | "Between"
                | "Step"
                | "In"
                | "Among"
                | "Except"
        )
    }

    pub(super) fn on(place: Message) -> Self {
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

    /// The words after it, if nothing else narrows it down.
    pub(super) fn only_trail(&self) -> Option<&Trail> {
        match &self.trails[..] {
            [only] if self.is_plain() => Some(only),
            _ => None,
        }
    }

    /// Whose they are, if nothing else narrows it down.
    pub(super) fn only_owner(&self) -> Option<&Message> {
        let unowned = Self {
            owner: None,
            ..self.clone()
        };
        (self.owner.as_ref()).filter(|_| unowned.is_plain() && self.trails.is_empty())
    }

    /// Its kinds, if nothing else narrows it down.
    pub(super) fn only_kinds(&self) -> Option<&[Translated]> {
        let rest = Self {
            kinds: Vec::new(),
            ..self.clone()
        };
        (rest.is_plain() && self.trails.is_empty() && !self.kinds.is_empty()).then_some(&self.kinds)
    }

    fn is_plain(&self) -> bool {
        self.name.is_none()
            && self.kinds.is_empty()
            && self.alternatives.is_empty()
            && self.owner.is_none()
            && self.is_open.is_none()
            && self.is_dark.is_none()
            && !self.is_empty
    }

    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        let has_name = |named: &Self, other: &Self| {
            let is_called = |noun: &Self| noun.name.is_some() || !noun.kinds.is_empty();
            is_called(named)
                && (is_called(other) || named.sort == Sort::Square && other.sort == Sort::Card)
        };
        self.owner.is_some() && other.owner.is_some()
            || self.is_open.is_some() && other.is_open.is_some()
            || self.is_dark.is_some() && other.is_dark.is_some()
            || (self.is_empty || other.is_empty)
                && (self.sort == Sort::Card || other.sort == Sort::Card)
            || has_name(self, other)
            || has_name(other, self)
    }

    fn core(&self, many: bool, own: bool, is_all: bool) -> Message {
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
        let traits: Vec<_> = traits.into_iter().flatten().map(Message::from).collect();
        let head = |(sort, name): (Sort, Option<Message>)| match name {
            Some(name) => Head::Called {
                noun: sort.head(many),
                name,
            }
            .into(),
            None => sort.head(many),
        };
        let heads = [(self.sort, self.name.clone())]
            .into_iter()
            .chain(self.alternatives.iter().cloned());
        let plain = traits.is_empty() && !self.trails.iter().any(Trail::is_clause);
        let kind = |name: &Translated| {
            let name = name.clone();
            Message::from(Head::Kind { name, many, plain })
        };
        let mut parts: Vec<Message> = match &self.kinds[..] {
            [] => heads.map(head).collect(),
            kinds => kinds.iter().map(kind).collect(),
        };
        let noun = match parts.len() {
            1 => parts.remove(0),
            _ if many && (is_all || self.kinds.is_empty()) => Joint::And { parts }.into(),
            _ => Joint::Or { parts }.into(),
        };
        Phrase::Core {
            traits,
            noun,
            owner: self.owner.clone(),
            many,
            own,
        }
        .into()
    }

    pub(super) fn told(&self, how: Many, own: bool) -> Message {
        let how = if self.is_single && how == Many::Every {
            Many::Only
        } else {
            how
        };
        let many = matches!(how, Many::Some | Many::All);
        let core = self.core(many, own, how == Many::All);
        let owner = self.owner.clone();
        // For "one of your cards".
        let all = owner.is_some().then(|| self.core(true, own, false));
        let shade = self
            .is_dark
            .filter(|_| self.sort != Sort::Square)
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
            Many::One => Phrase::One {
                core,
                all,
                owner,
                tails,
            },
            Many::Every => Phrase::Every {
                core,
                all,
                owner,
                tails,
            },
            Many::Only => Phrase::Only { core, owner, tails },
            Many::Single | Many::Some => Phrase::Some { core, owner, tails },
            Many::All => Phrase::All { core, owner, tails },
        })
    }
}
