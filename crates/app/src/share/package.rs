//! The app and one lab as a single HTML file, alone or in a SCORM 1.2 package.

use grappe_scene::element::{Element, create_element};
use grappe_scene::markup;

/// Returns `template`, which is `grappe-offline.html`, with its title and first lab replaced.
pub fn write_page(template: &[u8], lab: Element, title: &str, is_scorm: bool) -> Option<String> {
    let (before, rest) = str::from_utf8(template).ok()?.split_once("<grappe-lab link>")?;
    let (head, (_, body)) =
        before.split_once("<title>").and_then(|it| Some((it.0, it.1.split_once("</title>")?)))?;
    let before =
        &[head, &markup::write_markup(&create_element("title").with_child(title)), body].concat();
    let lab = markup::write_markup(
        &if is_scorm { lab.with_attribute("scorm", "") } else { lab }.with_attribute("link", ""),
    );
    // The element's content is kept, as the fallback for when it cannot start.
    Some([before.as_str(), lab.strip_suffix("</grappe-lab>")?, rest].concat())
}

/// Returns the name and the text of each file of the SCORM package of `page`, as JSON.
pub fn list_scorm_entries(page: &str, title: &str) -> String {
    serde_json::json!([["imsmanifest.xml", write_manifest(title)], ["index.html", page]])
        .to_string()
}

fn write_manifest(title: &str) -> String {
    let create_title =
        || create_element("title").with_child(title.chars().take(200).collect::<String>());
    let item = create_element("item")
        .with_attribute("identifier", "item")
        .with_attribute("identifierref", "page")
        .with_child(create_title());
    let resource = create_element("resource")
        .with_attribute("identifier", "page")
        .with_attribute("type", "webcontent")
        .with_attribute("adlcp:scormtype", "sco")
        .with_attribute("href", "index.html");
    let manifest = create_element("manifest")
        .with_attribute("identifier", "grappe")
        .with_attribute("version", "1")
        .with_attribute("xmlns", "http://www.imsproject.org/xsd/imscp_rootv1p1p2")
        .with_attribute("xmlns:adlcp", "http://www.adlnet.org/xsd/adlcp_rootv1p2")
        .with_child(
            create_element("metadata")
                .with_child(create_element("schema").with_child("ADL SCORM"))
                .with_child(create_element("schemaversion").with_child("1.2")),
        )
        .with_child(
            create_element("organizations").with_attribute("default", "course").with_child(
                create_element("organization")
                    .with_attribute("identifier", "course")
                    .with_child(create_title())
                    .with_child(item),
            ),
        )
        .with_child(create_element("resources").with_child(
            resource.with_child(create_element("file").with_attribute("href", "index.html")),
        ));
    markup::write_xml_document(&manifest)
}
