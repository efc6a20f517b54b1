//! The `solvers` patterns of `banrye.toml`, searched once and then looked up by problem.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};

use super::folder::{Folder, Lister};
use super::variants::{self, Catalog};
use super::{authors, error, names, sources, strays};
use crate::config::PLACEHOLDER;
use crate::message::{Message, discover};
use crate::model::{Origin, Project};
use crate::sys;

/// Marks where a pattern was cut, so that `**/` at the cut keeps its meaning.
const CUT: char = '\u{1}';

#[derive(Default)]
pub struct Index {
    files: Vec<MatchedFile>,
    /// Files by the text that stands for the problem in their path.
    by_problem: HashMap<String, Vec<usize>>,
    /// This finds the same texts by their last part without decorations, such as `1000` for
    /// `BOJ_1000`.
    by_key: HashMap<String, Vec<(usize, String)>>,
    /// The folders in each folder that holds a problem, since one of them may fit a name better.
    siblings: HashMap<PathBuf, Catalog>,
    /// Files of patterns without a placeholder.
    for_all: Vec<usize>,
}

struct MatchedFile {
    path: PathBuf,
    pattern: String,
    /// The path and the pattern below the folder where the search began, in loose spelling.
    text: String,
    glob: String,
    /// That path as it is spelled, for the name of its author.
    spelled: String,
}

impl MatchedFile {
    /// `problem` is the text that stands for the problem in its path.
    fn found(&self, problem: Option<&str>) -> (&Path, Origin) {
        let author = authors::in_pattern(&self.glob, problem, &self.spelled);
        (&self.path, Origin::Pattern { pattern: self.pattern.clone(), author })
    }
}

impl Index {
    pub fn new(project: &Project, lister: &mut Lister) -> Result<Self, Message> {
        let mut index = Self::default();
        for pattern in &project.solvers {
            index.add(project, pattern, lister)?;
        }
        Ok(index)
    }

    fn add(
        &mut self,
        project: &Project,
        pattern: &str,
        lister: &mut Lister,
    ) -> Result<(), Message> {
        let plain = &pattern[..pattern.find(['*', '?', '[', '{']).unwrap_or(pattern.len())];
        let (base, glob) = pattern.split_at(plain.rfind('/').map_or(0, |at| at + 1));
        let (base, with_author) = (names::tidy(&project.dir.join(base)), names::loose(glob));
        let glob = authors::any_author(&with_author);
        if !base.is_dir() {
            lister.warn(&base, discover::pattern_finds_nothing(pattern, &base));
            return Ok(());
        }
        // A placeholder may stand for several folders, as `**` does.
        let deep = glob.contains("**") || glob.contains(PLACEHOLDER);
        let depth = if deep { usize::MAX } else { glob.matches('/').count() };
        let (before, after) = match glob.split_once(PLACEHOLDER) {
            Some((before, after)) => {
                let after = format!("{CUT}{}", after.replace(PLACEHOLDER, "*"));
                (compile(&format!("{before}{CUT}"), pattern)?, Some(compile(&after, pattern)?))
            }
            None => (compile(&glob, pattern)?, None),
        };
        let mut pending = vec![(Folder::at(&base)?, String::new(), 0)];
        while let Some((folder, prefix, level)) = pending.pop() {
            let listing = lister.list(&folder)?;
            for below in listing.folders.into_iter().filter(|_| level < depth) {
                let prefix = format!("{prefix}{}/", below.name);
                pending.push((below, prefix, level + 1));
            }
            for file in &listing.files {
                let spelled = names::nfc(&format!("{prefix}{}", file.name())).into_owned();
                let text = names::loose(&spelled);
                let number = self.files.len();
                if !sources::is_meant_by(pattern, project, &file.path) {
                    continue;
                }
                match &after {
                    Some(after) => {
                        let problems = between(&before, after, &text);
                        if problems.is_empty() {
                            continue;
                        }
                        problems.into_iter().for_each(|problem| self.insert(problem, number));
                    }
                    None if before.is_match(&text) => self.for_all.push(number),
                    None => continue,
                }
                let path = names::tidy(&file.path);
                self.files.push(MatchedFile {
                    path,
                    pattern: pattern.into(),
                    text,
                    glob: with_author.clone(),
                    spelled,
                });
            }
        }
        Ok(())
    }

    /// Notes that `problem` may stand for the problem in the path of the file `number`.
    fn insert(&mut self, problem: &str, number: usize) {
        self.by_problem.entry(problem.into()).or_default().push(number);
        for key in variants::file_keys(problem.rsplit('/').next().unwrap_or(problem)) {
            self.by_key.entry(key).or_default().push((number, problem.into()));
        }
    }

    /// Every file that a pattern matches, whether its problem exists or not.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|hit| &*hit.path)
    }

    /// The files for the problem at `dir`, each with the pattern that finds it.
    ///
    /// Every tail of the folder's path stands for the problem, because its id depends on the root
    /// that was given, and its solvers must not.
    pub fn solvers_of(
        &mut self,
        project: &Project,
        dir: &Path,
    ) -> Result<Vec<(&Path, Origin)>, Message> {
        let mut way = names::loose(&names::id(&names::relative(&project.dir, dir)));
        if way.is_empty() {
            way = names::loose(&names::folder_name(dir));
        }
        let mut named = Vec::new();
        for start in std::iter::once(0).chain(way.match_indices('/').map(|(at, _)| at + 1)) {
            let problem = &way[start..];
            let numbers = self.by_problem.get(problem).into_iter().flatten();
            named.extend(numbers.map(|&number| (number, problem.to_owned())));
        }
        // An exact name comes first, since a decorated one may have taken a part of the author's.
        named.extend(self.variants_of(dir, &way));
        let mut hits: Vec<_> =
            self.for_all.iter().map(|&number| self.files[number].found(None)).collect();
        for (number, problem) in named {
            let hit = &self.files[number];
            // The index has only looked at the first placeholder.
            if hit.glob.matches(PLACEHOLDER).count() != 1 {
                let whole =
                    authors::any_author(&hit.glob).replace(PLACEHOLDER, &globset::escape(&problem));
                if !compile(&whole, &hit.pattern)?.is_match(&hit.text) {
                    continue;
                }
            }
            hits.push(hit.found(Some(&problem)));
        }
        Ok(hits)
    }

    /// The files in which a decorated name stands for the problem at `dir`, each with that text.
    /// `way` is the problem's path from the project.
    fn variants_of(&mut self, dir: &Path, way: &str) -> Vec<(usize, String)> {
        let (above, own_name) = split_last(way);
        let place = sys::place(dir);
        let mut found = Vec::new();
        for key in variants::problem_keys(own_name) {
            for (number, text) in self.by_key.get(&key).into_iter().flatten() {
                let (folders, name) = split_last(text);
                if name == own_name || !Path::new(above).ends_with(folders) {
                    continue;
                }
                let parent = place.parent().unwrap_or(&place).to_owned();
                let catalog = self
                    .siblings
                    .entry(parent)
                    .or_insert_with(|| Catalog::new(strays::siblings(dir)));
                if catalog.find(name).into_iter().any(|index| catalog.dir(index) == place) {
                    found.push((*number, text.clone()));
                }
            }
        }
        found
    }
}

/// The folders of a path, and its last part.
fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Every part of `text` that has a match of `before` on its left and of `after` on its right.
/// A number is never cut, so that `{problem}*.py` does not give `1000.py` to problem 100.
fn between<'a>(before: &GlobMatcher, after: &GlobMatcher, text: &'a str) -> Vec<&'a str> {
    let digit = |c: char| c.is_ascii_digit();
    let cuts = (0..=text.len()).filter(|&at| text.is_char_boundary(at));
    let cuts = cuts.filter(|&at| !(text[..at].ends_with(digit) && text[at..].starts_with(digit)));
    let ends: Vec<_> =
        cuts.clone().filter(|&at| after.is_match(format!("{CUT}{}", &text[at..]))).collect();
    cuts.filter(|&at| !ends.is_empty() && before.is_match(format!("{}{CUT}", &text[..at])))
        .flat_map(|start| {
            ends.iter().filter(move |&&end| start < end).map(move |&end| &text[start..end])
        })
        .collect()
}

fn compile(glob: &str, pattern: &str) -> Result<GlobMatcher, Message> {
    let built = GlobBuilder::new(glob).literal_separator(true).build();
    Ok(built.map_err(|cause| error::bad_pattern(pattern, &cause))?.compile_matcher())
}
