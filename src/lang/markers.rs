//! The `@lc` markers of LeetCode's extension for VS Code. It submits only the code between them.

use std::ops::Range;

use super::Blueprint;
use super::scan::{captured, pattern};
use crate::model::Omission;

/// The code of one problem.
struct Block<'a> {
    /// The problem's number, where a header before it gives one.
    number: Option<&'a str>,
    range: Range<usize>,
}

/// Blanks all but the block of `problem`, or else all but the first. Says whether there are markers.
pub fn keep_submitted_code(blueprint: &mut Blueprint, problem: &str) -> bool {
    let text = &blueprint.sources[0].text;
    if !text.contains("@lc code=start") {
        return false;
    }
    let name = problem.rsplit('/').next().unwrap_or_default();
    let number = captured(pattern!(r"0*(\d+)"), name).next();
    let blocks = blocks(text);
    let own = blocks.iter().find(|block| block.number.is_some() && block.number == number);
    let Some(Range { start, end }) = own.or(blocks.first()).map(|block| block.range.clone()) else {
        return false;
    };
    let outside = [(0..start, &text[..start]), (end..text.len(), &text[end..])];
    for (range, has_code) in outside.map(|(range, part)| (range, has_code(part))) {
        if has_code {
            blueprint.leave_out(range, Omission::Unmarked, ["", ""]);
        }
    }
    true
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let marker = pattern!(r"(?m)^.*@lc (?:app=\S+ id=(\d+)|code=(start|end)).*$");
    let (mut blocks, mut number, mut start) = (Vec::new(), None, None);
    for found in marker.captures_iter(text) {
        let line = found.get(0).map_or(0..0, |it| it.range());
        match (found.get(1), found.get(2).map(|it| it.as_str())) {
            (Some(id), _) => number = Some(id.as_str()),
            (_, Some("start")) => start = Some(line.end),
            _ => {
                blocks.extend(start.take().map(|start| Block { number, range: start..line.start }))
            }
        }
    }
    blocks
}

/// Comments stay, since they may define the nodes, and nothing needs to be said of them.
fn has_code(part: &str) -> bool {
    let comment = pattern!(r"(?m)/\*(?:[^*]|\*+[^*/])*\*+/|//.*|^\s*#(?:[ \t].*)?$");
    !comment.replace_all(part, "").trim().is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::SourceFile;

    fn kept(text: &str, problem: &str) -> (Vec<String>, usize) {
        let mut blueprint = Blueprint::default();
        blueprint.sources.push(SourceFile { text: text.into(), ..SourceFile::default() });
        keep_submitted_code(&mut blueprint, problem);
        let after = &blueprint.sources[0].text;
        assert_eq!(after.lines().count(), text.lines().count());
        let code = after.lines().filter(|line| line.starts_with(char::is_alphabetic));
        (code.map(String::from).collect(), blueprint.left_out.len())
    }

    #[test]
    fn only_the_block_of_the_problem_is_kept() {
        let block = |id| {
            format!(
                "# @lc app=leetcode id={id} lang=python3\n# @lc code=start\nf{id}\n# @lc code=end\n"
            )
        };
        let both = format!("import local\n{}{}trial\n", block(1), block(20));
        assert_eq!(kept(&both, "easy/0020.brackets"), (vec!["f20".into()], 2));
        assert_eq!(kept(&both, "other"), (vec!["f1".into()], 2));
        assert_eq!(kept(&block(1), "1"), (vec!["f1".into()], 0));
        assert_eq!(kept("a\n# @lc code=start\nb\n", "1"), (vec!["a".into(), "b".into()], 0));
    }
}
