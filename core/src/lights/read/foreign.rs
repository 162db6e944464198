//! Recognising files that cannot be read as boards, such as pictures and archives, to give a
//! helpful error.

use crate::{
    error::{Result, refuse},
    lights::Setup,
    message::say,
};

pub const LOOKED_AT: usize = 4096;

pub fn refuse_bytes(bytes: &[u8]) -> Result<()> {
    let start = &bytes[..bytes.len().min(LOOKED_AT)];
    let picture = |format: &str| (say::a_picture(format), say::type_the_cells());
    let (kind, advice) = match start {
        [0x89, b'P', b'N', b'G', ..] => picture("PNG"),
        [0xff, 0xd8, 0xff, ..] => picture("JPEG"),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => picture("BMP"),
        _ if start.starts_with(b"GIF87a") || start.starts_with(b"GIF89a") => picture("GIF"),
        _ if start.starts_with(b"RIFF") => picture("WebP"),
        _ if start.starts_with(b"%PDF-") => (say::a_pdf_document(), say::copy_the_cells()),
        _ if start.starts_with(b"{\\rtf") => (say::an_rtf_document(), say::copy_the_cells()),
        [b'P', b'K', 3, 4, ..] => (say::a_zip_archive(), say::copy_the_cells()),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => (say::an_office_document(), say::copy_the_cells()),
        [0x1f, 0x8b, ..] => (say::a_gzip_archive(), say::unpack_it()),
        _ if start.starts_with(b"\x93NUMPY") => (say::a_numpy_array(), say::use_savetxt()),
        _ if start.starts_with(b"SAVEFILE:") => (say::a_saved_game(), say::copy_the_game_id()),
        [b'P', b'2' | b'3' | b'5' | b'6', b'\n', rest @ ..]
            if rest.split(|&byte| byte == b'\n').take(3).any(|line| line == b"255") =>
        {
            (say::a_colour_picture(), say::save_as_pbm())
        }
        _ if start.contains(&0) && encoding_rs::Encoding::for_bom(start).is_none() => {
            (say::binary_data(), say::save_as_utf8())
        }
        _ => return Ok(()),
    };
    refuse!(say::foreign_file(kind, advice))
}

/// Fails on the files that `refuse_bytes` refuses. Unless the user chose a format, it also fails on
/// markup such as HTML, and on bit masks such as `0x1f`.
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
        refuse!(say::markup());
    }
    let digits = start.strip_prefix("0x").or(start.strip_prefix("0b")).unwrap_or_default();
    if digits.starts_with(|digit: char| digit.is_ascii_hexdigit())
        && setup.lit_symbols.is_none()
        && setup.symbols.is_none()
    {
        refuse!(say::bit_mask(say::type_the_cells()));
    }
    Ok(())
}
