//! The R or Python script of the current result.

use grappe_i18n::Localizer;

use crate::lab::CurrentResult;
use crate::script::{Dialect, Request, write_script};

impl CurrentResult {
    /// Returns the script, or `None` for a method that has none. A preview abridges long lists.
    pub(crate) fn write_script(
        &self,
        dialect: Dialect,
        is_preview: bool,
        localizer: &Localizer,
    ) -> Option<String> {
        let write = || {
            Some(write_script(&Request {
                script_spec: &self.walkthrough.get_script_spec()?,
                table: &self.table,
                study: &self.study,
                settings: &self.request.settings,
                localizer,
                dialect,
                is_preview,
            }))
        };
        if !is_preview {
            return write();
        }
        let key = 2 * dialect as usize + localizer.get_language() as usize;
        Option::clone(&self.script_previews.get_or_compute(key, write))
    }
}
