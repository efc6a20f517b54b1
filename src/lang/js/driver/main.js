// Takes the solver's file and, for a function, what is known of it as JSON. A worker that many
// solvers share is given neither.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { Realm, compile } = require("./realm.js");

/**
 * Gets ready to run a solver, and runs none of its code.
 * @param {string[]} words
 * @returns {(makeRealm: (isFirst: boolean) => Realm) => void}
 */
function load([file, task]) {
  process.argv = [process.argv[0], file];
  const text = fs.readFileSync(file, "utf8");
  if (task) {
    const { Calls } = require("./calls.js");
    const calls = new Calls(file, text, JSON.parse(task));
    return (makeRealm) => calls.answerAll(makeRealm);
  }
  const script = compile(file, text, "");
  return (makeRealm) => makeRealm(true).load(script, file, true);
}

/**
 * Ends the process as Node.js would, but with the solver's frames only.
 * @param {unknown} thrown
 */
function crash(thrown) {
  const { inspect, types } = require("node:util");
  const words = types.isNativeError(thrown) ? `${thrown.stack}` : `Uncaught ${inspect(thrown)}`;
  const isOurs = (/** @type {string} */ line) =>
    /^\s+at /.test(line) && (line.includes(__dirname) || /[ (]node:/.test(line));
  const lines = words.split("\n").filter((line) => !isOurs(line));
  fs.writeSync(2, `${lines.join("\n")}\n`);
  process.exit(1);
}

const words = process.argv.slice(2);
if (process.env.BANRYE_SERVE) {
  delete process.env.BANRYE_SERVE;
  require("./serve.js").serve(words, load);
} else {
  const solversRequire = createRequire(words[0]);
  const ours = new Set(Object.keys(solversRequire.cache));
  /** Forgets the solver's other files, so that they too start fresh. */
  const freshRequire = () => {
    for (const name of Object.keys(solversRequire.cache)) {
      if (!ours.has(name)) delete solversRequire.cache[name];
    }
    return solversRequire;
  };
  process.on("uncaughtException", crash);
  load(words)((isFirst) =>
    isFirst ? Realm.own(freshRequire) : Realm.create(Realm.nodeGlobals(), freshRequire),
  );
}
