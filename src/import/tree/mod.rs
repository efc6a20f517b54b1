//! Imports all examples that a repository holds: in READMEs, in other tools' files, and in comments.

mod causes;
mod finds;

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use causes::Cause;
use finds::{Find, Kind};

use super::{Found, Imported, Source, companion, compete, statement, store};
use crate::config::folder_of;
use crate::message::{Locale, Message, import, system};
use crate::model::Status;
use crate::report::style::{line, wrap};
use crate::report::{Options, Verbosity};
use crate::statement::MOST_BYTES;
use crate::sys::{self, Cancel};
use crate::text::decode;
use crate::text::display::{pad, safe_path};
use crate::text::shell::shell_words;

/// Without `-v`, this many files are named for each cause.
const MOST_NAMED: usize = 3;

enum Reading {
    Examples(Box<Imported>),
    PassedOver(Cause),
    /// A solver whose comments have no examples.
    Nothing,
}

/// A file that cannot be read is named, and does not stop the rest.
pub fn tree(
    root: &Path,
    dry_run: bool,
    options: &Options,
    out: &mut dyn Write,
) -> Result<Status, Message> {
    if !root.is_dir() {
        return Err(import::tree_is_no_folder(root));
    }
    let locale = options.locale;
    let row = |label: Message, text: &str| format!("{} {text}", pad(&label.render(locale), 12));
    let (mut finds, mut failures) = finds::below(root);
    // A comment counts only where nothing better gives examples.
    finds.sort_by_key(|find| find.kind == Kind::Solver);
    let (mut problems, mut cases) = (HashSet::new(), 0);
    let mut passed_over = BTreeMap::<Cause, Vec<&Path>>::new();
    for find in &finds {
        if Cancel::interrupted() {
            return Err(system::interrupted());
        }
        let Some(dir) = &find.dir else {
            passed_over.entry(Cause::SolverIsGone).or_default().push(&find.file);
            continue;
        };
        if find.kind == Kind::Solver && problems.contains(&folder_of(&find.file)) {
            continue;
        }
        let stored = |it: &Imported| store(dir, it, dry_run, Locale::default(), &mut io::sink());
        match read(find, dir) {
            Ok(Reading::Examples(imported)) => match stored(&imported) {
                Ok(count) => {
                    problems.insert(PathBuf::from(dir));
                    cases += count;
                    let label = if count == 0 {
                        import::label_present()
                    } else {
                        import::label_new_count(count)
                    };
                    writeln!(out, "{}", row(label, &safe_path(dir)))?;
                }
                Err(error) => failures.push(import::in_file(&find.file, error)),
            },
            Ok(Reading::PassedOver(cause)) => passed_over.entry(cause).or_default().push(dir),
            Ok(Reading::Nothing) => {}
            Err(error) => failures.push(import::in_file(&find.file, error)),
        }
    }
    if problems.is_empty() && passed_over.is_empty() && failures.is_empty() {
        return Err(import::no_readme(root));
    }

    for (cause, paths) in &passed_over {
        writeln!(
            out,
            "\n{}",
            wrap(&line(&cause.advice(paths.len()), locale), options.width).join("\n")
        )?;
        let most = if options.verbosity == Verbosity::Verbose { paths.len() } else { MOST_NAMED };
        for path in paths.iter().take(most) {
            writeln!(out, "{}", row(import::label_no_examples(), &safe_path(path)))?;
        }
        if paths.len() > most {
            writeln!(out, "{}", import::more_passed_over(paths.len() - most).render(locale))?;
        }
    }
    for failure in &failures {
        writeln!(out, "{}", row(import::label_failed(), &line(failure, locale)))?;
    }
    let summary = if dry_run { import::tree_preview } else { import::tree_summary };
    let passed_over: usize = passed_over.values().map(Vec::len).sum();
    writeln!(
        out,
        "\n{}",
        summary(problems.len(), cases, passed_over, failures.len()).render(locale)
    )?;
    if !problems.is_empty() && !dry_run {
        let next = import::next_step(shell_words(&[sys::shown(root)]));
        writeln!(out, "{}", next.render(locale))?;
    }
    out.flush()?;
    Ok(if failures.is_empty() && !problems.is_empty() { Status::Ok } else { Status::Error })
}

fn read(Find { file, kind, .. }: &Find, dir: &Path) -> Result<Reading, Message> {
    let most_bytes = if *kind == Kind::Tests { super::folder::MOST_BYTES / 4 } else { MOST_BYTES };
    let text = match decode::read(file, most_bytes) {
        // A solver need not be readable as a statement.
        Err(_) if *kind == Kind::Solver => return Ok(Reading::Nothing),
        text => text?,
    };
    let source = Source::of_bytes(Message::verbatim(sys::shown(file)), text.into());
    let examples = |imported| Reading::Examples(Box::new(imported));
    Ok(match kind {
        Kind::Readme => match statement::read(&source)? {
            // The README stays the problem's statement, so no copy is kept.
            Some(imported) => examples(Imported { statement: None, ..imported }),
            None => Reading::PassedOver(Cause::of_readme(source.text()?, dir)),
        },
        Kind::Solver => statement::read_comment(&source)?.map_or(Reading::Nothing, examples),
        Kind::Tests => match stored_tests(&source) {
            Ok(Some(imported)) => examples(imported),
            // Any other error only says that the file has no test to take.
            Err(error) if error.contains(&import::malformed("")) => return Err(error),
            _ => Reading::PassedOver(Cause::NoTests),
        },
    })
}

/// Reads a file of CPH or of cargo-compete.
fn stored_tests(source: &Source) -> Found {
    match companion::read(source)? {
        None => compete::read(source),
        found => Ok(found),
    }
}
