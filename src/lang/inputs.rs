//! What a program depends on besides its copied sources and its commands.
//!
//! A language names such inputs where it knows them beforehand, and otherwise has its compiler
//! report them. `build` records their state, and reuses a build only while that holds.

use std::env;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::flags::{FROM_ENVIRONMENT, NamedPath};
use super::{Blueprint, words};
use crate::sys;

/// Paths are absolute. One that does not exist is an input too, since it may appear.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Input {
    File(String),
    /// The files at any depth of a folder that have one of the extensions, or all where none is given.
    Tree {
        dir: String,
        extensions: Vec<String>,
    },
    /// A folder in which a compiler looks for files by name. Only the names in it matter.
    SearchFolder(String),
    /// A variable of the environment.
    Variable(String),
}

impl Input {
    pub fn file(path: &Path) -> Self {
        Self::File(sys::place(path).display().to_string())
    }

    /// The file or the tree, whichever is at `path`.
    pub fn at(path: &Path, extensions: &[&str]) -> Self {
        if path.is_dir() {
            Self::Tree {
                dir: sys::place(path).display().to_string(),
                extensions: words(extensions),
            }
        } else {
            Self::file(path)
        }
    }
}

/// What is known of a recipe's inputs before it is built.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Declared {
    pub inputs: Vec<Input>,
    /// The folders that the compiler searches unasked. Only for a compiler that searches by name.
    pub usual_folders: Vec<String>,
    /// Names that the compiler may look for in vain, so that no report will have them.
    pub sought: Vec<String>,
    /// Whether the program chooses what to load while it runs, so that no list is complete.
    pub is_incomplete: bool,
}

/// A step whose first word starts so adds its standard output to the file that follows.
const CAPTURE: &str = ">>";

/// A file in a build's folder, in which a step lists what it read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Report {
    /// Rules for `make`, as GCC, Clang, rustc and Cargo write them.
    Depfile,
    /// The same from a linker, which may not escape its names.
    LinkerDepfile,
    /// A file or a folder on each line.
    Paths,
}

impl Report {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Depfile => ".depfile",
            Self::LinkerDepfile => ".linker-depfile",
            Self::Paths => ".paths",
        }
    }

    /// For use in a command.
    pub(super) fn path(self) -> String {
        format!("{{dir}}/{}", self.file_name())
    }

    /// Makes `step` add its standard output to this report.
    pub(super) fn capture(self, step: &mut Vec<String>) {
        step.insert(0, format!("{CAPTURE}{}", self.file_name()));
    }

    /// The variable of the environment that makes GCC add to the depfile.
    pub(super) fn variable_for_gcc() -> (String, String) {
        ("SUNPRO_DEPENDENCIES".into(), format!("{} solver", Self::Depfile.file_name()))
    }

    /// Undoes [`Self::capture`], and gives the name of the report's file.
    pub fn take_captured(step: &mut Vec<String>) -> Option<String> {
        let name = step.first()?.strip_prefix(CAPTURE)?.to_owned();
        step.remove(0);
        Some(name)
    }
}

/// How the inputs of one language are found.
pub struct Tracking {
    /// The options whose value is a folder, or a list of folders and archives.
    pub folder_options: &'static [&'static str],
    /// The variables of the environment that the compiler heeds.
    pub variables: &'static [&'static str],
    /// Those whose value is a list of folders.
    pub path_variables: &'static [&'static str],
    /// The files that a program may load, by extension. Empty where it may be any file.
    pub extensions: &'static [&'static str],
    /// Makes the usual build report what it reads, and declares the rest.
    pub track: fn(&mut Blueprint, named: &[NamedPath]),
}

impl Tracking {
    /// For a language of which nothing is known.
    pub const PLAIN: Self = Self {
        folder_options: &[
            "-I",
            "-L",
            "-i",
            "-iquote",
            "-isystem",
            "-cp",
            "-classpath",
            "--class-path",
            "-sourcepath",
        ],
        variables: &[],
        path_variables: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
        extensions: &[],
        track: |blueprint, named| {
            if !blueprint.recipe.steps.is_empty() {
                return track_unknown_build(blueprint, named);
            }
            let in_settings = named.iter().filter(|it| it.option != Some(FROM_ENVIRONMENT));
            declare_whole(blueprint, &Vec::from_iter(in_settings.cloned()), &[]);
        },
    };

    /// The variables that are set. Their paths are absolute, since a compiler runs in the cache.
    pub(super) fn environment(&self) -> Vec<(String, String)> {
        let value = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        let plain = self.variables.iter().filter_map(|&name| Some((name.into(), value(name)?)));
        let lists = self.path_variables.iter().filter_map(|&name| {
            let folders: Vec<_> = folders_in(name).map(|dir| dir.display().to_string()).collect();
            (!folders.is_empty()).then(|| (name.into(), folders.join(sys::LIST_SEPARATOR)))
        });
        plain.chain(lists).collect()
    }

    pub(super) fn folders_in_environment(&self) -> impl Iterator<Item = PathBuf> {
        self.path_variables.iter().flat_map(|name| folders_in(name))
    }
}

/// An empty entry, as `CPATH=lib:$CPATH` leaves one, is passed over.
fn folders_in(variable: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let list = env::var_os(variable).unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&list).collect();
    folders.into_iter().filter(|dir| !dir.as_os_str().is_empty()).map(|dir| sys::place(&dir))
}

/// Takes all that is at the `named` paths as read.
pub(super) fn declare_whole(blueprint: &mut Blueprint, named: &[NamedPath], extensions: &[&str]) {
    let inputs = named.iter().map(|named| Input::at(&named.path, extensions));
    blueprint.recipe.declared.inputs.extend(inputs);
}

/// For a build whose compiler is not known. Should it start GCC at any depth, that reports too.
pub(super) fn track_unknown_build(blueprint: &mut Blueprint, named: &[NamedPath]) {
    declare_whole(blueprint, named, &[]);
    blueprint.recipe.may_move_files = true;
    blueprint.recipe.env.push(Report::variable_for_gcc());
}

/// The existing files and folders that a source file names by an absolute path. The program may
/// read them while it runs, of which no compiler knows.
pub(super) fn absolute_paths(text: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for mut at in memchr::memchr2_iter(b'/', MAIN_SEPARATOR as u8, text.as_bytes()) {
        // On Windows, a drive's letter and a colon come first.
        let drive = text.get(at.saturating_sub(2)..=at);
        if at >= 2
            && drive.is_some_and(|it| it.as_bytes()[1] == b':' && Path::new(it).is_absolute())
        {
            at -= 2;
        }
        let ends: &[char] = match text[..at].chars().next_back() {
            Some('"' | '\'' | '`') => &['"', '\'', '`', '\n'],
            Some('<') => &['>', '\n'],
            Some(' ' | '\t' | '=') => &[' ', '\t', '\n', ';', ')', '"', '\''],
            _ => continue,
        };
        let rest = &text[at..text.floor_char_boundary(at + 1024)];
        let path = Path::new(rest.split(ends).next().unwrap_or_default());
        if is_trackable(path) && !paths.iter().any(|known| known == path) {
            paths.push(path.to_owned());
        }
    }
    paths
}

/// Whether an absolute path that may or may not be meant as an input should count as one. Devices,
/// logs, and folders such as `/tmp` change all the time, and are not what a program is made of.
pub(super) fn is_trackable(path: &Path) -> bool {
    path.components().count() > 2
        && !sys::is_virtual(path)
        && path.extension().is_none_or(|extension| extension != "log")
        && path.metadata().is_ok_and(|it| it.is_file() || it.is_dir())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_that_exist_are_found_in_a_source() {
        let dir = tempfile::tempdir().unwrap();
        let (spaced, plain) = (dir.path().join("a b.py"), dir.path().join("c.sh"));
        for file in [&spaced, &plain] {
            std::fs::write(file, "").unwrap();
        }
        let text = format!(
            "open('{}') / 2 // '/dev/stdin' \"/tmp\" '/no/such/file'\n. {}; echo",
            spaced.display(),
            plain.display()
        );
        assert_eq!(absolute_paths(&text), [spaced, plain]);
    }
}
