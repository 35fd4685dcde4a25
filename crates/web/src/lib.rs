//! The code behind `<grappe-lab>`, and behind its workers.

mod files;
mod painter;
mod session;
mod theme;

use grappe_i18n::{Language, Localizer};
use wasm_bindgen::prelude::*;

/// Runs a job that `Session::job` gave. `progress` is told each hundredth of it.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(
    job: &[u8],
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] progress: &js_sys::Function,
) -> Vec<u8> {
    let mut told = 0.0;
    grappe_app::job::run_bytes(job, &mut |share| {
        if share >= told + 0.01 {
            told = share;
            let _ = progress.call1(&JsValue::NULL, &share.into());
        }
    })
}

/// The attributes that are settings.
#[wasm_bindgen(js_name = settingNames)]
pub fn setting_names() -> Vec<String> {
    grappe_app::settings::link::names().map(str::to_owned).collect()
}

/// Returns the opening page in `language`, as `Session::view` would. The build calls it.
#[wasm_bindgen(js_name = renderFirstPage)]
pub fn render_first_page(language: &str, wording: &str) -> Result<JsValue, JsError> {
    let language = Language::from_tag(language).ok_or(JsError::new("unknown language"))?;
    let page = grappe_app::view::render_first_page(&Localizer::new(language, wording));
    Ok(serde_wasm_bindgen::to_value(&page)?)
}
