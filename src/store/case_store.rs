//! The cases of one problem, and where a new one goes among them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{create, write_error};
use crate::discover;
use crate::message::{Message, store, system};
use crate::model::{Case, MB, Mode};
use crate::sys::{self, Cancel};
use crate::text::contents::MOST_BYTES;
use crate::text::decode;
use crate::text::value::Value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Name {
    /// This name, or an error.
    Exactly(String),
    /// This name if it is free, else with a number after it.
    Like(String),
    /// This, and then the first number that is free.
    Numbered(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewCase {
    pub name: Name,
    pub input: Vec<u8>,
    pub output: Option<Vec<u8>>,
}

/// The result of adding a case. Each variant has the path of the case's input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Placed {
    New(PathBuf),
    /// A case had this input and no output, and gets the output.
    Completed(PathBuf),
    Already(PathBuf),
    /// A case has this input and another output. It is left as it is.
    Conflict(PathBuf),
}

impl Placed {
    pub fn path(&self) -> &Path {
        let (Self::New(path) | Self::Completed(path) | Self::Already(path) | Self::Conflict(path)) =
            self;
        path
    }
}

type Fingerprint = blake3::Hash;

enum Output {
    /// The case has no output yet, and this is where it would go.
    Missing(PathBuf),
    File(PathBuf),
    New(Fingerprint),
}

/// While it lives, no other banrye adds to the problem.
pub struct CaseStore {
    _lock: Option<File>,
    dry_run: bool,
    /// After Ctrl-C, a case is written only if it is the first, so that a counterexample is not lost.
    has_written: bool,
    is_exact: bool,
    /// Where new cases go, and the extension of their outputs.
    folder: PathBuf,
    output_extension: &'static str,
    names: HashSet<String>,
    inputs: HashMap<Fingerprint, (PathBuf, Output)>,
}

impl CaseStore {
    /// Makes the folder if need be. With `dry_run`, nothing is ever written.
    pub fn open(dir: &Path, dry_run: bool) -> Result<Self, Message> {
        let lock = if dry_run { None } else { Some(lock(dir).map_err(write_error(dir))?) };
        // The folder is read only now, when no one else can add to it.
        let problem = discover::problem_at(dir)?;
        let cases = problem.as_ref().map_or(&[][..], |problem| &problem.cases);
        let last_inside =
            problem.as_ref().and_then(|it| cases.last().filter(|case| it.holds(case)));
        let (folder, output_extension) =
            last_inside.and_then(usual_place).unwrap_or((dir.into(), "out"));
        let listing = fs::read_dir(&folder).into_iter().flatten().flatten();
        let names = listing
            .filter_map(|file| case_name(&file.file_name().to_string_lossy().to_lowercase()))
            .collect();
        let is_exact =
            problem.as_ref().is_some_and(|problem| problem.settings.checker.mode == Mode::Exact);

        let mut case_store = Self {
            _lock: lock,
            dry_run,
            has_written: false,
            is_exact,
            folder,
            output_extension,
            names,
            inputs: HashMap::new(),
        };
        let Some(problem) = &problem else { return Ok(case_store) };
        // The order is reversed, so that the first of several cases with one input is remembered.
        for case in cases.iter().rev() {
            if let Some(fingerprint) = case_store.fingerprint_of(&case.input) {
                let output = case.expected.clone().map_or_else(
                    || Output::Missing(discover::output_for(problem, case)),
                    Output::File,
                );
                case_store.inputs.insert(fingerprint, (case.input.clone(), output));
            }
        }
        Ok(case_store)
    }

    pub fn add(&mut self, case: &NewCase) -> Result<Placed, Message> {
        let input = self.fingerprint(&case.input);
        let output = case.output.as_deref().map(|output| self.fingerprint(output));
        let (path, output_path, is_new) = match self.inputs.get(&input) {
            None => {
                let path = self.free_path(&case.name)?;
                (path.clone(), path.with_extension(self.output_extension), true)
            }
            Some((path, Output::Missing(place))) if output.is_some() => {
                (path.clone(), place.clone(), false)
            }
            Some((path, stored)) => {
                let stored = match stored {
                    Output::Missing(_) => None,
                    Output::File(file) => self.fingerprint_of(file),
                    Output::New(fingerprint) => Some(*fingerprint),
                };
                let differs = stored.zip(output).is_some_and(|(stored, output)| stored != output);
                return Ok(if differs {
                    Placed::Conflict(path.clone())
                } else {
                    Placed::Already(path.clone())
                });
            }
        };
        if Cancel::interrupted() && self.has_written {
            return Err(system::interrupted());
        }
        if !self.dry_run {
            self.has_written = true;
            // The input comes last, since it is what makes a case.
            if let Some(output) = &case.output {
                create(&output_path, output)?;
            }
            if is_new && let Err(error) = create(&path, &case.input) {
                if case.output.is_some() {
                    _ = fs::remove_file(&output_path);
                }
                return Err(error);
            }
        }
        self.inputs.insert(
            input,
            (path.clone(), output.map_or(Output::Missing(output_path), Output::New)),
        );
        Ok(if is_new { Placed::New(path) } else { Placed::Completed(path) })
    }

    fn free_path(&mut self, name: &Name) -> Result<PathBuf, Message> {
        let (Name::Exactly(stem) | Name::Like(stem) | Name::Numbered(stem)) = name;
        let is_bad = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        if stem.contains(is_bad)
            || stem.starts_with('.')
            || stem.len() > 200
            || (stem.is_empty() && !matches!(name, Name::Numbered(_)))
        {
            return Err(store::bad_name(stem));
        }
        let path = |name: &str| self.folder.join(format!("{name}.in"));
        // Names that differ only in letter case are one name on Windows and macOS.
        let is_free = |name: &String| !self.names.contains(&name.to_lowercase());
        let numbered = |start: u64, dash: &str| {
            (start..)
                .map(|number| format!("{stem}{dash}{number}"))
                .find(is_free)
                .unwrap_or_default()
        };
        let free = match name {
            Name::Exactly(_) | Name::Like(_) if is_free(stem) => stem.clone(),
            Name::Exactly(_) => return Err(store::taken(path(stem))),
            Name::Like(_) => numbered(2, "-"),
            Name::Numbered(_) => numbered(1, ""),
        };
        let path = path(&free);
        self.names.insert(free.to_lowercase());
        Ok(path)
    }

    fn fingerprint_of(&self, path: &Path) -> Option<Fingerprint> {
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MOST_BYTES)?;
        Some(self.fingerprint(&fs::read(path).ok()?))
    }

    /// A hash that is the same for texts that differ only in how they were saved, or how their values are spelled.
    fn fingerprint(&self, bytes: &[u8]) -> Fingerprint {
        let Some(text) = decode::decode(bytes).ok().filter(|_| !self.is_exact) else {
            return blake3::hash(bytes);
        };
        // Only lists, strings, `True` and `False` have several spellings.
        let has_values = bytes.len() as u64 <= MB && text.contains(['[', '"', '\'', 'T', 'F']);
        let mut hasher = blake3::Hasher::new();
        let values = if has_values { Value::parse_all(&text).ok() } else { None };
        match values {
            Some(values) => {
                for value in values {
                    hasher.update(format!("{value}\n").as_bytes());
                }
            }
            None => {
                for line in text.trim_end().lines() {
                    hasher.update(line.trim_end().as_bytes()).update(b"\n");
                }
            }
        }
        hasher.finalize()
    }
}

/// Waits until no other banrye adds to `dir`, which is made if need be.
fn lock(dir: &Path) -> std::io::Result<File> {
    super::check_names(dir)?;
    fs::create_dir_all(dir)?;
    sys::lock_folder(dir)
}

/// The folder and the output extension of `case`, if that is a `NAME.in` with its output in the same folder.
fn usual_place(case: &Case) -> Option<(PathBuf, &'static str)> {
    case.input.extension().filter(|extension| *extension == "in")?;
    let ending = ["out", "ans"].into_iter().find(|ending| {
        case.expected.as_ref().is_none_or(|expected| *expected == case.input.with_extension(ending))
    })?;
    Some((case.input.parent()?.into(), ending))
}

fn case_name(file: &str) -> Option<String> {
    let (stem, extension) = file.trim_end_matches(".txt").rsplit_once('.')?;
    ["in", "out", "ans"].contains(&extension).then(|| stem.to_owned())
}
