//! Builds a script's items: its header, definitions, changes and variants.

use super::equipment::{board, look, pattern, players, seat_lists, suits, teams};
use super::expressions::{maybe_nth, nth};
use super::messages::{SyntaxAdvice, SyntaxFault, SyntaxLimit};
use super::node::Node;
use super::play::{move_rule, steps, verdict};
use super::tree::{
    Body, Coinage, Definition, Describing, Header, Item, Name, Script, Space, Topic, Variant,
    Wording,
};
use super::vocabulary::Opener;
use super::{Built, Rule, effects};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PARAMETERS;

/// The version of the language that this release reads. A script without a `language` line means 1.
const LANGUAGE: i64 = 1;

pub(super) fn add(script: &mut Script, node: &Node) -> Built<()> {
    collect_coinages(node, false, &mut script.coinages);
    match node.rule {
        Rule::language => {
            let version = node.get(Rule::number)?.number()?;
            if version != LANGUAGE {
                let title = SyntaxFault::NewerLanguage {
                    version,
                    known: LANGUAGE,
                };
                return Err(Diagnostic::error(title)
                    .at(&node.span)
                    .hint(SyntaxAdvice::NewerProgram));
            }
        }
        Rule::header => {
            if let Some(first) = &script.header {
                let error = Diagnostic::error(SyntaxFault::SecondGameLine);
                return Err(error
                    .at(&node.span)
                    .label(&first.title.original.span, SyntaxFault::FirstOne));
            }
            let title = node.get(Rule::phrase)?.phrase()?;
            let extends = node.after(Rule::k_extends).map(Node::name);
            script.header = Some(Header {
                title,
                extends,
                includes: includes(node),
            });
        }
        Rule::variant => script.variants.push(Variant {
            name: node.get(Rule::dashed_word)?.name(),
            description: node.description(),
            includes: includes(node),
            items: node
                .children
                .iter()
                .filter_map(|child| item(child).transpose())
                .collect::<Built<_>>()?,
        }),
        _ => script.items.extend(item(node)?),
    }
    Ok(())
}

fn includes(node: &Node) -> Vec<Name> {
    node.all(Rule::includes)
        .flat_map(|list| list.all(Rule::dashed_word))
        .map(Node::name)
        .collect()
}

fn item(node: &Node) -> Built<Option<Item>> {
    Ok(match node.rule {
        Rule::about => node.description().map(Item::About),
        Rule::change => {
            let changed = definition(
                node.after(Rule::k_change)
                    .ok_or_else(|| node.incomplete())?,
            )?;
            changed.map(|changed| {
                Item::Change(
                    Definition {
                        span: node.span.clone(),
                        ..changed
                    }
                    .into(),
                )
            })
        }
        Rule::drop => {
            let (space, name) = rule_named(&node.children[1..]);
            Some(Item::Drop(space, name))
        }
        Rule::describing => Some(Item::Describe(describing(node)?)),
        Rule::rhai => Some(match node.find(Rule::rhai_block) {
            Some(block) => Item::InlineHooks(block.get(Rule::rhai_text)?.span.clone()),
            None => Item::HookFile(node.get(Rule::string)?.name()),
        }),
        _ => definition(node)?.map(|new| Item::Define(new.into())),
    })
}

fn describing(node: &Node) -> Built<Describing> {
    let about = node.get(Rule::topic)?;
    let opening = about.children.first().ok_or_else(|| node.incomplete())?;
    let topic = match opening.rule {
        Rule::k_game => Topic::Title,
        Rule::k_about => Topic::About,
        Rule::k_variant => Topic::Variant(about.get(Rule::dashed_word)?.name()),
        _ => {
            let (space, name) = rule_named(&about.children);
            Topic::Rule(space, name)
        }
    };
    let wording = if node.has(Rule::text) {
        Wording::New(node.description())
    } else if node.has(Rule::other_text) {
        Wording::Translations(node.description().unwrap_or_default().translations)
    } else {
        Wording::AsBefore
    };
    Ok(Describing { topic, wording })
}

fn rule_named(words: &[Node]) -> (Space, Name) {
    let space = match words[0].rule {
        Rule::k_move => Space::Move,
        Rule::k_deal => Space::Deal,
        Rule::k_end => Space::End,
        Rule::k_before => Space::BeforeTurn,
        Rule::k_after if words[1].rule == Rule::k_game => Space::AfterGame,
        Rule::k_after => Space::AfterTurn,
        Rule::k_kind => Space::Kind,
        Rule::k_effect => Space::Effect,
        Rule::k_turn => Space::Turn,
        _ => Space::Value,
    };
    (space, name_of(&words[words.len() - 1]))
}

/// A word as written, or a keyword that stands for a name.
fn name_of(node: &Node) -> Name {
    match node.rule {
        Rule::name | Rule::word | Rule::effect_name => node.name(),
        _ => Name {
            text: node.text().to_lowercase(),
            span: node.span.clone(),
        },
    }
}

fn definition(node: &Node) -> Built<Option<Definition>> {
    let for_each_player = node.has(Rule::for_each_player);
    let has_keyword = node.rule != Rule::new_value;
    let opener = if has_keyword {
        node.opening().and_then(Opener::spelt)
    } else {
        Some(Opener::Let)
    };
    let Some(opener) = opener else {
        return Ok(None);
    };
    let value = || {
        node.find(Rule::seat_lists)
            .map_or_else(|| nth(node, 0), seat_lists)
    };
    let body = match opener {
        Opener::Teams => Body::Teams(teams(node)),
        Opener::Suits => Body::Suits(suits(node)?),
        Opener::Kind => Body::Kind {
            number: nth(node, 0)?,
            look: look(node)?,
        },
        Opener::Track => Body::Track {
            route: value()?,
            wraps: node.has(Rule::k_wrapping),
        },
        Opener::Effect => Body::Effect {
            parameters: parameters(node)?,
            effects: effects::build(node)?,
        },
        Opener::Board => Body::Board(board(node)?),
        Opener::Players => Body::Players(players(node)?),
        Opener::Let | Opener::Deck => Body::Value {
            parameters: parameters(node)?,
            value: value()?,
            is_deck: opener == Opener::Deck,
        },
        Opener::Pattern => Body::Pattern(pattern(node)?.into()),
        Opener::Counter | Opener::Marker => Body::Counter {
            start: maybe_nth(node, 0)?,
            for_each_player,
            is_shown: !node.has(Rule::unshown),
            is_marker: opener == Opener::Marker,
        },
        Opener::Pile => Body::Pile {
            for_each_player,
            seen_by: effects::seen_by(node),
        },
        Opener::Deal => Body::Deal(effects::build(node)?),
        Opener::Before => Body::BeforeTurn(effects::build(node)?),
        Opener::After if node.has(Rule::k_game) => Body::AfterGame(effects::build(node)?),
        Opener::After => Body::AfterTurn(effects::build(node)?),
        Opener::Move => Body::Move(move_rule(node)?.into()),
        Opener::Turn => Body::Turn(steps(node.get(Rule::steps)?)?),
        Opener::End => Body::End {
            when: nth(node, 0)?,
            verdict: verdict(node)?,
        },
        Opener::Language
        | Opener::Game
        | Opener::About
        | Opener::Variant
        | Opener::Change
        | Opener::Describe
        | Opener::Drop
        | Opener::Rhai => return Ok(None),
    };
    let named_at = node
        .children
        .iter()
        .position(|child| matches!(child.rule, Rule::name | Rule::word | Rule::effect_name))
        .unwrap_or(0);
    let mut content = node.children[named_at + 1..]
        .iter()
        .filter(|child| child.rule != Rule::text);
    let first = content
        .next()
        .map_or_else(|| node.span.clone(), |child| child.span.clone());
    let content: Span = content
        .next_back()
        .map_or_else(|| first.clone(), |last| first.to(&last.span));
    let name = name_of(&node.children[named_at]);
    Ok(Some(Definition {
        name,
        description: node.description(),
        body,
        span: node.span.clone(),
        content,
        has_keyword,
    }))
}

fn parameters(node: &Node) -> Built<Vec<Name>> {
    let mut names: Vec<Name> = Vec::new();
    for name in node
        .all(Rule::parameters)
        .flat_map(|list| list.all(Rule::name))
        .map(Node::name)
    {
        if names.len() == PARAMETERS {
            return Err(Diagnostic::limit(SyntaxLimit::Parameters, PARAMETERS).at(&name.span));
        }
        if names.iter().any(|earlier| earlier.text == name.text) {
            let error = Diagnostic::error(SyntaxFault::ParameterTwice { name: name.text });
            return Err(error.at(&name.span).hint(SyntaxAdvice::NameEachValue));
        }
        names.push(name);
    }
    Ok(names)
}

fn collect_coinages(node: &Node, is_changed: bool, found: &mut Vec<Coinage>) {
    let has_own_names = matches!(
        node.rule,
        Rule::variant | Rule::move_rule | Rule::deal | Rule::phase | Rule::ending
    );
    let only_refers = is_changed
        || matches!(
            node.rule,
            Rule::drop | Rule::topic | Rule::count | Rule::repetition
        );
    for child in &node.children {
        let among = match child.rule {
            Rule::name => None,
            Rule::word | Rule::dashed_word if has_own_names => Some(node.rule),
            _ => {
                collect_coinages(child, node.rule == Rule::change, found);
                continue;
            }
        };
        if !only_refers {
            found.push(Coinage {
                among,
                name: child.span.clone(),
            });
        }
    }
}
