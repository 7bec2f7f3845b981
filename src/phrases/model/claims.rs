//! Conditions. A "not" is carried down to the clauses, each of which has its own words for it.

use std::rc::Rc;

use super::noun::{Many, Sort, Trail};
use super::numbers::Number;
use super::things::{Spot, Things};
use super::told::{Told, bracketed, said_of};
use crate::diagnostic::{Message, Value};
use crate::phrases::messages::{Clause, Tail, Who};
use crate::syntax::tree::Comparison;

#[derive(Clone)]
pub(in crate::phrases) enum Claim {
    Const(bool),
    Atom(Box<Atom>),
    /// With whether all of them must hold, or only one.
    Group(bool, Vec<Claim>),
}

/// Each pair has the words for "yes", then for "no".
#[derive(Clone)]
pub(in crate::phrases) struct Atom {
    forms: [Message; 2],
    /// As it goes on after "whose".
    pub(super) whose: Option<[Message; 2]>,
    /// What it says of the number that a `where` tests.
    pub(super) relation: Option<[Message; 2]>,
    /// The comparison that it was written as.
    pub(super) written: Option<Rc<(Comparison, [Number; 2])>>,
    /// That it is true of no player.
    nobody: Option<[Message; 2]>,
    is_denied: bool,
    /// It would seem to own whatever came next.
    is_loose: bool,
}

pub(super) fn both<M: Into<Message>>(clause: impl Fn(bool) -> M) -> [Message; 2] {
    [false, true].map(|not| clause(not).into())
}

impl Claim {
    /// `clause` is told whether to deny.
    pub fn new<M: Into<Message>>(clause: impl Fn(bool) -> M) -> Self {
        Self::Atom(
            Atom {
                forms: both(clause),
                whose: None,
                relation: None,
                written: None,
                nobody: None,
                is_denied: false,
                is_loose: false,
            }
            .into(),
        )
    }

    pub fn loose(clause: impl Fn(bool) -> Clause) -> Self {
        Self::new(clause).amended(|atom| atom.is_loose = true)
    }

    pub fn or_of_nobody(self, clause: impl Fn(bool) -> Clause) -> Self {
        self.amended(|atom| atom.nobody = Some(both(clause)))
    }

    pub(super) fn amended(mut self, amend: impl FnOnce(&mut Atom)) -> Self {
        if let Self::Atom(atom) = &mut self {
            amend(atom);
        }
        self
    }

    pub fn denied_if(self, not: bool) -> Self {
        match self {
            _ if !not => self,
            Self::Const(truth) => Self::Const(!truth),
            Self::Atom(_) => self.amended(|atom| atom.is_denied ^= true),
            Self::Group(every, parts) => Self::Group(
                !every,
                parts.into_iter().map(|part| part.denied_if(true)).collect(),
            ),
        }
    }

    pub fn group(every: bool, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Vec::new();
        for part in parts {
            match part {
                Self::Const(truth) if truth == every => {}
                Self::Const(_) => return part,
                Self::Group(same, more) if same == every => all.extend(more),
                other => all.push(other),
            }
        }
        if all.len() > 1 {
            Self::Group(every, all)
        } else {
            all.pop().unwrap_or(Self::Const(every))
        }
    }

    pub fn told(&self) -> Message {
        match self {
            Self::Const(truth) => Clause::Always { not: !truth }.into(),
            Self::Atom(atom) => atom.forms[usize::from(atom.is_denied)].clone(),
            Self::Group(every, parts) => {
                let claims = parts.iter().map(Self::enclosed).collect();
                if *every {
                    Clause::All { claims }
                } else {
                    Clause::Any { claims }
                }
                .into()
            }
        }
    }

    /// Nothing, if it says nothing of the position.
    pub fn stated(&self) -> Option<Message> {
        (!matches!(self, Self::Const(_))).then(|| self.told())
    }

    pub fn relation_of_tested(&self) -> Option<Message> {
        let Self::Atom(atom) = self else { return None };
        Some(atom.relation.as_ref()?[usize::from(atom.is_denied)].clone())
    }

    fn is_loose(&self) -> bool {
        match self {
            Self::Const(_) => false,
            Self::Atom(atom) => atom.is_loose,
            Self::Group(..) => true,
        }
    }

    pub fn enclosed(&self) -> Message {
        if self.is_loose() {
            bracketed(self.told())
        } else {
            self.told()
        }
    }

    /// As it stands, or as denied, at the end of another clause.
    pub fn inside(&self, not: bool) -> Message {
        let claim = self.clone().denied_if(not);
        if matches!(claim, Self::Group(..)) {
            claim.enclosed()
        } else {
            claim.told()
        }
    }

    /// At the end of a sentence, as a list if that is easier to follow.
    pub fn ending<M: Into<Message>>(&self, sentence: impl FnOnce(Message) -> M) -> Told {
        match self {
            Self::Group(every, parts) if parts.len() > 2 || parts.iter().any(Self::is_loose) => {
                let item = |part: &Self| match part {
                    Self::Group(..) => part.item(),
                    _ => Told::new(part.told()),
                };
                Told::list(
                    sentence(Clause::Group { every: *every }.into()),
                    parts.iter().map(item).collect(),
                )
            }
            _ => Told::new(sentence(self.told())),
        }
    }

    fn item(&self) -> Told {
        self.ending(|claim| claim)
    }

    /// As the tests that a `where` makes.
    pub fn trails(&self) -> Vec<Trail> {
        let is_short = |part: &Self| matches!(part, Self::Atom(atom) if atom.whose.is_some());
        match self {
            Self::Group(true, parts) if parts.iter().any(is_short) => {
                parts.iter().map(Self::trail).collect()
            }
            whole => vec![whole.trail()],
        }
    }

    pub fn trail(&self) -> Trail {
        if let Self::Atom(atom) = self
            && let Some(whose) = &atom.whose
        {
            return Trail::loose(|many| Tail::Whose {
                claim: whose[usize::from(atom.is_denied)].clone(),
                many,
            });
        }
        let claim = self.enclosed();
        Trail::loose(|many| Tail::Where {
            claim: claim.clone(),
            many,
        })
    }

    /// True of every player. It must have been read for "that player". With `left`, some may have
    /// dropped out.
    pub fn of_everyone(self, left: bool) -> Self {
        match &self {
            Self::Const(_) => self,
            Self::Atom(atom) if let (true, Some(nobody)) = (atom.is_denied, &atom.nobody) => {
                Self::new(|not| nobody[usize::from(not)].clone())
            }
            Self::Atom(atom)
                if (!atom.is_denied || is_denied_without_not(&atom.forms[1]))
                    && let Some(yes) = said_of(&self.told(), &Who::Every { left }.into())
                    && let Some(no) = said_of(&self.inside(true), &Who::Some { left }.into()) =>
            {
                Self::new(|not| if not { no.clone() } else { yes.clone() })
            }
            _ => Self::loose(|not| Clause::Players {
                every: !not,
                left,
                claim: self.inside(not),
            }),
        }
    }

    pub fn any(things: Things) -> Self {
        let worded = |things: &Things, not| things.inside(if not { Many::Some } else { Many::One });
        match things {
            Things::Nothing => Self::Const(false),
            Things::Either(parts) => Self::group(false, parts.into_iter().map(Self::any)),
            Things::Noun(mut noun) => {
                let owner = noun.owner.take();
                let things = Things::Noun(noun).on_the_board();
                let Some(player) = owner else {
                    return Self::new(|not| Clause::Exists {
                        things: worded(&things, not),
                        not,
                    });
                };
                let has = Self::new(|not| Clause::Has {
                    player: player.clone(),
                    things: worded(&things, not),
                    not,
                });
                if player.variant() != "That" {
                    return has;
                }
                has.or_of_nobody(|not| Clause::NobodyHas {
                    things: things.told(Many::Some),
                    not,
                })
            }
            Things::One(_) | Things::Region(_) | Things::If(..) => Self::any(things.noun().into()),
        }
    }

    /// One card or square is among some others.
    pub fn placed(spot: &Spot, things: &Things) -> Self {
        let one = || spot.phrase.clone();
        let lies = |place: Message| {
            Self::new(|not| Clause::Lies {
                one: one(),
                tail: Tail::On {
                    place: place.clone(),
                }
                .into(),
                not,
            })
        };
        let sort = if spot.is_card {
            Sort::Card
        } else {
            Sort::Square
        };
        if let Some(mark) = things.mark(sort) {
            return Self::new(|not| Clause::Lies {
                one: one(),
                tail: mark.forms[0].clone(),
                not,
            })
            .amended(|atom| atom.is_loose = mark.is_loose);
        }
        let thing = things.inside(Many::One);
        match (
            things,
            things.place(),
            spot.is_card,
            things.sort() == Sort::Card,
        ) {
            (Things::Nothing, ..) => Self::Const(false),
            (Things::One(_), _, false, false) => Self::new(|not| Clause::IsA {
                one: one(),
                thing: thing.clone(),
                not,
            }),
            (_, Some(place), ..) => lies(place),
            (_, _, true, false) => lies(thing),
            (_, _, false, true) => Self::new(|not| Clause::Holds {
                square: one(),
                card: thing.clone(),
                not,
            }),
            _ => Self::new(|not| Clause::IsA {
                one: one(),
                thing: thing.clone(),
                not,
            }),
        }
    }
}

/// "Every player's hand is empty" is clear, and "every player cannot move" is not.
fn is_denied_without_not(clause: &Message) -> bool {
    let telling = match clause.fields() {
        [_, ("relation", Value::Message(relation))] => relation,
        _ => clause,
    };
    matches!(telling.variant(), "Stocked" | "Less" | "Greater" | "Even")
}
