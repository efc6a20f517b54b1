//! Finds the lines of a solver that take its time, from one run of a build that samples its stack.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::{Input, JudgeError, Program, Role, RunContext, call};
use crate::build;
use crate::lang::{Frame, Instrumentation, Language, Profiler, Sample, SourceFile};
use crate::message::Message;
use crate::model::{MB, Problem, Source, Style};
use crate::run::{Attempt, InputSize, RunInput};
use crate::sys;

/// The file in its folder to which a sampled build writes.
const SAMPLES_FILE: &str = ".banrye-samples";
const MOST_SAMPLE_BYTES: u64 = 64 * MB;

/// The sampler's own memory must not end the run.
const SAMPLER_MEMORY: u64 = 64 * MB;

#[derive(Debug, Clone, PartialEq)]
pub struct HotLine {
    /// As the user knows it.
    pub file: String,
    pub line: u32,
    /// Its part of the time spent in and under the user's code, from 0 to 1.
    pub share: f64,
    /// Without its indentation. Whoever shows it makes it safe.
    pub source: String,
    pub hint: Option<Message>,
}

impl HotLine {
    /// Whether it calls something that takes a logarithm of the size for each item.
    pub fn sorts(&self) -> bool {
        const CALLS: &str = "sort sorted heappush heappop bisect bisect_left bisect_right \
                             lower_bound upper_bound binarySearch";
        CALLS.split(' ').any(|call| self.source.contains(&format!("{call}(")))
    }
}

/// One of the user's files.
struct UserFile {
    /// The path of the copy that was built.
    copy: String,
    name: String,
    text: String,
    /// For each line, whether it holds more than braces.
    has_code: Vec<bool>,
}

impl UserFile {
    fn new(copy: String, name: String, text: String) -> Self {
        let has_code = text.lines().map(|line| !matches!(line.trim(), "" | "{" | "}")).collect();
        Self { copy, name, text, has_code }
    }

    /// The cost of entering and leaving a function lies on its braces, and is better told as the
    /// call's. What a driver or a compiler adds to a copy has numbers past the file's end.
    fn can_be_charged(&self, line: u32) -> bool {
        (line as usize).checked_sub(1).and_then(|at| self.has_code.get(at)) == Some(&true)
    }
}

/// Runs the solver on `input` for about `time` of CPU at most. The hottest line comes first, and
/// there is none where the run was too short for a sample. `None` where the language has no profiler.
pub fn hot_lines(
    context: &RunContext,
    problem: &Problem,
    solver: &Program,
    input: &Input,
    time: Duration,
) -> Result<Option<Vec<HotLine>>, JudgeError> {
    let Source::File(path) = &solver.solver.source else { return Ok(None) };
    let language = Language::of_program(&problem.project, path)?;
    let Some(profiler) = language.profiler() else { return Ok(None) };
    let role = Role::Instrumented(Instrumentation::Sampling);
    let sampled = solver.variant(context, problem, role, &context.cancel)?;

    let text = run(context, &sampled, input, time)?;
    let samples = (profiler.read)(&text, &sampled.artifact.cold, &build::ask)?;

    let user_file = |source: SourceFile| {
        let name = sys::shown(&source.original);
        let (copy, _) = sampled.artifact.aliases.iter().find(|(_, alias)| *alias == name)?;
        Some(UserFile::new(copy.clone(), name, source.text))
    };
    let sources = language.sources(&problem.project, path)?;
    let files: Vec<_> = sources.into_iter().filter_map(user_file).collect();
    Ok(Some(rank(&samples, &files, profiler)))
}

/// Gives what the sampler wrote, however the run ended.
fn run(
    context: &RunContext,
    sampled: &Program,
    input: &Input,
    time: Duration,
) -> Result<String, JudgeError> {
    let stdin = match sampled.artifact.style {
        Style::Function => &call::request(&input.arguments(), None, &sampled.artifact)?.line,
        Style::Stdio => &input.text,
    };
    let mut runner = sampled.runner(context, &context.cancel);
    // A solver is stopped when it is half as far again past its limit.
    runner.limits.time = time * 2 / 3;
    runner.limits.memory += SAMPLER_MEMORY;
    let mut input = RunInput {
        feed: &mut |file, _| file.write_all(stdin.as_bytes()),
        arguments: &[],
        // As for a stored case, the decoding of arguments then takes none of the time.
        size: InputSize::Case(stdin.len() as u64),
    };
    let file = runner.run(Attempt::Fresh, &mut input)?.worker.folder().join(SAMPLES_FILE);
    // A link or a pipe in its place could lead anywhere, or block.
    let is_plain = |it: fs::Metadata| it.is_file() && it.len() <= MOST_SAMPLE_BYTES;
    if !fs::symlink_metadata(&file).is_ok_and(is_plain) {
        return Ok(String::new());
    }
    Ok(String::from_utf8_lossy(&fs::read(file)?).into_owned())
}

/// Charges each sample to its innermost frame in `files`. One without such a frame is not counted.
fn rank(samples: &[Sample], files: &[UserFile], profiler: &Profiler) -> Vec<HotLine> {
    let place = |frame: &Frame| {
        let at = files.iter().position(|file| Path::new(&file.copy).ends_with(&frame.file))?;
        files[at].can_be_charged(frame.line).then_some((at, frame.line))
    };
    let mut weights: BTreeMap<(usize, u32), f64> = BTreeMap::new();
    for sample in samples {
        if let Some(place) = sample.frames.iter().find_map(place) {
            *weights.entry(place).or_default() += sample.weight;
        }
    }
    let total: f64 = weights.values().sum();
    let hot_line = |((at, line), weight): ((usize, u32), f64)| {
        let UserFile { name, text, .. } = &files[at];
        HotLine {
            file: name.clone(),
            line,
            share: weight / total,
            source: text.lines().nth(line as usize - 1).unwrap_or_default().trim().to_owned(),
            hint: profiler.hint(text, line),
        }
    };
    let mut lines: Vec<_> = weights.into_iter().map(hot_line).collect();
    lines.sort_by(|a, b| b.share.total_cmp(&a.share));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::traps;
    use crate::model::Project;

    #[test]
    fn a_sample_goes_to_its_innermost_line_of_the_users() {
        let sample = |weight, frames: &[(&str, u32)]| Sample {
            weight,
            frames: frames.iter().map(|&(file, line)| Frame { file: file.into(), line }).collect(),
        };
        let samples = [
            sample(1.0, &[("_solver.py", 4), ("_solver.py", 3), ("_solver.py", 1)]),
            sample(2.0, &[("/lib/copy.py", 1), ("/cache/_solver.py", 2), ("_solver.py", 1)]),
            sample(1.0, &[("_solver.py", 2)]),
            sample(9.0, &[("/driver/calls.py", 2)]),
        ];
        let file = UserFile::new(
            "/cache/_solver.py".into(),
            "a.py".into(),
            "while q:\n    q.pop(0)\n}\n".into(),
        );
        let project = Project::default();
        let profiler = Language::of(&project, "a.py".as_ref()).unwrap().profiler().unwrap();
        let line = |line, share, source: &str, hint| HotLine {
            file: "a.py".into(),
            line,
            share,
            source: source.into(),
            hint,
        };
        assert_eq!(
            rank(&samples, &[file], profiler),
            [
                line(2, 0.75, "q.pop(0)", Some(traps::python_pop_front())),
                line(1, 0.25, "while q:", None)
            ]
        );
    }
}
