//! Works out a problem's legal inputs from its statement and its stored cases.
//!
//! The cases give the structure: a function's types, or the layout of a program's input. The
//! statement's names are matched to the values in it, and its bounds become rules. The examples
//! then add the rules that they all obey. No rule is kept that a stored case breaks.

mod align;
mod arguments;
mod calls;
mod candidates;
mod context;
mod describe;
mod digits;
mod draft;
mod expr;
mod formats;
mod labels;
mod layout;
mod names;
mod observed;
mod prose;
mod ranges;
mod rule;
mod stated;
mod structure;
#[cfg(test)]
mod tests;
mod unnamed;
mod unread;
mod write;

use std::path::PathBuf;

use draft::{Cases, Draft};
use prose::Statement;
use unread::{Unread, Weight};

use crate::message::{Message, infer};
use crate::model::{InputLines, MB, Problem};
use crate::statement;
use crate::statement::page::is_name;
use crate::text::decode;
use crate::text::value::Value;

/// The smallest cases are read, up to so many and so much.
const MOST_CASES: usize = 1000;
const MOST_BYTES: u64 = MB;
/// So many layouts of a program's input are given rules, until one fits.
const MOST_DRAFTS: usize = 3;

/// A description of the legal inputs that every stored case fits.
#[derive(Debug, Clone)]
pub struct Inference {
    /// The description that keeps every rule.
    pub lines: InputLines,
    pub rules: Vec<Rule>,
    /// Wider descriptions, to be searched afterwards. Each drops more than the one before.
    pub relaxed: Vec<Relaxed>,
    /// The sentences that seem to restrict the input, and were not understood.
    unread: Vec<Unread>,
    /// The names of the numbers of which a statement that is there gives no bound at all.
    unbounded: Vec<String>,
    /// The sentence that allows several answers, if the statement has one.
    pub several_answers: Option<String>,
    /// The error that the statement allows in a number, if it names one.
    pub tolerance: Option<f64>,
    /// The most that the statement promises a number in the answer to be.
    pub largest_answer: Option<i128>,
    /// The file that the statement was read from, if the problem has one.
    pub statement_file: Option<PathBuf>,
}

/// One thing that is taken to hold for every input.
#[derive(Debug, Clone)]
pub struct Rule {
    pub text: Message,
    /// The sentence that it came from. `None` where only the examples show it.
    pub sentence: Option<String>,
}

/// A description without some of the rules that only the examples show.
#[derive(Debug, Clone)]
pub struct Relaxed {
    pub lines: InputLines,
    pub dropped: Vec<Rule>,
}

impl Inference {
    /// The description as `problem.toml` would hold it.
    pub fn toml(&self) -> String {
        let InputLines { arguments, layout, conditions } = &self.lines;
        let string = |text: &str| Value::Str(text.into()).to_string();
        let array = |items: Vec<String>| format!("[{}]", items.join(", "));
        // TOML needs quotes around a key such as `시간`.
        let key = |name: &str| if is_name(name) { name.to_owned() } else { string(name) };
        let mut entries: Vec<_> =
            arguments.iter().map(|(name, kind)| (key(name), string(kind))).collect();
        if !conditions.is_empty() {
            entries.push(("where".into(), array(conditions.iter().map(|it| string(it)).collect())));
        }
        if let Some(layout) = layout {
            entries.push(("layout".into(), array(layout.lines().map(string).collect())));
        }
        let lines = entries.into_iter().map(|(key, value)| format!("{key} = {value}\n"));
        format!("[input]\n{}", lines.collect::<String>())
    }

    /// What a user should check before trusting a counterexample that keeps every rule.
    pub fn assumptions(&self) -> Vec<Message> {
        let guessed = self.rules.iter().filter(|rule| rule.sentence.is_none());
        let guessed = guessed.map(|rule| rule.text.clone());
        self.unread().map(infer::not_understood).chain(guessed).collect()
    }

    /// The sentences that seem to restrict the input, and were not understood.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        self.unread.iter().map(|it| it.sentence.as_str())
    }

    /// Whether there is a statement, and the rules keep all that it asks.
    pub fn is_understood(&self) -> bool {
        self.statement_file.is_some() && self.unread.is_empty() && self.unbounded.is_empty()
    }

    /// Why many of the inputs may be illegal. Where there is such a reason, none can accuse a solver.
    pub fn gaps(&self) -> Vec<Message> {
        let sentences = self.unread.iter().filter(|it| it.weight == Weight::Restricts);
        let sentences = sentences.map(|it| infer::may_break(&it.sentence));
        sentences.chain(self.unbounded.iter().map(infer::has_no_bound)).collect()
    }

    /// The gaps, after the promise of an answer if there is one.
    pub fn reasons_to_doubt(&self) -> Vec<Message> {
        self.promised_answer().map(infer::may_break).into_iter().chain(self.gaps()).collect()
    }

    /// The sentence that promises that the task can be done, which no description can keep.
    pub fn promised_answer(&self) -> Option<&str> {
        let promise = self.unread.iter().find(|it| it.weight == Weight::PromisesAnswer)?;
        Some(&promise.sentence)
    }
}

/// `has_values` says that a case holds a function's arguments. An error says why nothing fits.
pub fn infer(problem: &Problem, has_values: bool) -> Result<Inference, Message> {
    let statement_file = statement::file_in(&problem.dir);
    let statement = statement_file.as_deref().map(statement::read).transpose()?;
    let inference = from_texts(
        statement.as_deref().unwrap_or_default(),
        smallest_cases(problem),
        has_values.then_some(&problem.settings.parameters),
    )?;
    Ok(Inference { statement_file, ..inference })
}

/// A case that cannot be read is left out here, since a run reports it.
fn smallest_cases(problem: &Problem) -> Vec<String> {
    let sized = problem
        .cases
        .iter()
        .filter_map(|case| Some((case.input.metadata().ok()?.len(), &case.input)));
    let mut sized: Vec<_> = sized.collect();
    sized.sort();
    let mut total = 0;
    let within_limit = sized.into_iter().take(MOST_CASES).take_while(|(size, _)| {
        total += size;
        total <= MOST_BYTES
    });
    within_limit.filter_map(|(_, file)| decode::read(file, MOST_BYTES).ok()).collect()
}

/// `parameters` are given for a function, though they may be empty.
fn from_texts(
    statement: &str,
    texts: Vec<String>,
    parameters: Option<&[String]>,
) -> Result<Inference, Message> {
    if texts.is_empty() {
        return Err(infer::no_cases());
    }
    if texts.iter().all(|text| text.trim().is_empty()) {
        return Err(infer::no_input());
    }
    let inference = match parameters {
        Some(parameters) => of_function(statement, &texts, parameters),
        None => of_program(statement, &texts),
    };
    inference.ok_or_else(infer::no_common_shape)
}

fn of_function(statement: &str, texts: &[String], parameters: &[String]) -> Option<Inference> {
    let values: Vec<_> = texts.iter().filter_map(|text| Value::parse_all(text).ok()).collect();
    let is_class = !values.is_empty() && values.iter().all(|case| calls::is_sequence(case));
    if parameters.is_empty() && is_class {
        return calls::infer(statement, values);
    }
    let statement = Statement::read(statement, parameters);
    let candidates = candidates::of_function(&values, parameters, &statement);
    let mut drafts: Vec<_> = candidates.into_iter().map(|it| Draft::new(it, &statement)).collect();
    drafts.sort_by_key(Draft::failures);
    let cases = Cases::Arguments(values);
    drafts.into_iter().find_map(|draft| draft.finish(&cases))
}

fn of_program(statement: &str, texts: &[String]) -> Option<Inference> {
    let (statement, cases) = (Statement::read(statement, &[]), Cases::Texts(texts.into()));
    let mut candidates = candidates::of_program(texts, &statement).take(MOST_DRAFTS);
    candidates.find_map(|candidate| Draft::new(candidate, &statement).finish(&cases))
}
