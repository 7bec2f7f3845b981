//! Reads tracks, and the ways along them.

use super::Reader;
use crate::diagnostic::Message;
use crate::phrases::messages::{Aside, Furniture, Joint, Region, Route, Single, Tail, Who};
use crate::phrases::model::{
    Along, List, Many, Noun, Spot, Steps, Things, Told, Trail, Travel, Type, Value,
};
use crate::rules::{Denoted, InForce};
use crate::syntax::tree::{Body, Expr, ExprKind, Infix, Prefix};

impl<'a> Reader<'a> {
    pub(super) fn track_declared(&mut self, name: &str, route: &'a Expr, wraps: bool) -> Vec<Told> {
        let name = self.declared_name(name);
        let track = match &route.kind {
            ExprKind::BySeat(_) => {
                let routes = self.routes_by_colour(route).into_iter().map(Told::new);
                Told::list(Furniture::Track { name, route: None }, routes.collect())
            }
            _ => Told::new(Furniture::Track {
                name,
                route: Some(self.route(route)),
            }),
        };
        let circuit = wraps.then(|| Told::new(Furniture::Circuit));
        [track].into_iter().chain(circuit).collect()
    }

    /// `3 along loop`, `1..3 along loop`, `next 3 along loop`.
    pub(super) fn along(&mut self, steps: &'a Expr, track: &'a Expr) -> Value {
        self.note(Aside::Along);
        let steps = match &steps.kind {
            ExprKind::Prefix(Prefix::Next, count) => Steps::UpTo(self.read(count).number()),
            _ => match self.read(steps) {
                Value::List(top @ List::Top(_)) => Steps::Exactly(Value::List(top).number()),
                several if several.natural() == Type::Numbers => Steps::AnyOf(several.list()),
                one => Steps::Exactly(one.number()),
            },
        };
        let track = self.track(track);
        Value::Travel(Travel::Along(Along { track, steps }.into()))
    }

    fn behind(&self, expr: &Expr) -> Option<InForce<'a>> {
        match &expr.kind {
            ExprKind::Name(name) if !self.is_local(name) => {
                match self.rules.denoted(name, &expr.span) {
                    Denoted::Definition(found) => Some(found),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn track(&mut self, expr: &'a Expr) -> Message {
        let behind = self.behind(expr).filter(|_| self.spend(1));
        Message::from(
            match (behind.map(|it| (it.name, &it.definition.body)), &expr.kind) {
                (Some((name, Body::Track { .. })), _) => {
                    self.tally.leaves_library = true;
                    let name = self.declared_name(name);
                    Region::Track { name }
                }
                (Some((_, Body::Value { value, .. })), _) => return self.track(value),
                (_, ExprKind::Infix(Infix::Except, track, left_out)) => Region::Skipping {
                    way: self.track(track),
                    squares: self.read(left_out).squares().told(Many::All),
                },
                _ => Region::Path {
                    route: self.route(expr),
                },
            },
        )
    }

    fn routes_by_colour(&mut self, expr: &'a Expr) -> Vec<Message> {
        let ExprKind::BySeat(lists) = &expr.kind else {
            return Vec::new();
        };
        let labelled = lists.iter().map(|&(seat, ref route)| {
            Message::from(Joint::Labelled {
                label: Who::Colour { seat }.into(),
                text: self.route(route),
            })
        });
        labelled.collect()
    }

    fn route(&mut self, expr: &'a Expr) -> Message {
        let behind = self.behind(expr).filter(|_| self.spend(1));
        Message::from(match (behind.map(|it| &it.definition.body), &expr.kind) {
            (Some(Body::Track { .. }), _) => Route::Along {
                track: self.track(expr),
            },
            (Some(Body::Value { value, .. }), _) => return self.route(value),
            (_, ExprKind::Several(parts)) => Route::Then {
                parts: parts.iter().map(|part| self.route(part)).collect(),
            },
            (_, ExprKind::BySeat(_)) => Route::ByColour {
                routes: self.routes_by_colour(expr),
            },
            (_, ExprKind::Infix(Infix::Range, from, to)) => Route::Run {
                from: from.span.text().to_owned(),
                to: to.span.text().to_owned(),
            },
            (_, ExprKind::Infix(Infix::Except, route, left_out)) => {
                return Message::from(Region::Skipping {
                    way: self.route(route),
                    squares: self.read(left_out).squares().told(Many::All),
                });
            }
            (_, ExprKind::Prefix(side @ (Prefix::Own | Prefix::Far), printed))
                if self.behind(printed).is_some()
                    || matches!(
                        printed.kind,
                        ExprKind::Several(_) | ExprKind::Infix(Infix::Range, ..)
                    ) =>
            {
                self.note_mirroring();
                return Message::from(Region::Seen {
                    place: self.route(printed),
                    player: self.player(),
                    far: *side == Prefix::Far,
                    all: matches!(printed.kind, ExprKind::Several(_)),
                });
            }
            _ => match self.read(expr).squares() {
                Things::One(spot) => Route::Through {
                    square: spot.phrase,
                },
                squares => Route::ByRanks {
                    squares: squares.enclosed(Many::All),
                },
            },
        })
    }
}

/// Where a track leads, if that has plainer words than other travel.
pub(super) fn reached_along(travel: &Travel, from: &Things) -> Option<Value> {
    let (Travel::Along(along), Things::One(from)) = (travel, from) else {
        return None;
    };
    let from = from.phrase.clone();
    match &along.steps {
        Steps::Exactly(_) => Some(Value::Spot(Spot::square(Single::Along {
            from,
            travel: travel.told(),
        }))),
        Steps::UpTo(count) => {
            let ensuing = Trail::loose(|_| Tail::Ensuing {
                count: count.enclosed(),
                track: along.track.clone(),
                from: from.clone(),
            });
            Some(Value::Squares(Noun::default().with(ensuing).into()))
        }
        Steps::AnyOf(_) => None,
    }
}
