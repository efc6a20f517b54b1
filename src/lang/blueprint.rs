//! How one solver is built and run. Nothing here touches the disk; `build` carries it out.

use std::path::{Path, PathBuf};

use super::Toolchain;
use super::sources::SourceFile;
use crate::model::{Launch, Style};

/// What to put into a folder of the cache, and what to run there. `{dir}` stands for that folder.
#[derive(Debug, Clone, Default)]
pub struct Recipe {
    /// By their path in the folder.
    pub files: Vec<(String, String)>,
    pub steps: Vec<Vec<String>>,
    pub env: Vec<(String, String)>,
    /// The name of a folder, `{shared}`, that outlasts this build, for a tool's own cache.
    /// Builds that name the same one take turns.
    pub shared: Option<&'static str>,
}

#[derive(Debug)]
pub struct Blueprint {
    pub recipe: Recipe,
    pub style: Style,
    pub cold: Launch,
    /// The user's files. The solver's own comes first.
    pub sources: Vec<SourceFile>,
    pub(super) path: PathBuf,
    pub(super) toolchain: Toolchain,
    pub(super) flags: Vec<String>,
}

impl Blueprint {
    pub(super) fn new(
        path: &Path,
        sources: Vec<SourceFile>,
        toolchain: Toolchain,
        flags: Vec<String>,
    ) -> Self {
        let (recipe, cold) = (Recipe::default(), Launch::default());
        Self { recipe, style: Style::Stdio, cold, sources, path: path.to_owned(), toolchain, flags }
    }

    pub(super) fn source(&mut self) -> &mut SourceFile {
        &mut self.sources[0]
    }

    /// Makes `{name}` stand for `value` in this solver's commands.
    pub(super) fn define(&mut self, name: &str, value: impl Into<String>) {
        self.toolchain.facts.insert(name.to_owned(), value.into());
    }

    /// Fills in all but the folders of the cache and the limits, which are not yet known.
    pub(super) fn finish(mut self) -> Self {
        self.define("tool", self.toolchain.program.clone());
        self.define("source", format!("{{dir}}/{}", self.sources[0].copy));
        self.define("binary", "{dir}/solver.bin");
        let fill = |word: &String| {
            let facts = self.toolchain.facts.iter();
            facts.fold(word.clone(), |word, (name, value)| {
                word.replace(&format!("{{{name}}}"), value)
            })
        };
        for command in self.recipe.steps.iter_mut().chain([&mut self.cold.argv]) {
            let words = command.iter().flat_map(|word| match word.as_str() {
                "{flags}" => &self.flags[..],
                _ => std::slice::from_ref(word),
            });
            *command = words.map(fill).collect();
        }
        let copies =
            self.sources.iter_mut().map(|file| (file.copy.clone(), std::mem::take(&mut file.text)));
        self.recipe.files.extend(copies);
        self
    }
}
