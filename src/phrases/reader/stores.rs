//! Counters, markers and dice, each told as what it holds: a number, a suit, a direction or a square.

use super::Reader;
use super::binders::words;
use crate::diagnostic::Message;
use crate::model::Sense;
use crate::phrases::messages::{Amount, Aside, Deed, Furniture, Joint, Single, Way, Who};
use crate::phrases::model::{Number, Spot, Things, Told, Value, Ways, inside, name};
use crate::rules::ROLLED;
use crate::syntax::tree::{Expr, Name};

impl<'a> Reader<'a> {
    fn sense_of(&self, counter: &str) -> Sense {
        let found = self.rules.counters().iter().find(|own| own.name == counter);
        found.map_or(Sense::Number, |counter| counter.sense)
    }

    /// A suit or a direction never goes by a number, which a term of its sort might have too.
    fn counter_name(&self, written: &str) -> Message {
        match self.sense_of(written) {
            Sense::Suit | Sense::Direction => name(written),
            _ => self.declared_name(written),
        }
    }

    pub(super) fn counter(&mut self, written: &str, for_each_player: bool) -> Value {
        let name = self.counter_name(written);
        let player = for_each_player.then(|| self.player());
        match self.sense_of(written) {
            Sense::Square => Value::Spot(Spot::square(Single::Under {
                marker: Single::Marker { name, player }.into(),
            })),
            Sense::Direction => {
                let term = Joint::Applied {
                    name,
                    arguments: Vec::new(),
                    player: player.filter(|_| self.who != Who::You),
                };
                Value::Ways(Ways::Worded(Way::Term { term: term.into() }.into()))
            }
            Sense::Suit => {
                Value::Number(self.unknown(Sense::Suit, Amount::NotedSuit { name, player }))
            }
            sense => Value::Number(self.unknown(sense, Amount::Counter { name, player })),
        }
    }

    pub(super) fn die(&self, written: &str) -> Number {
        match self.sense_of(written) {
            Sense::Suit => {
                let name = name(written);
                self.unknown(Sense::Suit, Amount::NotedSuit { name, player: None })
            }
            sense => {
                let name = (written != ROLLED).then(|| name(written));
                self.unknown(sense, Amount::Rolled { name })
            }
        }
    }

    /// What the turn named with `as`.
    pub(super) fn marked(&self, written: &str, number: Option<Sense>) -> Value {
        let name = name(written);
        match number {
            None => Value::Spot(Spot::square(Single::Marked { name })),
            Some(Sense::Direction) => Value::Ways(Ways::Worded(Way::Term { term: name }.into())),
            Some(Sense::Suit) => {
                Value::Number(self.unknown(Sense::Suit, Amount::NotedSuit { name, player: None }))
            }
            Some(sense) if let Some(naming) = self.naming(sense) => {
                Value::Number(naming.unknown(Single::MarkedCard { name }))
            }
            Some(_) => Value::Number(Number::plain(Amount::Marked { name })),
        }
    }

    pub(super) fn quiet_turns(&mut self) -> Number {
        let ruled = self.rules.texts.iter().any(|rule| {
            let words: Vec<_> = words(&rule.definition.content)
                .filter(|it| !it.is_empty())
                .collect();
            (words.windows(2)).any(|pair| matches!(pair, ["set" | "sets", "quiet_turns"]))
        });
        if ruled {
            self.note(Aside::Quiet);
        }
        Number::QuietTurns(ruled)
    }

    pub(super) fn counter_declared(
        &mut self,
        written: &str,
        start: Option<&'a Expr>,
        each: bool,
    ) -> Vec<Told> {
        let name = self.counter_name(written);
        let start = start.map(|start| self.read(start));
        vec![Told::new(match (self.sense_of(written), start) {
            (Sense::Square, _) => Furniture::Marker { name, each },
            (Sense::Direction, start) => Furniture::KeptWay {
                name,
                each,
                start: start.map(|start| start.ways().told()),
            },
            (Sense::Suit, start) => Furniture::KeptSuit {
                name,
                each,
                start: start.and_then(some_suit),
            },
            (_, start) => Furniture::Counter {
                name,
                written: written.to_owned(),
                each,
                start: start.map_or(Number::Const(0), Value::number).told(),
            },
        })]
    }

    pub(super) fn set(&mut self, counter: &'a Expr, value: &'a Expr) -> Deed {
        let kept = self.counter_changed(counter);
        let value = self.read(value);
        match kept {
            Value::Spot(spot) => Deed::Mark {
                marker: inside(&spot.phrase, "Under").unwrap_or(spot.phrase),
                square: (!matches!(value.clone().squares(), Things::Nothing))
                    .then(|| square(value)),
            },
            Value::Ways(kept) => Deed::SetWay {
                kept: kept.told(),
                way: value.ways().told(),
            },
            Value::Number(Number::QuietTurns(_)) => Deed::BreakQuiet,
            Value::Number(kept) if kept.is_suit() => Deed::SetSuit {
                kept: kept.told(),
                suit: some_suit(value),
            },
            kept => Deed::Set {
                counter: kept.number().told(),
                number: value.number().told(),
            },
        }
    }

    pub(super) fn roll(&mut self, faces: &'a Expr, die: Option<&Name>) -> Deed {
        let faces = self.read(faces).list().told();
        match self.die(die.map_or(ROLLED, |die| &die.text)) {
            suit if suit.is_suit() => Deed::DrawSuit {
                suits: faces,
                suit: suit.told(),
            },
            _ => Deed::Roll {
                faces,
                name: die.map(|die| name(&die.text)),
            },
        }
    }
}

/// A counter of suits holds 0 while it has none.
fn some_suit(value: Value) -> Option<Message> {
    let suit = value.number();
    (suit.constant() != Some(0)).then(|| suit.told())
}

pub(super) fn square(value: Value) -> Message {
    let spot = value.spot();
    if spot.is_card {
        Single::SquareOf { card: spot.phrase }.into()
    } else {
        spot.phrase
    }
}
