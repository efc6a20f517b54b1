//! The JSON that Competitive Companion sends, which CPH also keeps in its `.prob` files.

use std::time::Duration;

use serde::Deserialize;

use super::{Found, Imported, Source, example, platform_at};
use crate::message::import;
use crate::model::{MB, NamedFiles, Platform};
use crate::text::decode;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    #[serde(default)]
    pub name: String,
    /// The judge and the contest.
    #[serde(default)]
    pub group: String,
    url: Option<String>,
    /// The limit in milliseconds.
    time_limit: Option<f64>,
    /// The limit in MB.
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
    tests: Vec<Test>,
}

/// Where a solver reads or writes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    /// Only a judge that uses files gives one.
    file_name: Option<String>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: Option<String>,
}

pub(super) fn read(source: &Source) -> Found {
    let is_json = |text: &&str| text.trim_start().starts_with('{') && text.contains("\"tests\"");
    let Some(text) = source.text().ok().filter(is_json) else { return Ok(None) };
    let task =
        serde_json::from_str::<Task>(text).map_err(|error| import::malformed(error.to_string()))?;
    let imported = task.into_imported();
    if imported.cases.is_empty() {
        return Err(import::no_tests());
    }
    Ok(Some(imported))
}

impl Task {
    /// The name of its judge and its number there, where the address has one.
    pub fn number(&self) -> Option<(&'static str, &str)> {
        let sites = [("baekjoon", "acmicpc.net/problem/"), ("programmers", "/lessons/")];
        let url = self.url.as_deref()?;
        let (site, rest) =
            sites.into_iter().find_map(|(site, start)| Some((site, url.split_once(start)?.1)))?;
        let number = rest.split(['/', '?', '#']).next()?;
        number.parse::<u32>().is_ok().then_some((site, number))
    }

    pub fn into_imported(self) -> Imported {
        let clean = |text: &str| {
            decode::decode(text.as_bytes()).map_or_else(|_| text.to_owned(), Into::into)
        };
        // CPH keeps a box that was left empty as "".
        let case = |test: &Test| {
            example(
                &clean(&test.input),
                test.output.as_deref().filter(|it| !it.is_empty()).map(clean).as_deref(),
            )
        };
        let is_interactive = self.interactive == Some(true);
        let of_group = (self.group == "Baekjoon Online Judge").then_some(Platform::Baekjoon);
        let platform = of_group.or_else(|| platform_at(self.url.as_deref()?));
        let mut notes = Vec::new();
        if is_interactive {
            notes.push(import::interactive());
        }
        // The extension does not say whether the page rules out extra time.
        if platform == Some(Platform::Baekjoon) {
            notes.push(import::baekjoon_extra_time());
        }
        let is_filled = |test: &&Test| {
            !test.input.is_empty() || test.output.as_ref().is_some_and(|it| !it.is_empty())
        };
        let file_name =
            |stream: Option<Stream>| stream?.file_name.filter(|it| NamedFiles::is_inside(it));
        let tests = if is_interactive { &[] } else { &self.tests[..] };
        Imported {
            cases: tests.iter().filter(is_filled).map(case).collect(),
            input_file: file_name(self.input),
            output_file: file_name(self.output),
            notes,
            platform,
            title: Some(self.name).filter(|name| !name.is_empty()),
            // CPH puts the source file's path here for a problem from no site.
            url: self.url.filter(|url| url.starts_with("http")),
            time_limit: self
                .time_limit
                .and_then(|ms| Duration::try_from_secs_f64(ms / 1000.0).ok()),
            memory_limit: self.memory_limit.map(|mb| (mb * MB as f64) as u64),
            ..Imported::default()
        }
    }
}
