//! Pest's output as an owned tree of bounded depth, with helpers for picking it apart.

use std::sync::Arc;

use pest::iterators::Pair;

use super::messages::{SyntaxAdvice, SyntaxFault, SyntaxLimit};
use super::spelling::Spelling;
use super::tree::Name;
use super::{Built, Rule, skip_blank};
use crate::diagnostic::{Diagnostic, Source, Span, Translated};
use crate::limits::{NAME, NESTING};

pub(super) struct Node {
    pub rule: Rule,
    pub span: Span,
    pub children: Vec<Node>,
    spelling: Spelling,
}

pub(super) fn too_deep(span: &Span) -> Diagnostic {
    let start = Span::new(
        &span.source,
        span.range.start..span.source.text.ceil_char_boundary(span.range.start + 1),
    );
    Diagnostic::limit(SyntaxLimit::Nesting, NESTING)
        .at(&start)
        .hint(SyntaxAdvice::FewerBrackets)
}

impl Node {
    /// `offset` is where in `source` the parsed text began.
    pub fn root(
        pair: Pair<'_, Rule>,
        source: &Arc<Source>,
        offset: usize,
        spelling: Spelling,
    ) -> Built<Self> {
        Self::convert(pair, source, offset, spelling, 0)
    }

    fn convert(
        pair: Pair<'_, Rule>,
        source: &Arc<Source>,
        offset: usize,
        spelling: Spelling,
        depth: usize,
    ) -> Built<Self> {
        let mut span = Span::new(
            source,
            offset + pair.as_span().start()..offset + pair.as_span().end(),
        );
        if depth > NESTING {
            return Err(too_deep(&span));
        }
        let rule = pair.as_rule();
        let is_name = matches!(
            rule,
            Rule::name
                | Rule::word
                | Rule::dashed_word
                | Rule::noun
                | Rule::callee
                | Rule::effect_name
        );
        if is_name && span.text().chars().count() > NAME {
            return Err(Diagnostic::limit(SyntaxLimit::Letters, NAME).at(&span));
        }
        let children: Vec<Self> = pair
            .into_inner()
            .map(|inner| Self::convert(inner, source, offset, spelling, depth + 1))
            .collect::<Built<_>>()?;
        // Pest counts in the spaces and comments that it skipped while looking for an optional
        // part.
        if let Some(last) = children.last() {
            let rest = &source.text[last.span.range.end..span.range.end];
            if skip_blank(rest) == rest.len() {
                span.range.end = last.span.range.end;
            }
        }
        let node = Self {
            rule,
            span,
            children,
            spelling,
        };
        node.refuse_a_language_twice()?;
        Ok(node)
    }

    fn refuse_a_language_twice(&self) -> Built<()> {
        let mut earlier: Vec<&Self> = Vec::new();
        for code in self.all(Rule::language_code) {
            if let Some(first) = earlier
                .iter()
                .find(|first| first.text().eq_ignore_ascii_case(code.text()))
            {
                return Err(Diagnostic::error(SyntaxFault::LanguageTwice {
                    code: code.text().into(),
                })
                .at(&code.span)
                .label(&first.span, SyntaxFault::FirstOne)
                .hint(SyntaxAdvice::OneTextEach));
            }
            earlier.push(code);
        }
        Ok(())
    }

    pub fn text(&self) -> &str {
        self.span.text()
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.rule == rule)
    }

    pub fn find(&self, rule: Rule) -> Option<&Self> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.find(rule).is_some()
    }

    /// A child that the grammar promises.
    pub fn get(&self, rule: Rule) -> Built<&Self> {
        self.find(rule).ok_or_else(|| self.incomplete())
    }

    /// The child after a keyword.
    pub fn after(&self, keyword: Rule) -> Option<&Self> {
        self.children
            .iter()
            .skip_while(|child| child.rule != keyword)
            .nth(1)
    }

    /// The keyword that this node opens with.
    pub fn opening(&self) -> Option<&'static str> {
        self.children.first()?.rule.keyword()
    }

    pub fn incomplete(&self) -> Diagnostic {
        Diagnostic::error(SyntaxFault::Incomplete).at(&self.span)
    }

    pub fn name(&self) -> Name {
        let text = match self.rule {
            Rule::string => {
                let mut inside = self.text().chars();
                inside.next();
                inside.next_back();
                inside.as_str().replace("\\\"", "\"")
            }
            _ => self.spelling.name(self.text()),
        };
        Name {
            text,
            span: self.span.clone(),
        }
    }

    pub fn number(&self) -> Built<i64> {
        let too_large = |_| Diagnostic::error(SyntaxFault::NumberTooLarge { most: i64::MAX });
        self.text()
            .parse()
            .map_err(|error| too_large(error).at(&self.span))
    }

    /// The strings of this node's description, joined by spaces.
    pub fn description(&self) -> Option<Translated> {
        let mut description = Translated::<String>::default();
        for text in self.all(Rule::text).chain(self.all(Rule::other_text)) {
            let mut words = &mut description.original;
            for child in &text.children {
                if child.rule == Rule::language_code {
                    // A variant's description may stand on both sides of its `with`.
                    let code = child.text().to_lowercase();
                    let translations = &mut description.translations;
                    words = match translations
                        .iter()
                        .position(|(earlier, _)| *earlier == code)
                    {
                        Some(index) => &mut translations[index].1,
                        None => &mut translations.push_mut((code, String::new())).1,
                    };
                } else {
                    words.extend([if words.is_empty() { "" } else { " " }, &child.name().text]);
                }
            }
        }
        Some(description).filter(|description| description.all().any(|text| !text.is_empty()))
    }

    /// The phrase of a `saying`.
    pub fn phrase_with_names(&self) -> Built<Translated<Name>> {
        let respell = |words: &Name| Name {
            text: self.spelling.names_in_braces(&words.text),
            span: words.span.clone(),
        };
        Ok(self.phrase()?.map(respell))
    }

    /// A string with its translations.
    pub fn phrase(&self) -> Built<Translated<Name>> {
        let pairs = self
            .all(Rule::language_code)
            .zip(self.all(Rule::string).skip(1));
        let translations = pairs
            .map(|(code, string)| (code.text().to_lowercase(), string.name()))
            .collect();
        Ok(Translated {
            original: self.get(Rule::string)?.name(),
            translations,
        })
    }
}
