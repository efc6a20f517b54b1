//! A profile, as one page that needs nothing else and has no script.

use super::chart::Chart;
use super::{HotLines, Profile};
use crate::judge::HotLine;
use crate::message::{Locale, Message, profile as say};
use crate::text::display::safe;

/// The size of a chart's drawing, and the margins that hold its labels.
const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 260.0;
const LEFT: f64 = 70.0;
const MARGIN: f64 = 24.0;

fn escaped(text: &str) -> String {
    safe(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn render(profile: &Profile, locale: Locale) -> String {
    let words = |message: &Message| escaped(&message.render(locale));
    let title = escaped(&format!("{} · {}", profile.problem, profile.series[0].solver));
    let class = if profile.is_ok() { "passed" } else { "failed" };
    let mut body =
        format!("<h1>{title}</h1>\n<h2 class=\"{class}\">{}</h2>\n", words(&profile.verdict()));
    profile.findings().iter().for_each(|finding| body += &format!("<p>{}</p>\n", words(finding)));
    body += &match &profile.hot {
        HotLines::Sampled(lines) if lines.is_empty() => String::new(),
        HotLines::Sampled(_) => {
            let rows: String = profile.hot.shown().iter().map(|it| row(it, locale)).collect();
            format!("<h2>{}</h2>\n<table>\n{rows}</table>\n", words(&say::hot_lines()))
        }
        HotLines::Unknown(why) => format!("<p>{}</p>\n", words(&say::no_hot_lines(why))),
    };
    let entry = |(at, name): (usize, &str)| {
        format!("<span class=\"solver-{at}\">● {}</span> ", escaped(name))
    };
    let legend: String =
        profile.series.iter().map(|it| it.solver.as_str()).enumerate().map(entry).collect();
    for chart in profile.charts() {
        body +=
            &format!("<h2>{}</h2>\n{}<p>{legend}</p>\n", words(&chart.title), svg(&chart, locale));
    }
    let language = if locale == Locale::Ko { "ko" } else { "en" };
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n{body}</html>\n",
        include_str!("page.css")
    )
}

fn row(HotLine { file, line, share, source, hint }: &HotLine, locale: Locale) -> String {
    let hint =
        hint.as_ref().map(|it| format!("<br>{}", escaped(&it.render(locale)))).unwrap_or_default();
    let (percent, file, source) = (share * 100.0, escaped(file), escaped(source.trim()));
    format!(
        "<tr><td>{percent:.0}%</td><td>{file}:{line}</td><td><code>{source}</code>{hint}</td></tr>\n"
    )
}

fn svg(chart: &Chart, locale: Locale) -> String {
    let pixel = |&(x, y): &(f64, f64)| {
        (
            (LEFT + x * (WIDTH - LEFT - MARGIN)).round(),
            (HEIGHT - MARGIN - y * (HEIGHT - 2.0 * MARGIN)).round(),
        )
    };
    let line = |class: &str, places: &[(f64, f64)]| {
        let points: Vec<_> = places.iter().map(pixel).map(|(x, y)| format!("{x},{y}")).collect();
        format!("<polyline class=\"{class}\" points=\"{}\"/>\n", points.join(" "))
    };
    let label = |place: (f64, f64), (right, down): (f64, f64), anchor: &str, text: &str| {
        let (x, y) = pixel(&place);
        format!(
            "<text x=\"{}\" y=\"{}\" text-anchor=\"{anchor}\">{}</text>\n",
            x + right,
            y + down,
            escaped(text)
        )
    };
    let (limit, limit_in_words) = &chart.limit;
    let mut parts = vec![
        line("axis", &[(0.0, 1.0), (0.0, 0.0), (1.0, 0.0)]),
        line("limit", &[(0.0, *limit), (1.0, *limit)]),
        label((0.0, *limit), (-6.0, 4.0), "end", limit_in_words),
        label((0.0, *limit), (6.0, -6.0), "start", &say::limit().render(locale)),
        label((0.0, 0.0), (-6.0, 4.0), "end", &chart.bottom),
        label((0.0, 0.0), (0.0, 18.0), "start", &chart.sizes[0]),
        label((0.5, 0.0), (0.0, 18.0), "middle", &say::size().render(locale)),
        label((1.0, 0.0), (0.0, 18.0), "end", &chart.sizes[1]),
    ];
    for (at, places) in chart.series.iter().enumerate().rev() {
        let class = format!("solver-{at}");
        let dot = |(x, y)| format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"3\"/>\n");
        parts.push(line(&class, places));
        parts.extend(places.iter().map(pixel).map(dot));
    }
    if let Some((&last, estimate)) = chart.series[0].last().zip(chart.estimate) {
        parts.push(line("solver-0 estimate", &[last, estimate]));
        parts.push(label(estimate, (0.0, -6.0), "end", &say::estimated().render(locale)));
    }
    let title = escaped(&chart.title.render(locale));
    format!(
        "<svg viewBox=\"0 0 {WIDTH} {HEIGHT}\" role=\"img\"><title>{title}</title>\n{}</svg>\n",
        parts.concat()
    )
}
