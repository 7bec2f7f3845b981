//! What the parser would have accepted where it stopped.

use crate::syntax::Rule;
use crate::syntax::messages::Wanted;
use crate::syntax::vocabulary::{Kind, spellings};

#[derive(Default)]
pub(super) struct Expected {
    keywords: Vec<Rule>,
    /// Each with the one rule that stands for all that are described alike.
    others: Vec<(Rule, Wanted)>,
    /// A value has just ended, and could go on.
    pub operator: bool,
    /// A new rule could start.
    pub item: bool,
    /// A text has just ended, and could be translated.
    pub translation: bool,
}

fn written(word: &str) -> Wanted {
    Wanted::Word { word: word.into() }
}

impl Expected {
    pub fn from(rules: &[Rule]) -> Self {
        use Rule::*;
        let values = [
            list,
            expression,
            lone_operand,
            before_on,
            before_over,
            before_from,
            before_where,
            before_along,
            route,
            noun,
            part,
            going,
        ];
        let wants_value = rules.iter().any(|rule| values.contains(rule));
        let mut expected = Self::default();
        for &rule in rules {
            let other = match rule {
                infix => {
                    expected.operator = true;
                    continue;
                }
                item_word | k_language | k_let => {
                    expected.item = true;
                    continue;
                }
                language_code => {
                    expected.translation = true;
                    continue;
                }
                name | word | dashed_word | effect_name | suit | new_value | offer | steps
                | topic => (name, Wanted::Name),
                number | size if !wants_value => (number, Wanted::Number),
                string | text | phrase => (string, Wanted::Text),
                colour | seat_list if !wants_value => (colour, Wanted::Colour),
                open_brace | block | seat_lists | rhai_block => (open_brace, written("{")),
                close_brace => (rule, written("}")),
                close_bracket => (rule, written(")")),
                open_bracket | bracketed if !wants_value && rules.len() == 1 => {
                    (open_bracket, written("("))
                }
                colon => (rule, written(":")),
                equals => (rule, written("=")),
                times => (rule, written("x")),
                k_hop | k_groups | k_game | k_move | k_if if wants_value => continue,
                _ => {
                    expected.keywords.extend(rule.keyword().map(|_| rule));
                    continue;
                }
            };
            expected.others.push(other);
        }
        if wants_value {
            expected.others.push((expression, Wanted::Value));
        }
        expected.others.dedup();
        expected
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.keywords.contains(&rule) || self.others.iter().any(|other| other.0 == rule)
    }

    pub fn effect(&self) -> bool {
        self.has(Rule::k_remove)
    }

    pub fn value(&self) -> bool {
        self.has(Rule::expression)
    }

    pub fn wanted(&self) -> Vec<Wanted> {
        if self.item {
            return vec![Wanted::Rule];
        }
        if self.effect() {
            return vec![Wanted::Effect];
        }
        // These may follow almost any value or name, so naming them would only distract.
        let telling = self
            .keywords
            .iter()
            .filter(|rule| ![Rule::k_every, Rule::k_saying, Rule::k_would].contains(rule));
        let mut wanted: Vec<Wanted> = telling
            .filter_map(|rule| rule.keyword())
            .map(written)
            .collect();
        let is_optional = |rule: Rule| match rule {
            Rule::string => self.operator || self.has(Rule::open_brace),
            _ => rule == Rule::open_brace && self.has(Rule::equals),
        };
        wanted.extend(
            self.others
                .iter()
                .filter(|other| !is_optional(other.0))
                .map(|other| other.1.clone()),
        );
        if wanted.is_empty() {
            vec![Wanted::NothingMore]
        } else {
            wanted
        }
    }

    /// The words that would have been accepted.
    pub fn candidates<'a>(&self) -> impl Iterator<Item = &'a str> {
        let openers = spellings(Kind::Opener).filter(|_| self.item);
        let operators = spellings(Kind::InfixWord).filter(|_| self.operator);
        self.keywords
            .iter()
            .filter_map(|rule| -> Option<&'a str> { rule.keyword() })
            .chain(openers)
            .chain(operators)
    }
}
