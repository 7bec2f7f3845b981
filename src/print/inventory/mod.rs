//! The cards and tokens that it takes to play a game on a table.

mod changes;

use std::collections::{BTreeMap, BTreeSet};

use self::changes::Changes;
use crate::diagnostic::Result;
use crate::engine::{Game, Probe, State};
use crate::model::{Chance, Labels, Seat};

/// Deals that are compared to learn what every deal has in common.
const DEALS: usize = 24;
/// Random games that are watched for the cards that moves bring in, and the most moves in each.
const TRIAL_GAMES: u64 = 100;
const TRIAL_MOVES: usize = 1_000;
/// The work spent on the deals, and again on the games, whatever the script: some tenths of a
/// second.
const WORK: u64 = 10_000_000;
/// Spare cards of computed numbers. Past this, blank cards stand in for the rarest.
const GUESSED_CARDS: usize = 200;
/// With more numbers than this, a token marks a converted card; with fewer, it is swapped for one
/// of the new colour.
const NUMBERS_IN_EVERY_COLOUR: usize = 2;

/// How many cards there are of each colour and number. Grey is `None`.
pub(super) type Census = BTreeMap<(Option<Seat>, u16), usize>;

pub(super) struct Inventory {
    pub cards: Census,
    /// How many of `cards` are there only for moves that bring in a card or change one.
    pub spare: usize,
    /// The colours of which cards may be needed whose numbers cannot be foreseen.
    pub blanks: BTreeSet<Option<Seat>>,
    /// Where a card's colour cannot show whose it is, a token laid on it does.
    pub tokens: BTreeMap<Option<Seat>, usize>,
    /// Some cards lie face down or in a pile that not everybody sees.
    pub secret: bool,
    pub labels: Labels,
}

fn census(cards: impl IntoIterator<Item = (Option<Seat>, u16)>) -> Census {
    let mut census = Census::new();
    cards
        .into_iter()
        .for_each(|card| *census.entry(card).or_default() += 1);
    census
}

fn raise(census: &mut Census, card: (Option<Seat>, u16), least: usize) {
    if least > 0 {
        census
            .entry(card)
            .and_modify(|count| *count = least.max(*count))
            .or_insert(least);
    }
}

fn copies(census: &Census, number: u16, players: usize) -> usize {
    let colours = Seat::all(players).map(Some).chain([None]);
    colours
        .filter_map(|colour| census.get(&(colour, number)))
        .sum()
}

fn differ(mut censuses: impl Iterator<Item = Census>) -> bool {
    censuses
        .next()
        .is_some_and(|first| censuses.any(|other| other != first))
}

/// Which cards are printed grey although they may belong to a player, because a colour would be
/// wrong or would tell where a card has been.
#[derive(Clone, Copy, Default)]
struct Grey {
    board: bool,
    piles: bool,
}

impl Inventory {
    /// The cards of `start` and of every other deal like it, and enough others for the moves. If
    /// `start` was not `dealt`, its board is taken as given.
    pub fn of(game: &Game, start: &State, dealt: bool) -> Result<Self> {
        let deals = deals_like(game, start, dealt)?;
        let changes = Changes::of(game.rules());
        let grey = grey_cards(game, &deals, &changes);

        let mut cards = Census::new();
        for (card, count) in deals.iter().flat_map(|deal| in_use(game, deal, grey)) {
            raise(&mut cards, card, count);
        }
        let numbers = cards
            .keys()
            .map(|card| card.1)
            .chain(changes.put.iter().flat_map(|put| put.0.iter().copied()));
        let numbers: BTreeSet<u16> = numbers.chain(changes.renumbered.iter().copied()).collect();
        let many_numbers = changes.computes || numbers.len() > NUMBERS_IN_EVERY_COLOUR;
        let owned_at_start = deals
            .iter()
            .any(|deal| deal.layout.owned.iter().any(|set| !set.is_empty()));
        let by_tokens = (grey.board && owned_at_start) || (grey.piles && changes.lays_owned);
        let by_tokens = by_tokens || (many_numbers && (changes.converts || changes.disowns));

        let dealt_cards: usize = cards.values().sum();
        let mut blanks = BTreeSet::new();
        if changes.needs_spares() {
            add_foreseen(game, &mut cards, &changes, by_tokens);
            let seen = trials(game, &deals, grey, by_tokens);
            if changes.computes {
                blanks.extend(seen.iter().map(|(card, _)| card.0));
            }
            add_seen(&mut cards, seen, game.players(), by_tokens);
        }
        let all: usize = cards.values().sum();
        if differ(deals.iter().map(|deal| {
            in_use(
                game,
                deal,
                Grey {
                    board: true,
                    piles: true,
                },
            )
        })) {
            blanks.extend(cards.keys().map(|card| card.0));
        }
        let grey_tokens = changes.disowns && cards.keys().any(|card| card.0.is_some());
        let colours = Seat::all(game.players())
            .map(Some)
            .chain(grey_tokens.then_some(None))
            .filter(|_| by_tokens);
        let tokens = colours
            .map(|colour| (colour, all.min(game.board().squares.len())))
            .collect();
        let secret = game.has_secrets() || !start.layout.face_down.is_empty();
        Ok(Self {
            cards,
            spare: all - dealt_cards,
            blanks,
            tokens,
            secret,
            labels: game.labels().clone(),
        })
    }
}

fn deals_like(game: &Game, start: &State, dealt: bool) -> Result<Vec<State>> {
    let mut deals = vec![start.clone()];
    let mut probe = Probe::new(game);
    while game.deals_by_chance() && deals.len() < DEALS && probe.spent() < WORK {
        deals.push(probe.deal_with(deals.len() as u64, (!dealt).then(|| start.layout.clone()))?);
    }
    Ok(deals)
}

/// The cards on the board and in piles, in the colours that they would be printed in.
fn in_use(game: &Game, state: &State, grey: Grey) -> Census {
    let on_board = state
        .layout
        .cards()
        .map(|(_, card)| (card.owner.filter(|_| !grey.board), card.number));
    let in_piles = state.cards_in_piles().map(|(pile, seat, number)| {
        let is_owned = game.rules().piles()[pile].for_each_player && !grey.piles;
        (is_owned.then_some(seat), number)
    });
    census(on_board.chain(in_piles))
}

fn grey_cards(game: &Game, deals: &[State], changes: &Changes) -> Grey {
    let vary = |grey| differ(deals.iter().map(|deal| in_use(game, deal, grey)));
    let board = |deal: &State| {
        census(
            deal.layout
                .cards()
                .map(|(_, card)| (card.owner, card.number)),
        )
    };
    let owners_vary = vary(Grey::default())
        && !vary(Grey {
            board: true,
            piles: true,
        });
    let board = changes.replays() || (owners_vary && differ(deals.iter().map(board)));
    Grey {
        board,
        piles: board || owners_vary || changes.trades || changes.lays_unowned,
    }
}

/// Spare cards that the rules themselves call for, however rarely random play gets so far.
fn add_foreseen(game: &Game, cards: &mut Census, changes: &Changes, by_tokens: bool) {
    let players = game.players();
    let squares = game.board().squares.len();
    let colours = |nobody: bool| {
        if nobody {
            vec![None]
        } else {
            Seat::all(players).map(Some).collect()
        }
    };
    for (numbers, nobody) in changes
        .put
        .iter()
        .filter(|(numbers, _)| numbers.len() <= GUESSED_CARDS)
    {
        let colours = colours(*nobody || by_tokens);
        for card in colours
            .iter()
            .flat_map(|&colour| numbers.iter().map(move |&number| (colour, number)))
        {
            raise(cards, card, squares.div_ceil(colours.len() * numbers.len()));
        }
    }
    let dealt = cards.clone();
    for &number in &changes.renumbered {
        for colour in dealt.keys().map(|card| card.0).collect::<BTreeSet<_>>() {
            let army: usize = dealt
                .iter()
                .filter(|(card, _)| card.0 == colour)
                .map(|(_, count)| count)
                .sum();
            raise(
                cards,
                (colour, number),
                army.min(squares).div_ceil(changes.renumbered.len()),
            );
        }
    }
    if !by_tokens {
        let own = cards.clone();
        let gained = colours(false)
            .into_iter()
            .filter(|_| changes.converts)
            .chain(changes.disowns.then_some(None));
        for colour in gained {
            for &(_, number) in own.keys() {
                raise(
                    cards,
                    (colour, number),
                    copies(&own, number, players).min(squares),
                );
            }
        }
    }
}

/// The most copies of each card that random games had in use at once, the commonest cards first.
fn trials(
    game: &Game,
    deals: &[State],
    grey: Grey,
    by_tokens: bool,
) -> Vec<((Option<Seat>, u16), usize)> {
    let grey = if by_tokens {
        Grey {
            board: true,
            piles: true,
        }
    } else {
        grey
    };
    let mut most = Census::new();
    let mut sightings = Census::new();
    let mut probe = Probe::new(game);
    let mut moves = Vec::new();
    let mut cards_counted = 0;
    for (seed, deal) in (0..TRIAL_GAMES).zip(deals.iter().cycle()) {
        let mut state = deal.with_chance(Chance::stream(0, seed));
        let mut chance = Chance::new(seed);
        for _ in 0..TRIAL_MOVES {
            if state.is_over() || probe.spent() + cards_counted > WORK {
                break;
            }
            let listed = probe.moves(&state, &mut moves);
            // A rule that fails is for `check` to report; here it only ends the game.
            if listed
                .and_then(|()| probe.play(&mut state, moves[chance.below(moves.len())]))
                .is_err()
            {
                break;
            }
            cards_counted += (state.layout.occupied.len() + state.cards_in_piles().len()) as u64;
            for (card, count) in in_use(game, &state, grey) {
                raise(&mut most, card, count);
                *sightings.entry(card).or_default() += 1;
            }
        }
    }
    let mut seen: Vec<_> = most.into_iter().collect();
    seen.sort_by_key(|(card, _)| std::cmp::Reverse(sightings[card]));
    seen
}

fn add_seen(
    cards: &mut Census,
    seen: Vec<((Option<Seat>, u16), usize)>,
    players: usize,
    by_tokens: bool,
) {
    let mut room = GUESSED_CARDS;
    for (card, most) in seen {
        let printed = if by_tokens {
            copies(cards, card.1, players)
        } else {
            cards.get(&card).copied().unwrap_or(0)
        };
        let added = most.saturating_sub(printed).min(room);
        if added > 0 {
            *cards.entry(card).or_default() += added;
            room -= added;
        }
    }
}
