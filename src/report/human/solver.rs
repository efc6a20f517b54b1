//! One solver's part of the report: a heading, a line for each case, and its first failure.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::message::{Message, report};
use crate::model::{
    CaseReport, Expectation, Failure, GroupScore, SolverInfo, SolverOutcome, SolverReport, Usage,
    Verdict,
};
use crate::report::style::{
    BOLD, DIM, GREEN, PLAIN, RED, YELLOW, keep_end, line, name, paint, wrap,
};
use crate::report::words::group_name;
use crate::report::{Options, Verbosity, failure_block, verdict_name};
use crate::text::display::{bytes, duration, pad, truncate, width};

/// With more passes than this, they fold into one line.
const PASSES: usize = 8;
/// How many failures get a line.
const FAILURES: usize = 6;
/// A message with less room than this goes on a line of its own.
const MESSAGE_COLUMNS: usize = 30;

pub struct Table {
    solver_info: Arc<SolverInfo>,
    options: Options,
    /// Only the rows that may be shown are kept, so that memory does not grow with the cases.
    rows: Vec<Row>,
    passes: usize,
    cached: usize,
    /// The highest time and memory of any passed case.
    peak: Usage,
    expected_failures: usize,
    failures: usize,
    /// The failures without a line, by whether they were expected.
    hidden: BTreeMap<(bool, Verdict), usize>,
}

struct Row {
    verdict: Verdict,
    expected: bool,
    case: String,
    /// This is `None` where nothing ran.
    usage: Option<Usage>,
    note: String,
    block: Option<String>,
}

impl Table {
    pub fn new(solver_info: &Arc<SolverInfo>, options: Options) -> Self {
        Self {
            solver_info: solver_info.clone(),
            options,
            rows: Vec::new(),
            passes: 0,
            cached: 0,
            peak: Usage::default(),
            expected_failures: 0,
            failures: 0,
            hidden: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, case_report: &CaseReport) {
        let &CaseReport { verdict, usage, .. } = case_report;
        let expected = case_report.is_expected();
        let verbose = self.options.verbosity == Verbosity::Verbose;
        let is_shown_whole = self.options.full
            && case_report.failure.is_some()
            && (!expected || verdict == Verdict::Ac);
        let (count, limit) = match (verdict, expected) {
            (Verdict::Ac, _) => {
                self.peak.cpu = self.peak.cpu.max(usage.cpu);
                self.peak.memory_kb = self.peak.memory_kb.max(usage.memory_kb);
                (&mut self.passes, PASSES)
            }
            (_, true) => (&mut self.expected_failures, 1),
            (_, false) => (&mut self.failures, FAILURES),
        };
        *count += 1;
        self.cached += usize::from(case_report.is_cached);
        if *count > limit && !verbose && !is_shown_whole {
            if verdict != Verdict::Ac {
                *self.hidden.entry((expected, verdict)).or_default() += 1;
            }
            return;
        }
        let explained =
            is_shown_whole || (*count == 1 && verdict != Verdict::Ac && (!expected || verbose));
        if self.options.verbosity == Verbosity::Quiet && expected && !explained {
            return;
        }
        let none = Failure::default();
        let failure = case_report.failure.as_deref().unwrap_or(&none);
        let note = match &failure.output {
            _ if explained => Message::default(),
            // Where nothing is expected yet, the output is what the user came for.
            Some(output) if verdict == Verdict::Na => Message::verbatim(output.head.trim_end()),
            _ if case_report.is_cached => report::cached(),
            _ => case_report.message.clone(),
        };
        self.rows.push(Row {
            verdict,
            expected,
            case: name(case_report.case.as_deref().unwrap_or_default()),
            usage: case_report.case.as_ref().map(|_| usage),
            note: line(&note, self.options.locale),
            block: explained.then(|| failure_block(&case_report.message, failure, &self.options)),
        });
    }

    /// `solver_report` is `None` where the run ended before the solver did.
    pub fn render(mut self, solver_report: Option<&SolverReport>) -> String {
        let never_failed = solver_report
            .is_some_and(|solver_report| solver_report.outcome == SolverOutcome::NeverFailed);
        let locale = self.options.locale;
        self.fold();
        if self.rows.is_empty() && !never_failed {
            return String::new();
        }
        let mut text = self.heading();
        let widest = |of: &dyn Fn(&Row) -> usize| self.rows.iter().map(of).max().unwrap_or(0);
        let verdict_columns =
            widest(&|row| width(&verdict_name(row.verdict).render(locale))).max(3);
        let room = self.options.width.saturating_sub(verdict_columns + 26).max(12);
        let case_columns = widest(&|row| width(&row.case)).min(room);
        for row in &self.rows {
            text += &self.line(row, verdict_columns, case_columns);
            text += row.block.as_deref().unwrap_or_default();
        }
        if !self.hidden.is_empty() {
            let counts = self.hidden.iter().map(|(&(_, verdict), count)| {
                report::more_of_verdict(count, verdict_name(verdict))
            });
            let hidden = report::hidden_cases(Message::join(counts, ", "));
            text += &format!("  {}\n", paint(DIM, &hidden.render(locale)));
        }
        text += &self.score(solver_report.map_or(&[], |solver_report| &solver_report.groups));
        if never_failed {
            let words = report::never_failed(self.solver_info.expectation.folder()).render(locale);
            for row in wrap(&words, self.options.width - 2) {
                text += &format!("  {}\n", paint(RED, row));
            }
        }
        text + "\n"
    }

    /// "Score 70 / 100", and each group's part of it.
    fn score(&self, groups: &[GroupScore]) -> String {
        let Some(total) = GroupScore::total(groups) else { return String::new() };
        let locale = self.options.locale;
        let label = |group: &GroupScore| name(&group_name(group).render(locale));
        let heading = report::total_score(total.to_string()).render(locale);
        let mut text = format!("  {}\n", paint(BOLD, &heading));
        let columns = groups.iter().map(|group| width(&label(group))).max().unwrap_or(0);
        for group in groups.iter().filter(|_| groups.len() > 1) {
            let passes = report::cases_passed(group.passed, group.cases).render(locale);
            text += &format!(
                "    {}  {:>12}  {}\n",
                pad(&label(group), columns),
                group.score().to_string(),
                paint(DIM, &passes)
            );
        }
        text
    }

    /// Drops the lines that are not to be shown, and sums up many passes in one.
    fn fold(&mut self) {
        let limit = if self.solver_info.expectation.must_fail() { 1 } else { PASSES };
        match self.options.verbosity {
            Verbosity::Quiet => self.hidden.retain(|&(expected, _), _| !expected),
            Verbosity::Normal if self.passes > limit => {
                let locale = self.options.locale;
                self.rows.retain(|row| row.verdict != Verdict::Ac || row.block.is_some());
                let cached = (self.cached > 0).then(|| report::cached_count(self.cached));
                let note = Message::join([report::at_most()].into_iter().chain(cached), ", ");
                let folded = Row {
                    verdict: Verdict::Ac,
                    expected: true,
                    case: report::cases(self.passes).render(locale),
                    usage: Some(self.peak),
                    note: note.render(locale),
                    block: None,
                };
                self.rows.insert(0, folded);
            }
            Verbosity::Normal | Verbosity::Verbose => {}
        }
    }

    fn heading(&self) -> String {
        let SolverInfo { problem, title, solver, expectation, .. } = &*self.solver_info;
        let mut heading = paint(BOLD, &format!("{} · {}", name(problem), name(solver)));
        let aside = match expectation {
            Expectation::Accepted => {
                title.as_deref().filter(|&title| title != &**problem).map(name)
            }
            _ if expectation.must_fail() => Some(report::must_fail().render(self.options.locale)),
            _ => Some(report::may_fail().render(self.options.locale)),
        };
        if let Some(aside) = aside {
            heading += &paint(DIM, &format!("  ({aside})"));
        }
        heading + "\n"
    }

    fn line(&self, row: &Row, verdict_columns: usize, case_columns: usize) -> String {
        let (verdict_style, note_style) = match (row.verdict, row.expected) {
            (Verdict::Ac, _) => (GREEN, DIM),
            (_, true) => (DIM, DIM),
            (Verdict::Na, false) => (YELLOW.bold(), PLAIN),
            (_, false) => (RED.bold(), PLAIN),
        };
        let verdict = &verdict_name(row.verdict).render(self.options.locale);
        let mut cells = String::new();
        if let Some(usage) = row.usage {
            let gap = " ".repeat(verdict_columns - width(verdict));
            let case = pad(&keep_end(&row.case, case_columns), case_columns);
            let (time, memory) = (duration(usage.cpu), bytes(usage.memory_kb * 1024));
            cells = format!("{gap}  {case}  {time:>7}  {memory:>8}");
        }
        let line = format!("  {}{cells}", paint(verdict_style, verdict));
        let room = self.options.width.saturating_sub(4 + width(verdict) + width(&cells));
        if row.note.is_empty() {
            line + "\n"
        } else if room >= width(&row.note).min(MESSAGE_COLUMNS) {
            format!("{line}  {}\n", paint(note_style, &truncate(&row.note, room)))
        } else {
            let note = truncate(&row.note, self.options.width - 4);
            format!("{line}\n    {}\n", paint(note_style, &note))
        }
    }
}
