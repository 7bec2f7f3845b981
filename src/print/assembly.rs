//! The first page of a kit: what is in it, and how to print, glue and cut it.

use std::ops::Range;

use super::board_sheets::Tiling;
use super::drawing::{Drawing, Pen, Rect, Shape, Style};
use super::flow::Flow;
use super::font::Font;
use super::kit::Kit;
use super::palette::{self, GREY, INK};
use super::sets::CATALOGUE;
use super::stock::Stock;
use crate::diagnostic::counted;

const RULER: f32 = 100.0;

/// The numbers of the pages that each part of a kit takes.
pub(super) struct Contents {
    rules: Range<usize>,
    cards: Range<usize>,
    tokens: Range<usize>,
    board: Range<usize>,
}

impl Contents {
    /// From the length of each part. The cards begin on the front of a sheet.
    pub fn new(steps: usize, rules: usize, cards: usize, tokens: usize, board: usize) -> Self {
        let from = |start: usize, length: usize| start..start + length;
        let cards = from((steps + rules).next_multiple_of(2) + 1, cards);
        let tokens = from(cards.end, tokens);
        Self { rules: from(steps + 1, rules), board: from(tokens.end, board), cards, tokens }
    }
}

fn named(pages: &Range<usize>) -> String {
    if pages.len() == 1 {
        format!("page {}", pages.start)
    } else {
        format!("pages {}–{}", pages.start, pages.end - 1)
    }
}

pub(super) fn pages(kit: &Kit, tiling: &Tiling, contents: &Contents) -> Vec<Drawing> {
    let mut flow = Flow::new(kit.format.paper);
    flow.title(kit.title);
    flow.aside(kit.subtitle);
    flow.heading("What is in this kit");
    parts(&mut flow, kit, tiling, contents);
    flow.heading("Assembly");
    for (step, number) in steps(kit, tiling, contents).iter().zip(1..) {
        flow.entry(&format!("{number}."), step);
    }
    ruler(&mut flow);
    if tiling.count() > 1 {
        flow.keep(70.0);
        flow.heading("How the pieces of the board lie");
        map(&mut flow, kit, tiling);
    }
    flow.heading("The cards");
    for line in kit.stock.inventory().iter().chain(&notes(&kit.stock)) {
        flow.paragraph(line);
    }
    flow.finish()
}

fn parts(flow: &mut Flow, kit: &Kit, tiling: &Tiling, contents: &Contents) {
    let (width, height) = tiling.size(kit.board);
    let (files, ranks, card, square) = (kit.board.width, kit.board.height, kit.format.card(), kit.format.square);
    let parts = [
        (&contents.rules, "The rules and the starting position".to_owned()),
        (&contents.cards, format!("{} of {card} × {card} mm", counted(kit.stock.cards.len(), "card"))),
        (&contents.tokens, counted(kit.stock.tokens.len(), "token")),
        (&contents.board, format!("A board of {files} × {ranks} squares of {square} mm, {width} × {height} mm in all")),
    ];
    for (pages, part) in parts.iter().filter(|(pages, _)| !pages.is_empty()) {
        flow.entry("•", &format!("{part}: {}.", named(pages)));
    }
}

fn steps(kit: &Kit, tiling: &Tiling, contents: &Contents) -> Vec<String> {
    let mut steps = vec![format!(
        "Print on {} paper at actual size (100%, not “fit to page”). Check the ruler below with a real one.",
        kit.format.paper.name()
    )];
    if !contents.cards.is_empty() {
        let thick = if kit.stock.secret { "paper too thick to see through" } else { "thick paper" };
        steps.push(format!(
            "Print the cards ({}) on both sides of {thick}, turning on the long edge. With a one-sided printer, glue \
             each page of faces back to back with the next page, edges together.",
            named(&contents.cards)
        ));
        steps.push("Cut the cards apart from the side of the faces, along the dashed lines.".to_owned());
    }
    if !contents.tokens.is_empty() {
        steps.push(format!("Print the tokens ({}) on one side only, and cut them apart.", named(&contents.tokens)));
    }
    steps.push(format!(
        "Print the board ({}) on one side only, and cut along the dashed lines.",
        named(&contents.board)
    ));
    if tiling.count() > 1 {
        let glue = "Glue each strip marked “glue under” beneath the piece that it names, so that the squares meet.";
        steps.push(format!("{glue} A backing of cardboard keeps the board flat."));
    }
    steps
}

fn ruler(flow: &mut Flow) {
    let (page, corner) = flow.figure(RULER, 8.0);
    page.label(&format!("{RULER} mm"), corner.moved(RULER / 2.0, 6.0), Style::new(Font::Regular, 2.9, INK));
    let pen = Pen::solid(INK, 0.25);
    page.stroke(Shape::Line(corner.moved(0.0, 3.0), corner.moved(RULER, 3.0)), pen);
    for tick in 0..=10_u8 {
        let foot = corner.moved(f32::from(tick) * RULER / 10.0, 3.0);
        page.stroke(Shape::Line(foot, foot.moved(0.0, if tick % 5 == 0 { -3.0 } else { -1.5 })), pen);
    }
}

fn map(flow: &mut Flow, kit: &Kit, tiling: &Tiling) {
    let board = kit.board;
    let side = 48.0 / board.width.max(board.height) as f32;
    let (page, corner) = flow.figure(board.width as f32 * side, board.height as f32 * side);
    let area = |x: usize, row: usize, files: usize, rows: usize| Rect {
        corner: corner.moved(x as f32 * side, row as f32 * side),
        width: files as f32 * side,
        height: rows as f32 * side,
    };
    for square in board.squares {
        let (x, y) = board.xy(square);
        let cell = area(x as usize, board.height - 1 - y as usize, 1, 1);
        page.fill(Shape::Rect(cell), palette::square(board.is_dark(square)));
    }
    for ((files, rows), number) in tiling.pieces().zip(1..) {
        let piece = area(files.start, rows.start, files.len(), rows.len());
        page.stroke(Shape::Rect(piece), Pen::solid(GREY, 0.5));
        let style = Style::new(Font::Bold, (piece.width.min(piece.height) * 0.6).min(7.0), INK);
        page.label(&number.to_string(), piece.centre(), style);
    }
}

fn notes(stock: &Stock) -> Vec<String> {
    let (dots, crosses) = (stock.cards.iter().any(|card| card.dot), stock.cards.iter().any(|card| card.cross));
    let blanks = stock.cards.iter().any(|card| card.number.is_none());
    let spare = format!(
        "{} of these start beside the board, for moves that bring in a card or change one. To change a card, \
         swap it for the card that it becomes.",
        stock.spare
    );
    let notes = [
        (
            stock.tokens.is_empty() && stock.cards.iter().any(|card| card.owner.is_none()),
            "Grey cards belong to nobody.",
        ),
        (
            !stock.tokens.is_empty(),
            "When a card on the board is not in its owner's colour, lay the owner's token on it.",
        ),
        (stock.spare > 0, &spare),
        (blanks, "Not every card that this game may need can be foreseen: write on a blank one, or print more."),
        (true, "Any number with a 6 or a 9 in it is underlined."),
        (dots, &CATALOGUE.dot_means),
        (crosses, &CATALOGUE.cross_means),
        (stock.secret, "Some cards are played unseen, so all backs of one colour are alike."),
        (dots || crosses, "For a game that is dealt face down, print that game's own kit: its backs have no marks."),
    ];
    notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned()).collect()
}
