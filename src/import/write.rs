//! Puts what was imported into a problem's folder.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Imported, settings};
use crate::message::{Locale, Message, import};
use crate::statement;
use crate::store::{CaseStore, Placed, add_settings, create};
use crate::text::display::{pad, safe, safe_path, truncate};

const CHECKER_FILE: &str = "checker.py";

/// Prints what it will write, and then writes it. Returns how many cases are new or get an output.
///
/// A case that has the same input and another output stays. It is an error, once the rest is written.
pub fn store(
    dir: &Path,
    imported: &Imported,
    dry_run: bool,
    locale: Locale,
    out: &mut dyn Write,
) -> Result<usize, Message> {
    let place = |dry_run| -> Result<Vec<Placed>, Message> {
        let mut store = CaseStore::open(dir, dry_run)?;
        imported.cases.iter().map(|case| store.add(case)).collect()
    };
    let mut placed = place(true)?;
    let mut keys = settings::keys(imported);
    // Cases that expect only the length would all fail under this key.
    if placed.iter().any(|it| matches!(it, Placed::Conflict(_))) {
        keys.retain(|(key, _)| *key != "returns_length");
    }
    let new_keys = add_settings(dir, &keys, true)?;
    let mut row =
        |label: Message, text: &str| writeln!(out, "{} {text}", pad(&label.render(locale), 9));
    for (case, placed) in imported.cases.iter().zip(&placed) {
        let path = safe_path(placed.path());
        let output =
            case.output.as_deref().map_or_else(|| import::no_output().render(locale), preview);
        match placed {
            Placed::New(_) => {
                row(import::label_new(), &format!("{path}  {} → {output}", preview(&case.input)))
            }
            Placed::Completed(_) => row(import::label_output(), &format!("{path}  → {output}")),
            Placed::Already(_) => row(import::label_present(), &path),
            Placed::Conflict(_) => {
                row(import::label_conflict(), &import::conflict(path, output).render(locale))
            }
        }?;
    }
    imported
        .notes
        .iter()
        .try_for_each(|note| row(import::label_note(), &safe(&note.render(locale))))?;
    if let Some((file, names)) = &new_keys {
        for (key, value) in keys.iter().filter(|(key, _)| names.iter().any(|name| name == key)) {
            let setting = format!("{}  {key} = {}", safe_path(file), safe(&value.to_string()));
            row(import::label_setting(), &setting)?;
        }
    }
    // A statement that the problem has is the user's, and stays.
    let statement_file = dir.join(statement::FILE_NAME);
    let new_statement = imported.statement.as_ref().filter(|_| statement::file_in(dir).is_none());
    if new_statement.is_some() {
        row(import::label_statement(), &safe_path(&statement_file))?;
    }
    let checker_file = dir.join(CHECKER_FILE);
    let needs_checker = imported.several_answers && !has_checker(dir);
    if needs_checker {
        row(import::label_checker(), &safe_path(&checker_file))?;
    }
    out.flush()?;

    if !dry_run {
        // The settings come first, so that the cases are read rightly even after an interrupt.
        add_settings(dir, &keys, false)?;
        placed = place(false)?;
        if let Some(text) = new_statement {
            create(&statement_file, text.as_bytes())?;
        }
        if needs_checker {
            create(&checker_file, checker_skeleton(&imported.parameters).as_bytes())?;
        }
    }
    let count =
        placed.iter().filter(|it| matches!(it, Placed::New(_) | Placed::Completed(_))).count();
    let summary = match (count, dry_run) {
        (0, _) => import::nothing_new(dir),
        (_, true) => import::would_add(count, dir),
        (_, false) => import::added(count, dir),
    };
    writeln!(out, "{}", safe(&summary.render(locale)))?;
    out.flush()?;
    let conflicts = placed.iter().filter(|it| matches!(it, Placed::Conflict(_)));
    let conflicts: Vec<_> = conflicts.map(|it| safe_path(it.path())).collect();
    if !conflicts.is_empty() {
        return Err(import::kept_conflicts(conflicts.join(", ")));
    }
    Ok(count)
}

/// Whether the folder has a file that is named like one, in any language.
fn has_checker(dir: &Path) -> bool {
    let is_checker = |path: PathBuf| {
        path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("checker") || it == "check")
    };
    fs::read_dir(dir).into_iter().flatten().flatten().any(|entry| is_checker(entry.path()))
}

fn checker_skeleton(parameters: &[String]) -> String {
    // A name such as `from` is no variable in Python.
    let is_keyword = |name: &String| ["from", "in", "is", "as", "lambda"].contains(&name.as_str());
    let names = match parameters {
        _ if parameters.is_empty() || parameters.iter().any(is_keyword) => "values".into(),
        [only] => format!("({only},)"),
        _ => parameters.join(", "),
    };
    include_str!("checker.skeleton").replace("ARGUMENTS", &names)
}

/// The start of a text, on one line.
fn preview(bytes: &[u8]) -> String {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(400)]);
    truncate(&safe(start.trim_end_matches('\n')), 48).into_owned()
}
