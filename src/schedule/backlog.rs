//! Holds the results that came before their turn in the report.
//!
//! Solvers run side by side, so all that follows a slow one may wait here.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::mem::take;
use std::path::PathBuf;

use super::step::{Position, Step};
use crate::message::Message;
use crate::model::{CaseReport, Failure};

/// While more results than this wait, the evidence of each further failure goes to a nameless file.
const MOST_IN_MEMORY: usize = 1000;

#[derive(Default)]
pub struct Backlog {
    steps: BTreeMap<Position, Box<Waiting>>,
    file: Option<File>,
}

struct Waiting {
    step: Step,
    evidence: Option<StoredEvidence>,
}

/// Where a failure's JSON lies in the file, with the two fields that JSON would not keep exactly.
struct StoredEvidence {
    start: u64,
    len: usize,
    input_path: Option<PathBuf>,
    hints: Vec<Message>,
}

impl Backlog {
    pub fn insert(&mut self, position: Position, mut step: Step) {
        let mut evidence = None;
        if self.steps.len() >= MOST_IN_MEMORY
            && let Step::Judged(CaseReport { failure: slot, .. }) = &mut step
            && let Some(failure) = slot
            // Evidence that cannot be written stays in memory.
            && let Ok(stored) = self.store(failure)
        {
            (*slot, evidence) = (None, Some(stored));
        }
        self.steps.insert(position, Box::new(Waiting { step, evidence }));
    }

    /// The earliest position that has a result.
    pub fn first(&self) -> Option<Position> {
        self.steps.keys().next().copied()
    }

    pub fn remove(&mut self, position: Position) -> io::Result<Option<Step>> {
        let Some(waiting) = self.steps.remove(&position) else { return Ok(None) };
        let Waiting { mut step, evidence } = *waiting;
        if let (Step::Judged(case_report), Some(evidence)) = (&mut step, evidence) {
            case_report.failure = Some(Box::new(self.load(evidence)?));
        }
        Ok(Some(step))
    }

    fn store(&mut self, failure: &mut Failure) -> io::Result<StoredEvidence> {
        let json = serde_json::to_vec(failure)?;
        let file = self.file()?;
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(&json)?;
        let (input_path, hints) = (take(&mut failure.input_path), take(&mut failure.hints));
        Ok(StoredEvidence { start, len: json.len(), input_path, hints })
    }

    fn load(&mut self, evidence: StoredEvidence) -> io::Result<Failure> {
        let StoredEvidence { start, len, input_path, hints } = evidence;
        let (file, mut json) = (self.file()?, vec![0; len]);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut json)?;
        Ok(Failure { input_path, hints, ..serde_json::from_slice(&json)? })
    }

    fn file(&mut self) -> io::Result<&mut File> {
        let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        Ok(self.file.insert(file))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::message::check;
    use crate::model::{Difference, Excerpt, Place, SolverInfo, Verdict, Window};

    fn failed_case(number: usize) -> CaseReport {
        let window = Window { line: number as u64, ..Window::default() };
        let failure = Failure {
            input_path: Some(format!("큰 수/{number}.in").into()),
            input: Excerpt::of(format!("{number}\x1b\n").as_bytes()),
            difference: Some(Difference {
                place: Place::Text { line: 1, column: 2 },
                expected: window.clone(),
                actual: window,
                loose: true,
            }),
            hints: vec![check::hint_spacing()],
            ..Failure::default()
        };
        CaseReport {
            solver_info: Arc::new(SolverInfo {
                problem: "sum".into(),
                title: None,
                solver: "a.py".into(),
                author: None,
                path: None,
                expectation: Default::default(),
                limits: Default::default(),
            }),
            case: Some(number.to_string().into()),
            verdict: Verdict::Wa,
            usage: Default::default(),
            message: Message::default(),
            award: None,
            failure: Some(Box::new(failure)),
            is_cached: false,
        }
    }

    #[test]
    fn evidence_comes_back_from_the_file_as_it_went_in() {
        let (mut backlog, count) = (Backlog::default(), MOST_IN_MEMORY + 20);
        for step in (0..count).rev() {
            backlog.insert(Position { job: 0, step }, Step::Judged(failed_case(step)));
        }
        assert_eq!(backlog.steps.values().filter(|it| it.evidence.is_some()).count(), 20);
        for step in 0..count {
            let first = backlog.first().unwrap();
            let Ok(Some(Step::Judged(case_report))) = backlog.remove(first) else {
                panic!("step {step} is lost");
            };
            assert_eq!(case_report, failed_case(step));
        }
        assert_eq!(backlog.first(), None);
    }
}
