//! Turns the paths that a user gave into problems, narrowed to what was named.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::layout::{CaseFolder, Role};
use super::walk::Walk;
use super::{Found, error, locate, lone_files, matching, names, package, sources, strays, typed};
use crate::config::folder_of;
use crate::lang;
use crate::message::{Message, discover};
use crate::model::{Origin, Problem, Project, Unjudged};
use crate::sys;
use crate::text::shell::shell_words;

#[derive(Default)]
pub struct Selection {
    walk: Walk,
    selected: Vec<SelectedProblem>,
    /// Indices into `selected`, by the identity of the problem's folder.
    places: HashMap<PathBuf, usize>,
    /// This finds the same indices by a folder of cases, since a shell's `*.in` names one folder
    /// many times.
    case_folders: HashMap<PathBuf, Option<usize>>,
    /// The source files that the walks met outside the problems' own folders.
    strays: Vec<PathBuf>,
    /// The folder of the problem that was kept last, and its identity.
    latest: Option<(PathBuf, PathBuf)>,
}

/// A problem, with the cases and solvers that the user named in it.
struct SelectedProblem {
    problem: Problem,
    whole: bool,
    /// The ids of the cases and solvers that were named. An empty set means all.
    cases: HashSet<Arc<str>>,
    solvers: HashSet<Arc<str>>,
    /// Case ids by the path of either file from the problem, once a case is named.
    files: HashMap<PathBuf, Arc<str>>,
}

impl Selection {
    pub fn add(&mut self, path: &Path) -> Result<(), Message> {
        // A problem whose solver and cases lie beside its folder may have no such folder.
        if !path.exists()
            && let Ok(Some(place)) = self.load(&names::tidy(path))
        {
            self.selected[place].whole = true;
            return Ok(());
        }
        let metadata = path.metadata().map_err(|cause| error::unreadable(path, cause))?;
        let path = &names::tidy(path);
        if self.add_submissions(path)? {
            return Ok(());
        }
        if metadata.is_dir() {
            return self.add_folder(path);
        }
        let (dir, name) = (folder_of(path), names::text(path.file_name().unwrap_or_default()));
        if names::is_any(&name, &names::SETTINGS_FILES) {
            return self.add_folder(&dir);
        }
        // The name is tested as if it lay in `in/` or `tests/`, where the most names count as cases.
        let case_file = CaseFolder::default().enter("in").case_file(&name);
        let case_file = case_file.or_else(|| CaseFolder::default().enter("tests").case_file(&name));
        if case_file.is_some() && self.add_case(path, &dir)? {
            return Ok(());
        }
        let project = self.walk.project_at(&dir)?;
        if lang::name_of(&project, path).is_some() {
            return self.add_solver(path, &dir, &project);
        }
        Err(match CaseFolder::default().enter(&names::folder_name(&dir)).case_file(&name) {
            Some(case_file) if case_file.role != Role::Input => discover::no_input(path),
            _ => discover::unknown_file(path),
        })
    }

    /// Tells whether `path` is a solver of a package, lies in one, or holds some.
    fn add_submissions(&mut self, path: &Path) -> Result<bool, Message> {
        let Some(owner) = package::above_solvers(path) else { return Ok(false) };
        let Some(place) = self.load(&owner)? else { return Ok(false) };
        let (entry, named, mut is_found) = (&mut self.selected[place], sys::identity(path), false);
        for solver in &mut entry.problem.solvers {
            let Some(own) = solver.source.path().map(sys::identity) else { continue };
            if named.starts_with(&own) {
                solver.origin = Origin::Named;
            } else if !own.starts_with(&named) {
                continue;
            }
            entry.solvers.insert(solver.id.clone());
            is_found = true;
        }
        for unjudged in &entry.problem.unjudged {
            if let Some(id) = &unjudged.solver
                && sys::identity(&unjudged.path).starts_with(&named)
            {
                entry.solvers.insert(id.clone());
                is_found = true;
            }
        }
        Ok(is_found)
    }

    fn add_folder(&mut self, dir: &Path) -> Result<(), Message> {
        let owner = locate::above_solver_folders(dir);
        if owner != dir
            && let Some(place) = self.load(&owner)?
        {
            let (entry, inside) = (&mut self.selected[place], names::relative(&owner, dir));
            let inside = format!("{}/", names::id(&inside));
            let ids = entry.problem.solvers.iter().map(|solver| &solver.id);
            let ids = ids.chain(entry.problem.unjudged.iter().filter_map(|it| it.solver.as_ref()));
            let ids: Vec<_> = ids.filter(|id| id.starts_with(&inside)).cloned().collect();
            if !ids.is_empty() {
                entry.solvers.extend(ids);
                return Ok(());
            }
        }
        if let Some(owner) = locate::above_test_folders(dir, &*self.walk.project_at(dir)?)
            && let Some(place) = self.load(&owner)?
        {
            let (entry, inside) = (&mut self.selected[place], names::relative(&owner, dir));
            let files = entry.case_files().iter().filter(|(file, _)| file.starts_with(&inside));
            let ids: Vec<_> = files.map(|(_, id)| id.clone()).collect();
            if !ids.is_empty() {
                entry.cases.extend(ids);
                return Ok(());
            }
        }
        let walked = self.walk.all(dir)?;
        self.strays.extend(walked.strays);
        self.selected.reserve(walked.problems.len());
        for problem in walked.problems {
            let place = self.keep(problem);
            self.selected[place].whole = true;
        }
        Ok(())
    }

    /// Tells whether `file` is part of a case.
    fn add_case(&mut self, file: &Path, dir: &Path) -> Result<bool, Message> {
        if !self.case_folders.contains_key(dir) {
            let owner = locate::above_test_folders(dir, &*self.walk.project_at(dir)?);
            let place = self.load(owner.as_deref().unwrap_or(dir))?;
            self.case_folders.insert(dir.into(), place);
        }
        let project = self.walk.project_at(dir)?;
        let place = self.load_namesake(file, dir, &project)?.or(self.case_folders[dir]);
        let Some(place) = place else { return Ok(false) };
        let entry = &mut self.selected[place];
        // Of two outputs for one input, the unused one names the case just as well.
        let spare =
            self.walk.lister.spare_outputs.iter().find(|(unused, _)| names::tidy(unused) == file);
        let used = spare.map(|(_, used)| &**used);
        let (dir, file) = (entry.problem.dir.clone(), used.unwrap_or(file));
        let files = entry.case_files();
        let id = files.get(&names::relative(&dir, file)).or_else(|| {
            files.get(&names::relative(&sys::real_path(&dir).ok()?, &sys::identity(file)))
        });
        let Some(id) = id.cloned() else { return Ok(false) };
        entry.cases.insert(id);
        Ok(true)
    }

    fn add_solver(&mut self, file: &Path, dir: &Path, project: &Project) -> Result<(), Message> {
        let owner = locate::cargo_package(dir).unwrap_or_else(|| locate::above_solver_folders(dir));
        let mut place = self.load_namesake(file, dir, project)?;
        for dir in [&owner, dir] {
            if place.is_none() {
                place = self.load(dir)?;
            }
        }
        // The other cases in a collection of lone files are for other problems.
        let is_collection = self.walk.lone_files(dir, project).is_collection;
        let is_for_others = |problem: &Problem| {
            is_collection && problem.dir == dir && !problem.cases.iter().all(lone_files::is_scratch)
        };
        if let Some(place) = place.filter(|&it| !is_for_others(&self.selected[it].problem)) {
            self.selected[place].name_solver(file);
            return Ok(());
        }
        // Only a walk can tell which problems a pattern gives this file to.
        let identity = sys::identity(file);
        let roots = [names::tidy(&project.dir.join("cases")), project.dir.clone()];
        for root in roots.iter().filter(|root| !project.solvers.is_empty() && root.is_dir()) {
            let known = self.walk.lister.warnings.len();
            let mut problems = self.walk.all(root)?.problems;
            problems.retain(|problem| position_of(problem, &identity).is_some());
            let mut warnings = self.walk.lister.warnings.split_off(known);
            warnings.retain(|w| problems.iter().any(|problem| w.path.starts_with(&problem.dir)));
            self.walk.lister.warnings.extend(warnings);
            if problems.is_empty() {
                continue;
            }
            for problem in problems {
                let place = self.keep(problem);
                self.selected[place].name_solver(file);
            }
            return Ok(());
        }
        let typed = shell_words(&[sys::shown(file)]);
        Err(discover::no_cases_yet(file, typed))
    }

    /// The problem beside `file` that has its name. `dir` is the folder of the file.
    fn load_namesake(
        &mut self,
        file: &Path,
        dir: &Path,
        project: &Project,
    ) -> Result<Option<usize>, Message> {
        let lone = self.walk.lone_files(dir, project);
        let Some(own) = lone.owner_of(file) else { return Ok(None) };
        let folder = typed::as_stored(&names::tidy(&dir.join(&own.name)));
        let is_its_own = !own.cases.is_empty()
            || (lone_files::holds_a_problem(&folder) && !names::is_test_folder(&own.name));
        if is_its_own && !folder.is_file() { self.load(&folder) } else { Ok(None) }
    }

    /// The index in `selected` of the problem at `dir`, if that is a problem.
    fn load(&mut self, dir: &Path) -> Result<Option<usize>, Message> {
        match self.places.get(&sys::identity(dir)) {
            Some(&place) => Ok(Some(place)),
            None => Ok(self.walk.one(dir)?.map(|problem| self.keep(problem))),
        }
    }

    fn keep(&mut self, problem: Problem) -> usize {
        let identity = self.identity(&problem.dir);
        *self.places.entry(identity).or_insert_with(|| {
            let (cases, solvers, files) = Default::default();
            self.selected.push(SelectedProblem { problem, whole: false, cases, solvers, files });
            self.selected.len() - 1
        })
    }

    /// Works like [`sys::identity`], but asks the system only once for a row of siblings.
    fn identity(&mut self, dir: &Path) -> PathBuf {
        if let (Some((sibling, identity)), Some(name)) = (&self.latest, dir.file_name())
            && sibling.file_name().is_some()
            && sibling.parent() == dir.parent()
        {
            return identity.with_file_name(name);
        }
        let identity = sys::identity(dir);
        self.latest = Some((dir.into(), identity.clone()));
        identity
    }

    /// The source files that the walks and the `solvers` patterns met, and no problem took.
    fn unclaimed(&mut self) -> Result<Vec<Unjudged>, Message> {
        let whole = self.selected.iter().filter(|entry| entry.whole).map(|entry| &entry.problem);
        // A user who names one problem is not told of the files for other problems.
        let is_single = whole.clone().count() == 1;
        let mut projects = HashSet::new();
        let mut found = Vec::new();
        for Problem { dir, root, project, .. } in whole.clone() {
            let is_named_alone = is_single && dir == root && *dir != project.dir;
            if is_named_alone || project.solvers.is_empty() || !projects.insert(&project.dir) {
                continue;
            }
            let files = self.walk.index(project)?.files();
            let files = files.filter(|path| !sources::is_ignored(project, path, root));
            found.extend(files.map(|path| strays::of_unknown_problem(path.into())));
        }
        found.extend(self.strays.drain(..).map(strays::outside_problems));
        strays::drop_used(&mut found, self.selected.iter().map(|entry| &entry.problem));
        if !found.is_empty() && !projects.is_empty() {
            strays::drop_used(&mut found, strays::surrounding_problems(whole).iter());
        }
        found.sort_by(|a, b| names::natural(&names::id(&a.path), &names::id(&b.path)));
        Ok(found)
    }

    pub fn finish(mut self) -> Result<Found, Message> {
        let strays = self.unclaimed()?;
        let mut problems: Vec<_> =
            self.selected.into_iter().filter_map(SelectedProblem::narrow).collect();
        let mut uses = HashMap::<_, usize>::new();
        for problem in &problems {
            *uses.entry(problem.id.clone()).or_default() += 1;
        }
        for problem in problems.iter_mut().filter(|problem| uses[&problem.id] > 1) {
            problem.id = names::id(&problem.dir).into();
        }
        names::make_unique(problems.iter_mut().map(|problem| &mut problem.id));
        let mut warnings = self.walk.lister.warnings;
        warnings
            .sort_by_cached_key(|it| (it.message.code(), it.path.clone(), it.message.to_string()));
        warnings.dedup();
        Ok(Found { problems, strays, warnings })
    }
}

/// Which solver of `problem` is the file with this identity.
fn position_of(problem: &Problem, identity: &Path) -> Option<usize> {
    let is_it =
        |path: &Path| path.file_name() == identity.file_name() && sys::identity(path) == identity;
    problem.solvers.iter().position(|solver| solver.source.path().is_some_and(is_it))
}

impl SelectedProblem {
    fn case_files(&mut self) -> &HashMap<PathBuf, Arc<str>> {
        if self.files.is_empty() {
            for case in &self.problem.cases {
                for file in std::iter::once(&case.input).chain(&case.expected) {
                    let way = matching::path_from(&self.problem.dir, file);
                    self.files.entry(way).or_insert_with(|| case.id.clone());
                }
            }
        }
        &self.files
    }

    /// A file that is named is a solver, even one that is called `check.py`.
    fn name_solver(&mut self, file: &Path) {
        let (problem, identity) = (&mut self.problem, sys::identity(file));
        let position = position_of(problem, &identity).unwrap_or_else(|| {
            problem.ignored.retain(|(path, _)| sys::identity(path) != identity);
            problem.solvers.push(matching::file_solver(&problem.dir, file.into(), Origin::Named));
            problem.solvers.len() - 1
        });
        problem.solvers[position].origin = Origin::Named;
        self.solvers.insert(problem.solvers[position].id.clone());
    }

    /// Keeps what the user named. A problem that was only loaded to find another gives `None`.
    fn narrow(self) -> Option<Problem> {
        let Self { mut problem, whole, cases, solvers, .. } = self;
        if !whole && !cases.is_empty() {
            let all = problem.cases.len();
            problem.cases.retain(|case| cases.contains(&case.id));
            problem.partial |= problem.cases.len() < all;
        }
        if !whole && !solvers.is_empty() {
            problem.solvers.retain(|solver| solvers.contains(&solver.id));
            problem.unjudged.retain(|it| it.solver.as_ref().is_none_or(|id| solvers.contains(id)));
        }
        (whole || !cases.is_empty() || !solvers.is_empty()).then_some(problem)
    }
}
