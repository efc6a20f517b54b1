//! The files that a solver reads and writes in place of its standard streams.

use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

/// Each name is a path from the folder in which the solver runs.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedFiles {
    /// Each of these gets the case's input.
    pub inputs: Vec<String>,
    /// The first of these that the solver has written to is its output.
    pub outputs: Vec<String>,
    /// The first that it opens whatever the machine, so that it would open it on a judge too.
    pub always_opened: Option<String>,
}

impl NamedFiles {
    /// Whether a file of this name lies within the solver's folder.
    pub fn is_inside(name: &str) -> bool {
        let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let path = Path::new(name);
        path.file_name().is_some()
            && path.components().all(is_plain)
            && !name.contains('\0')
            && name.len() < 256
    }
}
