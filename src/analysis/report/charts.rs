//! The charts of a page. Their colours are in `style.css`.

use maud::{Markup, html};

use super::grid::one_line;
use super::messages::ChartLabel;
use crate::analysis::camp::Camp;
use crate::analysis::comparison::Metric;
use crate::analysis::figures::{Quantity, percent, range, tenths, whole};
use crate::analysis::simulation::Summary;
use crate::analysis::statistics::{Estimate, Share};
use crate::analysis::trials::{Duel, MARGIN};
use crate::model::{Board, Seat};
use crate::words::Language;

const MOST_COLUMNS: usize = 40;
/// A histogram's plot, and the margins left of it and above it, in the units of its picture.
const PLOT_WIDTH: f64 = 410.0;
const PLOT_HEIGHT: f64 = 170.0;
const LEFT: f64 = 56.0;
const TOP: f64 = 12.0;
const FLOOR: f64 = TOP + PLOT_HEIGHT;
const SQUARE: usize = 44;
const HALF_SQUARE: usize = SQUARE / 2;
/// A part of a bar has room for its label from this share on.
const LABELLED_SHARE: f64 = 0.14;

/// A share as a bar, and its interval as a line over the bar's end.
pub(super) fn bar(share: &Share, seat: Option<Seat>, with_interval: bool) -> Markup {
    html! {
        div.bar {
            span class=(seat.map_or("plain", Seat::colour)) style=(width_of(share.share)) {}
            @if with_interval {
                i style=(stretch(share.low, share.high)) {}
            }
        }
    }
}

pub(super) fn plain_bar(fraction: f64) -> Markup {
    html! { div.bar { span.plain style=(width_of(fraction)) {} } }
}

/// Each side's score as a dot on its interval, over the band of fair scores.
pub(super) fn scores(scores: &[Estimate], sides: &[Camp], language: Language) -> Markup {
    let even = (sides.len() > 1).then(|| 1.0 / sides.len() as f64);
    html! {
        div.scale {
            @if let Some(even) = even { (fair_band(even)) }
            @for (score, side) in scores.iter().zip(sides) {
                div title=(format!("{} {}", language.say(side), language.say(range(score)))) {
                    (whisker(score, side.first().colour()))
                }
            }
        }
    }
}

pub(super) fn duel(duel: &Duel) -> Markup {
    html! { div.scale { (fair_band(duel.even)) div { (whisker(&duel.score, "black")) } } }
}

fn fair_band(even: f64) -> Markup {
    html! { span.band style=(stretch(even - MARGIN, even + MARGIN)) {} }
}

fn whisker(score: &Estimate, colour: &str) -> Markup {
    html! {
        i class=(colour) style=(stretch(score.low, score.high)) {}
        b class=(colour) style=(format!("left:{:.2}%", 100.0 * score.mean)) {}
    }
}

fn stretch(from: f64, to: f64) -> String {
    format!("left:{:.2}%;{}", 100.0 * from, width_of(to - from))
}

fn width_of(fraction: f64) -> String {
    format!("width:{:.2}%", 100.0 * fraction)
}

/// For each rule set, one bar split among the results.
pub(super) fn splits(rule_sets: &[Summary], language: Language) -> Markup {
    let part = |class: &str, name: String, share: &Share| {
        let label = format!("{name} {}", language.say(percent(share.share)));
        html! {
            span class=(class) style=(width_of(share.share)) title=(label) {
                @if share.share >= LABELLED_SHARE { (label) }
            }
        }
    };
    html! {
        table {
            @for summary in rule_sets {
                @let shares = &summary.shares;
                tr {
                    td { (one_line(&summary.game)) }
                    td.chart.split {
                        div.bar {
                            @for (camp, wins) in summary.camp_wins() {
                                (part(camp.first().colour(), language.say(camp), &wins))
                            }
                            (part("plain", language.say(Metric::Draws), &shares.draws))
                            (part("lost", language.say(ChartLabel::Lost), &shares.losses))
                            (part("cut", language.say(Metric::CutOff), &shares.cut_off))
                        }
                    }
                }
            }
        }
    }
}

/// A histogram. `counts` are the games with each number of moves.
pub(super) fn lengths(counts: &[u64], language: Language) -> Markup {
    let shortest = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let longest = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
    let span = round_step((longest - shortest + 1).div_ceil(MOST_COLUMNS));
    let first = shortest / span * span;
    let columns: Vec<u64> = counts[first..]
        .chunks(span)
        .map(|counts| counts.iter().sum())
        .collect();
    let tallest = columns.iter().copied().max().unwrap_or(0).max(1);
    let height_of = |count: u64| PLOT_HEIGHT * count as f64 / tallest as f64;
    let pitch = PLOT_WIDTH / columns.len().max(8) as f64;
    let label_every = round_step(columns.len().div_ceil(7));
    let content = html! {
        @for level in (0..=tallest).step_by(round_step(tallest.div_ceil(4) as usize)) {
            @let y = FLOOR - height_of(level);
            path.rule d=(format!("M{LEFT} {y:.1}h{PLOT_WIDTH}")) {}
            text.end x=(LEFT - 6.0) y=(coordinate(y + 4.0)) { (language.say(whole(level))) }
        }
        @for (place, &count) in columns.iter().enumerate() {
            @let x = LEFT + pitch * place as f64;
            @let tall = height_of(count);
            @let from = first + place * span;
            @let to = (span > 1).then_some(from + span - 1);
            rect.column x=(coordinate(x)) y=(coordinate(FLOOR - tall))
                width=(coordinate(pitch - 1.0)) height=(coordinate(tall)) {
                title { (language.say(ChartLabel::Column { from, to, games: Quantity::games(count) })) }
            }
            @if (from / span).is_multiple_of(label_every) {
                @let x = if span == 1 { x + pitch / 2.0 } else { x };
                text x=(coordinate(x)) y=(FLOOR + 16.0) { (language.say(whole(from as u64))) }
            }
        }
        text x=(LEFT + PLOT_WIDTH / 2.0) y=(FLOOR + 34.0) { (language.say(ChartLabel::LengthAxis)) }
    };
    picture(
        &language.say(ChartLabel::Lengths),
        LEFT + PLOT_WIDTH + 14.0,
        FLOOR + 40.0,
        content,
    )
}

fn coordinate(value: f64) -> String {
    format!("{value:.1}")
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least `least`.
fn round_step(least: usize) -> usize {
    (0..18)
        .flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(1)
}

/// The board, each square shaded by the moves that ended on it.
pub(super) fn heat_map(summary: &Summary, language: Language) -> Markup {
    let board = &summary.board;
    let counts = || summary.landings.iter().flatten().flatten().copied();
    let total = counts().sum::<u64>().max(1);
    let hottest = counts().max().unwrap_or(0).max(1);
    let left_of = |file: usize| HALF_SQUARE + file * SQUARE;
    let content = html! {
        @for (row, counts) in summary.landings.iter().enumerate() {
            @let y = row * SQUARE;
            @let rank = board.height - 1 - row + board.first;
            text x=(HALF_SQUARE / 2) y=(y + HALF_SQUARE + 4) { (rank) }
            @for (file, count) in counts.iter().enumerate().filter_map(|(file, count)| Some((file, (*count)?))) {
                @let heat = count as f64 / hottest as f64;
                @let ink = if heat > 0.62 { "on-hot" } else { "on-cold" };
                g {
                    title { (Board::file_letter(file)) (rank) ": " (language.say(Quantity::moves(count))) }
                    rect.square x=(left_of(file)) y=(y) width=(SQUARE) height=(SQUARE) fill=(shade(heat)) {}
                    text class=(ink) x=(left_of(file) + HALF_SQUARE) y=(y + HALF_SQUARE + 4) {
                        @if count > 0 { (language.say(tenths(100.0 * count as f64 / total as f64))) }
                    }
                }
            }
        }
        @for file in 0..board.width {
            text x=(left_of(file) + HALF_SQUARE) y=(board.height * SQUARE + 16) { (Board::file_letter(file)) }
        }
    };
    let width = left_of(board.width) + 1;
    let height = board.height * SQUARE + HALF_SQUARE;
    html! {
        (picture(&language.say(ChartLabel::HeatMap), width as f64, height as f64, content))
        p.note { (language.say(ChartLabel::HeatMapKey)) }
    }
}

/// From cream through amber to brown, growing darker all the way so that it reads in grey too.
fn shade(heat: f64) -> String {
    const STOPS: [[f64; 3]; 3] = [
        [255.0, 250.0, 235.0],
        [245.0, 170.0, 70.0],
        [130.0, 40.0, 15.0],
    ];
    let (from, to, along) = if heat < 0.5 {
        (STOPS[0], STOPS[1], 2.0 * heat)
    } else {
        (STOPS[1], STOPS[2], 2.0 * heat - 1.0)
    };
    let [red, green, blue] =
        [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * along) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn picture(description: &str, width: f64, height: f64, content: Markup) -> Markup {
    html! {
        svg role="img" aria-label=(description) viewBox=(format!("0 0 {width} {height}")) width=(width) { (content) }
    }
}
