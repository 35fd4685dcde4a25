//! A tree of elements as the text of an HTML or SVG file.

use grappe_i18n::Localizer;

use crate::element::{Element, Node, Value, create_element};
use crate::{CLASS_COLOUR_COUNT, svg};

const STYLE: [&str; 2] =
    [include_str!("../../../www/style/cards.css"), include_str!("../../../www/style/report.css")];

/// Writes a self-contained, printable page, whose content security policy forbids scripts.
pub fn write_html_document(title: &str, body: Element, localizer: &Localizer) -> String {
    let classes = (1..=CLASS_COLOUR_COUNT).map(|class| format!("--class-{class}"));
    let variables = ["--page", "--surface", "--text", "--muted", "--accent", "--grid", "--line"]
        .map(String::from);
    let colours: String = variables
        .into_iter()
        .chain(classes)
        .map(|name| format!("{name}:{};", svg::get_theme_colour(&name)))
        .collect();
    let head = create_element("head")
        .with_child(create_element("meta").with_attribute("charset", "utf-8"))
        .with_child(
            create_element("meta")
                .with_attribute("name", "viewport")
                .with_attribute("content", "width=device-width"),
        )
        .with_child(
            create_element("meta")
                .with_attribute("http-equiv", "Content-Security-Policy")
                .with_attribute("content", "default-src 'none'; style-src 'unsafe-inline'"),
        )
        .with_child(create_element("title").with_child(title))
        .with_child(
            create_element("style").with_child(format!(":root{{{colours}}}{}", STYLE.concat())),
        );
    let page = create_element("html")
        .with_attribute("lang", localizer.get_language().into())
        .with_child(head)
        .with_child(body);
    format!("<!doctype html>\n{}\n", write_markup(&page))
}

pub fn write_xml_document(root: &Element) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", write_markup(root))
}

pub fn write_markup(element: &Element) -> String {
    let mut text = String::new();
    write_element(element, &mut text);
    text
}

fn write_element(Element(tag, attributes, children): &Element, out: &mut String) {
    out.extend(["<", tag]);
    for (name, value) in attributes.iter().filter(|it| it.0 != "key") {
        out.extend([" ", name, "=\""]);
        match value {
            Value::Text(text) => append_escaped(text, out),
            Value::Flag(is_on) => out.push_str(&is_on.to_string()),
        }
        out.push('"');
    }
    out.push('>');
    for child in children {
        match child {
            // HTML decodes no entities in a style sheet. No user text ever goes into one.
            Node::Text(text) if *tag == "style" => out.push_str(text),
            Node::Text(text) => append_escaped(text, out),
            Node::Element(child) => write_element(child, out),
            Node::Nothing => {}
        }
    }
    if *tag != "meta" {
        out.extend(["</", tag, ">"]);
    }
}

pub fn escape_text(text: &str) -> String {
    let mut out = String::new();
    append_escaped(text, &mut out);
    out
}

fn append_escaped(text: &str, out: &mut String) {
    for character in text.chars() {
        match character {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            // XML 1.0 forbids these characters, even as references.
            '\0'..='\u{8}' | '\u{b}' | '\u{c}' | '\u{e}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => {
                out.push('\u{fffd}')
            }
            _ => out.push(character),
        }
    }
}
