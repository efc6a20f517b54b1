//! The submissions of an ICPC package, and what is asked of each.

use std::path::Path;

use globset::GlobBuilder;

use super::programs::programs;
use super::reader::IcpcReader;
use crate::config::{Entry, Yaml};
use crate::discover::names;
use crate::message::{Message, package};
use crate::model::{Demand, Expectation, MB, Origin, Solver, Source, Verdict, Verdicts};
use crate::text::decode;

const ANYTHING: Demand = Demand { required: Verdicts::NONE, permitted: Verdicts::ALL };

pub fn read(icpc: &mut IcpcReader) -> Result<(), Message> {
    let mut listing = icpc.list("submissions")?;
    let file = listing.files.iter().find(|file| file.is("submissions.yaml"));
    let yaml = file.map(|file| Yaml::read(&file.path, |text| text)).transpose()?;
    let folders = std::mem::take(&mut listing.folders);
    for path in programs(listing) {
        icpc.contents.skip(icpc.dir, path, package::no_verdict_folder());
    }
    for folder in folders {
        let usual = usual(&names::loose(&folder.name), icpc.is_legacy);
        for path in programs(icpc.lister.list(&folder)?) {
            let name = names::id(path.file_name().unwrap_or_default().as_ref());
            let mut rules = SubmissionRules { expectation: usual, ..SubmissionRules::default() };
            if let Some(yaml) = &yaml {
                rules.read(icpc, yaml, &folder.name, &name)?;
            }
            let Some(expectation) = rules.expectation else {
                icpc.contents.skip(icpc.dir, path, package::unknown_verdict_folder());
                continue;
            };
            let unfit = match rules.unfit {
                None if icpc.constants.are_used_by(&path) => Some(package::constants_in_solver()),
                None if is_python_2(&path) => Some(package::python_2()),
                unfit => unfit,
            };
            icpc.contents.package.unfit.extend(unfit.map(|why| (path.clone(), why)));
            let solver = Solver {
                id: names::id(&names::relative(icpc.dir, &path)).into(),
                source: Source::File(path),
                expectation,
                origin: Origin::Folder(folder.name.clone()),
            };
            let is_timed = rules.is_timed.unwrap_or(match icpc.is_legacy {
                true => expectation == Expectation::Accepted,
                false => !expectation.allows(Verdict::Tle),
            });
            if let Some(timing) = icpc.contents.package.timing.as_mut().filter(|_| is_timed) {
                timing.solvers.push(solver.clone());
            }
            icpc.contents.solvers.push(solver);
        }
    }
    Ok(())
}

/// The expectation for the submissions in a folder of this name.
fn usual(folder: &str, is_legacy: bool) -> Option<Expectation> {
    let demand = |required: Verdicts, in_legacy| {
        let also = if is_legacy { in_legacy } else { Verdicts::NONE };
        Demand { required, permitted: required.or(Verdicts::RIGHT).or(also) }.into()
    };
    Some(match folder {
        "accepted" => Expectation::Accepted,
        "wrong_answer" => Expectation::WrongAnswer,
        "time_limit_exceeded" => demand(Verdicts::SLOW, Verdicts::WRONG),
        "run_time_error" => demand(Verdicts::CRASH, Verdicts::ALL),
        "rejected" => Expectation::Rejected,
        "brute_force" => Expectation::BruteForce,
        "partially_accepted" => Expectation::PartiallyAccepted,
        _ => return None,
    })
}

fn is_python_2(path: &Path) -> bool {
    let says_so = |first: &str| first.starts_with("#!") && first.contains("python2");
    names::has_extension(path, "py")
        && decode::read(path, MB).is_ok_and(|text| text.lines().next().is_some_and(says_so))
}

/// What `submissions.yaml` says of one submission.
#[derive(Default)]
struct SubmissionRules {
    expectation: Option<Expectation>,
    is_timed: Option<bool>,
    unfit: Option<Message>,
}

impl SubmissionRules {
    fn read(
        &mut self,
        icpc: &mut IcpcReader,
        yaml: &Yaml,
        folder: &str,
        name: &str,
    ) -> Result<(), Message> {
        // A rule under the folder's own name replaces its expectation. Any other rule adds to it.
        let mut rules: Vec<_> = yaml.entries().collect();
        rules.sort_by_key(|rule| rule.key() != folder);
        for rule in rules {
            let glob = GlobBuilder::new(rule.key()).literal_separator(true).build();
            let glob =
                glob.map_err(|error| rule.error(package::bad_pattern(error.kind().to_string())))?;
            let glob = glob.compile_matcher();
            if !glob.is_match(folder) && !glob.is_match(format!("{folder}/{name}")) {
                continue;
            }
            self.expectation.get_or_insert(ANYTHING.into());
            for entry in rule.entries()? {
                if !self.apply(&entry, rule.key() == folder)? {
                    let (key, rule) = (entry.key(), rule.key());
                    icpc.lister.warn(
                        &yaml.path,
                        package::unchecked_key(
                            &yaml.path,
                            format!("{key:.60}"),
                            format!("{rule:.60}"),
                        ),
                    );
                }
            }
        }
        Ok(())
    }

    /// Returns whether the entry is one that banrye can check.
    fn apply(&mut self, entry: &Entry, replaces: bool) -> Result<bool, Message> {
        let before = self.expectation.map_or(ANYTHING, Expectation::demand);
        let mut demand = before;
        match entry.key() {
            "authors" | "model_solution" => {}
            "language" | "entrypoint" => {
                let (key, value) = (entry.key(), entry.text()?);
                // These are what the files' endings say anyway.
                let usual = ["c", "cpp", "go", "java", "javascript", "kotlin", "python3", "rust"];
                if key == "entrypoint" || !usual.contains(&&*value) {
                    self.unfit = Some(package::unsupported_setting(key, format!("{value:.60}")));
                }
            }
            "use_for_time_limit" => {
                let choice = entry.choices(&["true", "false", "lower", "upper"])?;
                self.is_timed = (choice != ["true"]).then(|| choice == ["lower"]);
            }
            "permitted" if replaces => demand.permitted = verdicts(entry)?,
            "permitted" => demand.permitted = demand.permitted.and(verdicts(entry)?),
            "required" => {
                let required = verdicts(entry)?;
                if required.has(Verdict::Ac) {
                    demand.required = if replaces { Verdicts::NONE } else { demand.required };
                    self.expectation = Some(demand.into());
                    return Ok(required.and(demand.permitted) == demand.permitted);
                }
                // Two requirements are one only where the new one implies the old.
                if !replaces
                    && demand.required != Verdicts::NONE
                    && required.and(demand.required) != required
                {
                    return Ok(required.and(demand.required) == demand.required);
                }
                demand.required = required;
            }
            _ => return Ok(false),
        }
        if demand != before {
            self.expectation = Some(demand.into());
        }
        Ok(true)
    }
}

fn verdicts(entry: &Entry) -> Result<Verdicts, Message> {
    let set = |code: &String| match code.as_str() {
        "AC" => Verdicts::RIGHT,
        "WA" => Verdicts::WRONG,
        "TLE" => Verdicts::SLOW,
        _ => Verdicts::CRASH,
    };
    Ok(entry
        .choices(&["AC", "WA", "TLE", "RTE"])?
        .iter()
        .map(set)
        .fold(Verdicts::NONE, Verdicts::or))
}
