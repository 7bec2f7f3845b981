//! Compiles the choice in a phase to sources of lanes.

use super::analysis::{Bounds, CARDS, VACANT, reads_picked, reads_underway};
use super::overlap::Overlaps;
use super::patterns::Hot;
use super::sets::Term;
use super::travel::Goal;
use super::{Compiler, Stage};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::rules::ir::*;
use crate::rules::walk::Node;

impl<W: Word> Compiler<'_, W> {
    pub(super) fn phase(&mut self, choice: &Choice) -> Box<[Source<W>]> {
        tidy(self.choice(choice, &mut Overlaps::default()))
    }

    fn choice(&mut self, choice: &Choice, overlaps: &mut Overlaps<W>) -> Vec<Source<W>> {
        match choice {
            Choice::Offer(offer) => self.offer_sources(*offer, overlaps),
            Choice::Longest(..) => unreachable!("such rules are not compiled"),
            Choice::Or(options) => {
                // Of two moves that are written alike, the earlier offer's counts, so its lanes go
                // first.
                let mut options: Vec<&Choice> = options.iter().collect();
                options.sort_by_key(|option| option.offers().into_iter().min());
                options
                    .into_iter()
                    .flat_map(|option| self.choice(option, overlaps))
                    .collect()
            }
            Choice::Else(options) => {
                vec![Source::First(
                    options
                        .iter()
                        .map(|option| tidy(self.choice(option, overlaps)))
                        .collect(),
                )]
            }
        }
    }

    pub(super) fn can(&mut self, rule: Option<usize>) -> Option<Question<W>> {
        let rules = self.rules;
        let offers = match rule {
            Some(rule) => vec![
                rules
                    .offers
                    .iter()
                    .position(|offer| offer.rule == Some(rule) && offer.by.is_none())?,
            ],
            None => rules.phases[0]
                .choice
                .offers()
                .into_iter()
                .filter(|&offer| !rules.is_pass(offer))
                .collect(),
        };
        let outer = std::mem::replace(&mut self.stage, Stage::NoMove);
        let offers = offers
            .into_iter()
            .map(|offer| tidy(self.offer_sources(offer, &mut Overlaps::default())))
            .collect();
        self.stage = outer;
        Some(Question::Can {
            offers,
            seat: self.seat,
            rule,
        })
    }

    fn offer_sources(&mut self, index: usize, overlaps: &mut Overlaps<W>) -> Vec<Source<W>> {
        let offer = &self.rules.offers[index];
        let tag = Tag {
            offer: index as u16,
            ..Tag::default()
        };
        let rule = offer.rule.map(|rule| &self.rules.moves[rule]);
        let (block, mut sources) =
            match rule.map(|rule| self.block(|compiler| compiler.rule_sources(rule, offer, tag))) {
                Some((block, Some(sources))) => (block, sources),
                Some((_, None)) => (Block::default(), vec![Source::Listed(tag)]),
                None => (
                    Block::default(),
                    vec![Source::Single(Tag {
                        role: Role::Bare,
                        ..tag
                    })],
                ),
            };
        let bounds = |set: &Quoted<Set>, contents| {
            Bounds::of(&set.value, self.seat).and(Bounds {
                contents,
                ..Bounds::ANY
            })
        };
        let ends = match rule.map(|rule| &rule.action) {
            Some(Action::Go {
                cards,
                landing: Landing::On(arrival, squares),
                ..
            }) => Some([
                bounds(cards, CARDS),
                bounds(
                    squares,
                    if *arrival == Arrival::To {
                        VACANT
                    } else {
                        CARDS
                    },
                ),
            ]),
            _ => None,
        };
        sources
            .iter_mut()
            .for_each(|source| overlaps.mark(self.rules, source, ends));
        [Source::Block(block)].into_iter().chain(sources).collect()
    }

    /// The squares where a rule's `would form` might hold, and whether its conditions need no more
    /// testing.
    fn hot_for(&mut self, rule: &MoveRule, movers: Option<Term>) -> (Option<Hot>, bool) {
        fn demanded(condition: &Cond) -> Option<&Combos> {
            match &condition.kind {
                CondKind::Afterwards(inner)
                    if let CondKind::Any(domain) = &inner.kind
                        && let Domain::Combinations(combos) = &**domain =>
                {
                    Some(combos)
                }
                CondKind::Saying(saying) => demanded(&saying.condition),
                CondKind::And(pair) => pair.iter().find_map(demanded),
                _ => None,
            }
        }
        let combos = rule
            .conditions
            .iter()
            .find_map(|condition| demanded(&condition.value));
        let hot = combos.and_then(|combos| {
            let movers = movers.map(|movers| self.reg(movers));
            self.hot_squares(combos, movers)
        });
        let is_only_condition = matches!(&rule.conditions[..], [only] if matches!(only.value.kind, CondKind::Afterwards(_)));
        let is_settled = rule.conditions.is_empty()
            || is_only_condition && hot.as_ref().is_some_and(|hot| hot.is_exact);
        (
            hot.map(|hot| Hot {
                exact_slides: hot.exact_slides.filter(|_| is_only_condition),
                ..hot
            }),
            is_settled,
        )
    }

    fn within_hot(&self, squares: Term, hot: Option<&Hot>) -> Term {
        hot.into_iter()
            .fold(squares, |squares, hot| squares.and(self.term(hot.squares)))
    }

    fn squares(&mut self, term: Term, role: Role, tag: Tag) -> Vec<Source<W>> {
        let (a, b) = self.pair(term);
        vec![Source::Squares {
            a,
            b,
            tag: Tag { role, ..tag },
        }]
    }

    /// `None` if the plain evaluator has to list the rule's moves.
    fn rule_sources(&mut self, rule: &MoveRule, offer: &Offer, tag: Tag) -> Option<Vec<Source<W>>> {
        if rule
            .legality()
            .into_iter()
            .any(|node| node.any(&mut Node::hands_over_move))
        {
            return None;
        }
        let tag = Tag {
            unsure: !rule.conditions.is_empty(),
            ..tag
        };
        let by = match &offer.by {
            Some(by) => self.set(&by.value),
            None => self.fixed(self.rules.setup.board.squares),
        };
        match &rule.action {
            Action::Go {
                cards,
                travel,
                landing,
            } => {
                let cards = self.set(&cards.value).and(by).and(self.term(OCCUPIED));
                let ways = self.ways(&travel.value, cards.clone())?;
                let (arrival, squares) = match landing {
                    Landing::On(arrival, squares) if !reads_underway(Node::Set(&squares.value)) => {
                        (*arrival, &squares.value)
                    }
                    Landing::On(..) => return None,
                    Landing::Off { any_edge } => {
                        let leaving =
                            ways.into_iter()
                                .try_fold(self.term(NONE), |all, (way, cards)| {
                                    self.exits(&way, *any_edge)
                                        .map(|exits| self.or(all, exits.and(cards)))
                                })?;
                        return Some(self.squares(leaving, Role::Origin, tag));
                    }
                };
                let hot = if arrival == Arrival::Swapping {
                    None
                } else {
                    self.hot_for(rule, Some(cards)).0
                };
                let landing = self.set(squares).and(self.term(if arrival == Arrival::To {
                    EMPTY
                } else {
                    OCCUPIED
                }));
                let goal = Goal {
                    landing: self.within_hot(landing, hot.as_ref()),
                    hot: hot.as_ref(),
                    tag,
                };
                ways.into_iter().try_fold(Vec::new(), |all, (way, cards)| {
                    Some(
                        all.into_iter()
                            .chain(self.lanes(&way, cards, &goal)?)
                            .collect(),
                    )
                })
            }
            Action::Put {
                supply:
                    Quoted {
                        value: Supply::Same(Num::Const(_)),
                        ..
                    },
                squares,
                ..
            } if !reads_underway(Node::Set(&squares.value)) => {
                let (hot, is_settled) = self.hot_for(rule, None);
                let squares = self.set(&squares.value).and(self.term(EMPTY));
                Some(self.squares(
                    self.within_hot(squares, hot.as_ref()),
                    Role::Target,
                    Tag {
                        unsure: !is_settled,
                        ..tag
                    },
                ))
            }
            Action::Flip { cards, down } => {
                let turnable = self.set(if *down { &Set::Open } else { &Set::Hidden });
                let cards = self.set(&cards.value).and(turnable).and(by);
                Some(self.squares(cards, Role::Target, tag))
            }
            Action::PickSquare(squares) => {
                let squares = self.set(&squares.value).and(by);
                Some(self.squares(squares, Role::Target, tag))
            }
            Action::PickCombination(combos)
                if !rule
                    .conditions
                    .iter()
                    .any(|condition| reads_picked(Node::Cond(&condition.value))) =>
            {
                let wanted = self
                    .wanted(&combos.value)
                    .filter(|wanted| !wanted.through_it)?;
                let [run] = <[Run; 1]>::try_from(self.runs(&wanted)?).ok()?;
                let holding = wanted.holding.iter().map(|set| self.set_reg(set)).collect();
                Some(vec![Source::Lines {
                    run: run.into(),
                    holding,
                    tag: Tag {
                        role: Role::Shifted,
                        ..tag
                    },
                }])
            }
            Action::Pass | Action::Nothing => Some(vec![Source::Single(Tag {
                role: Role::Bare,
                ..tag
            })]),
            Action::Put { .. } | Action::PickNumber(_) | Action::PickCombination(_) => None,
        }
    }
}

/// Drops empty blocks and joins neighbouring steps, so that there is less to dispatch on.
fn tidy<W>(sources: Vec<Source<W>>) -> Box<[Source<W>]> {
    let mut tidied: Vec<Source<W>> = Vec::new();
    for source in sources {
        match (tidied.last_mut(), source) {
            (_, Source::Block(block)) if block.is_empty() => {}
            (_, Source::Steps(more)) if more.is_empty() => {}
            (Some(Source::Steps(steps)), Source::Steps(more)) => steps.extend(more),
            (Some(Source::Hops(hops)), Source::Hops(more)) => hops.extend(more),
            (_, source) => tidied.push(source),
        }
    }
    tidied.into()
}

pub(super) fn are_sure<W>(sources: &[Source<W>]) -> bool {
    sources.iter().all(|source| match source {
        Source::Block(_) => true,
        Source::First(options) => options.iter().all(|sources| are_sure(sources)),
        Source::Steps(lanes) => lanes.iter().all(|lane| !lane.tag.unsure),
        Source::Hops(lanes) => lanes.iter().all(|lane| !lane.step.tag.unsure),
        Source::Slides { tag, .. }
        | Source::Ray { tag, .. }
        | Source::Cards { tag, .. }
        | Source::Squares { tag, .. }
        | Source::Lines { tag, .. }
        | Source::Single(tag)
        | Source::Listed(tag) => !tag.unsure,
    })
}
