//! Turns what other sites and tools write into cases. A new format is a file, and a row of `FORMATS`.

mod archive;
mod companion;
mod compete;
mod folder;
mod listen;
mod settings;
mod source;
mod statement;
mod tree;
mod write;

use std::time::Duration;

pub use listen::{Listener, PORTS};
pub use source::Source;
pub use tree::tree;
pub use write::store;

use crate::message::{Message, import};
use crate::model::{NodeShape, OtherAnswer, Platform, Style};
use crate::store::{Name, NewCase};
use crate::text::decode::with_last_newline;

/// All that a source says of a problem.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Imported {
    pub cases: Vec<NewCase>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit: Option<Duration>,
    /// The limit in bytes.
    pub memory_limit: Option<u64>,
    pub checker: Option<&'static str>,
    pub tolerance: Option<f64>,
    /// What was left out, and why.
    pub notes: Vec<Message>,
    /// The judge whose allowances go with the limits.
    pub platform: Option<Platform>,
    /// Whether the limits hold for every language as they stand.
    pub no_allowances: bool,
    pub style: Option<Style>,
    /// This field and the next seven mean what they do in [`crate::model::Settings`].
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub returns_length: bool,
    pub returns_copy: bool,
    pub node: Option<NodeShape>,
    pub several_answers: bool,
    pub also_accepted: Vec<OtherAnswer>,
    pub quotes_optional: bool,
    /// The names of a function's arguments.
    pub parameters: Vec<String>,
    /// Where the examples are calls on a class, the methods that return a list.
    pub list_methods: Option<Vec<String>>,
    /// The statement as plain text, where it says more than the examples.
    pub statement: Option<String>,
}

impl Imported {
    fn is_leetcode(&self) -> bool {
        self.platform == Some(Platform::Leetcode)
    }
}

/// `None` where the source is of another format. An error says what is wrong, without the source's name.
type Found = Result<Option<Imported>, Message>;

struct Format {
    /// The format's entry in the list of what banrye can read.
    name: fn() -> Message,
    read: fn(&Source) -> Found,
}

/// The first that recognises a source reads it. Statements come last, since any text may be one.
const FORMATS: &[Format] = &[
    Format { name: import::format_folder, read: folder::read },
    Format { name: import::format_archive, read: archive::read },
    Format { name: import::format_companion, read: companion::read },
    Format { name: import::format_compete, read: compete::read },
    Format { name: import::format_statement, read: statement::read },
];

pub fn read(source: &Source) -> Result<Imported, Message> {
    if source.folder.is_none() && source.bytes.trim_ascii().is_empty() {
        return Err(import::empty_source(&source.name));
    }
    for format in FORMATS {
        let found = (format.read)(source).map_err(|error| import::failed(&source.name, error))?;
        if let Some(imported) = found {
            return Ok(imported);
        }
    }
    let known = Message::join(FORMATS.iter().map(|format| (format.name)()), "\n  ");
    Err(import::no_examples(&source.name, known))
}

/// A name that every system can hold, and that is not hidden.
fn file_name(text: &str) -> String {
    let is_bad = |c: char| crate::text::display::is_invisible(c) || r#"/\:*?"<>|"#.contains(c);
    let name = text[..text.floor_char_boundary(120)].replace(is_bad, "-");
    let name = name.trim_matches(['.', ' ', '-']);
    let device = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase();
    match name {
        "" => "unnamed".into(),
        _ if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*device) => format!("{name}_"),
        _ => name.into(),
    }
}

/// The judge that a problem's address belongs to.
fn platform_at(url: &str) -> Option<Platform> {
    let host = url.split('/').nth(2)?;
    let sites = [
        ("acmicpc.net", Platform::Baekjoon),
        ("atcoder.jp", Platform::Atcoder),
        ("codeforces.com", Platform::Codeforces),
        ("leetcode.com", Platform::Leetcode),
        ("leetcode.cn", Platform::Leetcode),
    ];
    let is_at =
        |site: &str| host.strip_suffix(site).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    sites.into_iter().find(|(site, _)| is_at(site)).map(|(_, platform)| platform)
}

/// A case that is named `example-N`.
fn example(input: &str, output: Option<&str>) -> NewCase {
    NewCase {
        name: Name::Numbered("example-".into()),
        input: with_last_newline(input).into(),
        output: output.map(|output| with_last_newline(output).into()),
    }
}
