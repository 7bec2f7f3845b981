//! The checker: resolves names, checks types, and is the only maker of [`Rules`].

mod build;
mod declarations;
mod effects;
mod expressions;
mod moves;
mod names;
mod nouns;
mod operators;
mod patterns;
mod prefixes;
mod query;
mod turn;
mod value;

pub(crate) use self::build::overflow;
pub(super) use self::declarations::Names;
pub(crate) use self::effects::bad_card_number;
pub(crate) use self::nouns::NEVER;
pub(crate) use self::query::Query;
pub(crate) use self::turn::too_many_steps;
use self::value::Value;
use super::book::Book;
use super::ir::{Effect, Fact, List, Num, Set, Slot};
use super::walk::Node;
use super::{PatternName, Recipe, RuleText, Rules, Scripts, Setup};
use crate::diagnostic::{Diagnostic, Error, Result, first_few};
use crate::limits::MESSAGES;
use crate::syntax::tree::{Body, Space};

type Checked<T> = std::result::Result<T, Diagnostic>;

struct Checker<'a> {
    names: &'a Names,
    setup: &'a Setup,
    scope: Scope,
    /// The definitions that are being written out, outermost first.
    writing: Vec<usize>,
    parts: usize,
    depth: usize,
    deepest: usize,
    used: Vec<bool>,
    hook_calls: usize,
    patterns: Vec<PatternName>,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

/// What can be spoken of at a place in the rules.
struct Scope {
    stage: Stage,
    locals: Vec<Local>,
    /// The next free slot.
    slots: Slot,
    tested: Option<Tested>,
    /// The slot of `previous`; `next` is in the one after.
    neighbours: Option<Slot>,
    known: Known,
    /// In a deal's sentence that names no player.
    ownerless: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Deal,
    BeforeTurn,
    Action,
    Condition,
    Effect,
    AfterTurn,
    Ending,
    Query,
    /// In a definition that no rule uses, where any noun might have had a meaning.
    Unused,
}

/// A parameter or a bound name, with the size of what it stands for.
#[derive(Clone)]
struct Local {
    name: String,
    value: Value,
    parts: usize,
    height: usize,
}

/// The subject of the nearest `where`.
#[derive(Clone, Copy)]
enum Tested {
    Number(Slot),
    Square(Slot),
    Combination(Slot),
}

/// What is settled so far about the move in hand.
#[derive(Clone, Copy, Default)]
struct Known {
    card: bool,
    origin: bool,
    target: bool,
    hopped: bool,
    picked: Option<Picked>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Picked {
    Square,
    Number,
    Combination,
}

impl Local {
    fn simple(name: &str, value: Value) -> Self {
        Self { name: name.to_owned(), value, parts: 1, height: 1 }
    }
}

impl Scope {
    fn new(stage: Stage) -> Self {
        let (known, ownerless) = (Known::default(), stage == Stage::Deal);
        Self { stage, locals: Vec::new(), slots: 0, tested: None, neighbours: None, known, ownerless }
    }
}

impl<'a> Checker<'a> {
    fn new(names: &'a Names, setup: &'a Setup) -> Self {
        Self {
            names,
            setup,
            scope: Scope::new(Stage::Query),
            writing: Vec::new(),
            parts: 0,
            depth: 0,
            deepest: 0,
            used: vec![false; names.book.entries.len()],
            hook_calls: 0,
            patterns: Vec::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Runs one check and notes its fault, so that the next can still be reported.
    fn attempt<T>(&mut self, check: impl FnOnce(&mut Self) -> Checked<T>) -> Option<T> {
        if self.errors.len() > MESSAGES || self.errors.iter().any(|error| error.past_limit) {
            return None;
        }
        let error = match check(self) {
            Ok(checked) => return Some(checked),
            Err(error) => error,
        };
        if !self.errors.iter().any(|known| known.repeats(&error)) {
            self.errors.push(error);
        }
        None
    }

    fn effects_of(&mut self, space: Space, stage: Stage) -> Vec<Effect> {
        let mut checked = Vec::new();
        for entry in self.names.book.of(space) {
            if let Body::Deal(effects) | Body::BeforeTurn(effects) | Body::AfterTurn(effects) = &entry.definition.body {
                self.scope = Scope::new(stage);
                checked.extend(self.effects(effects));
                if effects.is_empty() && entry.changed_in.is_none() {
                    let name = &entry.definition.name;
                    let warning = Diagnostic::warning(format!("`{}` does nothing", name.text)).at(&name.span);
                    self.warnings.push(warning.hint("say between its braces what happens, or take it out"));
                }
            }
        }
        checked
    }

    /// Looks for slips in the definitions that no rule has used.
    fn check_unused(&mut self) {
        let (used, patterns) = (self.used.clone(), self.patterns.clone());
        for (index, entry) in self.names.book.all().filter(|&(index, entry)| !used[index] && !entry.is_library()) {
            let parameters = match &entry.definition.body {
                Body::Value { parameters, .. } => parameters.len(),
                Body::Pattern(_) => 0,
                _ => continue,
            };
            self.scope = Scope::new(Stage::Unused);
            let arguments = vec![Local::simple("", Value::Unknown); parameters];
            self.attempt(|checker| checker.write_out(index, arguments, &entry.definition.name.span));
        }
        (self.used, self.patterns) = (used, patterns);
    }
}

fn lay_table(book: &Book, scripts: &Scripts, recipe: &Recipe) -> Checked<Setup> {
    let definitions = || book.all().map(|(_, entry)| &*entry.definition);
    let board =
        definitions().find_map(|line| if let Body::Board(board) = &line.body { Some((line, board)) } else { None });
    let players = definitions()
        .find_map(|line| if let Body::Players(players) = &line.body { Some((line, players)) } else { None });
    let no_board = || Diagnostic::error("this game has no board").at(&scripts.start()).hint("add `board 8 x 8`");
    Setup::new(board.ok_or_else(no_board)?, players, recipe.players)
}

/// Cuts the holes out of the board, and notes the definitions that this used.
fn cut_holes(names: &Names, setup: &mut Setup, effort: &mut usize) -> Checked<Vec<bool>> {
    let mut checker = Checker::new(names, setup);
    let holes = names.book.of(Space::Board).find_map(|entry| match &entry.definition.body {
        Body::Board(board) => board.holes.as_ref(),
        _ => None,
    });
    let Some(holes) = holes else { return Ok(checker.used) };
    let checked = checker.expression(holes);
    *effort += checker.parts;
    match checked?.squares()? {
        Set::Fixed(squares) if squares != setup.board.squares => {
            let used = checker.used;
            setup.board.squares -= squares;
            Ok(used)
        }
        _ => Err(Diagnostic::error("holes must be fixed squares, and must leave some of the board")
            .at(&holes.span)
            .hint("such as `without d4, e5` or `without a1..b2`")),
    }
}

fn missing_parts(book: &Book, scripts: &Scripts) -> Vec<Diagnostic> {
    let lacks = |space| book.of(space).next().is_none();
    let lays_cards = book.all().any(|(_, entry)| match &entry.definition.body {
        Body::Move(rule) => {
            matches!(rule.action, crate::syntax::tree::Action::Put { .. })
                || entry.definition.content.text().contains("put")
        }
        Body::BeforeTurn(_) => true,
        _ => false,
    });
    let faults = [
        (lacks(Space::Deal) && !lays_cards, "deal", "deal army { each player shuffles 0..15 over own ranks 1..2 }"),
        (lacks(Space::Move), "move", "move step { my cards go king to empty }"),
        (lacks(Space::End), "ending", "end stall { draw when stalled }"),
    ];
    let describe = |(_, what, example)| {
        Diagnostic::error(format!("this game has no {what}"))
            .at(&scripts.start())
            .hint(format!("add one, such as `{example}`"))
    };
    faults.into_iter().filter(|fault| fault.0).map(describe).collect()
}

impl Rules {
    /// Adds the parts that it went through to `effort`, whether or not the rules are sound.
    pub fn check(scripts: &Scripts, recipe: &Recipe, effort: &mut usize) -> Result<Self> {
        let book = Book::new(scripts, recipe)?;
        let mut setup = lay_table(&book, scripts, recipe)?;
        let names = Names::new(book, &setup, effort)?;
        let used = cut_holes(&names, &mut setup, effort)?;
        let mut checker = Checker { used, errors: missing_parts(&names.book, scripts), ..Checker::new(&names, &setup) };

        // Again, now to note the definitions that their starting values use.
        checker.attempt(Checker::counters);
        let deal = checker.effects_of(Space::Deal, Stage::Deal);
        let before_turn = checker.effects_of(Space::BeforeTurn, Stage::BeforeTurn);
        let (mut moves, mut endings, mut steps) = (Vec::new(), Vec::new(), None);
        for (_, entry) in names.book.all() {
            match &entry.definition.body {
                Body::Move(rule) => moves.push(checker.move_rule(&entry.definition, rule)),
                Body::End { when, verdict } => {
                    endings.extend(checker.ending(&entry.definition, when, verdict).map(|ending| (entry.layer, ending)))
                }
                Body::Turn(turn) => steps = Some(turn),
                _ => {}
            }
        }
        // A variant's new endings go before the old ones.
        endings.sort_by_key(|&(layer, _)| std::cmp::Reverse(layer));
        let after_turn = checker.effects_of(Space::AfterTurn, Stage::AfterTurn);
        let turn = checker.attempt(|checker| {
            let turn = checker.turn(steps, &moves)?;
            turn::refuse_circles(&moves, &turn).map(|()| turn)
        });
        checker.check_unused();

        let Checker { used, patterns, errors, warnings, parts, .. } = checker;
        *effort += parts;
        let (Some(turn), true) = (turn, errors.is_empty()) else {
            return Err(Error { diagnostics: first_few(errors) });
        };
        let titles = scripts
            .chain
            .iter()
            .rev()
            .flat_map(|script| &script.header)
            .map(|header| header.title.map(|title| title.text.clone()));
        let shown = names.book.all().filter(|&(index, entry)| {
            !entry.is_library() && (used[index] || entry.definition.body.space() != Space::Value)
        });
        let text = |(_, entry): (usize, &super::book::Entry)| RuleText {
            kind: entry.keyword,
            name: entry.definition.name.text.clone(),
            description: entry.definition.description.clone(),
            source: entry.definition.span.clone(),
            definition: entry.definition.clone(),
        };
        let mut rules = Self {
            looks_back: false,
            counts_repetitions: false,
            cards_are_alike: false,
            parts,
            title: titles
                .into_iter()
                .next()
                .unwrap_or_else(|| crate::diagnostic::Translated::untranslated(scripts.source.name.clone())),
            texts: shown.map(text).collect(),
            endings: endings.into_iter().map(|(_, ending)| ending).collect(),
            phases: turn.phases,
            offers: turn.offers,
            warnings: [names.book.warnings.clone(), warnings].concat(),
            setup,
            deal,
            before_turn,
            after_turn,
            moves,
            patterns,
            names,
            used,
        };
        rules.looks_back = rules.in_play(|node| matches!(node, Node::List(List::Removed)) || node.hands_over_move());
        rules.counts_repetitions = rules.in_play(|node| matches!(node, Node::Num(Num::Fact(Fact::Repetitions))));
        rules.cards_are_alike = rules.lays_one_number();
        Ok(rules)
    }
}
