//! Lays HTML out as lines.

use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use super::page::{Kind, Line, Page, plain_spaces};
use crate::message::{Message, import};

const MOST_DEPTH: usize = 200;
/// The parser gets this much at a time, and the tree is checked in between.
const CHUNK_BYTES: usize = 1024;
const HEADINGS: &[&str] = &["h1", "h2", "h3", "h4", "h5", "h6"];
const BLOCKS: &[&str] = &[
    "p",
    "div",
    "section",
    "article",
    "li",
    "ul",
    "ol",
    "dt",
    "dd",
    "blockquote",
    "hr",
    "summary",
    "tr",
    "td",
    "th",
];
const UNSEEN: &[&str] = &["script", "style", "button", "textarea", "svg", "template", "noscript"];

/// An HTML comment that records a line number, since the parser keeps none.
pub fn mark(line: usize) -> String {
    format!("<!line {line}>")
}

/// `html`, with a mark before each block.
pub fn numbered(html: &str, mut line: usize) -> String {
    let mut pieces = html.split('<');
    let mut before = pieces.next().unwrap_or_default();
    let mut output = before.to_owned();
    for piece in pieces {
        line += before.matches('\n').count();
        let name = tag_name(piece);
        if ["p", "pre", "div", "tr", "li"].iter().chain(HEADINGS).any(|it| *it == name) {
            output += &mark(line);
        }
        output.extend(["<", piece]);
        before = piece;
    }
    output
}

fn tag_name(text: &str) -> String {
    let name = text.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '-');
    name.map(|c| c.to_ascii_lowercase()).collect()
}

pub fn page(html: &str) -> Result<Page, Message> {
    // The parser drops rows that are outside a table.
    let is_bare = html.contains("<tr") && !html.contains("<table");
    let document = parse(&format!("{}{html}", if is_bare { "<table>" } else { "" }))?;
    let mut layout = Layout::default();
    layout.element(document.root_element(), 0)?;
    layout.end_line();
    Ok(layout.page)
}

fn within_depth(depth: usize) -> Result<(), Message> {
    if depth > MOST_DEPTH {
        return Err(import::html_too_deep(MOST_DEPTH));
    }
    Ok(())
}

/// The parser's time grows with the square of the depth, and it copies each unclosed tag such as `<b>`
/// into every later paragraph. So it is stopped as soon as the tree is too deep or too large.
fn parse(html: &str) -> Result<Html, Message> {
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = html5ever::parse_document(sink, html5ever::ParseOpts::default());
    let mut read = 0;
    while read < html.len() {
        let end = html.ceil_char_boundary(read + CHUNK_BYTES);
        parser.process(html[read..end].into());
        read = end;
        let HtmlTreeSink(document) = &parser.tokenizer.sink.sink;
        let document = document.borrow();
        let mut nodes = document.tree.nodes();
        // Without such copies, a page has fewer nodes than bytes, but for the few that are implied.
        if nodes.len() > read + CHUNK_BYTES {
            return Err(import::html_unclosed());
        }
        within_depth(nodes.next_back().map_or(0, |newest| newest.ancestors().count()))?;
    }
    Ok(parser.finish())
}

#[derive(Default)]
struct Layout {
    page: Page,
    /// The line or the cell so far.
    text: String,
    /// The line numbers in the latest mark, and in the mark at which the current line began.
    marked: usize,
    number: usize,
    /// How many tables and preformatted blocks have begun.
    blocks: usize,
    is_code: bool,
    is_heading: bool,
    is_cell: bool,
}

impl Layout {
    fn element(&mut self, element: ElementRef, depth: usize) -> Result<(), Message> {
        within_depth(depth)?;
        let (name, attribute) = (element.value().name(), |name| element.value().attr(name));
        let is_button = |class: &str| {
            ["btn", "btn-copy", "div-btn-copy", "input-output-copier"].contains(&class)
        };
        if let Some(formula) = formula_source(element) {
            self.write(&formula);
            return Ok(());
        }
        if UNSEEN.contains(&name) || element.value().classes().any(is_button) {
            return Ok(());
        }
        match name {
            "title" => self.page.title = Some(element.text().collect()),
            "meta" if attribute("property") == Some("og:url") => {
                self.page.url = attribute("content").map(Into::into)
            }
            "a" => {
                let is_own = self.is_heading && self.page.lines.is_empty()
                    || element.text().eq(["문제 링크"]);
                if is_own && self.page.url.is_none() {
                    self.page.url = attribute("href").map(Into::into);
                }
                self.children(element, depth)?;
            }
            "q" => {
                self.write("\"");
                self.children(element, depth)?;
                self.write("\"");
            }
            "sup" | "sub" => {
                let text: String = element.text().collect();
                self.write(&raised_or_lowered(if name == "sup" { '^' } else { '_' }, text.trim()));
            }
            "br" if self.is_cell => self.text.push('\n'),
            "br" if self.is_code => self.push_line(),
            "br" => self.end_line(),
            _ if self.is_cell => self.children(element, depth)?,
            // Codeforces gives each line of an example a `div`, an empty line too.
            "div" if self.is_code => {
                let count = self.page.lines.len();
                self.children(element, depth)?;
                if self.page.lines.len() == count || !self.text.is_empty() {
                    self.push_line();
                }
            }
            "tr" if !holds_blocks(element) => self.row(element, depth)?,
            _ if ["pre", "table"].contains(&name)
                || HEADINGS.contains(&name)
                || BLOCKS.contains(&name) =>
            {
                self.end_line();
                let outer = (self.is_code, self.is_heading);
                self.blocks += usize::from(name == "pre" || name == "table");
                self.is_code |= name == "pre";
                self.is_heading |= HEADINGS.contains(&name)
                    || element.value().classes().any(|it| it == "section-title");
                let count = self.page.lines.len();
                self.children(element, depth)?;
                // An empty block is an empty input or output.
                if name == "pre" && self.page.lines.len() == count {
                    self.push_line();
                }
                self.end_line();
                (self.is_code, self.is_heading) = outer;
            }
            _ => self.children(element, depth)?,
        }
        Ok(())
    }

    fn children(&mut self, element: ElementRef, depth: usize) -> Result<(), Message> {
        let has_line_divs =
            self.is_code && element.child_elements().any(|it| it.value().name() == "div");
        for child in element.children() {
            match child.value() {
                Node::Text(text) if has_line_divs && text.trim().is_empty() => {}
                Node::Text(text) => self.write(text),
                Node::Comment(comment) => {
                    let number = comment.strip_prefix("line ").and_then(|it| it.parse().ok());
                    self.marked = number.unwrap_or(self.marked);
                }
                _ => ElementRef::wrap(child)
                    .map_or(Ok(()), |child| self.element(child, depth + 1))?,
            }
        }
        Ok(())
    }

    fn row(&mut self, row: ElementRef, depth: usize) -> Result<(), Message> {
        self.end_line();
        let (number, mut cells) = (self.marked, Vec::new());
        self.is_cell = true;
        for cell in row.child_elements() {
            self.children(cell, depth + 1)?;
            cells.push(std::mem::take(&mut self.text).trim().to_owned());
        }
        self.is_cell = false;
        self.page.lines.push(Line {
            number,
            text: cells.join("\t"),
            kind: Kind::Row(self.blocks, cells),
        });
        Ok(())
    }

    /// Runs of spaces stay, since a string in an example may have them.
    fn write(&mut self, text: &str) {
        for (index, piece) in plain_spaces(text).split('\n').enumerate() {
            if index > 0 && self.is_code {
                self.push_line();
                self.marked += 1;
            } else if index > 0 {
                self.text.truncate(self.text.trim_end().len());
                self.text.push(' ');
            }
            // A line has the number of the mark before its first word. Spaces are passed over only
            // when a word follows them, so that a long run of them is not read again and again.
            if self.text.is_empty() || (!piece.trim().is_empty() && self.text.trim_end().is_empty())
            {
                self.number = self.marked;
            }
            self.text += if index > 0 && !self.is_code { piece.trim_start() } else { piece };
        }
    }

    fn end_line(&mut self) {
        if self.text.trim().is_empty() {
            self.text.clear();
        } else {
            self.push_line();
        }
    }

    fn push_line(&mut self) {
        let text = std::mem::take(&mut self.text);
        let (text, kind) = match (self.is_code, self.is_heading) {
            (true, _) => (text, Kind::Code(self.blocks)),
            (_, true) => (text.trim().into(), Kind::Heading),
            _ => (text.trim().into(), Kind::Text),
        };
        self.page.lines.push(Line { number: self.number.max(1), text, kind });
    }
}

/// A row that holds a table or a preformatted block only arranges the page, and is no example.
fn holds_blocks(row: ElementRef) -> bool {
    row.descendent_elements().any(|it| ["pre", "table"].contains(&it.value().name()))
}

/// An exponent or an index, as LaTeX writes it. Without its sign, 10^5 would read as 105.
fn raised_or_lowered(sign: char, text: &str) -> String {
    match text {
        "" | "st" | "nd" | "rd" | "th" => text.into(),
        _ if text.chars().all(char::is_alphanumeric) => format!("{sign}{text}"),
        _ => format!("{sign}{{{text}}}"),
    }
}

/// A saved page holds each formula twice: as its source, and as KaTeX or MathJax drew it. This
/// gives the text for an element of either kind, which is empty for the drawing.
fn formula_source(element: ElementRef) -> Option<String> {
    let has_class = |class: &str| element.value().classes().any(|it| it == class);
    let is_tex = element.attr("type").is_some_and(|it| it.starts_with("math/tex"));
    if has_class("katex") {
        let source = element.descendent_elements().find(|it| it.value().name() == "annotation")?;
        Some(source.text().collect())
    } else if is_tex {
        Some(element.text().collect())
    } else {
        let is_drawing = ["mjx-math", "mjx-assistive-mml"].contains(&element.value().name());
        (is_drawing
            || has_class("MathJax_Preview")
            || (has_class("MathJax") && element.value().name() == "span"))
            .then(String::new)
    }
}
