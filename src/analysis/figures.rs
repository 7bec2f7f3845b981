//! Numbers in a report, which each language writes in its own way.

use super::statistics::{Estimate, Share};
use crate::diagnostic::{Decimal, messages};

messages! {
    pub(crate) enum Numeral {
        /// A whole number's digits, in threes.
        Grouped { groups: Vec<String> },
        Percent { value: Decimal },
        Percents { low: Decimal, high: Decimal },
        UnderOnePercent,
        OverNinetyNinePercent,
    }

    /// `count` chooses the plural, and `written` is shown.
    pub(crate) enum Quantity {
        Games { count: u64, written: Numeral },
        Moves { count: u64, written: Numeral },
        Deals { count: u64, written: Numeral },
        Positions { count: u64, written: Numeral },
    }
}

impl Quantity {
    pub fn games(count: u64) -> Self {
        Self::Games {
            count,
            written: whole(count),
        }
    }

    pub fn moves(count: u64) -> Self {
        Self::Moves {
            count,
            written: whole(count),
        }
    }

    pub fn deals(count: u64) -> Self {
        Self::Deals {
            count,
            written: whole(count),
        }
    }

    pub fn positions(count: u64) -> Self {
        Self::Positions {
            count,
            written: whole(count),
        }
    }
}

/// "1,000".
pub(crate) fn whole(number: u64) -> Numeral {
    let digits = number.to_string();
    let threes = digits.as_bytes().rchunks(3).rev();
    Numeral::Grouped {
        groups: threes
            .map(|group| String::from_utf8_lossy(group).into_owned())
            .collect(),
    }
}

pub(super) fn tenths(value: f64) -> Decimal {
    Decimal { value, places: 1 }
}

fn rounded(value: f64) -> Decimal {
    Decimal {
        value: value.round(),
        places: 0,
    }
}

/// 0.412 as "41.2%".
pub(super) fn percent(fraction: f64) -> Numeral {
    Numeral::Percent {
        value: tenths(100.0 * fraction),
    }
}

/// A whole percentage that is 0 or 100 only if that is exact.
pub(super) fn rough_percent(fraction: f64) -> Numeral {
    let value = rounded(100.0 * fraction);
    match value.value {
        0.0 if fraction > 0.0 => Numeral::UnderOnePercent,
        100.0 if fraction < 1.0 => Numeral::OverNinetyNinePercent,
        _ => Numeral::Percent { value },
    }
}

/// "38.2–44.3%".
pub(super) fn interval(share: &Share) -> Numeral {
    Numeral::Percents {
        low: tenths(100.0 * share.low),
        high: tenths(100.0 * share.high),
    }
}

/// The same for an interval that may be looked at as it grows. It is rounded outwards.
pub(crate) fn range(estimate: &Estimate) -> Numeral {
    Numeral::Percents {
        low: tenths((1000.0 * estimate.low).floor() / 10.0),
        high: tenths((1000.0 * estimate.high).ceil() / 10.0),
    }
}

/// "38–44%", unless whole numbers would hide the interval's width or which side of `mark` it is on.
pub(super) fn rough_interval(share: &Share, mark: Option<f64>) -> Numeral {
    let [low, high] = [share.low, share.high].map(|end| rounded(100.0 * end));
    let touches_mark = mark.is_some_and(|mark| [low, high].contains(&rounded(100.0 * mark)));
    if high.value - low.value < 2.0 || touches_mark {
        interval(share)
    } else {
        Numeral::Percents { low, high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn a_rough_interval_never_blurs_a_finding() {
        let rough =
            |count, of| Language::ENGLISH.say(rough_interval(&Share::new(count, of), Some(0.5)));
        assert_eq!(rough(585, 1000), "55–62%");
        assert_eq!(rough(50_900, 100_000), "50.6–51.2%");
    }

    #[test]
    fn each_language_has_its_own_marks_and_plurals() {
        let counts = [1, 2, 5, 11, 21, 1_234_562].map(Quantity::games);
        let english = [
            "1 game",
            "2 games",
            "5 games",
            "11 games",
            "21 games",
            "1,234,562 games",
        ];
        assert_eq!(
            counts.each_ref().map(|count| Language::ENGLISH.say(count)),
            english
        );
        let russian: Language = "ru".parse().unwrap();
        let declined = [
            "1 партия",
            "2 партии",
            "5 партий",
            "11 партий",
            "21 партия",
            "1\u{a0}234\u{a0}562 партии",
        ];
        assert_eq!(counts.map(|count| russian.say(count)), declined);
        assert_eq!(russian.say(percent(0.412)), "41,2%");
    }
}
