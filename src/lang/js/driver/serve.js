// The warm worker. A case is over when nothing is left for the event loop to do.
"use strict";

const fs = require("node:fs");
const v8 = require("node:v8");
const { Host } = require("./host.js");
const { Realm } = require("./realm.js");

const [REQUESTS, REPLIES] = [4, 5];
/** Dead contexts are slow to be collected, and would show in the next cases' memory. */
const MOST_GARBAGE = 8 << 20;

/**
 * @param {string} text the solver's
 * @param {(makeRealm: () => Realm) => void} job
 */
function serve(text, job) {
  const named = Realm.globalsIn(text);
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
    if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 0) process.exit(0);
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
    const status = host.end() * 256;
    fs.writeSync(REPLIES, host.needsOwnProcess ? "cold\n" : `${status} ${user + system} 0 1\n`);
    if (heapInUse() > settled + MOST_GARBAGE) {
      collect();
      settled = heapInUse();
    }
    next();
  });
  fs.writeSync(REPLIES, "ready in-process\n");
  next();
}

module.exports = { serve };
