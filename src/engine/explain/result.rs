//! Finds who has won, and by which rule.

use super::grounds::Ground;
use crate::diagnostic::{Span, Translated, messages};
use crate::engine::eval::{Audience, Context, Eval};
use crate::engine::{Game, State};
use crate::model::{Outcome, Seat};
use crate::phrases::Origin;
use crate::rules::Rules;
use crate::rules::ir::{Cond, CondKind, Num, Verdict};

messages! {
    /// How a game ended. Every seat may read all of it.
    pub(crate) enum Conclusion {
        Ended {
            standing: Standing,
            /// The first measure of a ranking, and the later ones for as long as the best are tied.
            measures: Vec<Measure>,
            because: Vec<Ground>,
            ending: String,
            description: Option<Translated>,
            place: Span,
        },
        Resigned { standing: Standing },
        Agreed { standing: Standing },
    }

    pub(crate) enum Standing {
        Win { seat: Seat },
        /// `all`: nobody has lost.
        TeamWin { seats: Vec<Seat>, all: bool },
        /// Nobody has won.
        Loss { seats: Vec<Seat> },
        /// `all`: nobody has lost.
        Draw { seats: Vec<Seat>, all: bool },
    }

    pub(crate) enum Measure {
        Figures { figures: Vec<Measure> },
        Figure { seat: Seat, value: i64 },
    }
}

impl Game {
    pub(crate) fn conclusion(&self, state: &State) -> Option<Conclusion> {
        conclusion(self.rules(), state)
    }
}

pub(in crate::engine) fn conclusion(rules: &Rules, state: &State) -> Option<Conclusion> {
    let standing = standing(state.outcomes()?);
    let Some(ending) = state.ending().map(|index| &rules.endings[index]) else {
        return Some(match standing {
            Standing::Draw { .. } => Conclusion::Agreed { standing },
            _ => Conclusion::Resigned { standing },
        });
    };
    let mut context = Context::telling(Audience::Everyone);
    let mut eval = Eval::new(rules, state, &mut context);
    let measures = match &ending.verdict {
        Verdict::Ranking(measures) => eval.known(|eval| deciding_measures(eval, measures)),
        _ => None,
    };
    let origin = Origin::Rule(&ending.span);
    let description = rules.trusted_words(ending);
    let because = state
        .flow
        .playing()
        .find_map(|seat| worded_cause(&mut eval.asking(seat), origin, &ending.when));
    let because = because.or_else(|| {
        let mut seats = state.flow.playing().filter(|_| description.is_none());
        seats.find_map(|seat| cause(&mut eval.asking(seat), origin, &ending.when))
    });
    Some(Conclusion::Ended {
        standing,
        measures: measures.unwrap_or_default(),
        because: because.unwrap_or_default(),
        ending: ending.name.clone(),
        description,
        place: ending.span.clone(),
    })
}

fn standing(outcomes: &[Outcome]) -> Standing {
    let with = |wanted| {
        Seat::all(outcomes.len())
            .filter(|seat| outcomes[seat.index()] == wanted)
            .collect::<Vec<_>>()
    };
    match (&with(Outcome::Win)[..], with(Outcome::Draw)) {
        (&[seat], _) => Standing::Win { seat },
        (seats @ [_, ..], _) => Standing::TeamWin {
            seats: seats.to_vec(),
            all: seats.len() == outcomes.len(),
        },
        ([], seats) if seats.is_empty() => Standing::Loss {
            seats: with(Outcome::Loss),
        },
        ([], seats) => Standing::Draw {
            all: seats.len() == outcomes.len(),
            seats,
        },
    }
}

fn deciding_measures(eval: &mut Eval<'_>, measures: &[(Num, bool)]) -> Vec<Measure> {
    let mut tied: Vec<Seat> = eval.state.flow.playing().collect();
    let mut deciding = Vec::new();
    for (measure, highest) in measures {
        let values: Vec<(Seat, i64)> = tied
            .iter()
            .map(|&seat| (seat, eval.asking(seat).number(measure)))
            .collect();
        let figures = values
            .iter()
            .map(|&(seat, value)| Measure::Figure { seat, value })
            .collect();
        deciding.push(Measure::Figures { figures });
        let numbers = values.iter().map(|&(_, value)| value);
        let best = if *highest {
            numbers.max()
        } else {
            numbers.min()
        };
        tied = values
            .into_iter()
            .filter(|&(_, value)| Some(value) == best)
            .map(|(seat, _)| seat)
            .collect();
        if tied.len() < 2 {
            break;
        }
    }
    deciding
}

/// The words that the script has for a part of a condition that all can see to have come true.
fn worded_cause(eval: &mut Eval<'_>, origin: Origin<'_>, condition: &Cond) -> Option<Vec<Ground>> {
    match &condition.kind {
        CondKind::Saying(_) => cause(eval, origin, condition),
        CondKind::And(_) if eval.known(|eval| eval.holds(condition)) != Some(true) => None,
        CondKind::And(pair) | CondKind::Or(pair) => pair
            .iter()
            .find_map(|part| worded_cause(eval, origin, part)),
        _ => None,
    }
}

/// Why a condition is true, if all can see that it is.
fn cause(eval: &mut Eval<'_>, origin: Origin<'_>, condition: &Cond) -> Option<Vec<Ground>> {
    let grounds = eval.known(|eval| {
        (eval.holds(condition)).then(|| eval.grounds(origin, [(&condition.span, condition)]))
    })??;
    Some(grounds.into_iter().filter(Ground::says_something).collect())
}
