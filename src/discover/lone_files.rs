//! A folder in which each source file is a problem of its own, as `1000.py` is beside `1000/` or
//! `1000.in`. That problem's folder has the file's name, and need not exist yet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::cases::CaseFiles;
use super::folder::{Folder, Lister, Listing};
use super::layout::CaseFolder;
use super::variants::{self, Catalog};
use super::{names, sources};
use crate::lang::Language;
use crate::model::{Case, Project};

/// What lies beside a problem's folder and belongs to it.
#[derive(Default, Clone)]
pub struct Namesakes {
    /// The name of the problem's folder.
    pub name: String,
    pub solvers: Vec<PathBuf>,
    pub cases: Vec<Case>,
}

/// The files of one folder, by the problems that they are named after.
#[derive(Default)]
pub struct LoneFiles {
    /// The keys are names in loose spelling.
    by_name: BTreeMap<String, Namesakes>,
    /// Whether the folder's solvers are for different problems, so that they share no cases.
    pub is_collection: bool,
}

impl LoneFiles {
    /// Errors are ignored here, since the folder was not asked for.
    pub fn in_folder(project: &Project, dir: &Path) -> Self {
        let mut lister = Lister::default();
        let listing = Folder::at(dir).and_then(|folder| lister.list(&folder)).unwrap_or_default();
        let mut case_files = CaseFiles::default();
        let files = case_files.take(&CaseFolder::default(), listing.files);
        Self::of(project, &Listing { files, ..listing }, &case_files.pair(&mut lister))
    }

    /// `cases` are those of the folder, and `listing` has its other files.
    pub fn of(project: &Project, listing: &Listing, cases: &[Case]) -> Self {
        let mut lone = Self::default();
        if listing.has_problem_settings() {
            return lone;
        }
        for file in listing.files.iter().filter(|file| is_solver(project, &file.path)) {
            let name = names::stem(&file.path);
            let own = lone.by_name.entry(names::loose(&name)).or_default();
            own.solvers.push(names::tidy(&file.path));
            own.name = name;
        }
        let has_test_folder = listing.folders.iter().any(|it| names::is_test_folder(&it.name));
        if lone.by_name.len() > 1 && !(has_test_folder && has_cases_below(listing)) {
            lone.divide_by_name(listing, cases);
            if !lone.is_collection {
                lone.divide_by_opened_file(project, cases);
            }
        }
        lone
    }

    pub fn get(&self, name: &str) -> Option<&Namesakes> {
        self.by_name.get(&names::loose(name))
    }

    /// The problems that have cases beside their folders.
    pub fn with_cases(&self) -> impl Iterator<Item = &Namesakes> {
        self.by_name.values().filter(|own| !own.cases.is_empty())
    }

    /// The problem that a solver, or either file of a case, belongs to.
    pub fn owner_of(&self, file: &Path) -> Option<&Namesakes> {
        let is_it = |path: &PathBuf| path.file_name() == file.file_name();
        let has_it = |case: &Case| is_it(&case.input) || case.expected.iter().any(is_it);
        let mut all = self.by_name.values();
        all.find(|own| own.solvers.iter().any(is_it) || own.cases.iter().any(has_it))
    }

    /// Gives each case to the problem that it is named after, if the folder is a collection. A case
    /// such as `1.in` may be meant for every solver, so a folder that has one stays one problem.
    fn divide_by_name(&mut self, listing: &Listing, cases: &[Case]) {
        let numbers: HashSet<_> =
            self.by_name.keys().filter_map(|it| variants::number(it)).collect();
        let (mut owned, mut unowned) = (HashMap::<String, Vec<&Case>>::new(), Vec::new());
        for case in cases {
            match self.name_in(&case.id, &numbers) {
                Some(name) => owned.entry(name).or_default().push(case),
                None if variants::number(&case.id).is_some() || is_scratch(case) => {
                    unowned.push(case)
                }
                None => return,
            }
        }
        let is_namesake = |folder: &&Folder| self.get(&folder.name).is_some();
        let has_own_folders =
            || listing.folders.iter().filter(is_namesake).any(|it| holds_a_problem(&it.path));
        self.is_collection = owned.len() > 1
            || (numbers.len() > 1
                && (!owned.is_empty() || unowned.iter().all(|it| is_scratch(it))))
            || (!cases.is_empty() && has_own_folders());
        if self.is_collection {
            for (name, cases) in owned {
                let new = || Namesakes { name: name.clone(), ..Namesakes::default() };
                let own = self.by_name.entry(name.clone()).or_insert_with(new);
                own.cases = cases.into_iter().cloned().collect();
            }
            self.join_other_attempts(listing);
        }
    }

    /// Where the solvers open different inputs of the folder, each input is a problem of its own, with
    /// the name of the first solver that opens it.
    fn divide_by_opened_file(&mut self, project: &Project, cases: &[Case]) {
        // Numbered cases are one problem's, and most folders are so spared the reading of their solvers.
        let is_numbered =
            |case: &Case| case.id.trim_start_matches("example-").parse::<u64>().is_ok();
        if cases.len() < 2 || cases.iter().any(is_numbered) {
            return;
        }
        let mut readers: Vec<Vec<PathBuf>> = vec![Vec::new(); cases.len()];
        for solver in self.by_name.values().flat_map(|own| &own.solvers) {
            let opened = opened_files(project, solver);
            let is_opened =
                |at: &usize| opened.iter().any(|it| it.file_name() == cases[*at].input.file_name());
            match Vec::from_iter((0..cases.len()).filter(is_opened))[..] {
                [] => {}
                [at] => readers[at].push(solver.clone()),
                _ => return,
            }
        }
        let read: Vec<_> = cases.iter().zip(readers).filter(|(_, it)| !it.is_empty()).collect();
        let is_read = |case: &Case| read.iter().any(|(own, _)| own.input == case.input);
        if read.len() < 2 || !cases.iter().all(|case| case.expected.is_none() || is_read(case)) {
            return;
        }
        self.is_collection = true;
        let moved: HashSet<_> = read.iter().flat_map(|(_, solvers)| solvers).collect();
        self.by_name.values_mut().for_each(|own| own.solvers.retain(|it| !moved.contains(it)));
        for (case, solvers) in read {
            let own = self.by_name.entry(names::loose(&names::stem(&solvers[0]))).or_default();
            own.cases.push(case.clone());
            own.solvers.extend(solvers);
        }
    }

    /// The longest solver's name that starts the id, as in `b-2`, or else the number that it shares with one.
    fn name_in(&self, id: &str, numbers: &HashSet<String>) -> Option<String> {
        let id = names::loose(id);
        let ends = id.match_indices(['-', '_', '.', ' ']).map(|(at, _)| at).chain([id.len()]);
        let start = ends.rev().map(|end| &id[..end]).find(|it| self.by_name.contains_key(*it));
        start.map(String::from).or_else(|| variants::number(&id).filter(|it| numbers.contains(it)))
    }

    /// Moves a solver such as `1000_fast.py` to the cases of 1000, unless it has cases of its own.
    fn join_other_attempts(&mut self, listing: &Listing) {
        let problems: Vec<_> = self.with_cases().map(|own| names::loose(&own.name)).collect();
        let catalog = Catalog::new(problems.iter().map(PathBuf::from).collect());
        let folders: HashSet<_> = listing.folders.iter().map(|it| names::loose(&it.name)).collect();
        let mut moves = Vec::new();
        for (name, own) in &mut self.by_name {
            if own.cases.is_empty()
                && !folders.contains(name)
                && let [at] = catalog.find(name)[..]
            {
                moves.push((&problems[at], std::mem::take(&mut own.solvers)));
            }
        }
        for (problem, solvers) in moves {
            self.by_name.entry(problem.clone()).or_default().solvers.extend(solvers);
        }
    }
}

fn is_solver(project: &Project, path: &Path) -> bool {
    sources::is_source(project, path) && sources::helper_role(path).is_none()
}

fn opened_files(project: &Project, solver: &Path) -> Vec<PathBuf> {
    let Some(language) = Language::of(project, solver) else { return Vec::new() };
    let sources = language.sources(project, solver).unwrap_or_default();
    language.named_files(&sources).inputs.into_iter().map(PathBuf::from).collect()
}

/// Whether it is the `input.txt` into which its author pastes the example of the day.
pub fn is_scratch(case: &Case) -> bool {
    names::is_any(&case.id, &["in", "input", "sample_input", "stdin"])
}

/// Whether the folder itself has a `problem.toml`, or a file of a case.
pub fn holds_a_problem(dir: &Path) -> bool {
    holds(dir, &CaseFolder::default())
}

fn has_cases_below(listing: &Listing) -> bool {
    let mut tests = listing.folders.iter().filter(|it| names::is_test_folder(&it.name));
    tests.any(|it| holds(&it.path, &CaseFolder::default().enter(&it.name)))
}

fn holds(dir: &Path, place: &CaseFolder) -> bool {
    let listing = Folder::at(dir).and_then(|it| Lister::default().list(&it)).unwrap_or_default();
    let mut tests = listing.folders.iter().filter(|it| names::is_test_folder(&it.name));
    listing.has_problem_settings()
        || listing.files.iter().any(|file| place.case_file(&file.name()).is_some())
        || (place.prefix.is_empty() && tests.any(|it| holds(&it.path, &place.enter(&it.name))))
}
