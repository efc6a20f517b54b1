//! All that is known of each language.

use std::path::Path;

use crate::model::Project;

/// The name of the language that `path` is written in, going by its extension.
pub fn name_of(project: &Project, path: &Path) -> Option<String> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    let added = project
        .languages
        .iter()
        .find(|(_, l)| l.extensions.iter().flatten().any(|e| *e == extension));
    let known = ["c", "cpp", "cc", "py", "java", "js", "rs", "go", "kt"].contains(&&*extension);
    added.map(|(id, _)| id.clone()).or(known.then_some(extension))
}

/// The ids of the languages that banrye knows without being told.
pub fn known_ids() -> impl Iterator<Item = &'static str> {
    ["c", "cpp", "python", "java", "js", "rust", "go", "kotlin"].into_iter()
}
