//! What the tests share. A test lays out a [`Project`], runs banrye in it, and asserts on the [`Run`]:
//!
//! ```text
//! let project = Project::with_shell();
//! project.case("cases/sum/1", "1 2\n", "3\n").file("cases/sum/a.sh", SUM_SH);
//! project.judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);
//! ```

mod banrye;
mod drivers;
mod project;
mod run;

use std::io::{self, Write};

pub use banrye::Banrye;
#[cfg(unix)]
pub use banrye::Started;
pub use project::Project;
pub use run::Run;

/// Adds two numbers. A solver in a project made by [`Project::with_shell`].
pub const SUM_SH: &str = "read a b; echo $((a + b))\n";

/// Ends the test early unless each of these programs is installed: `needs!("g++")`.
macro_rules! needs {
    ($($tool:expr),+) => {
        if ![$($tool),+].into_iter().all($crate::support::is_installed) {
            return;
        }
    };
}
pub(crate) use needs;

/// The text of a file under `tests/fixtures`: `fixture!("programs/languages/double.c")`.
macro_rules! fixture {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/", $path))
    };
}
pub(crate) use fixture;

/// The code blocks of a Markdown page that are in `language`.
pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// The shell recipe in the manual's page on CI that has these words.
pub fn ci_recipe(words: &str) -> &'static str {
    let recipes = blocks(include_str!("../../../docs/ci.md"), "sh");
    recipes.into_iter().find(|recipe| recipe.contains(words)).unwrap()
}

/// Where `tool` is missing, the test is to end, as [`leave_out`] describes.
pub fn is_installed(tool: &str) -> bool {
    let program = if cfg!(windows) && tool == "python3" { "python" } else { tool };
    let is_found = which::which(program).is_ok();
    if !is_found {
        leave_out(tool);
    }
    is_found
}

/// CI has every toolchain, so there a missing one fails the test. Elsewhere it is announced.
pub fn leave_out(tool: &str) {
    assert!(!std::env::var("CI").is_ok_and(|ci| ci == "true"), "CI must have {tool}");
    let language = match tool {
        "gcc" => "C",
        "gcc-14" => "GCC 14",
        "g++" => "C++",
        "python3" => "Python",
        "pypy3" => "PyPy",
        "javac" => "Java",
        "node" => "JavaScript",
        "go" => "Go",
        "kotlinc" => "Kotlin",
        "mcs" => "C#",
        "dotnet" => ".NET",
        "ruby" => "Ruby",
        other => other,
    };
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("a test");
    // The test harness captures `eprintln!`, but not this.
    let note = format!("left out: {test} needs {language} ({tool} was not found)\n");
    io::stderr().write_all(note.as_bytes()).unwrap();
}
