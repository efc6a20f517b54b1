//! `banrye stress`.

use std::path::PathBuf;
use std::time::Duration;

use super::console;
use super::flags::{self, DisplayFlags, Running, number};
use super::outputs::Outputs;
use super::run::parse_shard;
use super::usage::examples;
use crate::config::parse_time;
use crate::judge::RunContext;
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::report::Format;
use crate::stress::{Options, Plan, Reports, Request, Session};
use crate::sys::{self, Cancel};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye stress cases/joystick --solver mine.py --save", "banrye stress cases/sum --solver fast.cpp --against brute.py --for 30s", "banrye stress cases --changed origin/main --for 2m"]))]
pub struct Args {
    #[arg(value_name = "PATH", value_parser = flags::path(), help = help::stress_problem())]
    paths: Vec<PathBuf>,
    #[arg(long = "solver", value_name = "FILE", value_parser = flags::solver, help = help::stress_solver())]
    solvers: Vec<String>,
    #[arg(long, value_name = "FILE", value_parser = flags::solver, help = help::stress_against())]
    against: Vec<String>,
    #[arg(long, value_name = "REF", help = help::stress_changed())]
    changed: Option<String>,
    #[arg(long, value_name = "I/N", value_parser = parse_shard, help = help::stress_shard())]
    shard: Option<(u32, u32)>,
    #[arg(long, value_name = "N", value_parser = number::<u64>(0, u64::MAX), help = help::stress_seed())]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number::<u64>(1, u64::MAX), help = help::stress_tries())]
    tries: Option<u64>,
    #[arg(long = "for", value_name = "TIME", value_parser = parse_time, help = help::stress_time())]
    time: Option<Duration>,
    #[arg(long = "shrink-for", value_name = "TIME", value_parser = parse_time, default_value = "10s", help = help::stress_shrink_time())]
    shrink_time: Duration,
    #[arg(long, help = help::stress_all())]
    all: bool,
    #[arg(long, help = help::stress_keep_going())]
    keep_going: bool,
    #[arg(long, help = help::stress_save())]
    save: bool,
    #[arg(long, value_enum, default_value_t, help = help::report_format())]
    format: Format,
    #[arg(long = "report", value_name = "FILE", help = help::reports())]
    reports: Vec<PathBuf>,
    #[command(flatten)]
    running: Running,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let command = command_to_save(&args, seed);
    let Args {
        paths,
        solvers,
        against,
        changed,
        shard,
        tries,
        time,
        shrink_time,
        all,
        keep_going,
        ..
    } = args;
    let request =
        Request { paths: flags::paths_or_default(&paths), solvers, against, changed, shard };
    let context = RunContext::new(args.running.run_options(), Cancel::default());
    let plan = Plan::new(&request, &context)?;
    if let Some(commit) = request.changed.filter(|_| plan.searches() == 0 && shard.is_none()) {
        console::note(&cli::nothing_changed(commit));
    }

    sys::catch_interrupts()?;
    let session = Session {
        context: &context,
        selection: args.running.selection(),
        options: Options { seed, tries, time, shrink_time, all, keep_going },
        saves: args.save,
        locale: console::locale(),
        note: console::note,
    };
    let outputs = Outputs::new(args.format, args.reports);
    let (mut reporters, sinks) = outputs.open_except(&Reports::OWN_FORMATS, display)?;
    let commands = args.running.options();
    let mut reports =
        Reports::new(&mut reporters, sinks, display.options(), command, commands, seed);
    session.run(&plan, &mut reports)?;
    reports.finish()
}

/// This command again, with its seed fixed.
fn command_to_save(args: &Args, seed: u64) -> Vec<String> {
    let mut words = args.running.options().program;
    words.extend(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()));
    words.extend((args.seed.is_none() && !args.all).then(|| format!("--seed={seed}")));
    words.push("--save".into());
    words
}
