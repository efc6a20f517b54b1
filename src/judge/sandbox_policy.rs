//! Decides what a solver may not read, and what it needs all the same.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::discover;
use crate::lang::Language;
use crate::model::{Artifact, Case, Problem, Source};
use crate::sys::{self, SHARED_MEMORY, SandboxPolicy};

/// With more case files than this outside the root, their whole folders are hidden.
const MOST_LINKED_FILES: usize = 256;

pub fn of(problem: &Problem, source: &Source, artifact: &Artifact, cache: &Path) -> SandboxPolicy {
    let mut hidden = hidden(problem);
    let mut needed = tools(artifact);
    needed.insert(cache.into());
    needed.extend(artifact.libraries.iter().map(|folder| real(folder)));
    let mut writable = Vec::new();
    match source {
        Source::Command { .. } => {
            let cases = CaseFiles::of(problem);
            needed.retain(|path| !cases.paths.contains(&real(path)) && !is_spare_answer(path));
            cases.add_others(&real(&problem.dir), &mut needed);
        }
        Source::File(path) => {
            let shared = real(SHARED_MEMORY.as_ref());
            let copies = artifact.aliases.iter().map(|(copy, _)| Path::new(copy));
            let language = Language::of_program(&problem.project, path).ok();
            // Such as the folder of `perl -Ilib`.
            let is_run_with = |path: &PathBuf| {
                artifact.cold.argv.iter().any(|word| word.contains(&*path.to_string_lossy()))
            };
            let named = language.iter().flat_map(|it| it.named_paths(&problem.project));
            needed.extend(named.filter(is_run_with));
            if language.is_some_and(|it| it.shares_memory(copies))
                && !hidden.iter().chain([&real(cache)]).any(|path| path.starts_with(&shared))
            {
                writable.push(shared.into());
            }
            drop_implied(&mut hidden, &mut needed, cache);
        }
        Source::Builtin(_) => {}
    }
    let (hidden, needed) = (hidden.into_iter().map(Into::into), needed.into_iter().map(Into::into));
    SandboxPolicy { hidden: hidden.collect(), needed: needed.collect(), writable }
}

/// Drops the paths that change nothing. Solvers of different problems then have equal policies,
/// which they need in order to share a runtime.
fn drop_implied(hidden: &mut Vec<PathBuf>, needed: &mut BTreeSet<PathBuf>, cache: &Path) {
    let real_cache = real(cache);
    if !hidden.iter().any(|path| path.starts_with(&real_cache)) {
        // A link in the cache may lead out of it.
        needed.retain(|path| {
            path == cache || !path.starts_with(cache) || !real(path).starts_with(&real_cache)
        });
    }
    let needed: Vec<_> = needed.iter().map(|path| real(path)).collect();
    let all = hidden.clone();
    // A hidden path inside another matters only where a needed folder between them would open it.
    hidden.retain(|inner| {
        let is_inside = |outer: &&PathBuf| inner != *outer && inner.starts_with(outer);
        let Some(outer) = all.iter().find(is_inside) else { return true };
        needed.iter().any(|path| inner.starts_with(path) && !outer.starts_with(path))
    });
}

/// The root, and wherever links lead from it to the problem's cases.
fn hidden(problem: &Problem) -> Vec<PathBuf> {
    let mut hidden = BTreeSet::from([real(&problem.root), real(&problem.dir)]);
    let mut folders = HashSet::new();
    let mut linked = BTreeSet::new();
    for file in files(&problem.cases) {
        if let Some(folder) = file.parent().filter(|&folder| folders.insert(folder)) {
            hidden.insert(real(folder));
        }
        if file.is_symlink() {
            linked.insert(real(file));
        }
    }
    linked.retain(|file| !file.ancestors().any(|above| hidden.contains(above)));
    if linked.len() > MOST_LINKED_FILES {
        linked = linked.iter().filter_map(|file| Some(file.parent()?.into())).collect();
    }
    hidden.into_iter().chain(linked).collect()
}

/// What the commands name, and the installations of programs, such as a `.venv`.
fn tools(artifact: &Artifact) -> BTreeSet<PathBuf> {
    let warm = artifact.warm.as_ref().map(|warm| &warm.launch);
    let launches = || [Some(&artifact.cold), warm].into_iter().flatten();
    let words = launches().flat_map(|launch| &launch.argv).map(PathBuf::from);
    let programs = launches().filter_map(|launch| launch.argv.first()).map(Path::new);
    let lists = ["PATH", "LD_LIBRARY_PATH", "JAVA_HOME"].map(env::var_os);
    let folders = (programs.flat_map(|program| [program.into(), real(program)]))
        .filter_map(|program| Some(program.parent()?.to_owned()))
        .filter(|folder| folder.ends_with("bin"))
        .chain(lists.iter().flatten().flat_map(env::split_paths));
    let installations = folders.map(|mut folder| {
        if folder.ends_with("bin") {
            folder.pop();
        }
        folder
    });
    words.chain(installations).filter(|path| path.is_absolute()).collect()
}

/// The real paths of all cases in a problem's folder, and of the folders above them.
struct CaseFiles {
    paths: HashSet<PathBuf>,
}

impl CaseFiles {
    fn of(problem: &Problem) -> Self {
        // `problem` lacks the problems nested in it, and cases that the user did not name.
        let found = discover::find(std::slice::from_ref(&problem.dir));
        let problems = found.iter().flat_map(|found| &found.problems).chain([problem]);
        let (mut paths, mut folders) = (HashSet::new(), HashMap::new());
        for file in problems.flat_map(|problem| files(&problem.cases)) {
            let (Some(folder), Some(name)) = (file.parent(), file.file_name()) else { continue };
            let file = match file.is_symlink() {
                true => real(file),
                false => folders.entry(folder).or_insert_with(|| real(folder)).join(name),
            };
            for path in file.ancestors() {
                // All above a known folder is known too.
                if !paths.insert(path.to_owned()) {
                    break;
                }
            }
        }
        Self { paths }
    }

    /// Adds all in `folder` that is no case.
    fn add_others(&self, folder: &Path, others: &mut BTreeSet<PathBuf>) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (path, Ok(kind)) = (entry.path(), entry.file_type()) else { continue };
            if self.paths.contains(&if kind.is_symlink() { real(&path) } else { path.clone() }) {
                if kind.is_dir() {
                    self.add_others(&path, others);
                }
            } else if !is_spare_answer(&path) {
                others.insert(path);
            }
        }
    }
}

/// Such as `1.ans`, where `1.out` is the one in use.
fn is_spare_answer(path: &Path) -> bool {
    let is_answer =
        |it: &std::ffi::OsStr| ["out", "ans"].iter().any(|&e| it.eq_ignore_ascii_case(e));
    path.extension().is_some_and(is_answer) && path.with_extension("in").exists()
}

fn files(cases: &[Case]) -> impl Iterator<Item = &Path> {
    cases.iter().flat_map(|case| [Some(&*case.input), case.expected.as_deref()]).flatten()
}

/// Absolute even where it does not exist, and past all links. An empty path is the current folder.
fn real(path: &Path) -> PathBuf {
    sys::real_path(&Path::new(".").join(path)).unwrap_or_else(|_| sys::place(path))
}
