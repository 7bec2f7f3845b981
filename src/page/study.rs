//! `judge` and `tune` on one thread, with their progress told as they go.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::host::Desk;
use crate::analysis::report::sheet::{self, Interval, Repairs, Sheet};
use crate::analysis::{Bench, Camp, Leeway, OneByOne, Progress, Quantity, Terms, judge, tune};
use crate::diagnostic::Result;
use crate::engine::Game;
use crate::words::Language;

const BETWEEN_NEWS: Duration = Duration::from_millis(120);

/// By the language's code: a result takes minutes, and must outlast a switch of language.
type Tellings<T> = BTreeMap<&'static str, T>;

#[derive(Serialize)]
struct News {
    stage: String,
    /// The part of the time that has gone.
    spent: f64,
    games: String,
    scores: Vec<Interval>,
    /// The scores that count as fair.
    band: Option<[f64; 2]>,
}

#[derive(Serialize)]
pub(super) struct Judged {
    sheet: Sheet,
}

pub(super) fn judgement(game: &Game, seconds: u16, desk: &Desk) -> Result<Tellings<Judged>> {
    let found = study(game, seconds, desk, &mut |bench| judge(game, bench))?;
    Ok(tellings(|language| Judged {
        sheet: sheet::judgement(&found, language),
    }))
}

/// `keep` names what may not change, as `--keep` does.
pub(super) fn repairs(
    game: &Game,
    seconds: u16,
    keep: Vec<String>,
    desk: &Desk,
) -> Result<Tellings<Repairs>> {
    let leeway = Leeway {
        only: Vec::new(),
        keep,
    };
    let found = study(game, seconds, desk, &mut |bench| tune(game, &leeway, bench))?;
    Ok(tellings(|language| sheet::tuning(&found, language)))
}

fn tellings<T>(tell: impl Fn(Language) -> T) -> Tellings<T> {
    (Language::all().map(|language| (language.code(), tell(language)))).collect()
}

fn study<T>(
    game: &Game,
    seconds: u16,
    desk: &Desk,
    work: &mut dyn FnMut(&mut Bench) -> Result<T>,
) -> Result<T> {
    let time = Duration::from_secs(seconds.max(1).into());
    let terms = Terms {
        time,
        seed: desk.fresh_seed.get(),
        layout: None,
        now: desk.browser.now,
        stop: &desk.stop,
    };
    let language = desk.language.get();
    let tell = desk.browser.tell;
    let sides = Camp::all(game);
    let mut due = Duration::ZERO;
    let mut untold: Option<News> = None;
    let send = |news: News| tell(&serde_json::to_string(&news).unwrap_or_default());
    let mut watch = |progress: &Progress| {
        let news = News {
            stage: language.say(progress.stage),
            spent: progress.spent.div_duration_f64(time).min(1.0),
            games: language.say(Quantity::games(progress.games)),
            scores: sheet::intervals(progress.scores, &sides, language),
            band: sheet::fair_band(&sides),
        };
        // Weak bots are done in a moment, and their last figures must not be lost.
        if let Some(last) = untold.take().filter(|old| old.stage != news.stage) {
            send(last);
        }
        if progress.spent < due {
            untold = Some(news);
        } else {
            due = progress.spent + BETWEEN_NEWS;
            send(news);
        }
    };
    work(&mut Bench::new(terms, &OneByOne, &mut watch))
}
