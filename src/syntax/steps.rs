//! The steps of pest's parser, each compiled once.
//!
//! pest has them inlined at some two thousand places, which takes three times as long to compile and
//! makes three times the code. `build.rs` has the generated parser call these instead.

use pest::{Atomicity, ParseResult, ParserState};

use super::Rule;

type State<'i> = Box<ParserState<'i, Rule>>;
type Parsed<'i> = ParseResult<State<'i>>;

macro_rules! steps_around_a_body {
    ($($shared:ident = $step:ident($($name:ident: $type:ty)?);)*) => {$(
        #[inline]
        fn $shared(self, $($name: $type,)? body: impl Fn(State<'i>) -> Parsed<'i>) -> Parsed<'i> {
            #[inline(never)]
            fn once<'i>(
                state: State<'i>,
                $($name: $type,)?
                body: &dyn Fn(State<'i>) -> Parsed<'i>,
            ) -> Parsed<'i> {
                state.$step($($name,)? body)
            }
            once(self.into(), $($name,)? &body)
        }
    )*};
}

pub(super) trait Steps<'i>: Into<State<'i>> {
    steps_around_a_body! {
        shared_sequence = sequence();
        shared_optional = optional();
        shared_repeat = repeat();
        shared_restore_on_err = restore_on_err();
        shared_rule = rule(rule: Rule);
        shared_atomic = atomic(atomicity: Atomicity);
        shared_lookahead = lookahead(is_positive: bool);
    }

    #[inline(never)]
    fn shared_match_string(self, text: &str) -> Parsed<'i> {
        self.into().match_string(text)
    }

    #[inline(never)]
    fn shared_match_insensitive(self, text: &str) -> Parsed<'i> {
        self.into().match_insensitive(text)
    }
}

impl<'i> Steps<'i> for State<'i> {}
