//! `banrye run`.

use super::console;
use super::flags::{self, DisplayFlags, Planned, Running, Targets};
use super::outputs::Outputs;
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::plan::{History, Plan, changes_since};
use crate::{judge, schedule, sys};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[arg(long, value_name = "REF", help = help::run_changed())]
    changed: Option<String>,
    #[arg(long, help = help::run_failed())]
    failed: bool,
    #[arg(long, help = help::run_cached())]
    cached: bool,
    #[arg(long, value_name = "I/N", value_parser = parse_shard, help = help::run_shard())]
    shard: Option<(u32, u32)>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::number::<u32>(1, 100_000), help = help::run_repeat())]
    repeat: u32,
    #[command(flatten)]
    running: Running,
    #[arg(long, help = help::run_fail_fast())]
    fail_fast: bool,
    #[arg(long, overrides_with = "no_strict", help = help::run_strict())]
    strict: bool,
    #[arg(long, help = help::run_no_strict())]
    no_strict: bool,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn parse_shard(text: &str) -> Result<(u32, u32), Message> {
    let numbers =
        text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers.filter(|(index, count)| (1..=*count).contains(index)).ok_or_else(help::bad_shard)
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let Planned { mut plan, warnings, why_empty } = args.targets.plan(args.running.selection())?;
    let has_pairs = plan.pairs() > 0;

    let run_options = args.running.run_options();
    // Repeats run cold. A warm process would give each of them the same addresses and hash seeds,
    // and so hide a result that varies.
    let run_options = judge::RunOptions {
        repeat: args.repeat,
        full: args.outputs.full,
        cold: run_options.cold || args.repeat > 1,
        ..run_options
    };
    let context = judge::RunContext::new(run_options, sys::Cancel::default());
    let history_key = format!("history {:?}", std::env::current_dir().unwrap_or_default());
    let earlier: History = context.builder.recall(&history_key).unwrap_or_default();
    narrow(&mut plan, &args, &earlier, &context)?;

    let mut options = schedule::Options {
        fail_fast: args.fail_fast,
        strict: args.strict || (schedule::is_ci() && !args.no_strict),
        cached: args.cached && !args.outputs.full,
        history: (run_options.threads > 1 && !args.fail_fast).then(|| earlier.clone()),
        may_be_empty: has_pairs && plan.pairs() == 0,
        ..args.running.options()
    };
    options.flags.extend((args.repeat > 1).then(|| format!("--repeat={}", args.repeat)));
    sys::catch_interrupts()?;
    let mut history = earlier.clone();
    let mut reporters = args.outputs.open(display)?.with_listener(history.follow(&plan));

    let summary = schedule::judge(&plan, warnings, &options, &mut reporters, &context);
    drop(reporters);
    if history != earlier {
        context.builder.remember(&history_key, &history);
    }
    // The process ends here, which frees a large plan more quickly.
    std::mem::forget(plan);
    let status = summary?.status;
    why_empty.map_or(Ok(status), Err)
}

fn narrow(
    plan: &mut Plan,
    args: &Args,
    history: &History,
    context: &judge::RunContext,
) -> Result<(), Message> {
    let note_if_idle = |plan: &Plan, why: &Message| {
        if plan.is_empty() && plan.skips.is_empty() {
            console::note(why);
        }
    };
    if let Some(reference) = args.changed.as_ref().filter(|_| !plan.is_empty()) {
        let problems = plan.jobs.iter().map(|job| &job.problem);
        let problems = problems.chain(&plan.without_solver).chain(&plan.without_cases);
        let mut changes = changes_since(reference, problems.map(|problem| problem.existing_dir()))?;
        schedule::add_dependents(context, plan, &mut changes)?;
        plan.keep_affected(&changes);
        plan.keep_changed_skips(&changes);
        note_if_idle(plan, &cli::nothing_changed(reference));
    }
    if args.failed {
        plan.keep_failed(history);
        note_if_idle(plan, &cli::nothing_failed());
    }
    if let Some((index, count)) = args.shard {
        plan.keep_shard(index, count);
    }
    Ok(())
}
