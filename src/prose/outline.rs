//! Puts the rules in the order that a player needs, and chooses between an author's words and
//! generated ones.

use std::collections::HashSet;

use super::messages::{Aside, Furniture, Joint, PageHeading, TurnStep};
use super::model::{Told, name};
use super::page::{Page, Paragraph, Rule, Section};
use super::reader::{Passage, Reader, Role, Uses};
use super::setting::paragraphs;
use super::voice::{Voice, readable};
use crate::diagnostic::{Message, Translated};
use crate::rules::{RuleText, Rules, Variant};
use crate::syntax::tree::{Action, Body, Effect, EffectKind, Landing, Space};
use crate::words::Language;

struct Outline<'a> {
    rules: &'a Rules,
    language: Language,
    voice: Voice,
    reader: Reader<'a>,
    sections: Vec<Section>,
    stalls: Vec<Paragraph>,
    asides: Vec<Aside>,
    /// Each term that has been seen to, with whether generated prose used it.
    settled: HashSet<(usize, bool)>,
    /// Several uses of a definition may have the same explanation.
    explained: HashSet<Vec<String>>,
}

/// A rule with its generated prose, and the description that takes its place.
struct Draft<'a> {
    text: &'a RuleText,
    passage: Passage,
    description: Option<&'a str>,
}

pub(super) fn page(rules: &Rules, language: Language, voice: Voice) -> Page {
    let mut outline = Outline {
        rules,
        language,
        voice,
        reader: Reader::new(rules, language),
        sections: Vec::new(),
        stalls: Vec::new(),
        asides: Vec::new(),
        settled: HashSet::new(),
        explained: HashSet::new(),
    };
    outline.goal();
    let drafts: Vec<Draft<'_>> = rules.texts.iter().map(|text| outline.draft(text)).collect();
    let of = |space| {
        drafts
            .iter()
            .filter(move |draft| draft.text.definition.body.space() == space)
    };
    outline.setting_up(&drafts);
    of(Space::Deal).for_each(|draft| outline.rule(draft, None));
    outline.play(&drafts);
    outline.open(PageHeading::End);
    of(Space::End).for_each(|draft| outline.rule(draft, None));
    outline.fine_print();
    outline
        .sections
        .retain(|section| !section.paragraphs.is_empty());
    Page {
        title: language.pick(&rules.title).to_owned(),
        sections: outline.sections,
    }
}

impl<'a> Outline<'a> {
    fn open(&mut self, heading: PageHeading) {
        self.sections.push(Section {
            heading: self.language.say(heading),
            paragraphs: Vec::new(),
        });
    }

    fn add(&mut self, paragraphs: Vec<Paragraph>) {
        if let Some(section) = self.sections.last_mut() {
            section.paragraphs.extend(paragraphs);
        }
    }

    fn tell(&mut self, told: &[Told], rule: Option<&Rule>) {
        self.add(paragraphs(told, rule, self.language));
    }

    fn trusted(
        &self,
        description: Option<&'a Translated>,
        space: Space,
        name: &str,
    ) -> Option<&'a str> {
        readable(
            description.filter(|_| self.voice == Voice::Author)?,
            self.language,
        )
        .filter(|_| !self.rules.is_stale(space, name))
    }

    /// A description may leave things to those of the definitions that it rests on, so it needs
    /// them all.
    fn description(
        &self,
        own: Option<&'a Translated>,
        rule: &Rule,
        uses: &Uses,
    ) -> Option<&'a str> {
        let description = self.trusted(own, rule.space, &rule.name)?;
        let mut seen = HashSet::new();
        let mut pending = uses.terms.clone();
        while let Some(index) = pending.pop() {
            let term = &self.reader.terms[index];
            if seen.insert(index) && term.role != Role::Stalled {
                if term.role == Role::InPlace && term.description.is_some() {
                    self.trusted(term.description, Space::Value, &term.rule.name)?;
                }
                pending.extend(&term.passage.uses.terms);
            }
        }
        Some(description)
    }

    fn draft(&mut self, text: &'a RuleText) -> Draft<'a> {
        let passage = self.reader.rule(text);
        let description =
            self.description(text.description.as_ref(), &rule_of(text), &passage.uses);
        Draft {
            text,
            passage,
            description,
        }
    }

    fn goal(&mut self) {
        self.open(PageHeading::Goal);
        let about = self
            .rules
            .about()
            .filter(|_| self.voice == Voice::Author && !self.rules.is_about_stale());
        match about.and_then(|about| readable(about, self.language)) {
            Some(about) => self.tell(&[Told::quoted(about)], None),
            None => {
                let endings: Vec<&RuleText> = self
                    .rules
                    .texts
                    .iter()
                    .filter(|text| text.definition.body.space() == Space::End)
                    .collect();
                let goal = self.reader.goal(&endings);
                self.tell(&goal.told, None);
            }
        }
        let variant = |variant: &Variant| {
            let description = variant
                .description
                .as_ref()
                .filter(|_| self.voice == Voice::Author);
            name(
                description
                    .and_then(|text| readable(text, self.language))
                    .unwrap_or(&variant.name),
            )
        };
        let names: Vec<Message> = self
            .rules
            .variants()
            .iter()
            .filter(|variant| variant.chosen)
            .map(variant)
            .collect();
        if !names.is_empty() {
            self.tell(&[Told::new(Furniture::Variants { names })], None);
        }
    }

    fn setting_up(&mut self, drafts: &[Draft<'a>]) {
        self.open(PageHeading::SettingUp);
        for (space, told) in [
            (Space::Players, self.reader.players()),
            (Space::Board, self.reader.board()),
        ] {
            let line = drafts
                .iter()
                .find(|draft| draft.text.definition.body.space() == space);
            self.tell(&told, line.map(|draft| rule_of(draft.text)).as_ref());
        }
        // A description says what a pile or a counter is for, and seldom all that there is to know
        // of it.
        for draft in drafts.iter().filter(|draft| {
            matches!(
                draft.text.definition.body,
                Body::Pile { .. } | Body::Counter { .. }
            )
        }) {
            let purpose = draft
                .description
                .map(|words| labelled(&draft.text.name, words));
            let told: Vec<Told> = purpose
                .into_iter()
                .chain(draft.passage.told.iter().cloned())
                .collect();
            self.tell(&told, Some(&rule_of(draft.text)));
            self.explain(&draft.passage.uses, true);
        }
    }

    fn play(&mut self, drafts: &[Draft<'a>]) {
        let of = |space| {
            drafts
                .iter()
                .filter(move |draft| draft.text.definition.body.space() == space)
        };
        let terms = self.reader.terms.iter().map(|term| &term.passage);
        let generated = drafts
            .iter()
            .filter(|draft| draft.description.is_none())
            .map(|draft| &draft.passage);
        let names_moves = generated
            .chain(terms.clone())
            .any(|passage| !passage.uses.moves.is_empty());
        let mentioned = drafts
            .iter()
            .map(|draft| &draft.passage)
            .chain(terms)
            .flat_map(|passage| passage.uses.moves.iter().copied());
        let in_play: HashSet<usize> = self
            .rules
            .offers
            .iter()
            .filter_map(|offer| offer.rule)
            .chain(mentioned)
            .collect();
        let moves: Vec<(usize, &Draft<'a>)> = of(Space::Move)
            .enumerate()
            .filter(|(rule, _)| in_play.contains(rule))
            .collect();
        let several = moves.len() > 1;
        let has_labels =
            names_moves || several && moves.iter().any(|(_, draft)| draft.description.is_none());
        let tell_moves = |outline: &mut Self, capturing| {
            for (rule, draft) in moves
                .iter()
                .filter(|(_, draft)| captures(draft) == capturing)
            {
                outline.rule(draft, has_labels.then(|| outline.reader.move_name(*rule)));
            }
        };
        // These rules run in order, so they stay together.
        let captures_later = of(Space::AfterTurn).any(captures);

        self.open(PageHeading::Turn);
        of(Space::BeforeTurn).for_each(|draft| self.rule(draft, None));
        match of(Space::Turn).next() {
            Some(turn) => self.rule(turn, None),
            None if several => {
                let captures = moves.iter().any(|(_, draft)| captures(draft));
                self.tell(&[Told::new(TurnStep::AnyMove { captures })], None);
            }
            None => {}
        }
        tell_moves(self, false);
        if !captures_later {
            of(Space::AfterTurn).for_each(|draft| self.rule(draft, None));
        }
        self.open(PageHeading::Capturing);
        tell_moves(self, true);
        if captures_later {
            of(Space::AfterTurn).for_each(|draft| self.rule(draft, None));
        }
    }

    fn rule(&mut self, draft: &Draft<'a>, label: Option<Message>) {
        let Passage { told, uses } = &draft.passage;
        let has_figure = told.iter().any(Told::has_figure);
        let is_generated = draft.description.is_none() || has_figure;
        if !is_generated {
            self.terms(uses, false, true);
        }
        let generated = told.iter().filter(|_| is_generated).cloned();
        let mut told: Vec<Told> = draft
            .description
            .map(Told::quoted)
            .into_iter()
            .chain(generated)
            .collect();
        if let [description, figure] = &mut told[..]
            && draft.description.is_some()
            && figure.text.variant() == "Figure"
        {
            description.items = std::mem::take(&mut figure.items);
            told.pop();
        }
        if let (Some(label), Some(first)) = (label, told.first_mut()) {
            first.text = Joint::Labelled {
                label,
                text: first.text.clone(),
            }
            .into();
        }
        // The sentences of a deal are separate tasks.
        let rule = rule_of(draft.text);
        let length = if rule.space == Space::Deal {
            1
        } else {
            usize::MAX
        };
        told.chunks(length)
            .for_each(|told| self.tell(told, Some(&rule)));
        self.explain(uses, is_generated);
    }

    fn explain(&mut self, uses: &Uses, is_generated: bool) {
        for aside in uses.asides.iter().filter(|_| is_generated) {
            if !self.asides.contains(aside) {
                self.asides.push(aside.clone());
            }
        }
        self.terms(uses, is_generated, false);
    }

    /// Tells the terms that a passage uses, or else the definitions that it writes out in place.
    fn terms(&mut self, uses: &Uses, is_generated: bool, in_place: bool) {
        for &index in &uses.terms {
            if (self.reader.terms[index].role == Role::InPlace) == in_place
                && self.settled.insert((index, is_generated))
            {
                self.term(index, is_generated);
            }
        }
    }

    /// `is_needed` if generated prose has used it. Under a description, only what the author may
    /// take for known is generated: a pattern, `beats`, a stall, or a term whose own description
    /// cannot be shown.
    fn term(&mut self, index: usize, is_needed: bool) {
        let term = &self.reader.terms[index];
        let role = term.role;
        let uses = term.passage.uses.clone();
        let description = self.description(term.description, &term.rule, &uses);
        let is_taken_for_known = match role {
            Role::InPlace => false,
            Role::Named | Role::Beats => term.description.is_some(),
            Role::Pattern | Role::Stalled => true,
        };
        let is_generated = description.is_none() && (is_needed || is_taken_for_known);
        let is_named = role == Role::Pattern && term.rule.name != "combination"
            || role == Role::Named && is_needed;
        let told = match description {
            Some(words) if is_named => vec![labelled(&term.rule.name, words)],
            Some(words) => vec![Told::quoted(words)],
            None if is_generated => term.passage.told.clone(),
            None => Vec::new(),
        };
        let found = paragraphs(&told, Some(&term.rule), self.language);
        if self.explained.insert(
            found
                .iter()
                .map(|paragraph| paragraph.text.clone())
                .collect(),
        ) {
            if role == Role::Stalled {
                self.stalls.extend(found)
            } else {
                self.add(found)
            }
        }
        if !is_generated {
            self.terms(&uses, false, true);
        }
        self.explain(&uses, is_generated);
    }

    fn fine_print(&mut self) {
        self.open(PageHeading::FinePrint);
        let mut asides = std::mem::take(&mut self.asides);
        asides.push(Aside::ForcedPass);
        asides
            .iter()
            .for_each(|aside| self.tell(&[Told::new(aside)], None));
        let stalls = std::mem::take(&mut self.stalls);
        self.add(stalls);
        let endings = Aside::Endings {
            several: self.rules.endings.len() > 1,
        };
        let ties = (self.rules.setup.players > 1).then_some(Aside::Ties);
        self.tell(
            &[Some(endings), ties]
                .into_iter()
                .flatten()
                .map(Told::new)
                .collect::<Vec<_>>(),
            None,
        );
        if self
            .sections
            .iter()
            .flat_map(|section| &section.paragraphs)
            .any(|paragraph| paragraph.text.contains('†'))
        {
            self.tell(&[Told::new(Aside::Dagger)], None);
        }
    }
}

fn rule_of(text: &RuleText) -> Rule {
    Rule {
        space: text.definition.body.space(),
        name: text.name.clone(),
        span: text.source.clone(),
    }
}

fn labelled(written: &str, description: &str) -> Told {
    Told::new(Joint::Labelled {
        label: name(written),
        text: Told::quoted(description).text,
    })
}

fn captures(draft: &Draft<'_>) -> bool {
    let takes =
        |effect: &Effect| matches!(effect.kind, EffectKind::Remove(_) | EffectKind::Convert(_));
    match &draft.text.definition.body {
        Body::Move(rule) => matches!(
            rule.action,
            Action::Go {
                landing: Landing::Capturing(_),
                ..
            }
        ),
        Body::AfterTurn(effects) => effects.iter().any(takes),
        _ => false,
    }
}
