//! `banrye doctor`.

use std::io::{self, Write};
use std::path::Path;

use anstyle::AnsiColor::{self, Green, Red, Yellow};
use rayon::prelude::*;
use serde_json::json;

use super::console;
use super::flags::TextOrJson;
use crate::judge::{Checkup, Health, RunContext, RunOptions, check_up};
use crate::lang::{self, Language};
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::report::Coded;
use crate::sys::Protection;
use crate::text::display::{pad, safe, width};
use crate::{config, report, sys};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(long, value_enum, default_value_t, help = help::report_format())]
    format: TextOrJson,
}

struct Findings<'a> {
    languages: Vec<(Language<'a>, Checkup)>,
    protections: Vec<(&'static Protection, bool)>,
    can_watch: bool,
    cache: &'a Path,
    cache_error: Option<Message>,
}

pub fn main(args: Args) -> Result<Status, Message> {
    let project = config::project(Path::new("."), &lang::known_ids().collect::<Vec<_>>())?;
    sys::catch_interrupts()?;
    let context = RunContext::new(RunOptions::default(), sys::Cancel::default());
    let findings = Findings {
        languages: (Language::all(&project).collect::<Vec<_>>().into_par_iter())
            .map(|language| (language, check_up(&context, &project, &language)))
            .collect(),
        protections: sys::protections()?,
        can_watch: sys::CAN_WATCH,
        cache: context.builder.cache_dir(),
        cache_error: context.builder.try_cache().err().map(Message::from),
    };
    if sys::Cancel::interrupted() {
        return Ok(Status::Interrupted);
    }
    let mut out = console::stdout();
    match args.format {
        TextOrJson::Human => findings.print(&mut out)?,
        TextOrJson::Json => report::write_json(&mut out, &findings.to_json())?,
    }
    out.flush()?;
    Ok(if findings.is_ok() { Status::Ok } else { Status::Error })
}

impl Findings<'_> {
    fn is_ok(&self) -> bool {
        self.cache_error.is_none()
            && !self.languages.iter().any(|(_, it)| matches!(it.health, Health::Broken(_)))
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        console::say(out, &cli::languages())?;
        let names = self.languages.iter().map(|(language, _)| width(&safe(language.name())));
        let columns = names.max().unwrap_or(0);
        for (language, Checkup { version, health }) in &self.languages {
            let (word, color, message) = describe(health);
            let details = Message::join(version.iter().map(Message::verbatim).chain(message), "\n");
            let name = Message::verbatim(pad(&safe(language.name()), columns));
            row(out, word, color, Message::join([name, details], "  "))?;
        }
        writeln!(out, "\n{}", console::words(&cli::protections()))?;
        let protections = self.protections.iter().map(|(it, on)| ((it.promise)(), it.needs, *on));
        let watching = (cli::usage_is_watched(), "/proc", self.can_watch);
        for (promise, needs, is_active) in protections.chain([watching]) {
            match is_active {
                true => row(out, cli::on(), Green, promise)?,
                false => row(out, cli::off(), Yellow, cli::needs(promise, needs))?,
            }
        }
        if let Some(caveat) = sys::CAVEAT {
            writeln!(out, "  {}", console::words(&caveat()))?;
        }
        writeln!(out, "\n{}", console::words(&cli::cache()))?;
        match &self.cache_error {
            None => row(out, cli::ok(), Green, Message::verbatim(self.cache.to_string_lossy())),
            Some(error) => row(out, cli::broken(), Red, error.clone()),
        }
    }

    fn to_json(&self) -> serde_json::Value {
        let languages = self.languages.iter().map(|(language, Checkup { version, health })| {
            let (status, _, message) = describe(health);
            let entry = json!({"id": language.id, "name": language.name(), "status": status,
                               "version": version, "message": message});
            Coded::new(entry, &message.unwrap_or_default())
        });
        let protections = (self.protections.iter())
            .map(|(it, is_active)| json!({"id": it.id, "active": is_active, "needs": it.needs}));
        let cache = json!({"path": self.cache.to_string_lossy(), "ok": self.cache_error.is_none(),
                           "message": self.cache_error});
        json!({
            "schema": 1,
            "ok": self.is_ok(),
            "languages": languages.collect::<Vec<_>>(),
            "protections": protections.collect::<Vec<_>>(),
            "watching": self.can_watch,
            "caveat": sys::CAVEAT.map(|caveat| caveat()),
            "cache": Coded::new(cache, &self.cache_error.clone().unwrap_or_default()),
        })
    }
}

fn describe(health: &Health) -> (Message, AnsiColor, Option<Message>) {
    match health {
        Health::Ok => (cli::ok(), Green, None),
        Health::Missing(fix) => (cli::missing(), Yellow, Some(fix.clone())),
        Health::Broken(cause) => (cli::broken(), Red, Some(cause.clone())),
    }
}

fn row(out: &mut dyn Write, word: Message, color: AnsiColor, text: Message) -> io::Result<()> {
    let style = color.on_default();
    let word = pad(&console::words(&word), 7);
    let text = console::words(&text).trim_end().replace('\n', "\n           ");
    writeln!(out, "  {style}{word}{style:#}  {text}")
}
