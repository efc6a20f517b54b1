//! Walks folders, and makes a problem of each one that holds cases or a `problem.toml`.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::cases::CaseFiles;
use super::folder::{File, Folder, Lister, Listing};
use super::layout::{CaseFolder, Role};
use super::lone_files::{self, LoneFiles, Namesakes};
use super::matching::{self, Matches};
use super::patterns::Index;
use super::{library_checker, names, package, sources, strays, tolerance};
use crate::config::{self, PROBLEM_FILE, PROJECT_FILE};
use crate::lang;
use crate::message::{Message, discover};
use crate::model::{Case, Origin, Problem, Project};
use crate::sys::place;

const MAX_CASES: usize = 1_000_000;

/// With fewer folders than this, starting threads takes longer than the walk itself.
const MANY_FOLDERS: usize = 64;

type Pending = (Folder, Arc<Project>);

pub struct Walk {
    pub lister: Lister,
    pub max_cases: usize,
    cases: usize,
    /// The projects so far, by the folder from which each was searched for.
    projects: HashMap<PathBuf, Arc<Project>>,
    /// What the patterns of each project find, by the project's folder.
    indexes: HashMap<PathBuf, Index>,
    /// The lone files of the folders that hold problems, by folder.
    lone_files: HashMap<PathBuf, Arc<LoneFiles>>,
    /// The source files that were met in folders that are no problems.
    strays: Vec<PathBuf>,
}

/// What lies at or below a root.
pub struct Walked {
    pub problems: Vec<Problem>,
    /// The source files outside the problems' own folders.
    pub strays: Vec<PathBuf>,
}

impl Default for Walk {
    fn default() -> Self {
        Self {
            lister: Lister::default(),
            max_cases: MAX_CASES,
            cases: 0,
            projects: HashMap::new(),
            indexes: HashMap::new(),
            lone_files: HashMap::new(),
            strays: Vec::new(),
        }
    }
}

/// What the folders that belong to one problem hold.
struct Contents {
    case_files: CaseFiles,
    matches: Matches,
    /// The folders below that may be problems of their own.
    nested: Vec<Folder>,
}

impl Walk {
    /// The project that `dir` lies in. Siblings share one search upwards, which lists every folder.
    pub fn project_at(&mut self, dir: &Path) -> Result<Arc<Project>, Message> {
        let own = config::file_in(dir, PROJECT_FILE)?.is_some();
        let start = config::folder_above(dir).filter(|_| !own).unwrap_or_else(|| dir.into());
        if !self.projects.contains_key(&start) {
            let project = config::project(&start, &lang::known_ids().collect::<Vec<_>>())?;
            self.projects.insert(start.clone(), Arc::new(project));
        }
        Ok(self.projects[&start].clone())
    }

    /// Every problem at or below `root`.
    pub fn all(&mut self, root: &Path) -> Result<Walked, Message> {
        self.strays.clear();
        let start = vec![(Folder::at(root)?, self.project_at(root)?)];
        let mut problems = self.below(root, start, true)?;
        problems.sort_by(|a, b| {
            (b.dir == root).cmp(&(a.dir == root)).then(names::natural(&a.id, &b.id))
        });
        Ok(Walked { problems, strays: std::mem::take(&mut self.strays) })
    }

    /// What the `solvers` patterns of `project` find.
    pub fn index(&mut self, project: &Project) -> Result<&mut Index, Message> {
        Ok(match self.indexes.entry(project.dir.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Index::new(project, &mut self.lister)?),
        })
    }

    pub fn lone_files(&mut self, dir: &Path, project: &Project) -> Arc<LoneFiles> {
        let new = || Arc::new(LoneFiles::in_folder(project, dir));
        self.lone_files.entry(names::tidy(dir)).or_insert_with(new).clone()
    }

    /// What lies beside `folder` and belongs to it.
    fn namesakes(&mut self, folder: &Folder, project: &Project) -> Namesakes {
        let Some(above) = config::folder_above(&folder.path) else { return Namesakes::default() };
        self.lone_files(&above, project).get(&folder.name).cloned().unwrap_or_default()
    }

    /// Takes out of a folder's own `cases` those that belong to its lone files, and adds the folders
    /// that those problems lack. Tells whether its solvers are all for other problems.
    fn set_lone_files_apart(
        &mut self,
        folder: &Folder,
        project: &Project,
        listing: &mut Listing,
        cases: &mut Vec<Case>,
    ) -> bool {
        let lone = LoneFiles::of(project, listing, cases);
        let is_collection = lone.is_collection;
        if is_collection {
            let owned = lone.with_cases().flat_map(|own| &own.cases);
            let owned: HashSet<_> = owned.map(|case| &case.input).collect();
            let is_idle = |case: &Case| case.expected.is_none() && lone_files::is_scratch(case);
            cases.retain(|case| !owned.contains(&case.input) && !is_idle(case));
            let present: HashSet<_> =
                listing.folders.iter().map(|it| names::loose(&it.name)).collect();
            let absent =
                lone.with_cases().filter(|own| !present.contains(&names::loose(&own.name)));
            listing.folders.extend(absent.map(|own| Folder::absent(&folder.path.join(&own.name))));
        }
        if !listing.folders.is_empty() {
            self.lone_files.insert(names::tidy(&folder.path), Arc::new(lone));
        }
        is_collection
    }

    /// With `may_share`, the threads share the folders once there are many.
    fn below(
        &mut self,
        root: &Path,
        mut pending: Vec<Pending>,
        may_share: bool,
    ) -> Result<Vec<Problem>, Message> {
        let mut problems = Vec::new();
        while let Some((folder, mut project)) = pending.pop() {
            if sources::is_ignored(&project, &folder.path, root) {
                continue;
            }
            let (problem, nested) = self.visit(root, &folder, &mut project)?;
            problems.extend(problem);
            pending.extend(nested.into_iter().map(|mut folder| {
                folder.path = names::tidy(&folder.path);
                (folder, project.clone())
            }));
            if may_share && pending.len() > MANY_FOLDERS {
                problems.extend(self.shared(root, &std::mem::take(&mut pending))?);
            }
        }
        Ok(problems)
    }

    fn shared(&mut self, root: &Path, pending: &[Pending]) -> Result<Vec<Problem>, Message> {
        let (max_cases, lone_files) = (self.max_cases, &self.lone_files);
        let walk_share = |share: &[Pending]| {
            let mut walk = Self { max_cases, lone_files: lone_files.clone(), ..Self::default() };
            walk.below(root, share.to_vec(), false).map(|problems| (walk, problems))
        };
        // The shares are few and large, since each share looks up the project's patterns for itself.
        let size = pending.len().div_ceil(rayon::current_num_threads().min(4));
        let mut all = Vec::new();
        for share in pending.par_chunks(size).map(walk_share).collect::<Vec<_>>() {
            let (walk, problems) = share?;
            self.count(walk.cases, root)?;
            self.lister.warnings.extend(walk.lister.warnings);
            self.lister.spare_outputs.extend(walk.lister.spare_outputs);
            self.strays.extend(walk.strays);
            all.extend(problems);
        }
        Ok(all)
    }

    fn count(&mut self, cases: usize, path: &Path) -> Result<(), Message> {
        self.cases += cases;
        if self.cases > self.max_cases {
            return Err(discover::too_many_cases(path, self.max_cases));
        }
        Ok(())
    }

    /// The problem at `dir`, without a look at those below it.
    pub fn one(&mut self, dir: &Path) -> Result<Option<Problem>, Message> {
        let mut project = self.project_at(dir)?;
        let folder = if dir.exists() { Folder::at(dir)? } else { Folder::absent(dir) };
        let (problem, _nested) = self.visit(dir, &folder, &mut project)?;
        Ok(problem)
    }

    /// Gives the problem that `folder` is, if it is one, and the folders below it that may hold others.
    fn visit(
        &mut self,
        root: &Path,
        folder: &Folder,
        project: &mut Arc<Project>,
    ) -> Result<(Option<Problem>, Vec<Folder>), Message> {
        let Listing { files, folders } = self.lister.list(folder)?;
        let (case_files, matches) = (CaseFiles::default(), Matches::new(&folder.path, root));
        let mut contents = Contents { case_files, matches, nested: Vec::new() };
        let files = self.take_cases(folder, &CaseFolder::default(), files, &mut contents)?;
        if folder.path != root && files.iter().any(|file| file.is(PROJECT_FILE)) {
            *project = self.project_at(&folder.path)?;
        }
        let package = package::read(&mut self.lister, folder, &files, project)?;
        // A package defines its own layout, so its folders are not searched.
        let folders = if package.is_some() { Vec::new() } else { folders };
        let tests = folders.iter().filter(|folder| names::is_test_folder(&folder.name));
        for folder in tests.cloned() {
            self.test_folder(folder, &CaseFolder::default(), project, &mut contents)?;
        }
        for file in files.iter().filter(|f| f.is("problem.toml.txt") || f.is("banrye.toml.txt")) {
            self.lister.warn(&file.path, discover::settings_saved_as_text(&file.path));
        }
        let named = files.iter().filter(|file| file.is(PROBLEM_FILE));
        let settings_file = config::only(named.map(|file| file.path.clone()))?;
        let mut cases = std::mem::take(&mut contents.case_files).pair(&mut self.lister);

        let mut listing = Listing { files, folders };
        let is_library_checkers = library_checker::is_package(&listing);
        let is_collection = self.set_lone_files_apart(folder, project, &mut listing, &mut cases);
        let Listing { mut files, folders: mut others } = listing;
        others.retain(|folder| !names::is_test_folder(&folder.name) || !folder.path.exists());
        let namesakes = self.namesakes(folder, project);
        cases.splice(..0, namesakes.cases);
        let is_problem = !cases.is_empty()
            || settings_file.is_some()
            || package.is_some()
            || is_library_checkers;
        if !is_problem || is_collection {
            let is_stray = |path: &PathBuf| {
                sources::is_source(project, path) && !sources::is_ignored(project, path, root)
            };
            self.strays
                .extend(files.drain(..).map(|file| names::tidy(&file.path)).filter(is_stray));
        }
        if !is_problem {
            contents.nested.extend(others);
            return Ok((None, contents.nested));
        }
        let mut defaults = project.defaults.clone();
        if is_library_checkers {
            let lister = &mut self.lister;
            library_checker::read(lister, folder, project, &mut defaults, &mut contents.matches)?;
            others.retain(|folder| names::is_solver_folder(&folder.name));
        }
        let settings = match (package, settings_file.as_deref()) {
            (Some(mut package), file) => {
                package.solvers.drain(..).for_each(|solver| contents.matches.add(project, solver));
                package.unjudged.drain(..).for_each(|it| contents.matches.skip(project, it));
                package.finish(&mut self.lister, file, &mut cases)?
            }
            (None, Some(file)) => config::problem(file, &defaults)?,
            (None, None) => defaults,
        };

        let tolerance = tolerance::of_key(&settings.checker, settings_file.as_deref(), project);
        self.lister.warnings.extend(tolerance);

        let listing = Listing { files, folders: others };
        let is_package = settings.package.is_some();
        self.find_solvers(folder, listing, namesakes.solvers, is_package, project, &mut contents)?;
        let Matches { solvers, ignored, unjudged, .. } =
            contents.matches.finish(&folder.name, &settings);
        let below = folder.path.strip_prefix(root).unwrap_or(&folder.path);
        let id = if folder.path == root { folder.name.clone() } else { names::id(below) };
        let partial = settings.package.as_ref().is_some_and(|package| package.lacks_cases);
        let mut problem = Problem {
            id: id.into(),
            dir: folder.path.clone(),
            settings,
            project: project.clone(),
            cases,
            solvers,
            root: root.into(),
            partial,
            ignored,
            unjudged,
        };
        if !problem.unjudged.is_empty() {
            // A file in an unknown language is judged all the same where a command runs it.
            let used: Vec<_> =
                strays::named_in_settings(&problem).iter().map(|it| place(it)).collect();
            problem.unjudged.retain(|it| !used.contains(&place(&it.path)));
        }
        Ok((Some(problem), contents.nested))
    }

    /// Offers the source files in the problem's own `listing`, those beside its folder that have
    /// its name, and those that the project's patterns find.
    fn find_solvers(
        &mut self,
        problem_folder: &Folder,
        Listing { files, folders }: Listing,
        namesakes: Vec<PathBuf>,
        is_package: bool,
        project: &Project,
        contents: &mut Contents,
    ) -> Result<(), Message> {
        let is_cargo_package = files.iter().any(|file| file.is("Cargo.toml"));
        for file in files.into_iter().filter(|file| !(is_cargo_package && file.is("build.rs"))) {
            if is_package {
                contents.matches.ignore(project, file.path, discover::not_in_package());
            } else {
                contents.matches.offer(project, file.path, Origin::Beside);
            }
        }
        for path in namesakes {
            contents.matches.offer(project, path, Origin::Namesake);
        }
        for folder in folders {
            if names::is_solver_folder(&folder.name) {
                self.solver_folder(&folder, project, contents)?;
                continue;
            }
            if is_cargo_package && folder.name == "src" {
                for path in matching::cargo_bins(&mut self.lister, &folder)? {
                    contents.matches.offer(project, path, Origin::CargoBin);
                }
            }
            contents.nested.push(folder);
        }
        if !project.solvers.is_empty() {
            for (path, origin) in self.index(project)?.solvers_of(project, &problem_folder.path)? {
                contents.matches.offer(project, path.into(), origin);
            }
        }
        Ok(())
    }

    fn take_cases(
        &mut self,
        folder: &Folder,
        place: &CaseFolder,
        files: Vec<File>,
        contents: &mut Contents,
    ) -> Result<Vec<File>, Message> {
        let before = contents.case_files.inputs();
        let others = contents.case_files.take(place, files);
        self.count(contents.case_files.inputs() - before, &folder.path)?;
        Ok(others)
    }

    fn test_folder(
        &mut self,
        folder: Folder,
        above: &CaseFolder,
        project: &Project,
        contents: &mut Contents,
    ) -> Result<(), Message> {
        let listing = self.lister.list(&folder)?;
        if listing.has_settings() {
            contents.nested.push(folder);
            return Ok(());
        }
        let place = above.enter(&folder.name);
        for file in self.take_cases(&folder, &place, listing.files, contents)? {
            contents.matches.ignore(project, file.path, discover::in_test_folder());
        }
        let mut below = listing.folders.into_iter();
        below.try_for_each(|folder| self.test_folder(folder, &place, project, contents))
    }

    fn solver_folder(
        &mut self,
        folder: &Folder,
        project: &Project,
        contents: &mut Contents,
    ) -> Result<(), Message> {
        let listing = self.lister.list(folder)?;
        for file in listing.files {
            if CaseFolder::default()
                .case_file(&file.name())
                .is_some_and(|case_file| case_file.role == Role::Input)
            {
                self.lister.warn(&file.path, discover::case_among_solvers(&file.path));
            } else {
                contents.matches.offer(project, file.path, Origin::Folder(folder.name.clone()));
            }
        }
        for folder in listing.folders {
            if names::is_solver_folder(&folder.name) {
                self.solver_folder(&folder, project, contents)?;
                continue;
            }
            for file in self.lister.list(&folder)?.files {
                contents.matches.ignore(project, file.path, discover::not_in_verdict_folder());
            }
            contents.nested.push(folder);
        }
        Ok(())
    }
}
