//! Finds why the turn does not offer a move.

use std::ops::ControlFlow::Continue;

use super::reasons::{MoveName, Reason};
use super::things::Few;
use crate::engine::eval::Eval;
use crate::engine::notation::Wish;
use crate::engine::{Game, Move};
use crate::rules::ir::Choice;

/// Some legal moves, and the names of their rules.
struct Offered {
    rules: Vec<String>,
    moves: Vec<Move>,
}

impl Game {
    /// What in the turn is known to shut a move out. `None` as the rule stands for a plain pass.
    pub(super) fn turn_obstacle(
        &self,
        eval: &mut Eval<'_>,
        rule: Option<usize>,
        wish: &Wish,
    ) -> Option<Reason> {
        let rules = self.rules();
        let state = eval.state;
        let listed = |moves| Few::told(moves, |&mv| self.move_text(state, mv));
        let choice = &rules.phases[usize::from(state.flow.phase)].choice;
        let offers = choice.offers();
        let Some(position) = offers
            .iter()
            .position(|&offer| rules.offers[offer].rule == rule)
        else {
            let place = rules.offers[offers[0]].span.clone();
            let offered = eval
                .known(|eval| self.offered(eval, choice))
                .unwrap_or_else(|| self.any_of(eval, &offers));
            return Some(match rule {
                _ if state.is_arranging(rules) => Reason::StillArranging {
                    moves: listed(offered.moves),
                    place,
                },
                Some(rule) if rule >= rules.own_moves() => Reason::AlreadyArranged {
                    place: rules.moves[rule].span.clone(),
                },
                _ if offered.moves.is_empty() => Reason::MustPass {
                    seat: eval.seat,
                    place: Some(place),
                },
                None if !state.in_mid_turn() => Reason::PassWithMoves {
                    seat: eval.seat,
                    moves: listed(offered.moves),
                    place,
                },
                _ => Reason::NotNow {
                    rules: offered.rules,
                    moves: listed(offered.moves),
                    place,
                },
            });
        };
        let offer = &rules.offers[offers[position]];
        if let (Some(by), Some(&square)) = (&offer.by, wish.squares.first())
            && eval.is_among(&by.value, square) == Some(false)
        {
            let cards =
                eval.known(|eval| eval.set(&by.value)).unwrap_or_default() & state.layout.occupied;
            let squares = (!cards.is_empty()).then(|| Few::of(self.board().names(cards)));
            return Some(Reason::OnlyFrom {
                squares,
                place: by.span.clone(),
            });
        }
        let rivals = rivals(choice, offers[position]);
        let first_with_moves = |eval: &mut Eval<'_>| {
            rivals
                .iter()
                .map(|rival| self.offered(eval, rival))
                .find(|offered| !offered.moves.is_empty())
        };
        let offered = match eval.known(first_with_moves) {
            Some(offered) => offered?,
            None => self.any_of(
                eval,
                &rivals
                    .iter()
                    .flat_map(|rival| rival.offers())
                    .collect::<Vec<_>>(),
            ),
        };
        if offered.moves.is_empty() {
            return None;
        }
        let moves = listed(offered.moves);
        let place = offer.span.clone();
        let named = |name: String| MoveName::Rule {
            initial: name.chars().next(),
            name,
        };
        Some(match rules.is_pass(offers[position]) {
            true => Reason::PassShutOut {
                rules: offered.rules,
                moves,
                place,
            },
            false => Reason::Compulsory {
                rules: offered.rules.into_iter().map(named).collect(),
                moves,
                place,
            },
        })
    }

    /// Why the turn does not offer a move that its own rule allows, if that is for its length.
    pub(super) fn shortfall(&self, eval: &mut Eval<'_>, rule: usize) -> Option<Reason> {
        let rules = self.rules();
        let state = eval.state;
        let is_own = |&offer: &usize| rules.offers[offer].rule == Some(rule);
        let mut pending = vec![&rules.phases[usize::from(state.flow.phase)].choice];
        while let Some(choice) = pending.pop() {
            match choice {
                Choice::Longest(..)
                    if let Some(offer) = choice.offers().into_iter().find(is_own) =>
                {
                    let offered = eval.known(|eval| self.offered(eval, choice))?;
                    return Some(Reason::NotLongest {
                        moves: Few::told(offered.moves, |&mv| self.move_text(state, mv)),
                        place: rules.offers[offer].span.clone(),
                    });
                }
                Choice::Or(options) | Choice::Else(options) => pending.extend(options),
                Choice::Offer(_) | Choice::Longest(..) => {}
            }
        }
        None
    }

    fn offered(&self, eval: &mut Eval<'_>, choice: &Choice) -> Offered {
        let mut moves = Vec::new();
        let _ = eval.choice(choice, &mut |mv| {
            moves.push(mv);
            Continue(())
        });
        Offered {
            rules: self.names_of(moves.iter().filter_map(|mv| mv.offer())),
            moves,
        }
    }

    /// The legal moves of some offers. The player sees the moves, but a secret may decide which
    /// rule each belongs to, so all the rules are named.
    fn any_of(&self, eval: &mut Eval<'_>, offers: &[usize]) -> Offered {
        let mut moves = Vec::new();
        eval.legal_moves(&mut moves);
        moves.retain(|mv| mv.offer().is_some_and(|offer| offers.contains(&offer)));
        Offered {
            rules: self.names_of(offers.iter().copied()),
            moves,
        }
    }

    fn names_of(&self, offers: impl Iterator<Item = usize>) -> Vec<String> {
        let rules = self.rules();
        let mut used: Vec<Option<usize>> = offers.map(|offer| rules.offers[offer].rule).collect();
        used.dedup();
        used.into_iter()
            .map(|rule| {
                rule.map_or("pass", |rule| &rules.moves[rule].name)
                    .to_owned()
            })
            .collect()
    }
}

/// The choices that, through `else`, come before an offer.
fn rivals(choice: &Choice, offer: usize) -> Vec<&Choice> {
    let options = match choice {
        Choice::Or(options) | Choice::Else(options) => options,
        Choice::Longest(choice, _) => return rivals(choice, offer),
        Choice::Offer(_) => return Vec::new(),
    };
    let Some(own) = options
        .iter()
        .position(|option| option.offers().contains(&offer))
    else {
        return Vec::new();
    };
    let earlier = if matches!(choice, Choice::Else(_)) {
        &options[..own]
    } else {
        &[]
    };
    earlier.iter().chain(rivals(&options[own], offer)).collect()
}
