//! Conditions. A "not" is carried down to the clauses, each of which has its own words for it.

use super::lists::List;
use super::numbers::Number;
use super::things::{Many, Sort, Spot, Things, Trail};
use super::told::{Told, bracketed};
use crate::diagnostic::Message;
use crate::limits::PLAYERS;
use crate::model::Seat;
use crate::prose::messages::{Clause, Joint, Relation, Tail};
use crate::rules::NEVER;
use crate::syntax::tree::{Arithmetic, Comparison};

#[derive(Clone)]
pub(in crate::prose) enum Claim {
    Const(bool),
    Atom(Box<Atom>),
    /// With whether all of them must hold, or only one.
    Group(bool, Vec<Claim>),
}

/// Each pair has the words for "yes", then for "no".
#[derive(Clone)]
pub(in crate::prose) struct Atom {
    forms: [Message; 2],
    /// As it goes on after "whose".
    whose: Option<[Message; 2]>,
    /// That it is true of no player.
    nobody: Option<[Message; 2]>,
    is_denied: bool,
    /// It would seem to own whatever came next.
    is_loose: bool,
}

fn both<M: Into<Message>>(clause: impl Fn(bool) -> M) -> [Message; 2] {
    [false, true].map(|not| clause(not).into())
}

impl Claim {
    /// `clause` is told whether to deny.
    pub fn new<M: Into<Message>>(clause: impl Fn(bool) -> M) -> Self {
        Self::Atom(
            Atom {
                forms: both(clause),
                whose: None,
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

    fn amended(mut self, amend: impl FnOnce(&mut Atom)) -> Self {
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

    /// As the test that a `where` makes.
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

    /// True of every player. It must have been read for "that player".
    pub fn of_everyone(self) -> Self {
        match &self {
            Self::Const(_) => self,
            Self::Atom(atom) if let (true, Some(nobody)) = (atom.is_denied, &atom.nobody) => {
                Self::new(|not| nobody[usize::from(not)].clone())
            }
            _ => Self::loose(|not| Clause::Players {
                every: !not,
                claim: self.inside(not),
            }),
        }
    }

    fn related(subject: &Number, relation: impl Fn(bool) -> Relation) -> Self {
        let clause = |subject: &Message, not| Clause::Is {
            subject: subject.clone(),
            relation: relation(not).into(),
        };
        let told = subject.told();
        Self::new(|not| clause(&told, not)).amended(|atom| {
            if let Number::Own(property) = subject {
                atom.whose = Some(both(|not| clause(property, not)));
            }
        })
    }

    pub fn compared(comparison: Comparison, left: &Number, right: &Number) -> Self {
        use Comparison::*;
        let other = right.told();
        let other = || other.clone();
        match (comparison, left, right) {
            (_, &Number::Const(left), &Number::Const(right)) => {
                Self::Const(comparison.holds(left, right))
            }
            (Unequal, ..) => Self::compared(Equal, left, right).denied_if(true),
            (AtLeast, ..) => Self::compared(Less, left, right).denied_if(true),
            (AtMost, ..) => Self::compared(Greater, left, right).denied_if(true),
            (Less, Number::QuietTurns, Number::Const(NEVER)) => Self::Const(true),
            (Less, Number::QuietTurns, &Number::Const(turns)) => {
                Self::new(|not| Clause::Quiet { turns, not }).denied_if(true)
            }
            (Less, Number::Repetitions, &Number::Const(times)) => {
                Self::new(|not| Clause::Repeated { times, not }).denied_if(true)
            }
            (Less, ..) => Self::related(left, |not| Relation::Less {
                other: other(),
                not,
            }),
            (Greater, ..) => Self::related(left, |not| Relation::Greater {
                other: other(),
                not,
            }),
            (Equal, _, &Number::Const(number)) => {
                Self::equal_to(left, number).unwrap_or_else(|| {
                    Self::related(left, |not| Relation::Equal {
                        other: other(),
                        not,
                    })
                })
            }
            (Equal, ..) => Self::related(left, |not| Relation::Same {
                other: other(),
                not,
            }),
        }
    }

    /// The plain ways to say that something has a known value.
    fn equal_to(subject: &Number, value: i64) -> Option<Self> {
        let [whole, by] = match subject {
            Number::Seat(player) if (1..=PLAYERS as i64).contains(&value) => {
                let seat = Seat(value as u8 - 1);
                return Some(Self::new(|not| Clause::Plays {
                    player: player.clone(),
                    seat,
                    not,
                }));
            }
            Number::Worked(Arithmetic::Modulo, both) => &**both,
            _ => return None,
        };
        Some(match (whole, by.constant(), value) {
            (Number::Worked(Arithmetic::Add, both), Some(2), 0 | 1) => {
                let [left, right] = both.each_ref().map(Number::enclosed);
                Self::new(|not| Clause::Parity {
                    left: left.clone(),
                    right: right.clone(),
                    not,
                })
                .denied_if(value == 1)
            }
            (_, Some(2), 0 | 1) => {
                Self::related(whole, |not| Relation::Even { not }).denied_if(value == 1)
            }
            (_, _, 0) => Self::related(whole, |not| Relation::Divisible {
                by: by.enclosed(),
                not,
            }),
            _ => return None,
        })
    }

    pub fn among(number: &Number, list: &List) -> Self {
        match (list.single(), list) {
            (Some(only), _) => Self::compared(Comparison::Equal, number, &only),
            (_, List::Const(numbers)) if numbers.is_empty() => Self::Const(false),
            (_, List::Const(numbers)) if numbers.len() == 2 => {
                Self::related(number, |not| Relation::Equal {
                    other: List::one_of(numbers),
                    not,
                })
            }
            (_, List::Const(numbers)) => Self::related(number, |not| Relation::OneOf {
                runs: List::all_of(numbers),
                not,
            }),
            (_, List::Few(parts)) => Self::related(number, |not| Relation::Same {
                other: Joint::Or {
                    parts: parts.clone(),
                }
                .into(),
                not,
            }),
            _ => Self::related(number, |not| Relation::Among {
                numbers: list.enclosed(),
                not,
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
