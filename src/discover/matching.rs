//! Which solvers match a problem.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::folder::{Folder, Lister};
use super::{error, names, sources};
use crate::message::{Message, discover};
use crate::model::{Expectation, Origin, Problem, Project, Settings, Solver, Source, Unjudged};
use crate::{lang, solvers, sys};

const BUILTIN: &str = "builtin";

/// The source files that have been found for one problem so far.
pub struct Matches {
    dir: PathBuf,
    /// The folder that the user named.
    root: PathBuf,
    /// The files so far, by their paths from the problem, because a pattern may find one again.
    seen: HashSet<PathBuf>,
    pub solvers: Vec<Solver>,
    pub ignored: Vec<(PathBuf, Message)>,
    pub unjudged: Vec<Unjudged>,
}

impl Matches {
    pub fn new(dir: &Path, root: &Path) -> Self {
        let (seen, solvers, ignored, unjudged) = Default::default();
        Self { dir: dir.into(), root: root.into(), seen, solvers, ignored, unjudged }
    }

    /// Makes `path` a solver, if it is a source file that is not named for another job.
    pub fn offer(&mut self, project: &Project, path: PathBuf, origin: Origin) {
        let is_source =
            matches!(origin, Origin::Pattern { .. }) || sources::is_source(project, &path);
        if !is_source || !self.seen.insert(path_from(&self.dir, &path)) {
            return;
        }
        // A pattern finds `src/checker.py` for a problem that is called checker.
        let is_namesake = names::stem(&path).eq_ignore_ascii_case(&names::folder_name(&self.dir));
        let job = sources::helper_role(&path).filter(|_| !is_namesake);
        if sources::is_ignored(project, &path, &self.root) {
            self.ignored.push((path, discover::ignored()));
        } else if let Some(why) = job {
            self.ignored.push((path, why));
        } else if let Some(reason) = sources::unknown_language(project, &path) {
            if sources::is_build_script(&path) {
                self.ignored.push((path, discover::named_like_build_script()));
            } else {
                let id = names::id(&path_from(&self.dir, &path));
                let author = origin.author();
                self.unjudged.push(Unjudged { author, ..Unjudged::file(path, id, reason) });
            }
        } else {
            self.solvers.push(file_solver(&self.dir, path, origin));
        }
    }

    /// Takes a solver that a package lists.
    pub fn add(&mut self, project: &Project, solver: Solver) {
        match solver.source.path() {
            Some(path) if !self.seen.insert(path_from(&self.dir, path)) => {}
            Some(path) if sources::is_ignored(project, path, &self.root) => {
                self.ignored.push((path.into(), discover::ignored()));
            }
            _ => self.solvers.push(solver),
        }
    }

    /// Notes a file of a package that cannot be judged.
    pub fn skip(&mut self, project: &Project, unjudged: Unjudged) {
        if sources::is_ignored(project, &unjudged.path, &self.root) {
            self.ignored.push((unjudged.path, discover::ignored()));
        } else {
            self.unjudged.push(unjudged);
        }
    }

    /// Notes why `path` is no solver, if it could be taken for one.
    pub fn ignore(&mut self, project: &Project, path: PathBuf, why: Message) {
        if lang::name_of(project, &path).is_some() {
            self.ignored.push((path, why));
        }
    }

    /// Puts the solvers in order: the built-in one, the files, then the entries; each with its own id.
    pub fn finish(mut self, folder_name: &str, settings: &Settings) -> Self {
        for (_, file) in settings.helpers() {
            let helper = path_from(&self.dir, &self.dir.join(file));
            let is_helper = |solver: &mut Solver| {
                solver
                    .source
                    .path()
                    .is_some_and(|its| path_from(&self.dir, its).starts_with(&helper))
            };
            let helpers = self
                .solvers
                .extract_if(.., is_helper)
                .filter_map(|solver| Some(solver.source.path()?.to_owned()));
            self.ignored.extend(helpers.map(|path| (path, discover::has_another_job())));
        }
        self.solvers.sort_by(|a, b| {
            names::natural(&a.id, &b.id).then_with(|| a.source.path().cmp(&b.source.path()))
        });
        let files: HashSet<_> = self.solvers.iter().filter_map(|s| s.source.path()).collect();
        self.ignored.retain(|(path, _)| !files.contains(&**path));
        self.ignored.sort_by(|(a, _), (b, _)| a.cmp(b));
        let entries = settings.solvers.iter().map(|entry| Solver {
            id: (*entry.name).into(),
            source: Source::Command { argv: entry.command.clone(), dir: self.dir.clone() },
            expectation: Expectation::Accepted,
            origin: Origin::Entry,
        });
        self.solvers =
            builtin(folder_name).into_iter().chain(self.solvers).chain(entries).collect();
        names::make_unique(self.solvers.iter_mut().map(|solver| &mut solver.id));
        self.unjudged.sort_by(|a, b| names::natural(&names::id(&a.path), &names::id(&b.path)));
        self
    }
}

/// The problem that `dir` will be once it has a case, where a built-in solver has its name.
pub fn builtin_problem(dir: &Path) -> Option<Problem> {
    let name = names::folder_name(dir);
    Some(Problem {
        solvers: vec![builtin(&name)?],
        id: name.into(),
        dir: dir.into(),
        root: dir.into(),
        settings: Default::default(),
        project: Default::default(),
        cases: Vec::new(),
        partial: false,
        ignored: Vec::new(),
        unjudged: Vec::new(),
    })
}

fn builtin(folder_name: &str) -> Option<Solver> {
    solvers::find(&folder_name.to_lowercase()).map(|builtin| Solver {
        id: BUILTIN.into(),
        source: Source::Builtin(builtin.name.into()),
        expectation: Expectation::Accepted,
        origin: Origin::Builtin,
    })
}

pub fn path_from(dir: &Path, path: &Path) -> PathBuf {
    match path.strip_prefix(dir) {
        Ok(below) if !below.starts_with("..") => below.into(),
        _ => names::relative(dir, path),
    }
}

/// The solver at `path` for the problem at `dir`.
pub fn file_solver(dir: &Path, path: PathBuf, origin: Origin) -> Solver {
    let way = path_from(dir, &path);
    let expectation = expectation(&way);
    let name = way.file_name().filter(|_| origin == Origin::Namesake);
    Solver {
        id: names::id(name.map_or(&*way, Path::new)).into(),
        source: Source::File(path),
        expectation,
        origin,
    }
}

/// The expectation that the innermost verdict folder between a problem and a solver sets.
fn expectation(way: &Path) -> Expectation {
    let folders = way.parent().into_iter().flatten().map(names::text);
    let folders = folders.take_while(|name| names::is_solver_folder(name));
    folders.filter_map(|name| names::verdict_folder(&name)).last().unwrap_or_default()
}

/// `main.rs`, `bin/*.rs` and `bin/*/main.rs` in the `src` folder of a Cargo package.
pub fn cargo_bins(lister: &mut Lister, src: &Folder) -> Result<Vec<PathBuf>, Message> {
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
pub fn named_solver(problem: &Problem, typed: &str) -> Result<Option<Solver>, Message> {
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
        let expectation = match expectation(&path_from(&problem.dir, path)) {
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
        Ok(metadata) if metadata.is_dir() => Err(discover::solver_is_folder(path)),
        Ok(metadata) if !metadata.is_file() => Err(discover::not_a_file(path)),
        Ok(_) => Err(discover::unknown_language(path)),
        Err(_) if could_be_an_id(path) => Ok(None),
        Err(cause) => Err(error::unreadable(path, cause)),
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
