//! What the table of words is made of. The build script reads this file too, so it uses nothing of
//! the crate.

/// What a word does in a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Opener,
    PrefixWord,
    InfixWord,
    Sign,
    Colour,
    EffectWord,
    Joint,
    Keyword,
    Noun,
    Function,
}

/// One meaning of a word. A spelling such as `score` has a row for each of its meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub kind: Kind,
    /// In small letters. A few, such as `up to`, have a space in them.
    pub spelling: &'static str,
    /// What a verb may take at its end, or nothing.
    pub ending: &'static str,
    /// The edition of the vocabulary that brought it.
    pub since: u32,
    /// The entry of the catalogues that explains it.
    pub help_id: &'static str,
}

impl Word {
    /// Whether it came after `language 1`, so that a script may already have a name spelt like it.
    pub fn is_later(&self) -> bool {
        self.since > 1
    }

    /// Whether the grammar refuses it as a name.
    #[allow(dead_code, reason = "the build script uses it")]
    pub fn is_reserved(&self) -> bool {
        let is_of_a_reserved_kind = match self.kind {
            Kind::Opener | Kind::PrefixWord | Kind::InfixWord | Kind::Colour | Kind::Joint => true,
            Kind::Sign | Kind::EffectWord | Kind::Keyword | Kind::Noun | Kind::Function => false,
        };
        is_of_a_reserved_kind && !self.is_later() && !self.spelling.contains(' ')
    }

    /// Whether it is a value or a function, which the checker looks up like a script's own names.
    pub fn is_a_name(&self) -> bool {
        matches!(self.kind, Kind::Noun | Kind::Function)
    }

    /// Whether the checker refuses to give it another meaning.
    pub fn is_taken(&self) -> bool {
        self.is_a_name() && !self.is_later()
    }
}

/// Declares `WORDS`, and an enum for each kind, so that whatever gives words a meaning must give
/// one to all.
macro_rules! vocabulary {
    ($($(#[$about:meta])* $kind:ident {
        $($word:ident $spelling:literal $(+ $ending:literal)? since $since:literal,)+
    })+) => {
        pub(crate) const WORDS: &[super::word::Word] = &[$($(super::word::Word {
            kind: super::word::Kind::$kind,
            spelling: $spelling,
            ending: concat!($($ending)?),
            since: $since,
            help_id: concat!("Word-", stringify!($kind), stringify!($word)),
        },)+)+];

        $(
            $(#[$about])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            #[allow(dead_code, reason = "some kinds get their meaning from the grammar alone")]
            pub(crate) enum $kind {
                $($word),+
            }

            #[allow(dead_code, reason = "some kinds get their meaning from the grammar alone")]
            impl $kind {
                /// The word with exactly this spelling.
                pub fn spelt(spelling: &str) -> Option<Self> {
                    match spelling {
                        $($spelling => Some(Self::$word),)+
                        _ => None,
                    }
                }
            }
        )+
    };
}

pub(super) use vocabulary;
