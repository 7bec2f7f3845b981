//! Whether two rules are written alike.

use std::ops::Range;

use pest::Parser as _;

use super::{Grammar, Rule};
use crate::diagnostic::{Span, without_comment};

/// The text without its comments, spacing and translations.
pub(crate) fn tokens(span: &Span) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for translation in translations(span.text()) {
        text.push_str(&span.text()[copied..translation.start]);
        copied = translation.end;
    }
    text.push_str(&span.text()[copied..]);
    squeezed(&text)
}

/// Whether `later` has a translation that `earlier` has not, which their [`tokens`] do not show.
pub(crate) fn adds_a_translation(earlier: &Span, later: &Span) -> bool {
    let of = |span: &Span| {
        translations(span.text())
            .map(|range| squeezed(&span.text()[range]))
            .collect::<Vec<_>>()
    };
    let later = of(later);
    !later.is_empty() && later != of(earlier)
}

fn translations(text: &str) -> impl Iterator<Item = Range<usize>> {
    // Most rules have no quotes of any kind, and are spared the parser.
    let may_have_some = text.contains('"') || !text.is_ascii();
    let parsed = may_have_some.then(|| Grammar::parse(Rule::translations, text));
    let found = parsed
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|whole| whole.into_inner());
    found
        .filter(|pair| pair.as_rule() == Rule::translation)
        .map(|pair| pair.as_span().start()..pair.as_span().end())
}

fn squeezed(text: &str) -> String {
    let mut tokens = String::new();
    for word in text
        .lines()
        .map(without_comment)
        .flat_map(str::split_whitespace)
    {
        if tokens.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            tokens.push(' ');
        }
        tokens.push_str(word);
    }
    tokens
}
