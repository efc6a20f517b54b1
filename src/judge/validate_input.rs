//! Holds stored cases against their problem's `[input]`.

use std::path::Path;

use crate::message::{Message, judge as say};
use crate::model::{Case, MB, Origin, Problem, Style, Warning};
use crate::space::{Scale, Space};
use crate::text::decode;
use crate::text::value::Value;

/// A larger case is not checked, since that would take longer than judging it.
const MOST_BYTES: u64 = 8 * MB;

pub struct InputValidation {
    space: Space,
    style: Option<Style>,
    /// Some layouts can be written, but leave it open where one value ends and the next starts.
    can_read_text: bool,
}

impl InputValidation {
    /// `None` where the problem has no `[input]`.
    pub fn of(problem: &Problem) -> Option<Self> {
        let lines = problem.settings.input.as_ref()?;
        let space = Space::parse(lines).ok()?;
        let style = problem.settings.style.or(lines.layout.is_some().then_some(Style::Stdio));
        let mut rng = fastrand::Rng::with_seed(0);
        let mut samples = (0..8).filter_map(|_| space.random(&mut rng, Scale::UpTo(4)));
        let can_read_text = style != Some(Style::Function)
            && samples.all(|choices| space.check_text(&space.text(&choices)).is_ok());
        Some(Self { space, style, can_read_text })
    }

    /// Why `input` is not legal. Where the style is open, it is legal if it is so in either.
    pub fn violation(&self, input: &str) -> Option<Message> {
        let as_text = || self.can_read_text.then(|| self.space.check_text(input).err()).flatten();
        let values =
            (self.style != Some(Style::Stdio)).then(|| Value::parse_all(input).ok()).flatten();
        match (values, self.style) {
            (Some(values), Some(_)) => self.space.check_values(values).err(),
            (Some(values), None) => {
                self.space.check_values(values).err().filter(|_| as_text().is_some())
            }
            (None, _) => as_text(),
        }
    }

    pub fn warning(&self, input: &Path) -> Option<Warning> {
        let why = self.violation(&decode::read(input, MOST_BYTES).ok()?)?;
        Some(Warning { path: input.into(), message: say::breaks_input(input, why) })
    }
}

/// `Some` where the problem's cases are a function's, with its number of arguments if that is known.
pub fn argument_count(problem: &Problem) -> Option<Option<usize>> {
    let settings = &problem.settings;
    let arguments =
        |case: &Case| Value::parse_all(&decode::read(&case.input, MOST_BYTES).ok()?).ok();
    let cases: Option<Vec<_>> = problem.cases.iter().take(20).map(arguments).collect();
    let cases = cases
        .filter(|cases| cases.windows(2).all(|pair| pair[0].len() == pair[1].len()))
        .unwrap_or_default();
    // Lines of single numbers could as well be a program's input.
    let is_function = settings.style.map_or_else(
        || {
            !settings.parameters.is_empty()
                || problem.solvers.iter().any(|solver| solver.origin == Origin::Builtin)
                || cases
                    .iter()
                    .flatten()
                    .any(|value| matches!(value, Value::List(_) | Value::Str(_)))
        },
        |style| style == Style::Function,
    );
    let declared = settings.input.as_ref().map(Space::argument_count);
    let named = Some(settings.parameters.len()).filter(|&count| count > 0);
    is_function.then(|| declared.or(named).or(cases.first().map(Vec::len)))
}
