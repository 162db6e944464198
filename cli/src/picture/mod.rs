//! Writing a plan to a file, as text or as a picture.

mod raster;
mod scene;
mod vector;

use std::{
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use fewest_core::lights::{Board, Puzzle};

use self::scene::Scene;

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
    pub fn is_same_file(&self, other: &Path) -> bool {
        self.path
            .canonicalize()
            .is_ok_and(|own| other.canonicalize().is_ok_and(|other| own == other))
    }

    /// Finds what would stop the write, before a long search is spent on it.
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
            self.format != Format::Pbm || puzzle.states() == 2,
            "--output: a PBM picture cannot hold more than one press a cell; use .txt, .png or .svg"
        );
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(
            folder.is_none_or(Path::is_dir),
            "--output: the folder of {} does not exist",
            self.path.display()
        );
        Ok(())
    }

    /// Replaces the file only once all of the new one is written.
    pub fn write(&self, puzzle: &Puzzle, plan: &Board) -> Result<()> {
        let write = || {
            let mut file = BufWriter::new(AtomicWriteFile::open(&self.path)?);
            match self.format {
                Format::Text if puzzle.states() > 10 => write!(file, "{plan:#}")?,
                Format::Text => write!(file, "{plan}")?,
                Format::Pbm => raster::write_pbm(&mut file, plan)?,
                Format::Png => raster::write_png(&mut file, &Scene::new(puzzle, plan))?,
                Format::Svg => vector::write_svg(&mut file, &Scene::new(puzzle, plan))?,
            }
            anyhow::Ok(file.into_inner().map_err(std::io::IntoInnerError::into_error)?.commit()?)
        };
        write().with_context(|| format!("--output: cannot write {}", self.path.display()))
    }
}
