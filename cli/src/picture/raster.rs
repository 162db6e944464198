//! PNG and PBM, written a row at a time.

use std::{io::Write, iter::repeat_n};

use anyhow::{Context, Result};
use fewest_core::lights::Board;

use super::scene::{BACKGROUND, Colour, Scene, Shape, mix};

/// Writes a plan as a binary PBM picture, in which a black pixel is a press.
pub fn write_pbm(file: &mut impl Write, plan: &Board) -> Result<()> {
    writeln!(file, "P4\n{} {}", plan.columns(), plan.rows())?;
    let mut bytes = vec![0; plan.columns().div_ceil(8)];
    for row in 0..plan.rows() {
        bytes.fill(0);
        for (column, presses) in plan.row(row).enumerate() {
            bytes[column / 8] |= u8::from(presses == Some(1)) << (7 - column % 8);
        }
        file.write_all(&bytes)?;
    }
    Ok(())
}

pub fn write_png(file: &mut impl Write, scene: &Scene<'_>) -> Result<()> {
    let (width, height) = scene.size();
    let encoder = png::Encoder::new(file, width.try_into()?, height.try_into()?);
    if scene.is_detailed { write_shapes(encoder, scene) } else { write_pattern(encoder, scene) }
}

fn write_shapes(mut encoder: png::Encoder<'_, impl Write>, scene: &Scene<'_>) -> Result<()> {
    encoder.set_color(png::ColorType::Rgb);
    let colours = |row: usize, y: usize, line: &mut Vec<Colour>| {
        for column in 0..scene.plan.columns() {
            let shapes = scene.shapes(row, column);
            line.extend((0..scene.cell).map(|x| pixel(&shapes, (x, y), scene.cell)));
        }
    };
    write_lines(encoder, scene, BACKGROUND, colours, |line| line.as_flattened().to_vec())
}

/// Writes a large plan as a PNG with a palette, using as few bits for each pixel as the palette
/// allows.
fn write_pattern(mut encoder: png::Encoder<'_, impl Write>, scene: &Scene<'_>) -> Result<()> {
    let plan = scene.plan;
    let has_holes = (0..plan.rows()).any(|row| plan.row(row).any(|cell| cell.is_none()));
    // With all 256 numbers of presses in use, holes share the background's colour.
    let hole = plan.max().checked_add(1).filter(|_| has_holes);
    let cells = (0..=plan.max()).map(Some).chain(hole.map(|_| None));
    let palette: Vec<Colour> = cells.map(|presses| scene.flat_colour(presses)).collect();
    let bits = (palette.len().next_power_of_two().ilog2() as u8).next_power_of_two();
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::from_u8(bits).context("a palette has up to 256 colours")?);
    encoder.set_palette(palette.concat());
    encoder.set_filter(png::Filter::NoFilter);
    // A large plan is mostly noise, so use the fastest level that still stores incompressible data
    // as it is.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let indices = |row: usize, _, line: &mut Vec<u8>| match scene.cell {
        1 => line.extend(plan.row(row).map(|presses| presses.or(hole).unwrap_or(0) as u8)),
        cell => line.extend(
            plan.row(row).flat_map(|presses| repeat_n(presses.or(hole).unwrap_or(0) as u8, cell)),
        ),
    };
    let byte = |pixels: &[u8]| {
        (1..).zip(pixels).fold(0, |byte, (nth, pixel)| byte | pixel << (8 - nth * bits))
    };
    write_lines(encoder, scene, 0, indices, |line| {
        line.chunks(usize::from(8 / bits)).map(byte).collect()
    })
}

/// Writes the picture line by line, with its margins. `fill(row, y, line)` appends the pixels at
/// height `y` within a row of cells, and `encode` packs a line of pixels into bytes.
fn write_lines<P: Copy>(
    encoder: png::Encoder<'_, impl Write>,
    scene: &Scene<'_>,
    background: P,
    fill: impl Fn(usize, usize, &mut Vec<P>),
    encode: impl Fn(&[P]) -> Vec<u8>,
) -> Result<()> {
    let (width, margin) = (scene.size().0, scene.margin());
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let border = encode(&vec![background; width]).repeat(margin);
    stream.write_all(&border)?;
    let mut line = vec![];
    for (row, y) in (0..scene.plan.rows()).flat_map(|row| (0..scene.cell).map(move |y| (row, y))) {
        line.clear();
        line.resize(margin + scene.indent(row), background);
        fill(row, y, &mut line);
        line.resize(width, background);
        stream.write_all(&encode(&line))?;
    }
    stream.write_all(&border)?;
    stream.finish()?;
    Ok(writer.finish()?)
}

/// The colour of one pixel of a cell. Each shape is blended in by how far the pixel lies inside it,
/// which smooths the edges.
fn pixel(shapes: &[Shape], (x, y): (usize, usize), cell: usize) -> Colour {
    let pixel_side = 100.0 / cell as f32;
    shapes.iter().fold(BACKGROUND, |below, shape| {
        let past_core = |at: usize, centre: f32, size: f32| {
            (((at as f32 + 0.5) * pixel_side - centre).abs() - (size / 2.0 - shape.radius)).max(0.0)
        };
        let distance = past_core(x, shape.centre.0, shape.size.0).hypot(past_core(
            y,
            shape.centre.1,
            shape.size.1,
        ));
        mix(below, shape.colour, (0.5 - (distance - shape.radius) / pixel_side).clamp(0.0, 1.0))
    })
}
