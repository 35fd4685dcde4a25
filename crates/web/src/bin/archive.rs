//! The module that writes zip archives. Only a SCORM export needs it, so it loads on demand.

use std::io::{Cursor, Write};

use wasm_bindgen::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Returns the zip archive of `entries`, a JSON array of the name and the text of each file.
#[wasm_bindgen(js_name = createArchive)]
pub fn create_archive(entries: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // Level 2 is the fastest that builds its own Huffman code, which removes base64's overhead.
    let options = SimpleFileOptions::default().compression_level(Some(2));
    for (name, text) in serde_json::from_slice::<Vec<(String, String)>>(entries)? {
        archive.start_file(name, options)?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn main() {}
