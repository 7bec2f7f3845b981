//! What only the page says. Its buttons and headings are in `web/src/words`.

use crate::diagnostic::{Error, messages};
use crate::model::{Named, Seat};

messages! {
    pub(super) enum Spoken {
        /// What a screen reader says of a square. It begins with the square's name.
        Square { square: String, card: Option<Box<Spoken>>, is_known_to_all: bool, markers: Vec<Spoken> },
        Marker { name: String, owner: Option<Seat> },
        Card { owner: Option<Seat>, number: Option<Named>, is_face_down: bool },
        /// A script's name for a move.
        Name { name: String },
        Off,
        Advice { text: String },
    }

    pub(super) enum PageFault {
        BadRequest { cause: String },
        DamagedLink,
        LongLink { most: usize },
        NewerLink,
        Covered,
        Taken { file: String },
        BadSeed { text: String },
        Unprintable { characters: Vec<char> },
    }
}

pub(super) fn bad_request(error: impl ToString) -> Error {
    Error::new(PageFault::BadRequest {
        cause: error.to_string(),
    })
}
