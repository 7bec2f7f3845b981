//! The names that the language itself gives a meaning to.

use crate::diagnostic::{Diagnostic, messages};
use crate::syntax::tree::Name;

messages! {
    enum TakenName {
        IsAWord { name: String },
        ChooseAnother,
    }
}

pub(super) const NOUNS: &str = "board cards empty dark light nothing never true false anywhere north south west east \
     it last_card card origin target hopped picked removed number digits file rank total length these next previous \
     score players players_left seat turn_number quiet_turns repetitions all_passed round_over to_move just_moved";

pub(super) const FUNCTIONS: &str = "count total highest lowest digits distinct direction everyone someone afterwards";

pub(super) fn is_built_in(name: &str) -> bool {
    NOUNS.split(' ').chain(FUNCTIONS.split(' ')).any(|word| word == name)
}

pub(super) fn taken(name: &Name) -> Diagnostic {
    Diagnostic::error(TakenName::IsAWord { name: name.text.clone() }).at(&name.span).hint(TakenName::ChooseAnother)
}
