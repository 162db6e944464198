//! Writing a plan to a file, as text or as a picture.

mod raster;
mod scene;
mod vector;

use std::{io::Write, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, ensure};

use fewest_core::lights::{Board, Puzzle};

use self::scene::Scene;
use crate::{draw, input, save};

const MAX_PNG_CELLS: usize = 1 << 28;
const MAX_SVG_CELLS: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Pbm,
    Png,
    Svg,
}

#[derive(Clone)]
pub struct PlanFile {
    path: PathBuf,
    format: Format,
}

impl FromStr for PlanFile {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let path = PathBuf::from(name);
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("txt") => Format::Text,
            Some("pbm") => Format::Pbm,
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            _ => return Err("expected a name that ends in .txt, .pbm, .png or .svg"),
        };
        Ok(Self { path, format })
    }
}

impl PlanFile {
    pub fn check_name<'a>(&self, inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        save::check(&self.path, inputs).with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        format!("--output: cannot write {}", input::name(&self.path))
    }

    /// Fails if this file format cannot hold the puzzle's plan. It is called before solving, so
    /// that a long search is not wasted.
    pub fn check_fits(&self, puzzle: &Puzzle) -> Result<()> {
        let limit = match self.format {
            Format::Png => MAX_PNG_CELLS,
            Format::Svg => MAX_SVG_CELLS,
            Format::Text | Format::Pbm => usize::MAX,
        };
        ensure!(
            puzzle.buttons() <= limit,
            "--output: this kind of picture has a limit of {limit} cells; use .pbm or .txt"
        );
        ensure!(
            self.format == Format::Text || !puzzle.is_counting(),
            "--output: a picture cannot hold the presses of counters; use .txt"
        );
        ensure!(
            self.format != Format::Pbm || puzzle.states() == 2,
            "--output: a PBM picture cannot hold more than one press a cell; use .txt, .png or .svg"
        );
        Ok(())
    }

    pub fn write(&self, puzzle: &Puzzle, plan: &Board) -> Result<()> {
        let write = |mut file: &mut dyn Write| match self.format {
            Format::Text => Ok(draw::lights::text(file, plan, puzzle.states(), puzzle.rule())?),
            Format::Pbm => raster::write_pbm(&mut file, plan),
            Format::Png => raster::write_png(&mut file, &Scene::new(puzzle, plan)),
            Format::Svg => vector::write_svg(&mut file, &Scene::new(puzzle, plan)),
        };
        save::replace(&self.path, write).with_context(|| self.cannot_write())
    }
}
