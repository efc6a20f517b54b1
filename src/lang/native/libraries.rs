//! Puts the libraries that a repository holds on the include path of a C or C++ program.

use std::path::Path;

use crate::lang::scan::{captured, pattern};
use crate::lang::{SourceFile, surroundings};

/// A library's folder is known by one of these files.
const AC_LIBRARY: &str = "atcoder/all";
const TESTLIB: &str = "testlib.h";

/// The folders are searched last, so that the system's and the settings' own come first.
pub fn flags(path: &Path, sources: &[SourceFile]) -> Vec<String> {
    let includes = |file: &'_ SourceFile| {
        let names = captured(
            pattern!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*[<"]((?:atcoder/|testlib\.h)[^>"\n]*)"#),
            &file.text,
        );
        Vec::from_iter(
            names.filter(|name| !file.original.with_file_name(name).is_file()).map(String::from),
        )
    };
    let mentions =
        |file: &&SourceFile| file.text.contains("atcoder/") || file.text.contains(TESTLIB);
    let missing: Vec<_> = sources.iter().filter(mentions).flat_map(includes).collect();
    // Library Checker's solvers take this from the folder of testlib.h.
    let needs_common = sources.iter().any(|file| file.text.contains("\"fastio.h\""));
    let needed = [
        (AC_LIBRARY, missing.iter().any(|name| name.starts_with("atcoder/"))),
        (TESTLIB, needs_common || missing.iter().any(|name| name == TESTLIB)),
    ];
    let needed = needed.into_iter().filter(|(_, is_needed)| *is_needed);
    let folders = needed.filter_map(|(header, _)| surroundings::folder_with(header, path));
    folders.flat_map(|folder| ["-idirafter".into(), folder.display().to_string()]).collect()
}
