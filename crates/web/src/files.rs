//! File handling that needs no decoder module. Tables and errors are serialised in the same format
//! as a decoder's.

use grappe_app::file::Opened;
use grappe_i18n::message;
use grappe_table::Limit;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = textFile)]
pub fn text_file(text: &str, name: &str) -> Vec<u8> {
    Opened::send(Ok(Opened::text(name, text)))
}

#[wasm_bindgen]
pub fn oversized(bytes: f64) -> Option<Vec<u8>> {
    Limit::Bytes.check(bytes as usize).err().map(|error| Opened::send(Err(error.into())))
}

#[wasm_bindgen]
pub fn unreadable(name: &str, reason: &str) -> Vec<u8> {
    Opened::send(Err(message!("unreadable", name = name, reason = reason).into()))
}

#[wasm_bindgen(js_name = isWorkbook)]
pub fn is_workbook(start: &[u8]) -> bool {
    grappe_table::is_workbook(start)
}

/// Returns the serialised error for a file whose decoder could not be downloaded.
#[wasm_bindgen(js_name = createDownloadFailure)]
pub fn create_download_failure(reason: &str) -> Vec<u8> {
    Opened::send(Err(message!("download-failed", reason = reason).into()))
}
