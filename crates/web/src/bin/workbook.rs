//! The module that opens workbooks. It opens all else too, so that the one-file build needs no
//! second copy of the encoding tables.

use grappe_app::file::Opened;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(bytes: &[u8], name: Option<String>) -> Vec<u8> {
    Opened::send(match name.as_deref() {
        Some(name) if grappe_table::is_workbook(bytes) => Opened::workbook(name, bytes),
        name => Opened::file_or_link(name, bytes),
    })
}

fn main() {}
