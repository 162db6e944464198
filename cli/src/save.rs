//! Writing a file safely: neither an error nor Ctrl-C loses the old file or leaves a partial new
//! one.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{input, interrupt};

/// The file that a write to `path` would replace, after following symbolic links. The file need not
/// exist yet, but it is an error if it is read-only or its folder is missing.
fn destination(path: &Path) -> Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let end = std::iter::successors(Some(path.to_owned()), follow)
        .take(MAX_LINKS)
        .last()
        .unwrap_or_default();
    match fs::symlink_metadata(&end) {
        Ok(old) => {
            ensure!(old.is_file(), "it is not an ordinary file");
            ensure!(!old.permissions().readonly(), "it is read-only");
        }
        Err(_) => {
            let folder = end.parent().filter(|folder| !folder.as_os_str().is_empty());
            ensure!(folder.is_none_or(Path::is_dir), "its folder does not exist");
        }
    }
    Ok(end)
}

/// Fails if `path` cannot be written, or is the same file as one of the `inputs` or as standard
/// output.
pub fn check<'a>(path: &Path, inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let Ok(old) = Handle::from_path(destination(path)?) else { return Ok(()) };
    // Only ordinary files and standard input are compared, as opening a named pipe could consume
    // its data.
    let files = inputs.filter(|input| input::is_stdin(input) || input.is_file());
    let mut inputs = files.flat_map(|input| {
        if input::is_stdin(input) { Handle::stdin() } else { Handle::from_path(input) }
    });
    ensure!(inputs.all(|input| input != old), "that would overwrite an input; choose another name");
    ensure!(
        Handle::stdout().ok() != Some(old),
        "standard output goes there too; choose another name"
    );
    Ok(())
}

pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let work = interrupt::Cleanup::new();
    let path = destination(path)?;
    // The new file gets the permissions of the old one, or else those of any new file.
    let new = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(Path::new(".")), |name| fs::File::create_new(name))?;
    if let Ok(old) = path.metadata() {
        new.as_file().set_permissions(old.permissions())?;
    }
    let mut file = BufWriter::new(Stoppable(new, &work));
    let written = write(&mut file).and_then(|()| Ok(file.flush()?));
    work.check()?;
    written?;
    let new = file.into_parts().0.0;
    new.as_file().sync_all()?;
    Ok(new.persist(path).map(drop).map_err(|refusal| refusal.error)?)
}

/// Writes `text` to `STEM.txt`, or to `STEM-2.txt` and so on if that name holds other text. The
/// file goes in the current folder, or in the temporary folder if that fails.
pub fn beside_others(stem: &str, text: &str) -> io::Result<PathBuf> {
    let write_in = |folder: PathBuf| {
        let name = |number: u32| {
            if number == 1 { format!("{stem}.txt") } else { format!("{stem}-{number}.txt") }
        };
        for path in (1..).map(|number| folder.join(name(number))) {
            match fs::File::create_new(&path) {
                Ok(mut file) => {
                    let written = file.write_all(text.as_bytes());
                    drop(file);
                    return written.inspect_err(|_| drop(fs::remove_file(&path))).map(|()| path);
                }
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                Err(_)
                    if path.is_file()
                        && fs::read(&path).is_ok_and(|held| held == text.as_bytes()) =>
                {
                    return Ok(path);
                }
                Err(_) => {}
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    };
    write_in(PathBuf::new()).or_else(|_| write_in(std::env::temp_dir()))
}

/// A temporary file whose writes fail after Ctrl-C. The file is removed when this is dropped.
struct Stoppable<'a>(NamedTempFile, &'a interrupt::Cleanup);

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
