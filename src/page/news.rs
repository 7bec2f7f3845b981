//! What the last steps did, for telling and for animating.

use serde::Serialize;

use super::attempts::Light;
use crate::engine::{Event, Game, Move, Reading, Seen};
use crate::model::Seat;
use crate::session::Moment;
use crate::words::Language;

#[derive(Serialize)]
pub(super) struct News {
    number: usize,
    seat: usize,
    text: String,
    events: Vec<String>,
    /// Those of the events that must not be missed.
    milestones: Vec<String>,
    /// From and to, for each card that travelled.
    motions: Vec<[String; 2]>,
    /// Where a card attacked without moving.
    lunges: Vec<[String; 2]>,
    touched: Vec<String>,
    combinations: Vec<Combination>,
    light: Option<Light>,
}

impl News {
    pub fn new(game: &Game, moment: &Moment, viewer: Option<Seat>, language: Language) -> Self {
        let board = game.board();
        let mut news = Self {
            number: moment.number,
            seat: moment.seat.index(),
            text: language.say(&moment.played),
            events: Vec::new(),
            milestones: Vec::new(),
            motions: Vec::new(),
            lunges: Vec::new(),
            touched: Vec::new(),
            combinations: Vec::new(),
            light: None,
        };
        let Some(report) = &moment.report else {
            return news;
        };
        for event in &report.events {
            let mut told = language.say(event);
            match event {
                // The prompt has the number in the line above.
                Event::Played {
                    number: Some(number),
                    ..
                } if number.label().is_none() => {
                    told = format!("{told}: {}", language.say(number));
                }
                Event::GameEnded { .. } | Event::Eliminated { .. } => {
                    news.milestones.push(told.clone())
                }
                Event::Moved { from, to, .. } | Event::Captured { from, to, .. } => {
                    news.motions.push([from, to].map(String::clone));
                }
                Event::Swapped { from, to, .. } => {
                    let both = [[from, to], [to, from]];
                    news.motions.extend(both.map(|way| way.map(String::clone)));
                }
                Event::Attacked { from, to, .. } => news.lunges.push([from, to].map(String::clone)),
                _ => {}
            }
            news.events.push(told);
        }
        let ends = moment.mv.into_iter().flat_map(|mv| [mv.from(), mv.to()]);
        news.touched = board.names(report.touched | ends.flatten().collect());
        let readings = report.events.iter().flat_map(readings);
        news.combinations = readings.map(Combination::of).collect();
        // Which rule allowed a move can tell of the cards that its player alone sees.
        let may_know = |_: &Move| viewer == Some(moment.seat) || !game.has_secrets();
        let rule = moment.mv.filter(may_know).and_then(|mv| game.rule_of(mv));
        news.light = rule.map(|rule| Light::on(game, &game.rules().moves[rule].span));
        news
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Combination {
    /// In the order of reading.
    squares: Vec<String>,
    /// What was read from each card, if the pattern reads.
    values: Vec<i64>,
    /// Its squares follow one another, as those of a group do not.
    is_ordered: bool,
}

impl Combination {
    fn of(reading: &Reading) -> Self {
        let (cards, values) = match reading {
            Reading::Read { cards, values, .. } => (cards, values.clone()),
            Reading::Matched { cards, .. } | Reading::Group { cards, .. } => (cards, Vec::new()),
        };
        let square = |card: &Seen| match card {
            Seen::Open { square, .. }
            | Seen::FaceDown { square, .. }
            | Seen::Plain { square, .. }
            | Seen::Empty { square } => square.clone(),
        };
        Self {
            squares: cards.iter().map(square).collect(),
            values,
            is_ordered: !matches!(reading, Reading::Group { .. }),
        }
    }
}

fn readings(event: &Event) -> &[Reading] {
    match event {
        Event::Put { combinations, .. }
        | Event::Flipped { combinations, .. }
        | Event::Formed { combinations }
        | Event::Removed { combinations, .. }
        | Event::Collected { combinations, .. }
        | Event::Converted { combinations, .. }
        | Event::Renumbered { combinations, .. }
        | Event::Mixed { combinations, .. }
        | Event::Scored { combinations, .. }
        | Event::Lost { combinations, .. }
        | Event::ScoreSet { combinations, .. }
        | Event::CounterSet { combinations, .. } => combinations,
        _ => &[],
    }
}
