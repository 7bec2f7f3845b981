//! The first page of a kit: what is in it, and how to print, glue and cut it.

use std::ops::Range;

use super::board_sheets::Tiling;
use super::drawing::{Drawing, Pen, Rect, Shape, Style};
use super::flow::Flow;
use super::font::Font;
use super::messages::{AssemblyText, PageRange};
use super::palette::{self, GREY, INK};
use super::paper::Format;
use super::sets::CATALOGUE;
use super::sheets::Sheets;
use super::stock::Stock;
use crate::diagnostic::ToValue;
use crate::model::{Board, Count};
use crate::words::Language;

const RULER: f32 = 100.0;

/// What goes into a kit.
pub(super) struct Kit<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    pub board: &'a Board,
    pub stock: Stock,
    pub format: Format,
    pub language: Language,
}

/// The numbers of the pages that each part of a kit takes.
pub(super) struct Contents {
    rules: Range<usize>,
    cards: Range<usize>,
    board: Range<usize>,
    tokens: Vec<usize>,
    /// In millimetres.
    card_side: usize,
    /// Just past the last.
    end: usize,
}

impl Contents {
    /// From the lengths of the steps and of the rules. The cards begin on the front of a sheet.
    pub fn new(steps: usize, rules: usize, sheets: &Sheets) -> Self {
        let first = (steps + rules).next_multiple_of(2) + 1;
        let numbered = |pages: &Range<usize>| first + pages.start..first + pages.end;
        Self {
            rules: steps + 1..steps + 1 + rules,
            cards: numbered(&sheets.cards),
            board: numbered(&sheets.board),
            tokens: sheets.tokens.iter().map(|page| first + page).collect(),
            card_side: sheets.card_side as usize,
            end: first + sheets.pages.len(),
        }
    }
}

fn named(pages: &Range<usize>) -> PageRange {
    if pages.len() == 1 {
        PageRange::One { page: pages.start }
    } else {
        PageRange::Several {
            first: pages.start,
            last: pages.end - 1,
        }
    }
}

pub(super) fn pages(kit: &Kit, tiling: &Tiling, contents: &Contents) -> Vec<Drawing> {
    let mut flow = Flow::new(kit.format.paper, kit.language);
    flow.title(kit.title);
    flow.aside(kit.subtitle);
    flow.heading(AssemblyText::ContentsHeading);
    parts(&mut flow, kit, tiling, contents);
    flow.heading(AssemblyText::StepsHeading);
    for (step, number) in steps(kit, tiling, contents).iter().zip(1..) {
        flow.entry(&format!("{number}."), step);
    }
    ruler(&mut flow, kit.language);
    if tiling.count() > 1 {
        flow.keep(70.0);
        flow.heading(AssemblyText::MapHeading);
        map(&mut flow, kit, tiling);
    }
    flow.heading(AssemblyText::CardsHeading);
    for line in kit.stock.inventory(kit.language) {
        flow.paragraph(line);
    }
    notes(&mut flow, &kit.stock);
    flow.finish()
}

fn parts(flow: &mut Flow, kit: &Kit, tiling: &Tiling, contents: &Contents) {
    if !contents.rules.is_empty() {
        flow.entry(
            "•",
            AssemblyText::RulesPart {
                pages: named(&contents.rules),
            },
        );
    }
    if !contents.cards.is_empty() {
        let cards = Count::Cards {
            count: kit.stock.cards.len(),
        };
        flow.entry(
            "•",
            AssemblyText::CardsPart {
                cards,
                side: contents.card_side,
                pages: named(&contents.cards),
            },
        );
    }
    if !contents.tokens.is_empty() {
        flow.entry(
            "•",
            AssemblyText::TokensPart {
                count: kit.stock.tokens.len(),
                pages: contents.tokens.clone(),
            },
        );
    }
    let (width, height) = tiling.size(kit.board);
    let board = AssemblyText::BoardPart {
        files: kit.board.width,
        ranks: kit.board.height,
        square: kit.format.square,
        width: width as usize,
        height: height as usize,
        pages: named(&contents.board),
    };
    flow.entry("•", board);
}

fn steps(kit: &Kit, tiling: &Tiling, contents: &Contents) -> Vec<AssemblyText> {
    let mut steps = vec![AssemblyText::PrintAtActualSize {
        paper: kit.format.paper.name().into(),
    }];
    if !contents.cards.is_empty() {
        steps.push(AssemblyText::PrintCards {
            pages: named(&contents.cards),
            opaque: kit.stock.secret,
        });
        steps.push(AssemblyText::CutCards);
    }
    let pieces = (contents.cards.end - contents.board.start).div_ceil(2);
    if pieces > 0 {
        steps.push(AssemblyText::SharedSheets { pieces });
    }
    let board = contents.cards.end..contents.board.end;
    if !board.is_empty() {
        steps.push(AssemblyText::PrintBoard {
            pages: named(&board),
        });
    }
    let tokens = board.end.max(board.start)..contents.end;
    if !tokens.is_empty() {
        steps.push(AssemblyText::PrintTokens {
            pages: named(&tokens),
        });
    }
    if !contents.tokens.is_empty() {
        steps.push(AssemblyText::CutTokens);
    }
    if tiling.count() > 1 {
        steps.push(AssemblyText::GlueBoard);
    }
    steps
}

fn ruler(flow: &mut Flow, language: Language) {
    let (page, corner) = flow.figure(RULER, 8.0);
    let length = language.say(AssemblyText::Millimetres {
        count: RULER as usize,
    });
    page.label(
        &length,
        corner.moved(RULER / 2.0, 6.0),
        Style::new(Font::Regular, 2.9, INK),
    );
    let pen = Pen::solid(INK, 0.25);
    page.stroke(
        Shape::Line(corner.moved(0.0, 3.0), corner.moved(RULER, 3.0)),
        pen,
    );
    for tick in 0..=10_u8 {
        let foot = corner.moved(f32::from(tick) * RULER / 10.0, 3.0);
        page.stroke(
            Shape::Line(
                foot,
                foot.moved(0.0, if tick % 5 == 0 { -3.0 } else { -1.5 }),
            ),
            pen,
        );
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
        let style = Style::new(
            Font::Bold,
            (piece.width.min(piece.height) * 0.6).min(7.0),
            INK,
        );
        page.label(&number.to_string(), piece.centre(), style);
    }
}

fn notes(flow: &mut Flow, stock: &Stock) {
    let dots = stock.cards.iter().any(|card| card.dot);
    let crosses = stock.cards.iter().any(|card| card.cross);
    let blanks = stock.cards.iter().any(|card| card.number.is_none());
    let grey = stock.cards.iter().any(|card| card.owner.is_none());
    let strengths = stock.cards.iter().any(|card| card.strength.is_some());
    let mut numbers = stock.cards.iter().filter_map(|card| card.number);
    let underlines = numbers.any(|number| stock.labels.sign(number.into()).contains(['6', '9']));
    let notes: [(bool, &dyn ToValue); _] = [
        (
            !stock.labels.suits.is_empty(),
            &AssemblyText::Signs {
                key: stock.labels.key(),
            },
        ),
        (grey && stock.tokens.is_empty(), &AssemblyText::GreyCards),
        (!stock.tokens.is_empty(), &AssemblyText::UseTokens),
        (
            stock.spare > 0,
            &AssemblyText::SpareCards { count: stock.spare },
        ),
        (blanks, &AssemblyText::BlankCards),
        (strengths, &AssemblyText::Strengths),
        (
            stock.labels.is_empty() || underlines,
            &AssemblyText::Underlines,
        ),
        (dots, &CATALOGUE.dot_means),
        (crosses, &CATALOGUE.cross_means),
        (stock.secret, &AssemblyText::PlainBacks),
        (dots || crosses, &AssemblyText::MarkedBacks),
    ];
    notes
        .into_iter()
        .filter(|&(applies, _)| applies)
        .for_each(|(_, note)| flow.paragraph(note));
}
