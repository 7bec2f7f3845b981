//! School arithmetic, in its school words.

use crate::phrases::messages::{Amount, Relation, Tail};
use crate::phrases::model::{Claim, Noun, Number, Trail, Value};
use crate::rules::ir::Formula;
use crate::syntax::tree::Arithmetic;

pub(super) fn formula(formula: Formula, given: &[Number]) -> Number {
    let none = Number::Const(0);
    let [first, second] = [0, 1].map(|at| given.get(at).unwrap_or(&none));
    let known = first.constant().zip(second.constant());
    if let Some(number) = known.and_then(|(first, second)| formula.apply(first, second)) {
        return Number::Const(number);
    }
    let [left, right] = [first, second].map(Number::enclosed);
    Number::loose(match formula {
        Formula::Gcd => Amount::Common {
            divisor: true,
            left,
            right,
        },
        Formula::Power => Amount::Power {
            base: left,
            exponent: right,
        },
        Formula::Logarithm => Amount::Logarithm {
            base: left,
            number: right,
        },
        Formula::Root => Amount::Root { number: left },
        Formula::DigitSum => Amount::DigitSum { number: left },
        Formula::Reversed => Amount::Reversed { number: left },
        Formula::Remainder => Amount::Remainder { left, right },
    })
}

/// The library's definitions that have plain words.
pub(super) fn idiom(name: &str, given: &[Value]) -> Option<Value> {
    let numbers: Vec<Number> = given.iter().cloned().map(Value::number).collect();
    let is_known = numbers.iter().all(|number| number.constant().is_some());
    let amount = |amount: Amount| Some(Value::Number(Number::loose(amount)));
    let claim = |number, relation: &dyn Fn(bool) -> Relation| {
        Some(Value::Claim(Claim::related(number, relation)))
    };
    match (name, &numbers[..]) {
        ("abs", [Number::Const(number)]) => {
            Some(Value::Number(Number::Const(number.saturating_abs())))
        }
        ("abs", [Number::Worked(Arithmetic::Subtract, both)]) => amount(Amount::Gap {
            left: both[0].enclosed(),
            right: both[1].enclosed(),
        }),
        ("abs", [number]) => amount(Amount::Unsigned {
            number: number.enclosed(),
        }),
        ("distance", [_, _]) => Some(Value::Number(Number::plain(Amount::Distance {
            from: given[0].clone().spot().phrase,
            to: given[1].clone().spot().phrase,
        }))),
        ("between", [_, _]) => {
            let [from, to] = [0, 1].map(|end| given[end].clone().spot().phrase);
            Some(Value::Squares(
                Noun::default()
                    .with(Trail::new(Tail::Between { from, to }))
                    .into(),
            ))
        }
        ("squared", [number]) if !is_known => amount(Amount::Squared {
            number: number.enclosed(),
        }),
        ("lcm", [left, right]) if !is_known => amount(Amount::Common {
            divisor: false,
            left: left.enclosed(),
            right: right.enclosed(),
        }),
        ("prime", [number]) => claim(number, &|not| Relation::Prime { not }),
        ("perfect_square", [number]) => claim(number, &|not| Relation::Square { not }),
        ("power_of", [base, number]) => claim(number, &|not| Relation::PowerOf {
            base: base.enclosed(),
            not,
        }),
        _ => None,
    }
}
