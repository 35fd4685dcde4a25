//! A lab as JavaScript sees it. No method calls back, so none can be entered twice.

use std::cell::RefCell;
use std::rc::Rc;

use grappe_app::file::Opened;
use grappe_app::lab::{Lab, Work};
use grappe_app::view;
use grappe_i18n::{Language, Localizer};
use grappe_scene::chart::Chart;
use grappe_scene::point;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::painter::Painter;

thread_local! {
    /// One for each language, which all the labs share.
    static WORDINGS: RefCell<[Option<Rc<Localizer>>; 2]> = RefCell::default();
}

#[wasm_bindgen]
pub struct Session {
    lab: Lab,
    localizer: Option<Rc<Localizer>>,
    chart: Option<Chart>,
}

/// Names and values, one after the other.
fn pairs(flat: &[String]) -> Vec<(String, String)> {
    flat.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect()
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>, home: String) -> Self {
        let mut lab = Lab::new(&languages, || getrandom::u32().unwrap_or(1));
        lab.set_home(home);
        Self { lab, localizer: None, chart: None }
    }

    pub fn configure(
        &mut self,
        attributes: Vec<String>,
        touched: Vec<String>,
        table: Option<Vec<u8>>,
    ) {
        self.lab.configure(pairs(&attributes), &touched, table.as_deref().map(Opened::receive));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, attributes: Vec<String>, fragment: &str) {
        self.lab.open_link(pairs(&attributes), fragment);
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, opened: &[u8]) {
        self.lab.open_file(Opened::receive(opened));
    }

    #[wasm_bindgen(js_name = handleTableScroll)]
    pub fn handle_table_scroll(&mut self, left: f64, top: f64, width: f64, height: f64) -> bool {
        self.lab.handle_table_scroll([left, top, width, height])
    }

    #[wasm_bindgen(js_name = takeEffects, unchecked_return_type = "{ kind: string, name: string, text: string, id?: string }[]")]
    pub fn take_effects(&mut self) -> JsValue {
        to_js(
            &self
                .localizer
                .as_ref()
                .map(|localizer| self.lab.take_effects(localizer))
                .unwrap_or_default(),
        )
    }

    #[wasm_bindgen(js_name = takeWork, unchecked_return_type = "{ id: string, name: string, state: string, file?: Uint8Array } | undefined")]
    pub fn take_work(&mut self) -> JsValue {
        let Some(Work { id, name, state, file }) = self.lab.take_work() else {
            return JsValue::UNDEFINED;
        };
        let (work, file) =
            (js_sys::Object::new(), file.map(|it| js_sys::Uint8Array::from(&it[..])));
        for (key, value) in [
            ("id", id.into()),
            ("name", name.into()),
            ("state", state.into()),
            ("file", JsValue::from(file)),
        ] {
            let _ = js_sys::Reflect::set(&work, &key.into(), &value);
        }
        work.into()
    }

    #[wasm_bindgen(getter, js_name = workId)]
    pub fn work_id(&self) -> Option<String> {
        self.lab.get_work_id().map(str::to_owned)
    }

    #[wasm_bindgen(getter, js_name = isAtRisk)]
    pub fn is_at_risk(&self) -> bool {
        self.lab.is_at_risk()
    }

    #[wasm_bindgen(js_name = setSavedEntries)]
    pub fn set_saved_entries(&mut self, saved_entries: Vec<String>) {
        self.lab.set_saved_entries(pairs(&saved_entries));
    }

    /// `outcome` is `stored`, `blocked`, `taken` or `erased`. Says whether the page has changed.
    #[wasm_bindgen(js_name = reportStorage)]
    pub fn report_storage(&mut self, id: &str, outcome: &str) -> bool {
        match outcome {
            "taken" => self.lab.fork_work(id),
            "erased" => self.lab.close_erased_works(Some(id)),
            _ => {
                return self.lab.get_work_id() == Some(id)
                    && self.lab.report_storage(outcome == "stored");
            }
        }
        true
    }

    /// Closes the work `id` or, without an id, every work. Another lab has erased them.
    #[wasm_bindgen(js_name = closeErasedWorks)]
    pub fn close_erased_works(&mut self, id: Option<String>) {
        self.lab.close_erased_works(id.as_deref());
    }

    #[wasm_bindgen(getter, js_name = resumeState)]
    pub fn get_resume_state(&self) -> String {
        self.lab.get_resume_state()
    }

    #[wasm_bindgen(getter, js_name = isResumable)]
    pub fn is_resumable(&self) -> bool {
        self.lab.is_resumable()
    }

    #[wasm_bindgen(getter, js_name = pasteText)]
    pub fn get_paste_text(&self) -> String {
        self.lab.get_paste_text().to_owned()
    }

    #[wasm_bindgen(getter, js_name = bookmarks)]
    pub fn get_bookmarks(&self) -> String {
        self.lab.get_bookmarks()
    }

    pub fn resume(&mut self, bookmarks: &str, state: Option<String>) {
        self.lab.resume(bookmarks, state.as_deref());
    }

    #[wasm_bindgen(js_name = recallProgress)]
    pub fn recall_progress(&mut self, text: &str) {
        self.lab.import_progress(text);
    }

    #[wasm_bindgen(js_name = recallHostProgress)]
    pub fn recall_host_progress(&mut self, text: &str) {
        self.lab.import_host_progress(text);
    }

    #[wasm_bindgen(js_name = syncProgress)]
    pub fn sync_progress(&mut self, stored: &str) -> String {
        self.lab.sync_progress(stored)
    }

    #[wasm_bindgen(js_name = finishProgressWrite)]
    pub fn finish_progress_write(&mut self) {
        self.lab.finish_progress_write();
    }

    #[wasm_bindgen(js_name = getUnsavedProgress)]
    pub fn get_unsaved_progress(&self) -> Option<String> {
        self.lab.get_unsaved_progress()
    }

    #[wasm_bindgen(js_name = clearProgress)]
    pub fn clear_progress(&mut self) {
        self.lab.clear_progress();
    }

    #[wasm_bindgen(
        getter,
        unchecked_return_type = "{ score: number, complete: boolean, place: string, state: string } | undefined"
    )]
    pub fn summary(&self) -> JsValue {
        to_js(&self.lab.get_summary())
    }

    #[wasm_bindgen(js_name = openStoredWork)]
    pub fn open_stored_work(&mut self, id: &str, state: &str, file: &[u8]) -> bool {
        self.lab.open_stored_work(id, state, file)
    }

    /// The language whose wording must be fetched, if any.
    #[wasm_bindgen(getter, js_name = missingLanguage)]
    pub fn missing_language(&self) -> Option<String> {
        let wanted = self.lab.get_language();
        (self.localizer.as_ref().map(|localizer| localizer.get_language()) != Some(wanted))
            .then(|| <&str>::from(wanted).to_owned())
    }

    #[wasm_bindgen(js_name = loadLanguage)]
    pub fn load_language(&mut self, language: &str, wording: &str) {
        let Some(language) = Language::from_tag(language) else { return };
        self.localizer = Some(WORDINGS.with_borrow_mut(|known| {
            known[language as usize]
                .get_or_insert_with(|| Rc::new(Localizer::new(language, wording)))
                .clone()
        }));
    }

    #[wasm_bindgen(getter)]
    pub fn title(&self) -> Option<String> {
        Some(self.localizer.as_ref()?.get_text("page-title"))
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> usize {
        self.lab.get_step()
    }

    #[wasm_bindgen(getter, js_name = stepCount)]
    pub fn step_count(&self) -> usize {
        self.lab.get_step_count()
    }

    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.lab.get_time()
    }

    #[wasm_bindgen(getter)]
    pub fn link(&self) -> Option<String> {
        self.lab.get_link()
    }

    #[wasm_bindgen(getter, js_name = isAnimated)]
    pub fn is_animated(&self) -> bool {
        self.lab.is_animated()
    }

    #[wasm_bindgen(js_name = takeError, unchecked_return_type = "{ code: string, message: string } | undefined")]
    pub fn take_error(&mut self) -> JsValue {
        #[derive(Serialize)]
        struct Error {
            code: String,
            message: String,
        }
        let error = self.localizer.as_ref().and_then(|localizer| {
            let message = self.lab.take_alert()?.message;
            Some(Error { message: localizer.format_message(&message), code: message.key })
        });
        to_js(&error)
    }

    /// The page, as nested `[tag, attributes, children]`.
    #[wasm_bindgen(js_name = renderPage)]
    pub fn render_page(&mut self) -> JsValue {
        let Some(localizer) = &self.localizer else { return JsValue::UNDEFINED };
        let page = view::render_page(&self.lab, localizer);
        self.chart = page.chart;
        to_js(&page.root)
    }

    /// Paints the named panel or, without a name, the chart.
    #[wasm_bindgen(js_name = paintPanel)]
    pub fn paint_panel(
        &mut self,
        canvas: &HtmlCanvasElement,
        panel: Option<String>,
    ) -> Result<(), JsValue> {
        let (Some(painter), Some(localizer)) = (Painter::new(canvas), &self.localizer) else {
            return Ok(());
        };
        let Some(panel) = panel else {
            self.chart.as_ref().and_then(|chart| painter.paint_chart(chart));
            return Ok(());
        };
        painter.paint_shapes(&self.lab.draw_panel(
            &panel,
            painter.size,
            &|text, font| painter.measure_text(text, font),
            localizer,
        ))
    }

    #[wasm_bindgen(js_name = advanceTime)]
    pub fn advance_time(&mut self, seconds: f64, reduced_motion: bool) -> bool {
        self.lab.advance_time(seconds, reduced_motion)
    }

    #[wasm_bindgen(js_name = handleAction)]
    pub fn handle_action(&mut self, action: &str, name: &str, value: &str) {
        action.parse().into_iter().for_each(|action| self.lab.handle_action(action, name, value));
    }

    /// Returns true if the lab handled `key`.
    #[wasm_bindgen(js_name = handleKey)]
    pub fn handle_key(&mut self, key: &str, command: bool) -> bool {
        self.lab.handle_key(key, command)
    }

    /// Returns true if `panel` handled `key`.
    #[wasm_bindgen(js_name = handlePanelKey)]
    pub fn handle_panel_key(&mut self, panel: &str, key: &str, shift: bool) -> bool {
        self.localizer
            .as_ref()
            .is_some_and(|localizer| self.lab.handle_panel_key(panel, key, shift, localizer))
    }

    #[wasm_bindgen(js_name = receiveExportData)]
    pub fn receive_export_data(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        self.lab.receive_export_data(bytes, self.localizer.as_ref()?)
    }

    #[wasm_bindgen(js_name = canDrag)]
    pub fn can_drag(&self, panel: &str, x: f64, y: f64, slack: f64) -> bool {
        self.lab.can_drag(panel, point(x, y), slack)
    }

    #[wasm_bindgen(js_name = getCursor)]
    pub fn get_cursor(&self, panel: &str, x: f64, y: f64) -> String {
        self.lab.get_cursor(panel, point(x, y)).to_owned()
    }

    #[wasm_bindgen(js_name = handlePointerDown)]
    pub fn handle_pointer_down(&mut self, panel: &str, x: f64, y: f64, slack: f64) {
        self.lab.handle_pointer_down(panel, point(x, y), slack);
    }

    #[wasm_bindgen(js_name = handlePointerMove)]
    pub fn handle_pointer_move(&mut self, panel: &str, x: f64, y: f64) -> bool {
        self.localizer
            .as_ref()
            .is_some_and(|localizer| self.lab.handle_pointer_move(panel, point(x, y), localizer))
    }

    #[wasm_bindgen(js_name = handlePointerUp)]
    pub fn handle_pointer_up(&mut self) {
        self.localizer.iter().for_each(|localizer| self.lab.handle_pointer_up(localizer));
    }

    #[wasm_bindgen(js_name = handlePointerCancel)]
    pub fn handle_pointer_cancel(&mut self) {
        self.localizer.iter().for_each(|localizer| self.lab.handle_pointer_cancel(localizer));
    }

    #[wasm_bindgen(getter, js_name = jobId)]
    pub fn job_id(&self) -> Option<u32> {
        self.lab.get_job_id()
    }

    /// The wording of the missing language could not be downloaded.
    #[wasm_bindgen(js_name = reportWordingFailure)]
    pub fn report_wording_failure(&mut self, reason: &str) {
        if let Some(localizer) = &self.localizer {
            self.lab.report_wording_failure(reason, localizer.get_language());
        }
    }

    #[wasm_bindgen(js_name = serialiseJob)]
    pub fn serialise_job(&self) -> Vec<u8> {
        self.lab.serialise_job().unwrap_or_default()
    }

    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(&mut self, job_id: u32, share: f64) {
        self.lab.report_progress(job_id, share);
    }

    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, job_id: u32, reply: &[u8]) {
        self.lab.finish_job(job_id, reply);
    }
}
