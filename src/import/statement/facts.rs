//! The title, the address and the limits, where a page gives them.

use crate::config::{parse_size, parse_time};
use crate::import::{Imported, platform_at};
use crate::model::Platform;
use crate::statement::page::{Kind, Line, Page};
use crate::text::pattern;

const TIME: &[&str] = &["time limit", "시간 제한", "実行時間制限", "ограничение по времени"];
const MEMORY: &[&str] = &["memory limit", "메모리 제한", "メモリ制限", "ограничение по памяти"];
/// How a unit begins, and how `problem.toml` writes it.
const TIME_UNITS: &[(&str, &str)] =
    &[("ms", "ms"), ("milli", "ms"), ("s", "s"), ("초", "s"), ("秒", "s"), ("сек", "s")];
const SIZE_UNITS: &[(&str, &str)] = &[
    ("mb", "MB"),
    ("mib", "MB"),
    ("mega", "MB"),
    ("мега", "MB"),
    ("kb", "KB"),
    ("kib", "KB"),
    ("gb", "GB"),
    ("gib", "GB"),
];

pub fn add(page: &Page, imported: &mut Imported) {
    let lines: Vec<_> = page.lines.iter().filter(|line| !line.is_blank()).collect();
    let time = limit(&lines, TIME, TIME_UNITS);
    imported.time_limit = time.as_ref().and_then(|(_, text)| parse_time(text).ok());
    imported.memory_limit =
        limit(&lines, MEMORY, SIZE_UNITS).and_then(|(_, text)| parse_size(&text).ok());
    imported.url = page.url.clone().filter(|url| url.starts_with("http"));

    // Baekjoon's limits are for C++, and other languages get more.
    let is_baekjoon = time.as_ref().is_some_and(|(at, _)| lines[*at].text.contains("시간 제한"));
    let platform =
        is_baekjoon.then_some(Platform::Baekjoon).or_else(|| platform_at(imported.url.as_deref()?));
    imported.platform = imported.platform.or(platform.filter(|_| imported.style.is_none()));
    // The remark stands beside the limit, which is on its label's line or on the next.
    let mut around_limit = time.iter().flat_map(|(at, _)| lines[*at..].iter().take(2));
    imported.no_allowances =
        around_limit.any(|line| line.text.replace(' ', "").contains("추가시간없음"));
    // AtCoder and Codeforces have the title right above the limits.
    let above = time.and_then(|(at, _)| lines.get(at.checked_sub(1)?)).map(|line| &*line.text);
    let heading = lines.first().filter(|line| line.kind == Kind::Heading).map(|line| &*line.text);
    let titles = [above.filter(|_| !is_baekjoon), page.title.as_deref(), heading];
    imported.title = titles.into_iter().flatten().find_map(title);
}

/// The index of the line with one of `labels`, and the amount that is on it or just below.
fn limit(lines: &[&Line], labels: &[&str], units: &[(&str, &str)]) -> Option<(usize, String)> {
    let amount = pattern!(r"(\d+(?:\.\d+)?) *([^\d\s]+)");
    let short =
        |line: &Line| if line.text.len() < 200 { line.text.to_lowercase() } else { String::new() };
    lines.iter().enumerate().find_map(|(at, line)| {
        let text = short(line);
        let start = labels.iter().find_map(|label| text.find(label))?;
        // A sentence may speak of a limit too, but does not begin with one.
        let begins = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        TIME.iter().chain(MEMORY).find(|label| begins.starts_with(**label))?;
        let text = format!(
            "{}\n{}",
            &text[start..],
            lines.get(at + 1).map(|it| short(it)).unwrap_or_default()
        );
        amount.captures_iter(&text).find_map(|found| {
            let (_, unit) = units.iter().find(|(word, _)| found[2].starts_with(word))?;
            Some((at, format!("{}{unit}", &found[1])))
        })
    })
}

/// The name in a title as the judges and BaekjoonHub write them. Any other line is no title.
fn title(text: &str) -> Option<String> {
    let of_baekjoonhub = pattern!(r"^\[[^\]]+\] (.+) - \d+$");
    let of_judge = pattern!(
        r"^(?:\d+번:|\d+\.|[A-Z][x\d]?\.|[A-Z][x\d]? -|코딩테스트 연습 -) (.+?)(?: *Editorial| *解説| \|.*)?$"
    );
    let text = text.split_whitespace().take(40).collect::<Vec<_>>().join(" ");
    let found = of_baekjoonhub.captures(&text).or_else(|| of_judge.captures(&text))?;
    Some(found[1].into())
}
