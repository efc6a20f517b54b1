//! One corpus of values and behaviours, run through every driver, so that they cannot drift apart.

mod corpus;

use std::fs;
use std::path::Path;

use crate::support::{Project, needs};
use corpus::{CORPUS, Topic};

/// `file` is the solver's name in each topic's folder. `inexpressible` are the topics that its
/// language has no types for. `settings` is the text of `banrye.toml`.
pub fn conforms(file: &str, inexpressible: &[&str], settings: &str) {
    let project = Project::new();
    project.file("banrye.toml", settings);
    let topics: Vec<_> = CORPUS.iter().filter(|it| !inexpressible.contains(&it.name)).collect();
    for Topic { name, cases } in &topics {
        add_solver(&project, name, file);
        for (number, (input, output, ..)) in cases.iter().enumerate() {
            project.case(&format!("cases/{name}/{number}"), input, output);
        }
    }
    // The first run builds, so it is the one that has all threads.
    for flags in [&["--cold"][..], &["-j1"]] {
        let run = project.judge(flags);
        let results = run.table("results", ["problem", "case", "verdict", "message"]);
        let cases = topics.iter().flat_map(|topic| {
            topic.cases.iter().zip(0..).map(|(case, number)| (topic.name, number, case))
        });
        let mut wrong = Vec::new();
        assert!(results.iter().all(|row| row[2] != "CE"), "{run}");
        for (name, number, (input, _, verdict, words)) in cases {
            let row = results.iter().find(|row| row[0] == name && row[1] == number.to_string());
            let row = row.unwrap_or_else(|| panic!("no result for {name}/{number}\n{run}"));
            if row[2] != *verdict || !row[3].contains(words) {
                wrong.push(format!("{name} {input:?}: wanted {verdict} {words:?}, got {row:?}"));
            }
        }
        assert!(wrong.is_empty(), "{flags:?}\n{}", wrong.join("\n"));
        let report = run.json();
        let mut results = report["results"].as_array().unwrap().iter();
        let failed =
            results.find(|result| result["problem"] == "fresh-state" && result["verdict"] == "WA");
        assert_eq!(failed.unwrap()["failure"]["printed"]["head"], "debug\n");
    }
}

/// Copies the solver, and the topic's settings and harness where it has them.
fn add_solver(project: &Project, topic: &str, file: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/programs/conformance")
        .join(topic);
    let read = |name: &str| fs::read_to_string(folder.join(name));
    let solver = read(file).unwrap_or_else(|_| panic!("{topic} has no {file}"));
    project.file(&format!("cases/{topic}/{file}"), &solver);
    let harness = Path::new("harness")
        .with_extension(Path::new(file).extension().unwrap())
        .display()
        .to_string();
    let mut settings = read("problem.toml").unwrap_or_default();
    if let Ok(text) = read(&harness) {
        project.file(&format!("cases/{topic}/{harness}"), &text);
        settings += &format!("harness = {harness:?}\n");
    }
    project.file(&format!("cases/{topic}/problem.toml"), &settings);
}

#[test]
fn python() {
    needs!("python3");
    conforms("s.py", &["int32"], "");
}
