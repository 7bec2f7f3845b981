//! A page of rules, in words. An author's text in it is not yet printable.

use crate::phrases::Rule;

#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub title: String,
    /// None is empty.
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub heading: String,
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Clone, Debug)]
pub(crate) struct Paragraph {
    pub kind: Kind,
    pub text: String,
    /// A rule may take several paragraphs in a row. Fine print tells none.
    pub rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    /// A member of a list, without its bullet. The outermost list has depth 1.
    Item {
        depth: usize,
    },
    /// An item that tells, in words, some cards of a deal that the script draws as a figure.
    Figure {
        depth: usize,
    },
}

impl Kind {
    /// 0 outside a list.
    pub fn depth(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Item { depth } | Self::Figure { depth } => depth,
        }
    }
}
