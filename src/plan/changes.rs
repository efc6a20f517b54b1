//! Finds the pairs of solver and case that a set of changed files may affect.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Job, Plan};
use crate::model::{Case, Problem, Source};
use crate::sys::{self, identity};
use crate::{config, lang};

/// Files that were written, made or removed.
#[derive(Debug, Clone, Default)]
pub struct Changes {
    files: HashSet<PathBuf>,
}

impl Changes {
    pub fn insert(&mut self, path: &Path) {
        self.files.insert(identity(path));
    }

    pub fn extend(&mut self, more: Self) {
        self.files.extend(more.files);
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path)
    }

    /// The changed files that are no statements, pictures or reports.
    pub fn code_paths(&self) -> impl Iterator<Item = &Path> {
        self.paths().filter(|path| !is_prose(path))
    }

    fn has(&self, path: &Path) -> bool {
        let (spelled, own) = (sys::place(path), identity(path));
        let real = sys::real_path(path).unwrap_or_default();
        // Git names a submodule, or a link to a folder, and not the files in it.
        [spelled, own, real].iter().any(|path| path.ancestors().any(|it| self.files.contains(it)))
    }

    /// Whether `path`, or anything below it, has changed.
    pub fn touches(&self, path: &Path) -> bool {
        let below = |dir: PathBuf| self.paths().any(|changed| changed.starts_with(&dir));
        self.has(path) || (path.is_dir() && sys::real_path(path).is_ok_and(below))
    }

    /// Whether the program at `path`, or a local file that it needs, has changed.
    fn touch_program(&self, problem: &Problem, path: &Path) -> bool {
        self.touches(path)
            || lang::dependencies(&problem.project, path).local.iter().any(|file| self.has(file))
    }

    fn touch_solver(&self, Job { problem, solver, .. }: &Job) -> bool {
        match &solver.source {
            Source::File(path) => self.touch_program(problem, path),
            Source::Command { argv, dir } => {
                argv.iter().map(|word| dir.join(word)).any(|file| file.is_file() && self.has(&file))
            }
            Source::Builtin(_) => false,
        }
    }

    /// Whether a file has changed that all of a problem's pairs may depend on: its settings, its
    /// helper programs, or any other file in it that is not a case, a solver or prose.
    fn touch_all_of(&self, problem: &Problem, inside: &[&PathBuf]) -> bool {
        let settings = identity(&problem.project.dir.join(config::PROJECT_FILE));
        let is_known = |path: &Path| {
            let cases = problem
                .cases
                .iter()
                .flat_map(|case| [Some(&*case.input), case.expected.as_deref()]);
            let mut known =
                cases.chain(problem.solvers.iter().map(|solver| solver.source.path())).flatten();
            known.any(|known| known.file_name() == path.file_name() && identity(known) == path)
        };
        let matters = |path: &&PathBuf| {
            let is_settings = path
                .file_name()
                .is_some_and(|name| name.eq_ignore_ascii_case(config::PROBLEM_FILE));
            is_settings || (path.is_file() && !is_prose(path) && !is_known(path))
        };
        let mut helpers = problem.settings.helpers();
        self.files.iter().any(|path| path.as_os_str().eq_ignore_ascii_case(&settings))
            || inside.iter().any(matters)
            // The whole folder was replaced, or lies in a submodule that changed.
            || self.has(&problem.dir)
            || helpers.any(|(_, file)| self.touch_program(problem, &problem.dir.join(file)))
    }
}

impl Plan {
    pub fn is_affected_by(&self, changes: &Changes) -> bool {
        let mut affected = self.clone();
        affected.keep_affected(changes);
        !affected.jobs.is_empty()
    }

    /// Keeps the pairs whose verdict `changes` may have changed.
    pub fn keep_affected(&mut self, changes: &Changes) {
        for jobs in self.jobs.chunk_by_mut(|a, b| a.problem.id == b.problem.id) {
            let problem = std::sync::Arc::clone(&jobs[0].problem);
            let dir = sys::real_path(&problem.dir).unwrap_or_else(|_| identity(&problem.dir));
            let inside: Vec<_> =
                changes.files.iter().filter(|path| path.starts_with(&dir)).collect();
            if changes.touch_all_of(&problem, &inside) {
                continue;
            }
            // A case that is gone may have been the one that a wrong solver fails.
            let has_lost_a_case = inside.iter().any(|path| {
                !path.exists()
                    && path.extension().is_some_and(|it| it == "in" || it == "out" || it == "ans")
            });
            let is_changed = |case: &Case| {
                (!inside.is_empty() || !problem.holds(case))
                    && (changes.has(&case.input)
                        || case.expected.as_ref().is_some_and(|path| changes.has(path)))
            };
            let changed: Vec<bool> = problem.cases.iter().map(is_changed).collect();
            let has_changed_cases = has_lost_a_case || changed.contains(&true);
            for job in jobs {
                let must_fail = job.solver.expectation.must_fail();
                let is_edited = changes.touch_solver(job);
                let needs_all = is_edited || (must_fail && has_changed_cases);
                if !needs_all {
                    job.cases.retain(|&index| {
                        changed[index as usize]
                            || (has_lost_a_case && problem.cases[index as usize].expected.is_none())
                    });
                }
            }
        }
        self.jobs.retain(|job| job.len() > 0);
        self.without_solver.retain(|problem| changes.touches(&problem.dir));
        self.without_cases.retain(|problem| changes.touches(&problem.dir));
    }
}

/// Whether the file is a statement, a picture or a report, going by its name.
fn is_prose(path: &Path) -> bool {
    let prose = ["md", "pdf", "png", "jpg", "tex", "html", "xml", "json", "csv", "log"];
    path.extension().is_some_and(|own| prose.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The files of the solver and of its problem's own programs, with the local files that they need.
pub fn sources(Job { problem, solver, .. }: &Job) -> Vec<PathBuf> {
    let helpers = problem.settings.helpers().map(|(_, file)| problem.dir.join(file));
    let programs = solver.source.path().map(Path::to_owned).into_iter().chain(helpers);
    programs.flat_map(|path| lang::dependencies(&problem.project, &path).local).collect()
}
