//! Tells whose solver a file is.

use globset::GlobBuilder;

use super::{names, variants};
use crate::config::{AUTHOR, PLACEHOLDER};

/// `pattern`, with anything but a `/` in place of `{author}`.
pub fn any_author(pattern: &str) -> String {
    pattern.replace(AUTHOR, "?*")
}

/// The part of `path` that stands for `{author}` in `pattern`, where `problem` stands for `{problem}`.
pub fn in_pattern(pattern: &str, problem: Option<&str>, path: &str) -> Option<String> {
    // This marks the author's place, so that `**/` next to it keeps its meaning.
    const MARK: &str = "\u{1}";
    if !pattern.contains(AUTHOR) {
        return None;
    }
    let problem = problem.map_or("?*".into(), globset::escape);
    let pattern = any_author(&pattern.replace(PLACEHOLDER, &problem).replacen(AUTHOR, MARK, 1));
    let glob = GlobBuilder::new(&pattern).literal_separator(true).case_insensitive(true).build();
    let glob = glob.ok()?.compile_matcher();
    // Of several readings, the one with the longest name counts, so that a `*` takes none of it.
    let cuts: Vec<_> = (0..=path.len()).filter(|&at| path.is_char_boundary(at)).collect();
    let spans = cuts.iter().flat_map(|&start| cuts.iter().map(move |&end| start..end));
    let mut spans: Vec<_> =
        spans.filter(|it| !it.is_empty() && !path[it.clone()].contains('/')).collect();
    spans.sort_by_key(|span| std::cmp::Reverse(span.len()));
    let fits = |it: &std::ops::Range<usize>| {
        glob.is_match([&path[..it.start], MARK, &path[it.end..]].concat())
    };
    spans.into_iter().find(fits).map(|span| path[span].to_owned())
}

/// The first of a path's `parts` that names neither its problem nor a level, a week or a judge.
pub fn guess<'a>(
    mut parts: impl Iterator<Item = &'a str>,
    problem: Option<&str>,
) -> Option<String> {
    let is_a_name =
        |part: &&str| Some(&*names::loose(part)) != problem && !variants::is_a_category(part);
    parts.find(is_a_name).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_says_where_the_name_stands() {
        for (pattern, path, author) in [
            ("week*/{author}_{problem}.py", "week1/Kim_Min_1000.py", "Kim_Min"),
            ("**/{author}/{problem}.*", "Level2/민수/1000.py", "민수"),
            ("{problem}/{author}.py", "1000/ann.py", "ann"),
        ] {
            assert_eq!(in_pattern(pattern, Some("1000"), path).as_deref(), Some(author));
        }
        assert_eq!(in_pattern("*/{problem}.py", Some("1000"), "ann/1000.py"), None);
    }

    #[test]
    fn a_level_or_a_week_is_no_member() {
        let guess = |path: &str| guess(path.split('/'), Some("1000"));
        assert_eq!(guess("Level2/3주차/BOJ/1000/ann").as_deref(), Some("ann"));
        assert_eq!(guess("week 1/1000"), None);
        assert_eq!(guess("20231234/1000").as_deref(), Some("20231234"));
    }
}
