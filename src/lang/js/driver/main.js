// Takes the solver's file and, for a function, what is known of it as JSON.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { Realm, compile } = require("./realm.js");

const [file, task] = process.argv.slice(2);
process.argv = [process.argv[0], file];
const text = fs.readFileSync(file, "utf8");

/** @returns {(makeRealm: (isFirst: boolean) => Realm) => void} */
function job() {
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

if (process.env.BANRYE_SERVE) {
  delete process.env.BANRYE_SERVE;
  require("./serve.js").serve(job());
} else {
  const load = createRequire(file);
  const ours = new Set(Object.keys(load.cache));
  /** Forgets the solver's other files, so that they too start fresh. */
  const freshRequire = () => {
    for (const name of Object.keys(load.cache)) {
      if (!ours.has(name)) delete load.cache[name];
    }
    return load;
  };
  process.on("uncaughtException", crash);
  job()((isFirst) =>
    isFirst ? Realm.own(freshRequire) : Realm.create(Realm.nodeGlobals(), freshRequire),
  );
}
