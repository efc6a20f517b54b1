//! Which solvers match a problem.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::folder::{Folder, Lister};
use super::{DiscoverError, names};
use crate::model::{Expectation, Origin, Problem, Project, Settings, Solver, Source};
use crate::{lang, solvers, sys};

const BUILTIN: &str = "builtin";

type Ignored = Vec<(PathBuf, &'static str)>;

/// The source files of one problem, as they are met.
pub struct Matches {
    dir: PathBuf,
    /// Paths from the problem, because a pattern may find a file again.
    seen: HashSet<PathBuf>,
    solvers: Vec<Solver>,
    ignored: Ignored,
}

impl Matches {
    pub fn new(dir: &Path) -> Self {
        Self { dir: dir.into(), seen: HashSet::new(), solvers: Vec::new(), ignored: Vec::new() }
    }

    /// Makes `path` a solver, if it is a source file that is not named for another job.
    pub fn offer(&mut self, project: &Project, path: PathBuf, origin: Origin) {
        if lang::name_of(project, &path).is_none() || !self.seen.insert(way_to(&self.dir, &path)) {
            return;
        }
        // A pattern finds `src/checker.py` for a problem that is called checker.
        let stem = names::id(path.file_stem().unwrap_or_default().as_ref());
        let job =
            other_job(&stem).filter(|_| !stem.eq_ignore_ascii_case(&names::folder_name(&self.dir)));
        match job {
            Some(why) => self.ignored.push((path, why)),
            None => self.solvers.push(file_solver(&self.dir, path, origin)),
        }
    }

    /// Takes a solver that a package lists.
    pub fn add(&mut self, solver: Solver) {
        if solver.source.path().is_none_or(|path| self.seen.insert(way_to(&self.dir, path))) {
            self.solvers.push(solver);
        }
    }

    /// Notes why `path` is no solver, if it could be taken for one.
    pub fn ignore(&mut self, project: &Project, path: PathBuf, why: &'static str) {
        if lang::name_of(project, &path).is_some() {
            self.ignored.push((path, why));
        }
    }

    /// The built-in solver, the files in natural order, then the entries; each with its own id.
    pub fn finish(mut self, folder_name: &str, settings: &Settings) -> (Vec<Solver>, Ignored) {
        for (_, file) in settings.aides() {
            let path = self.dir.join(file);
            let is_aide = |solver: &mut Solver| {
                solver
                    .source
                    .path()
                    .is_some_and(|its| way_to(&self.dir, its).starts_with(way_to(&self.dir, &path)))
            };
            let aides = self
                .solvers
                .extract_if(.., is_aide)
                .filter_map(|solver| Some(solver.source.path()?.to_owned()));
            self.ignored.extend(aides.map(|path| (path, "problem.toml gives it another job")));
        }
        self.solvers.sort_by(|a, b| {
            names::natural(&a.id, &b.id).then_with(|| a.source.path().cmp(&b.source.path()))
        });
        let files: HashSet<_> = self.solvers.iter().filter_map(|s| s.source.path()).collect();
        self.ignored.retain(|(path, _)| !files.contains(&**path));
        self.ignored.sort();
        let entries = settings.solvers.iter().map(|entry| Solver {
            id: (*entry.name).into(),
            source: Source::Command { argv: entry.command.clone(), dir: self.dir.clone() },
            expectation: Expectation::Accepted,
            origin: Origin::Entry,
        });
        let mut all: Vec<_> =
            builtin(folder_name).into_iter().chain(self.solvers).chain(entries).collect();
        names::make_unique(all.iter_mut().map(|solver| &mut solver.id));
        (all, self.ignored)
    }
}

fn builtin(folder_name: &str) -> Option<Solver> {
    solvers::find(&folder_name.to_lowercase()).map(|builtin| Solver {
        id: BUILTIN.into(),
        source: Source::Builtin(builtin.name),
        expectation: Expectation::Accepted,
        origin: Origin::Builtin,
    })
}

fn way_to(dir: &Path, path: &Path) -> PathBuf {
    match path.strip_prefix(dir) {
        Ok(below) if !below.starts_with("..") => below.into(),
        _ => names::relative(dir, path),
    }
}

/// The solver at `path` for the problem at `dir`.
pub fn file_solver(dir: &Path, path: PathBuf, origin: Origin) -> Solver {
    let way = way_to(dir, &path);
    let expectation = expectation(&way);
    Solver { id: names::id(&way).into(), source: Source::File(path), expectation, origin }
}

/// What the innermost verdict folder on the way from a problem to a solver promises.
fn expectation(way: &Path) -> Expectation {
    let folders = way.parent().into_iter().flatten().map(names::text);
    let folders = folders.take_while(|name| names::is_solver_folder(name));
    folders.filter_map(|name| names::verdict_folder(&name)).last().unwrap_or_default()
}

/// What a file with this stem plainly is, if not a solver.
fn other_job(stem: &str) -> Option<&'static str> {
    let stem = stem.to_lowercase();
    let words: Vec<_> =
        stem.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
    match words[..] {
        ["check" | "checker"] | ["output", "checker"] => Some("it is named like a checker"),
        ["interactor"] => Some("it is named like an interactor"),
        ["gen" | "generator", ..] => Some("it is named like a generator"),
        ["validator"] | ["input" | "output", "validator"] => Some("it is named like a validator"),
        _ if stem == "__init__" => Some("it marks a Python package"),
        _ => None,
    }
}

/// `main.rs`, `bin/*.rs` and `bin/*/main.rs` in the `src` folder of a Cargo package.
pub fn cargo_bins(lister: &mut Lister, src: &Folder) -> Result<Vec<PathBuf>, DiscoverError> {
    let listing = lister.list(src)?;
    let mut files: Vec<_> = listing.files.into_iter().filter(|file| file.is("main.rs")).collect();
    if let Some(bin) = listing.folders.iter().find(|folder| folder.name == "bin") {
        let listing = lister.list(bin)?;
        files.extend(listing.files);
        for folder in &listing.folders {
            files.extend(lister.list(folder)?.files.into_iter().filter(|file| file.is("main.rs")));
        }
    }
    Ok(files.into_iter().map(|f| f.path).filter(|path| names::has_extension(path, "rs")).collect())
}

/// What `--solver` means for `problem`: a file, `builtin`, or the id of one of its solvers.
///
/// `None` says that `typed` could be the id of another problem's solver. Where no problem knows
/// it, the caller has to say that there is no such file or solver.
pub fn named_solver(problem: &Problem, typed: &str) -> Result<Option<Solver>, DiscoverError> {
    let path = Path::new(typed);
    if problem.settings.package.is_some() {
        let identity = sys::identity(path);
        let is_it = |solver: &&Solver| {
            solver.source.path().is_some_and(|its| sys::identity(its) == identity)
        };
        if let Some(solver) = problem.solvers.iter().find(is_it) {
            return Ok(Some(Solver { origin: Origin::Named, ..solver.clone() }));
        }
    }
    if path.is_file() && lang::name_of(&problem.project, path).is_some() {
        let way = names::relative(&sys::identity(&problem.dir), &sys::identity(path));
        let expectation = match expectation(&way_to(&problem.dir, path)) {
            Expectation::Accepted => expectation(&way),
            promised => promised,
        };
        let source = Source::File(path.into());
        return Ok(Some(Solver { id: typed.into(), source, expectation, origin: Origin::Named }));
    }
    let known = match typed {
        BUILTIN => builtin(&names::folder_name(&problem.dir)),
        _ => problem.solvers.iter().find(|solver| *solver.id == names::nfc(typed)).cloned(),
    };
    if known.is_some() || typed == BUILTIN {
        return Ok(known.map(|solver| Solver { origin: Origin::Named, ..solver }));
    }
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => Err(DiscoverError::SolverIsFolder(path.into())),
        Ok(_) => Err(DiscoverError::UnknownLanguage(path.into())),
        Err(_) if could_be_an_id(path) => Ok(None),
        Err(cause) => Err(DiscoverError::io(path, cause)),
    }
}

fn could_be_an_id(path: &Path) -> bool {
    let mut parts = path.components();
    match (parts.next(), parts.next()) {
        (Some(Component::Normal(_)), None) | (Some(Component::ParentDir), _) => true,
        (Some(Component::Normal(top)), _) => {
            top == "src" || names::is_solver_folder(&names::text(top))
        }
        _ => false,
    }
}
