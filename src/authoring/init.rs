//! Starts a problem with its settings and a solver to fill in.

use std::path::Path;

use crate::message::{self, Locale, Message, cli};
use crate::model::Style;
use crate::text::value::Value;
use crate::{config, discover, lang, store};

/// Files that exist are kept. Returns what to tell the user of each file.
pub fn init(
    dir: &Path,
    language: Option<&str>,
    style: Style,
    locale: Locale,
) -> Result<Vec<Message>, Message> {
    let (solver_file, skeleton) = lang::skeleton(language.unwrap_or("python"), style)?;
    let absolute = std::path::absolute(dir).map_err(|_| cli::empty_folder_name())?;
    let title = Value::Str(absolute.file_name().unwrap_or_default().to_string_lossy().into());
    let style_line = if style == Style::Function { "style = \"function\"\n" } else { "" };
    let settings =
        format!("title = {title}\n{style_line}\n{}", cli::settings_template().render(locale));
    let settings_file = config::file_in(dir, config::PROBLEM_FILE)?
        .unwrap_or_else(|| dir.join(config::PROBLEM_FILE));

    let mut done = vec![create_or_keep(&settings_file, &settings)?];

    // An empty solver beside a finished one would fail the next run.
    let solvers = match discover::problem_at(dir) {
        Ok(Some(problem)) => problem.solvers,
        _ => Vec::new(),
    };
    let has_solver = solvers.iter().any(|solver| solver.source.path().is_some());
    if language.is_some() || !has_solver {
        done.push(create_or_keep(&dir.join(solver_file), skeleton)?);
    }
    Ok(done)
}

/// Writes a GitHub workflow into the repository that holds `dir`, unless that has it already.
pub fn init_workflow(dir: &Path) -> Result<Message, Message> {
    let mut upwards = std::iter::successors(Some(dir.to_owned()), |dir| config::folder_above(dir));
    let top = upwards.find(|dir| dir.join(".git").exists()).unwrap_or_else(|| dir.into());
    let file = top.join(".github/workflows/banrye.yml");
    create_or_keep(file.strip_prefix(".").unwrap_or(&file), include_str!("workflow.yml"))
}

fn create_or_keep(path: &Path, text: &str) -> Result<Message, Message> {
    match store::create(path, text.as_bytes()) {
        Ok(()) => Ok(cli::wrote(path)),
        Err(error) if error == message::store::taken(path) => Ok(cli::kept(path)),
        Err(error) => Err(error),
    }
}
