//! Assembles a script from the sections of the files in `templates/`.
//!
//! A section starts with a line `## name`, or `## name: dependency dependency`. Each dependency is a
//! section that is written once, above the data: an import, if it is named `import-…`, or else a
//! function. In a section, `«name»` stands for an argument or else for a message of `script.ftl`.

use std::fmt::Display;

use grappe_i18n::Localizer;

use super::Dialect;

/// The column after which a comment that has a line of its own is wrapped.
const COMMENT_WIDTH: usize = 90;

pub type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

macro_rules! include_templates {
    ($extension:literal) => {
        include_templates!($extension: "data" "kmeans" "trees" "factors" "splits" "statistics")
    };
    ($extension:literal: $($file:literal)*) => {
        concat!($("\n", include_str!(concat!("templates/", $file, $extension))),*)
    };
}

pub struct Output<'a> {
    templates: &'static str,
    localizer: &'a Localizer,
    imports: String,
    functions: String,
    body: String,
    written_dependencies: Vec<String>,
}

impl<'a> Output<'a> {
    pub fn new(dialect: Dialect, localizer: &'a Localizer) -> Self {
        let templates = match dialect {
            Dialect::R => include_templates!(".R"),
            Dialect::Python => include_templates!(".py"),
        };
        let [imports, functions, body] = Default::default();
        Self { templates, localizer, imports, functions, body, written_dependencies: Vec::new() }
    }

    pub fn write_section(&mut self, name: &str, arguments: Arguments) {
        let text = self.render_section(name, arguments);
        // A comment or a function starts a paragraph, unless it comes under a comment.
        let is_under_comment = self.body.lines().next_back().is_some_and(|it| it.starts_with('#'));
        if (text.starts_with('#') || text.starts_with("def ")) && !is_under_comment {
            self.body.push('\n');
        }
        self.body += &text;
    }

    /// Starts a paragraph with the message `key`.
    pub fn write_comment(&mut self, key: &str) {
        self.body += &format!("\n{}", self.format_comment(key));
    }

    /// Writes an import or a function, unless the script has it already.
    pub fn write_dependency(&mut self, name: &str) {
        if self.written_dependencies.iter().any(|it| it == name) {
            return;
        }
        self.written_dependencies.push(name.to_owned());
        let text = self.render_section(name, &[]);
        if name.starts_with("import-") {
            self.imports += &text;
        } else {
            self.functions += &format!("\n{text}");
        }
    }

    /// Writes the dependencies of a section, and returns its lines.
    fn render_section(&mut self, name: &str, arguments: Arguments) -> String {
        let (dependencies, text) = self.find_section(name);
        dependencies.split_whitespace().for_each(|it| self.write_dependency(it));
        text.lines().map(|line| self.format_line(line, arguments)).collect()
    }

    /// Returns the text of a section that is part of an expression.
    pub fn format_section(&self, name: &str, arguments: Arguments) -> String {
        self.substitute(self.find_section(name).1, arguments)
    }

    /// Returns the script, under the message `heading`.
    pub fn finish(self, heading: &str) -> String {
        [self.format_comment(heading), self.imports, self.functions, self.body].concat()
    }

    /// Returns the dependencies of a section, and its text.
    fn find_section(&self, name: &str) -> (&'static str, &'static str) {
        let mut sections = self.templates.split("\n## ").filter_map(|section| {
            let (heading, text) = section.split_once('\n')?;
            let (own_name, dependencies) = heading.split_once(':').unwrap_or((heading, ""));
            (own_name.trim_end() == name).then_some((dependencies, text.trim()))
        });
        sections.next().unwrap_or_else(|| unreachable!("no template section is named {name}"))
    }

    fn format_comment(&self, key: &str) -> String {
        self.format_line(&format!("# «{key}»"), &[])
    }

    fn format_line(&self, template: &str, arguments: Arguments) -> String {
        let line = self.substitute(template, arguments);
        let indentation = &template[..template.len() - template.trim_start().len()];
        if !template.trim_start().starts_with('#') {
            return line + "\n";
        }
        let (mut wrapped, mut width) = (format!("{indentation}#"), 0);
        for word in line.split(' ').filter(|word| !word.is_empty()).skip(1) {
            if width + word.chars().count() > COMMENT_WIDTH {
                (wrapped, width) = (format!("{wrapped}\n{indentation}#"), 0);
            }
            width += word.chars().count() + 1;
            wrapped += &format!(" {word}");
        }
        wrapped + "\n"
    }

    /// Only `template` is searched for placeholders, so a user's text can never be taken for one.
    fn substitute(&self, template: &str, arguments: Arguments) -> String {
        let resolve = |(index, piece): (usize, &str)| match arguments
            .iter()
            .find(|argument| argument.0 == piece)
        {
            _ if index.is_multiple_of(2) => piece.to_owned(),
            Some((_, value)) => value.to_string(),
            None => self.localizer.get_text(piece).replace('\u{a0}', " "),
        };
        template.split(['«', '»']).enumerate().map(resolve).collect()
    }
}
