//! JUnit XML: a suite for each solver and problem, and a test for each case.

use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::document::{Document, Run, plain_block, title};
use super::spool::Spool;
use super::style::{line, name};
use super::workflow::defuse_with;
use super::{Options, verdict_name};
use crate::model::{CaseReport, Summary, Verdict};
use crate::text::display::{safe, safe_lines};

pub struct Junit {
    options: Options,
    /// The XML of all tests so far, in the order of their suites.
    tests: Spool,
    /// For each solver, the totals of its tests.
    totals: Vec<Totals>,
    /// The hashes of the tests' names.
    names: HashSet<blake3::Hash>,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    tests: usize,
    skipped: usize,
    errors: usize,
    failures: usize,
    time: Duration,
    /// The length of the tests' XML in the spool.
    spooled_bytes: u64,
}

struct Suite {
    title: String,
    totals: Totals,
    /// Whether it stands for a solver that was judged, and so has a time.
    is_timed: bool,
    /// The XML of a test that stands for no case, and follows those in the spool.
    last_test: String,
}

struct Test<'a> {
    suite: &'a str,
    case: &'a str,
    time: Option<Duration>,
    status: Status<'a>,
}

enum Status<'a> {
    Passed,
    /// The solver failed as its folder allows, with this message.
    FailedAsExpected(&'a str),
    Failure(Fault<'a>),
    /// The fault is the judge's, and not the solver's.
    Error(Fault<'a>),
    Skipped(&'a str),
}

#[derive(Clone, Copy)]
struct Fault<'a> {
    code: &'a str,
    message: &'a str,
    details: &'a str,
}

impl Totals {
    fn count(&mut self, test: &Test<'_>) {
        self.tests += 1;
        self.time += test.time.unwrap_or_default();
        match test.status {
            Status::Passed | Status::FailedAsExpected(_) => {}
            Status::Failure(_) => self.failures += 1,
            Status::Error(_) => self.errors += 1,
            Status::Skipped(_) => self.skipped += 1,
        }
    }
}

impl Junit {
    pub fn new(options: Options) -> Self {
        Self { options, tests: Spool::new(), totals: Vec::new(), names: HashSet::new() }
    }

    /// Some readers drop a test whose name repeats, even in another suite.
    fn unique_name(&mut self, test: &Test<'_>) -> String {
        let wanted = format!("{} · {}", test.suite, name(test.case));
        let (mut unique, mut count) = (wanted.clone(), 1);
        while !self.names.insert(blake3::hash(unique.as_bytes())) {
            count += 1;
            unique = format!("{wanted} ({count})");
        }
        unique
    }

    fn xml_of(&mut self, test: &Test<'_>) -> io::Result<String> {
        let mut xml = new_writer();
        // The writer indents by the elements that are open, so these two are opened and left out.
        xml.write_event(Event::Start(BytesStart::new("testsuites")))?;
        xml.write_event(Event::Start(BytesStart::new("testsuite")))?;
        xml.get_mut().clear();

        let (name, time) = (self.unique_name(test), test.time.map(seconds));
        let element = xml
            .create_element("testcase")
            .with_attributes([("name", &*name), ("classname", test.suite)])
            .with_attributes(time.as_deref().map(|time| ("time", time)));
        match test.status {
            Status::Passed => element.write_empty()?,
            _ => element.write_inner_content(|xml| write_status(xml, &test.status))?,
        };
        Ok(take_text(&mut xml))
    }

    /// The suites of the solvers, and then one for each thing that was skipped.
    fn suites(&mut self, run: &Run) -> io::Result<Vec<Suite>> {
        let locale = self.options.locale;
        let mut suites = Vec::new();
        for (at, solver) in run.solvers.iter().enumerate() {
            let totals = self.totals.get(at).copied().unwrap_or_default();
            let mut suite =
                Suite { title: solver.title(), totals, is_timed: true, last_test: String::new() };
            if let Some(words) = solver.never_failed(locale) {
                let fault = Fault { code: "never_failed", message: &words, details: &words };
                self.end_with(&mut suite, "(must fail)", Status::Failure(fault))?;
            }
            suites.push(suite);
        }
        for skip in &run.skips {
            let reason = &line(&skip.reason, locale);
            let status = if skip.fatal {
                Status::Failure(Fault { code: "skipped", message: reason, details: reason })
            } else {
                Status::Skipped(reason)
            };
            let title = title(&skip.problem, skip.solver.as_deref());
            let totals = Totals::default();
            let mut suite = Suite { title, totals, is_timed: false, last_test: String::new() };
            self.end_with(&mut suite, "(skipped)", status)?;
            suites.push(suite);
        }
        Ok(suites)
    }

    fn end_with(&mut self, suite: &mut Suite, case: &str, status: Status<'_>) -> io::Result<()> {
        let test = Test { suite: &suite.title, case, time: None, status };
        suite.totals.count(&test);
        suite.last_test = self.xml_of(&test)?;
        Ok(())
    }
}

impl Document for Junit {
    fn add(&mut self, solver: usize, case_report: &CaseReport) -> io::Result<()> {
        let CaseReport { solver_info, case, verdict, usage, message, .. } = case_report;
        let locale = self.options.locale;
        let message =
            &format!("{}: {}", verdict_name(*verdict).render(locale), message.render(locale));
        let details;
        let status = if !case_report.is_expected() {
            details = plain_block(case_report, &self.options);
            let fault = Fault { code: verdict.code(), message, details: &details };
            if *verdict == Verdict::Je { Status::Error(fault) } else { Status::Failure(fault) }
        } else if *verdict == Verdict::Ac {
            Status::Passed
        } else {
            Status::FailedAsExpected(message)
        };
        let test = Test {
            suite: &title(&solver_info.problem, Some(&solver_info.solver)),
            case: case.as_deref().unwrap_or("(build)"),
            time: Some(usage.cpu),
            status,
        };
        let xml = self.xml_of(&test)?;
        self.totals.resize_with(solver + 1, Totals::default);
        self.totals[solver].count(&test);
        self.totals[solver].spooled_bytes += xml.len() as u64;
        self.tests.push(&xml)
    }

    fn write(&mut self, run: &Run, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        let suites = self.suites(run)?;
        let mut spooled = self.tests.reader()?;
        let mut xml = new_writer();
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.write_event(Event::Start(root_tag(&suites, summary)))?;
        for suite in &suites {
            if suite.totals.tests == 0 {
                xml.write_event(Event::Empty(suite_tag(suite)))?;
                continue;
            }
            xml.write_event(Event::Start(suite_tag(suite)))?;
            out.write_all(take_text(&mut xml).as_bytes())?;
            io::copy(&mut spooled.by_ref().take(suite.totals.spooled_bytes), out)?;
            out.write_all(suite.last_test.as_bytes())?;
            xml.write_event(Event::End(BytesEnd::new("testsuite")))?;
        }
        xml.write_event(Event::End(BytesEnd::new("testsuites")))?;
        writeln!(out, "{}", take_text(&mut xml))
    }
}

fn root_tag(suites: &[Suite], summary: &Summary) -> BytesStart<'static> {
    let sum = |count: fn(&Totals) -> usize| {
        suites.iter().map(|suite| count(&suite.totals)).sum::<usize>().to_string()
    };
    BytesStart::new("testsuites").with_attributes([
        ("name", "banrye"),
        ("tests", &sum(|totals| totals.tests)),
        ("skipped", &sum(|totals| totals.skipped)),
        ("failures", &sum(|totals| totals.failures)),
        ("errors", &sum(|totals| totals.errors)),
        ("time", &seconds(summary.elapsed)),
    ])
}

fn suite_tag(Suite { title, totals, is_timed, .. }: &Suite) -> BytesStart<'static> {
    let mut tag = BytesStart::new("testsuite").with_attributes([
        ("name", title.as_str()),
        ("tests", &totals.tests.to_string()),
        ("skipped", &totals.skipped.to_string()),
        ("errors", &totals.errors.to_string()),
        ("failures", &totals.failures.to_string()),
    ]);
    if *is_timed {
        tag.push_attribute(("time", &*seconds(totals.time)));
    }
    tag
}

fn write_status(xml: &mut Writer<Vec<u8>>, status: &Status<'_>) -> io::Result<()> {
    let mut write_fault = |tag: &str, Fault { code, message, details }| {
        xml.create_element(tag)
            .with_attributes([("message", &*safe(message)), ("type", code)])
            .write_text_content(BytesText::new(&safe_lines(details)))
            .map(drop)
    };
    match *status {
        Status::Passed => Ok(()),
        Status::Failure(fault) => write_fault("failure", fault),
        Status::Error(fault) => write_fault("error", fault),
        Status::FailedAsExpected(message) => {
            let output = xml.create_element("system-out");
            output.write_text_content(BytesText::new(&safe(message))).map(drop)
        }
        Status::Skipped(reason) => {
            let skipped = xml.create_element("skipped").with_attribute(("message", reason));
            skipped.write_empty().map(drop)
        }
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

fn new_writer() -> Writer<Vec<u8>> {
    Writer::new_with_indent(Vec::new(), b' ', 4)
}

/// Takes what has been written so far, in a form that is safe for XML and for a CI log.
fn take_text(xml: &mut Writer<Vec<u8>>) -> String {
    let bytes = std::mem::take(xml.get_mut());
    // Like the controls, which are escapes by now, XML cannot hold these two in any form.
    let text = String::from_utf8_lossy(&bytes)
        .replace('\u{fffe}', r"\u{fffe}")
        .replace('\u{ffff}', r"\u{ffff}");
    defuse_with(&text, "&#58;", "&#91;")
}
