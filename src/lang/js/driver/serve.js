// The warm worker. A case is over when nothing is left for the event loop to do.
"use strict";

const fs = require("node:fs");
const v8 = require("node:v8");
const { Host } = require("./host.js");
const { REQUESTS, REPLIES } = require("./meter.js");
const { Realm } = require("./realm.js");
const { Snapshot } = require("./snapshot.js");

/** Dead contexts are slow to be collected, and would show in the next cases' memory. */
const MOST_GARBAGE = 8 << 20;

const LOAD = "+".charCodeAt(0);

/** @typedef {(makeRealm: () => Realm) => void} Job */

/**
 * @param {string[]} words name the solver, unless requests will
 * @param {(words: string[]) => Job} load
 */
function serve(words, load) {
  const job = words.length > 0 ? load(words) : () => {};
  const named = Realm.nodeGlobals();
  const samples = new Host(named).samples();
  // Node.js finishes some of its objects on first use, which must not pass for a change.
  process.once("beforeExit", () => serveCases(job, load, named, new Snapshot(samples)));
}

/**
 * @param {Job} job
 * @param {(words: string[]) => Job} load
 * @param {PropertyDescriptorMap} named
 * @param {Snapshot} shared
 */
function serveCases(job, load, named, shared) {
  const collect = Reflect.get(globalThis, "banryeCollect");
  const heapInUse = () => v8.getHeapStatistics().used_heap_size;
  let settled = heapInUse();
  /** @type {Host} */
  let host;
  /** @type {NodeJS.CpuUsage} */
  let started;

  const next = () => {
    // Made while banrye checks the last answer.
    host = new Host(named);
    /** @type {Realm | undefined} */
    let spare = host.realm();
    while (nextRequest() === LOAD) {
      try {
        job = load(fs.readFileSync(0, "utf8").split("\0"));
      } catch {
        // A fresh process will say why.
        process.exit(1);
      }
      fs.writeSync(REPLIES, "loaded\n");
    }
    started = process.cpuUsage();
    setImmediate(job, () => {
      const realm = spare ?? host.realm();
      spare = undefined;
      return realm;
    });
  };

  // A failure is run again in a fresh process, which has the words for it.
  process.on("uncaughtException", () => host.end(1));
  process.on("beforeExit", () => {
    const { user, system } = process.cpuUsage(started);
    const code = host.end();
    const isFaithful = !host.needsOwnProcess && shared.isUnchanged();
    fs.writeSync(REPLIES, isFaithful ? `exit ${code} ${user + system} - 1\n` : "cold\n");
    if (heapInUse() > settled + MOST_GARBAGE) {
      collect();
      settled = heapInUse();
    }
    next();
  });
  fs.writeSync(REPLIES, "ready in-process\n");
  next();
}

/** The process ends when there are no more. */
function nextRequest() {
  const byte = Buffer.alloc(1);
  if (fs.readSync(REQUESTS, byte) === 0) process.exit(0);
  return byte[0];
}

module.exports = { serve };
