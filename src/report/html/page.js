// Draws the report. Text from the run enters the page only as text nodes and attribute values.

/**
 * @typedef {{head: string, omitted: number, tail: string}} Excerpt
 * @typedef {{line: number, before: string[], focus: {lead: string, rest: string} | null, after: string[], more: boolean}} Side
 * @typedef {"input" | "expected" | "dialogue" | "output" | "printed" | "checker" | "stderr"} Quoted
 * @typedef {Partial<Record<Quoted, Excerpt>> & {input_path: string | null, hints: string[], difference: {expected: Side, actual: Side} | null}} Failure
 * @typedef {[solver: number, name: string | null, verdict: string, expected: boolean, cpu: number, memory: number, message: string, cached: boolean, failure: Failure | null, cut: boolean]} Row
 * @typedef {{problem: string, title: string | null, name: string, passed: number, cases: number, score: string | null, groups: [string, string][], limit: number, neverFailed: string | null}} Solver
 * @typedef {{author: string, solved: number, cells: ({is_solved: boolean, text: string} | null)[]}} AuthorRow
 * @typedef {{authors: {problems: string[], rows: AuthorRow[]}, ok: boolean, status: string, skipped: number, scope: string, totals: string, verdicts: [string, string, number][], rerun: string | null, notes: string[], solvers: Solver[], words: Record<string, string>}} About
 * @typedef {(typeof results)[number]} Result
 * @typedef {Node | string | false | null | undefined} Child
 */

/** @type {[About, Row[]]} */
const [about, rows] = JSON.parse(document.getElementById("data")?.textContent ?? "");
/** How many of each are drawn at a time. */
const PAGE = { problems: 10, solvers: 25, cases: 40 };

/** The message `report.NAME`, with `values` in place of {0} and {1}. @type {(name: string, ...values: (string | number)[]) => string} */
const say = (name, ...values) => about.words[`report.${name}`].replace(/\{(\d)\}/g, (_, at) => `${values[at]}`);
/** @type {(text: string) => string} */
const fold = (text) => text.normalize().toLowerCase();
/** @type {(value: number) => number} */
const round = (value) => Math.round(value * 100) / 100;
/** @type {(ms: number) => string} */
const time = (ms) => (ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${round(ms / 1000)} s`);
/** @type {(verdict: string) => string} */
const tone = (verdict) =>
  ({ AC: "pass", WA: "fail", PE: "fail", TLE: "slow", MLE: "slow", OLE: "slow" })[verdict] ?? "crash";
/** Shows what would be invisible, or would reorder the text around it. @type {(text: string) => string} */
const visible = (text) =>
  text.replace(/(?![ \n\t])[\p{Cc}\p{Cf}\p{Z}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);

const results = rows.map(([at, name, verdict, expected, cpu, memory, message, cached, failure, cut]) => {
  const solver = about.solvers[at];
  return { solver, name: name ?? say("build"), verdict, expected, cpu, memory, message, cached, failure, cut };
});
/** @type {(result: Result) => boolean} */
const isSurprise = (result) => !result.expected || result.solver.neverFailed !== null;
/** The filter lives in the address, so that a link keeps it. */
const filter = new URLSearchParams(location.hash.slice(1));
const list = element("div", { id: "problems" });
const count = element("small", { role: "status" });
const detail = element("aside", { tabindex: "0", "aria-label": say("details") });

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Child[]} children
 */
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, visible(value));
  for (const child of children) if (child) node.append(typeof child === "string" ? visible(child) : child);
  return node;
}

/** @param {string} label @param {() => void} onclick @param {Record<string, string>} attributes */
function button(label, onclick, attributes = {}) {
  return Object.assign(element("button", attributes, label), { onclick });
}

/** @template T, K @param {T[]} items @param {(item: T) => K} key @returns {Map<K, T[]>} */
function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(key(item))) groups.set(key(item), []);
    groups.get(key(item)).push(item);
  }
  return groups;
}

/** One side of a difference, a row for each line. @param {Side} side @param {string} kind @param {number} above */
function diffRows({ line, before, focus, after, more }, kind, above) {
  /** @type {(number: number | string, text: Child[], kind?: string) => HTMLElement} */
  const row = (number, text, kind = "") =>
    element("pre", { class: kind }, element("span", {}, `${number}`), element("span", {}, ...text));
  const ended = element("small", {}, say("ends_here"));
  return [
    ...Array.from({ length: above - before.length }, () => row("", [])),
    ...before.map((text, at) => row(line - before.length + at, [text])),
    row(line, focus ? [focus.lead, element("mark", {}, focus.rest)] : [ended], kind),
    ...after.map((text, at) => row(line + 1 + at, [text])),
    ...(more ? [row("", ["…"])] : []),
  ];
}

/** @param {{expected: Side, actual: Side}} difference */
function diff({ expected, actual }) {
  const above = Math.max(expected.before.length, actual.before.length);
  const sides = [diffRows(expected, "pass", above), diffRows(actual, "fail", above)];
  const heads = [say("expected"), say("got")].map((label) => element("h3", {}, label));
  const grid = element("div", { class: "diff" }, ...heads);
  for (let at = 0; sides.some((side) => side[at]); at++) grid.append(...sides.map((side) => side[at] ?? element("pre")));
  return grid;
}

/** @param {Failure} failure @returns {Child[]} */
function evidence(failure) {
  /** @type {(key: Quoted) => Child} */
  const quote = (key) => {
    const text = failure[key];
    if (!text) return null;
    const gap = text.omitted > 0 && element("small", {}, `\n${say("bytes_left_out", text.omitted)}\n`);
    return element("div", {}, element("h3", {}, say(key)), element("pre", {}, text.head, gap, text.tail));
  };
  return [
    ...failure.hints.map((hint) => element("p", {}, element("b", {}, say("hint_before")), hint)),
    failure.difference && diff(failure.difference),
    failure.input_path && element("p", {}, element("small", {}, failure.input_path)),
    quote("input"),
    quote("expected"),
    quote("dialogue"),
    quote("output"),
    quote("printed"),
    quote("checker"),
    quote("stderr"),
  ];
}

/** @param {Result} result */
function explain({ solver, name, verdict, expected, cpu, memory, message, cached, failure, cut }) {
  const facts = [`${time(cpu)} / ${time(solver.limit)}`, `${(memory / 1024).toFixed(1)} MB`];
  if (cached) facts.push(say("cached"));
  if (expected && verdict !== "AC") facts.push(say("an_expected_failure"));
  const groups = solver.groups.map(([name, score]) => `${name}: ${score}`);
  const parts = [
    element("h2", {}, `${about.verdicts.find(([code]) => code === verdict)?.[1] ?? verdict} · ${name}`),
    element("div", {}, `${solver.problem} · ${solver.name}`),
    element("small", {}, facts.join(" · ")),
    message && element("p", {}, element("code", {}, message)),
    cut && element("p", {}, say("evidence_left_out")),
    ...(failure ? evidence(failure) : []),
    groups.length > 0 && element("div", {}, element("h3", {}, say("score_column")), element("pre", {}, groups.join("\n"))),
  ];
  detail.replaceChildren(element("div", { class: tone(verdict) }, ...parts));
}

/** A dot for each case, and an upright line at the limit. @param {Result[]} own @param {number} limit */
function plot(own, limit) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  /** @type {(kind: string, shape: string) => void} */
  const draw = (kind, shape) => {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", shape);
  };
  draw("axis", "M4 9H124");
  draw("limit", "M124 1V17");
  for (const [kind, alike] of groupBy(own, (result) => tone(result.verdict))) {
    const places = alike.map(({ cpu }) => Math.round(4 + 120 * Math.min(cpu / limit, 1.15)));
    draw(kind, [...new Set(places)].map((x) => `M${x} 9h0`).join(""));
  }
  const slowest = own.reduce((most, { cpu }) => Math.max(most, cpu), 0);
  return element("td", { class: "figure" }, svg, element("small", {}, `${time(slowest)} / ${time(limit)}`));
}

/** @param {Result} result */
function cell(result) {
  const label = `${result.verdict} · ${result.name} · ${time(result.cpu)}`;
  const kind = `${tone(result.verdict)}${result.expected ? "" : " unexpected"}`;
  const choose = () => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    // A table is one stop for the Tab key.
    node.closest("table")?.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    node.tabIndex = 0;
    node.setAttribute("aria-current", "true");
    explain(result);
  };
  const node = button(result.verdict, choose, { class: kind, title: label, "aria-label": label, tabindex: "-1" });
  node.onfocus = choose;
  return node;
}

/** Arrows, Home and End move among a table's cases, and Enter goes to the details. @param {KeyboardEvent} event */
function move(event) {
  const from = event.target instanceof Element && event.target.closest("td");
  if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
  const across = [...(from.closest("tr")?.querySelectorAll("button") ?? [])];
  const down = [...(from.closest("tbody")?.rows ?? [])].flatMap((row) => row.cells[from.cellIndex].querySelector("button") ?? []);
  /** @type {(line: HTMLElement[], step: number) => HTMLElement} */
  const next = (line, step) => line[line.findIndex((node) => node === event.target) + step];
  const to = {
    ArrowLeft: next(across, -1),
    ArrowRight: next(across, 1),
    ArrowUp: next(down, -1),
    ArrowDown: next(down, 1),
    Home: across[0],
    End: across.at(-1),
    Enter: detail,
  }[event.key];
  to?.focus();
  if (to) event.preventDefault();
}

/** @param {[Solver, Result[]][]} solvers @param {string[]} names */
function matrix(solvers, names) {
  const scored = solvers.some(([solver]) => solver.score);
  const heads = [say("solver_column"), say("passed_column"), ...(scored ? [say("score_column")] : []), say("time_column")];
  /** @type {(name: string) => HTMLElement} */
  const caseHead = (name) => {
    const label = element("span", { class: name.length < 4 ? "short" : "" }, name.slice(name.lastIndexOf("/") + 1));
    return element("th", { class: "case", scope: "col", title: name }, label);
  };
  const lines = solvers.map(([solver, own]) => {
    const byName = groupBy(own, (result) => result.name);
    const note = solver.neverFailed && element("small", {}, solver.neverFailed);
    return element(
      "tr",
      {},
      element("th", { scope: "row", class: own.some(isSurprise) ? "fail" : "" }, solver.name, note),
      element("td", { class: "figure" }, `${solver.passed} / ${solver.cases}`),
      scored && element("td", { class: "figure" }, solver.score),
      plot(own, solver.limit),
      ...names.map((name) => element("td", { class: "case" }, ...(byName.get(name) ?? []).map(cell))),
      element("td", { class: "rest" }),
    );
  });
  const head = element("tr", {}, ...heads.map((label) => element("th", { scope: "col" }, label)), ...names.map(caseHead));
  const table = element("table", { class: "matrix" }, element("thead", {}, head), element("tbody", {}, ...lines));
  (table.querySelector(".unexpected") ?? table.querySelector("button"))?.setAttribute("tabindex", "0");
  table.onkeydown = move;
  return table;
}

/** Shows a long list a page at a time. @template T @param {T[]} items @param {number} size @param {string} noun @param {() => void} redraw */
function pager(items, size, noun, redraw) {
  const pages = Math.ceil(items.length / size);
  const range = element("small");
  let page = 0;
  /** @type {(step: number) => () => void} */
  const turn = (step) => () => {
    page = (page + step + pages) % pages;
    redraw();
  };
  const back = button("‹", turn(-1), { "aria-label": say("previous", noun) });
  const on = button("›", turn(1), { "aria-label": say("next", noun) });
  const shown = () => {
    range.textContent = `${noun} ${page * size + 1}–${Math.min((page + 1) * size, items.length)} / ${items.length}`;
    return items.slice(page * size, (page + 1) * size);
  };
  return { controls: pages > 1 && element("span", { class: "bar" }, range, back, on), shown };
}

/** @param {Result[]} own The results of one problem. */
function section(own) {
  const { problem, title } = own[0].solver;
  const frame = element("div", { class: "scroll" });
  const draw = () => frame.replaceChildren(matrix(solvers.shown(), cases.shown()));
  const solvers = pager([...groupBy(own, (result) => result.solver)], PAGE.solvers, say("solver_pages"), draw);
  const cases = pager([...new Set(own.map((result) => result.name))], PAGE.cases, say("case_pages"), draw);
  draw();
  const heading = element("h2", {}, `${problem} `, element("small", {}, title));
  return element("section", {}, element("div", { class: "bar" }, heading, solvers.controls, cases.controls), frame);
}

function render() {
  const words = fold(filter.get("text") ?? "").split(/\s+/).filter(Boolean);
  const only = filter.get("only");
  const found = results.filter((result) => {
    const { solver, name, verdict } = result;
    if (only && (only === "unexpected" ? !isSurprise(result) : verdict !== only)) return false;
    return words.every((word) => fold(`${solver.problem} ${solver.title ?? ""} ${solver.name} ${name}`).includes(word));
  });
  count.textContent = say("results_shown", found.length, results.length);
  for (const chip of document.querySelectorAll("[data-only]")) {
    chip.setAttribute("aria-pressed", `${chip.getAttribute("data-only") === only}`);
  }
  const sections = element("div");
  const draw = () => sections.replaceChildren(...problems.shown().map(section));
  const byProblem = [...groupBy(found, (result) => result.solver.problem).values()];
  const failedFirst = byProblem.sort((a, b) => Number(b.some(isSurprise)) - Number(a.some(isSurprise)));
  const problems = pager(failedFirst, PAGE.problems, say("problem_pages"), draw);
  draw();
  list.replaceChildren(problems.controls ? element("section", {}, problems.controls) : "", sections);
  const first = found.find((result) => !result.expected) ?? found[0];
  if (first) explain(first);
  else detail.replaceChildren(say("no_result"));
}

/** @param {string} key @param {string} value */
function narrow(key, value) {
  if (value) filter.set(key, value);
  else filter.delete(key);
  render();
  history.replaceState(null, "", `#${filter}`);
}

function toolbar() {
  const label = say("search");
  const search = element("input", { type: "search", placeholder: `${label}  ( / )`, "aria-label": label, value: filter.get("text") ?? "" });
  search.oninput = () => narrow("text", search.value);
  document.onkeydown = (event) => {
    if (event.key === "Escape" && event.target === detail) list.querySelector(/** @type {"button"} */ ("[aria-current]"))?.focus();
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  };
  /** @type {(only: string, label: string, kind: string) => HTMLElement} */
  const chip = (only, label, kind) =>
    button(label, () => narrow("only", filter.get("only") === only ? "" : only), { class: kind, "data-only": only });
  const chips = about.verdicts.map(([code, label, count]) => chip(code, `${label} ${count}`, tone(code)));
  return element("div", { class: "bar", role: "search" }, search, chip("unexpected", say("only_failed"), ""), ...chips, count);
}

function header() {
  const { style } = document.documentElement;
  const flip = () => {
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  };
  const passed = about.skipped > 0 ? "slow" : "pass";
  const notes = element("summary", {}, `${say("skips_and_warnings")} (${about.notes.length})`);
  return element(
    "header",
    { class: about.ok ? passed : "fail" },
    element("div", { class: "bar" }, element("h1", {}, `${about.status} `, element("small", {}, "banrye")), button(say("theme"), flip)),
    element("p", {}, `${about.scope} · ${about.totals}`),
    about.rerun && element("pre", { title: say("reruns") }, about.rerun),
    about.notes.length > 0 && element("details", about.skipped > 0 ? { open: "" } : {}, notes, element("pre", {}, about.notes.join("\n"))),
  );
}

/** The table that has a row for each author, where the solvers have any. */
function authors() {
  const { problems, rows } = about.authors;
  if (problems.length === 0) return "";
  const heads = ["", say("solved"), ...problems].map((head) => element("th", { scope: "col" }, head));
  /** @type {(row: AuthorRow) => HTMLElement} */
  const line = ({ author, solved, cells }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, author),
      element("td", {}, `${solved}`),
      ...cells.map((cell) => element("td", cell ? { class: cell.is_solved ? "pass" : "fail" } : {}, cell?.text ?? "-")),
    );
  const table = element("table", { class: "matrix" }, element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...rows.map(line)));
  return element("section", { id: "authors" }, element("div", { class: "scroll" }, table));
}

document.title = `${about.status} · banrye`;
document.body.append(header(), authors(), toolbar(), element("main", {}, list, detail));
render();
