//! A game in the fragment of a link: `v1=`, then its save, deflated, in base64url.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::Serialize;

use super::messages::{PageFault, bad_request};
use crate::diagnostic::{Error, Result};
use crate::session::{Save, Table};
use crate::words::Language;

const VERSION: u32 = 1;
/// Characters of a link. Browsers take far more, but mail and chats do not.
const MOST_SENT: usize = 100_000;
/// Bytes of the save inside, however well it packs.
const MOST_UNPACKED: usize = 8 << 20;

#[derive(Serialize)]
pub(super) struct Shared {
    /// A page of its own holds this, however long it is.
    fragment: String,
    /// Why no link can.
    refusal: Option<String>,
    save: String,
}

pub(super) fn write(table: &Table, language: Language) -> Result<Shared> {
    let save = Save::of_table(table);
    let packed = compress_to_vec(save.clone().without_built_ins().text(false)?.as_bytes(), 9);
    let fragment = format!("v{VERSION}={}", URL_SAFE_NO_PAD.encode(packed));
    Ok(Shared {
        refusal: (fragment.len() > MOST_SENT).then(|| language.brief(&too_long())),
        fragment,
        save: save.text(true)?,
    })
}

/// `is_sent`: it came in a link, and not in a page of its own.
pub(super) fn read(fragment: &str, is_sent: bool) -> Result<Save> {
    let damaged = || Error::new(PageFault::DamagedLink);
    if is_sent && fragment.len() > MOST_SENT {
        return Err(too_long());
    }
    let (version, code) = fragment.split_once('=').ok_or_else(damaged)?;
    match version.strip_prefix('v').map(str::parse) {
        Some(Ok(VERSION)) => {}
        Some(Ok(2..)) => return Err(Error::new(PageFault::NewerLink)),
        _ => return Err(damaged()),
    }
    let packed = URL_SAFE_NO_PAD.decode(code).map_err(|_| damaged())?;
    let bytes =
        decompress_to_vec_with_limit(&packed, MOST_UNPACKED).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => too_long(),
                _ => damaged(),
            }
        })?;
    let text = String::from_utf8(bytes).map_err(|_| damaged())?;
    Save::parse(&text, "").map_err(|_| match Save::is_newer(&text) {
        true => Error::new(PageFault::NewerLink),
        false => damaged(),
    })
}

fn too_long() -> Error {
    Error::new(PageFault::LongLink { most: MOST_SENT })
}

/// JSON has no bytes, so files cross in base64.
pub(super) fn bytes(text: &str) -> Result<Vec<u8>> {
    STANDARD.decode(text).map_err(bad_request)
}

pub(super) fn text(bytes: &[u8]) -> String {
    STANDARD.encode(bytes)
}
