//! The end of the report: what was skipped, the totals, and the command to rerun.

use crate::message::{Locale, Message, debug, profile, report};
use crate::model::{Skip, Status, Summary};
use crate::report::document::title;
use crate::report::style::{BOLD, RED, YELLOW, paint, paint_status, paragraph, wrap};
use crate::report::{Options, status_name, verdict_name};
use crate::text::display::{duration, width};
use crate::text::shell::shell_words;

/// A line for each skip. Neighbours that are skipped for one reason share it.
pub fn skip_lines(skips: &[Skip], options: &Options) -> String {
    let mut text = String::new();
    for alike in skips.chunk_by(|a, b| a.reason == b.reason) {
        for skip in alike {
            let style = if skip.fatal { RED } else { YELLOW };
            let label = paint(style.bold(), &report::skipped().render(options.locale));
            text += &format!("{label} {}\n", title(&skip.problem, skip.solver.as_deref()));
        }
        text += &paragraph(&alike[0].reason, "  ", options);
    }
    text
}

pub fn render(summary: &Summary, skips: &[Skip], options: &Options) -> String {
    let locale = options.locale;
    let mut text = skip_lines(skips, options);
    if !skips.is_empty() {
        text.push('\n');
    }

    let headline = headline(summary, locale);
    let indent = " ".repeat(width(&headline) + 2);
    let painted = match summary.status {
        Status::Ok if summary.skipped > 0 => paint(YELLOW.bold(), &headline),
        status => paint_status(status, &headline),
    };
    text += &format!("{painted}  {}\n", scope(summary, locale));
    for row in wrap(&verdicts(summary, locale), options.width - indent.len()) {
        text += &format!("{indent}{row}\n");
    }
    if let Some(words) = &summary.debug {
        text += &command_lines(&debug::how_to_debug(), words, locale);
    }
    if let Some(words) = &summary.rerun {
        text += &command_lines(&report::rerun(), words, locale);
    }
    if let Some(words) = &summary.profile {
        text += &command_lines(&profile::how_to_profile(), words, locale);
    }
    text
}

/// A command for the user to paste, under a line that says what it does.
pub fn command_lines(label: &Message, words: &[String], locale: Locale) -> String {
    format!("\n{}\n  {}\n", label.render(locale), paint(BOLD, &shell_words(words)))
}

/// "Passed", or "Passed (3 skipped)".
pub fn headline(summary: &Summary, locale: Locale) -> String {
    let status = status_name(summary.status);
    match summary.skipped {
        0 => status.render(locale),
        count => report::with_skips(status, count).render(locale),
    }
}

/// "1 of 3 solvers failed, 2 problems, 1.2 s".
pub fn scope(summary: &Summary, locale: Locale) -> String {
    let solvers = match summary.failed_solvers {
        0 => report::solvers(summary.solvers),
        failed if failed == summary.solvers => report::all_solvers_failed(failed),
        failed => report::some_solvers_failed(failed, summary.solvers),
    };
    let counts = Message::join([solvers, report::problems(summary.problems)], ", ");
    format!("{}, {}", counts.render(locale), duration(summary.elapsed))
}

/// "10 AC, 2 WA (1 expected failure), 3 not run".
pub fn verdicts(summary: &Summary, locale: Locale) -> String {
    let given = summary.verdicts.iter().filter(|&(_, &count)| count > 0);
    let counts = given.map(|(&verdict, count)| report::verdict_count(count, verdict_name(verdict)));
    let mut text = Message::join(counts, ", ").render(locale);
    if text.is_empty() {
        text = report::nothing_judged().render(locale);
    }
    if summary.expected_failures > 0 {
        text +=
            &format!(" ({})", report::expected_failures(summary.expected_failures).render(locale));
    }
    if summary.cached > 0 {
        text += &format!(", {}", report::cached_count(summary.cached).render(locale));
    }
    if summary.not_run > 0 {
        text += &format!(", {}", report::not_run(summary.not_run).render(locale));
    }
    text
}
