//! The explanation and the formulas of each step of k-means.

use grappe_core::distance::{clearly_less, first_least, squared_distance};
use grappe_core::kmeans::{Algorithm, Stop};
use grappe_i18n::{Argument, Localizer, formula, localize, message};
use grappe_scene::Target;
use grappe_scene::chart::Chart;

use super::KMeans;
use super::steps::Phase;
use crate::diagnostic::SuggestedAction;
use crate::settings::Change;
use crate::settings::schema::{CENTRES, START};
use crate::walkthrough::{Explanation, FrameContext, InertiaBar, Walkthrough};

impl KMeans {
    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, is_lloyd) = (context.localizer, self.run.algorithm == Algorithm::Lloyd);
        let stop = format!("stop-{}", <&str>::from(self.rules.stop));
        let lines: &[&str] = match self.run.algorithm {
            Algorithm::Lloyd => &["start", "assign", "move", &stop],
            Algorithm::HartiganWong => &["start", "first", "hartigan", "quick", &stop],
            algorithm => &["start", "first", algorithm.into(), &stop],
        };
        let get_transfer_line = |pass| Some(2 + usize::from(self.run.is_quick_stage(pass)));
        let (explanation, line_index) = match self.get_phase(context.step) {
            Phase::Points => (self.explain_points(localizer), None),
            Phase::Start => (self.explain_start(localizer), Some(0)),
            Phase::Visit(pass, _) | Phase::Assign(pass) => {
                (self.explain_assignment(pass, context), Some(1))
            }
            Phase::Move(pass) => {
                (self.explain_move(pass, context), Some(1 + usize::from(is_lloyd)))
            }
            Phase::Transfer(pass, _) => {
                (self.explain_transfer(pass, context).unwrap_or_default(), get_transfer_line(pass))
            }
            Phase::PassEnd(pass) => (self.explain_pass_end(pass, context), get_transfer_line(pass)),
            Phase::Stop => (self.explain_stop(localizer), Some(lines.len() - 1)),
        };
        let next = match self.get_phase(self.get_next_stop(context.step)) {
            Phase::Points | Phase::Start => "start",
            Phase::Visit(..) => "visit",
            Phase::Assign(_) if matches!(self.get_phase(context.step), Phase::Visit(..)) => "swept",
            Phase::Assign(_) => "assign",
            Phase::Move(_) => "move",
            Phase::Transfer(..) => "transfer",
            Phase::PassEnd(pass) if self.run.is_quick_stage(pass) => "quick",
            Phase::PassEnd(pass) if self.run.is_quick_stage(pass + 1) => "sweep",
            Phase::PassEnd(_) if self.is_coarse => "pass",
            Phase::PassEnd(_) => "swept",
            Phase::Stop => "stop",
        };
        let explanation = explanation
            .with_algorithm("kmeans", lines, line_index, localizer)
            .with_next_label("kmeans", next, localizer);
        Explanation {
            inertia: Some(self.compute_inertia_bar(context.step)),
            chart: Some(self.create_inertia_chart(context)),
            ..explanation
        }
    }

    fn to_inertia(&self, sum_of_squares: f64) -> f64 {
        self.get_prepared_data().to_inertia(sum_of_squares)
    }

    fn compute_inertia_bar(&self, step: usize) -> InertiaBar {
        let total = self.get_prepared_data().total_inertia;
        let Some((_, [within, assigned])) = self.get_state(step).partition else {
            return InertiaBar::new(total, total);
        };
        let excess =
            if clearly_less(within, assigned) { self.to_inertia(assigned - within) } else { 0.0 };
        InertiaBar { excess, ..InertiaBar::new(total, self.to_inertia(within)) }
    }

    fn create_inertia_chart(&self, context: &FrameContext) -> Chart {
        let get_sum = |phase: &Phase| match *phase {
            Phase::Assign(pass) => Some(self.run.passes[pass].assigned_ss),
            Phase::Move(pass) | Phase::PassEnd(pass) => Some(self.run.passes[pass].within_ss),
            _ => None,
        };
        let in_pass =
            matches!(self.get_phase(context.step), Phase::Visit(..) | Phase::Transfer(..));
        let current = self
            .get_state(context.step)
            .partition
            .as_ref()
            .filter(|_| in_pass)
            .map(|partition| partition.1[1]);
        let values: Vec<f64> = self.phases[..=context.step]
            .iter()
            .filter_map(get_sum)
            .chain(current)
            .map(|sum| self.to_inertia(sum))
            .collect();
        Chart {
            title: context.localizer.get_text("kmeans-curve"),
            hint: context.localizer.get_text("kmeans-curve-hint"),
            label: values
                .last()
                .map(|&value| context.localizer.format_number(value))
                .unwrap_or_default(),
            length: self.phases.iter().filter_map(get_sum).count(),
            top: self.to_inertia(self.run.passes[0].assigned_ss),
            values,
        }
    }

    fn explain_points(&self, localizer: &Localizer) -> Explanation {
        let (prepared, k) = (self.get_prepared_data(), self.get_class_count());
        let sentence = match self.awaits_centres(0) {
            true if self.cloud.preserves_distances() => {
                localize!(localizer, "kmeans-place", next = self.count_manual_centres() + 1, k = k)
            }
            true => localize!(
                localizer,
                "kmeans-place-on-point",
                next = self.count_manual_centres() + 1,
                k = k
            ),
            false => localize!(localizer, "kmeans-aim", k = k),
        };
        let (total, weight) = (prepared.total_inertia, prepared.points.total_weight());
        Explanation::new(
            localize!(localizer, "kmeans-points", count = prepared.get_row_count()),
            sentence,
        )
        .with_formula(formula!(
            "I_# = 1/n ∑ d^2 (x, g) = #/# = !",
            message!("symbol-total"),
            total * weight,
            weight,
            total
        ))
    }

    fn explain_start(&self, localizer: &Localizer) -> Explanation {
        let (prepared, start) = (self.get_prepared_data(), &self.run.start);
        let names =
            Argument::from_items(start.drawn_rows().iter().map(|&row| &prepared.names[row]));
        let key = match self.count_manual_centres() {
            0 if self.start_mode == "plus-plus" => "kmeans-start-plus-plus",
            0 => "kmeans-start-random",
            manual_count if manual_count == self.get_class_count() => "kmeans-start-hand",
            _ => "kmeans-start-mixed",
        };
        let sentence = localize!(localizer, key, names = names, count = start.drawn_rows().len());
        let mut explanation = Explanation::new(
            localize!(localizer, "kmeans-start", k = self.get_class_count()),
            sentence,
        );
        if let (&[first, second, ..], "kmeans-start-plus-plus") = (start.drawn_rows(), key) {
            let points = &prepared.points;
            let get_seeding_weight = |row: usize| {
                points.weights()[row] * squared_distance(points.row(row), points.row(first))
            };
            let total_weight: f64 = (0..prepared.get_row_count()).map(get_seeding_weight).sum();
            let share = localizer.format_percent(get_seeding_weight(second) / total_weight);
            return explanation.with_formula(formula!(
                "P(c_2) = {d^2 (c_2, c_1)}/{∑ d^2 (x, c_1)} = #/# = !",
                get_seeding_weight(second),
                total_weight,
                share
            ));
        }
        for (class, centre) in
            start.centres().rows().enumerate().take(if prepared.points.width() > 2 { 2 } else { 3 })
        {
            explanation =
                explanation.with_formula(formula!("c_# =", class + 1).append_point(centre));
        }
        if self.count_manual_centres() > 0 {
            let change = Change::of(&START, "hand").and(&CENTRES, "").at(0);
            explanation
                .suggestions
                .push(SuggestedAction { label: message!("kmeans-place-again"), change });
        }
        explanation
    }

    fn explain_assignment(&self, pass: usize, context: &FrameContext) -> Explanation {
        let (localizer, changed) = (context.localizer, self.run.passes[pass].changed);
        let key = match (pass, changed) {
            (0, _) => "kmeans-assign-first",
            (_, 0) => "kmeans-assign-none",
            _ => "kmeans-assign",
        };
        let individual = self.get_example_row(context).unwrap_or(0);
        let distances: Vec<f64> = self
            .compute_centre_distances(individual, context.step)
            .iter()
            .map(|entry| entry.1)
            .collect();
        let min_distance = distances.iter().copied().fold(f64::INFINITY, f64::min);
        let is_tied =
            distances.iter().filter(|&&distance| !clearly_less(min_distance, distance)).count() > 1;
        let (name, class) = (
            &self.get_prepared_data().names[individual],
            self.get_state(context.step).get_class(individual).unwrap_or(0) + 1,
        );
        let example = localize!(
            localizer,
            if is_tied { "kmeans-example-tie" } else { "kmeans-example" },
            name = name,
            class = class
        );
        let formula = formula!("min_j d(x, c_j) = min(")
            .append_terms("#", ",", &distances)
            .append_formula(formula!(") = !", min_distance));
        if let Phase::Visit(_, change_index) = self.get_phase(context.step) {
            let title = localize!(localizer, "kmeans-visit-title", name = name, class = class);
            return Explanation::new(title, example)
                .with_sentences([localize!(
                    localizer,
                    "kmeans-visit",
                    done = change_index + 1,
                    count = changed
                )])
                .with_formula(formula);
        }
        Explanation::new(
            localize!(localizer, format!("{key}-title"), count = changed),
            localize!(localizer, key, count = changed),
        )
        .with_sentences([example])
        .with_sentences(self.format_emptied_classes(pass, localizer))
        .with_formula(formula)
    }

    /// Returns the sentence that lists the classes that `pass` left empty, if any.
    fn format_emptied_classes(&self, pass: usize, localizer: &Localizer) -> Option<String> {
        let mut classes = self.run.open_classes(pass);
        classes.retain(|&class| self.run.passes[pass].classes.sizes[class as usize] == 0);
        let numbers = Argument::from_items(classes.iter().map(|&class| class as usize + 1));
        (!classes.is_empty()).then(|| {
            localize!(
                localizer,
                "kmeans-emptied",
                count = classes.len(),
                classes = numbers,
                pass = pass + 1
            )
        })
    }

    fn explain_move(&self, pass: usize, context: &FrameContext) -> Explanation {
        let (localizer, after) = (context.localizer, &self.run.passes[pass]);
        let get_displacement = |class: usize| self.run.travel(pass, class);
        let list_non_empty =
            || (0..self.get_class_count()).filter(|&class| after.classes.sizes[class] > 0);
        let hovered = list_non_empty().find(|&class| context.hover == Some(Target::Centre(class)));
        let class = hovered
            .or(list_non_empty()
                .nth(first_least(list_non_empty().map(|class| -get_displacement(class)))))
            .unwrap_or(0);
        let (centre, weight) = (after.classes.centres.row(class), after.classes.weights[class]);
        let sums: Vec<f64> = centre.iter().map(|value| value * weight).collect();
        let mut formula = formula!("c_# = 1/{n_#} ∑ x", class + 1, class + 1);
        if centre.len() <= 2 {
            formula = formula
                .append_formula(formula!("= {").append_point(&sums))
                .append_formula(formula!("}/#", weight));
        }
        let sentence = localize!(
            localizer,
            "kmeans-move",
            before = self.to_inertia(after.assigned_ss),
            after = self.to_inertia(after.within_ss)
        );
        Explanation::new(localizer.get_text("kmeans-move-title"), sentence)
            .with_sentences([localize!(
                localizer,
                "kmeans-travel",
                class = class + 1,
                size = after.classes.sizes[class],
                travel = get_displacement(class)
            )])
            .with_sentences(self.format_emptied_classes(pass, localizer))
            .with_formula(formula.append_formula(formula!("=").append_point(centre)))
    }

    fn explain_stop(&self, localizer: &Localizer) -> Explanation {
        let (run, last) = (&self.run, self.run.passes.len() - 1);
        let title = localize!(
            localizer,
            if run.end == Stop::Classes { "kmeans-stop" } else { "kmeans-stop-early" },
            passes = run.pass_count()
        );
        let tolerance = localizer.format_percent(self.rules.tolerance);
        let reason = match run.end {
            Stop::Classes => None,
            Stop::Inertia => Some(localize!(
                localizer,
                "kmeans-end-inertia",
                fall = localizer.format_percent(run.last_fall().unwrap_or(0.0)),
                tolerance = tolerance
            )),
            Stop::Centres => Some(localize!(
                localizer,
                "kmeans-end-centres",
                travel = run.longest_travel(last),
                tolerance = tolerance,
                radius = self.get_prepared_data().total_inertia.sqrt()
            )),
            Stop::Passes => {
                Some(localize!(localizer, "kmeans-end-passes", count = run.count_last_changes()))
            }
        };
        let sentence =
            crate::methods::measure::format_class_sizes(&run.last().classes.sizes, localizer);
        let empty_count = self.get_class_count() - run.open_classes(last + 1).len();
        let explanation = Explanation { title, ..Explanation::default() }
            .with_sentences(reason)
            .with_sentences([sentence])
            .with_sentences(
                (empty_count > 0)
                    .then(|| localize!(localizer, "kmeans-stop-empty", count = empty_count)),
            )
            .with_formula(self.compute_inertia_bar(self.get_step_count()).create_share_formula());
        self.restarts.extend_explanation(explanation, self.get_prepared_data(), run, localizer)
    }
}
