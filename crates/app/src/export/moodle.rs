//! A Moodle XML question bank, with a category for each kind of exercise and, in it, an
//! embedded-answers question for each version.

use base64::prelude::{BASE64_STANDARD, Engine};
use grappe_i18n::Localizer;
use grappe_scene::element::{Element, create_element};
use grappe_scene::markup;

use super::sheets;
use crate::diagnostic::Diagnostic;
use crate::exercise::{Answer, Figure, Part, Problem};
use crate::lab::Lab;
use crate::settings::schema::SOLUTIONS;
use crate::view::View;

/// Replaces each of `characters` in `html` by its entity. Moodle finds its answer fields, and its
/// filters find formulas, before entities are decoded.
fn escape_characters(html: &str, characters: &str) -> String {
    html.chars()
        .map(
            |it| if characters.contains(it) { format!("&#{};", it as u32) } else { it.to_string() },
        )
        .collect()
}

fn write_escaped_html(element: &Element) -> String {
    escape_characters(&markup::write_markup(element), "{}\\$[@")
}

/// Escapes `text` for an answer field, where more characters are special. Moodle decodes the
/// entities once, and then treats the result as HTML.
fn escape_field_text(text: &str) -> String {
    escape_characters(&markup::escape_text(&markup::escape_text(text)), "{}\\$[@#~=%")
}

fn write_answer_field(part: &Part, localizer: &Localizer) -> String {
    let list_spellings = |answer: &Answer| match answer {
        Answer::Class(letters) => {
            let mut letters: Vec<String> = letters.chars().map(String::from).collect();
            letters.sort();
            ["", " ", ",", ", "].map(|separator| letters.join(separator)).to_vec()
        }
        Answer::Choice(_) => vec![escape_field_text(&part.format_answer(answer, localizer))],
        _ => {
            let intervals = answer.get_accepted_intervals();
            intervals.iter().map(|it| format!("{:e}:{:e}", it.centre, it.tolerance)).collect()
        }
    };
    let format_feedback = |answer: &Answer| {
        part.mistakes
            .iter()
            .find(|mistake| mistake.0 == *answer)
            .map(|mistake| format!("#{}", escape_field_text(&localizer.format_message(&mistake.1))))
    };
    let (kind, answers): (_, Vec<Answer>) = match part.correct_answers[0] {
        Answer::Choice(_) => ("MULTICHOICE", (0..part.options.len()).map(Answer::Choice).collect()),
        ref first => {
            let answers = part
                .correct_answers
                .iter()
                .chain(part.mistakes.iter().map(|mistake| &mistake.0))
                .cloned()
                .collect();
            (if first.get_value().is_some() { "NUMERICAL" } else { "SHORTANSWER" }, answers)
        }
    };
    let mut entries: Vec<String> = Vec::new();
    for answer in &answers {
        let grade = if part.correct_answers.contains(answer) { "=" } else { "%0%" };
        entries.extend(
            list_spellings(answer).iter().map(|text| {
                format!("{grade}{text}{}", format_feedback(answer).unwrap_or_default())
            }),
        );
    }
    entries.dedup();
    format!("{{1:{kind}:{}}}", entries.join("~"))
}

fn create_text_element(tag: &'static str, content: String) -> Element {
    create_element(tag).with_child(create_element("text").with_child(content))
}

fn create_question(
    name: String,
    problem: &Problem,
    has_solution: bool,
    view: &View,
    localizer: &Localizer,
) -> Element {
    let (mut body, mut files) = (
        write_escaped_html(&create_element("p").with_child(view.format_statement(problem))),
        Vec::new(),
    );
    for figure in &problem.figures {
        let (element, title) =
            (sheets::render_figure(figure, view, localizer), figure.create_panel(localizer).title);
        if matches!(figure, Figure::Grid(_)) {
            body += &write_escaped_html(&element)
                .replace("<table", "<table class=\"table table-sm w-auto\"");
        } else {
            let name = format!("{}.svg", figure.get_name());
            body += &format!(
                "<p><img src=\"@@PLUGINFILE@@/{name}\" alt=\"{}\" width=\"420\"></p>",
                escape_characters(&markup::escape_text(&title), "{}")
            );
            files.push(
                create_element("file")
                    .with_attribute("name", &name)
                    .with_attribute("path", "/")
                    .with_attribute("encoding", "base64")
                    .with_child(BASE64_STANDARD.encode(markup::write_markup(&element))),
            );
        }
    }
    for part in &problem.parts {
        let order_hint = if matches!(part.correct_answers[0], Answer::Class(_)) {
            localizer.get_text("moodle-letters")
        } else {
            String::new()
        };
        body += &format!(
            "<p>{} {}</p>",
            write_escaped_html(
                &create_element("span")
                    .with_child(localizer.format_message(&part.label))
                    .with_child(" ")
                    .with_child(order_hint)
            ),
            write_answer_field(part, localizer)
        );
    }
    let solution = has_solution
        .then(|| write_escaped_html(&sheets::render_solution(problem, false, view, localizer)));
    create_element("question")
        .with_attribute("type", "cloze")
        .with_child(create_text_element("name", name))
        .with_child(
            create_text_element("questiontext", body)
                .with_attribute("format", "html")
                .with_children(files),
        )
        .with_child(
            create_text_element("generalfeedback", solution.unwrap_or_default())
                .with_attribute("format", "html"),
        )
        .with_children(problem.hints.iter().map(|hint| {
            create_text_element(
                "hint",
                write_escaped_html(&create_element("p").with_child(localizer.format_message(hint))),
            )
            .with_attribute("format", "html")
        }))
}

pub(super) fn write_question_bank(lab: &Lab, localizer: &Localizer) -> Result<String, Diagnostic> {
    let (view, versions) = (View::new(lab, localizer), sheets::create_versions(lab)?);
    let (has_solution, mut quiz) =
        (!lab.get_request().settings.is(&SOLUTIONS, "no"), create_element("quiz"));
    for kind in lab.list_exercise_kinds() {
        let title = localizer.get_text(&format!("exercise-{kind}"));
        let problems = versions.iter().zip(1..).filter_map(|(version, number)| {
            Some((&version.iter().find(|it| it.0 == kind)?.1, number))
        });
        let questions: Vec<Element> = problems
            .map(|(problem, number): (_, usize)| {
                create_question(
                    format!("{title} ({number})"),
                    problem,
                    has_solution,
                    &view,
                    localizer,
                )
            })
            .collect();
        let category = create_element("question")
            .with_attribute("type", "category")
            .with_child(create_text_element("category", format!("$course$/top/Grappe/{title}")));
        quiz =
            quiz.with_child((!questions.is_empty()).then_some(category)).with_children(questions);
    }
    Ok(markup::write_xml_document(&quiz))
}
