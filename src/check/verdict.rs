//! Turns the facts of a run into a verdict.

use crate::message::{Message, judge as say};
use crate::model::{Artifact, Ending, Execution, Limits, Resource, Verdict};
use crate::sys::Crash;
use crate::text::display::{bytes, duration};

/// A program that is too large to load ends with a segmentation fault. One of up to this size
/// does load, so its fault is its own.
const ALWAYS_LOADS: u64 = 1 << 30;

/// What went wrong before the output was looked at, with a message. The order of the tests is
/// the order of the verdicts: TLE, MLE, OLE, RE.
pub fn fault(
    execution: &Execution,
    limits: Limits,
    artifact: &Artifact,
) -> Option<(Verdict, Message)> {
    let Execution { ending, usage, .. } = *execution;
    let stopped = |resource| ending == Ending::Stopped(resource);
    if usage.cpu > limits.time || stopped(Resource::Cpu) || stopped(Resource::Wall) {
        return Some((Verdict::Tle, too_slow(execution, limits)));
    }
    if let Some(message) = too_large(execution, limits, artifact) {
        return Some((Verdict::Mle, message));
    }
    if execution.output_bytes > limits.output || stopped(Resource::Output) {
        return Some((Verdict::Ole, say::too_much_output(bytes(limits.output))));
    }
    let plainly = match ending {
        Ending::Exited(0) | Ending::Stopped(_) => return None,
        Ending::Exited(code) => say::exit_code(code),
        Ending::Crashed(crash) => crash.describe(),
    };
    Some((Verdict::Re, thrown(&stderr_of(execution), artifact).map_or(plainly, Message::verbatim)))
}

fn too_large(execution: &Execution, limits: Limits, artifact: &Artifact) -> Option<Message> {
    let (used, limit) = (execution.usage.memory_kb * 1024, || bytes(limits.memory));
    match execution.ending {
        Ending::Stopped(Resource::Memory) => {
            return Some(say::stopped_at_memory(bytes(used), limit()));
        }
        _ if used > limits.memory + artifact.allowance.overhead => {
            return Some(say::used_memory(bytes(used), limit()));
        }
        Ending::Exited(0) => return None,
        _ => {}
    }
    let stderr = stderr_of(execution);
    if let Some(sign) =
        artifact.error_patterns.out_of_memory.iter().find(|sign| stderr.contains(*sign))
    {
        return Some(say::out_of_memory(sign, limit()));
    }
    let did_not_load = artifact.loaded_bytes > limits.memory.max(ALWAYS_LOADS)
        && execution.ending == Ending::Crashed(Crash::BAD_ACCESS);
    did_not_load.then(|| say::large_globals(bytes(artifact.loaded_bytes), limit()))
}

/// Whether the run ended in an uncaught exception, and not by its own choice.
pub fn has_thrown(execution: &Execution, artifact: &Artifact) -> bool {
    let file = artifact.aliases.first().and_then(|(copy, _)| copy.rsplit('/').next());
    let thrown =
        file.and_then(|file| (artifact.error_patterns.thrown)(&stderr_of(execution), file));
    thrown.is_some_and(|thrown| thrown.line.is_some())
}

fn stderr_of(execution: &Execution) -> String {
    execution
        .stderr
        .as_ref()
        .map(|text| format!("{}\n{}", text.head, text.tail))
        .unwrap_or_default()
}

fn too_slow(execution: &Execution, limits: Limits) -> Message {
    let usage = execution.usage;
    let (cpu, limit) = (duration(usage.cpu), duration(limits.time));
    match execution.ending {
        Ending::Stopped(Resource::Wall) if usage.cpu <= limits.time => {
            say::waiting(duration(usage.wall), cpu)
        }
        Ending::Stopped(_) => say::still_computing(cpu, limit),
        _ => {
            let over = (usage.cpu.div_duration_f64(limits.time) - 1.0) * 100.0;
            say::took_too_long(cpu, over.ceil(), limit)
        }
    }
}

fn thrown(stderr: &str, artifact: &Artifact) -> Option<String> {
    let (copy, original) = artifact.aliases.first()?;
    let name = |path: &str| path.rsplit('/').next().unwrap_or(path).to_owned();
    let thrown = (artifact.error_patterns.thrown)(stderr, &name(copy))?;
    let place = thrown.line.map(|line| format!(" ({}:{line})", name(original))).unwrap_or_default();
    Some(format!("{}{place}", thrown.what))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::model::{ErrorPatterns, Excerpt, Launch, MB, Style, Usage};

    #[test]
    fn facts_become_verdicts_in_a_fixed_order() {
        use Ending::{Crashed, Exited, Stopped};
        let limits = Limits { time: Duration::from_secs(1), memory: 64 * MB, output: 10 };
        let artifact = Artifact {
            error_patterns: ErrorPatterns {
                out_of_memory: &["bad_alloc"],
                ..ErrorPatterns::UNKNOWN
            },
            ..Artifact::plain(Launch::default(), Style::Stdio)
        };
        #[rustfmt::skip]
        let table = [
            // ending                   ms    MB  out  stderr
            (Exited(0),                 1000, 64, 10, "bad_alloc", "AC "),
            (Exited(0),                 1250, 1,  0,  "",          "TLE took 1.25 s, 25% over the limit of 1 s"),
            (Crashed(Crash::BAD_ACCESS),    1250, 99, 11, "",          "TLE took 1.25 s, 25% over the limit of 1 s"),
            (Stopped(Resource::Cpu),    1500, 1,  0,  "",          "TLE still computing after 1.5 s; the limit is 1 s"),
            (Stopped(Resource::Wall),   2,    1,  0,  "",          "TLE sleeping or waiting, not computing: stopped after 3 s, with 2 ms of CPU time"),
            (Exited(1),                 1,    65, 11, "",          "MLE used 65 MB; the limit is 64 MB"),
            (Stopped(Resource::Memory), 1,    70, 0,  "",          "MLE stopped at 70 MB; the limit is 64 MB"),
            (Crashed(Crash::BAD_ACCESS),     1,    1,  0,  "bad_alloc", "MLE ran out of memory (bad_alloc); the limit is 64 MB"),
            (Crashed(Crash::BAD_ACCESS),    1,    1,  11, "",          "OLE wrote more than the limit of 10 B"),
            (Crashed(Crash::BAD_ACCESS),    1,    1,  0,  "",          &format!("RE {}", Crash::BAD_ACCESS.describe())),
            (Exited(3),                 1,    1,  0,  "",          "RE exit code 3"),
        ];
        for (ending, ms, mb, output_bytes, stderr, expected) in table {
            let usage = Usage {
                cpu: Duration::from_millis(ms),
                wall: Duration::from_secs(3),
                memory_kb: mb * 1024,
            };
            let execution = Execution {
                ending,
                usage,
                output_bytes,
                stderr: Excerpt::of(stderr.as_bytes()),
                usage_is_approximate: false,
                head_start: Duration::ZERO,
            };
            let (verdict, message) =
                fault(&execution, limits, &artifact).unwrap_or((Verdict::Ac, Message::default()));
            assert_eq!(format!("{} {message}", verdict.code()), expected);
        }
    }
}
