//! What each operator means, and how tightly it holds its operands.

use super::Rule;
use super::node::Node;
use super::tree::{Arithmetic, Comparison, Infix, Prefix, Whose};
use super::vocabulary::{InfixWord, Noun, PrefixWord, Sign};
use crate::model::Seat;

/// Loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grip {
    Whole,
    Saying,
    Or,
    And,
    Not,
    Compare,
    Where,
    Except,
    On,
    Holding,
    From,
    Chain,
    Distance,
    Range,
    Sum,
    Product,
    Word,
    Of,
}

impl Grip {
    /// The grip that ends the right operand. A `where` reads to the end, and `of` leans to the
    /// right.
    pub fn of_right_operand(self) -> Self {
        match self {
            Self::Where => Self::Saying,
            Self::Of => Self::Word,
            same => same,
        }
    }
}

fn spelling(node: &Node) -> String {
    node.span.one_line().to_lowercase()
}

/// An operator, and how tightly it holds what is to its left.
pub(super) fn infix(node: &Node) -> Option<(Infix, Grip)> {
    let spelling = (node.rule == Rule::infix).then(|| spelling(node))?;
    Sign::spelt(&spelling)
        .map(sign)
        .or_else(|| InfixWord::spelt(&spelling).map(infix_word))
}

fn sign(sign: Sign) -> (Infix, Grip) {
    match sign {
        Sign::Equal => (Infix::Compare(Comparison::Equal), Grip::Compare),
        Sign::Unequal => (Infix::Compare(Comparison::Unequal), Grip::Compare),
        Sign::Less => (Infix::Compare(Comparison::Less), Grip::Compare),
        Sign::AtMost => (Infix::Compare(Comparison::AtMost), Grip::Compare),
        Sign::Greater => (Infix::Compare(Comparison::Greater), Grip::Compare),
        Sign::AtLeast => (Infix::Compare(Comparison::AtLeast), Grip::Compare),
        Sign::Range => (Infix::Range, Grip::Range),
        Sign::Plus => (Infix::Arithmetic(Arithmetic::Add), Grip::Sum),
        Sign::Minus => (Infix::Arithmetic(Arithmetic::Subtract), Grip::Sum),
        Sign::Star | Sign::Cross => (Infix::Arithmetic(Arithmetic::Multiply), Grip::Product),
        Sign::Slash => (Infix::Arithmetic(Arithmetic::Divide), Grip::Product),
    }
}

fn infix_word(word: InfixWord) -> (Infix, Grip) {
    match word {
        InfixWord::Or => (Infix::Or, Grip::Or),
        InfixWord::And => (Infix::And, Grip::And),
        InfixWord::Where => (Infix::Where, Grip::Where),
        InfixWord::Except => (Infix::Except, Grip::Except),
        InfixWord::On | InfixWord::In => (Infix::On, Grip::On),
        InfixWord::Holding => (Infix::Holding, Grip::Holding),
        InfixWord::Through => (Infix::Through, Grip::Holding),
        InfixWord::From => (Infix::From, Grip::From),
        InfixWord::Along => (Infix::Along, Grip::Distance),
        InfixWord::Over => (Infix::Over, Grip::Distance),
        InfixWord::BlockedBy => (Infix::BlockedBy, Grip::Distance),
        InfixWord::Exactly => (Infix::Exactly, Grip::Distance),
        InfixWord::UpTo => (Infix::UpTo, Grip::Distance),
        InfixWord::AtLeast => (Infix::AtLeast, Grip::Distance),
        InfixWord::Mod => (Infix::Arithmetic(Arithmetic::Modulo), Grip::Product),
        InfixWord::Of => (Infix::Of, Grip::Of),
    }
}

/// A word or a minus before a value, and the grip that ends that value.
pub(super) fn prefix(node: &Node) -> Option<(Prefix, Grip)> {
    let spelling = spelling(node);
    Some(match node.rule {
        Rule::minus => (Prefix::Minus, Grip::Word),
        Rule::colour => (
            Prefix::Whose(Whose::Seat(Seat::from_colour(&spelling)?)),
            Grip::Word,
        ),
        Rule::coordinate if Noun::spelt(&spelling) == Some(Noun::Rank) => {
            prefix_word(PrefixWord::Ranks)
        }
        Rule::coordinate => prefix_word(PrefixWord::Files),
        _ => prefix_word(PrefixWord::spelt(&spelling)?),
    })
}

fn prefix_word(word: PrefixWord) -> (Prefix, Grip) {
    match word {
        PrefixWord::Not => (Prefix::Not, Grip::Not),
        PrefixWord::No => (Prefix::No, Grip::Not),
        PrefixWord::Any => (Prefix::Any, Grip::Not),
        PrefixWord::Chain => (Prefix::Chain, Grip::Chain),
        PrefixWord::Showing => (Prefix::Showing, Grip::Distance),
        PrefixWord::Numbered => (Prefix::Numbered, Grip::Distance),
        PrefixWord::Ranks => (Prefix::Ranks, Grip::Distance),
        PrefixWord::Files => (Prefix::Files, Grip::Distance),
        PrefixWord::My => (Prefix::Whose(Whose::Mine), Grip::Word),
        PrefixWord::Enemy => (Prefix::Whose(Whose::Enemy), Grip::Word),
        PrefixWord::Ally => (Prefix::Whose(Whose::Ally), Grip::Word),
        PrefixWord::Team => (Prefix::Whose(Whose::Team), Grip::Word),
        PrefixWord::Next => (Prefix::Next, Grip::Distance),
        PrefixWord::Own => (Prefix::Own, Grip::Word),
        PrefixWord::Far => (Prefix::Far, Grip::Word),
        PrefixWord::Open => (Prefix::Open, Grip::Word),
        PrefixWord::Hidden => (Prefix::Hidden, Grip::Word),
        PrefixWord::Step => (Prefix::Step, Grip::Word),
        PrefixWord::Slide => (Prefix::Slide, Grip::Word),
    }
}
