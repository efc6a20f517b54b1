//! A problem as Library Checker keeps it: generators in `gen/`, solvers in `sol/`, a `verifier.cpp`,
//! and the cases that its own script has written to `in/` and `out/`.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::folder::{Folder, Lister, Listing};
use super::matching::{self, Matches};
use super::{names, sources};
use crate::message::{Message, discover, text};
use crate::model::{Demand, MB, Origin, Project, Settings, Solver, Unjudged, Verdicts};
use crate::text::decode;

pub const SOLVERS: &str = "sol";

/// What `info.toml` says.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Info {
    title: Option<String>,
    /// The time limit is given in seconds.
    timelimit: Option<f64>,
    solutions: Vec<Solution>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Solution {
    name: String,
    expect: String,
    allow_tle: bool,
    allow_re: bool,
    /// Whether it only works with the package's grader.
    function: bool,
}

pub fn is_package(listing: &Listing) -> bool {
    listing.folders.iter().any(|folder| folder.name == "gen")
        && listing.files.iter().any(|file| file.name().starts_with("verifier."))
}

/// Adds the package's limit, checker and solvers.
pub fn read(
    lister: &mut Lister,
    folder: &Folder,
    project: &Project,
    settings: &mut Settings,
    matches: &mut Matches,
) -> Result<(), Message> {
    let dir = &folder.path;
    let info = read_info(&dir.join("info.toml"))?;
    let time = info.timelimit.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    settings.limits.time = time.map_or(settings.limits.time, Duration::from_secs_f64);
    settings.title = info.title;
    if dir.join("checker.cpp").is_file() {
        settings.checker.program = Some("checker.cpp".into());
    }
    let Ok(solvers) = Folder::at(&dir.join(SOLVERS)) else { return Ok(()) };
    for file in lister.list(&solvers)?.files {
        let origin = Origin::Folder(SOLVERS.into());
        match info.solutions.iter().find(|solution| file.is(&solution.name)) {
            Some(solution) if solution.function => {
                let id = format!("{SOLVERS}/{}", file.name());
                matches.skip(project, Unjudged::file(file.path, id, discover::needs_grader()));
            }
            Some(solution) => {
                let solver = matching::file_solver(dir, file.path, origin);
                matches.add(project, Solver { expectation: solution.demand().into(), ..solver });
            }
            None => {
                if names::stem(&file.path) == "correct" && sources::is_source(project, &file.path) {
                    settings.reference = Some(format!("{SOLVERS}/{}", file.name()));
                }
                matches.offer(project, file.path, origin);
            }
        }
    }
    Ok(())
}

fn read_info(file: &Path) -> Result<Info, Message> {
    if !file.is_file() {
        return Ok(Info::default());
    }
    let not_toml = |error: toml::de::Error| crate::message::config::not_toml(error.message());
    toml::from_str(&decode::read(file, MB)?).map_err(|error| text::in_file(file, not_toml(error)))
}

impl Solution {
    fn demand(&self) -> Demand {
        let required = match self.expect.as_str() {
            "WA" => Verdicts::WRONG,
            "TLE" => Verdicts::SLOW,
            "RE" => Verdicts::CRASH,
            _ => Verdicts::NONE,
        };
        let only_if = |is_allowed, verdicts| if is_allowed { verdicts } else { Verdicts::NONE };
        let allowed =
            only_if(self.allow_tle, Verdicts::SLOW).or(only_if(self.allow_re, Verdicts::CRASH));
        Demand { required, permitted: Verdicts::RIGHT.or(required).or(allowed) }
    }
}
