//! A page of rules as text.

use super::layout::{painted, wrapped};
use crate::diagnostic::printable;
use crate::prose::{Kind, Page, Paragraph};

pub(super) fn page(page: &Page, colour: bool) -> String {
    let bold = |text: &str| painted(anstyle::Style::new().bold(), &printable(text), colour);
    let mut parts = vec![bold(&page.title)];
    for section in &page.sections {
        parts.push(format!(
            "{}\n{}",
            bold(&section.heading),
            paragraphs(&section.paragraphs)
        ));
    }
    parts.join("\n\n")
}

pub(super) fn paragraphs(paragraphs: &[Paragraph]) -> String {
    /// Lists that are nested deeper are not indented further, or no room would be left.
    const DEEPEST: usize = 16;
    let lines = paragraphs.iter().map(|paragraph| {
        let bullet = if paragraph.kind == Kind::Plain {
            "•"
        } else {
            "–"
        };
        let indent = 2 * paragraph.kind.depth().min(DEEPEST);
        format!(
            "{:indent$}{bullet} {}",
            "",
            wrapped(&printable(&paragraph.text), indent + 2)
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}
