//! The page as plain data. Text is only ever a text node or an attribute's value.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Node {
    /// Stands for an absent element, so that the indices of its siblings do not change.
    Nothing,
    Text(String),
    Element(Element),
}

/// The tag, the attributes and the children.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Element(pub &'static str, pub Vec<(&'static str, Value)>, pub Vec<Node>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Text(String),
}

/// Creates an element from `tag`, or from `tag.class other-class`.
pub fn create_element(name: &'static str) -> Element {
    match name.split_once('.') {
        Some((tag, class)) => create_element(tag).with_attribute("class", class),
        None => Element(name, Vec::new(), Vec::new()),
    }
}

impl Element {
    pub fn with_attribute(mut self, name: &'static str, value: &str) -> Self {
        self.1.push((name, Value::Text(value.to_owned())));
        self
    }

    pub fn with_flag(mut self, name: &'static str, on: bool) -> Self {
        self.1.push((name, Value::Flag(on)));
        self
    }

    /// Sets the accessible name and the tooltip, for a control whose text does not name it.
    pub fn with_label(self, name: &str) -> Self {
        self.with_attribute("aria-label", name).with_attribute("title", name)
    }

    pub fn with_action(self, action: impl Into<&'static str>) -> Self {
        self.with_attribute("data-act", action.into())
    }

    pub fn with_child(self, child: impl Into<Node>) -> Self {
        self.push_child(child.into())
    }

    #[inline(never)]
    fn push_child(mut self, child: Node) -> Self {
        self.2.push(child);
        self
    }

    pub fn with_children(self, children: impl IntoIterator<Item = Element>) -> Self {
        children.into_iter().fold(self, Self::with_child)
    }
}

pub fn create_button(action: impl Into<&'static str>, value: &str, label: &str) -> Element {
    create_element("button")
        .with_attribute("type", "button")
        .with_action(action)
        .with_attribute("value", value)
        .with_child(label)
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

impl From<Option<Element>> for Node {
    fn from(element: Option<Element>) -> Self {
        element.map_or(Self::Nothing, Self::Element)
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
