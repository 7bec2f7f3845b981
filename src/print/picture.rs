//! A position as a picture, with nothing in it that any player may not see.

use super::diagram::{Diagram, Highlights};
use super::drawing::{Anchor, Drawing, Rect, Shape, Style, point};
use super::examples::Window;
use super::font::Font;
use super::messages::PictureCaption;
use super::palette::{GREY, INK, WHITE};
use super::stock::capitalised;
use super::svg;
use super::wrap::wrap;
use crate::engine::{Game, Move, Report, State};
use crate::model::{Count, Seat};
use crate::rules::UNLAID;
use crate::words::Language;

const SQUARE: f32 = 12.0;
const PADDING: f32 = 4.0;
const NARROWEST: f32 = 90.0;
const TITLE: Style = Style::new(Font::Bold, 4.4, INK);
const CAPTION: Style = Style::new(Font::Regular, 3.3, INK);

/// The text of an SVG file. `last` is the move that led to `state`.
pub(crate) fn picture(
    game: &Game,
    state: &State,
    last: Option<(Move, &Report)>,
    language: Language,
) -> String {
    let title = language.pick(game.title());
    let board = game.board();
    let window = Window::whole(board);
    let (across, down) = Diagram::extent(&window);
    let room = (across * SQUARE).max(NARROWEST);
    let mut drawing = Drawing::new(room + 2.0 * PADDING, 0.0);

    let top = write(&mut drawing, title, TITLE, PADDING / 2.0) + PADDING / 2.0;
    let highlights = last.map_or_else(Highlights::default, |(mv, report)| Highlights {
        from: mv.from().filter(|_| !report.is_sealed),
        to: mv.to().filter(|_| !report.is_sealed),
        travelled: game.carries_a_card(mv),
        combinations: &report.combinations,
    });
    let corner = point((drawing.width - across * SQUARE) / 2.0, top);
    let diagram = Diagram {
        board,
        labels: game.labels(),
        window,
        corner,
        side: SQUARE,
    };
    let mut seen = state.layout.clone();
    seen.face_down = game.concealed(&state.layout);
    diagram.draw(&mut drawing, &seen, &highlights);
    for square in game.counters(state).iter().filter_map(|it| it.square) {
        diagram.marker(&mut drawing, square);
    }

    let mut y = top + down * SQUARE;
    for line in last.iter().flat_map(|(_, report)| &report.events) {
        y = write(&mut drawing, &capitalised(&language.say(line)), CAPTION, y);
    }
    let standing = match game.conclusion(state) {
        Some(result) => language.say(result),
        None => language.say(PictureCaption::ToMove {
            seat: state.to_move(),
        }),
    };
    y = write(
        &mut drawing,
        &capitalised(&standing),
        Style {
            font: Font::Bold,
            ..CAPTION
        },
        y,
    );
    for line in scores(game, state)
        .into_iter()
        .chain(table_lines(game, state))
        .chain(teams(game))
        .chain(signs(game))
        .chain(
            state
                .layout
                .cards()
                .any(|(_, card)| card.owner.is_some())
                .then(|| letters(game)),
        )
    {
        y = write(
            &mut drawing,
            &capitalised(&language.say(line)),
            Style {
                colour: GREY,
                ..CAPTION
            },
            y,
        );
    }

    drawing.height = (y + PADDING).ceil();
    let mut picture = Drawing::new(drawing.width, drawing.height);
    picture.fill(
        Shape::Rect(Rect::new(0.0, 0.0, drawing.width, drawing.height)),
        WHITE,
    );
    picture.items.extend(drawing.items);
    svg::write(title, &picture)
}

/// Writes wrapped text from `y` down, and returns where it ends.
fn write(drawing: &mut Drawing, text: &str, style: Style, mut y: f32) -> f32 {
    for line in wrap(
        text,
        style.font,
        (drawing.width - 2.0 * PADDING) / style.size,
    ) {
        drawing.text(
            line,
            point(PADDING, y + style.size * 1.1),
            Anchor::Start,
            style,
        );
        y += style.size * 1.4;
    }
    y
}

fn scores(game: &Game, state: &State) -> Option<PictureCaption> {
    let scores = Seat::all(game.players()).zip(state.scores());
    let scores = scores.map(|(seat, &score)| PictureCaption::Score { seat, score });
    game.keeps_score().then(|| PictureCaption::Scores {
        scores: scores.collect(),
    })
}

fn teams(game: &Game) -> Option<PictureCaption> {
    let team = |seats| PictureCaption::Team { seats };
    let teams: Vec<_> = game.partnerships().into_iter().map(team).collect();
    (teams.len() > 1).then_some(PictureCaption::Teams { teams })
}

/// What the signs on the cards stand for.
pub(super) fn signs(game: &Game) -> Option<PictureCaption> {
    let key = game.labels().key();
    (!key.is_empty()).then_some(PictureCaption::Signs { key })
}

/// Whose card each letter marks.
pub(super) fn letters(game: &Game) -> PictureCaption {
    let letter = |seat: Seat| PictureCaption::Letter {
        letter: seat.letter(),
        seat,
    };
    PictureCaption::Letters {
        letters: Seat::all(game.players()).map(letter).collect(),
        has_signs: !game.labels().kinds.is_empty(),
    }
}

/// The piles and counters, as somebody watching the game sees them.
pub(super) fn table_lines(game: &Game, state: &State) -> Vec<PictureCaption> {
    let sign = |number: u16| game.labels().sign(number.into());
    let piles = game
        .piles(state, None)
        .into_iter()
        .filter(|pile| pile.name != UNLAID || pile.size > 0)
        .map(|pile| PictureCaption::Pile {
            is_unlaid: pile.name == UNLAID,
            name: pile.name,
            owner: pile.owner,
            signs: pile.cards.into_iter().flatten().map(sign).collect(),
            size: Count::Cards { count: pile.size },
        });
    let counters = game
        .counters(state)
        .into_iter()
        .map(|counter| PictureCaption::Counter {
            name: counter.name,
            owner: counter.owner,
            value: counter.value,
        });
    piles.chain(counters).collect()
}
