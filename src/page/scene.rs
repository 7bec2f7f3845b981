//! All that the page draws of a game. It holds nothing that its viewer may not see.

use std::cell::LazyCell;

use serde::Serialize;

use super::cards::{Card, Field, called};
use super::moves::{Offer, offers};
use super::news::News;
use super::sitting::Sight;
use crate::diagnostic::Result;
use crate::engine::{CounterView, Game, PileView, Recipe, State};
use crate::model::{Count, Seat, Side};
use crate::rules::ir::Action;
use crate::rules::relevance::{OfPile, Relevance};
use crate::rules::{COLLECTED, UNLAID};
use crate::session::{Label, Table};
use crate::words::Language;

/// The steps that are listed, and those that are told in full.
const LISTED: usize = 400;
const TOLD: usize = 6;
/// Of a larger pile, only the top is drawn.
const CARDS_DRAWN: usize = 120;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Scene {
    recipe: Recipe,
    name: String,
    title: String,
    seed: String,
    field: Field,
    seats: Vec<Player>,
    piles: Vec<Pile>,
    counters: Vec<Counter>,
    /// The kinds and suits, for laying cards by hand.
    kinds: Vec<Card>,
    suits: Vec<String>,
    viewer: Option<usize>,
    covered_for: Option<usize>,
    /// `None` once the game is over.
    turn: Option<usize>,
    goes_on: bool,
    is_sealing: bool,
    is_arranging: bool,
    has_secrets: bool,
    /// Some move starts at one square and ends at another.
    has_pairs: bool,
    offers: Vec<Offer>,
    /// Why the moves could not be listed.
    trouble: Option<String>,
    conclusion: Option<String>,
    /// This is the game after `at` of its `length` steps. `ahead` more were taken back.
    at: usize,
    length: usize,
    ahead: usize,
    branches: usize,
    /// The last steps, in order.
    record: Vec<(usize, String)>,
    news: Vec<News>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    name: String,
    letter: char,
    bot: Option<String>,
    score: Option<i64>,
    is_playing: bool,
    outcome: Option<String>,
    team: Option<usize>,
    has_sealed: bool,
    sits_north: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Pile {
    name: String,
    words: String,
    seat: Option<usize>,
    size: usize,
    amount: String,
    /// From the bottom. Empty if the viewer sees none.
    cards: Vec<Card>,
    /// The rules go by which card is on top.
    has_top: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Counter {
    words: String,
    seat: Option<usize>,
    value: String,
    is_die: bool,
}

impl Scene {
    pub fn new(table: &Table, at: Option<usize>, sight: Sight, language: Language) -> Result<Self> {
        let game = table.game();
        let length = table.length();
        let at = at.unwrap_or(length).min(length);
        let viewer = sight.viewer();
        let earlier = table.record().skip(length - at).take(TOLD);
        let missed = earlier
            .take_while(|(seat, _)| Some(*seat) != viewer)
            .count();
        let moments = table.moments(at.saturating_sub((missed + 1).min(TOLD)), at)?;
        let state = moments.last().map_or(table.start(), |last| &last.after);
        let may_move = at == length && viewer.is_some() && viewer == table.viewer();
        let (offers, trouble) = match may_move.then(|| offers(table, language)) {
            Some(Err(error)) => (Vec::new(), Some(language.brief(&error))),
            offers => (offers.transpose()?.unwrap_or_default(), None),
        };
        let mut record: Vec<_> = (table.record().take(LISTED))
            .map(|(seat, played)| (seat.index(), language.say(played)))
            .collect();
        record.reverse();
        let labels = game.labels();
        let kind =
            |(number, _): &(i64, _)| Card::loose(game, u16::try_from(*number).ok(), language);
        let is_a_pair =
            |action: &Action| matches!(action, Action::Go { .. } | Action::PickCombination(_));
        Ok(Self {
            recipe: game.recipe().clone(),
            name: game.recipe().to_string(),
            title: language.pick(game.title()).to_owned(),
            seed: table.seed().to_string(),
            field: Field::new(game, state, viewer, language),
            seats: Seat::all(game.players())
                .map(|seat| Player::new(table, state, seat, language))
                .collect(),
            piles: piles(game, state, viewer, language),
            counters: (game.counters(state).iter())
                .map(|counter| Counter::new(game, counter, language))
                .collect(),
            kinds: labels.kinds.iter().map(kind).collect(),
            suits: labels.suits.iter().map(|suit| suit.sign.clone()).collect(),
            viewer: viewer.map(Seat::index),
            covered_for: match sight {
                Sight::CoveredFor(seat) => Some(seat.index()),
                Sight::Of(_) | Sight::Everyone => None,
            },
            turn: (!state.is_over()).then(|| state.to_move().index()),
            goes_on: state.in_mid_turn(),
            is_sealing: may_move && is_sealing(table),
            is_arranging: !state.is_over() && state.is_arranging(game.rules()),
            has_secrets: game.has_secrets() || game.rules().timing.seals,
            has_pairs: game
                .rules()
                .moves
                .iter()
                .any(|rule| is_a_pair(&rule.action)),
            offers,
            trouble,
            conclusion: game.conclusion(state).map(|it| language.say(it)),
            at,
            length,
            ahead: table.steps_ahead(),
            branches: table.branches(),
            record,
            news: (moments.iter())
                .map(|moment| News::new(game, moment, viewer, language))
                .collect(),
        })
    }
}

fn is_sealing(table: &Table) -> bool {
    let game = table.game();
    let first = || game.moves(table.state()).ok()?.pop();
    game.rules().timing.seals && first().is_some_and(|mv| game.is_sealed(mv))
}

impl Player {
    fn new(table: &Table, state: &State, seat: Seat, language: Language) -> Self {
        let game = table.game();
        let index = seat.index();
        Self {
            name: language.say(seat),
            letter: seat.letter(),
            bot: table.bots[index].map(|bot| bot.to_string()),
            score: game.keeps_score().then(|| state.scores()[index]),
            is_playing: state.is_playing(seat),
            outcome: state.outcomes().map(|all| all[index].to_string()),
            team: (game.partnerships().iter()).position(|team| team.contains(&seat)),
            has_sealed: state.have_sealed().contains(&seat),
            sits_north: game.rules().setup.sides[index] == Side::North,
        }
    }
}

fn piles(game: &Game, state: &State, viewer: Option<Seat>, language: Language) -> Vec<Pile> {
    let relevance = LazyCell::new(|| Relevance::of(game.rules()));
    let pile = |(own, public): (PileView, PileView)| {
        let mut numbers: Vec<Option<u16>> = match own.cards {
            Some(cards) => cards.into_iter().map(Some).collect(),
            None => own.partly.unwrap_or_default(),
        };
        let index = (game.rules().piles().iter()).position(|pile| pile.name == own.name);
        let has_top =
            numbers.len() > 1 && index.is_some_and(|pile| relevance.piles[pile] == OfPile::Order);
        // A hand is easier to read sorted. An open pile tells what was laid on it last.
        if !has_top && public.cards.is_none() && numbers.iter().all(Option::is_some) {
            numbers.sort_unstable();
        }
        let top = &numbers[numbers.len().saturating_sub(CARDS_DRAWN)..];
        Pile {
            words: match own.name.as_str() {
                COLLECTED => language.say(Label::Collected),
                UNLAID => language.say(Label::Unlaid),
                name => called(name, language),
            },
            name: own.name,
            seat: own.owner.map(Seat::index),
            size: own.size,
            has_top,
            amount: language.say(Count::Cards { count: own.size }),
            cards: (top
                .iter()
                .map(|&number| Card::loose(game, number, language)))
            .collect(),
        }
    };
    let both = game.piles(state, viewer).into_iter();
    both.zip(game.piles(state, None)).map(pile).collect()
}

impl Counter {
    fn new(game: &Game, counter: &CounterView, language: Language) -> Self {
        Self {
            words: called(&counter.name, language),
            seat: counter.owner.map(Seat::index),
            value: language.say(&counter.value),
            is_die: game.rules().is_die(&counter.name),
        }
    }
}
