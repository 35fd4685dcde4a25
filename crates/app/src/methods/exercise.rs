//! Presents an exercise as a walkthrough: its data at step 0, and then its worked solution.

use super::prelude::*;
use crate::exercise::{Figure, Problem};
use crate::settings::PAPER;

pub struct Exercise(Problem);

impl Method for Exercise {
    const ENTRY: Entry = Entry {
        name: EXERCISE.name,
        example: &[(&DATA, PAPER)],
        has_script: false,
        inputs: &[&EXERCISE, &STUDENT, &SALT, &VERSION, &DISTANCE, &LINKAGE],
        ..DEFAULT_ENTRY
    };

    type Trace = ();

    fn run(Input { prepared, settings, .. }: Input, _: Progress) -> Result<(), Diagnostic> {
        Problem::from_data(prepared, settings).map(drop)
    }

    fn open((): (), prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        Self(Problem::from_data(&prepared, settings).unwrap_or_default())
    }
}

impl Exercise {
    fn get_figures(&self, step: usize) -> &[Figure] {
        step.checked_sub(1).map_or(&self.0.figures, |step| &self.0.steps[step].figures)
    }
}

impl Walkthrough for Exercise {
    fn get_step_count(&self) -> usize {
        self.0.steps.len()
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        let localizer = context.localizer;
        let explanation = match context.step.checked_sub(1).map(|step| &self.0.steps[step]) {
            None => {
                Explanation::new(localizer.get_text("ex-data-title"), localizer.get_text("ex-data"))
            }
            Some(step) => step.formulas.iter().cloned().fold(
                Explanation::new(
                    localizer.format_message(&step.title),
                    localizer.format_message(&step.sentence),
                ),
                |explanation, formula| explanation.with_formula(formula),
            ),
        };
        explanation.with_next_label("exercise", "step", localizer)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        self.get_figures(context.step)
            .iter()
            .map(|figure| figure.create_panel(context.localizer))
            .collect()
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        self.get_figures(context.step)
            .iter()
            .filter(|it| it.get_name() == panel)
            .for_each(|it| it.draw(context, scene));
    }

    fn get_problem(&self) -> Option<&Problem> {
        Some(&self.0)
    }
}
