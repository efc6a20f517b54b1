//! What `problem.toml` and `banrye.toml` say, once read and checked.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::text::value::Value;

/// A megabyte as judges count it.
pub const MB: u64 = 1 << 20;

/// The settings of one problem.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    /// `None` leaves the style to be inferred for each solver.
    pub style: Option<Style>,
    pub limits: Limits,
    /// The online judge whose flags and allowances apply.
    pub platform: Option<Platform>,
    /// Whether `allowances = false` denies every language its extra time and memory.
    pub no_allowances: bool,
    pub checker: Checker,
    /// Where the judge has solvers read and write files, their names.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub solvers: Vec<SolverEntry>,
    pub groups: Vec<super::Group>,
    /// The names of a function's arguments, for reports.
    pub parameters: Vec<String>,
    /// Whether a function returns how many items at the start of its first argument are its answer.
    pub returns_length: bool,
    /// Whether a function that returns nodes must return none of those that it was given.
    pub returns_copy: bool,
    /// What LeetCode's `Node` is, for a solver that does not say.
    pub node: Option<super::NodeShape>,
    /// The files that stand in for the judge's own code, one for each language, from the problem's folder.
    pub harnesses: Vec<PathBuf>,
    /// Whether the statement allows answers other than the expected one.
    pub several_answers: bool,
    pub also_accepted: Vec<OtherAnswer>,
    /// Whether an expected number or boolean may stand for a string that lost its quotes.
    pub quotes_optional: bool,
    /// The trusted solver: a file from the problem's folder, or a solver's name.
    pub reference: Option<String>,
    /// A program that prints an input for a seed, from the problem's folder.
    pub generator: Option<PathBuf>,
    /// A program that says whether an input is legal, from the problem's folder.
    pub validator: Option<PathBuf>,
    pub input: Option<InputLines>,
    /// The program that a solver talks to, from the problem's folder.
    pub interactor: Option<PathBuf>,
    pub package: Option<std::sync::Arc<super::Package>>,
}

impl Settings {
    /// The programs that serve the problem, from its folder, each with its job. None is a solver.
    pub fn helpers(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let all = [
            ("checker", &self.checker.program),
            ("interactor", &self.interactor),
            ("generator", &self.generator),
            ("validator", &self.validator),
        ];
        let harnesses = self.harnesses.iter().map(|file| ("harness", file));
        all.into_iter().filter_map(|(job, file)| Some((job, file.as_ref()?))).chain(harnesses)
    }
}

/// An answer that is right for these arguments of a function, beside the expected one.
#[derive(Debug, Clone, PartialEq)]
pub struct OtherAnswer {
    pub arguments: Vec<Value>,
    pub output: Value,
}

/// `[input]` and `layout`, as they are written.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct InputLines {
    /// The name and the description of each argument, in order.
    pub arguments: Vec<(String, String)>,
    pub layout: Option<String>,
    /// The conditions of `where`, all of which must hold.
    pub conditions: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Programmers,
    Baekjoon,
    Atcoder,
    Codeforces,
    Leetcode,
}

impl Platform {
    pub const ALL: [Self; 5] =
        [Self::Programmers, Self::Baekjoon, Self::Atcoder, Self::Codeforces, Self::Leetcode];

    /// Gives the value of the key `judge`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Programmers => "programmers",
            Self::Baekjoon => "baekjoon",
            Self::Atcoder => "atcoder",
            Self::Codeforces => "codeforces",
            Self::Leetcode => "leetcode",
        }
    }
}

/// How a solver takes a case and gives its answer.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Style {
    #[default]
    Stdio,
    Function,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Stdio, Self::Function];

    /// Gives the value of the key `style`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stdio => "stdio",
            Self::Function => "function",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Limits {
    /// It limits CPU time.
    pub time: Duration,
    /// Memory and output are counted in bytes.
    pub memory: u64,
    pub output: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory: 1024 * MB, output: 64 * MB }
    }
}

/// How an output is held against the expected one.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Checker {
    pub mode: Mode,
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
    /// It applies to the letters A to Z only.
    pub ignore_case: bool,
    /// The problem's own checker, from its folder. With one, the fields above do not apply.
    pub program: Option<PathBuf>,
    /// How that checker, or the interactor, is called.
    pub protocol: Protocol,
    /// The arguments that the checker or the interactor gets after its files.
    pub arguments: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
    Oj,
    Baekjoon,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    /// Ignores CR, spaces at line ends and empty lines at the end.
    #[default]
    Lines,
    /// Ignores all spacing.
    Tokens,
    /// Ignores the order of lines, or of a list's items.
    Unordered,
    /// Ignores the order of the tokens in a line, or of the items in each item of a list.
    UnorderedInner,
    /// Ignores both of these orders, and that of the items at every depth.
    UnorderedDeep,
    /// Compares bytes, and passes case files on untouched.
    Exact,
    /// The ICPC format's default validator, with [`Checker::arguments`] as its flags.
    Kattis,
}

impl Mode {
    /// Whether some order does not count.
    pub fn is_unordered(self) -> bool {
        matches!(self, Self::Unordered | Self::UnorderedInner | Self::UnorderedDeep)
    }
}

/// A `[[solver]]` table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SolverEntry {
    pub name: String,
    pub command: Vec<String>,
}

/// A `banrye.toml`, or the defaults where there is none.
#[derive(Debug, Clone, Default)]
pub struct Project {
    /// The folder of the file, from which `solvers` is read.
    pub dir: PathBuf,
    /// What a problem has unless it says otherwise.
    pub defaults: Settings,
    /// Patterns such as `src/{problem}.py`.
    pub solvers: Vec<String>,
    /// The patterns of `ignore`, each for a path from `dir`.
    pub ignore: Vec<globset::GlobMatcher>,
    /// The `[language.ID]` tables, which change a known language or add one.
    pub languages: BTreeMap<String, LanguageSettings>,
}

/// A `[language.ID]` table. In commands, `{source}`, `{binary}` and `{dir}` stand for paths.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LanguageSettings {
    pub name: Option<String>,
    /// They are in lower case, and have no dot.
    pub extensions: Option<Vec<String>>,
    /// The compiler or interpreter, in place of the usual one: `pypy3`, `clang++`.
    pub tool: Option<String>,
    /// Its flags, in place of the usual ones.
    pub flags: Option<Vec<String>>,
    /// The whole build command.
    pub build: Option<Vec<String>>,
    /// The whole run command.
    pub run: Option<Vec<String>>,
    /// What to tell a user who lacks the toolchain.
    pub install: Option<String>,
    /// These four make up an [`super::Allowance`].
    pub time_factor: Option<f64>,
    pub extra_time: Option<Duration>,
    pub memory_factor: Option<f64>,
    pub extra_memory: Option<u64>,
}
