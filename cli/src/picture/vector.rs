//! SVG.

use std::{collections::BTreeMap, fmt::Write as _, io::Write};

use anyhow::Result;
use svg::{
    Document, Node,
    node::element::{Group, Path, Rectangle, Title},
};

use super::scene::{BACKGROUND, Colour, Scene, Shape};

pub fn write_svg(file: &mut impl Write, scene: &Scene<'_>) -> Result<()> {
    let ((width, height), margin, plan) = (scene.size(), scene.margin(), scene.plan);
    let cells = if scene.is_detailed { detailed_cells(scene) } else { pattern(scene)? };
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(format!(
            "{} presses on {}×{} buttons",
            plan.sum(),
            plan.rows(),
            plan.columns()
        )))
        .add(
            Rectangle::new().set("width", width).set("height", height).set("fill", hex(BACKGROUND)),
        )
        .add(cells.set("transform", format!("translate({margin} {margin}) scale({})", scene.cell)));
    Ok(svg::write(file, &document)?)
}

fn detailed_cells(scene: &Scene<'_>) -> Group {
    let mut cells = Group::new();
    for row in 0..scene.plan.rows() {
        for column in 0..scene.plan.columns() {
            let cell = Group::new().set(
                "transform",
                format!(
                    "translate({} {row}) scale(0.01)",
                    column as f64 + scene.indent_in_cells(row)
                ),
            );
            cells.append(scene.shapes(row, column).iter().map(rectangle).fold(cell, Group::add));
        }
    }
    cells
}

fn rectangle(&Shape { centre, size, radius, colour }: &Shape) -> Rectangle {
    Rectangle::new()
        .set("x", centre.0 - size.0 / 2.0)
        .set("y", centre.1 - size.1 / 2.0)
        .set("width", size.0)
        .set("height", size.1)
        .set("rx", radius)
        .set("fill", hex(colour))
}

/// Draws a large plan as one SVG path for each colour, with a horizontal line for each run of equal
/// cells.
fn pattern(scene: &Scene<'_>) -> Result<Group> {
    let mut paths: BTreeMap<Option<u32>, String> = BTreeMap::new();
    for row in 0..scene.plan.rows() {
        let mut column = 0;
        for run in scene.plan.row(row).collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            if run[0] != Some(0) {
                write!(
                    paths.entry(run[0]).or_default(),
                    "M{} {row}.5h{}",
                    column as f64 + scene.indent_in_cells(row),
                    run.len()
                )?;
            }
            column += run.len();
        }
    }
    let path = |(presses, strokes)| {
        Path::new().set("stroke", hex(scene.flat_colour(presses))).set("d", strokes)
    };
    Ok(paths
        .into_iter()
        .map(path)
        .fold(Group::new().set("shape-rendering", "crispEdges"), Group::add))
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
