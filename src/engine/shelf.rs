//! Opens a folder for new cases.

use std::path::Path;

use super::Error;
use crate::discover;
use crate::model::Problem;
use crate::store::Shelf;

/// The problem whose folder is `dir`. `None` where that is missing, or no problem yet.
pub fn problem_at(dir: &Path) -> Result<Option<Problem>, Error> {
    let Ok(real) = dir.canonicalize() else { return Ok(None) };
    if !real.is_dir() {
        return Err(Error::NotAFolder(dir.into()));
    }
    let problems = discover::find(&[dir.into()])?.problems;
    Ok(problems
        .into_iter()
        .find(|problem| problem.dir.canonicalize().is_ok_and(|its| real.starts_with(its))))
}

/// Makes the folder if need be, unless this is a `dry_run`.
pub fn shelf(dir: &Path, dry_run: bool) -> Result<Shelf, Error> {
    Shelf::open(dir, dry_run, discover::output_for, || problem_at(dir))
}
