//! Finds the paths in the flags and commands of `banrye.toml`, and makes them absolute.
//!
//! A compiler runs in the cache and a solver in an empty folder, where a path from the settings
//! file would lead nowhere.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use super::inputs::is_trackable;
use crate::sys;

/// In a flag or a command, this stands for the folder of `banrye.toml`.
const PROJECT: &str = "{project}";

/// The word after one of these is written, not read.
const OUTPUT_OPTIONS: [&str; 7] = ["-o", "-d", "-MF", "-odir", "-hidir", "-outputdir", "--out-dir"];

/// The value of these options may follow without a space or `=`.
const JOINING_OPTIONS: [&str; 8] =
    ["-I", "-L", "-B", "-F", "-i", "-iquote", "-isystem", "-idirafter"];

/// rustc allows one of these before the folder of `-L`.
const SEARCH_KINDS: [&str; 5] = ["native=", "crate=", "dependency=", "framework=", "all="];

/// Stands in place of an option for a folder that a variable such as `CPATH` names.
pub const FROM_ENVIRONMENT: &str = "environment";

/// A file or a folder that the settings name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedPath {
    pub path: PathBuf,
    /// The folder option whose value it is, if any.
    pub option: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Flags,
    /// A command's relative paths may also mean files in the build's folder, or files that it writes.
    Command,
}

pub(super) struct Resolver {
    base: PathBuf,
    folder_options: &'static [&'static str],
    /// All paths that were met so far.
    pub named: Vec<NamedPath>,
}

impl Resolver {
    pub fn new(settings_dir: &Path, folder_options: &'static [&'static str]) -> Self {
        Self { base: sys::place(settings_dir), folder_options, named: Vec::new() }
    }

    pub fn flags(&mut self, flags: &[String]) -> Vec<String> {
        self.words(flags, Context::Flags)
    }

    /// Only the program, the values of folder options, and what starts with `{project}` are taken
    /// to be in the project.
    pub fn command(&mut self, command: &[String]) -> Vec<String> {
        let mut command = command.to_vec();
        if let Some(program) = command.first_mut() {
            *program = program_path(program, &self.base);
        }
        self.words(&command, Context::Command)
    }

    fn words(&mut self, words: &[String], context: Context) -> Vec<String> {
        let mut previous = String::new();
        let mut resolved = Vec::new();
        for word in words {
            let word = word.replace(PROJECT, &self.base.to_string_lossy());
            // `-Wl,-L,lib` holds several words for the linker.
            let is_list = word.starts_with("-W");
            let mut parts = Vec::new();
            for part in word.split(|c| is_list && c == ',') {
                parts.push(self.word(part, &previous, context));
                part.clone_into(&mut previous);
            }
            resolved.push(parts.join(","));
        }
        resolved
    }

    fn word(&mut self, word: &str, previous: &str, context: Context) -> String {
        if let Some(option) = self.folder_options.iter().find(|option| **option == previous) {
            return self.folders(word, option, context);
        }
        if let Some((option, value)) = self.split_folder_option(word) {
            let start = &word[..word.len() - value.len()];
            return format!("{start}{}", self.folders(value, option, context));
        }
        if OUTPUT_OPTIONS.contains(&previous) || word.starts_with("-D") {
            return word.to_owned();
        }
        // A file may stand alone, after the `=` of an option, or after the `@` of a file of flags.
        let value = match word.strip_prefix('@') {
            Some(file) => file,
            None if Path::new(word).is_absolute() => word,
            None => word.rsplit('=').next().unwrap_or(word),
        };
        let may_be_relative =
            context == Context::Flags && value.contains(['/', MAIN_SEPARATOR, '.']);
        let path = sys::place(&self.base.join(value));
        if !(Path::new(value).is_absolute() || may_be_relative) || !is_trackable(&path) {
            return word.to_owned();
        }
        let resolved = format!("{}{}", &word[..word.len() - value.len()], path.display());
        self.named.push(NamedPath { path, option: None });
        resolved
    }

    /// Splits `-Ilib` or `--class-path=lib`.
    fn split_folder_option<'w>(&self, word: &'w str) -> Option<(&'static str, &'w str)> {
        let options = self.folder_options.iter().filter(|option| word.starts_with(**option));
        let option = *options.max_by_key(|option| option.len())?;
        let rest = &word[option.len()..];
        let joined = JOINING_OPTIONS.contains(&option).then_some(rest);
        let value = rest.strip_prefix('=').or(joined)?;
        (!value.is_empty()).then_some((option, value))
    }

    fn folders(&mut self, value: &str, option: &'static str, context: Context) -> String {
        let kind = SEARCH_KINDS.into_iter().find(|kind| value.starts_with(kind)).unwrap_or("");
        let mut resolved = Vec::new();
        for folder in value[kind.len()..].split(sys::LIST_SEPARATOR) {
            let path = sys::place(&self.base.join(folder));
            let is_in_build = folder.contains('{')
                || (context == Context::Command && (folder == "." || !path.exists()));
            if folder.is_empty() || is_in_build {
                resolved.push(folder.to_owned());
            } else {
                resolved.push(path.display().to_string());
                self.named.push(NamedPath { path, option: Some(option) });
            }
        }
        format!("{kind}{}", resolved.join(sys::LIST_SEPARATOR))
    }
}

/// A program such as `./compile.sh` is looked for beside the settings file first.
pub(super) fn program_path(program: &str, settings_dir: &Path) -> String {
    let base = sys::place(settings_dir);
    let program = program.replace(PROJECT, &base.to_string_lossy());
    match sys::place(&base.join(&program)) {
        path if program.contains(is_separator) && path.is_file() => path.display().to_string(),
        _ => program,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::words;

    /// Resolves in a project that holds `lib/a.o` and `Main.java`, and calls its folder `P`.
    fn resolved(context: Context, line: &str) -> (String, usize) {
        let dir = tempfile::tempdir().unwrap();
        std::fs::create_dir(dir.path().join("lib")).unwrap();
        for file in ["lib/a.o", "Main.java"] {
            std::fs::write(dir.path().join(file), "").unwrap();
        }
        let mut resolver = Resolver::new(dir.path(), &["-I", "-L", "-isystem", "--class-path"]);
        let line = line.replace(':', sys::LIST_SEPARATOR);
        let line = resolver.words(&words(&Vec::from_iter(line.split(' '))), context).join(" ");
        let line = line.replace(dir.path().to_str().unwrap(), "P");
        (sys::shown(line).replace(sys::LIST_SEPARATOR, ":"), resolver.named.len())
    }

    #[test]
    fn paths_in_flags_start_at_the_settings_file() {
        for (flags, expected, paths) in [
            ("-Ilib -I new -I. -isystemlib", "-IP/lib -I P/new -IP -isystemP/lib", 4),
            ("-Wl,-L,lib,lib/a.o -L native=lib", "-Wl,-L,P/lib,P/lib/a.o -L native=P/lib", 3),
            ("--class-path=lib:x.jar @lib/a.o", "--class-path=P/lib:P/x.jar @P/lib/a.o", 3),
            #[cfg(unix)]
            ("--extern a=lib/a.o -I{dir}/x -I/opt", "--extern a=P/lib/a.o -I{dir}/x -I/opt", 2),
        ] {
            assert_eq!(resolved(Context::Flags, flags), (expected.into(), paths));
        }
    }

    #[test]
    fn other_flags_stay_as_they_are() {
        let flags = "-O2 -std=c++17 -include bits/stdc++.h -DX=lib/a.o -x lib -o Main.java";
        assert_eq!(resolved(Context::Flags, flags), (flags.into(), 0));
    }

    #[test]
    fn a_command_never_writes_into_the_project_by_accident() {
        let command = "cp {source} Main.java lib/a.o -I. -Inew";
        assert_eq!(resolved(Context::Command, command), (command.into(), 0));
        let expected = ("sh P/lib/a.o -IP/lib".into(), 2);
        assert_eq!(resolved(Context::Command, "sh {project}/lib/a.o -Ilib"), expected);
    }
}
