//! The repairs that were found, for a terminal.

use super::grid::{Grid, one_line};
use super::judgement::{self, JudgeLabel, JudgeLine};
use super::text::lines;
use crate::analysis::Tuning;
use crate::analysis::figures::range;
use crate::analysis::trials::Level;
use crate::analysis::tune::Repair;
use crate::diagnostic::messages;
use crate::engine::Game;
use crate::prose::{self, Voice};
use crate::words::Language;

messages! {
    pub(super) enum TuneLine {
        Repair { number: usize, confirmed: bool },
        Variant { name: String },
        Was,
        Now,
        RuleSet,
        AsItIs,
        Row { number: usize },
        Skill,
        Measured { bot: Level, tried: usize },
        SkillKey,
    }
}

pub(crate) fn tuning(found: &Tuning, language: Language) -> String {
    let mut heading = judgement::opening(&found.heading, language);
    if found.tried > 0 {
        heading.push(language.say(&found.judged.ruling));
    }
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
    let mut notes = vec![
        language.say(TuneLine::Measured {
            bot: before.standing.level,
            tried: found.tried,
        }),
        language.say(judgement::key(&found.heading.sides)),
    ];
    if before.standing.level.is_part_of_normal() {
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
    Some((grid, notes))
}
