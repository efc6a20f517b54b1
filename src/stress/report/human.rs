//! Searches, for people.

use super::{Searched, remarks, skeleton};
use crate::message::{Message, cli, stress};
use crate::model::{Excerpt, Failure, Status};
use crate::report::style::{BOLD, DIM, RED, YELLOW, line, name, paint, paint_status, paragraph};
use crate::report::{self, Options, Verbosity};
use crate::store::Placed;
use crate::stress::findings::{Confirmed, Doubt, Finding};
use crate::text::display::{duration, safe_lines, thousands};
use crate::text::shell::shell_words;

/// So many assumptions are listed. The JSON report and `banrye infer` have them all.
const MOST_ASSUMPTIONS: usize = 8;

/// Among several searches, one that found nothing is told briefly.
pub fn search(searched: &Searched<'_>, is_single: bool, options: &Options) -> String {
    let Searched { stress, result, saved, .. } = searched;
    let (locale, status) = (options.locale, result.status());
    let is_clean = status == Status::Ok && searched.open_doubt().is_none();
    if is_clean && !is_single && options.verbosity == Verbosity::Quiet {
        return String::new();
    }
    let mut text = heading(searched, options);
    if let Some(found) = &result.failure {
        text += &failure(searched, found, options);
    }
    if let Some(found) = result.undecided.as_ref().filter(|_| is_single || !is_clean) {
        text += &undecided(searched, found, options);
    }

    let word = match status {
        Status::Ok if is_clean => paint_status(status, &line(&stress::no_counterexample(), locale)),
        Status::Ok => paint(YELLOW.bold(), &line(&stress::undecided(), locale)),
        _ => paint_status(status, &line(&report::status_name(status), locale)),
    };
    let scope =
        stress::scope(thousands(result.tally.tried), duration(result.elapsed), stress.options.seed);
    text += if is_single { "\n" } else { "  " };
    text += &format!("{word}  {}\n", line(&scope, locale));
    for remark in remarks::all(searched, is_single) {
        text += &paragraph(&remark, "  ", options);
    }
    if let Some(found) = result.counterexample() {
        text += &assumptions(searched, found, options);
    }
    if let Some((found, Doubt::MayBeIllegal)) = searched.open_doubt() {
        text += &list(&stress::check_legality(), &remarks::why_illegal(searched, found), options);
        text += &paragraph(&stress::how_to_decide(&stress.problem.dir), "  ", options);
    }
    if is_single
        && status == Status::Ok
        && let Some(offer) = skeleton::offer(stress)
    {
        text += &format!("\n{}", paragraph(&stress::write_brute_force(&offer.file), "", options));
        safe_lines(&offer.text)
            .lines()
            .for_each(|row| text += &format!("{}\n", format!("    {row}").trim_end()));
    }
    match saved {
        Some(Placed::New(path)) => text += &format!("  {}\n", line(&cli::saved(path), locale)),
        Some(placed) => {
            text += &format!("  {}\n", line(&cli::saved_already(placed.path()), locale))
        }
        None => {}
    }
    if is_single { text } else { text + "\n" }
}

fn heading(Searched { stress, .. }: &Searched<'_>, options: &Options) -> String {
    let title = format!("{} · {}", name(&stress.problem.id), name(&stress.solver.solver.id));
    let mut text = paint(BOLD, &title);
    if !stress.references.is_empty() {
        let names = stress.references.iter().map(|reference| name(&reference.program.solver.id));
        let against = stress::against(Message::join(names, ", "));
        text += &paint(DIM, &format!("  {}", against.render(options.locale)));
    }
    text + "\n"
}

fn failure(searched: &Searched<'_>, found: &Confirmed, options: &Options) -> String {
    let Confirmed { outcome, finding, .. } = found;
    let what = match finding {
        Finding::ReferenceFailed => stress::reference_failed(),
        Finding::Undecided(_) => stress::possible_counterexample(),
        _ if searched.may_be_illegal(found) => stress::possible_counterexample(),
        _ if searched.varies(found) => stress::result_varies(),
        _ => stress::counterexample(),
    };
    let verdict = paint(RED.bold(), &line(&report::verdict_name(outcome.verdict), options.locale));
    let mut evidence = *outcome.failure.clone().unwrap_or_default();
    if searched.description(found).is_some() {
        evidence.input = None;
    }
    let block = report::failure_block(&outcome.message, &evidence, options);
    format!("  {verdict}  {}\n{block}", line(&what, options.locale))
}

fn undecided(searched: &Searched<'_>, found: &Confirmed, options: &Options) -> String {
    let Finding::Undecided(doubt) = found.finding else { return String::new() };
    if doubt == Doubt::MayBeIllegal {
        return failure(searched, found, options);
    }
    let mut failure = Failure {
        input: Excerpt::of(found.candidate.input.text.as_bytes())
            .filter(|_| searched.description(found).is_none()),
        parameters: searched.stress.problem.settings.parameters.clone(),
        ..Failure::default()
    };
    if matches!(doubt, Doubt::Split | Doubt::NeedsChecker | Doubt::Outvoted) {
        let rows = remarks::brief_answers(searched, found).into_iter();
        let rows: String = rows.map(|row| line(&row, options.locale) + "\n").collect();
        failure.output = Excerpt::of(rows.as_bytes());
    }
    report::failure_block(&remarks::doubt(searched, found, doubt), &failure, options)
}

fn assumptions(searched: &Searched<'_>, found: &Confirmed, options: &Options) -> String {
    let mut all = searched.assumptions(found);
    if all.is_empty() {
        return String::new();
    }
    if all.len() > MOST_ASSUMPTIONS {
        let rest = all.split_off(MOST_ASSUMPTIONS).len();
        all.push(stress::more_assumptions(rest, &searched.stress.problem.dir));
    }
    list(&stress::assumptions(), &all, options)
}

fn list(heading: &Message, items: &[Message], options: &Options) -> String {
    let item = |item| paragraph(item, "      ", options).replacen("      ", "    - ", 1);
    paragraph(heading, "  ", options) + &items.iter().map(item).collect::<String>()
}

pub fn how_to_save(command: &[String], options: &Options) -> String {
    format!("\n{}\n  {}\n", line(&cli::how_to_save(), options.locale), shell_words(command))
}
