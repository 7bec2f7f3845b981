use super::super::Paper;
use super::super::board_sheets::Tiling;
use super::super::drawing::{Item, Shape};
use super::*;
use crate::model::Board;

fn laid_out(cards: u16, tokens: usize, board: &Board, format: Format) -> Sheets {
    let card = |number| PrintedCard::plain(Some(Seat((number % 3) as u8)), Some(number));
    let deck: Vec<PrintedCard> = (0..cards).map(card).collect();
    let pieces = Tiling::new(board, format).sheets(board, Language::ENGLISH);
    let tokens = vec![None; tokens];
    let lettering = Lettering {
        labels: &Default::default(),
        language: Language::ENGLISH,
    };
    Sheets::new(&deck, &tokens, pieces, format, lettering)
}

#[test]
fn each_back_lies_behind_its_face_and_no_card_lies_on_the_board() {
    let formats = [
        (Paper::A4, 40),
        (Paper::Letter, 40),
        (Paper::A4, 23),
        (Paper::Letter, 80),
    ];
    for (paper, square) in formats {
        for (files, cards) in [(8, 47), (9, 36), (3, 4), (10, 64)] {
            let format = Format { paper, square };
            let sheets = laid_out(cards, 0, &Board::new(files, 8, 1), format);
            let mut seen = 0;
            for sheet in sheets.pages[sheets.cards.clone()].chunks(2) {
                let [faces, backs] = sheet else { panic!() };
                for item in &faces.items {
                    let Item::Fill(Shape::Circle(centre, _), colour) = item else {
                        continue;
                    };
                    let (x, y) = match faces.width > faces.height {
                        true => (centre.x, faces.height - centre.y),
                        false => (faces.width - centre.x, centre.y),
                    };
                    let is_its_back = |item: &Item| {
                        matches!(item, Item::Fill(Shape::Polygon(corners), fill) if fill == colour
                                && (corners[0].x - x).abs() + (corners[1].y - y).abs() < 0.001)
                    };
                    assert!(backs.items.iter().any(is_its_back), "{format:?} {centre:?}");
                    let is_under_it = |item: &Item| {
                        matches!(item, Item::Stroke(Shape::Rect(cut), _)
                                if (cut.centre().x - centre.x).abs() < (cut.width + sheets.card_side) / 2.0
                                && (cut.centre().y - centre.y).abs() < (cut.height + sheets.card_side) / 2.0)
                    };
                    assert!(
                        !faces.items.iter().any(is_under_it),
                        "{format:?} {centre:?}"
                    );
                    seen += 1;
                }
            }
            assert_eq!(seen, cards);
        }
    }
}

#[test]
fn a_few_cards_left_over_get_no_sheet_on_either_paper() {
    for paper in [Paper::A4, Paper::Letter] {
        let format = Format { paper, square: 40 };
        for (files, ranks) in [(4, 4), (5, 5), (4, 6), (8, 8), (9, 8), (10, 10), (12, 10)] {
            for (cards, most) in [(36, 1), (42, 1), (71, 2), (80, 2), (110, 3)] {
                let board = Board::new(files, ranks, 1);
                let sheets = laid_out(cards, 0, &board, format);
                let own = sheets.pages.len()
                    - sheets.cards.len() / 2
                    - Tiling::new(&board, format).count();
                assert_eq!(own, most, "{paper:?} {files}x{ranks} {cards}");
                assert!((30.0..=34.0).contains(&sheets.card_side));
            }
        }
    }
}

#[test]
fn a_handful_of_cards_or_tokens_gets_no_sheet_of_its_own() {
    let format = Format {
        paper: Paper::A4,
        square: 40,
    };
    for (files, cards, tokens, wanted) in [
        (8, 35, 0, 5),
        (8, 36, 0, 5),
        (9, 36, 0, 5),
        (8, 48, 72, 5),
        (8, 64, 0, 6),
        (8, 0, 300, 5),
    ] {
        let sheets = laid_out(cards, tokens, &Board::new(files, 8, 1), format);
        assert_eq!(
            sheets.pages.len() - sheets.cards.len() / 2,
            wanted,
            "{cards} {tokens}"
        );
        let items = sheets.pages.iter().flat_map(|page| &page.items);
        let circles = items.filter(|item| matches!(item, Item::Fill(Shape::Circle(..), _)));
        assert_eq!(circles.count(), usize::from(cards) + tokens);
    }
    let without_room = Board::new(4, 6, 1);
    assert_eq!(laid_out(40, 0, &without_room, format).pages.len(), 3);
}
