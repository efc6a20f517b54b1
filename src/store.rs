//! Writes new cases. A case appears whole or not at all, and no file is ever replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::model::Problem;
use crate::text::decode;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct StoreError {
    path: PathBuf,
    cause: io::Error,
}

/// The path of the case's input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stored {
    New(PathBuf),
    /// A case with this input was there.
    Already(PathBuf),
}

/// Stores a case as `STEM-1`, or under the next number that is free, unless its input is there.
pub fn add(
    problem: &Problem,
    stem: &str,
    input: &str,
    output: Option<&str>,
) -> Result<Stored, StoreError> {
    let failed = |path: &Path| {
        let path = path.to_owned();
        move |cause| StoreError { path, cause }
    };
    // Another banrye may be adding the same case just now.
    let _turn = File::open(&problem.dir)
        .and_then(|dir| dir.lock().map(|()| dir))
        .map_err(failed(&problem.dir))?;
    let holds_it = |path: &Path| {
        decode::read(path, 4 * input.len() as u64 + 1024)
            .is_ok_and(|text| text.trim_end() == input.trim_end())
    };
    if let Some(case) = problem.cases.iter().find(|case| holds_it(&case.input)) {
        return Ok(Stored::Already(case.input.clone()));
    }
    for number in 1.. {
        let [input_path, output_path] =
            ["in", "out"].map(|ending| problem.dir.join(format!("{stem}-{number}.{ending}")));
        if holds_it(&input_path) {
            return Ok(Stored::Already(input_path));
        }
        if input_path.exists() || output_path.exists() {
            continue;
        }
        // The input comes last, since it is what makes a case.
        output
            .map_or(Ok(()), |output| create(&output_path, output))
            .map_err(failed(&output_path))?;
        if let Err(error) = create(&input_path, input) {
            let _ = output.map(|_| fs::remove_file(&output_path));
            return Err(failed(&input_path)(error));
        }
        return Ok(Stored::New(input_path));
    }
    unreachable!("some number is free")
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let dir = path.parent().unwrap_or(Path::new("."));
    let as_usual = |path: &Path| File::create_new(path);
    let mut file: NamedTempFile = tempfile::Builder::new().make_in(dir, as_usual)?;
    file.write_all(text.as_bytes())?;
    file.persist_noclobber(path).map(drop).map_err(|error| error.error)
}
