//! Every sentence that a user reads, as data with its English and its Korean text.
//!
//! Each area has a catalogue, in which `messages!` makes a function of each entry:
//!
//! ```text
//! messages! { "import":
//!     added(count, folder):
//!         "Added {count} {count|case|cases} to {folder}",
//!         "{folder} 폴더에 케이스 {count}개를 추가했습니다";
//! }
//! ```
//!
//! `import::added(2, path)` is then a [`Message`] with the code `import.added`. It is passed on as
//! it is, also as an argument of another, and [`Message::render`] words it where it is shown.
//! Codes appear in JSON reports, so a released one is never renamed.

mod argument;
mod template;
#[cfg(test)]
mod tests;

use std::fmt;

use argument::Argument;
pub use argument::ToArgument;
use serde::{Deserialize, Serialize};
use template::Template;

/// Declares a catalogue. In a text, `{name}` stands for an argument, `{name|one|many}` for the
/// first word if that argument is 1 and else for the second, and `{{` and `}}` for braces.
macro_rules! messages {
    ($area:literal: $($(#[$doc:meta])* $name:ident($($parameter:ident),*): $en:literal, $ko:literal;)*) => {
        #[allow(non_upper_case_globals)]
        mod templates {
            $(pub static $name: super::super::Template = super::super::Template {
                code: concat!($area, ".", stringify!($name)),
                parameters: &[$(stringify!($parameter)),*],
                en: $en,
                ko: $ko,
            };)*
        }

        pub(super) static ALL: &[&super::Template] = &[$(&templates::$name),*];

        $($(#[$doc])* pub fn $name($($parameter: impl super::ToArgument),*) -> super::Message {
            super::Message { template: &templates::$name, arguments: vec![$($parameter.to_argument()),*] }
        })*
    };
}

pub mod build;
pub mod calls;
pub mod check;
pub mod cli;
pub mod config;
pub mod debug;
pub mod discover;
pub mod driver;
pub mod help;
pub mod import;
pub mod infer;
pub mod judge;
pub mod package;
pub mod plan;
pub mod profile;
pub mod report;
pub mod solvers;
pub mod space;
pub mod store;
pub mod stress;
pub mod suite;
// Each system says only some of these.
#[allow(dead_code)]
pub mod system;
pub mod text;
pub mod traps;

static CATALOGUES: &[&[&Template]] = &[
    build::ALL,
    calls::ALL,
    check::ALL,
    cli::ALL,
    config::ALL,
    debug::ALL,
    discover::ALL,
    driver::ALL,
    help::ALL,
    import::ALL,
    infer::ALL,
    judge::ALL,
    package::ALL,
    plan::ALL,
    profile::ALL,
    report::ALL,
    solvers::ALL,
    space::ALL,
    store::ALL,
    stress::ALL,
    suite::ALL,
    system::ALL,
    text::ALL,
    traps::ALL,
];

/// A user's or a tool's own words, which are not translated.
static VERBATIM: Template =
    Template { code: "verbatim", parameters: &["text"], en: "{text}", ko: "{text}" };

/// Its first argument stands between all the others.
static JOINED: Template = Template { code: "joined", parameters: &[], en: "", ko: "" };

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    En,
    Ko,
}

impl Locale {
    /// The first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set decides.
    pub fn from_env(system_speaks_korean: bool) -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let name = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        match name.as_deref().and_then(|name| name.split(['_', '-', '.', '@']).next()) {
            Some("ko") => Self::Ko,
            None if system_speaks_korean => Self::Ko,
            _ => Self::En,
        }
    }
}

/// Something to tell the user. It displays and serializes as its English text, and by default it
/// is empty. Its arguments are raw, so whoever shows it makes the text safe.
#[derive(Clone)]
pub struct Message {
    template: &'static Template,
    arguments: Vec<Argument>,
}

/// A message in the form in which it can be stored, or sent by another process.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Encoded {
    pub code: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arguments: Vec<EncodedArgument>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum EncodedArgument {
    Text(String),
    Message(Encoded),
}

impl Message {
    /// Words that are not banrye's own, such as a compiler's or a checker's.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self { template: &VERBATIM, arguments: vec![Argument::Text(text.into())] }
    }

    /// `parts`, with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = impl ToArgument>, separator: &str) -> Self {
        let parts = parts.into_iter().map(|part| part.to_argument());
        Self {
            template: &JOINED,
            arguments: std::iter::once(separator.to_argument()).chain(parts).collect(),
        }
    }

    pub fn code(&self) -> &'static str {
        self.template.code
    }

    /// Whether it has the code of `other`, or an argument at any depth has.
    pub fn contains(&self, other: &Self) -> bool {
        let is_inside = |argument: &Argument| matches!(argument, Argument::Message(inner) if inner.contains(other));
        self.code() == other.code() || self.arguments.iter().any(is_inside)
    }

    pub fn is_empty(&self) -> bool {
        let joins_nothing = self.code() == JOINED.code && self.arguments.len() < 2;
        let quotes_nothing =
            self.code() == VERBATIM.code && self.arguments == [Argument::Text(String::new())];
        joins_nothing || quotes_nothing
    }

    pub fn render(&self, locale: Locale) -> String {
        let arguments: Vec<_> =
            self.arguments.iter().map(|argument| argument.render(locale)).collect();
        match arguments.split_first() {
            Some((separator, parts)) if self.code() == JOINED.code => parts.join(separator),
            _ => self.template.fill(locale, &arguments),
        }
    }

    /// The same message with `change` applied to each text among its arguments, at any depth.
    pub fn map_texts(&self, change: &dyn Fn(&str) -> String) -> Self {
        let changed = |argument: &Argument| match argument {
            Argument::Text(text) => Argument::Text(change(text)),
            Argument::Message(message) => Argument::Message(message.map_texts(change)),
        };
        Self { template: self.template, arguments: self.arguments.iter().map(changed).collect() }
    }

    pub fn encoded(&self) -> Encoded {
        let encoded = |argument: &Argument| match argument {
            Argument::Text(text) => EncodedArgument::Text(text.clone()),
            Argument::Message(message) => EncodedArgument::Message(message.encoded()),
        };
        Encoded {
            code: self.code().into(),
            arguments: self.arguments.iter().map(encoded).collect(),
        }
    }
}

impl Encoded {
    /// `None` where this release has no such message, or has it with other arguments.
    pub fn decode(&self) -> Option<Message> {
        let mut all = CATALOGUES.iter().copied().flatten().copied().chain([&VERBATIM, &JOINED]);
        let template = all.find(|template| template.code == self.code)?;
        let decoded = |argument: &EncodedArgument| match argument {
            EncodedArgument::Text(text) => Some(Argument::Text(text.clone())),
            EncodedArgument::Message(message) => message.decode().map(Argument::Message),
        };
        let arguments: Vec<_> = self.arguments.iter().map(decoded).collect::<Option<_>>()?;
        let fits = template.code == JOINED.code || arguments.len() == template.parameters.len();
        fits.then_some(Message { template, arguments })
    }
}

impl Default for Message {
    fn default() -> Self {
        Self { template: &JOINED, arguments: Vec::new() }
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code() && self.arguments == other.arguments
    }
}

impl Eq for Message {}

impl std::hash::Hash for Message {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.code(), &self.arguments).hash(state);
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.render(Locale::En))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.code())
    }
}

impl std::error::Error for Message {}

impl Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A text that was stored without its code can only be shown as it is.
impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::verbatim)
    }
}

/// The usual errors of the system are translated. One that was made from a message, by
/// `io::Error::other`, gives that message back.
impl From<std::io::Error> for Message {
    fn from(error: std::io::Error) -> Self {
        system::of_io_error(&error)
    }
}
