//! Builds a script's items: its header, definitions, changes and variants.

use super::expressions::{self, maybe_nth, nth};
use super::messages::{SyntaxAdvice, SyntaxFault, SyntaxLimit};
use super::node::Node;
use super::play::{move_rule, steps, verdict};
use super::tree::{
    Board, Body, Coinage, Definition, Describing, Expr, ExprKind, Form, Header, Item, Name, Part,
    Pattern, Players, Script, SeenBy, Space, Topic, Variant, Wording,
};
use super::vocabulary::Opener;
use super::{Built, Rule, effects};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PARAMETERS;
use crate::model::Side;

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
        Rule::k_after => Space::AfterTurn,
        Rule::k_turn => Space::Turn,
        _ => Space::Value,
    };
    (space, name_of(&words[words.len() - 1]))
}

/// A word as written, or a keyword that stands for a name.
fn name_of(node: &Node) -> Name {
    match node.rule {
        Rule::name | Rule::word => node.name(),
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
    let body = match opener {
        Opener::Board => Body::Board(board(node)?),
        Opener::Players => Body::Players(players(node)?),
        Opener::Let | Opener::Deck => Body::Value {
            parameters: parameters(node)?,
            value: node
                .find(Rule::seat_lists)
                .map_or_else(|| nth(node, 0), seat_lists)?,
            is_deck: opener == Opener::Deck,
        },
        Opener::Pattern => Body::Pattern(pattern(node)?.into()),
        Opener::Counter => Body::Counter {
            start: maybe_nth(node, 0)?,
            for_each_player,
        },
        Opener::Pile => {
            let seen_by = match node.after(Rule::k_by).map(|who| who.rule) {
                Some(Rule::k_owner) => SeenBy::Owner,
                Some(Rule::k_everyone) => SeenBy::Everyone,
                _ => SeenBy::Nobody,
            };
            Body::Pile {
                for_each_player,
                seen_by,
            }
        }
        Opener::Deal => Body::Deal(effects::build(node)?),
        Opener::Before => Body::BeforeTurn(effects::build(node)?),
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
        .position(|child| matches!(child.rule, Rule::name | Rule::word))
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

fn board(node: &Node) -> Built<Board> {
    let wraps = |edge| {
        node.find(Rule::wrapping)
            .is_some_and(|wrapping| wrapping.has(edge))
    };
    Ok(Board {
        width: node.get(Rule::size)?.number()?,
        height: node
            .after(Rule::times)
            .ok_or_else(|| node.incomplete())?
            .number()?,
        first: node.find(Rule::number).map_or(Ok(1), Node::number)?,
        holes: maybe_nth(node, 0)?,
        wraps_files: wraps(Rule::k_files),
        wraps_ranks: wraps(Rule::k_ranks),
    })
}

fn players(node: &Node) -> Built<Players> {
    let fewest = node.get(Rule::number)?.number()?;
    let side = |child: &Node| match child.rule {
        Rule::k_south => Some(Side::South),
        Rule::k_west => Some(Side::West),
        Rule::k_north => Some(Side::North),
        Rule::k_east => Some(Side::East),
        _ => None,
    };
    Ok(Players {
        fewest,
        most: node.after(Rule::dots).map_or(Ok(fewest), Node::number)?,
        usually: node
            .find(Rule::usually)
            .map_or(Ok(fewest), |usually| usually.get(Rule::number)?.number())?,
        sides: node
            .all(Rule::seated)
            .flat_map(|seated| &seated.children)
            .filter_map(side)
            .collect(),
    })
}

fn seat_lists(node: &Node) -> Built<Expr> {
    let lists = node
        .all(Rule::seat_list)
        .map(|list| Ok((effects::seat(list)?, nth(list, 0)?)));
    Ok(Expr {
        kind: ExprKind::BySeat(lists.collect::<Built<_>>()?),
        span: node.span.clone(),
    })
}

/// The expression of an optional clause.
fn clause(node: &Node, rule: Rule) -> Built<Option<Expr>> {
    node.find(rule).map(|clause| nth(clause, 0)).transpose()
}

fn pattern(node: &Node) -> Built<Pattern> {
    let form = match node.find(Rule::line) {
        Some(line) => Form::Line {
            parts: line.all(Rule::part).map(part).collect::<Built<_>>()?,
            along: clause(line, Rule::along)?,
        },
        None => {
            let shape = node.get(Rule::shape)?;
            let cells = shape
                .all(Rule::bracketed)
                .map(expressions::build)
                .collect::<Built<_>>()?;
            Form::Shape {
                cells,
                every_way: shape.has(Rule::every_way),
                of: nth(shape, 0)?,
            }
        }
    };
    Ok(Pattern {
        form,
        read: clause(node, Rule::reading)?,
        each: clause(node, Rule::each)?,
        filter: clause(node, Rule::filter)?,
    })
}

fn part(node: &Node) -> Built<Part> {
    let count = node.find(Rule::count);
    Ok(Part {
        fewest: count
            .map(|count| expressions::build(&count.children[0]))
            .transpose()?,
        most: count
            .and_then(|count| count.after(Rule::dots))
            .map(expressions::build)
            .transpose()?,
        or_more: count.is_some_and(|count| count.has(Rule::k_more)),
        squares: nth(node, 0)?,
    })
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
