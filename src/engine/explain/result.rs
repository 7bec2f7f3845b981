//! Says who has won, and by which rule.

use super::cited;
use crate::diagnostic::listed;
use crate::engine::eval::{Context, Eval};
use crate::engine::{Game, State};
use crate::model::{Outcome, Seat};
use crate::rules::ir::{Cond, CondKind, Num, Verdict};

impl Game {
    pub(crate) fn result_text(&self, state: &State) -> Option<String> {
        let (rules, outcomes) = (self.rules(), state.outcomes()?);
        let with = |wanted| rules.setup.seats().filter(move |seat| outcomes[seat.index()] == wanted);
        let mut text = match (with(Outcome::Win).next(), with(Outcome::Draw).count()) {
            (Some(winner), _) => format!("{winner} wins"),
            (None, 0) => format!("{} loses", listed(with(Outcome::Loss), "and")),
            (None, drawn) if drawn == outcomes.len() => "a draw".to_owned(),
            (None, _) => format!("{} draw", listed(with(Outcome::Draw), "and")),
        };
        let Some(ending) = state.ending().map(|index| &rules.endings[index]) else {
            return Some(text + " by resignation");
        };
        let mut context = Context::default();
        let mut eval = Eval::new(rules, state, &mut context);
        if let Verdict::Ranking(measures) = &ending.verdict {
            let figures = deciding_figures(&mut eval, measures);
            if !eval.context.peeked {
                text += &format!(" ({figures})");
            }
        }
        if let Some(cause) = state.flow.playing().find_map(|seat| worded_cause(&mut eval.asking(seat), &ending.when)) {
            text += &format!(": {cause}");
        }
        Some(text + cited(ending).as_str())
    }
}

/// Each player's first measure, and then the later ones for as long as the best are tied.
fn deciding_figures(eval: &mut Eval<'_>, measures: &[(Num, bool)]) -> String {
    let (mut tied, mut rounds): (Vec<Seat>, _) = (eval.state.flow.playing().collect(), Vec::new());
    for (measure, highest) in measures {
        let values: Vec<(Seat, i64)> = tied.iter().map(|&seat| (seat, eval.asking(seat).number(measure))).collect();
        rounds.push(values.iter().map(|(seat, value)| format!("{seat} {value}")).collect::<Vec<_>>().join(", "));
        let numbers = values.iter().map(|&(_, value)| value);
        let best = if *highest { numbers.max() } else { numbers.min() };
        tied = values.into_iter().filter(|&(_, value)| Some(value) == best).map(|(seat, _)| seat).collect();
        if tied.len() < 2 {
            break;
        }
    }
    rounds.join("; then ")
}

/// The words that the script has for the part of a condition that came true, if it has any.
fn worded_cause(eval: &mut Eval<'_>, condition: &Cond) -> Option<String> {
    match &condition.kind {
        _ if !eval.holds(condition) => None,
        _ if condition.is_named() => eval.in_words(condition),
        CondKind::Saying(_) => eval.in_words(condition),
        CondKind::Or(pair) | CondKind::And(pair) => pair.iter().find_map(|part| worded_cause(eval, part)),
        _ => None,
    }
}
