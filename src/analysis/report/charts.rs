//! The charts of a page. Their colours are in `style.css`.

use super::html::escape;
use crate::analysis::statistics::Share;
use crate::analysis::{Summary, many, thousands};
use crate::model::{Board, Seat};

const MOST_COLUMNS: usize = 40;
/// A histogram's plot, and the margins left of it and above it, in the units of its picture.
const PLOT: (f64, f64) = (410.0, 170.0);
const MARGIN: (f64, f64) = (56.0, 12.0);
const SQUARE: usize = 44;

/// A share as a bar, and its interval as a line over the bar's end.
pub(super) fn bar(share: &Share, seat: Option<Seat>, with_interval: bool) -> String {
    let (colour, width) = (seat.map_or("plain", Seat::colour), 100.0 * share.share);
    let (left, reach) = (100.0 * share.low, 100.0 * (share.high - share.low));
    let interval =
        if with_interval { format!("<i style=\"left:{left:.2}%;width:{reach:.2}%\"></i>") } else { String::new() };
    format!("<div class=\"bar\"><span class=\"{colour}\" style=\"width:{width:.2}%\"></span>{interval}</div>")
}

/// For each rule set, one bar split among the results.
pub(super) fn splits(rule_sets: &[Summary]) -> String {
    let mut html = "<table>\n".to_owned();
    for summary in rule_sets {
        let shares = &summary.shares;
        let wins = summary.seats().zip(&shares.wins).map(|(seat, wins)| (seat.colour(), seat.colour(), wins));
        let others =
            [("plain", "draws", &shares.draws), ("lost", "lost", &shares.losses), ("cut", "cut off", &shares.cut_off)];
        let part = |(class, name, share): (&str, &str, &Share)| {
            let (width, text) = (100.0 * share.share, format!("{name} {}", share.text()));
            let label = if width >= 14.0 { &*text } else { "" };
            format!("<span class=\"{class}\" style=\"width:{width:.2}%\" title=\"{text}\">{label}</span>")
        };
        let (name, parts) = (escape(&summary.game), wins.chain(others).map(part).collect::<String>());
        html += &format!("<tr><td>{name}</td><td class=\"chart split\"><div class=\"bar\">{parts}</div></td></tr>\n");
    }
    html + "</table>\n"
}

/// A histogram of the games' lengths.
pub(super) fn lengths(summary: &Summary) -> String {
    let (length, (left, top), (width, height)) = (&summary.length, MARGIN, PLOT);
    let span = round_step((length.longest - length.shortest + 1).div_ceil(MOST_COLUMNS));
    let first = length.shortest / span * span;
    let columns: Vec<u64> = length.counts[first..].chunks(span).map(|counts| counts.iter().sum()).collect();
    let (tallest, floor) = (columns.iter().copied().max().unwrap_or(0).max(1), top + height);
    let (pitch, label_every) = (width / columns.len().max(8) as f64, round_step(columns.len().div_ceil(7)));
    let mut svg = String::new();
    for level in (0..=tallest).step_by(round_step(tallest.div_ceil(4) as usize)) {
        let y = floor - height * level as f64 / tallest as f64;
        svg += &format!("<path class=\"rule\" d=\"M{left} {y:.1}h{width}\"/>");
        svg += &format!("<text x=\"{}\" y=\"{:.1}\" class=\"end\">{}</text>\n", left - 6.0, y + 4.0, thousands(level));
    }
    for (place, &count) in columns.iter().enumerate() {
        let (x, tall, from) =
            (left + pitch * place as f64, height * count as f64 / tallest as f64, first + place * span);
        let moves = if span == 1 { from.to_string() } else { format!("{from}–{}", from + span - 1) };
        svg += &format!(
            "<rect class=\"column\" x=\"{x:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{tall:.1}\">\
             <title>{moves} moves: {}</title></rect>\n",
            floor - tall,
            pitch - 1.0,
            many(count, "game")
        );
        if (from / span).is_multiple_of(label_every) {
            let x = if span == 1 { x + pitch / 2.0 } else { x };
            svg += &format!("<text x=\"{x:.1}\" y=\"{}\">{}</text>\n", floor + 16.0, thousands(from as u64));
        }
    }
    svg += &format!("<text x=\"{}\" y=\"{}\">games by number of moves</text>\n", left + width / 2.0, floor + 34.0);
    picture("The number of games of each length", left + width + 14.0, floor + 40.0, &svg)
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least `least`.
fn round_step(least: usize) -> usize {
    (0..18).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power))).find(|&step| step >= least).unwrap_or(1)
}

/// The board, each square shaded by the moves that ended on it.
pub(super) fn heat_map(summary: &Summary) -> String {
    let (board, counts) = (&summary.board, || summary.landings.iter().flatten().flatten().copied());
    let (total, hottest) = (counts().sum::<u64>().max(1), counts().max().unwrap_or(0).max(1));
    let (edge, middle) = (SQUARE / 2, SQUARE / 2);
    let mut svg = String::new();
    for (row, counts) in summary.landings.iter().enumerate() {
        let (y, rank) = (row * SQUARE, board.height - 1 - row + board.first);
        svg += &format!("<text x=\"{}\" y=\"{}\">{rank}</text>\n", edge / 2, y + middle + 4);
        for (file, count) in counts.iter().enumerate().filter_map(|(file, count)| Some((file, (*count)?))) {
            let (x, heat, letter) = (edge + file * SQUARE, count as f64 / hottest as f64, Board::file_letter(file));
            let ink = if heat > 0.62 { "on-hot" } else { "on-cold" };
            let label = if count == 0 { String::new() } else { format!("{:.1}", 100.0 * count as f64 / total as f64) };
            svg += &format!(
                "<g><title>{letter}{rank}: {}</title><rect class=\"square\" x=\"{x}\" y=\"{y}\" width=\"{SQUARE}\" \
                 height=\"{SQUARE}\" fill=\"{}\"/><text class=\"{ink}\" x=\"{}\" y=\"{}\">{label}</text></g>\n",
                many(count, "move"),
                shade(heat),
                x + middle,
                y + middle + 4
            );
        }
    }
    for file in 0..board.width {
        let (x, y) = (edge + file * SQUARE + middle, board.height * SQUARE + 16);
        svg += &format!("<text x=\"{x}\" y=\"{y}\">{}</text>\n", Board::file_letter(file));
    }
    let (width, height) = (edge + board.width * SQUARE + 1, board.height * SQUARE + edge);
    picture("A heat map of the board", width as f64, height as f64, &svg)
        + "<p class=\"note\">Each figure is the percentage of moves that ended on that square.</p>\n"
}

/// From cream through amber to brown, growing darker all the way so that it reads in grey too.
fn shade(heat: f64) -> String {
    const STOPS: [[f64; 3]; 3] = [[255.0, 250.0, 235.0], [245.0, 170.0, 70.0], [130.0, 40.0, 15.0]];
    let (from, to, along) =
        if heat < 0.5 { (STOPS[0], STOPS[1], 2.0 * heat) } else { (STOPS[1], STOPS[2], 2.0 * heat - 1.0) };
    let [red, green, blue] = [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * along) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn picture(description: &str, width: f64, height: f64, content: &str) -> String {
    let size = format!("viewBox=\"0 0 {width} {height}\" width=\"{width}\"");
    format!("<svg role=\"img\" aria-label=\"{description}\" {size}>\n{content}</svg>\n")
}
