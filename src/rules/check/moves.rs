//! Checks moves and endings.

use super::messages::{BadRule, Sort, Typing};
use super::value::{Type, Typed, Value};
use super::{Checked, Checker, Known, Picked, Scope, Stage, directions};
use crate::diagnostic::Diagnostic;
use crate::model::Sense;
use crate::rules::book::Entry;
use crate::rules::ir::*;
use crate::rules::reads::Read;
use crate::rules::walk::Node;
use crate::syntax::tree::{self, Expr};

impl Checker<'_> {
    pub(super) fn quoted<T>(
        &mut self,
        expr: &Expr,
        take: fn(Typed) -> Checked<T>,
    ) -> Checked<Quoted<T>> {
        Ok(Quoted {
            value: take(self.expression(expr)?)?,
            span: expr.span.clone(),
        })
    }

    pub(super) fn move_rule(&mut self, entry: &Entry, rule: &tree::Move) -> MoveRule {
        let definition = &entry.definition;
        let name = &definition.name;
        if name.text == "move" || name.text == "pass" && !matches!(rule.action, tree::Action::Pass)
        {
            self.errors.push(crate::rules::vocabulary::taken(name));
        }
        self.scope = Scope::new(Stage::Action);
        let action = self.attempt(|checker| checker.action(&rule.action));
        // After a faulty action it is not known what `card` or `picked` would be, so anything goes.
        self.scope.stage = if action.is_some() {
            Stage::Condition
        } else {
            Stage::Unused
        };
        let check = |condition| self.attempt(|checker| checker.quoted(condition, Typed::condition));
        let conditions = rule.conditions.iter().filter_map(check).collect();
        if action.is_some() {
            self.scope.stage = Stage::Effect;
        }
        let mut effects = if action.is_some() || self.types.is_some() {
            self.effects(&rule.effects)
        } else {
            Vec::new()
        };
        if let tree::Action::Flip { seen_by, cards, .. } = &rule.action
            && *seen_by != SeenBy::Nobody
        {
            let cards_seen = Set::Spot(Spot::Target);
            let kind = EffectKind::Flip {
                cards: cards_seen,
                down: true,
                seen_by: *seen_by,
            };
            effects.insert(
                0,
                Effect {
                    kind,
                    span: cards.span.clone(),
                },
            );
        }
        let by_chance =
            |effect: &&Effect| Node::Effect(effect).reads_any(|read| matches!(read, Read::Chance));
        if let (Some(rehearsal), Some(effect)) =
            (&self.scope.rehearsal, effects.iter().find(by_chance))
        {
            let error = Diagnostic::error(BadRule::LooksPastChance)
                .at(rehearsal)
                .at(&effect.span);
            self.errors.push(error.hint(BadRule::ChanceAfterTurn));
        }
        let action = action.unwrap_or(Action::Nothing);
        MoveRule {
            name: entry.name.clone(),
            action,
            conditions,
            effects,
            sense: self.scope.picked_sense.as_shown(),
            is_rehearsed: self.scope.rehearsal.is_some(),
            span: definition.span.clone(),
        }
    }

    /// Also makes known, as it goes, what the later clauses may speak of.
    fn action(&mut self, action: &tree::Action) -> Checked<Action> {
        let card_on_target = Known {
            card: true,
            target: true,
            ..Known::default()
        };
        Ok(match action {
            tree::Action::Pass => Action::Pass,
            tree::Action::Nothing => Action::Nothing,
            tree::Action::Go {
                cards,
                travel,
                landing,
            } => {
                let cards = self.quoted(cards, Typed::squares)?;
                self.scope.known = Known {
                    card: true,
                    origin: true,
                    ..Known::default()
                };
                let travel = self.quoted(travel, Typed::travel)?;
                let landing = self.landing(landing)?;
                let is_on_board = matches!(landing, Landing::On(..));
                if !is_on_board
                    && Node::Travel(&travel.value)
                        .any(&mut |node| matches!(node, Node::Travel(Travel::Anywhere)))
                {
                    let error = Diagnostic::error(BadRule::AnywhereOff);
                    return Err(error.at(&travel.span).hint(BadRule::PickAndRemove));
                }
                self.scope.known.target = is_on_board;
                self.scope.known.hopped = hops_once(&travel.value);
                Action::Go {
                    cards,
                    travel,
                    landing,
                }
            }
            tree::Action::Put { placing, one_of } => {
                let supply = Quoted {
                    value: self.supply(&placing.cards)?,
                    span: placing.cards.span.clone(),
                };
                let is_top = matches!(
                    self.expression(&placing.cards)?.value,
                    Value::List(List::Top(_))
                );
                let is_single = is_top || matches!(supply.value, Supply::Same(_));
                if is_single == *one_of {
                    let hint = BadRule::WritePut;
                    let title = if is_single {
                        BadRule::NothingToChoose
                    } else {
                        BadRule::PutsSeveral
                    };
                    return Err(Diagnostic::error(title).at(&supply.span).hint(hint));
                }
                self.sight(placing.seen_by, &supply.span)?;
                self.scope.picked_sense = Sense::Card;
                self.scope.known.card = true;
                let squares = self.quoted(&placing.squares, Typed::squares)?;
                if has_part_that(&squares.value, true) {
                    let error = Diagnostic::error(BadRule::PutOnCards);
                    return Err(error.at(&squares.span).hint(BadRule::PickAndChange));
                }
                self.scope.known = card_on_target;
                Action::Put {
                    supply,
                    chosen: *one_of,
                    squares,
                    facing: self.facing(placing),
                }
            }
            tree::Action::Flip {
                cards,
                down,
                seen_by,
            } => {
                self.sight(*seen_by, &cards.span)?;
                let cards = self.quoted(cards, Typed::squares)?;
                self.scope.known = card_on_target;
                Action::Flip { cards, down: *down }
            }
            tree::Action::Pick { from, one_of } => {
                let mut typed = self.expression(from)?;
                if let Value::Such(cards) = typed.value {
                    typed.value = Value::List(cards);
                }
                let span = from.span.clone();
                self.scope.picked_sense = typed.sense;
                let (picked, action) = match typed.natural() {
                    Type::Directions if *one_of => {
                        let among = self.fixed_directions(typed)?;
                        let value = directions::codes(&among);
                        self.scope.picked_ways = Some(among);
                        (Picked::Number, Action::PickNumber(Quoted { value, span }))
                    }
                    Type::Numbers if *one_of => (
                        Picked::Number,
                        Action::PickNumber(Quoted {
                            value: typed.numbers()?,
                            span,
                        }),
                    ),
                    _ if *one_of => {
                        return Err(typed.mismatch(Sort::NumbersOrPile).hint(Typing::PickSquare));
                    }
                    Type::Numbers if !typed.is_labels() => {
                        return Err(typed
                            .mismatch(Sort::SquaresOrPattern)
                            .hint(Typing::PickNumber));
                    }
                    Type::Combinations => (
                        Picked::Combination,
                        Action::PickCombination(Quoted {
                            value: typed.combinations()?,
                            span,
                        }),
                    ),
                    _ => (
                        Picked::Square,
                        Action::PickSquare(Quoted {
                            value: typed.squares()?,
                            span,
                        }),
                    ),
                };
                let known = if picked == Picked::Square {
                    card_on_target
                } else {
                    Known::default()
                };
                self.scope.known = Known {
                    picked: Some(picked),
                    ..known
                };
                action
            }
        })
    }

    fn landing(&mut self, landing: &tree::Landing) -> Checked<Landing> {
        let (arrival, squares) = match landing {
            tree::Landing::Off { any_edge } => {
                return Ok(Landing::Off {
                    any_edge: *any_edge,
                });
            }
            tree::Landing::To(squares) => (Arrival::To, squares),
            tree::Landing::Capturing(squares) => (Arrival::Capturing, squares),
            tree::Landing::Attacking(squares) => (Arrival::Attacking, squares),
            tree::Landing::Swapping(squares) => (Arrival::Swapping, squares),
        };
        let squares = self.quoted(squares, Typed::squares)?;
        match (
            arrival,
            has_part_that(&squares.value, arrival == Arrival::To),
        ) {
            (Arrival::To, true) => Err(Diagnostic::error(BadRule::GoToCards)
                .at(&squares.span)
                .hint(BadRule::WriteCapturing)),
            (_, true) => Err(Diagnostic::error(BadRule::CaptureEmpty)
                .at(&squares.span)
                .hint(BadRule::WriteToEmpty)),
            _ => Ok(Landing::On(arrival, squares)),
        }
    }

    pub(super) fn ending(
        &mut self,
        entry: &Entry,
        when: &Expr,
        verdict: &tree::Verdict,
    ) -> Option<Ending> {
        self.scope = Scope::new(Stage::Ending);
        let when = self.attempt(|checker| checker.expression(when)?.condition());
        let verdict = match verdict {
            tree::Verdict::Win => Verdict::Win,
            tree::Verdict::Lose => Verdict::Lose,
            tree::Verdict::Draw => Verdict::Draw,
            tree::Verdict::Eliminate(effects) => Verdict::Eliminate(self.effects(effects)),
            tree::Verdict::Ranking(measures) => {
                let measure = |(measure, highest): &(Expr, bool)| {
                    Some((
                        self.attempt(|checker| checker.expression(measure)?.amount())?,
                        *highest,
                    ))
                };
                Verdict::Ranking(measures.iter().filter_map(measure).collect())
            }
        };
        let definition = &entry.definition;
        Some(Ending {
            name: entry.name.clone(),
            description: definition.description.clone(),
            when: when?,
            verdict,
            span: definition.span.clone(),
        })
    }
}

/// Whether some alternative of a set holds only cards or, with `cards` false, only empty squares.
fn has_part_that(set: &Set, cards: bool) -> bool {
    match set {
        Set::Cards | Set::Open | Set::Hidden | Set::Owned(_) => cards,
        Set::Empty => !cards,
        Set::Or(pair) | Set::And(pair) => pair.iter().any(|set| has_part_that(set, cards)),
        Set::Except(pair) => has_part_that(&pair[0], cards),
        Set::Filter(filter) => has_part_that(&filter.domain, cards),
        _ => false,
    }
}

fn hops_once(travel: &Travel) -> bool {
    match travel {
        Travel::Hop(..) => true,
        Travel::Either(ways) => ways.iter().any(hops_once),
        Travel::If(choice) => hops_once(&choice.then) || hops_once(&choice.otherwise),
        Travel::Line(_)
        | Travel::Chain(_)
        | Travel::Anywhere
        | Travel::Along(_)
        | Travel::ForSome(_) => false,
    }
}
