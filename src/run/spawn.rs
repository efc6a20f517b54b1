//! The environment and the bounds in which a solver starts.

use std::ffi::OsString;
use std::path::Path;

use super::{Setup, Start, limits, meter};
use crate::model::{Limits, MB};
use crate::sys::{self, Bounds, Spawn};

/// `scratch` is the folder in which it runs.
pub fn command(setup: &Setup, arguments: &[String], scratch: &Path, with_policy: bool) -> Spawn {
    let Limits { time, memory, output } = setup.limits;
    let is_warm = setup.start == Start::Warm;
    let is_metered = setup.start == Start::Metered;
    let (driver_seconds, driver_memory) =
        if is_metered { (meter::DRIVER_TIME.as_secs(), meter::DRIVER_MEMORY) } else { (0, 0) };
    let warm = setup.artifact.warm.as_ref().filter(|_| is_warm).map(|warm| &warm.launch);
    let mut launch = warm.unwrap_or(&setup.artifact.cold).filled(setup.limits, setup.seed);
    launch.argv.truncate(launch.argv.len() - setup.words_to_load().len());
    launch
        .argv
        .extend(arguments.iter().map(|word| word.replace("{work}", &scratch.to_string_lossy())));

    // A solver sees no more of banrye's environment, since the rest may hold secrets.
    let inherited = sys::NEEDED_VARIABLES
        .iter()
        .filter_map(|&name| Some((name.into(), std::env::var_os(name)?)));
    let mut env: Vec<(OsString, OsString)> = inherited.collect();
    env.push(("LANG".into(), "C.UTF-8".into()));
    env.extend(sys::TEMPORARY_VARIABLES.iter().map(|name| (name.into(), scratch.into())));
    env.extend(is_warm.then(|| ("BANRYE_SERVE".into(), "1".into())));
    env.extend(is_metered.then(|| ("BANRYE_METER".into(), "1".into())));
    env.extend(launch.env.into_iter().map(|(name, value)| (name.into(), value.into())));

    let bounds = Bounds {
        // A warm worker's time adds up over its cases.
        cpu_seconds: (!is_warm).then(|| limits::cpu_stop(time).as_secs() + 3 + driver_seconds),
        stack_bytes: memory.max(8 * MB),
        // One byte more, so that going over shows in the size.
        file_bytes: output + 1,
        resident_kb: (setup.memory_ceiling() + 256 * MB + driver_memory) / 1024,
    };
    let mut policy = setup.artifact.sandbox.as_ref().filter(|_| with_policy).cloned();
    policy.iter_mut().for_each(|policy| policy.writable.push(scratch.into()));
    Spawn {
        argv: launch.argv,
        env,
        dir: scratch.into(),
        bounds: Some(bounds),
        adopts: is_warm,
        policy,
    }
}
