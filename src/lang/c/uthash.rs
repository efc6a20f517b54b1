//! LeetCode includes `uthash.h` before every solver in C. It is no part of a compiler.

use std::path::{Path, PathBuf};

use crate::lang::outline::{Outline, mentions};
use crate::lang::{Blueprint, SourceFile, surroundings};

const HEADER: &str = "uthash.h";
/// Every struct in one of its tables has a field of this type.
const HANDLE: &str = "UT_hash_handle";

/// The flags that include the header, where the solver needs it and it is found.
pub fn flags(path: &Path, sources: &[SourceFile]) -> Vec<String> {
    if !sources[0].text.contains(HANDLE) || sources[0].text.contains(HEADER) {
        return Vec::new();
    }
    let named = ["CPATH", "C_INCLUDE_PATH"].into_iter().filter_map(std::env::var_os);
    let named: Vec<_> =
        named.flat_map(|list| Vec::from_iter(std::env::split_paths(&list))).collect();
    let usual = ["/usr/include", "/usr/local/include", "/opt/homebrew/include"].map(PathBuf::from);
    let folders = surroundings::folder_with(HEADER, path).into_iter().chain(named).chain(usual);
    let found = folders.map(|folder| folder.join(HEADER)).find(|file| file.is_file());
    found.map_or(Vec::new(), |file| vec!["-include".into(), file.display().to_string()])
}

/// Whether the solver counts on the header, and neither it nor a flag includes that.
pub fn is_lacking(blueprint: &Blueprint, outline: &Outline) -> bool {
    mentions(&outline.code, HANDLE)
        && !outline.text.contains(HEADER)
        && !mentions(&outline.other_code, HANDLE)
        && !blueprint.flags.iter().any(|flag| flag.ends_with(HEADER))
}
