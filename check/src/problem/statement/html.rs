//! Just enough HTML parsing to read the examples in a saved statement.

/// The inner HTML of each element with this tag name. Such elements must not be nested.
pub fn elements<'a>(html: &'a str, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let (opening, closing, mut rest) = (format!("<{name}"), format!("</{name}>"), html);
    std::iter::from_fn(move || {
        loop {
            rest = rest.split_once(&opening)?.1;
            if rest.starts_with(['>', ' ']) {
                let inside;
                (inside, rest) = rest.split_once('>')?.1.split_once(&closing)?;
                return Some(inside);
            }
        }
    })
}

/// The text of some HTML as a browser shows it: without tags, with entities decoded, and with
/// quotes around each `q` element.
pub fn text(html: &str) -> String {
    let html = html.replace("<q>", "\"").replace("</q>", "\"");
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = piece.starts_with(|first: char| first.is_ascii_alphabetic() || first == '/');
        match piece.split_once('>').filter(|_| is_tag) {
            Some((_, after)) => text += after,
            None => text.extend(["<", piece]),
        }
    }
    html_escape::decode_html_entities(&text).replace('\u{a0}', " ")
}
