//! Finds why a move is legal or not.

use super::obstacles::{Finding, Obstacle, Stage};
use super::reasons::{Attempt, Part, Reason};
use crate::diagnostic::{Result, closest};
use crate::engine::eval::{Audience, Context, Eval};
use crate::engine::notation::Wish;
use crate::engine::{Game, Move, State};
use crate::model::Board;
use crate::rules::ir::{Action, Landing};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Legality {
    pub legal: bool,
    /// At least one. They hold nothing but what the player to move may know.
    pub reasons: Vec<Reason>,
}

impl Game {
    /// `text` is a move in its exact form, legal or not.
    pub(crate) fn why(&self, state: &State, text: &str) -> Result<Legality> {
        let refusal = |reason| {
            Ok(Legality {
                legal: false,
                reasons: vec![reason],
            })
        };
        if state.is_over() {
            return refusal(Reason::GameOver);
        }
        let mut context = Context::telling(Audience::Seat(state.to_move()));
        let mut eval = Eval::new(self.rules(), state, &mut context);
        let legal = self.find_move(state, text)?;
        let reasons = match legal {
            Some(mv) => vec![self.permission(&mut eval, mv, text)],
            None => {
                let board = self.board();
                let whole = Board::new(board.width, board.height, board.first);
                let wish = Wish::parse(text, &whole, self.rules())?;
                if let Some(&hole) = wish
                    .squares
                    .iter()
                    .find(|&&square| !board.squares.contains(square))
                {
                    return refusal(Reason::Hole {
                        square: board.name(hole),
                    });
                }
                self.objections(&mut eval, &wish)
            }
        };
        context.settle()?;
        Ok(Legality {
            legal: legal.is_some(),
            reasons,
        })
    }

    fn permission(&self, eval: &mut Eval<'_>, mv: Move, text: &str) -> Reason {
        let rules = self.rules();
        let Some(offer) = mv.offer() else {
            return Reason::MustPass {
                seat: eval.seat,
                place: None,
            };
        };
        if let Some(rules) = self.rules_in_doubt(eval, text) {
            return Reason::AllowedByOneOf { rules };
        }
        let Some(index) = rules.offers[offer].rule else {
            return Reason::PassAllowed {
                place: rules.offers[offer].span.clone(),
            };
        };
        let because = eval.known(|eval| {
            let picked = eval.picked_by(index, mv);
            eval.take_in_hand(index, mv);
            Eval {
                picked: &picked,
                ..eval.fork()
            }
            .grounds_of_move(index)
        });
        let because = because.unwrap_or_default();
        let rule = &rules.moves[index];
        let place = rule
            .conditions
            .first()
            .map_or(&rule.span, |condition| &condition.span)
            .clone();
        match text == rule.name {
            true => Reason::AllowedByName {
                rule: rule.name.clone(),
                because,
                place,
            },
            false => Reason::Allowed {
                rule: rule.name.clone(),
                because,
                place,
            },
        }
    }

    /// The rules that a legal move may belong to, if a secret decides between them.
    fn rules_in_doubt(&self, eval: &mut Eval<'_>, text: &str) -> Option<Vec<String>> {
        let rules = self.rules();
        let wish = Wish::parse(text, self.board(), self.rules()).ok()?;
        let meant = self.rules_meant(&wish);
        let mut offered: Vec<Option<usize>> = Vec::new();
        for offer in rules.phases[usize::from(eval.state.flow.phase)]
            .choice
            .offers()
        {
            let rule = rules.offers[offer].rule;
            if rule.map_or(text == "pass", |rule| meant.contains(&rule)) && !offered.contains(&rule)
            {
                offered.push(rule);
            }
        }
        if offered.len() < 2 {
            return None;
        }
        let mut possible = Vec::new();
        // Of the rules that allow a move, the one that the turn names first has it.
        for rule in offered {
            let name = rule
                .map_or("pass", |rule| &rules.moves[rule].name)
                .to_owned();
            match rule.map_or(Finding::Allowed, |rule| eval.hear(rule, &wish)) {
                Finding::Refused(_) => {}
                Finding::Uncertain(_) => possible.push(name),
                Finding::Allowed => {
                    possible.push(name);
                    break;
                }
            }
        }
        (possible.len() > 1).then_some(possible)
    }

    /// The rules whose moves are written in this way.
    fn rules_meant(&self, wish: &Wish) -> Vec<usize> {
        let rules = &self.rules().moves;
        let is_meant = |index: &usize| match (&rules[*index].action, wish.name.as_deref()) {
            (Action::Go { landing, .. }, name) => {
                name.is_none() && wish.is_off == matches!(landing, Landing::Off { .. })
            }
            (Action::Pass, name) => name == Some("pass"),
            (_, name) => name == Some(&rules[*index].name),
        };
        (0..rules.len()).filter(is_meant).collect()
    }

    fn objections(&self, eval: &mut Eval<'_>, wish: &Wish) -> Vec<Reason> {
        let meant = self.rules_meant(wish);
        let mut obstacles: Vec<Obstacle> = meant
            .iter()
            .map(|&rule| self.obstacle(eval, rule, wish))
            .collect();
        if wish.text == "pass" && meant.is_empty() {
            let reason = self.turn_obstacle(eval, None, wish);
            obstacles.extend(reason.map(|reason| Obstacle {
                stage: Stage::Turn,
                reason,
            }));
        }
        let Some(farthest) = obstacles.iter().map(|obstacle| obstacle.stage).max() else {
            return vec![self.no_such_move(wish)];
        };
        // Where a way is for capturing and for one special move, the capture was as likely meant.
        let has = |wanted: fn(&Reason) -> bool| obstacles.iter().any(|it| wanted(&it.reason));
        let is_special = farthest == Stage::Landing
            && has(|reason| matches!(reason, Reason::NoWay { .. }))
            && has(|reason| {
                matches!(
                    reason,
                    Reason::Unfit {
                        part: Part::Landing,
                        ..
                    }
                )
            });
        let is_cut_off =
            has(|reason| matches!(reason, Reason::Blocked { .. } | Reason::HoleInTheWay { .. }));
        obstacles.retain(|Obstacle { stage, reason }| match reason {
            Reason::NoWay { .. } if is_cut_off => false,
            _ => *stage == farthest || is_special && reason.meets_no_card(),
        });
        let mut reasons: Vec<Reason> = Vec::new();
        for Obstacle { reason, .. } in obstacles {
            if !reasons.iter_mut().any(|earlier| earlier.absorbs(&reason)) {
                reasons.push(reason);
            }
        }
        if !is_special && !reasons.iter().all(Reason::meets_no_card) {
            reasons.retain(|reason| !reason.meets_no_card());
        }
        reasons.iter_mut().for_each(Reason::trim);
        reasons
    }

    /// What stands in the way of an illegal move under one rule.
    fn obstacle(&self, eval: &mut Eval<'_>, rule: usize, wish: &Wish) -> Obstacle {
        let is_arranging = eval.state.is_arranging(self.rules());
        let is_in_turn = rule < self.rules().own_moves();
        let finding = eval.hear(rule, wish);
        let is_allowed = matches!(finding, Finding::Allowed);
        let secret = match finding {
            Finding::Refused(obstacle) if is_arranging != is_in_turn => return obstacle,
            // That it is not the time for such a move matters most.
            Finding::Refused(obstacle) => obstacle,
            Finding::Uncertain(obstacle) => obstacle,
            // Only the turn is left. If that shows no reason either, its `by` has read a secret.
            Finding::Allowed => {
                let rule = &self.rules().moves[rule];
                let attempt = Attempt::Play {
                    text: wish.text.clone(),
                };
                let reason = Reason::Secret {
                    rule: rule.name.clone(),
                    attempt,
                    place: rule.span.clone(),
                };
                Obstacle {
                    stage: Stage::Condition,
                    reason,
                }
            }
        };
        self.turn_obstacle(eval, Some(rule), wish)
            .or_else(|| is_allowed.then(|| self.shortfall(eval, rule))?)
            .map_or(secret, |reason| Obstacle {
                stage: Stage::Turn,
                reason,
            })
    }

    fn no_such_move(&self, wish: &Wish) -> Reason {
        let names = self.move_names();
        match wish.name.clone() {
            Some(rule) if names.contains(&rule.as_str()) => Reason::WrittenBySquares { rule },
            Some(name) => Reason::NoSuchMove {
                closest: closest(&name, names).map(str::to_owned),
                name,
            },
            None if wish.is_off => Reason::NoMoveLeavesBoard,
            None => Reason::NoMoveTravels {
                rules: names.into_iter().map(str::to_owned).collect(),
            },
        }
    }
}
