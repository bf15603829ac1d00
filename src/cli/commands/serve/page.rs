//! The playground's files, which are built into the program.

macro_rules! embedded {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../../../web/", $name)))),+] };
}

const PAGE: &[(&str, &str)] = &embedded![
    "index.html",
    "style.css",
    "icon.svg",
    "app.js",
    "backend.js",
    "controls.js",
    "dom.js",
    "downloads.js",
    "engine.js",
    "play.js",
    "solvers.js",
    "watch.js"
];

/// The media type and the text of the file at a URL's `path`.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = Some(path.trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let (name, text) = PAGE.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}
