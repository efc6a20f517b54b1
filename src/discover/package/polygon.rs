//! Polygon's `problem.xml`.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use roxmltree::{Document, Node};

use super::contents::PackageContents;
use super::subtasks::{self, Test};
use super::xml::{MOST_DEPTH, elements, too_deep};
use crate::config::error_at;
use crate::discover::folder::Lister;
use crate::discover::names;
use crate::message::{Message, package};
use crate::model::{
    Case, Demand, Expectation, InputValidator, MB, Mode, Origin, Solver, Source, Unjudged, Verdict,
    Verdicts,
};
use crate::text::decode;

const MOST_TESTS: u64 = 100_000;

/// Gives `None` where the file is not Polygon's, but only has the same name.
pub fn read(
    lister: &mut Lister,
    dir: &Path,
    file: &Path,
    contents: PackageContents,
) -> Result<Option<PackageContents>, Message> {
    let text = decode::read(file, 16 * MB)?;
    if !text.contains("<judging") {
        return Ok(None);
    }
    if let Some(at) = too_deep(&text) {
        let message = package::xml_too_deep(MOST_DEPTH);
        return Err(error_at(file, &text, at..at, message));
    }
    let document = Document::parse(&text).map_err(|error| {
        let before = text.split_inclusive('\n').take(error.pos().row as usize - 1);
        let start = before.map(str::len).sum();
        error_at(file, &text, start..start, package::not_xml(error.to_string()))
    })?;
    let mut polygon = Polygon { lister, dir, file, text: &text, contents };
    let root = document.root_element();
    let tests = polygon.judging(root)?;
    polygon.assets(root, &tests)?;
    Ok(Some(polygon.contents))
}

struct Polygon<'a> {
    lister: &'a mut Lister,
    dir: &'a Path,
    file: &'a Path,
    text: &'a str,
    contents: PackageContents,
}

impl Polygon<'_> {
    fn error(&self, node: Node, message: Message) -> Message {
        let start = node.range().start;
        error_at(self.file, self.text, start..start + 1, message)
    }

    fn number(&self, set: Node, name: &str, most: u64) -> Result<Option<u64>, Message> {
        let Some(node) = elements(set, name).pop() else { return Ok(None) };
        let number = node.text().and_then(|text| text.trim().parse().ok()).filter(|&n| n <= most);
        let wrong = || self.error(node, package::bad_number(name, most));
        number.map(Some).ok_or_else(wrong)
    }

    fn inside(&self, node: Node, path: &str) -> Result<PathBuf, Message> {
        let path = PathBuf::from(path.trim().replace('\\', "/"));
        let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if path.file_name().is_some() && path.components().all(is_plain) {
            return Ok(path);
        }
        Err(self.error(node, package::path_outside()))
    }

    fn source(&self, program: Node) -> Result<Option<PathBuf>, Message> {
        let path = |node: Node| self.inside(node, node.attribute("path").unwrap_or_default());
        elements(program, "source").pop().map(path).transpose()
    }

    /// The file of a test, by a pattern such as `tests/%02d`.
    fn numbered(&self, pattern: Node, number: usize) -> Result<PathBuf, Message> {
        let path = pattern.text().and_then(|text| {
            let (before, rest) = text.split_once('%')?;
            let (width, after) = rest.split_once('d')?;
            let width = usize::from(format!("0{width}").parse::<u8>().ok()?);
            Some(format!("{before}{number:0width$}{after}"))
        });
        let wrong = || self.error(pattern, package::bad_path_pattern());
        self.inside(pattern, &path.ok_or_else(wrong)?)
    }

    fn judging<'a>(&mut self, root: Node<'a, 'a>) -> Result<Vec<Test<'a>>, Message> {
        for judging in elements(root, "judging") {
            let file = |attribute| {
                let name = judging
                    .attribute(attribute)
                    .filter(|it| !matches!(*it, "" | "stdin" | "stdout"));
                name.map(|name| self.inside(judging, name).map(|path| names::id(&path))).transpose()
            };
            let (input, output) = (file("input-file")?, file("output-file")?);
            (self.contents.settings.input_file, self.contents.settings.output_file) =
                (input, output);
            self.contents.package.points_are_percent |=
                judging.attribute("treat-points-from-checker-as-percent") == Some("true");
            if judging.attribute("run-count").is_some_and(|count| count != "1") {
                self.contents.refuse(package::runs_twice());
            }
        }
        let sets = elements(root, "judging/testset");
        let set = sets.iter().find(|set| set.attribute("name") == Some("tests")).or(sets.first());
        let set = *set.ok_or_else(|| self.error(root, package::no_testset()))?;
        for other in sets.iter().filter(|&&other| other != set) {
            let name = other.attribute("name").unwrap_or_default();
            self.lister.warn(self.file, package::further_testset(self.file, format!("{name:.60}")));
        }
        let time = self.number(set, "time-limit", 1 << 30)?.filter(|&it| it > 0);
        let memory = self.number(set, "memory-limit", 1 << 40)?.filter(|&it| it > 0);
        let limits = &mut self.contents.settings.limits;
        limits.time = time.map_or(limits.time, Duration::from_millis);
        limits.memory = memory.unwrap_or(limits.memory);

        let listed = elements(set, "tests/test");
        let count =
            self.number(set, "test-count", MOST_TESTS)?.map_or(listed.len(), |n| n as usize);
        let lacking = || self.error(set, package::no_input_pattern());
        let inputs = elements(set, "input-path-pattern").pop().ok_or_else(lacking)?;
        let answers = elements(set, "answer-path-pattern").pop();
        let (mut tests, mut missing, mut unanswered) = (Vec::new(), Vec::new(), Vec::new());
        let needs_answers = elements(root, "assets/interactor").is_empty();
        for number in 1..=count {
            let route = self.numbered(inputs, number)?;
            let input = self.dir.join(&route);
            if !input.exists() {
                missing.push(number.to_string());
                continue;
            }
            let expected = answers.map(|answers| self.numbered(answers, number)).transpose()?;
            let expected = expected.map(|route| self.dir.join(route)).filter(|path| path.exists());
            if needs_answers && expected.is_none() {
                unanswered.push(number.to_string());
            }
            let id = names::id(&route);
            let id: Arc<str> = id.strip_suffix(".in").unwrap_or(&id).into();
            tests.push(Test { id: Arc::clone(&id), node: listed.get(number - 1).copied() });
            self.contents.cases.push(Case { id, input, expected, checker: None });
        }
        match subtasks::groups(set, &tests, self.contents.package.points_are_percent) {
            Ok(groups) => self.contents.groups = groups,
            Err(why) => self.lister.warn(self.file, package::no_score(self.file, why)),
        }
        self.leave_out(&missing, &unanswered, count);
        Ok(tests)
    }

    /// Names the tests without an input and those without an answer, by their numbers.
    fn leave_out(&mut self, missing: &[String], unanswered: &[String], count: usize) {
        let listed = |numbers: &[String]| {
            let more = if numbers.len() > 20 { ", …" } else { "" };
            numbers[..numbers.len().min(20)].join(", ") + more
        };
        let file = self.file;
        if !missing.is_empty() {
            self.lister.warn(file, package::tests_missing(file, missing.len(), listed(missing)));
        }
        if !unanswered.is_empty() {
            self.lister
                .warn(file, package::answers_missing(file, unanswered.len(), listed(unanswered)));
        }
        let left_out = missing.len() + unanswered.len();
        if left_out > 0 {
            let reason = package::incomplete_tests(left_out, count);
            self.contents.unjudged.push(Unjudged::problem(self.dir, reason));
            self.contents.package.lacks_cases = true;
            self.contents.package.lacks_answers = !unanswered.is_empty();
        }
    }

    fn assets(&mut self, root: Node, tests: &[Test]) -> Result<(), Message> {
        let program =
            |route| elements(root, route).pop().map_or(Ok(None), |node| self.source(node));
        let (checker, interactor) = (program("assets/checker")?, program("assets/interactor")?);
        let titles = elements(root, "names/name");
        let title = titles.iter().find(|name| name.attribute("language") == Some("english"));
        let settings = &mut self.contents.settings;
        settings.title =
            title.or(titles.first()).and_then(|it| it.attribute("value")).map(Into::into);
        settings.checker.mode = Mode::Tokens;
        (settings.checker.program, settings.interactor) = (checker, interactor);

        for validator in elements(root, "assets/validators/validator") {
            let Some(program) = self.source(validator)? else { continue };
            let words = |test: &Test| {
                let words = ["--testset", "tests", "--group", test.attribute("group")?];
                Some((Arc::clone(&test.id), words.map(String::from).to_vec()))
            };
            let arguments: HashMap<_, _> = tests.iter().filter_map(words).collect();
            self.contents.package.validators.push(InputValidator { program, valid: 0, arguments });
        }
        for solution in elements(root, "assets/solutions/solution") {
            let Some(route) = self.source(solution)? else { continue };
            let (path, tag) =
                (self.dir.join(&route), solution.attribute("tag").unwrap_or("accepted"));
            let Some(expectation) = expectation(tag) else {
                if tag == "do-not-run" {
                    self.lister.warn(&path, package::do_not_run(&path));
                } else {
                    let why = package::unknown_tag(format!("{tag:.60}"));
                    self.contents.skip(self.dir, path, why);
                }
                continue;
            };
            let kind =
                elements(solution, "source").pop().and_then(|source| source.attribute("type"));
            if matches!(kind, Some("python.2" | "python.pypy2")) {
                self.contents.package.unfit.insert(path.clone(), package::python_2());
            }
            let id = names::id(&route);
            if tag == "main" {
                self.contents.settings.reference = Some(id.clone());
            }
            let origin = Origin::Folder(names::id(route.parent().unwrap_or(&route)));
            self.contents.solvers.push(Solver {
                id: id.into(),
                source: Source::File(path),
                expectation,
                origin,
            });
        }
        Ok(())
    }
}

fn expectation(tag: &str) -> Option<Expectation> {
    let demand = |required, also: Verdicts| {
        Demand { required, permitted: also.or(required).or(Verdicts::RIGHT) }.into()
    };
    Some(match tag {
        "main" | "accepted" => Expectation::Accepted,
        "wrong-answer" | "presentation-error" => Expectation::WrongAnswer,
        "time-limit-exceeded" => Expectation::TimeLimitExceeded,
        "memory-limit-exceeded" => Expectation::MemoryLimitExceeded,
        "rejected" => Expectation::Rejected,
        "time-limit-exceeded-or-accepted" => demand(Verdicts::NONE, Verdicts::SLOW),
        "time-limit-exceeded-or-memory-limit-exceeded" => {
            demand(Verdicts::of(&[Verdict::Tle, Verdict::Mle]), Verdicts::NONE)
        }
        _ => return None,
    })
}
