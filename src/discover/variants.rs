//! Finds the problem that a name such as `BOJ_1000` or `1001_v2` stands for.
//!
//! A wrong match gives a wrong verdict, and a missed one is reported. So only words that are known
//! to decorate a name are dropped, except around a long number, which identifies a problem alone.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::names::{self, is_number};
use crate::sys;

/// The ways to spell each online judge.
const JUDGES: [&[&str]; 6] = [
    &["boj", "bj", "baekjoon", "백준"],
    &["programmers", "pgs", "pg", "프로그래머스"],
    &["leetcode", "lc"],
    &["codeforces", "cf"],
    &["atcoder"],
    &["swea"],
];
const PREFIXES: [&str; 9] = ["p", "q", "no", "prob", "problem", "main", "sol", "solution", "문제"];
const SUFFIXES: [&str; 17] = [
    "sol",
    "solution",
    "fast",
    "slow",
    "brute",
    "naive",
    "alt",
    "old",
    "new",
    "retry",
    "fix",
    "fixed",
    "final",
    "copy",
    "번",
    "풀이",
    "복사본",
];
/// A number after one of these counts attempts. After any other word it may name a sequel.
const COUNTERS: [&str; 6] = ["v", "ver", "try", "sol", "solution", "풀이"];

const DIGITS_OF_A_LONG_NUMBER: RangeInclusive<usize> = 4..=6;
/// In a name such as `kakao_2021_menu`, the number is no problem's.
const YEARS: RangeInclusive<u32> = 2010..=2039;

/// Problems by the keys of their names.
#[derive(Default)]
pub struct Catalog {
    dirs: Vec<PathBuf>,
    by_key: HashMap<String, Vec<usize>>,
}

impl Catalog {
    pub fn new(dirs: Vec<PathBuf>) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for (index, dir) in dirs.iter().enumerate() {
            for key in problem_keys(&names::folder_name(dir)) {
                by_key.entry(key).or_default().push(index);
            }
        }
        Self { dirs, by_key }
    }

    pub fn dir(&self, index: usize) -> &Path {
        &self.dirs[index]
    }

    /// The indices of the problems that `name` stands for. Several only share a folder name.
    pub fn find(&self, name: &str) -> Vec<usize> {
        let keys = file_keys(name);
        let Some(found) = keys.iter().find_map(|key| self.by_key.get(key)) else {
            return Vec::new();
        };
        let name_of = |index: &usize| names::loose(&names::folder_name(&self.dirs[*index]));
        let mut found = found.clone();
        if found.iter().any(|index| name_of(index) == names::loose(name)) {
            found.retain(|index| name_of(index) == names::loose(name));
        }
        if let Some(judge) = judge_in(name) {
            found.retain(|&index| judge_of(&self.dirs[index]).is_none_or(|own| own == judge));
        }
        if found.iter().any(|index| name_of(index) != name_of(&found[0])) {
            found.clear();
        }
        found
    }
}

/// What a problem's folder may be called by: `boj_1000` and `1000. A+B` also by their number.
pub fn problem_keys(name: &str) -> Vec<String> {
    let words = words(name);
    let mut keys = vec![key(&words)];
    let is_titled = name
        .split_once('.')
        .is_some_and(|(number, title)| is_number(number) && title.starts_with(char::is_whitespace));
    match &words[..] {
        [judge, number] if judge_in(judge).is_some() && is_number(number) => {
            keys.push(key(&words[1..]));
        }
        _ if is_titled => keys.push(key(&words[..1])),
        _ => {}
    }
    keys
}

/// What may be left of a file's name without its decorations, the longest first.
pub fn file_keys(name: &str) -> Vec<String> {
    let words = words(without_copy_number(name));
    let is_prefix = |word: &&String| PREFIXES.contains(&word.as_str()) || judge_in(word).is_some();
    let prefixes = words.iter().take_while(is_prefix).count();
    let mut spans = Vec::new();
    let mut end = Some(words.len());
    while let Some(at) = end.filter(|&at| at > 0) {
        spans.extend((0..=prefixes.min(at - 1)).map(|start| start..at));
        end = before_suffix(&words[..at]);
    }
    spans.sort_by_key(|span| std::cmp::Reverse(span.len()));
    let mut keys: Vec<_> = spans.into_iter().map(|span| key(&words[span])).collect();
    keys.extend(number(name));
    keys
}

/// The problem number in a name such as `ann_1000_dp`, if it has just one long number.
pub fn number(name: &str) -> Option<String> {
    let words = words(name);
    let is_long =
        |at: &usize| is_number(&words[*at]) && DIGITS_OF_A_LONG_NUMBER.contains(&words[*at].len());
    let [at] = (0..words.len()).filter(is_long).collect::<Vec<_>>()[..] else { return None };
    let is_year = words.len() > 1 && words[at].parse().is_ok_and(|it| YEARS.contains(&it));
    // On Codeforces, 1000A and 1000B are two problems, and neither is 1000.
    let has_index =
        words.get(at + 1).is_some_and(|next| next.len() == 1 && next != "v" && !is_number(next));
    (!is_year && !has_index).then(|| key(&words[at..=at]))
}

/// How many of `words` come before the suffix that ends them, if one does.
fn before_suffix(words: &[String]) -> Option<usize> {
    match words {
        [rest @ .., counter, number]
            if COUNTERS.contains(&counter.as_str()) && is_number(number) =>
        {
            Some(rest.len())
        }
        [rest @ .., last] if SUFFIXES.contains(&last.as_str()) => Some(rest.len()),
        _ => None,
    }
}

/// A browser saves a second download as `name (1)`.
fn without_copy_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    parts.filter(|(_, number)| is_number(number)).map_or(name, |(rest, _)| rest)
}

/// The name in lower case, split at separators and wherever digits start or end.
fn words(name: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || "_-.()[]".contains(c);
    let mut words = Vec::new();
    for part in names::loose(name).split(is_separator) {
        let characters: Vec<char> = part.chars().collect();
        let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        words.extend(runs.map(String::from_iter));
    }
    words
}

/// The key is the same for `two-sum` and `TwoSum`, and for `07` and `7`, but not for `1-2` and
/// `12`.
fn key(words: &[String]) -> String {
    let spell = |word: &String| match is_number(word) {
        true => format!("{:0>1} ", word.trim_start_matches('0')),
        false => word.clone(),
    };
    words.iter().map(spell).collect::<String>().trim_end().to_owned()
}

/// The place in [`JUDGES`] of the first one that `name` mentions.
fn judge_in(name: &str) -> Option<usize> {
    let find = |word: &String| JUDGES.iter().position(|names| names.contains(&word.as_str()));
    words(name).iter().find_map(find)
}

/// The judge that a problem's folder, or the one above it, is named after.
fn judge_of(dir: &Path) -> Option<usize> {
    sys::place(dir).iter().rev().take(2).find_map(|name| judge_in(&names::text(name)))
}

/// Whether the innermost part of `path` that mentions a judge mentions another than `site`.
pub fn is_of_another_judge(path: &Path, site: &str) -> bool {
    let own = path.iter().rev().find_map(|name| judge_in(&names::text(name)));
    own.is_some_and(|own| Some(own) != judge_in(site))
}

/// Whether a folder of this name sorts problems by judge, level or date, as `Level2` and `3주차` do.
pub fn is_a_category(name: &str) -> bool {
    const WORDS: &str = "level lv week w day d round session src source code problems solutions \
                         easy medium hard bronze silver gold platinum diamond 주차 주 일차 회차 단계 레벨";
    let is_known = |word: &String| {
        is_number(word) || judge_in(word).is_some() || WORDS.split(' ').any(|it| it == word)
    };
    let words = words(name);
    // A number alone may be a student's.
    words.iter().all(is_known) && !words.iter().all(|word| is_number(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decorations_are_dropped_and_other_problems_are_not_mistaken() {
        let dirs = "/c/1 /c/2 /c/12 /c/100 /c/2021 /c/two-sum /c/1001 /c/1001_2 /c/boj/1000 \
                    /c/swea/1000 /c/boj/3000 /c/boj_4000 /c/42860.\u{2005}조이스틱 /c/a-b /c/a_b";
        let catalog = Catalog::new(dirs.split(' ').map(PathBuf::from).collect());
        let found = |name: &str| {
            let dirs = catalog.find(name).into_iter().map(|index| names::id(catalog.dir(index)));
            dirs.map(|dir| dir[3..].to_owned()).collect::<Vec<_>>().join(" ")
        };
        for (problem, names) in [
            ("boj/1000", &["BOJ_1000", "boj1000", "[백준] 1000번", "BJ_1000_A+B"][..]),
            ("boj/1000 swea/1000", &["1000_fast", "Main_1000"]),
            ("1001", &["1001_v2", "1001v2", "1001-3", "1001 (1)", "ann_1001_dp", "week3_1001"]),
            ("1001_2", &["1001_2", "1001-2", "1001_2_v3"]),
            ("1", &["p1", "01", "1_v2", "0001-two-sum", "problem_1_slow"]),
            ("2021", &["BOJ_2021", "2021_v2"]),
            ("two-sum", &["TwoSum", "two_sum", "two-sum_v2", "lc_two_sum"]),
            ("boj_4000", &["4000", "4000_v2"]),
            ("42860.\u{2005}조이스틱", &["42860", "pgs_42860"]),
            ("a_b", &["a_b"]),
            ("", &["10010", "1001A", "1001_b", "1001_3000", "1-2", "week1", "v2", "abc100_a"]),
            (
                "",
                &["two-sum-ii", "two_sum_2", "2sum", "kakao_2021_menu", "SWEA_3000", "ab", "", "_"],
            ),
        ] {
            for name in names {
                assert_eq!(found(name), problem, "{name}");
            }
        }
    }
}
