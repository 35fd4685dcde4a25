//! Renders a lesson's Markdown as elements. Raw HTML stays text, images are not fetched, and links
//! lead only to the lab, the glossary, an exercise or the web.

use grappe_i18n::FormulaBuilder;
use grappe_scene::element::{Element, Node, create_button, create_element};
use grappe_scene::math::{render_block_formula, render_inline_formula};
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::View;
use crate::course::faults::check_link;
use crate::lab::Action;
use crate::settings::schema::{DATA, EXERCISE, PANELS};
use crate::settings::{Change, PAPER, link};

/// The maximum nesting depth of elements, and the maximum length of a formula.
const MAX_NESTING_DEPTH: usize = 24;
const MAX_FORMULA_BYTES: usize = 300;

impl View<'_> {
    pub(super) fn render_markdown(&self, markdown: &str) -> Element {
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION;
        let (mut stack, mut skipped_depth) = (vec![create_element("div.prose")], 0);
        for event in Parser::new_ext(markdown, options) {
            let node: Node = match event {
                Event::Start(_) if stack.len() > MAX_NESTING_DEPTH => {
                    skipped_depth += 1;
                    continue;
                }
                Event::Start(tag) => {
                    let is_in_header =
                        stack.last().is_some_and(|it| it.0 == "tr" && !it.1.is_empty());
                    stack.push(self.create_tag_element(&tag, is_in_header));
                    continue;
                }
                Event::End(_) if skipped_depth > 0 => {
                    skipped_depth -= 1;
                    continue;
                }
                Event::End(_) => stack.pop().into(),
                Event::Code(text) => create_element("code").with_child(&*text).into(),
                Event::InlineMath(text) | Event::DisplayMath(text)
                    if text.len() > MAX_FORMULA_BYTES || text.contains(['#', '!']) =>
                {
                    (*text).into()
                }
                Event::InlineMath(text) => render_inline_formula(
                    &FormulaBuilder::default().append_notation(&text, Vec::new()).build_formula(),
                    self.localizer,
                )
                .into(),
                Event::DisplayMath(text) => render_block_formula(
                    &FormulaBuilder::default().append_notation(&text, Vec::new()).build_formula(),
                    self.localizer,
                )
                .into(),
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    self.localizer.get_language().apply_typography(&text).into()
                }
                Event::HardBreak => create_element("br").into(),
                _ => " ".into(),
            };
            stack.last_mut().into_iter().for_each(|parent| parent.2.push(node.clone()));
        }
        stack.swap_remove(0)
    }

    /// Renders `markdown` as a `span`, without its top-level paragraph elements.
    pub(super) fn render_inline_markdown(&self, markdown: &str) -> Element {
        let unwrap_paragraph = |node: Node| {
            if let Node::Element(Element("p", _, children)) = node { children } else { vec![node] }
        };
        Element(
            "span",
            Vec::new(),
            self.render_markdown(markdown).2.into_iter().flat_map(unwrap_paragraph).collect(),
        )
    }

    fn create_tag_element(&self, tag: &Tag, is_in_header: bool) -> Element {
        match tag {
            Tag::Paragraph | Tag::HtmlBlock => create_element("p"),
            Tag::Heading { .. } => create_element("h3"),
            Tag::BlockQuote(_) => create_element("blockquote")
                .with_child(create_element("b").with_child(self.get_text("lesson-your-turn"))),
            Tag::CodeBlock(_) => create_element("pre"),
            Tag::List(Some(first)) => {
                create_element("ol").with_attribute("start", &first.to_string())
            }
            Tag::List(None) => create_element("ul"),
            Tag::Item => create_element("li"),
            Tag::Table(_) => create_element("table"),
            Tag::TableHead => create_element("tr.hint"),
            Tag::TableRow => create_element("tr"),
            Tag::TableCell => create_element(if is_in_header { "th" } else { "td" }),
            Tag::Emphasis => create_element("em"),
            Tag::Strong => create_element("strong"),
            Tag::Link { dest_url, .. } => self.render_link(dest_url),
            _ => create_element("span"),
        }
    }

    fn render_link(&self, target: &str) -> Element {
        match (target.strip_prefix('#'), target.split_once(':')) {
            _ if check_link(target).is_err() => create_element("span"),
            (Some(change), _) => {
                create_button(Action::Change, change, "").with_attribute("class", "link")
            }
            (_, Some(("term", key))) => create_button(Action::Course, key, "")
                .with_attribute("name", "term")
                .with_attribute("class", "link term")
                .with_flag("aria-expanded", self.lab.course.task.open_term.as_deref() == Some(key)),
            (_, Some(("exercise", kind))) => {
                let change =
                    Change::of(&PANELS, "").out_of_lesson().and(&DATA, PAPER).and(&EXERCISE, kind);
                create_button(Action::Change, &link::encode(&change), "")
                    .with_attribute("class", "link")
            }
            (_, Some(("http" | "https", _))) => create_element("a")
                .with_attribute("href", target)
                .with_attribute("target", "_blank")
                .with_attribute("rel", "noopener noreferrer"),
            _ => create_element("span"),
        }
    }
}
