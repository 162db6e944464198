//! Files that are no boards, or that keep them in a way that is not read.

use crate::{
    error::{Result, refuse},
    lights::Setup,
};

const TYPE_IT: &str = "type its cells as rows of 0s and 1s";
const SAVE_AS_TEXT: &str = "copy the cells, or save them as CSV or plain text";
const SIGNATURES: [(&[u8], &str, &str); 12] = [
    (b"\x89PNG", "a PNG picture", TYPE_IT),
    (b"\xff\xd8\xff", "a JPEG picture", TYPE_IT),
    (b"GIF87a", "a GIF picture", TYPE_IT),
    (b"GIF89a", "a GIF picture", TYPE_IT),
    (b"RIFF", "a WebP picture", TYPE_IT),
    (b"%PDF-", "a PDF document", SAVE_AS_TEXT),
    (b"{\\rtf", "an RTF document", SAVE_AS_TEXT),
    (b"PK\x03\x04", "a workbook, a document or a ZIP archive", SAVE_AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "an Office document", SAVE_AS_TEXT),
    (b"\x1f\x8b", "a gzip archive", "unpack it first"),
    (b"\x93NUMPY", "numpy's binary array", "write it with savetxt, or print it"),
    (
        b"SAVEFILE:",
        "a saved game of Simon Tatham's",
        "in Flip, copy the Game ID (Game, then Specific) instead",
    ),
];
pub const LOOKED_AT: usize = 4096;

pub fn refuse_bytes(bytes: &[u8]) -> Result<()> {
    let start = &bytes[..bytes.len().min(LOOKED_AT)];
    let (kind, advice) = match (
        SIGNATURES.into_iter().find(|(signature, ..)| start.starts_with(signature)),
        start,
    ) {
        (Some((_, kind, advice)), _) => (kind, advice),
        (_, [b'P', b'2' | b'3' | b'5' | b'6', b'\n', rest @ ..])
            if rest.split(|&byte| byte == b'\n').take(3).any(|line| line == b"255") =>
        {
            ("a grey or colour picture", "save it as PBM, with a pixel for each cell")
        }
        (_, [b'B', b'M', _, _, _, _, 0, 0, ..]) => ("a BMP picture", TYPE_IT),
        _ if start.contains(&0) && encoding_rs::Encoding::for_bom(start).is_none() => {
            ("binary data", "save the board as UTF-8 text")
        }
        _ => return Ok(()),
    };
    refuse!("this seems to be {kind}, which is not read; {advice}")
}

/// Markup and bit masks, unless a format is chosen.
pub fn refuse_text(text: &str, setup: &Setup) -> Result<()> {
    refuse_bytes(text.as_bytes())?;
    if setup.format.is_some() {
        return Ok(());
    }
    let start = text[..text.floor_char_boundary(LOOKED_AT)].trim_start();
    let has_tag = |opening: &str| {
        start
            .match_indices(opening)
            .any(|(at, _)| start[at + opening.len()..].starts_with(char::is_alphabetic))
    };
    if start.starts_with('<')
        && (has_tag("<?") || has_tag("</") || has_tag("<!") || start.contains("/>"))
    {
        refuse!(
            "this seems to be XML or HTML, which is not read; copy out the cells, with a line for each row or each board"
        );
    }
    let digits = start.strip_prefix("0x").or(start.strip_prefix("0b")).unwrap_or_default();
    if digits.starts_with(|digit: char| digit.is_ascii_hexdigit())
        && setup.lit_symbols.is_none()
        && setup.symbols.is_none()
    {
        refuse!("this seems to be a bit mask, whose order of bits is not known; {TYPE_IT}");
    }
    Ok(())
}
