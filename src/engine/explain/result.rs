//! Says who has won, and by which rule.

use crate::diagnostic::listed;
use crate::engine::eval::{Context, Eval};
use crate::engine::{Game, State};
use crate::model::Outcome;
use crate::rules::ir::{Cond, CondKind, Verdict};

impl Game {
    pub(crate) fn result_text(&self, state: &State) -> Option<String> {
        let (rules, outcomes) = (self.rules(), state.outcomes()?);
        let with = |wanted| rules.table.seats().filter(move |seat| outcomes[seat.index()] == wanted);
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
        if let Verdict::Ranking(measures) = &ending.verdict
            && let Some((measure, _)) = measures.first()
        {
            let figures: Vec<String> =
                state.flow.playing().map(|seat| format!("{seat} {}", eval.asking(seat).number(measure))).collect();
            if !eval.context.peeked {
                text += &format!(" ({})", figures.join(", "));
            }
        }
        if let Some(cause) = state.flow.playing().find_map(|seat| worded_cause(&mut eval.asking(seat), &ending.when)) {
            text += &format!(": {cause}");
        }
        let description = ending.description.as_ref().map(|words| format!(" {words}")).unwrap_or_default();
        Some(format!("{text}.{description} (end {}, {})", ending.name, ending.span.place()))
    }
}

/// The words that the script has for the part of a condition that came true, if it has any.
fn worded_cause(eval: &mut Eval<'_>, condition: &Cond) -> Option<String> {
    match &condition.kind {
        _ if !eval.holds(condition) => None,
        CondKind::Saying(_) => eval.in_words(condition),
        CondKind::Or(pair) | CondKind::And(pair) => pair.iter().find_map(|part| worded_cause(eval, part)),
        _ => None,
    }
}
