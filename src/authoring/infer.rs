//! `banrye infer`: shows the inputs that are inferred for a problem, and writes them on request.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use crate::config::PROBLEM_FILE;
use crate::infer::{Inference, Rule, infer};
use crate::message::{Locale, Message, infer as say};
use crate::model::Problem;
use crate::report::style::{BOLD, DIM, line, paint};
use crate::sys;
use crate::text::display::safe;
use crate::text::shell::shell_words;
use crate::{judge, report, store};

#[derive(Clone, Copy)]
pub enum Format {
    Human,
    Json,
}

pub fn run(
    problem: &Problem,
    writes: bool,
    format: Format,
    locale: Locale,
    mut out: &mut dyn Write,
) -> Result<(), Message> {
    let file = problem.dir.join(PROBLEM_FILE);
    let has_own = problem.settings.input.is_some();
    if writes && has_own {
        return Err(say::already_written(&file));
    }
    let inference = infer(problem, judge::argument_count(problem).is_some())
        .map_err(|why| say::failed(&problem.id, why, &file))?;
    let written = if writes { Some(write(problem, &inference, locale)?) } else { None };
    if let Format::Json = format {
        return Ok(report::write_json(&mut out, &to_json(problem, &inference, written))?);
    }
    print(&inference, locale, out)?;
    let command =
        |words: &[&str]| shell_words(&words.iter().map(|it| it.to_string()).collect::<Vec<_>>());
    let dir = sys::shown(&problem.dir);
    let mut notes = Vec::from_iter(inference.several_answers.as_ref().map(say::several_answers));
    notes.extend(inference.gaps().first().filter(|_| !has_own && !writes).map(say::cannot_accuse));
    notes.extend(
        inference
            .statement_file
            .is_none()
            .then(|| say::no_statement(command(&["banrye", "import", &dir, "-"]))),
    );
    notes.push(match written {
        Some(file) => say::written(file),
        None if has_own => say::written_input_wins(&file),
        None => say::how_to_keep(command(&["banrye", "infer", &dir, "--write"])),
    });
    writeln!(out)?;
    notes.iter().try_for_each(|note| writeln!(out, "{}", line(note, locale)))?;
    Ok(out.flush()?)
}

/// What is only assumed stands above the table, as comments.
fn write(problem: &Problem, inference: &Inference, locale: Locale) -> Result<PathBuf, Message> {
    let comment =
        |assumption| format!("# {}\n", safe(&say::check_comment(assumption).render(locale)));
    let comments: String = inference.assumptions().into_iter().map(comment).collect();
    store::append_table(&problem.dir, &(comments + &inference.toml()))
}

fn print(inference: &Inference, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    inference.toml().lines().try_for_each(|text| writeln!(out, "{}", safe(text)))?;
    let mut section = |title: Message, rows: Vec<String>| {
        if rows.is_empty() {
            return Ok(());
        }
        writeln!(out, "\n{}", paint(BOLD, &line(&title, locale)))?;
        rows.iter().try_for_each(|row| writeln!(out, "  {row}"))
    };
    let (stated, observed): (Vec<&Rule>, _) =
        inference.rules.iter().partition(|rule| rule.sentence.is_some());
    if let Some(file) = &inference.statement_file {
        let mut rows = Vec::new();
        for rules in stated.chunk_by(|left, right| left.sentence == right.sentence) {
            rows.extend(rules[0].sentence.iter().map(|sentence| paint(DIM, &safe(sentence))));
            rows.extend(rules.iter().map(|rule| format!("  {}", line(&rule.text, locale))));
        }
        section(say::from_statement(file), rows)?;
    }
    section(say::from_examples(), observed.iter().map(|rule| line(&rule.text, locale)).collect())?;
    section(say::unread(), inference.unread().map(|it| safe(it).into_owned()).collect())
}

fn to_json(
    problem: &Problem,
    inference: &Inference,
    written: Option<PathBuf>,
) -> serde_json::Value {
    let rule = |rule: &Rule| json!({"rule": rule.text, "sentence": rule.sentence});
    let lines = &inference.lines;
    let argument = |(name, kind): &(String, String)| json!({"name": name, "kind": kind});
    json!({
        "schema": 1,
        "problem": problem.id,
        "statement": inference.statement_file.as_ref().map(sys::shown),
        "input": lines.arguments.iter().map(argument).collect::<Vec<_>>(),
        "where": lines.conditions,
        "layout": lines.layout.as_ref().map(|it| it.lines().collect::<Vec<_>>()),
        "toml": inference.toml(),
        "rules": inference.rules.iter().map(rule).collect::<Vec<_>>(),
        "not_understood": Vec::from_iter(inference.unread()),
        "gaps": inference.gaps(),
        "promised_answer": inference.promised_answer(),
        "several_answers": inference.several_answers,
        "tolerance": inference.tolerance,
        "largest_answer": inference.largest_answer.map(|it| it as f64),
        "written": written.as_ref().map(sys::shown),
    })
}
