//! Exported exercises: printable sheets, worked solutions, and the content of a question bank.

use grappe_i18n::{Localizer, localize};
use grappe_scene::element::{Element, create_element};
use grappe_scene::math::render_block_formula;
use grappe_scene::{markup, point};

use crate::diagnostic::Diagnostic;
use crate::exercise::{Figure, Problem};
use crate::lab::Lab;
use crate::settings::Change;
use crate::settings::schema::{EXERCISE, STUDENT, VERSION, VERSIONS};
use crate::view::View;
use crate::walkthrough::FrameContext;

/// Returns, for each version, a problem of each assigned kind. Version n is generated for the
/// student named "n".
pub(super) fn create_versions(lab: &Lab) -> Result<Vec<Vec<(&'static str, Problem)>>, Diagnostic> {
    let Some(result) = &lab.shown else { return Ok(Vec::new()) };
    let settings = &result.request.settings;
    let is_generated = settings.is_drawn();
    let create_version = |number: usize| {
        let create_problem = |kind: &'static str| -> Result<_, Diagnostic> {
            let mut settings = settings.clone();
            settings.apply(&Change::of(&EXERCISE, kind).and(&STUDENT, number).and(&VERSION, 1))?;
            Ok((
                kind,
                if is_generated {
                    Problem::generate(&settings)?
                } else {
                    Problem::from_data(&result.study, &settings)?
                },
            ))
        };
        lab.list_exercise_kinds().into_iter().map(create_problem).collect()
    };
    (1..=settings.read(&VERSIONS)).map(create_version).collect()
}

/// Renders `figure` as a table or as an SVG image.
pub(super) fn render_figure(figure: &Figure, view: &View, localizer: &Localizer) -> Element {
    let (panel, context) = (
        figure.create_panel(localizer),
        FrameContext { step: 0, progress: 1.0, hover: None, localizer },
    );
    match &panel.text_table {
        Some(text_table) => {
            view.render_text_table(text_table).with_attribute("aria-label", &panel.title)
        }
        None => super::svg::render_scene(&panel.title, point(340.0, 240.0), &|scene| {
            figure.draw(&context, scene)
        }),
    }
}

fn render_figures(figures: &[Figure], view: &View, localizer: &Localizer) -> Element {
    let render_captioned = |it: &Figure| {
        create_element("figure")
            .with_child(create_element("figcaption").with_child(it.create_panel(localizer).title))
            .with_child(render_figure(it, view, localizer))
    };
    create_element("div.figures").with_children(figures.iter().map(render_captioned))
}

/// Renders each step of the solution with the tables not shown before. If `includes_pictures` is
/// true, the last step also has its pictures.
pub(super) fn render_solution(
    problem: &Problem,
    includes_pictures: bool,
    view: &View,
    localizer: &Localizer,
) -> Element {
    let get_grid_rows = |figure: &Figure| {
        if let Figure::Grid(grid) = figure { Some(grid.rows.clone()) } else { None }
    };
    let mut seen: Vec<_> = problem.figures.iter().filter_map(get_grid_rows).collect();
    create_element("div").with_children(problem.steps.iter().enumerate().map(|(index, step)| {
        let is_new = |figure: &&Figure| match get_grid_rows(figure) {
            Some(rows) => !seen.contains(&rows),
            None => includes_pictures && index + 1 == problem.steps.len(),
        };
        let new_figures: Vec<Figure> = step.figures.iter().filter(is_new).cloned().collect();
        seen.extend(new_figures.iter().filter_map(get_grid_rows));
        create_element("section")
            .with_child(create_element("h3").with_child(localizer.format_message(&step.title)))
            .with_child(create_element("p").with_child(localizer.format_message(&step.sentence)))
            .with_child(render_figures(&new_figures, view, localizer))
            .with_children(
                step.formulas
                    .iter()
                    .map(|it| render_block_formula(&it.clone().build_formula(), localizer)),
            )
    }))
}

pub(super) fn write_sheets(
    lab: &Lab,
    includes_solutions: bool,
    localizer: &Localizer,
) -> Result<String, Diagnostic> {
    let (view, key) = (
        View::new(lab, localizer),
        if includes_solutions { "sheet-solution" } else { "sheet-title" },
    );
    let render_exercise = |(index, (kind, problem)): (usize, &(&str, Problem))| {
        let render_part = |part: &crate::exercise::Part| {
            let options: Vec<String> =
                part.options.iter().map(|it| localizer.format_argument(it)).collect();
            let answer = if includes_solutions {
                create_element("b").with_child(part.format_solution(localizer))
            } else {
                create_element("span.blank").with_child(options.join(" / "))
            };
            create_element("li")
                .with_child(localizer.format_message(&part.label))
                .with_child(" ")
                .with_child(answer)
        };
        let statement = create_element("section")
            .with_child(create_element("h2").with_child(format!(
                "{}. {}",
                index + 1,
                localizer.get_text(&format!("exercise-{kind}"))
            )))
            .with_child(create_element("p").with_child(view.format_statement(problem)))
            .with_child(render_figures(&problem.figures, &view, localizer))
            .with_child(
                create_element("ul.answers").with_children(problem.parts.iter().map(render_part)),
            );
        create_element("div").with_child(statement).with_child(
            includes_solutions.then(|| render_solution(problem, true, &view, localizer)),
        )
    };
    let render_sheet = |(index, version): (usize, &Vec<_>)| {
        create_element("article.report version")
            .with_child(create_element("h1").with_child(localize!(
                localizer,
                key,
                version = index + 1
            )))
            .with_child((!includes_solutions).then(|| {
                create_element("p.hint")
                    .with_child(localizer.get_text("sheet-name"))
                    .with_child(create_element("span.blank"))
            }))
            .with_children(version.iter().enumerate().map(render_exercise))
    };
    let body = create_element("body")
        .with_children(create_versions(lab)?.iter().enumerate().map(render_sheet));
    Ok(markup::write_html_document(
        &localizer.get_text(if includes_solutions {
            "export-solutions"
        } else {
            "method-exercise"
        }),
        body,
        localizer,
    ))
}
