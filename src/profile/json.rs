//! A profile, for programs.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Profile, Series};
use crate::judge::HotLine;
use crate::worst::Point;

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e6).round() / 1e3
}

fn points(series: &Series) -> Vec<Value> {
    let point = |it: &Point| json!({"size": it.size, "cpu_ms": milliseconds(it.cpu), "memory_kb": it.memory_kb});
    series.points.iter().map(point).collect()
}

pub fn render(profile: &Profile) -> Value {
    let Profile { growth, largest, series, limits, .. } = profile;
    let hot = |HotLine { file, line, share, source, hint }: &HotLine| json!({"file": file, "line": line, "share": share, "source": source, "hint": hint});
    let other = |it: &Series| json!({"solver": it.solver, "points": points(it)});
    json!({
        "schema": 1,
        "ok": profile.is_ok(),
        "problem": profile.problem,
        "solver": series[0].solver,
        "time_limit_ms": milliseconds(limits.time),
        "description": profile.description,
        "capped": profile.is_capped,
        "doubts": profile.doubts,
        "growth": {
            "exponent": growth.map(|it| (it.exponent * 100.0).round() / 100.0),
            "label": growth.map(|it| it.class.label()),
            "poor_fit": growth.is_some_and(|it| it.is_poor),
            "points": points(&series[0]),
        },
        "largest": {
            "size": largest.size,
            "cpu_ms": milliseconds(largest.cpu),
            "memory_kb": largest.memory_kb,
            "measured": largest.memory_kb.is_some(),
            "verdict": largest.fault.as_ref().map(|it| it.verdict),
            "message": largest.fault.as_ref().map(|it| &it.message),
        },
        "hot": Vec::from_iter(profile.hot.all().iter().map(hot)),
        "others": Vec::from_iter(series[1..].iter().map(other)),
    })
}
