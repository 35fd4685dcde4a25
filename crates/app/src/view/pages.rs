//! A printable walkthrough, with one step on each page.

use grappe_i18n::{Localizer, localize};
use grappe_scene::element::create_element;
use grappe_scene::{markup, point};

use super::View;
use crate::exercise::Problem;
use crate::lab::Lab;
use crate::share::SharedView;
use crate::walkthrough::{FrameContext, Panel, render_panel};

pub(crate) fn write_step_pages(
    lab: &Lab,
    shared_view: &SharedView,
    steps: &[usize],
    localizer: &Localizer,
) -> String {
    let (view, walkthrough) = (View::new(lab, localizer), &*shared_view.shown.walkthrough);
    let render_problem = |problem: &Problem| {
        let parts = problem
            .parts
            .iter()
            .map(|part| create_element("li").with_child(localizer.format_message(&part.label)));
        create_element("section")
            .with_child(create_element("p").with_child(view.format_statement(problem)))
            .with_child(create_element("ul").with_children(parts))
    };
    let render_step_page = |&step: &usize| {
        let context = FrameContext { step, progress: 1.0, hover: None, localizer };
        let mut panels = walkthrough.list_panels(&context);
        Panel::retain_chosen(&mut panels, &shared_view.settings);
        let total_width: f64 = panels.iter().map(|panel| panel.width).sum();
        let render_figure = |panel: &Panel| {
            let body = match &panel.text_table {
                Some(text_table) => {
                    view.render_text_table(text_table).with_attribute("aria-label", &panel.title)
                }
                None => render_panel(
                    walkthrough,
                    panel,
                    &context,
                    point(980.0 * panel.width / total_width, 380.0),
                ),
            };
            create_element("figure")
                .with_attribute("style", &format!("flex:{} 1 0", panel.width))
                .with_child(create_element("figcaption").with_child(panel.title.as_str()))
                .with_child(body)
        };
        create_element("article.report slide")
            .with_child(create_element("p.hint").with_child(format!(
                "{} · {}",
                view.get_title(),
                localize!(localizer, "step-of", step = step, count = walkthrough.get_step_count())
            )))
            .with_child(
                create_element("div.figures").with_children(panels.iter().map(render_figure)),
            )
            .with_child(walkthrough.get_problem().filter(|_| step == 0).map(render_problem))
            .with_child(
                view.render_passage(walkthrough, &context)
                    .filter(|_| step > 0 || walkthrough.get_problem().is_none()),
            )
    };
    markup::write_html_document(
        &view.get_title(),
        create_element("body").with_children(steps.iter().map(render_step_page)),
        localizer,
    )
}
