//! The language of errors, notes and help, and of all that `check` and `problems` print.

use std::sync::LazyLock;

use fewest_core::Locale;

/// The language of this run. The arguments are scanned for `--lang` without clap, because clap's
/// own help and errors already need the language.
static LOCALE: LazyLock<Locale> = LazyLock::new(|| {
    let arguments = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = arguments
        .take_while(|word| word != "--")
        .flat_map(|word| word.splitn(2, '=').map(String::from).collect::<Vec<_>>())
        .collect();
    if words.iter().any(|word| word == "--json") {
        return Locale::English;
    }
    let chosen = words.windows(2).rfind(|pair| pair[0] == "--lang").map(|pair| pair[1].clone());
    chosen.or_else(sys_locale::get_locale).and_then(|tag| tag.parse().ok()).unwrap_or_default()
});

/// The language from `--lang`, or else the system's. With `--json` it is always English.
pub fn locale() -> Locale {
    *LOCALE
}
