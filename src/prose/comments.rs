//! Finds what an author says of a hook.

use crate::hooks::Signature;
use crate::words::Language;

const LONGEST_COMMENT: usize = 2_000;

/// The comment just above a hook. A line that opens with a language's code and a colon starts a
/// translation.
pub(super) fn comment(hook: &Signature, language: Language) -> Option<String> {
    let before = hook.span.source.text[..hook.span.range.start]
        .trim_end()
        .strip_suffix("fn")?
        .trim_end();
    let lines: Vec<&str> = match before
        .strip_suffix("*/")
        .and_then(|before| before.rsplit_once("/*"))
    {
        Some((_, remark)) => remark
            .lines()
            .map(|line| line.trim().trim_start_matches('*'))
            .collect(),
        None => {
            let mut lines: Vec<&str> = before
                .lines()
                .rev()
                .map_while(|line| line.trim().strip_prefix("//"))
                .collect();
            lines.reverse();
            lines
        }
    };
    let mut texts = vec![("", String::new())];
    for line in lines {
        let line = line.trim_start_matches('/').trim();
        let opening = line
            .split_once(':')
            .filter(|(code, _)| Language::all().any(|known| known.code() == *code));
        texts.extend(opening.map(|(code, _)| (code, String::new())));
        texts
            .last_mut()?
            .1
            .extend([opening.map_or(line, |(_, text)| text), " "]);
    }
    texts.retain(|(_, text)| !text.trim().is_empty());
    let (_, text) = texts
        .iter()
        .find(|(code, _)| *code == language.code())
        .or(texts.first())?;
    let plain: String = text
        .chars()
        .filter(|&c| c != '`')
        .map(|c| if c == '_' { ' ' } else { c })
        .take(LONGEST_COMMENT)
        .collect();
    Some(plain.split_whitespace().collect::<Vec<_>>().join(" "))
}
