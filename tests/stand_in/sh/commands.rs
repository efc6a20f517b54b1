//! The utilities that the scripts call.

use std::io::{self};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::run::Streams;
use crate::unknown;

/// A pipe's first command runs to its end, so `yes` has to have one.
const MOST_LINES_OF_YES: usize = 5_000_000;

/// Whether the command succeeds.
pub fn run(command: &[&str], streams: &Streams) -> io::Result<bool> {
    let input = || {
        let mut bytes = Vec::new();
        streams.input.borrow_mut().read_to_end(&mut bytes).map(|_| bytes)
    };
    let output: Vec<u8> = match *command {
        ["true"] => return Ok(true),
        ["[", ref condition @ .., "]"] | ["test", ref condition @ ..] => {
            return Ok(holds(condition));
        }
        ["cmp", "-s", one, other] => return Ok(fs::read(one)? == fs::read(other)?),
        ["cp", from, to] => return fs::copy(from, to).map(|_| true),
        ["mkdir", dir] => return fs::create_dir(dir).map(|()| true),
        ["sleep", seconds] => {
            thread::sleep(Duration::from_secs_f64(
                seconds.parse().unwrap_or_else(|_| unknown(seconds)),
            ));
            return Ok(true);
        }
        ["echo", ref words @ ..] => (words.join(" ") + "\n").into(),
        ["printf", text] => unescaped(text),
        ["cat"] => input()?,
        ["cat", ref files @ ..] => {
            files.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?.concat()
        }
        ["wc", "-c"] => format!("{}\n", input()?.len()).into(),
        ["wc", "-l"] => format!("{}\n", input()?.split(|&byte| byte == b'\n').count() - 1).into(),
        ["yes"] => b"y\n".repeat(MOST_LINES_OF_YES),
        ["head", "-c", count, "/dev/zero"] => vec![0; number(count) as usize],
        ["head", "-n", count] => {
            let all = input()?;
            let lines = all.split_inclusive(|&byte| byte == b'\n');
            lines.take(number(count) as usize).flatten().copied().collect()
        }
        ["tr", r"\0", to] => String::from_utf8_lossy(&input()?).replace('\0', to).into(),
        ["seq", "-f", form, last] => String::from_iter(
            (1..=number(last)).map(|it| form.replace("%g", &it.to_string()) + "\n"),
        )
        .into(),
        ["date", "+%s%N"] => {
            format!("{}\n", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos()).into()
        }
        _ => unknown(&command.join(" ")),
    };
    let mut stream = streams.output.borrow_mut();
    stream.write_all(&output).and_then(|()| stream.flush()).map(|()| true)
}

fn number(word: &str) -> i64 {
    word.parse().unwrap_or_else(|_| unknown(word))
}

fn holds(condition: &[&str]) -> bool {
    match *condition {
        ["-n", text] => !text.is_empty(),
        ["-s", file] => fs::metadata(file).is_ok_and(|facts| facts.len() > 0),
        [left, "=", right] => left == right,
        [left, "!=", right] => left != right,
        [left, "-lt", right] => number(left) < number(right),
        [left, "-le", right] => number(left) <= number(right),
        [left, "-gt", right] => number(left) > number(right),
        [left, "-ge", right] => number(left) >= number(right),
        _ => unknown(&condition.join(" ")),
    }
}

/// Reads `\n`, `\r`, and three octal digits.
fn unescaped(text: &str) -> Vec<u8> {
    let mut parts = text.split('\\');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let (byte, length) = match part.as_bytes() {
            [b'n', ..] => (b'\n', 1),
            [b'r', ..] => (b'\r', 1),
            _ => (u8::from_str_radix(&part[..3], 8).unwrap_or_else(|_| unknown(part)), 3),
        };
        bytes.push(byte);
        bytes.extend(part[length..].bytes());
    }
    bytes
}
