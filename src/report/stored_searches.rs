//! Reads the JSON report of `banrye stress` back, be it of one search or of several.

use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::json::{Coded, CodedFailure, SCHEMA};
use super::stored::{decoded, decoded_failure, decoded_skip};
use crate::message::{Encoded, Message, report, stress};
use crate::model::{Excerpt, Failure, Skip, Status, Verdict};

pub struct StoredSearches {
    pub seed: Option<u64>,
    pub elapsed: Duration,
    /// Its index, and the number of shards.
    pub shard: Option<(u32, u32)>,
    pub searches: Vec<StoredSearch>,
    pub skipped: Vec<Skip>,
    is_ok: bool,
}

pub struct StoredSearch {
    pub problem: String,
    pub solver: String,
    pub outcome: SearchOutcome,
    /// All of it as it was written, also the fields that this release does not know.
    pub json: Value,
}

pub enum SearchOutcome {
    Clean,
    Refuted { verdict: Verdict, message: Message, failure: Failure },
    Undecided { is_fatal: bool, message: Message, failure: Failure },
}

#[derive(Deserialize)]
struct Document {
    schema: u32,
    ok: bool,
    seed: Option<u64>,
    elapsed_ms: u64,
    shard: Option<Shard>,
}

#[derive(Deserialize)]
struct Shard {
    index: u32,
    count: u32,
}

#[derive(Deserialize)]
struct Lists {
    searches: Vec<Value>,
    skipped: Vec<Coded<Skip>>,
}

#[derive(Deserialize)]
struct Search {
    ok: bool,
    problem: String,
    solver: String,
    counterexample: Option<Evidence>,
    reference_failure: Option<Evidence>,
    undecided: Option<Doubt>,
}

#[derive(Deserialize)]
struct Evidence {
    verdict: Verdict,
    message: Message,
    #[serde(flatten)]
    encoded: Option<Encoded>,
    failure: Option<CodedFailure<Failure>>,
    #[serde(default)]
    assumptions: Vec<Message>,
}

#[derive(Deserialize)]
struct Doubt {
    kind: String,
    input: String,
    message: Message,
    #[serde(flatten)]
    encoded: Option<Encoded>,
}

impl StoredSearches {
    /// Whether `text` has a field that only a report of `banrye stress` has.
    pub fn is_in(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Fields {
            searches: Option<IgnoredAny>,
            tried: Option<IgnoredAny>,
        }
        serde_json::from_str::<Fields>(text).is_ok_and(|it| it.searches.or(it.tried).is_some())
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        let json: Value = serde_json::from_str(text).map_err(json_error)?;
        let Document { schema, ok, seed, elapsed_ms, shard } = read(&json)?;
        if schema != SCHEMA {
            return Err(report::unknown_schema(schema, SCHEMA));
        }
        let Lists { searches, skipped } = match json.get("searches") {
            Some(_) => read(&json)?,
            None => Lists { searches: vec![json], skipped: Vec::new() },
        };
        Ok(Self {
            seed,
            elapsed: Duration::from_millis(elapsed_ms),
            shard: shard.map(|Shard { index, count }| (index, count)),
            searches: searches.into_iter().map(StoredSearch::parse).collect::<Result<_, _>>()?,
            skipped: skipped.into_iter().map(decoded_skip).collect(),
            is_ok: ok,
        })
    }

    /// The report says only whether it passed. If it did not, and no counterexample explains that,
    /// the command judged nothing or was interrupted.
    pub fn status(&self) -> Status {
        if self.is_ok {
            return Status::Ok;
        }
        let of_search = |search: &StoredSearch| match search.outcome {
            SearchOutcome::Refuted { verdict: Verdict::Je, .. }
            | SearchOutcome::Undecided { is_fatal: true, .. } => Some(Status::Error),
            SearchOutcome::Refuted { .. } => Some(Status::Failed),
            _ => None,
        };
        let of_skips = self.skipped.iter().filter(|skip| skip.fatal).map(|_| Status::Error);
        self.searches.iter().filter_map(of_search).chain(of_skips).max().unwrap_or(Status::Error)
    }
}

impl StoredSearch {
    fn parse(json: Value) -> Result<Self, Message> {
        let Search { ok, problem, solver, counterexample, reference_failure, undecided } =
            read(&json)?;
        // These two kinds of doubt do not concern the solver that was searched.
        let doubt = undecided.filter(|doubt| !matches!(&*doubt.kind, "outvoted" | "harmless"));
        let outcome = if let Some(evidence) = counterexample {
            let verdict = evidence.verdict;
            let (message, failure) = evidence.decoded();
            SearchOutcome::Refuted { verdict, message, failure }
        } else if let Some(evidence) = reference_failure {
            let (message, failure) = evidence.decoded();
            let message = Message::join([stress::reference_failed(), message], ": ");
            SearchOutcome::Undecided { is_fatal: true, message, failure }
        } else if let Some(Doubt { input, message, encoded, .. }) = doubt {
            let failure = Failure { input: Excerpt::of(input.as_bytes()), ..Failure::default() };
            SearchOutcome::Undecided {
                is_fatal: false,
                message: decoded(encoded, message),
                failure,
            }
        } else if ok {
            SearchOutcome::Clean
        } else {
            let message = report::search_unfinished();
            SearchOutcome::Undecided { is_fatal: false, message, failure: Failure::default() }
        };
        Ok(Self { problem, solver, outcome, json })
    }
}

impl Evidence {
    fn decoded(self) -> (Message, Failure) {
        let mut failure = self.failure.map(decoded_failure).unwrap_or_default();
        failure.hints.extend(self.assumptions.iter().map(stress::assumed));
        (decoded(self.encoded, self.message), failure)
    }
}

fn read<T: DeserializeOwned>(json: &Value) -> Result<T, Message> {
    T::deserialize(json).map_err(json_error)
}

fn json_error(error: serde_json::Error) -> Message {
    Message::verbatim(error.to_string())
}
