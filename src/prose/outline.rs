//! Puts the rules in the order that a player needs, and chooses between an author's words and
//! generated ones.

use std::collections::HashSet;

use super::page::{Page, Paragraph, Section};
use super::setting::paragraphs;

use super::terms::labelled;
use super::voice::{Voice, readable};
use crate::diagnostic::Message;
use crate::phrases::messages::{Aside, Furniture, PageHeading, TurnStep};
use crate::phrases::{self, Passage, Reader, Rule, Told, name};
use crate::rules::{RuleText, Rules, Variant};
use crate::syntax::tree::{Body, Effect, EffectKind, Space};
use crate::words::Language;

pub(super) struct Outline<'a> {
    pub rules: &'a Rules,
    pub language: Language,
    pub voice: Voice,
    pub reader: Reader<'a>,
    sections: Vec<Section>,
    pub stalls: Vec<Paragraph>,
    pub asides: Vec<Aside>,
    /// Each term that has been seen to, with whether generated prose used it.
    pub settled: HashSet<(usize, bool)>,
    /// Several uses of a definition may have the same explanation.
    pub explained: HashSet<Vec<String>>,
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
        reader: Reader::new(rules),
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
    (of(Space::End).chain(of(Space::AfterGame))).for_each(|draft| outline.rule(draft, None));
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

    pub(super) fn add(&mut self, paragraphs: Vec<Paragraph>) {
        if let Some(section) = self.sections.last_mut() {
            section.paragraphs.extend(paragraphs);
        }
    }

    fn tell(&mut self, told: &[Told], rule: Option<&Rule>) {
        self.add(paragraphs(told, rule, self.language));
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
        let mut teams = Vec::new();
        for draft in drafts
            .iter()
            .filter(|draft| draft.text.definition.body.space() == Space::Teams)
        {
            teams.extend(draft.passage.told.iter().cloned());
            teams.extend(draft.description.map(Told::quoted));
        }
        for (space, told) in [
            (Space::Players, self.reader.players()),
            (Space::Teams, teams),
            (Space::Board, self.reader.board()),
        ] {
            let line = drafts
                .iter()
                .find(|draft| draft.text.definition.body.space() == space);
            self.tell(&told, line.map(|draft| rule_of(draft.text)).as_ref());
        }
        self.kinds(drafts);
        // A description says what a pile or a counter is for, and seldom all that there is to know
        // of it.
        let is_equipment = |draft: &&Draft<'_>| {
            matches!(
                draft.text.definition.body,
                Body::Pile { .. } | Body::Counter { .. } | Body::Track { .. }
            )
        };
        for draft in drafts.iter().filter(is_equipment) {
            let label = self.reader.declared_name(&draft.text.name);
            let purpose = draft.description.map(|words| labelled(label, words));
            let told: Vec<Told> = draft.passage.told.iter().cloned().chain(purpose).collect();
            self.tell(&told, Some(&rule_of(draft.text)));
            self.explain(&draft.passage.uses, true);
        }
    }

    /// The suits, then all the kinds in one sentence.
    fn kinds(&mut self, drafts: &[Draft<'a>]) {
        let of = |space| {
            (drafts.iter()).filter(move |draft| draft.text.definition.body.space() == space)
        };
        for draft in of(Space::Suits) {
            self.tell(&draft.passage.told, Some(&rule_of(draft.text)));
            self.explain(&draft.passage.uses, true);
        }
        let told = of(Space::Kind).flat_map(|draft| &draft.passage.told);
        let kinds: Vec<Message> = told.map(|kind| kind.text.clone()).collect();
        if !kinds.is_empty() {
            let suited = !self.rules.labels.suits.is_empty();
            self.tell(&[Told::new(Furniture::Kinds { kinds, suited })], None);
        }
        for draft in of(Space::Kind) {
            if let (Some(words), [kind]) = (draft.description, &draft.passage.told[..]) {
                self.tell(
                    &[labelled(kind.text.clone(), words)],
                    Some(&rule_of(draft.text)),
                );
            }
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
        let turn = of(Space::Turn).find_map(|turn| turn.description);
        let is_named = |name: &str| turn.is_some_and(|words| words.to_lowercase().contains(name));
        let has_labels = names_moves
            || moves.iter().all(|(_, draft)| is_named(&draft.text.name))
            || several && moves.iter().any(|(_, draft)| draft.description.is_none());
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

    fn rule(&mut self, draft: &Draft<'a>, label: Option<TurnStep>) {
        let Passage { told, uses } = &draft.passage;
        // It does nothing under these rules, whatever its description says.
        if told.is_empty() {
            return;
        }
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
            first.text = TurnStep::Headed {
                name: label.into(),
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
        let teams = self.reader.sides() == "teams";
        let ties = (self.rules.setup.teams.are_rivals()).then_some(Aside::Ties { teams });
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

fn captures(draft: &Draft<'_>) -> bool {
    // Clearing the whole board is no capture.
    let takes = |effect: &Effect| matches!(&effect.kind, EffectKind::Remove(cards) | EffectKind::Convert(cards) if cards.span.text() != "cards");
    match &draft.text.definition.body {
        Body::Move(rule) => phrases::captures(rule),
        Body::AfterTurn(effects) => effects.iter().any(takes),
        _ => false,
    }
}
