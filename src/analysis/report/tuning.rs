//! The repairs that were found, for a terminal.

use super::grid::{Grid, one_line};
use super::judgement::{self, JudgeLabel, JudgeLine};
use super::text::lines;
use crate::analysis::Tuning;
use crate::analysis::camp::Camp;
use crate::analysis::figures::{Numeral, Quantity, range};
use crate::analysis::trials::{Fairness, Level};
use crate::analysis::tune::Repair;
use crate::diagnostic::messages;
use crate::engine::Game;
use crate::prose::{self, Voice};
use crate::words::Language;

messages! {
    pub(super) enum TuneLine {
        Repair { number: usize, confirmed: bool },
        Variant { name: String },
        Leans { side: Camp, within: Numeral },
        Was,
        Now,
        RuleSet,
        AsItIs,
        Row { number: usize },
        Skill,
        Measured { bot: Option<Level>, tried: usize },
        SkillKey,
        SpotCheck { number: usize, bot: Level, side: Camp, within: Numeral, games: Quantity },
    }
}

pub(crate) fn tuning(found: &Tuning, language: Language) -> String {
    let mut heading = judgement::opening(&found.heading, language);
    heading.extend(complaint(found, language));
    let mut parts = vec![lines(heading)];
    let old_prose = paragraphs(&found.original, language);
    for (place, found) in found.repairs.iter().enumerate() {
        parts.push(repair(found, place + 1, &old_prose, language));
    }
    let figures = table(found, language);
    parts.extend(figures.map(|(grid, notes)| format!("{}\n{}", grid.text(), lines(notes))));
    parts.push(language.say(&found.result));
    parts.join("\n\n")
}

/// What is wrong with the game as it is, if a repair was looked for.
pub(super) fn complaint(found: &Tuning, language: Language) -> Option<String> {
    let standing = &found.before.as_ref().filter(|_| found.tried > 0)?.standing;
    let best = standing.extremes()[0];
    Some(match found.judged.fairness {
        Fairness::Favoured => language.say(&found.judged.ruling),
        _ => language.say(TuneLine::Leans {
            side: found.heading.sides[best],
            within: range(&standing.scores[best]),
        }),
    })
}

pub(super) fn paragraphs(game: &Game, language: Language) -> Vec<String> {
    let sections = prose::page(game, language, Voice::Generated).sections;
    let all = sections.into_iter().flat_map(|section| section.paragraphs);
    let mut texts = Vec::new();
    for paragraph in all {
        let indent = "  ".repeat(paragraph.kind.depth());
        let text = format!("{indent}{}", one_line(&paragraph.text));
        // A goal is told once as such, and again among the endings.
        if paragraph.kind.depth() > 0 || !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

/// Its script, and the paragraphs of the rules that it takes away and brings.
fn repair(repair: &Repair, number: usize, old_prose: &[String], language: Language) -> String {
    let confirmed = repair.confirmed;
    let mut told = vec![language.say(TuneLine::Repair { number, confirmed })];
    for name in repair.change.variants.iter().cloned() {
        told.push(format!("  {}", language.say(TuneLine::Variant { name })));
    }
    let script = repair.change.lines.iter().flat_map(|item| item.lines());
    told.extend(script.map(|line| format!("    {line}")));
    for (label, differing) in differences(repair, old_prose, language) {
        told.push(format!("  {}", language.say(label)));
        told.extend(differing.iter().map(|text| format!("    {text}")));
    }
    lines(told)
}

/// The paragraphs that a repair takes away and those that it brings, if there are any.
pub(super) fn differences(
    repair: &Repair,
    old_prose: &[String],
    language: Language,
) -> Vec<(TuneLine, Vec<String>)> {
    let new_prose = paragraphs(&repair.game, language);
    let sides = [
        (TuneLine::Was, old_prose, &new_prose[..]),
        (TuneLine::Now, &new_prose, old_prose),
    ];
    let differing = sides.into_iter().filter_map(|(label, own, other)| {
        let is_known = |text: &String| other.iter().any(|known| known.trim() == text.trim());
        let mut texts: Vec<String> = own.iter().filter(|text| !is_known(text)).cloned().collect();
        texts.dedup_by(|one, other| one.trim() == other.trim());
        (!texts.is_empty()).then_some((label, texts))
    });
    differing.collect()
}

/// The figures before and after, and the notes under them.
pub(super) fn table(found: &Tuning, language: Language) -> Option<(Grid, Vec<String>)> {
    let before = found.before.as_ref()?;
    let mut figures = vec![(TuneLine::AsItIs, before)];
    figures.extend(
        (1..)
            .zip(&found.repairs)
            .map(|(number, repair)| (TuneLine::Row { number }, &repair.after)),
    );
    let rows: Vec<_> = (figures.iter())
        .map(|(name, figures)| (language.say(name), &figures.standing))
        .collect();
    let mut grid = judgement::standings(
        language.say(TuneLine::RuleSet),
        &rows,
        &found.heading.sides,
        language,
    );
    let has_choices = figures.iter().any(|(_, figures)| figures.skill.is_some());
    let bot = has_choices.then_some(before.standing.level);
    let mut notes = vec![
        language.say(TuneLine::Measured {
            bot,
            tried: found.tried,
        }),
        language.say(judgement::key(&found.heading.sides)),
    ];
    if bot.is_some_and(Level::is_search) {
        notes.push(language.say(JudgeLine::BotKey));
    }
    if before.skill.is_some() {
        grid.header.push(language.say(TuneLine::Skill));
        for (row, (_, figures)) in grid.rows.iter_mut().zip(&figures) {
            row.push(match &figures.skill {
                Some(duel) => language.say(range(&duel.score)),
                None => language.say(JudgeLabel::Answer { is_yes: None }),
            });
        }
        notes.push(language.say(TuneLine::SkillKey));
    }
    for (number, repair) in (1..).zip(&found.repairs) {
        notes.extend(repair.spot_check.iter().map(|check| {
            language.say(TuneLine::SpotCheck {
                number,
                bot: check.level,
                side: found.heading.sides[0],
                within: range(&check.scores[0]),
                games: Quantity::games(check.games),
            })
        }));
    }
    Some((grid, notes))
}
