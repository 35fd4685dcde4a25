//! A saved lab, which holds the user's source file, and a shared lab, which does not.
//! `docs/tables.md` gives both formats.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use grappe_i18n::message;
use grappe_table::{Limit, Sheet};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::diagnostic::Diagnostic;
use crate::file::{File, Opened};
use crate::shared_table::SharedTable;

const FORMAT: &str = "grappe-lab";
const VERSION: u32 = 1;
const SHARE_FORMAT: &str = "grappe-share";
const SHARE_VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u32,
    state: String,
    file: Option<File>,
}

/// `Table` is a `SharedTable`, or its JSON text, which the lab parses in a job.
#[derive(Serialize, Deserialize)]
struct Shared<Table> {
    format: String,
    version: u32,
    state: String,
    name: String,
    table: Table,
}

pub(crate) fn write_share(state: String, name: &str, table: &SharedTable) -> String {
    let (format, name) = (SHARE_FORMAT.into(), name.into());
    serde_json::to_string(&Shared { format, version: SHARE_VERSION, state, name, table })
        .unwrap_or_default()
}

pub(crate) fn write(state: String, file: Option<&File>) -> String {
    let saved = Saved { format: FORMAT.into(), version: VERSION, state, file: file.cloned() };
    serde_json::to_string_pretty(&saved).unwrap_or_default()
}

pub(crate) fn is_lab(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(FORMAT)
}

pub(crate) fn read(text: &str) -> Result<Opened, Diagnostic> {
    #[derive(Deserialize)]
    struct Head {
        format: String,
        version: u32,
    }
    let damaged = |_| message!("bad-saved-lab");
    let Head { format, version } = serde_json::from_str(text).map_err(damaged)?;
    if version > if format == SHARE_FORMAT { SHARE_VERSION } else { VERSION } {
        return Err(message!("newer-lab").into());
    }
    if format == SHARE_FORMAT {
        let Shared::<&RawValue> { state, name, table, .. } =
            serde_json::from_str(text).map_err(damaged)?;
        let file = File { name, sheets: vec![Sheet::from_text(table.get())] };
        return Ok(Opened { file: Some(file), state: Some(state) });
    }
    let Saved { state, file, .. } = serde_json::from_str(text).map_err(damaged)?;
    Ok(Opened { file, state: Some(state) })
}

pub(crate) fn pack(saved: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(saved.as_bytes(), 6))
}

pub fn unpack(packed: &[u8]) -> Result<Opened, Diagnostic> {
    let deflated = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| message!("cut-link"))?;
    match decompress_to_vec_with_limit(&deflated, Limit::Bytes.get_maximum()) {
        Ok(bytes) => read(str::from_utf8(&bytes).map_err(|_| message!("cut-link"))?),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(grappe_table::Error::TooLarge(Limit::Bytes).into())
        }
        Err(_) => Err(message!("cut-link").into()),
    }
}
