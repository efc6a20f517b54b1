//! `problem.yaml`, in the legacy format and in that of 2025-09.

use std::path::Path;
use std::time::Duration;

use super::constants::Constants;
use super::contents::PackageContents;
use super::grader::Grader;
use super::groups::ScoringError;
use super::reader::IcpcReader;
use super::{data, programs, scoring, submissions};
use crate::config::{self, Entry, Yaml, error_at};
use crate::discover::folder::{Folder, Lister};
use crate::message::{Message, package};
use crate::model::{MB, Mode, Protocol, Timing};
use crate::text::decode;
use crate::text::display::nearest;

const VERSIONS: [&str; 7] =
    ["legacy", "legacy-icpc", "2025-09", "2025-09-draft", "2023-07", "2023-07-draft", "draft"];
const TYPES: [&str; 5] = ["pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"];
const VALIDATIONS: [&str; 5] = ["default", "custom", "score", "interactive", "multi-pass"];
const KEYS: &str = "problem_format_version type name uuid version author credits source source_url \
    license rights_owner embargo_until limits validation validator_flags grading scoring keywords \
    languages allow_file_writing constants";
const LIMITS: &str = "time_limit time_multiplier time_multipliers time_safety_margin \
    time_resolution memory output code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes";

pub fn read(
    lister: &mut Lister,
    folder: &Folder,
    file: &Path,
    mut contents: PackageContents,
) -> Result<PackageContents, Message> {
    let yaml = Yaml::read(file, |text| text)?;
    let choices =
        |key, known: &[&str]| yaml.get(key).map_or(Ok(Vec::new()), |it| it.choices(known));
    let version = choices("problem_format_version", &VERSIONS)?;
    let is_legacy = version.iter().all(|version| version.starts_with("legacy"));
    let kinds = [choices("type", &TYPES)?, choices("validation", &VALIDATIONS)?].concat();
    let is = |kind: &str| kinds.iter().any(|own| own == kind);
    let limits = yaml.get("limits").map_or(Ok(Vec::new()), |limits| limits.entries())?;
    warn_of_unknown(lister, file, yaml.entries(), KEYS);
    warn_of_unknown(lister, file, limits.iter().cloned(), LIMITS);
    read_limits(&limits, &folder.path, is_legacy, &mut contents)?;
    contents.settings.title = yaml.get("name").and_then(|name| title(&name));
    contents.settings.checker.mode = Mode::Kattis;
    contents.settings.checker.protocol = Protocol::Kattis;
    for kind in ["multi-pass", "submit-answer"].into_iter().filter(|kind| is(kind)) {
        contents.refuse(package::unsupported_type(kind));
    }

    let (folders, constants) = (lister.list(folder)?.folders, Constants::of(&yaml)?);
    let mut icpc =
        IcpcReader { lister, dir: &folder.path, is_legacy, constants, contents, folders };
    if !icpc.list("include")?.folders.is_empty() {
        icpc.contents.refuse(package::includes_files());
    }
    if let Some(folder) = icpc.folder("static_validator") {
        icpc.lister.warn(&folder.path, package::static_validator(&folder.path));
    }
    programs::output_validator(&mut icpc, &yaml, is("custom"), is("interactive"))?;
    if let Some(flags) = yaml.get("validator_flags") {
        icpc.contents.settings.checker.arguments = data::output_flags(&mut icpc, &flags)?;
    }
    programs::input_validators(&mut icpc)?;
    let data = data::read(&mut icpc)?;
    if let Some(data) = data.filter(|_| is("scoring")) {
        let grader = Grader { validator_scores: is("score"), minimizes: minimizes(&yaml)? };
        match scoring::groups(&data, is_legacy, grader) {
            Ok(groups) => icpc.contents.groups = groups,
            Err(ScoringError::Unsupported(why)) => {
                icpc.lister.warn(file, package::no_score(file, why))
            }
            Err(ScoringError::Config(error)) => return Err(error),
        }
    }
    submissions::read(&mut icpc)?;
    Ok(icpc.contents)
}

fn warn_of_unknown<'a>(
    lister: &mut Lister,
    file: &Path,
    entries: impl Iterator<Item = Entry<'a>>,
    known: &str,
) {
    let known: Vec<_> = known.split_whitespace().collect();
    for key in entries.map(|entry| entry.key()).filter(|key| !known.contains(key)) {
        let shown = format!("{key:.60}");
        lister.warn(
            file,
            match nearest(key, &known) {
                Some(near) => package::misspelt_key(file, shown, near),
                None => package::unknown_key(file, shown),
            },
        );
    }
}

/// Whether a legacy problem asks for the lowest score.
fn minimizes(yaml: &Yaml) -> Result<bool, Message> {
    let Some(grading) = yaml.get("grading").or_else(|| yaml.get("scoring")) else {
        return Ok(false);
    };
    Ok(grading.get("objective")?.is_some_and(|objective| objective.value == "min"))
}

fn title(name: &Entry) -> Option<String> {
    let names = name.entries().unwrap_or_default();
    names.iter().find(|it| it.key() == "en").or(names.first()).unwrap_or(name).text().ok()
}

fn read_limits(
    limits: &[Entry],
    dir: &Path,
    is_legacy: bool,
    contents: &mut PackageContents,
) -> Result<(), Message> {
    let find = |key: &str| limits.iter().find(|limit| limit.key() == key);
    let amount = |key| find(key).map(Entry::amount).transpose();
    let own = &mut contents.settings.limits;
    own.memory = (amount("memory")?.unwrap_or(2048.0) * MB as f64) as u64;
    own.output = (amount("output")?.unwrap_or(8.0) * MB as f64) as u64;
    let given = amount("time_limit")?.map(Duration::from_secs_f64);
    if let Some(time) = time_file(dir)?.or(given) {
        own.time = time;
        return Ok(());
    }
    let factor = match find("time_multipliers") {
        Some(map) => map.get("ac_to_time_limit")?.map(|it| it.amount()).transpose()?,
        None => amount("time_multiplier")?,
    };
    contents.package.timing = Some(Timing {
        factor: factor.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
        resolution: Duration::from_secs_f64(amount("time_resolution")?.unwrap_or(1.0)),
        solvers: Vec::new(),
        cases: Vec::new(),
    });
    Ok(())
}

/// The seconds in `.timelimit`.
fn time_file(dir: &Path) -> Result<Option<Duration>, Message> {
    let Some(file) = config::file_in(dir, ".timelimit")? else { return Ok(None) };
    let text = decode::read(&file, MB)?;
    let seconds = text.trim().parse().ok().filter(|x: &f64| (0.001..=1e6).contains(x));
    let wrong = || error_at(&file, &text, 0..0, package::bad_time_limit());
    seconds.map(|seconds| Some(Duration::from_secs_f64(seconds))).ok_or_else(wrong)
}
