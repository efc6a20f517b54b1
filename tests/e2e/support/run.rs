//! What a run of banrye gave. A failed assertion shows all of it.

use std::fmt;
use std::process::Output;

use serde_json::Value;

pub struct Run {
    /// `None` where a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub(super) fn new(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("banrye writes UTF-8");
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self}");
        self
    }

    /// Standard output holds `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} on standard output\n{self}");
        self
    }

    /// Standard error holds `text`.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} on standard error\n{self}");
        self
    }

    /// All results, in order, as `(case, verdict)`.
    #[track_caller]
    pub fn has_verdicts(self, expected: &[(&str, &str)]) -> Self {
        let expected: Vec<_> = expected.iter().map(|&(case, verdict)| [case, verdict]).collect();
        assert_eq!(self.table("results", ["case", "verdict"]), expected, "{self}");
        self
    }

    /// All results, in order, as `[problem, solver, case, verdict]`.
    #[track_caller]
    pub fn has_results(self, expected: &[[&str; 4]]) -> Self {
        let results = self.table("results", ["problem", "solver", "case", "verdict"]);
        assert_eq!(results, expected, "{self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{self}"))
    }

    /// Some fields of each item in a list of the JSON report, as text. Null reads `null`.
    #[track_caller]
    pub fn table<const N: usize>(&self, list: &str, fields: [&str; N]) -> Vec<[String; N]> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let json = self.json();
        let items = json[list].as_array().unwrap_or_else(|| panic!("no {list}\n{self}"));
        items.iter().map(|item| fields.map(|field| text(&item[field]))).collect()
    }

    /// One field of each result, as text.
    #[track_caller]
    pub fn column(&self, field: &str) -> Vec<String> {
        self.table("results", [field]).concat()
    }

    /// The message of the first result for `case`.
    #[track_caller]
    pub fn message(&self, case: &str) -> String {
        let mut rows = self.table("results", ["case", "message"]).into_iter();
        let found = rows.find_map(|[id, message]| (id == case).then_some(message));
        found.unwrap_or_else(|| panic!("no result for {case}\n{self}"))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { code, stdout, stderr } = self;
        write!(f, "--- exit {code:?}\n--- stdout\n{stdout}\n--- stderr\n{stderr}")
    }
}
