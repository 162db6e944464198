//! PNG and PBM, written a row at a time.

use std::{io::Write, iter::repeat_n};

use anyhow::Result;
use fewest_core::lights::Board;

use super::scene::{BACKGROUND, Colour, Scene, Shape, mix};

/// Black is a press.
pub fn write_pbm(file: &mut impl Write, plan: &Board) -> Result<()> {
    writeln!(file, "P4\n{} {}", plan.columns(), plan.rows())?;
    let mut bytes = vec![0; plan.columns().div_ceil(8)];
    for row in 0..plan.rows() {
        bytes.fill(0);
        for (column, presses) in plan.row(row).enumerate() {
            bytes[column / 8] |= presses.unwrap_or(0) << (7 - column % 8);
        }
        file.write_all(&bytes)?;
    }
    Ok(())
}

pub fn write_png(file: &mut impl Write, scene: &Scene<'_>) -> Result<()> {
    let ((width, height), margin) = (scene.size(), scene.margin());
    let mut encoder = png::Encoder::new(file, width.try_into()?, height.try_into()?);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    if scene.cell == 1 {
        encoder.set_compression(png::Compression::Fast);
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;

    let palette: Vec<Colour> = (0..=255).map(|presses| scene.flat_colour(Some(presses))).collect();
    let border = vec![BACKGROUND; width * margin];
    let mut line = vec![];
    stream.write_all(border.as_flattened())?;
    for row in 0..scene.plan.rows() {
        let detailed_columns = if scene.is_detailed { scene.plan.columns() } else { 0 };
        let cells: Vec<_> = (0..detailed_columns).map(|column| scene.shapes(row, column)).collect();
        for y in 0..scene.cell {
            line.clear();
            line.extend(repeat_n(BACKGROUND, margin));
            if scene.is_detailed {
                line.extend(cells.iter().flat_map(|shapes| {
                    (0..scene.cell).map(move |x| pixel(shapes, (x, y), scene.cell))
                }));
            } else {
                let colour = |presses: Option<u8>| {
                    presses.map_or_else(|| scene.flat_colour(None), |n| palette[usize::from(n)])
                };
                line.extend(
                    scene.plan.row(row).flat_map(|presses| repeat_n(colour(presses), scene.cell)),
                );
            }
            line.resize(width, BACKGROUND);
            stream.write_all(line.as_flattened())?;
        }
    }
    stream.write_all(border.as_flattened())?;
    stream.finish()?;
    Ok(writer.finish()?)
}

/// Blends each shape in by how far the pixel lies inside it, which smooths the edges.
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
