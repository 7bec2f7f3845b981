//! Takes a game from its scripts to its rules, one stage after another.

use super::messages::BadRule;
use super::senses::learn_senses;
use super::turn::{self, Turn};
use super::value::Value;
use super::{Checked, Checker, Local, Scope, Stage, declarations};
use crate::diagnostic::{Diagnostic, Error, Result, Translated, first_few};
use crate::model::Squares;
use crate::rules::binder::bind;
use crate::rules::blame::{self, Cause};
use crate::rules::book::{Book, Entry};
use crate::rules::ir::{Arranging, Effect, Ending, MoveRule, Set};
use crate::rules::layers::typed_changes;
use crate::rules::messages::Seating;
use crate::rules::trust::prefer_fresh_translations;
use crate::rules::variants::Stack;
use crate::rules::{Recipe, RuleText, Rules, Scripts, Setup};
use crate::syntax::tree::{self, Body, Space};

/// What the checker has made of the rules that act. Faulty parts are left out.
pub(super) struct Checklist {
    arranging: Option<Arranging>,
    before_turn: Vec<Effect>,
    after_turn: Vec<Effect>,
    after_game: Vec<Effect>,
    moves: Vec<MoveRule>,
    endings: Vec<Ending>,
    turn: Option<Turn>,
}

impl Checker<'_> {
    pub(super) fn every_rule(&mut self) -> Checklist {
        let book = &self.names.book;
        // Again, now to note the definitions that their starting values use.
        self.counters();
        self.gather_labels();
        let before_arranging = self.deals();
        let before_turn = self.effects_of(Space::BeforeTurn, Stage::BeforeTurn);
        let mut moves = Vec::new();
        let mut endings = Vec::new();
        let mut steps = None;
        for (_, entry) in book.all() {
            match &entry.definition.body {
                Body::Move(rule) => moves.push(self.move_rule(entry, rule)),
                Body::End { when, verdict } => {
                    endings.extend(
                        self.ending(entry, when, verdict)
                            .map(|ending| (book.precedence(entry), ending)),
                    );
                }
                Body::Turn(turn) => steps = Some(turn),
                _ => {}
            }
        }
        endings.sort_by_key(|&(precedence, _)| precedence);
        let after_turn = self.effects_of(Space::AfterTurn, Stage::AfterTurn);
        let after_game = self.effects_of(Space::AfterGame, Stage::AfterGame);
        let mut turn = self.attempt(|checker| {
            let turn = checker.turn(steps, &moves)?;
            turn::refuse_circles(&moves, &turn).map(|()| turn)
        });
        let arranging = turn
            .as_mut()
            .and_then(|turn| self.add_arranging(before_arranging, &mut moves, turn));
        self.check_unused();
        let endings = endings.into_iter().map(|(_, ending)| ending).collect();
        Checklist {
            arranging,
            before_turn,
            after_turn,
            after_game,
            moves,
            endings,
            turn,
        }
    }

    /// Checks the deal, and says how many of its effects come before the players arrange cards.
    fn deals(&mut self) -> usize {
        let mut deal = Vec::new();
        let mut before_arranging = 0;
        for entry in self.names.book.of(Space::Deal) {
            let Body::Deal(effects) = &entry.definition.body else {
                continue;
            };
            self.scope = Scope::new(Stage::Deal);
            let is_call = |effect: &tree::Effect| matches!(effect.kind, tree::EffectKind::Call(..));
            for effects in effects.chunk_by(|a, b| is_call(a) && is_call(b)) {
                let arrangements = self.arrangements.len();
                deal.extend(self.effects(effects));
                if self.arrangements.len() > arrangements {
                    before_arranging = deal.len();
                }
            }
        }
        self.deal = deal.into();
        before_arranging
    }

    fn effects_of(&mut self, space: Space, stage: Stage) -> Vec<Effect> {
        let mut checked = Vec::new();
        for entry in self.names.book.of(space) {
            if let Body::BeforeTurn(effects) | Body::AfterTurn(effects) | Body::AfterGame(effects) =
                &entry.definition.body
            {
                self.scope = Scope::new(stage);
                checked.extend(self.effects(effects));
            }
        }
        checked
    }

    /// Looks for slips in the definitions that no rule has used.
    fn check_unused(&mut self) {
        let used = self.used.clone();
        let patterns = self.patterns.clone();
        for (index, entry) in self
            .names
            .book
            .all()
            .filter(|&(index, entry)| !used[index] && !entry.is_library())
        {
            let parameters = match &entry.definition.body {
                Body::Value { parameters, .. } | Body::Effect { parameters, .. } => {
                    parameters.len()
                }
                Body::Pattern(_) | Body::Track { .. } => 0,
                _ => continue,
            };
            self.scope = Scope::new(Stage::Unused);
            let arguments = vec![Local::simple("", Value::Unknown); parameters];
            let span = &entry.definition.name.span;
            self.attempt(|checker| match entry.space() {
                Space::Effect => checker.write_out_effect(index, arguments, span).map(drop),
                _ => checker.write_out(index, arguments, span).map(drop),
            });
        }
        self.used = used;
        self.patterns = patterns;
    }

    pub(super) fn holes(&mut self) -> Checked<Squares> {
        let holes =
            self.names
                .book
                .of(Space::Board)
                .find_map(|entry| match &entry.definition.body {
                    Body::Board(board) => board.holes.as_ref(),
                    _ => None,
                });
        let Some(holes) = holes else {
            return Ok(Squares::NONE);
        };
        match self.expression(holes)?.squares()? {
            Set::Fixed(squares) if squares != self.setup.board.squares => Ok(squares),
            _ => Err(Diagnostic::error(Seating::BadHoles)
                .at(&holes.span)
                .hint(Seating::HolesSuchAs)),
        }
    }
}

pub(super) fn lay_table(book: &Book, scripts: &Scripts, recipe: &Recipe) -> Checked<Setup> {
    let definitions = || book.all().map(|(_, entry)| &*entry.definition);
    let board = definitions().find_map(|line| {
        if let Body::Board(board) = &line.body {
            Some((line, board))
        } else {
            None
        }
    });
    let players = definitions().find_map(|line| {
        if let Body::Players(players) = &line.body {
            Some((line, players))
        } else {
            None
        }
    });
    let no_board = || {
        Diagnostic::error(Seating::NoBoard)
            .at(&scripts.start())
            .hint(Seating::AddBoard)
    };
    let mut setup = Setup::new(board.ok_or_else(no_board)?, players, recipe.players)?;
    for line in definitions() {
        if let Body::Teams(teams) = &line.body {
            setup.team_up(line, teams.as_deref())?;
        }
    }
    Ok(setup)
}

fn missing_parts(book: &Book, scripts: &Scripts) -> Vec<Diagnostic> {
    let needs = [
        (
            Space::Move,
            BadRule::NoMove,
            "move step { my cards go king to empty }",
        ),
        (
            Space::End,
            BadRule::NoEnding,
            "end stall { draw when stalled }",
        ),
    ];
    let describe = |(space, title, example): (Space, BadRule, &str)| {
        let last_drop = book
            .entries
            .iter()
            .filter(|entry| entry.space() == space)
            .map(|entry| entry.last)
            .max();
        let place = last_drop.map_or_else(|| scripts.start(), |act| book.acts[act].headline());
        Diagnostic::error(title).at(&place).hint(BadRule::AddOne {
            example: example.to_owned(),
        })
    };
    needs
        .into_iter()
        .filter(|(space, ..)| book.of(*space).next().is_none())
        .map(describe)
        .collect()
}

/// The script's own rules in reading order, but with the endings in the order in which they are
/// tried.
fn texts(book: &Book, used: &[bool]) -> Vec<RuleText> {
    let is_shown = |&(index, entry): &(usize, &Entry)| {
        (!entry.is_library() || entry.definition.description.is_some())
            && (used[index] || entry.space() != Space::Value)
    };
    let mut endings = book.endings_in_order().into_iter();
    let text = |(_, entry): (usize, &Entry)| {
        let entry = if entry.space() == Space::End {
            endings.next().unwrap_or(entry)
        } else {
            entry
        };
        entry.rule_text()
    };
    book.all().filter(is_shown).map(text).collect()
}

impl Rules {
    /// Adds the parts that it went through to `effort`, whether or not the rules are sound.
    pub fn check(scripts: &Scripts, recipe: &Recipe, effort: &mut usize) -> Result<Self> {
        let stack = Stack::new(scripts, &recipe.variants)?;
        let (book, diagnostics) = bind(scripts, &stack, &typed_changes(recipe)?);
        if !diagnostics.is_empty() {
            return Err(Error { diagnostics });
        }
        let mut setup = lay_table(&book, scripts, recipe)?;
        let (mut names, sound) = declarations::gather(book, scripts, &setup, effort)?;
        prefer_fresh_translations(&mut names);
        let refusal = |faults| Error {
            diagnostics: first_few(blame::shift_all(&names, faults, Cause::Names)),
        };
        sound.map_err(|fault| refusal(vec![fault]))?;

        let mut checker = Checker::new(&names, &setup);
        let holes = checker.holes();
        *effort += checker.parts;
        let used = checker.used;
        setup.board.squares -= holes.map_err(|fault| refusal(vec![fault]))?;

        learn_senses(&mut names, &setup);
        let refusal = |faults| Error {
            diagnostics: first_few(blame::shift_all(&names, faults, Cause::Names)),
        };
        let mut checker = Checker {
            used,
            errors: missing_parts(&names.book, scripts),
            ..Checker::new(&names, &setup)
        };
        let Checklist {
            arranging,
            before_turn,
            after_turn,
            after_game,
            moves,
            endings,
            turn,
        } = checker.every_rule();
        let Checker {
            used,
            patterns,
            errors,
            warnings,
            parts,
            deal,
            labels,
            counter_senses,
            ..
        } = checker;
        *effort += parts;
        let (Some(turn), true) = (turn, errors.is_empty()) else {
            return Err(refusal(errors));
        };

        names.take_senses(counter_senses);
        let title = names.book.title.clone();
        let mut rules = Self {
            looks_back: false,
            relevance: None,
            timing: Default::default(),
            cards_are_alike: false,
            title: title.unwrap_or_else(|| Translated::untranslated(scripts.source.name.clone())),
            texts: texts(&names.book, &used),
            endings,
            phases: turn.phases,
            offers: turn.offers,
            warnings: [names.book.warnings.clone(), warnings].concat(),
            setup,
            labels,
            deal,
            arranging,
            before_turn,
            after_turn,
            after_game,
            moves,
            patterns,
            names,
            used,
            stale: Default::default(),
        };
        rules.note_what_play_needs();
        rules.cards_are_alike = rules.lays_one_number();
        Ok(rules)
    }
}
