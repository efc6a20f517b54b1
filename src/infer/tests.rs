//! The statements here are written for these tests, each in the manner of one judge.

mod calls;
mod functions;
mod fuzz;
mod programs;
mod properties;
mod unread;

use super::{Inference, from_texts};
use crate::model::{InputLines, Settings};

fn texts(cases: &[&str]) -> Vec<String> {
    cases.iter().map(|case| format!("{case}\n")).collect()
}

fn program(statement: &str, cases: &[&str]) -> Inference {
    from_texts(statement, texts(cases), None).unwrap()
}

/// `parameters` has spaces between the names.
fn function(parameters: &str, statement: &str, cases: &[&str]) -> Inference {
    let parameters: Vec<_> = parameters.split(' ').map(String::from).collect();
    from_texts(statement, texts(cases), Some(&parameters)).unwrap()
}

/// The lines of the description, each as `name = kind`, and then its conditions and its layout.
fn summary(lines: &InputLines) -> Vec<String> {
    let arguments = lines.arguments.iter().map(|(name, kind)| format!("{name} = {kind}"));
    let conditions = lines.conditions.iter().map(|condition| format!("where {condition}"));
    let layout = lines.layout.iter().map(|layout| layout.replace('\n', " / "));
    arguments.chain(conditions).chain(layout).collect()
}

#[track_caller]
fn assert_reads(inference: &Inference, expected: &[&str]) {
    assert_eq!(summary(&inference.lines), expected);
    assert_eq!(inference.unread, []);
}

/// The description that a `problem.toml` gives once `infer --write` has written it.
fn read_back(inference: &Inference) -> InputLines {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, inference.toml()).unwrap();
    crate::config::problem(file.path(), &Settings::default()).unwrap().input.unwrap()
}
