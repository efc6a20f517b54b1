//! A problem's statement as lines of text, from HTML, Markdown, LaTeX or a plain paste.

mod files;
mod html;
pub mod latex;
mod markdown;
pub mod page;

pub use files::{FILE_NAME, file_in, read};
use page::{Page, is_sentence};

use crate::message::Message;
use crate::model::MB;

pub const MOST_BYTES: u64 = 4 * MB;
/// A statement has no more lines than this before its first sentence.
const MOST_LINES_OF_HEADER: usize = 20;

/// Tells plain text, Markdown and HTML apart, and lays the text out as lines.
pub fn lay_out(text: &str) -> Result<Page, Message> {
    let lower = text.to_ascii_lowercase();
    let closing_tags = ["</pre>", "</table>", "</tr>", "</p>", "</div>", "</strong>"];
    let is_html = closing_tags.iter().any(|tag| lower.contains(tag));
    let is_document = ["<!doctype", "<html"].iter().any(|it| lower.trim_start().starts_with(it));
    if !is_document && text.lines().any(|line| markdown::is_markup(line.trim())) {
        html::page(&markdown::to_html(text))
    } else if is_html {
        html::page(&html::numbered(text, 1))
    } else {
        Ok(Page::plain(text))
    }
}

/// Whether the text has a preformatted block, in HTML or in Markdown.
pub fn has_code_blocks(text: &str) -> bool {
    text.to_ascii_lowercase().contains("</pre>")
        || text.lines().any(|line| markdown::is_fence(line.trim()))
}

/// The page as plain text, unless it holds nothing but examples.
pub fn worth_keeping(page: &Page) -> Option<String> {
    let says_something = |text: &str| {
        let has_bound = text.contains(['≤', '≦']) || text.contains("<=") || text.contains("\\le");
        has_bound || (is_sentence(text) && text.split_whitespace().count() >= 4)
    };
    let first = page.lines.iter().position(|line| says_something(&line.text))?;
    // A whole page begins with the site's menus, which may show who is logged in.
    let skipped = if first > MOST_LINES_OF_HEADER { first - 1 } else { 0 };
    Some(page.text().split_inclusive('\n').skip(skipped).collect())
}
