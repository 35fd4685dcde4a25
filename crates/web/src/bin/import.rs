//! The module that opens text files, saved labs and links. Its encoding tables are large, so it
//! loads on demand.

use grappe_app::file::Opened;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(bytes: &[u8], name: Option<String>) -> Vec<u8> {
    Opened::send(Opened::file_or_link(name.as_deref(), bytes))
}

fn main() {}
