//! Tracks: squares in an order, and the ways along them.

use std::sync::Arc;

use super::messages::{BadValue, Sort, Typing};
use super::value::{Type, Typed, Value};
use super::{Checked, Checker, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PLAYERS;
use crate::model::{Board, Seat, Square, Squares};
use crate::rules::ir::*;
use crate::rules::names::Global;
use crate::syntax::tree::{Body, Expr, ExprKind, Infix, Prefix, Space};

/// For each seat, squares in order.
type Routes = Vec<Vec<Square>>;

impl Checker<'_> {
    /// `3 along loop`, `1..3 along loop`, `next 3 along loop`.
    pub(super) fn along(&mut self, steps: &Expr, track: &Expr) -> Checked<Value> {
        let (is_next, steps) = match &steps.kind {
            ExprKind::Prefix(Prefix::Next, count) => (true, self.expression(count)?),
            _ => (false, self.expression(steps)?),
        };
        // For its faults, and to note the names that it uses.
        if self.expression(track)?.natural() == Type::Unknown {
            return Ok(Value::Unknown);
        }
        let (track, skips) = self.track(track)?;
        let track = Arc::new(track);
        let along = |nearest, farthest| {
            Travel::Along(Box::new(Along {
                track,
                nearest,
                farthest,
                skips,
            }))
        };
        Ok(Value::Travel(match steps.natural() {
            _ if is_next => along(Num::Const(1), Some(steps.amount()?)),
            Type::Numbers if !matches!(steps.value, Value::List(List::Top(_))) => {
                let slot = self.scope.slots;
                let body = along(
                    steps.aspect_as_amount().of(Num::Bound(slot), &steps.span)?,
                    None,
                );
                Travel::ForSome(Each::new(slot, steps.numbers()?, body).into())
            }
            _ => along(steps.amount()?, None),
        }))
    }

    /// The squares of a track, in no order.
    pub(super) fn track_squares(&mut self, route: &Expr) -> Checked<Value> {
        let (track, skips) = self.track(route)?;
        let squares: Vec<Squares> = track.routes.into_iter().map(Squares::from_iter).collect();
        let all = if squares.iter().all(|own| *own == squares[0]) {
            Set::Fixed(squares[0])
        } else {
            Set::Seated(squares.into())
        };
        Ok(Value::Set(skips.into_iter().fold(all, build::except)))
    }

    /// With the squares that it skips, if those depend on the position.
    fn track(&mut self, expr: &Expr) -> Checked<(Track, Option<Set>)> {
        let mut skips = Vec::new();
        let routes = self.routes(expr, &mut skips)?;
        for route in &routes {
            let mut seen = Squares::NONE;
            for &square in route {
                if seen.contains(square) {
                    let square = self.setup.board.name(square);
                    let error = Diagnostic::error(BadValue::TrackTwice { square });
                    return Err(error.at(&expr.span).hint(BadValue::CloseByWrapping));
                }
                seen.insert(square);
            }
        }
        let wraps = self.wraps(expr);
        let skips = (!skips.is_empty()).then(|| build::union(skips));
        Ok((Track { routes, wraps }, skips))
    }

    /// The entry that a name stands for, and what is written there, if that could be a track.
    fn behind(&self, expr: &Expr) -> Option<(usize, &'_ Body)> {
        let ExprKind::Name(name) = &expr.kind else {
            return None;
        };
        match self.names.denote(name, &expr.span)? {
            Global::Entry(entry) if !self.is_local(name) => {
                Some((entry, &self.names.book.entries[entry].definition.body))
            }
            _ => None,
        }
    }

    fn wraps(&self, expr: &Expr) -> bool {
        match (self.behind(expr), &expr.kind) {
            (Some((_, Body::Track { wraps, .. })), _) => *wraps,
            (Some((_, Body::Value { value, .. })), _) => self.wraps(value),
            (_, ExprKind::Infix(Infix::Except, track, _)) => self.wraps(track),
            (_, ExprKind::Prefix(Prefix::Own | Prefix::Far, track)) => self.wraps(track),
            _ => false,
        }
    }

    fn routes(&mut self, expr: &Expr, skips: &mut Vec<Set>) -> Checked<Routes> {
        self.grow(PLAYERS, 1, &expr.span)?;
        self.depth += 1;
        let routes = self.routes_of(expr, skips);
        self.depth -= 1;
        routes
    }

    fn routes_of(&mut self, expr: &Expr, skips: &mut Vec<Set>) -> Checked<Routes> {
        let setup = self.setup;
        let names = self.names;
        if let Some((entry, _)) = self.behind(expr)
            && self.writing.iter().all(|(open, _)| *open != entry)
            && let Body::Track { route, .. } | Body::Value { value: route, .. } =
                &names.book.entries[entry].definition.body
        {
            self.used[entry] = true;
            self.writing.push((entry, expr.span.clone()));
            let routes = self.routes(route, skips);
            self.writing.pop();
            return routes;
        }
        match &expr.kind {
            ExprKind::Several(parts) => {
                let mut routes = vec![Vec::new(); PLAYERS];
                for part in parts {
                    for (route, more) in routes.iter_mut().zip(self.routes(part, skips)?) {
                        route.extend(more);
                        // Any longer, and it has a square twice already.
                        route.truncate(setup.board.area() + 1);
                    }
                }
                Ok(routes)
            }
            ExprKind::BySeat(lists) => {
                let has_none = |&seat: &Seat| lists.iter().all(|(named, _)| *named != seat);
                if let Some(seat) = setup.seats().find(has_none) {
                    let error = Diagnostic::error(BadValue::NoRouteFor { seat }).at(&expr.span);
                    return Err(self.misfit(error, Space::Players));
                }
                let mut routes = vec![Vec::new(); PLAYERS];
                for (seat, list) in lists {
                    routes[seat.index()] = self.routes(list, skips)?.swap_remove(seat.index());
                }
                Ok(routes)
            }
            ExprKind::Infix(Infix::Range, from, to)
                if let (ExprKind::Square, ExprKind::Square) = (&from.kind, &to.kind) =>
            {
                let mut route = self.stretch(from, to, &expr.span)?;
                route.retain(|&square| setup.board.squares.contains(square));
                Ok(vec![route; PLAYERS])
            }
            ExprKind::Infix(Infix::Except, track, left_out) => {
                let mut routes = self.routes(track, skips)?;
                let left_out = self.expression(left_out)?.squares()?;
                for (route, fixed) in routes
                    .iter_mut()
                    .zip(build::seated(&left_out).unwrap_or_default())
                {
                    route.retain(|&square| !fixed.contains(square));
                }
                skips.extend(build::seated(&left_out).is_none().then_some(left_out));
                Ok(routes)
            }
            ExprKind::Prefix(side @ (Prefix::Own | Prefix::Far), printed)
                if self.has_an_order(printed) =>
            {
                let routes = self.routes(printed, skips)?;
                let turned = |(seat, route): (Seat, Vec<Square>)| {
                    let seen_as = |square| {
                        let (x, y) = setup.own_xy(seat, square);
                        let is_far = *side == Prefix::Far;
                        (x, if is_far { setup.depth(seat) - 1 - y } else { y })
                    };
                    let mut squares: Vec<_> = setup.board.squares.into_iter().collect();
                    squares.sort_by_key(|&square| seen_as(square));
                    let own = |printed| {
                        let place = setup.board.xy(printed);
                        let index = squares.binary_search_by_key(&place, |&own| seen_as(own));
                        Some(squares[index.ok()?])
                    };
                    route.into_iter().filter_map(own).collect()
                };
                Ok(Seat::all(PLAYERS).zip(routes).map(turned).collect())
            }
            _ => {
                let by_seat = self.fixed_squares(expr)?.into_iter();
                Ok(by_seat
                    .map(|squares| squares.into_iter().collect())
                    .collect())
            }
        }
    }

    fn has_an_order(&self, expr: &Expr) -> bool {
        self.behind(expr).is_some()
            || matches!(
                expr.kind,
                ExprKind::Several(_) | ExprKind::Infix(Infix::Range, ..)
            )
    }

    /// From one square to another in a straight line, holes included.
    fn stretch(&self, from: &Expr, to: &Expr, span: &Span) -> Checked<Vec<Square>> {
        let board = &self.setup.board;
        let whole = Board::new(board.width, board.height, board.first);
        let [from, to] = [self.corner(from)?, self.corner(to)?];
        let crooked = || {
            Diagnostic::error(BadValue::CrookedTrack)
                .at(span)
                .hint(BadValue::OneStretchEach)
        };
        let mut route: Vec<_> = whole
            .line(from, to)
            .ok_or_else(crooked)?
            .into_iter()
            .collect();
        if from > to {
            route.reverse();
        }
        Ok(route)
    }

    fn fixed_squares(&mut self, expr: &Expr) -> Checked<Vec<Squares>> {
        let typed = self.expression(expr)?;
        let not_fixed = Diagnostic::error(Typing::Track).at(&expr.span);
        match typed.natural() {
            Type::Unknown => Ok(vec![Squares::NONE; PLAYERS]),
            Type::Squares | Type::Spot | Type::Open => {
                build::seated(&typed.squares()?).ok_or(not_fixed)
            }
            _ => Err(typed.mismatch(Sort::Squares).hint(Typing::Track)),
        }
    }
}

/// `TRAVEL from SQUARES`. Along a track the squares keep their order.
pub(super) fn reached(
    travel: Travel,
    from: Typed,
    is_single: impl Fn(&Set) -> bool,
) -> Checked<Value> {
    let from = from.squares()?;
    let Travel::Along(along) = travel else {
        return Ok(Value::Set(Set::Reach(travel.into(), from.into())));
    };
    let is_one = along.farthest.is_none() && is_single(&from);
    let indices = List::Trail(along, from.into());
    Ok(if is_one {
        Value::Spot(Spot::Indexed(
            Num::Reduce(Reduce::Highest, indices.into()).into(),
        ))
    } else {
        Value::Trail(indices)
    })
}
