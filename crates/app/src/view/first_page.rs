//! The opening page, rendered at build time so that it can be displayed before the module loads.

use grappe_i18n::Localizer;
use grappe_scene::element::{Element, Node, Value};
use grappe_scene::{CLASS_COLOUR_COUNT, ColourToken, point, svg};

use crate::lab::Lab;
use crate::walkthrough::render_panel;

/// Returns the page of a lab with no attribute, with an SVG in place of each panel's canvas.
pub fn render_first_page(localizer: &Localizer) -> Element {
    let mut lab = Lab::new(&[<&str>::from(localizer.get_language()).to_owned()], || 1);
    lab.configure(Vec::new(), &[], None);
    while let Some((job_id, job)) = lab.get_job_id().zip(lab.serialise_job()) {
        lab.finish_job(job_id, &crate::job::run_bytes(&job, &mut |_| {}));
    }
    let mut page = super::render_page(&lab, localizer).root;
    let (Some(result), context) = (&lab.shown, lab.get_resting_context(localizer)) else {
        return page;
    };
    let panels = result.walkthrough.list_panels(&context);
    visit_elements(&mut page, &mut |element| {
        let is_canvas_of =
            |name: &str| element.1.contains(&("data-panel", Value::Text(name.into())));
        if let Some(panel) = panels.iter().find(|panel| is_canvas_of(panel.name)) {
            *element = render_panel(&*result.walkthrough, panel, &context, point(760.0, 440.0));
        }
        use_theme_colours(element);
    });
    page
}

fn visit_elements(element: &mut Element, visitor: &mut dyn FnMut(&mut Element)) {
    visitor(element);
    for child in &mut element.2 {
        if let Node::Element(child) = child {
            visit_elements(child, visitor);
        }
    }
}

/// Replaces the light theme's colours by their CSS variables, which follow the user's theme.
fn use_theme_colours(element: &mut Element) {
    for (_, value) in element.1.iter_mut().filter(|it| ["fill", "stroke"].contains(&it.0)) {
        let tokens = [
            ColourToken::Text,
            ColourToken::Muted,
            ColourToken::Grid,
            ColourToken::Surface,
            ColourToken::Accent,
        ]
        .into_iter();
        let mut variables = tokens
            .chain((0..CLASS_COLOUR_COUNT).map(ColourToken::Class))
            .map(ColourToken::get_css_variable);
        if let Some(variable) =
            variables.find(|it| *value == Value::Text(svg::get_theme_colour(it).into()))
        {
            *value = Value::Text(format!("var({variable})"));
        }
    }
}
