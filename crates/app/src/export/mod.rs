//! Exports: the table with its classes, figures, result tables, scripts, the report and the lab.

mod moodle;
pub(crate) mod report;
mod script;
mod sheets;
mod tables;

use grappe_i18n::{Localizer, message};
use grappe_scene::{markup, point, svg};

use crate::diagnostic::Diagnostic;
use crate::lab::{CurrentResult, Effect, Lab};
use crate::script::Dialect;
use crate::settings::link;
use crate::settings::schema::{DATA, HIDE, METHOD, WORK};
use crate::walkthrough::render_panel;
use crate::{saved, view};

impl CurrentResult {
    /// Returns the prefix of exported file names.
    pub(crate) fn get_file_stem(&self) -> String {
        let name =
            self.request.get_own_file().map_or(self.request.settings.get(&DATA), |file| &file.name);
        let stem = name.rsplit_once('.').map_or(name, |parts| parts.0);
        let stem: String =
            stem.chars().take(60).map(|it| if it.is_alphanumeric() { it } else { '-' }).collect();
        if stem.is_empty() { "grappe".into() } else { stem }
    }

    fn write_saved_lab(&self, step: usize) -> String {
        let mut settings = self.request.settings.clone();
        settings.keep_example();
        settings.adopt(&Default::default(), &[&WORK, &HIDE]);
        saved::write(
            link::write_whole(&settings, step),
            self.request.get_own_file().map(|file| &**file),
        )
    }
}

impl Lab {
    /// Runs the export `export_id`: a kind of export, optionally followed by a colon and its option
    /// or panel name.
    pub(crate) fn run_export(&mut self, export_id: &str, localizer: &Localizer) {
        let shared = export_id
            .strip_prefix("share:")
            .and_then(|export_id| self.create_shared_export(export_id, localizer));
        match shared
            .map(|it| it.map_err(Diagnostic::from))
            .or_else(|| self.create_export_effect(export_id, localizer))
        {
            Some(Ok(effect)) => {
                if export_id == "lab" {
                    self.storage.saved = Some(self.get_request().settings);
                }
                self.copied = matches!(effect, Effect::Copy { .. } | Effect::Link { .. })
                    .then(|| export_id.to_owned());
                self.effects.push(effect);
            }
            Some(Err(diagnostic)) => self.show_alert(diagnostic),
            None => {}
        }
    }

    fn create_export_effect(
        &self,
        export_id: &str,
        localizer: &Localizer,
    ) -> Option<Result<Effect, Diagnostic>> {
        let (result, context) = (self.shown.as_ref()?, self.get_resting_context(localizer));
        let (kind, detail) = export_id.split_once(':').unwrap_or((export_id, ""));
        let (stem, method) = (result.get_file_stem(), result.request.settings.get(&METHOD));
        let save_file = |name: String, text| Effect::Save { name, text };
        Some(Ok(match kind {
            "csv" => save_file(
                format!("{stem}-{method}.csv"),
                tables::write_results_csv(result, detail.parse().ok()?, localizer),
            ),
            "copy" => {
                let panel = result
                    .walkthrough
                    .list_panels(&context)
                    .into_iter()
                    .find(|it| it.name == detail)?;
                Effect::Copy {
                    name: format!("{stem}-{detail}.txt"),
                    text: tables::write_clipboard_table(&panel.text_table?, localizer),
                }
            }
            "svg" | "png" => {
                let context = crate::walkthrough::FrameContext { hover: None, ..context };
                let text = match result
                    .walkthrough
                    .explain_step(&context)
                    .chart
                    .filter(|_| detail.is_empty())
                {
                    Some(chart) => svg::render_chart(&chart)?,
                    None => {
                        let panel = result
                            .walkthrough
                            .list_panels(&context)
                            .into_iter()
                            .find(|it| it.name == detail)?;
                        markup::write_markup(&render_panel(
                            &*result.walkthrough,
                            &panel,
                            &context,
                            point(800.0, 520.0),
                        ))
                    }
                };
                let name = format!(
                    "{stem}-{method}-{}.{kind}",
                    if detail.is_empty() { "curve" } else { detail }
                );
                if kind == "png" { Effect::Picture { name, text } } else { save_file(name, text) }
            }
            "script" => {
                let name =
                    format!("{stem}.{}", if self.dialect == Dialect::R { "R" } else { "py" });
                let text = result.write_script(self.dialect, false, localizer)?;
                if detail == "copy" { Effect::Copy { name, text } } else { save_file(name, text) }
            }
            "report" => save_file(
                format!("{stem}-{method}.html"),
                view::write_report_file(self, localizer)?,
            ),
            "progress" => {
                save_file("grappe-progress.csv".into(), self.write_progress_csv(localizer))
            }
            "sheets" | "solutions" => {
                return Some(
                    sheets::write_sheets(self, kind == "solutions", localizer)
                        .map(|text| save_file(format!("grappe-{kind}.html"), text)),
                );
            }
            "moodle" => {
                return Some(
                    moodle::write_question_bank(self, localizer)
                        .map(|text| save_file("grappe-moodle.xml".into(), text)),
                );
            }
            "lab" => save_file(format!("{stem}.grappe"), result.write_saved_lab(context.step)),
            "link" => match self.get_shared_view(false)?.get_fragment() {
                Some(text) => Effect::Link { text },
                None => return Some(Err(message!("too-large-for-link").into())),
            },
            _ => return None,
        }))
    }
}
