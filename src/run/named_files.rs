//! Stands between a solver's streams and the files that it uses in their place.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::model::NamedFiles;
use crate::sys;

/// Puts what `input` reads into `folder`, under each name of an input. The folders of the outputs are made too.
pub fn lay_out<R: Read>(
    files: &NamedFiles,
    folder: &Path,
    input: impl Fn() -> R,
) -> io::Result<()> {
    for name in files.inputs.iter().chain(&files.outputs) {
        folder.join(name).parent().map_or(Ok(()), fs::create_dir_all)?;
    }
    for name in &files.inputs {
        io::copy(&mut input(), &mut File::create(folder.join(name))?)?;
    }
    Ok(())
}

/// The first of the outputs that has something in it.
pub fn written(files: &NamedFiles, folder: &Path) -> Option<File> {
    files.outputs.iter().find_map(|name| {
        // A link could lead to the expected output, and a pipe would block.
        let path = sys::real_path(&folder.join(name)).ok()?;
        let is_own = path.starts_with(sys::real_path(folder).ok()?);
        let is_filled = fs::metadata(&path).is_ok_and(|it| it.is_file() && it.len() > 0);
        if is_own && is_filled { File::open(path).ok() } else { None }
    })
}
