//! The explanations of the steps of the MacQueen, Hartigan and Hartigan-Wong algorithms.

use grappe_core::kmeans::hartigan_factor;
use grappe_i18n::{formula, localize, message};

use super::KMeans;
use crate::walkthrough::{Explanation, FrameContext};

impl KMeans {
    pub(super) fn explain_transfer(
        &self,
        pass: usize,
        context: &FrameContext,
    ) -> Option<Explanation> {
        let (localizer, prepared, before, current) = (
            context.localizer,
            self.get_prepared_data(),
            self.get_state(context.step - 1),
            self.get_state(context.step),
        );
        let individual = *current.changed_rows.last()?;
        let [from, to] = [before.get_class(individual)?, current.get_class(individual)?];
        let ((classes, [old, _]), (_, [new, _])) =
            (before.partition.as_ref()?, current.partition.as_ref()?);
        let distances = self.compute_centre_distances(individual, context.step - 1);
        let get_distance = |class: usize| {
            distances.iter().find(|entry| entry.0 == class).map_or(0.0, |entry| entry.1)
        };
        let (weight, uses_hartigan) =
            (prepared.points.weights()[individual], self.run.algorithm.uses_hartigan_criterion());
        let key = match uses_hartigan {
            true if self.run.is_quick_stage(pass) => "kmeans-transfer-quick",
            true if get_distance(to) > get_distance(from) => "kmeans-transfer-farther",
            true => "kmeans-transfer-hartigan",
            false => "kmeans-transfer-macqueen",
        };
        let title = localize!(
            localizer,
            "kmeans-transfer-title",
            name = &prepared.names[individual],
            from = from + 1,
            to = to + 1
        );
        let explanation =
            Explanation::new(title, localizer.get_text(key)).with_sentences([localize!(
                localizer,
                "kmeans-transfer-fall",
                before = prepared.to_inertia(*old),
                after = prepared.to_inertia(*new)
            )]);
        if !uses_hartigan {
            return Some(explanation.with_formula(formula!(
                "d(x, c_#) = ! < d(x, c_#) = #",
                to + 1,
                get_distance(to),
                from + 1,
                get_distance(from)
            )));
        }
        let create_cost_formula = |class: usize| {
            let (class_weight, is_member) = (classes.weights[class], class == from);
            let value =
                hartigan_factor(class_weight, weight, is_member) * get_distance(class).powi(2);
            let (label, sign) =
                if is_member { ("symbol-staying", "−") } else { ("symbol-joining", "+") };
            formula!(
                format!("# = #/{{# {sign} #}} × #^2 = {}", if is_member { "#" } else { "!" }),
                message!(label),
                class_weight,
                class_weight,
                weight,
                get_distance(class),
                value
            )
        };
        Some(
            explanation
                .with_formula(create_cost_formula(from))
                .with_formula(create_cost_formula(to)),
        )
    }

    pub(super) fn explain_pass_end(&self, pass: usize, context: &FrameContext) -> Explanation {
        let (localizer, prepared, changed) =
            (context.localizer, self.get_prepared_data(), self.run.passes[pass].changed);
        let [before, after] =
            [pass - 1, pass].map(|pass| prepared.to_inertia(self.run.passes[pass].within_ss));
        let is_quick = self.run.is_quick_stage(pass);
        let key = if is_quick { "kmeans-quick" } else { "kmeans-swept" };
        let notes = [
            (!is_quick && self.rules.order == 0, "kmeans-order-table"),
            (!is_quick && self.rules.order != 0, "kmeans-order-shuffled"),
            (self.run.is_quick_stage(pass + 1) && changed > 0, "kmeans-second-class"),
            (is_quick && self.get_class_count() == 2, "kmeans-quick-two-classes"),
        ];
        let pass_number = self.run.get_pass_number(pass);
        Explanation::new(
            localize!(localizer, format!("{key}-title"), pass = pass_number, count = changed),
            localize!(localizer, key, count = changed),
        )
        .with_sentences(notes.iter().filter(|note| note.0).map(|note| localizer.get_text(note.1)))
        .with_formula(formula!(
            "I_# = # − # = !",
            message!("symbol-within"),
            before,
            (before - after).max(0.0),
            after
        ))
    }
}
