//! Serves the built site on loopback.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// Serves the directory `site`. If `port` is `None`, binds to 8080, or to any free port if 8080 is
/// in use.
pub fn serve_site(site: &Path, port: Option<u16>) -> Result<()> {
    let bind = |port: u16| {
        Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("port {port}: {error}"))
    };
    let server = port.map_or_else(|| bind(8080).or_else(|_| bind(0)), bind)?;
    println!("Grappe is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = Path::new(if name.is_empty() { "index.html" } else { name });
        let is_inside_site =
            name.components().all(|component| matches!(component, Component::Normal(_)));
        let file = Some(site.join(name))
            .filter(|path| is_inside_site && path.is_file())
            .and_then(|path| File::open(path).ok());
        let content_type = Header::from_bytes(
            "Content-Type",
            mime_guess::from_path(name).first_or_octet_stream().as_ref(),
        );
        // An error here means that the client closed the connection.
        let _ = match file.zip(content_type.ok()) {
            Some((file, content_type)) => {
                request.respond(Response::from_file(file).with_header(content_type))
            }
            None => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
