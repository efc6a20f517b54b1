//! Tells from a file's name and folder which case it belongs to, and whether it is the input.

use std::path::{Path, PathBuf};

use super::names::{is_any, is_number};
use crate::model::{Case, Problem};

/// In a key, this replaces the word that tells an input from its output. No path contains it.
const SIDE: char = '\0';

const INPUT_WORDS: [&str; 2] = ["in", "input"];
const OUTPUT_WORDS: [&str; 2] = ["out", "output"];
const ANSWER_WORDS: [&str; 3] = ["ans", "answer", "expected"];
/// Templates of build tools, which also end in `.in`.
const TEMPLATES: [&str; 5] = ["Makefile", "MANIFEST", "requirements", "configure", "config.h"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    /// An answer is preferred to an `Output` beside it, which is likely what some solver wrote.
    Answer,
    Output,
}

fn role_of(word: &str) -> Option<Role> {
    let roles: [(&[&str], _); 3] =
        [(&INPUT_WORDS, Role::Input), (&OUTPUT_WORDS, Role::Output), (&ANSWER_WORDS, Role::Answer)];
    roles.into_iter().find(|(words, _)| is_any(word, words)).map(|(_, role)| role)
}

/// The input file or the output file of a case.
pub struct CaseFile<'a> {
    pub role: Role,
    /// The part of the path that an input and its output have in common.
    pub key: String,
    /// The name without the extension.
    pub stem: &'a str,
}

/// Where a folder lies in a problem, which decides how the names of its files are read.
#[derive(Debug, Clone, Default)]
pub struct CaseFolder {
    /// The path from the problem, ending in `/` unless it is empty.
    pub prefix: String,
    key: String,
    /// The role that a folder such as `in` or `out` gives its files.
    side: Option<Role>,
}

impl CaseFolder {
    pub fn enter(&self, name: &str) -> Self {
        let side = role_of(name);
        let key = match side {
            Some(_) => format!("{}{SIDE}/", self.key),
            None => format!("{}{name}/", self.key),
        };
        Self { prefix: format!("{}{name}/", self.prefix), key, side: side.or(self.side) }
    }

    /// Whether the `.in` files here are outputs under their inputs' names, as old AtCoder has them.
    pub fn mirrors_inputs(&self, mut names: impl Iterator<Item = impl AsRef<str>>) -> bool {
        self.side.is_some_and(|side| side != Role::Input)
            && !names.any(|name| {
                let (_, extension) = split(name.as_ref());
                is_any(extension, &["out", "ans"])
            })
    }

    pub fn case_file<'a>(&self, name: &'a str) -> Option<CaseFile<'a>> {
        let (stem, extension) = split(name);
        let case_file = |role, stem, parts: &[&str]| {
            let mut key = String::with_capacity(self.key.len() + name.len());
            key.push_str(&self.key);
            key.push_str(parts[0]);
            for part in &parts[1..] {
                key.push(SIDE);
                key.push_str(part);
            }
            Some(CaseFile { role, key, stem })
        };
        let in_tests = !self.prefix.is_empty();
        if is_any(extension, &["in", "out", "ans"]) {
            return case_file(
                role_of(extension).filter(|_| !is_any(stem, &TEMPLATES))?,
                stem,
                &[stem],
            );
        }
        if is_number(extension) && is_any(stem, &["I", "O"]) {
            let role = if is_any(stem, &["I"]) { Role::Input } else { Role::Output };
            return case_file(role, name, &["", ".", extension]);
        }
        if in_tests && is_number(stem) && is_any(extension, &["a"]) {
            return case_file(Role::Answer, stem, &[stem]);
        }
        if !is_any(extension, &["txt", ""]) {
            return None;
        }
        match (self.side, side_word(stem, extension.is_empty())) {
            (_, _) if is_any(stem, &["README", "LICENSE", "Makefile"]) => None,
            (Some(side), Some((_, before, after))) => case_file(side, stem, &[before, after]),
            (Some(side), None) => case_file(side, stem, &[stem]),
            (None, Some((role, before, after))) => case_file(role, stem, &[before, after]),
            (None, None) if in_tests && is_number(name) => case_file(Role::Input, name, &[name]),
            (None, None) => None,
        }
    }
}

/// Where the expected output of `case` belongs, in the layout of its input.
pub fn output_for(problem: &Problem, case: &Case) -> PathBuf {
    let opposite = |word: &str| if word.len() == 2 { "out" } else { "output" };
    let base = if problem.holds(case) {
        &problem.dir
    } else {
        case.input.parent().unwrap_or(&problem.dir)
    };
    let inside = case.input.strip_prefix(base).unwrap_or(&case.input);
    let mut path = base.to_owned();
    let mut has_side = false;
    for folder in inside.parent().unwrap_or(Path::new("")) {
        let word = folder.to_str().filter(|name| role_of(name) == Some(Role::Input));
        path.push(word.map_or(folder, |word| opposite(word).as_ref()));
        has_side |= word.is_some();
    }
    let name = inside.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) = split(&name);
    let is_answer = |case: &Case| {
        case.expected.as_ref().is_some_and(|path| super::names::has_extension(path, "ans"))
    };
    path.join(match side_word(stem, extension.is_empty()) {
        _ if is_any(extension, &["in"]) => {
            format!("{stem}.{}", if problem.cases.iter().any(is_answer) { "ans" } else { "out" })
        }
        _ if is_number(extension) => format!("O.{extension}"),
        Some((_, before, after)) => {
            let word = &stem[before.len()..stem.len() - after.len()];
            format!("{before}{}{after}{}", opposite(word), &name[stem.len()..])
        }
        None if has_side => name.to_string(),
        None => format!("{name}.a"),
    })
}

/// The stem and the extension, without the `.txt` that Notepad adds to a whole name.
fn split(name: &str) -> (&str, &str) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    if extension.eq_ignore_ascii_case("txt")
        && let Some((inner_stem, inner_extension)) = stem.rsplit_once('.')
        && is_any(inner_extension, &["in", "out", "ans", "txt"])
    {
        return (inner_stem, inner_extension);
    }
    (stem, extension)
}

/// The role that a word of `stem` gives, as in `input1` or `sample_output`, and what is around it.
/// A short word, or one in a name without an extension, must be the only word: not `sign-in`.
fn side_word(stem: &str, bare: bool) -> Option<(Role, &str, &str)> {
    let words = || stem.split(|c: char| !c.is_ascii_alphabetic());
    let alone = words().filter(|word| !word.is_empty()).count() == 1;
    let word = words().find(|w| role_of(w).is_some() && (alone || (w.len() > 3 && !bare)))?;
    let (before, after) = stem.split_once(word)?;
    Some((role_of(word)?, before, after))
}
