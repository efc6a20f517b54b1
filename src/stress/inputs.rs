//! Where a problem's inputs come from, and what is known of their being legal.

use fastrand::Rng;

use super::answers::is_no_answer;
use crate::config::PROBLEM_FILE;
use crate::infer::{Inference, Rule, infer};
use crate::judge::{Generator, Input, JudgeError, RunContext, Validators};
use crate::message::{Message, cli, stress};
use crate::model::{Case, InputLines, Mode, Problem, Style};
use crate::space::{ChoiceTree, InputCount, Space};
use crate::text::decode;
use crate::text::display::{thousands, truncate};
use crate::text::value::Value;

/// The most inputs that `--all` takes on.
const MOST_FOR_ALL: u64 = 20_000_000;
/// So many stored cases, of up to so many bytes, are edited into new inputs.
const MOST_EXAMPLES: usize = 100;
const MOST_EXAMPLE_BYTES: u64 = 4096;
/// How much of an inferred description a note shows.
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 120;

pub enum Origin<'a> {
    Described,
    /// The problem has no `[input]`, so one was worked out from its statement and its cases.
    Inferred(Inference),
    Generator(Generator<'a>),
}

/// One description of the inputs.
pub struct Stage {
    pub space: Space,
    /// The inferred rules that it leaves out.
    pub dropped: Vec<Rule>,
    /// The small stored cases that it allows.
    pub examples: Vec<ChoiceTree>,
}

pub struct Inputs<'a> {
    pub origin: Origin<'a>,
    /// The first keeps every rule, and the others are relaxed. A generator has none.
    pub stages: Vec<Stage>,
    pub validators: Validators,
    /// Whether no stored case expects an output that looks like the lack of an answer.
    pub examples_have_answers: bool,
    /// Whether a case's file holds values, one a line.
    has_values: bool,
}

impl<'a> Inputs<'a> {
    /// The problem's generator, else its `[input]`, else what can be inferred.
    /// With `lists_all`, `[input]` comes first.
    pub fn of(
        context: &'a RunContext,
        problem: &Problem,
        has_function: bool,
        lists_all: bool,
    ) -> Result<Self, Message> {
        let settings = &problem.settings;
        let has_values = has_function || settings.style == Some(Style::Function);
        let stage = |lines, dropped| Stage::new(problem, lines, dropped, has_values);
        let (origin, stages) = match (&settings.generator, &settings.input) {
            (Some(file), lines) if lines.is_none() || !lists_all => {
                (Origin::Generator(Generator::new(context, problem, file)?), Vec::new())
            }
            (_, Some(lines)) => (Origin::Described, vec![stage(lines, &[])?]),
            _ => {
                let file = problem.dir.join(PROBLEM_FILE);
                let inference = infer(problem, has_values)
                    .map_err(|why| stress::not_inferred(&problem.id, why, file))?;
                let mut stages = vec![stage(&inference.lines, &[])?];
                for relaxed in &inference.relaxed {
                    stages.push(stage(&relaxed.lines, &relaxed.dropped)?);
                }
                (Origin::Inferred(inference), stages)
            }
        };
        let validators = Validators::of(context, problem, has_values)?;
        let outputs =
            problem.cases.iter().take(MOST_EXAMPLES).filter_map(|case| case.expected.as_ref());
        let mut outputs = outputs.filter_map(|file| decode::read(file, MOST_EXAMPLE_BYTES).ok());
        let examples_have_answers = outputs.all(|text| !is_no_answer(text.as_bytes()));
        Ok(Self { origin, stages, validators, examples_have_answers, has_values })
    }

    pub fn inference(&self) -> Option<&Inference> {
        if let Origin::Inferred(inference) = &self.origin { Some(inference) } else { None }
    }

    pub fn is_inferred(&self) -> bool {
        self.inference().is_some()
    }

    /// Whether nothing but inference says that the inputs are legal.
    pub fn is_guess(&self) -> bool {
        self.is_inferred() && !self.validators.are_conclusive()
    }

    /// The inference, where no validator checks it.
    pub fn guess(&self) -> Option<&Inference> {
        self.inference().filter(|_| self.is_guess())
    }

    /// What the user is told of inferred inputs before they are used.
    pub fn note(&self, problem: &Problem) -> Option<Message> {
        let toml = self.inference()?.toml();
        let mut lines: Vec<_> = toml.lines().map(|line| truncate(line, SHOWN_COLUMNS)).collect();
        if lines.len() > SHOWN_LINES {
            lines.truncate(SHOWN_LINES - 1);
            lines.push("…".into());
        }
        Some(stress::inferred(&problem.id, &problem.dir, lines.join("\n") + "\n"))
    }

    /// `problem` with the statement's tolerance, unless its settings say how numbers are compared.
    pub fn with_tolerance(&self, problem: &Problem) -> Problem {
        let mut problem = problem.clone();
        let checker = &mut problem.settings.checker;
        if checker.tolerance.is_none() && !matches!(checker.mode, Mode::Exact | Mode::Kattis) {
            checker.tolerance = self.inference().and_then(|inference| inference.tolerance);
        }
        problem
    }

    /// What allows several answers, where nothing could tell a right one from a wrong one.
    pub fn needs_checker(&self, problem: &Problem) -> Option<&str> {
        let settings = &problem.settings;
        if settings.checker.program.is_some() || settings.interactor.is_some() {
            return None;
        }
        let sentence = self.inference().and_then(|it| it.several_answers.as_deref());
        // The sentence may only be about the order, which such a checker already leaves free.
        let sentence = sentence.filter(|_| !settings.checker.mode.is_unordered());
        sentence.or(settings.several_answers.then_some("several_answers = true"))
    }

    /// The first stage that allows an input which the stage `drawn_from` has made.
    pub fn strictest_stage(&self, input: &Input, drawn_from: usize) -> usize {
        let allows = |stage: &Stage| match self.has_values {
            true => {
                Value::parse_all(&input.text).is_ok_and(|it| stage.space.check_values(it).is_ok())
            }
            false => stage.space.check_text(&input.text).is_ok(),
        };
        self.stages.iter().take(drawn_from).position(allows).unwrap_or(drawn_from)
    }

    /// What a user should check before trusting a counterexample from this stage.
    pub fn assumptions(&self, stage: usize) -> Vec<Message> {
        let Some(inference) = self.guess() else { return Vec::new() };
        let dropped = &self.stages[stage].dropped;
        let mut kept = inference.assumptions();
        kept.retain(|text| dropped.iter().all(|rule| rule.text != *text));
        // The stage before kept the rules that come last, so those are the ones that the input breaks.
        dropped
            .iter()
            .rev()
            .map(|rule| stress::rule_does_not_hold(&rule.text))
            .chain(kept)
            .collect()
    }

    /// How many legal inputs there are. It fails where they cannot all be tried.
    pub fn count_all(&self) -> Result<u64, Message> {
        let space = &self.stages.first().ok_or_else(cli::all_needs_input)?.space;
        match space.count_inputs(MOST_FOR_ALL) {
            InputCount::Exactly(count) => Ok(count),
            InputCount::TooMany(power) => {
                Err(cli::too_many_inputs(power as u64, thousands(MOST_FOR_ALL)))
            }
            InputCount::Unknown => Err(cli::inputs_too_sparse()),
        }
    }

    pub fn render(&self, space: &Space, tree: &ChoiceTree) -> Input {
        Input::new(if self.has_values { space.json_lines(tree) } else { space.text(tree) })
    }

    /// The generator's input for the `number`th seed that follows from `seed`.
    pub fn generated(&self, seed: u64, number: u64) -> Result<Input, JudgeError> {
        let Origin::Generator(generator) = &self.origin else {
            return Err(stress::no_generator().into());
        };
        // Seeds in a row, so that none comes twice, and all fit an `int`.
        let seed =
            (u64::from(Rng::with_seed(seed).u32(..1 << 20)) + number) as u32 & (u32::MAX >> 1);
        let text = generator.input(seed)?;
        if !self.has_values {
            return Ok(Input::new(text));
        }
        Ok(Input::parse(text)
            .map_err(|why| stress::bad_generator_output(seed, Message::from(why)))?)
    }
}

impl Stage {
    fn new(
        problem: &Problem,
        lines: &InputLines,
        dropped: &[Rule],
        has_values: bool,
    ) -> Result<Self, Message> {
        let space = Space::parse(lines).map_err(|error| error.message)?;
        let tree = |case: &Case| {
            let text = decode::read(&case.input, MOST_EXAMPLE_BYTES).ok()?;
            match has_values {
                true => space.tree_of_values(Value::parse_all(&text).ok()?).ok(),
                false => space.tree_of_text(&text).ok(),
            }
        };
        let examples = problem.cases.iter().take(MOST_EXAMPLES).filter_map(tree).collect();
        Ok(Self { space, dropped: dropped.to_vec(), examples })
    }
}
