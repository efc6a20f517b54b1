//! A `--solver` that stands for many files: a folder, or a pattern.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use walkdir::WalkDir;

use super::variants::{self, Catalog};
use super::{authors, error, names, sources, strays};
use crate::config::PLACEHOLDER;
use crate::message::Message;
use crate::model::{Expectation, Origin, Problem, Solver, Source, Unjudged};
use crate::sys::{self, identity};

pub struct Batch {
    typed: String,
    /// The folder, or the plain start of the pattern.
    base: PathBuf,
    /// The rest of the pattern.
    pattern: String,
    /// Each file comes with its path from `base`.
    files: Vec<(PathBuf, String)>,
}

/// The problem that each file of a batch solves. The first two lists have an item per problem.
pub struct Assignment {
    pub solvers: Vec<Vec<Solver>>,
    pub unjudged: Vec<Vec<Unjudged>>,
    pub strays: Vec<Unjudged>,
}

/// A source file of a batch.
struct Candidate<'a> {
    path: &'a Path,
    /// The path from the batch's folder.
    below: &'a str,
    /// The indices of its problems.
    owners: Vec<usize>,
    /// The part of `below` that names them, in lower case.
    name: Option<String>,
}

impl Batch {
    /// Returns `None` where `typed` names one solver.
    pub fn of(typed: &str, problems: &[Problem]) -> Option<Self> {
        let path = Path::new(typed);
        let is_pattern = |text: &str| text.contains(['*', '?', '[', '{']);
        let (base, pattern) = if path.is_dir() {
            // A package's submission may be a folder.
            let solvers = problems.iter().flat_map(|problem| &problem.solvers);
            let mut own = solvers.filter_map(|solver| solver.source.path());
            if own.any(|own| own.is_dir() && identity(own) == identity(path)) {
                return None;
            }
            (path.to_owned(), "**".to_owned())
        } else if !is_pattern(typed) || path.exists() {
            return None;
        } else {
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
            let below = path.strip_prefix(&root).ok()?;
            Some((base.join(below), names::id(below)))
        };
        let mut files: Vec<_> = entries
            .map(|entry| entry.into_path())
            .filter(|path| path.is_file())
            .filter_map(file)
            .collect();
        files.sort_by(|(_, a), (_, b)| names::natural(a, b));
        Some(Self { typed: typed.into(), base, pattern, files })
    }

    /// Gives each file to the problems that it, or a folder above it, is named after. Where there is
    /// only one problem and no file is, they all go to that one.
    pub fn assign(&self, problems: &[Problem]) -> Result<Assignment, Message> {
        let mut assignment = Assignment {
            solvers: vec![Vec::new(); problems.len()],
            unjudged: vec![Vec::new(); problems.len()],
            strays: Vec::new(),
        };
        let Some(first) = problems.first() else { return Ok(assignment) };
        let mut files = self.source_files(problems)?;
        let mut dirs: Vec<_> = problems.iter().map(|problem| sys::place(&problem.dir)).collect();
        self.match_exactly(&mut files, &dirs, 0)?;
        if files.iter().any(|file| file.owners.is_empty()) {
            // The problems that were not asked for follow the others, and keep their own files.
            dirs.extend(other_problems(problems, &dirs));
            self.match_exactly(&mut files, &dirs, problems.len())?;
            self.match_variants(&mut files, &Catalog::new(dirs))?;
        }
        let is_named = files.iter().any(|file| file.owners.contains(&0));
        if problems.len() == 1 && !is_named && !self.pattern.contains(PLACEHOLDER) {
            let is_numbered = variants::number(&names::folder_name(&first.dir)).is_some();
            for file in files.iter_mut().filter(|file| file.owners.is_empty()) {
                // `2000.py` is not meant for problem 1000.
                if !is_numbered || variants::number(&names::stem(file.path)).is_none() {
                    file.owners.push(0);
                }
            }
        }
        for file in files {
            self.add_to_owners(&file, problems, &mut assignment);
        }
        Ok(assignment)
    }

    /// The source files that the pattern matches, whichever problem they are for.
    fn source_files(&self, problems: &[Problem]) -> Result<Vec<Candidate<'_>>, Message> {
        let glob = self.glob("?*")?;
        let mut projects: Vec<_> = problems.iter().map(|problem| &problem.project).collect();
        projects.dedup_by_key(|project| &project.dir);
        let is_wanted = |path: &Path| {
            projects.iter().any(|project| {
                sources::is_meant_by(&self.pattern, project, path)
                    && !sources::is_ignored(project, path, &self.base)
            })
        };
        let files =
            self.files.iter().filter(|(path, below)| glob.is_match(below) && is_wanted(path));
        let candidate = |(path, below)| Candidate { path, below, owners: Vec::new(), name: None };
        Ok(files.map(|(path, below)| candidate((&**path, &**below))).collect())
    }

    /// Looks for the names of the problems at `dirs`, from the index `start` on.
    fn match_exactly(
        &self,
        files: &mut [Candidate],
        dirs: &[PathBuf],
        start: usize,
    ) -> Result<(), Message> {
        let texts: Vec<_> = files.iter().map(|file| names::loose(file.below)).collect();
        for (index, dir) in dirs.iter().enumerate().skip(start) {
            let name = names::loose(&names::folder_name(dir));
            let glob = match self.pattern.contains(PLACEHOLDER) {
                true => Some(self.glob(&globset::escape(&name))?),
                false => None,
            };
            for (file, text) in files.iter_mut().zip(&texts) {
                let is_named = match &glob {
                    Some(glob) => glob.is_match(text),
                    None => parts(text).any(|part| part == name),
                };
                if is_named {
                    file.owners.push(index);
                    file.name.get_or_insert_with(|| name.clone());
                }
            }
        }
        Ok(())
    }

    /// Looks for names such as `BOJ_1000` in the files that have no problem yet.
    fn match_variants(&self, files: &mut [Candidate], catalog: &Catalog) -> Result<(), Message> {
        for file in files.iter_mut().filter(|file| file.owners.is_empty()) {
            // The file's own name, and then that of its folder.
            for name in parts(file.below).rev().take(2) {
                let owners = catalog.find(name);
                if !owners.is_empty() && self.glob(&globset::escape(name))?.is_match(file.below) {
                    (file.owners, file.name) = (owners, Some(names::loose(name)));
                }
                if file.name.is_some() || variants::number(name).is_some() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn add_to_owners(&self, file: &Candidate, problems: &[Problem], assignment: &mut Assignment) {
        let Candidate { path, below, owners, name } = file;
        let named = authors::in_pattern(&self.pattern, name.as_deref(), below);
        let is_known = named.is_some() || below.contains('/');
        let author = named.or_else(|| authors::guess(parts(below), name.as_deref()));
        let author = author.unwrap_or_else(|| names::folder_name(&self.base));
        if owners.is_empty() {
            // A file in no folder may be named after its author or its problem, so the author is
            // unknown.
            let author = is_known.then(|| author.clone());
            assignment.strays.push(Unjudged { author, ..strays::of_unknown_problem(path.into()) });
        }
        for &owner in owners.iter().filter(|&&owner| owner < problems.len()) {
            let id = names::id(path);
            match sources::unknown_language(&problems[owner].project, path) {
                Some(_) if sources::is_build_script(path) => {}
                Some(reason) => assignment.unjudged[owner].push(Unjudged {
                    author: Some(author.clone()),
                    ..Unjudged::file(path.into(), id, reason)
                }),
                None => assignment.solvers[owner].push(Solver {
                    id: id.into(),
                    source: Source::File(path.into()),
                    expectation: Expectation::Accepted,
                    origin: Origin::Batch(author.clone()),
                }),
            }
        }
    }

    /// The pattern, with `problem` in place of the placeholder.
    fn glob(&self, problem: &str) -> Result<GlobMatcher, Message> {
        let pattern = authors::any_author(&self.pattern).replace(PLACEHOLDER, problem);
        let built =
            GlobBuilder::new(&pattern).literal_separator(true).case_insensitive(true).build();
        Ok(built.map_err(|cause| error::bad_pattern(&self.typed, &cause))?.compile_matcher())
    }
}

/// The folders of the problems that lie around `problems`, whose own are `dirs`.
fn other_problems(problems: &[Problem], dirs: &[PathBuf]) -> Vec<PathBuf> {
    let around = strays::surrounding_problems(problems.iter());
    let mut others: Vec<_> = around.iter().map(|problem| sys::place(&problem.dir)).collect();
    if others.is_empty() {
        // Outside a collection, a folder beside a named problem is taken for one.
        let named = problems.iter().filter(|problem| problem.dir == problem.root);
        let by_parent: BTreeMap<_, _> = named.map(|it| (it.dir.parent(), &it.dir)).collect();
        others.extend(by_parent.into_values().flat_map(|dir| strays::siblings(dir)));
    }
    let own: HashSet<_> = dirs.iter().collect();
    others.retain(|dir| !own.contains(dir));
    others
}

/// The folders of a path, and its file's name without the extension.
fn parts(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.rsplit_once('.').map_or(path, |(rest, _)| rest).split('/')
}
