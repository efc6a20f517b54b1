//! How one solver is built and run. Nothing here touches the disk; `build` carries it out.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::inputs::{Declared, Input};
use super::sources::SourceFile;
use super::{Toolchain, outline};
use crate::message::{Encoded, Message, calls};
use crate::model::{
    EntryPoint, Interface, Launch, LeftOut, NamedFiles, NodeShape, Omission, Style, WarmLaunch,
};
use crate::sys;

/// What to put into a folder of the cache, and what to run there. `{dir}` stands for that folder.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Recipe {
    /// By their path in the folder.
    pub files: Vec<(String, String)>,
    /// The user's files that are linked to in place of a copy, by their path in the folder.
    pub links: BTreeMap<String, String>,
    pub steps: Vec<Vec<String>>,
    pub env: Vec<(String, String)>,
    /// The name of a folder, `{shared}`, that outlasts this build, for a tool's own cache.
    /// Builds that name the same one take turns.
    pub shared: Option<String>,
    /// Builds that many solvers have in common, such as a driver or a precompiled header.
    /// `{name}` stands for the folder of each, in the steps here and in the solver's commands.
    pub parts: Vec<(String, Recipe)>,
    /// The best comes first.
    pub shortcuts: Vec<Shortcut>,
    pub server: Option<CompileServer>,
    /// What it depends on outside the folder. The steps may report more.
    pub declared: Declared,
    pub bundle: Option<Bundle>,
    /// Whether a step may itself move or shorten one of `files`, as the user's own command may.
    pub may_move_files: bool,
}

/// A part that only makes a build quicker, and never changes what is built. It is itself built
/// only once enough builds have lacked it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shortcut {
    pub recipe: Recipe,
    /// They take the place of [`Self::PLACE`] in the steps. `{dir}` stands for the shortcut's folder.
    pub words: Vec<String>,
    /// How many builds it must speed up to make up for the time of its own.
    pub repaid_after: u64,
}

impl Shortcut {
    /// This word of a step is dropped where no shortcut is taken.
    pub const PLACE: &str = "<shortcut>";
}

/// A compiler that stays running for the builds of one run. `docs/drivers.md` has the protocol.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct CompileServer {
    pub command: Vec<String>,
    /// The files of the folder in which it runs, by their names.
    pub files: Vec<(String, String)>,
    /// It does each step that starts with these words, and is sent the rest.
    pub replaces: Vec<String>,
}

/// Class files to add to a build's own, after its last step.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bundle {
    /// Jars and folders. Where two have a class, the earlier one wins.
    pub libraries: Vec<String>,
    /// A jar or a folder, in the build's folder.
    pub output: String,
}

impl Recipe {
    pub(super) fn commands(&mut self) -> Vec<&mut Vec<String>> {
        let mut commands = Vec::from_iter(&mut self.steps);
        if let Some(server) = &mut self.server {
            commands.extend([&mut server.command, &mut server.replaces]);
        }
        commands.extend(self.parts.iter_mut().flat_map(|(_, part)| part.commands()));
        commands.extend(self.shortcuts.iter_mut().flat_map(|it| it.recipe.commands()));
        commands
    }

    /// The recipes of its parts and of its shortcuts.
    pub(super) fn inner_recipes(&mut self) -> impl Iterator<Item = &mut Self> {
        let parts = self.parts.iter_mut().map(|(_, part)| part);
        parts.chain(self.shortcuts.iter_mut().map(|shortcut| &mut shortcut.recipe))
    }
}

/// How a problem wants a program to be called.
#[derive(Debug, Clone, Copy, Default)]
pub struct Calling<'a> {
    /// `None` to infer it.
    pub style: Option<Style>,
    /// Whether it is a checker, which may be a function called `check`.
    pub is_checker: bool,
    /// Whether it is an input validator, which may be a function called `legal`.
    pub is_validator: bool,
    /// Whether the driver must give the function's first argument back beside its result.
    pub returns_length: bool,
    /// The class that the problem's cases seem to call.
    pub class: Option<&'a str>,
    /// What the problem says that `Node` is.
    pub node: Option<NodeShape>,
    /// The problem's harnesses, in any language.
    pub harnesses: &'a [PathBuf],
    /// The problem's id, which picks its part of a file that several problems share.
    pub problem: &'a str,
}

/// The fields that it shares with [`crate::model::Artifact`] mean the same.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Blueprint {
    pub recipe: Recipe,
    pub style: Style,
    pub cold: Launch,
    pub warm: Option<WarmLaunch>,
    pub idle: Option<Launch>,
    pub wants_shape: bool,
    pub parameters: Vec<String>,
    pub interface: Option<Interface>,
    /// The name of a class or a function that the solver needs, and that only the real judge has.
    pub unsupported: Option<String>,
    /// Another reason not to judge the solver, for which it is not to blame.
    pub skipped: Option<Encoded>,
    pub named_files: NamedFiles,
    pub entry: Option<EntryPoint>,
    pub libraries: Vec<PathBuf>,
    pub left_out: Vec<LeftOut>,
    /// The user's files. The solver's own comes first.
    pub sources: Vec<SourceFile>,
    /// These five are as in [`Calling`].
    pub(super) is_checker: bool,
    pub(super) is_validator: bool,
    pub(super) returns_length: bool,
    pub(super) class: Option<String>,
    pub(super) node: Option<NodeShape>,
    /// Whether the problem says `judge = "leetcode"`.
    pub(super) is_leetcode: bool,
    /// Where in the solver's copy the text of a harness starts.
    pub(super) harness_start: Option<usize>,
    pub(super) path: PathBuf,
    pub(super) toolchain: Toolchain,
    pub flags: Vec<String>,
}

/// Remembers how a blueprint was fitted to a solver, so that unchanged sources are parsed once.
pub trait BlueprintCache {
    /// `refine` must depend on nothing but `plain`, `language` and `style`.
    fn get_or_refine(
        &self,
        plain: Blueprint,
        language: &str,
        style: Option<Style>,
        refine: &dyn Fn(&mut Blueprint) -> Result<(), Message>,
    ) -> Result<Blueprint, Message>;
}

impl Blueprint {
    pub(super) fn new(
        path: &Path,
        sources: Vec<SourceFile>,
        toolchain: Toolchain,
        flags: Vec<String>,
    ) -> Self {
        Self { sources, path: path.to_owned(), toolchain, flags, ..Self::default() }
    }

    /// A launch in the language's environment.
    pub(super) fn launch(&self, argv: &[&str]) -> Launch {
        Launch { argv: words(argv), env: self.cold.env.clone() }
    }

    pub(super) fn launches(&mut self) -> impl Iterator<Item = &mut Launch> {
        let warm = self.warm.as_mut().map(|warm| &mut warm.launch);
        [Some(&mut self.cold), warm, self.idle.as_mut()].into_iter().flatten()
    }

    pub(super) fn source(&mut self) -> &mut SourceFile {
        &mut self.sources[0]
    }

    /// Blanks a part of the solver's copy, and notes its lines so that a failure can name them.
    /// The two `fillers` take the place of its first and its last character.
    pub(super) fn leave_out(&mut self, range: Range<usize>, why: Omission, fillers: [&str; 2]) {
        let text = &mut self.sources[0].text;
        let line_ends = |part: &str| memchr::memchr_iter(b'\n', part.as_bytes()).count();
        let first = line_ends(&text[..range.start]) + 1;
        let last = first + line_ends(text[range.clone()].trim_end());
        outline::blank(text, range, fillers[0], fillers[1]);
        self.left_out.push(LeftOut { lines: first..=last, why });
    }

    pub(super) fn skip(&mut self, why: Message) {
        self.skipped = Some(why.encoded());
    }

    /// Why the solver cannot be judged, through no fault of its own.
    pub fn reason_to_skip(&self) -> Option<Message> {
        let stated = self.skipped.as_ref().and_then(Encoded::decode);
        stated.or_else(|| self.unsupported.as_ref().map(calls::unsupported))
    }

    /// Notes where a debugger is to stop: at `name`, which stands at `offset` in the solver's copy.
    pub(super) fn enter_at(&mut self, name: &str, offset: usize) {
        let before = self.sources[0].text.bytes().take(offset);
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        self.entry = Some(EntryPoint { name: name.into(), line });
    }

    /// Makes `{name}` stand for `value` in this solver's commands.
    pub(super) fn define(&mut self, name: &str, value: impl Into<String>) {
        self.toolchain.facts.insert(name.to_owned(), value.into());
    }

    /// Makes `original` appear at `place` in the build's folder, byte for byte, in place of any
    /// copy. A `place` outside that folder is passed over.
    pub(super) fn link(&mut self, place: &Path, original: &Path) {
        let mut inside = PathBuf::new();
        for component in place.components() {
            match component {
                Component::Normal(name) => inside.push(name),
                Component::CurDir => {}
                Component::ParentDir if inside.pop() => {}
                _ => return,
            }
        }
        let inside = inside.display().to_string();
        self.recipe.declared.inputs.push(Input::file(original));
        if original.is_file() {
            self.recipe.links.insert(inside, sys::place(original).display().to_string());
        }
    }

    /// Puts `properties` among the options of each JVM that runs the solver.
    pub(super) fn set_jvm_properties(&mut self, properties: &[&str]) {
        for launch in self.launches() {
            if launch.argv.first().is_some_and(|program| program == "{java}") {
                launch.argv.splice(1..1, words(properties));
            }
        }
    }

    /// Gives the compiler the other files of a folder too.
    pub(super) fn compile_members(&mut self) {
        let members = self.sources.iter().filter(|file| file.is_member);
        for step in &mut self.recipe.steps {
            if let Some(at) = step.iter().position(|word| word == "{source}") {
                step.splice(
                    at + 1..at + 1,
                    members.clone().map(|file| format!("{{dir}}/{}", file.copy)),
                );
            }
        }
    }

    /// Fills in all but the folders of the cache and the limits, which are not yet known.
    pub(super) fn finish(mut self) -> Self {
        self.define("tool", self.toolchain.program.clone());
        self.define("source", format!("{{dir}}/{}", self.sources[0].copy));
        let extension = if EXE_EXTENSION.is_empty() { "bin" } else { EXE_EXTENSION };
        self.define("binary", format!("{{dir}}/solver.{extension}"));
        let (facts, flags) = (self.toolchain.facts.clone(), self.flags.clone());
        let fill = |command: &mut Vec<String>| {
            *command = fill_command(command, "{flags}", &flags, &facts);
        };
        self.recipe.commands().into_iter().for_each(fill);
        self.launches().for_each(|launch| fill(&mut launch.argv));
        let copies =
            self.sources.iter_mut().map(|file| (file.copy.clone(), std::mem::take(&mut file.text)));
        self.recipe.files.extend(copies);
        self
    }
}

/// Puts the words of `list` in place of the word `list_place`, and then each of `values` in place of
/// its `{name}`.
pub fn fill_command(
    command: &[String],
    list_place: &str,
    list: &[String],
    values: impl IntoIterator<Item = (impl Display, impl AsRef<str>)>,
) -> Vec<String> {
    let words = command
        .iter()
        .flat_map(|word| if word == list_place { list } else { std::slice::from_ref(word) });
    let mut filled: Vec<String> = words.cloned().collect();
    for (name, value) in values {
        let placeholder = format!("{{{name}}}");
        for word in &mut filled {
            *word = word.replace(&placeholder, value.as_ref());
        }
    }
    filled
}

pub(super) fn words(command: &[&str]) -> Vec<String> {
    command.iter().map(|&word| word.to_owned()).collect()
}
