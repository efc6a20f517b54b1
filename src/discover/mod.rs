//! Finds problems, their cases and their solvers. `docs/cases.md` has the rules.

mod authors;
mod batch;
mod by_number;
mod cases;
mod error;
mod folder;
mod layout;
mod library_checker;
mod locate;
mod lone_files;
mod matching;
mod named;
mod names;
mod package;
mod patterns;
mod select;
mod sources;
mod strays;
#[cfg(test)]
mod tests;
mod tolerance;
mod typed;
mod variants;
mod walk;

use std::path::PathBuf;

pub use batch::Batch;
pub use by_number::folder_by_number;
pub use layout::output_for;
pub use matching::{builtin_problem, named_solver};
pub use named::{
    chosen_solver, namesake_folder, problem_at, problem_folder, reference, required_solver,
    use_named_solvers,
};
pub use typed::as_stored;

use crate::message::Message;
use crate::model::{Problem, Unjudged, Warning};

/// The problems at the paths that a user gave.
#[derive(Debug)]
pub struct Found {
    /// The problems follow the order of the paths, and are in natural order under each.
    pub problems: Vec<Problem>,
    /// The source files that belong to no problem.
    pub strays: Vec<Unjudged>,
    pub warnings: Vec<Warning>,
}

impl Found {
    /// Drops the strays that turn out to have a part in a problem.
    pub fn drop_used_strays(&mut self) {
        strays::drop_used(&mut self.strays, self.problems.iter());
    }
}

/// Whether a folder of this name could not be a problem, since it means something else.
pub fn is_special_folder(name: &str) -> bool {
    names::is_test_folder(name) || names::is_solver_folder(name) || name == "target"
}

/// Each path is a root, a problem, a folder inside one, a solver or a case.
pub fn find(paths: &[PathBuf]) -> Result<Found, Message> {
    let mut selection = select::Selection::default();
    for path in paths {
        // A shell's `cases/*` also names the README that lies there.
        if paths.len() > 1 && names::has_extension(path, "md") && path.is_file() {
            continue;
        }
        selection.add(path)?;
    }
    selection.finish()
}
