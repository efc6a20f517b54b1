//! The programs that say whether an input is legal: a problem's `validator`, or a package's own.

use std::io::Write;
use std::path::Path;

use super::{BatchRunner, HelperKind, Input, JudgeError, Outcome, Program, RunContext};
use crate::message::{Message, judge as say, stress};
use crate::model::{Case, Ending, InputValidator, MB, Problem, Style};
use crate::run::{Attempt, InputSize, RunInput, Runner};
use crate::sys::Cancel;
use crate::text::decode;
use crate::text::display::truncate;
use crate::text::value::Value;

/// The exit codes with which testlib's validators and Kattis's accept an input.
const TESTLIB_ACCEPTS: i32 = 0;
const KATTIS_ACCEPTS: i32 = 42;
/// A larger stored case is not used to try a validator out.
const MOST_CASE_BYTES: u64 = 8 * MB;

/// An input is legal if all of them accept it.
#[derive(Default)]
pub struct Validators {
    usable: Vec<Validator>,
    /// For each of a package's validators that is not run, a message that names it and says why.
    pub unusable: Vec<Message>,
}

struct Validator {
    program: Program,
    arguments: Vec<String>,
    accepting_codes: Vec<i32>,
    /// Whether a case holds a function's arguments. Otherwise `legal` gets the text.
    has_values: bool,
}

impl Validators {
    /// A `validator` setting takes the place of a package's own, and has to work.
    pub fn of(context: &RunContext, problem: &Problem, has_values: bool) -> Result<Self, Message> {
        if let Some(file) = &problem.settings.validator {
            let built = Validator::of_setting(context, problem, file, has_values);
            let unusable = |why| stress::unusable_validator(problem.dir.join(file), why);
            return Ok(Self { usable: vec![built.map_err(unusable)?], unusable: Vec::new() });
        }
        let Some(package) = &problem.settings.package else { return Ok(Self::default()) };
        let mut all = Self { usable: Vec::new(), unusable: package.unusable_validators.clone() };
        for own in &package.validators {
            match Validator::of_package(context, problem, own) {
                Ok(validator) => all.usable.push(validator),
                Err(why) => {
                    all.unusable.push(say::validator_not_run(problem.dir.join(&own.program), why))
                }
            }
        }
        Ok(all)
    }

    /// Whether an input that they accept is known to be legal.
    pub fn are_conclusive(&self) -> bool {
        !self.usable.is_empty() && self.unusable.is_empty()
    }

    pub fn runner<'a>(&'a self, context: &'a RunContext, cancel: &Cancel) -> ValidatorRunner<'a> {
        ValidatorRunner { all: self.usable.iter().map(|it| it.start(context, cancel)).collect() }
    }
}

impl Validator {
    fn of_setting(
        context: &RunContext,
        problem: &Problem,
        file: &Path,
        has_values: bool,
    ) -> Result<Self, Message> {
        let program = build(context, problem, file)?;
        let mut validator =
            Self { program, arguments: Vec::new(), accepting_codes: Vec::new(), has_values };
        // The stored cases show which convention it follows. Without any, either code accepts.
        let cases = problem.cases.iter().take(3).filter_map(|case| validator.read(case));
        let cases: Vec<_> = cases.collect();
        validator.accepting_codes = vec![KATTIS_ACCEPTS];
        if cases.is_empty() || validator.try_out(context, &cases).is_err() {
            validator.accepting_codes.push(TESTLIB_ACCEPTS);
            validator.try_out(context, &cases)?;
        }
        Ok(validator)
    }

    /// It gets the arguments of the last case, whose group usually has the widest bounds.
    fn of_package(
        context: &RunContext,
        problem: &Problem,
        own: &InputValidator,
    ) -> Result<Self, Message> {
        let arguments_of = |case: &Case| own.arguments.get(&case.id).cloned().unwrap_or_default();
        let validator = Self {
            program: build(context, problem, &own.program)?,
            arguments: problem.cases.last().map(arguments_of).unwrap_or_default(),
            accepting_codes: vec![own.valid],
            has_values: false,
        };
        let alike = problem.cases.iter().filter(|case| arguments_of(case) == validator.arguments);
        let cases: Vec<_> = alike.filter_map(|case| validator.read(case)).take(3).collect();
        validator.try_out(context, &cases)?;
        Ok(validator)
    }

    fn read(&self, case: &Case) -> Option<Input> {
        let text = decode::read(&case.input, MOST_CASE_BYTES).ok()?;
        let text = if text.ends_with('\n') { text } else { text + "\n" };
        if self.has_values { Input::parse(text).ok() } else { Some(Input::new(text)) }
    }

    /// Fails if it rejects all of these stored cases, since it would then reject everything.
    fn try_out(&self, context: &RunContext, cases: &[Input]) -> Result<(), Message> {
        let rejections = self.start(context, &context.cancel).rejections(cases)?;
        let all: Option<Vec<_>> = rejections.into_iter().collect();
        match all.as_deref() {
            Some([why, ..]) => Err(stress::rejects_stored_cases(why)),
            _ => Ok(()),
        }
    }

    fn start<'a>(&'a self, context: &'a RunContext, cancel: &Cancel) -> Started<'a> {
        let program = &self.program;
        if program.artifact.style == Style::Stdio {
            return Started::Program(self, program.runner(context, cancel));
        }
        let limit = program.limits.time;
        Started::Function(
            self,
            BatchRunner::with_time_limit(context, program, cancel.clone(), limit),
        )
    }
}

fn build(context: &RunContext, problem: &Problem, file: &Path) -> Result<Program, Message> {
    let built = Program::of_helper(context, problem, file, HelperKind::InputValidator);
    built.map_err(|error| Outcome::of_build_error(error).message)
}

/// It belongs to one thread.
pub struct ValidatorRunner<'a> {
    all: Vec<Started<'a>>,
}

impl ValidatorRunner<'_> {
    /// For each input, why it is not legal, if it is not.
    pub fn rejections(&mut self, inputs: &[Input]) -> Result<Vec<Option<Message>>, JudgeError> {
        let mut rejections = vec![None; inputs.len()];
        for validator in &mut self.all {
            for (so_far, own) in rejections.iter_mut().zip(validator.rejections(inputs)?) {
                *so_far = so_far.take().or(own);
            }
        }
        Ok(rejections)
    }
}

enum Started<'a> {
    Program(&'a Validator, Runner<'a>),
    Function(&'a Validator, BatchRunner<'a>),
}

impl Started<'_> {
    fn rejections(&mut self, inputs: &[Input]) -> Result<Vec<Option<Message>>, JudgeError> {
        match self {
            Self::Program(validator, runner) => {
                inputs.iter().map(|input| ask_program(validator, runner, input)).collect()
            }
            Self::Function(validator, runner) if validator.has_values => call(runner, inputs),
            Self::Function(_, runner) => {
                let as_string =
                    |input: &Input| Input::new(Value::Str(input.text.clone()).to_string());
                call(runner, &Vec::from_iter(inputs.iter().map(as_string)))
            }
        }
    }
}

/// Any end but an accepting exit code rejects the input, since validators often just assert.
fn ask_program(
    validator: &Validator,
    runner: &mut Runner<'_>,
    input: &Input,
) -> Result<Option<Message>, JudgeError> {
    let mut run_input = RunInput {
        feed: &mut |stdin, _| stdin.write_all(input.text.as_bytes()),
        arguments: &validator.arguments,
        size: InputSize::Unmeasured,
    };
    let execution = runner.run(Attempt::Quick, &mut run_input)?.execution;
    let said = execution.stderr.map(|text| text.head + &text.tail).unwrap_or_default();
    Ok(match (execution.ending, said.trim().lines().last()) {
        (Ending::Exited(code), _) if validator.accepting_codes.contains(&code) => None,
        (_, Some(line)) => Some(Message::verbatim(truncate(line, 200))),
        (Ending::Exited(code), None) => Some(say::exit_code(code)),
        (_, None) => Some(say::crashed_or_broke_a_limit()),
    })
}

fn call(
    runner: &mut BatchRunner<'_>,
    inputs: &[Input],
) -> Result<Vec<Option<Message>>, JudgeError> {
    let mut rejections = Vec::new();
    while rejections.len() < inputs.len() {
        let answers = runner.answer_some(&inputs[rejections.len()..], &[])?;
        rejections.extend(answers.into_iter().map(|answer| match answer {
            Ok(answer) if answer == b"true\n" => None,
            Ok(_) => Some(stress::legal_is_false()),
            Err(_) => Some(stress::legal_failed()),
        }));
    }
    Ok(rejections)
}
