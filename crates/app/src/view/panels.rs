//! The panels of a walkthrough: canvases and text tables, with their tools.

use grappe_scene::element::{Element, create_button, create_element};
use grappe_scene::{CLASS_COLOUR_COUNT, Glyph, Target, text_alternative};
use strum::VariantNames;

use super::icons::{ERASE, GRID, MOVE, PAINT, REDO, UNDO, create_icon};
use super::{View, create_heading};
use crate::lab::{Action, Direction, Tool};
use crate::settings::link;
use crate::settings::schema::{PANELS, PICTURES};
use crate::walkthrough::{Cell, Emphasis, Panel, Row, TextTable};

impl View<'_> {
    pub(super) fn render_panels(&self, panels: &[Panel]) -> Element {
        let find_panel = |name: &str| panels.iter().find(|panel| panel.name == name);
        let default_name = match () {
            () if self.lab.get_guess_prompt().is_some() => crate::pictures::cloud::CLOUD_PANEL,
            () if self.settings.has_exercise() && self.lab.get_step() == 0 => "given",
            () => self.settings.list(&PANELS).first().copied().unwrap_or_default(),
        };
        let selected = self.lab.tab.as_deref().and_then(find_panel).or(find_panel(default_name));
        let is_current =
            |panel: &Panel| selected.or(panels.last()).is_some_and(|it| it.name == panel.name);
        let render_tab = |panel: &Panel| {
            create_button(Action::Tab, panel.name, &self.get_text(&format!("tab-{}", panel.name)))
                .with_flag("aria-pressed", is_current(panel))
        };
        create_element("div.panels")
            .with_child(
                (panels.len() > 1).then(|| {
                    create_element("div.tabs").with_children(panels.iter().map(render_tab))
                }),
            )
            .with_children(panels.iter().map(|panel| {
                self.render_panel_card(panel).with_flag("data-current", is_current(panel))
            }))
    }

    fn render_panel_card(&self, panel: &Panel) -> Element {
        let suggestions = panel.buttons.iter().map(|(symbol, suggestion)| {
            create_button(Action::Change, &link::encode(&suggestion.change), symbol)
                .with_label(&self.localizer.format_message(&suggestion.label))
        });
        let has_pictures = self.settings.is(&PICTURES, "yes");
        let toggle = panel.text_table.is_none().then(|| {
            let toggle = create_button(Action::Pick, if has_pictures { "no" } else { "" }, "")
                .with_attribute("name", PICTURES.name);
            toggle
                .with_label(&self.get_text("as-table"))
                .with_flag("aria-pressed", !has_pictures)
                .with_child(create_icon(GRID))
        });
        let tools = create_element("div.tools")
            .with_child(toggle)
            .with_children(suggestions)
            .with_children(self.render_tools(panel));
        let needs_text_alternative = !has_pictures && panel.text_table.is_none();
        let alternative =
            self.lab.shown.as_ref().filter(|_| needs_text_alternative).map(|result| {
                let context = self.lab.get_resting_context(self.localizer);
                text_alternative::create_text_alternative(
                    &|scene| result.walkthrough.draw_panel(panel.name, &context, scene),
                    self.localizer,
                )
            });
        let body = match panel.text_table.as_ref().or(alternative.as_ref()) {
            Some(text_table) => {
                self.render_text_table(text_table).with_attribute("aria-label", &panel.title)
            }
            None => {
                let canvas = create_element("canvas")
                    .with_attribute("data-panel", panel.name)
                    .with_attribute("role", "application")
                    .with_attribute("tabindex", "0")
                    .with_attribute("aria-description", &self.get_text("picture-keys"));
                create_element("div.surface").with_child(
                    canvas
                        .with_attribute("aria-label", &format!("{} — {}", panel.title, panel.hint)),
                )
            }
        };
        create_element("div.card panel")
            .with_attribute("key", panel.name)
            .with_attribute("style", &format!("flex-grow:{}", 100.0 * panel.width))
            .with_child(create_heading(&panel.title, &panel.hint).with_child(tools))
            .with_child(body)
    }

    fn render_tools(&self, panel: &Panel) -> Vec<Element> {
        let mut tools = Vec::new();
        for (name, path) in Tool::VARIANTS
            .iter()
            .zip([MOVE, PAINT, ERASE])
            .filter(|_| self.lab.can_edit(panel.name))
        {
            let adds_point = *name == "move" && self.settings.method().adds_point_on_click;
            let tool =
                create_button(Action::Tool, name, "")
                    .with_label(&self.get_text(&format!(
                        "tool-{name}{}",
                        if adds_point { "-or-add" } else { "" }
                    )))
                    .with_child(create_icon(path));
            tools.push(tool.with_flag("aria-pressed", <&str>::from(self.lab.tool) == *name));
        }
        let can_step = |direction| self.lab.can_step_history(direction);
        if panel.name == crate::pictures::cloud::CLOUD_PANEL
            && (can_step(Direction::Undo) || can_step(Direction::Redo))
        {
            tools.extend(self.render_history_buttons());
        }
        tools
    }

    pub(super) fn render_history_buttons(&self) -> [Element; 2] {
        let render_button = |(action, direction, path): (Action, Direction, &str)| {
            create_button(action, "", "")
                .with_label(&self.get_text(action.into()))
                .with_flag("aria-disabled", !self.lab.can_step_history(direction))
                .with_child(create_icon(path))
        };
        [(Action::Undo, Direction::Undo, UNDO), (Action::Redo, Direction::Redo, REDO)]
            .map(render_button)
    }

    pub(crate) fn render_text_table(&self, text_table: &TextTable) -> Element {
        let header_row =
            create_element("tr").with_children(text_table.headers.iter().map(|name| {
                create_element("th").with_attribute("scope", "col").with_child(name.as_str())
            }));
        let table = create_element("table")
            .with_flag("data-dense", text_table.headers.len() > 6)
            .with_child(create_element("thead").with_child(header_row))
            .with_child(
                create_element("tbody").with_children(text_table.rows.iter().map(render_row)),
            );
        create_element("div.listing")
            .with_attribute("tabindex", "0")
            .with_attribute("role", "group")
            .with_child(table)
            .with_child(create_element("p.hint").with_child(text_table.footnote.as_str()))
    }
}

fn apply_emphasis_and_target(
    element: Element,
    emphasis: Emphasis,
    target: Option<Target>,
) -> Element {
    let element = element.with_attribute("class", emphasis.into());
    match target {
        Some(target) => element.with_attribute("data-target", &target.to_attribute()),
        None => element,
    }
}

fn render_row(row: &Row) -> Element {
    let detail = (!row.detail.is_empty()).then(|| {
        create_element("small").with_attribute("title", &row.detail).with_child(row.detail.as_str())
    });
    let name = create_element("th")
        .with_attribute("scope", "row")
        .with_child(row.swatch.map(render_swatch))
        .with_child(row.name.as_str())
        .with_child(detail);
    let render_cell = |cell: &Cell| {
        apply_emphasis_and_target(create_element("td"), cell.emphasis, cell.target)
            .with_attribute("style", &format!("--shade:{:.0}%", 20.0 * cell.shade))
            .with_child(cell.text.as_str())
    };
    apply_emphasis_and_target(create_element("tr"), row.emphasis, row.target)
        .with_child(name)
        .with_children(row.cells.iter().map(render_cell))
}

fn render_swatch(class: usize) -> Element {
    let corners: Vec<String> = Glyph::from_class(Some(class))
        .get_corners()
        .iter()
        .map(|it| format!("{},{}", it.x, it.y))
        .collect();
    let shape = if corners.is_empty() {
        create_element("circle").with_attribute("r", "1")
    } else {
        create_element("polygon").with_attribute("points", &corners.join(" "))
    };
    create_element("svg.swatch")
        .with_attribute("viewBox", "-1.4 -1.4 2.8 2.8")
        .with_attribute("aria-hidden", "true")
        .with_attribute("style", &format!("fill:var(--class-{})", class % CLASS_COLOUR_COUNT + 1))
        .with_child(shape)
}
