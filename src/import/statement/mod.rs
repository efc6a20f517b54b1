//! The examples of a problem's page. Text, Markdown and HTML all become a `Page`, and each judge's
//! way of giving examples is then read from that.

mod answers;
mod calls;
mod cells;
mod comment;
mod extras;
mod facts;
#[cfg(test)]
mod fuzz_tests;
mod leetcode;
#[cfg(test)]
mod leetcode_tests;
mod nodes;
mod rows;
mod sections;
mod table;
#[cfg(test)]
mod tests;

use super::{Found, Source};
use crate::message::{Message, import};
use crate::model::Style;
use crate::statement::page::{Kind, Line, Page, key};
use crate::statement::{self, MOST_BYTES};
use crate::store::NewCase;
use crate::text::display;

const MOST_EXAMPLES: usize = 1000;

pub(super) fn read(source: &Source) -> Found {
    if source.bytes.len() as u64 > MOST_BYTES {
        return Err(import::statement_too_large(display::bytes(MOST_BYTES)));
    }
    let page = page_of(source.text()?)?;
    for reader in [sections::read, sections::read_columns, leetcode::read, table::read] {
        if let Some(mut imported) = reader(&page.lines)? {
            if imported.cases.len() > MOST_EXAMPLES {
                return Err(import::too_many_examples(MOST_EXAMPLES));
            }
            imported.cases = distinct(imported.cases)?;
            facts::add(&page, &mut imported);
            if imported.style == Some(Style::Function) {
                let sentences = sentences(&page);
                answers::add(&sentences, &mut imported);
                nodes::add(&sentences, &mut imported);
            }
            imported.statement = statement::worth_keeping(&page);
            return Ok(Some(imported));
        }
    }
    Ok(None)
}

/// The examples in a solver's comments. Its code is never taken for a statement.
pub(super) fn read_comment(source: &Source) -> Found {
    if comment::around_examples(source.text()?).is_none() { Ok(None) } else { read(source) }
}

/// A page may go on with an editorial, which is left out.
fn sentences(page: &Page) -> Vec<String> {
    let is_editorial =
        |line: &Line| line.kind == Kind::Heading && key(&line.text).starts_with("solution");
    let lines = page.lines.iter().take_while(|line| !is_editorial(line));
    // A comment breaks its lines wherever they get too long.
    let mut text = String::new();
    for line in lines.map(|line| line.text.trim()) {
        let goes_on = line.starts_with(char::is_lowercase)
            && text.ends_with(|it: char| it.is_alphanumeric() || it == ',');
        text.push(if goes_on { ' ' } else { '\n' });
        text += line;
    }
    let sentences = text.lines().flat_map(|line| line.split_inclusive(". "));
    sentences.map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()).collect()
}

/// Drops repeated examples, since a page in two languages has each one twice.
fn distinct(cases: Vec<NewCase>) -> Result<Vec<NewCase>, Message> {
    let mut kept: Vec<NewCase> = Vec::new();
    for (case, number) in cases.into_iter().zip(1..) {
        match kept.iter().position(|other| other.input == case.input) {
            Some(at) if kept[at] != case => return Err(import::examples_disagree(number, at + 1)),
            Some(_) => {}
            None => kept.push(case),
        }
    }
    Ok(kept)
}

/// Lays the text out as lines. It may be a comment in a solution, or data that looks like markup.
fn page_of(text: &str) -> Result<Page, Message> {
    if !statement::has_code_blocks(text) {
        if let Some(comment) = comment::around_examples(text) {
            return Ok(Page::plain(&comment));
        }
        // Under a bare label, what looks like markup is an example's data.
        if text.lines().any(|line| sections::is_label(line.trim())) {
            return Ok(Page::plain(text));
        }
    }
    statement::lay_out(text)
}
