//! A `--solver` that stands for many files: a folder, or a pattern.

use std::path::{Path, PathBuf};

use globset::GlobBuilder;
use walkdir::WalkDir;

use super::{DiscoverError, names};
use crate::config::PLACEHOLDER;
use crate::lang;
use crate::model::{Expectation, Origin, Problem, Solver, Source};
use crate::sys::identity;

pub struct Batch {
    typed: String,
    /// The folder, or the plain start of the pattern.
    base: PathBuf,
    /// The rest of the pattern.
    pattern: String,
    /// Each with its path from `base`.
    files: Vec<(PathBuf, String)>,
}

impl Batch {
    /// `None` where `typed` names one solver.
    pub fn of(typed: &str, problems: &[Problem]) -> Option<Self> {
        let path = Path::new(typed);
        let is_pattern = |text: &str| text.contains(['*', '?', '[', '{']);
        let (base, pattern) = if path.is_dir() {
            // A package's submission may be a folder.
            let own = problems
                .iter()
                .flat_map(|problem| &problem.solvers)
                .filter_map(|solver| solver.source.path());
            own.filter(|own| own.is_dir())
                .all(|own| identity(own) != identity(path))
                .then_some(())?;
            (path.to_owned(), "**".to_owned())
        } else {
            (is_pattern(typed) && !path.exists()).then_some(())?;
            let base: PathBuf = path
                .components()
                .take_while(|part| !is_pattern(&part.as_os_str().to_string_lossy()))
                .collect();
            let pattern = names::id(path.strip_prefix(&base).ok()?);
            (base, pattern)
        };
        let root = Path::new(".").join(&base);
        let depth = if pattern.contains("**") || pattern.contains(PLACEHOLDER) {
            20
        } else {
            pattern.split('/').count()
        };
        let is_wanted =
            |name: &str| !name.starts_with('.') && !super::folder::SKIPPED.contains(&name);
        let walk = WalkDir::new(&root).max_depth(depth).into_iter();
        let entries = walk
            .filter_entry(|entry| {
                entry.depth() == 0 || is_wanted(&entry.file_name().to_string_lossy())
            })
            .flatten();
        let file = |path: PathBuf| {
            Some(path.strip_prefix(&root).ok()?).map(|below| (base.join(below), names::id(below)))
        };
        let mut files: Vec<_> = entries
            .map(|entry| entry.into_path())
            .filter(|path| path.is_file())
            .filter_map(file)
            .collect();
        files.sort_by(|a, b| names::natural(&a.1, &b.1));
        Some(Self { typed: typed.into(), base, pattern, files })
    }

    /// The files that are named after the problem, or lie in a folder that is. Where there is only
    /// one problem and none is, all of them.
    pub fn solvers(
        &self,
        problem: &Problem,
        is_only_problem: bool,
    ) -> Result<Vec<Solver>, DiscoverError> {
        let name = names::folder_name(&problem.dir);
        let is_name = |part: &str| part.to_lowercase() == name.to_lowercase();
        let mut matching = self.matching(problem, &globset::escape(&name))?;
        let is_named = |(_, below): &&(PathBuf, String)| parts(below).any(is_name);
        if !self.pattern.contains(PLACEHOLDER)
            && (!is_only_problem || matching.iter().any(is_named))
        {
            matching.retain(is_named);
        }
        let solver = |(path, below): &(PathBuf, String)| Solver {
            id: names::id(path).into(),
            source: Source::File(path.clone()),
            expectation: Expectation::Accepted,
            origin: Origin::Batch(
                parts(below)
                    .find(|part| !is_name(part))
                    .map_or_else(|| names::folder_name(&self.base), String::from),
            ),
        };
        Ok(matching.into_iter().map(solver).collect())
    }

    /// The source files that it stands for, whichever problem they are for.
    pub fn all(&self, problem: &Problem) -> Result<impl Iterator<Item = &Path>, DiscoverError> {
        Ok(self.matching(problem, "?*")?.into_iter().map(|(path, _)| &**path))
    }

    fn matching(
        &self,
        problem: &Problem,
        name: &str,
    ) -> Result<Vec<&(PathBuf, String)>, DiscoverError> {
        let glob = GlobBuilder::new(&self.pattern.replace(PLACEHOLDER, name))
            .literal_separator(true)
            .case_insensitive(true)
            .build();
        let glob = glob
            .map_err(|error| DiscoverError::Pattern {
                pattern: self.typed.clone(),
                cause: error.kind().clone(),
            })?
            .compile_matcher();
        Ok(self
            .files
            .iter()
            .filter(|(path, below)| {
                glob.is_match(below) && lang::name_of(&problem.project, path).is_some()
            })
            .collect())
    }
}

/// The folders of a path, and its file's name without the extension.
fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit_once('.').map_or(path, |(rest, _)| rest).split('/')
}
