// Preloaded into a sampled solver. A worker thread drives V8's profiler through the inspector,
// which answers even while the solver is busy, and writes down what it finds as it goes.
"use strict";

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { setTimeout: sleep } = require("node:timers/promises");
const { fileURLToPath } = require("node:url");
const { Worker, isMainThread, workerData } = require("node:worker_threads");

/** @typedef {import("node:inspector").Profiler.Profile} Profile */

/** The states through which the two threads take their shared number. */
const [STARTING, SAMPLING, EXITING, FINISHED] = [0, 1, 2, 3];
const MOST_WAIT_MILLISECONDS = 5000;
const LOOK_MILLISECONDS = 10;
/** A profile is written after so many looks at the stack, since the solver may be stopped. */
const LOOKS_IN_A_PROFILE = 20;
const STACK = `(() => {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 50;
  const { stack } = new Error();
  Error.stackTraceLimit = limit;
  return stack;
})()
//# sourceURL=banrye-look`;

function startWorker() {
  const state = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: { banryeState: state }, execArgv: [] });
  worker.on("error", () => {}).unref();
  Atomics.wait(state, 0, STARTING, MOST_WAIT_MILLISECONDS);
  process.on("exit", () => {
    Atomics.compareExchange(state, 0, SAMPLING, EXITING);
    Atomics.wait(state, 0, EXITING, MOST_WAIT_MILLISECONDS);
  });
}

/** @param {Int32Array} state */
async function sample(state) {
  const file = fs.openSync(".banrye-samples", "a");
  const session = new Session();
  session.connectToMainThread();
  /** @type {(method: string, parameters?: object) => Promise<any>} */
  const post = (method, parameters) =>
    new Promise((resolve) => session.post(method, parameters, (_, result) => resolve(result)));
  // Waiting for the inspector does not keep a thread alive.
  setInterval(() => {}, MOST_WAIT_MILLISECONDS);

  await post("Profiler.enable");
  await post("Profiler.start");
  // While this second profile runs, a restart of the first need not go through the heap again.
  await post("Runtime.evaluate", { expression: "console.profile()" });
  Atomics.store(state, 0, SAMPLING);
  Atomics.notify(state, 0);
  while (Atomics.load(state, 0) === SAMPLING) {
    const stacks = [];
    while (stacks.length < LOOKS_IN_A_PROFILE && Atomics.load(state, 0) === SAMPLING) {
      await sleep(LOOK_MILLISECONDS);
      const answer = await post("Runtime.evaluate", { expression: STACK });
      stacks.push(framesOf(String(answer?.result?.value)));
    }
    const [{ profile }] = await Promise.all([post("Profiler.stop"), post("Profiler.start")]);
    fs.writeFileSync(file, linesOf(profile, stacks).join(""));
  }
  session.disconnect();
}

/**
 * `FILE:LINE` for each frame of a stack trace that has a place.
 * @param {string} trace
 */
function framesOf(trace) {
  const places = trace.matchAll(/(?:\(|at )((?:\/|file:|node:).*):(\d+):\d+\)?$/gm);
  return Array.from(places, ([, url, line]) => `${pathOf(url)}:${line}`);
}

/** @param {string} url */
function pathOf(url) {
  return url.startsWith("file:") ? fileURLToPath(url) : url;
}

/**
 * The profile has exact lines for the solver's code and the built-ins that it calls. It does not
 * say which line called into Node.js, as for `console.log`, so the stacks that were seen in
 * Node.js share that time.
 * @param {Profile} profile
 * @param {string[][]} stacks
 */
function linesOf(profile, stacks) {
  const isSolvers = (/** @type {string} */ place) =>
    place !== "" && !place.startsWith("node:") && !place.startsWith(__dirname);
  const lines = [];
  let ticksInNode = 0;
  // A parent comes before its children.
  const underSolver = new Set();
  for (const { id, callFrame, children, hitCount, positionTicks } of profile.nodes) {
    const path = pathOf(callFrame.url);
    if (isSolvers(path)) {
      lines.push(...(positionTicks ?? []).map(({ line, ticks }) => `${ticks}\t${path}:${line}\n`));
    } else if (underSolver.has(id)) {
      ticksInNode += hitCount ?? 0;
    } else {
      continue;
    }
    children?.forEach((child) => underSolver.add(child));
  }
  const called = stacks.filter((frames) => frames.some(isSolvers));
  const inNode = called.filter((frames) => !isSolvers(frames[0]));
  const sharing = inNode.length > 0 ? inNode : called;
  const weight = ticksInNode / sharing.length;
  return [...lines, ...sharing.map((frames) => `${[weight, ...frames].join("\t")}\n`)];
}

if (isMainThread) {
  startWorker();
} else if (workerData?.banryeState) {
  sample(workerData.banryeState).finally(() => {
    Atomics.store(workerData.banryeState, 0, FINISHED);
    Atomics.notify(workerData.banryeState, 0);
  });
}
