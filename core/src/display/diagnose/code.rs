//! Generating C code that compensates for a diagnosed wiring, as far as software can.

use super::{miswiring::Miswiring, quirk::Quirk};
use crate::display::{Font, FrameFormat};

const TRANSPOSE: &str = "\
// Exchanges the roles of digits and segments: bit j of byte i becomes bit i of byte j.
void transpose(const uint8_t in[8], uint8_t out[8]) {
  for (int j = 0; j < 8; j++) {
    out[j] = 0;
    for (int i = 0; i < 8; i++) out[j] |= (in[i] >> j & 1) << i;
  }
}";

fn array(name: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    format!("const {name}[{}] = {{{}}};", items.len(), items.join(", "))
}

/// C code that compensates for a miswired decoder. `inputs` says what the decoder's inputs A to D
/// receive, as in `BACD`.
fn decoder_code(inputs: &str) -> String {
    let bits: Option<Vec<u32>> =
        inputs.chars().map(|input| u32::from(input).checked_sub('A'.into())).collect();
    let Some(bits) = bits else { return "// No code mends an input that is stuck.".into() };
    let value =
        |digit: u32| (0..4).map(|at| (digit >> at & 1) << bits[at]).sum::<u32>().to_string();
    format!(
        "// The values to give the decoder for 0 to 9.\n{}",
        array("uint8_t VALUES", (0..10).map(value))
    )
}

impl Miswiring {
    pub(super) fn table(&self, font: Font, format: &FrameFormat, is_rotated: bool) -> [u8; 10] {
        font.glyphs().map(|glyph| format.encode(self.drive(glyph.0, is_rotated)))
    }

    pub(super) fn code(&self, font: Font, format: &FrameFormat) -> String {
        if let Some(inputs) = self.quirk.and_then(Quirk::decoder_inputs) {
            return decoder_code(&inputs);
        }
        let table = |name, is_rotated| {
            array(
                name,
                self.table(font, format, is_rotated).iter().map(|byte| format!("0x{byte:02X}")),
            )
        };
        let (order, places) = (self.digit_order(), self.digit_order().len());
        let is_mixed = !self.rotated().is_empty() && !self.is_all_rotated();
        let mut lines = vec![
            "// The bytes that show 0 to 9 on this display.".into(),
            table("uint8_t DIGITS", self.is_all_rotated()),
        ];
        if is_mixed {
            let flags = self.layout.rotated.iter().map(|&own| u8::from(own).to_string());
            lines.push("// The same for the places that are upside down.".into());
            lines.extend([table("uint8_t ROTATED", true), array("uint8_t IS_ROTATED", flags)]);
        }
        lines.extend(self.is_transposed.then(|| TRANSPOSE.into()));
        if is_mixed || self.is_transposed || self.lit_places().any(|at| order[at] != Some(at)) {
            let (digits, blank) = (self.digits, format.encode(self.drive(0, false)));
            let (filled, table) = (
                if self.is_transposed { "plain" } else { "bytes" },
                if is_mixed { "(IS_ROTATED[i] ? ROTATED : DIGITS)" } else { "DIGITS" },
            );
            lines.extend([
                "// The digit for place i, from the left, goes at index PLACES[i]. None reaches a place of -1.".into(),
                array("int8_t PLACES", order.iter().map(|digit| digit.map_or("-1".into(), |at| at.to_string()))),
                "// Fills `bytes` with what to send, so that the places show `digits`.".into(),
                format!("void encode(const uint8_t digits[{places}], uint8_t bytes[{digits}]) {{"),
            ]);
            lines.extend(self.is_transposed.then(|| "  uint8_t plain[8];".into()));
            lines
                .push(format!("  for (int i = 0; i < {digits}; i++) {filled}[i] = 0x{blank:02X};"));
            lines.push(format!("  for (int i = 0; i < {places}; i++)\n    if (PLACES[i] >= 0) {filled}[PLACES[i]] = {table}[digits[i]];"));
            lines.extend(self.is_transposed.then(|| "  transpose(plain, bytes);".into()));
            lines.push("}".into());
        }
        lines.extend(
            (!self.shorted().is_empty()).then(|| "// No code parts wires that touch.".into()),
        );
        lines.extend(self.ghosting().map(|_| {
            "// To change digits: darken all segments, switch the digit, then send its byte.".into()
        }));
        lines.extend(self.has_faults().then(|| "// No code mends a dead or stuck segment.".into()));
        lines.extend(
            (!self.joined().is_empty()).then(|| "// No code parts places that are joined.".into()),
        );
        lines.join("\n")
    }
}
