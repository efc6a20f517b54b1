// What one warm case sees of Node.js. A solver that reaches for more gets a fresh process.
"use strict";

const fs = require("node:fs");
const { format } = require("node:util");
const { Realm, variable } = require("./realm.js");

/** Globals that all cases share. A case that changes one of them ends the worker. */
const SHARED = ["Buffer", "TextDecoder", "TextEncoder", "structuredClone"];
const TIMERS = /** @type {const} */ ([
  ["setTimeout", "clearTimeout"],
  ["setInterval", "clearInterval"],
  ["setImmediate", "clearImmediate"],
]);
/** Thrown to unwind the solver's stack. */
const STOP = Symbol("the case is over");

class Host {
  needsOwnProcess = false;
  /** @type {number | undefined} */
  #exitCode;
  /** @type {Set<() => void>} */
  #cleanups = new Set();
  #named;
  #process;

  /** @param {PropertyDescriptorMap} named the globals that Node.js adds to the language */
  constructor(named) {
    this.#named = named;
    this.#process = this.#makeProcess();
  }

  /**
   * The first code counts. What `finally` blocks write on the way out is dropped.
   * @param {unknown} code
   */
  end(code = this.#process.exitCode) {
    this.#exitCode ??= Number(code ?? 0) & 0xff;
    this.#cleanups.forEach((cleanup) => cleanup());
    this.#cleanups.clear();
    return this.#exitCode;
  }

  realm() {
    /** @type {Record<string, unknown>} */
    const given = {
      console: this.#console(),
      process: this.#process,
      queueMicrotask,
      ...this.#timers(),
    };
    /** @type {PropertyDescriptorMap} */
    const globals = {};
    for (const [name, real] of Object.entries(this.#named)) {
      const refused = {
        configurable: true,
        get: () => this.#refuse(),
        set: () => this.#refuse(),
      };
      globals[name] =
        name in given ? variable(given[name]) : SHARED.includes(name) ? real : refused;
    }
    return Realm.create(globals, () => (/** @type {string} */ name) => this.#module(name));
  }

  /** One of each kind of object that a case can be handed, and through which it can reach more. */
  samples() {
    const lines = this.#module("readline").createInterface({ input: this.#process.stdin });
    const timers = [setTimeout(() => {}), setImmediate(() => {})];
    const instances = [lines, lines[Symbol.asyncIterator](), this.#process.stdout, ...timers];
    instances.push(this.#process.stdin, this.#process.stdin[Symbol.asyncIterator]());
    lines.close();
    return [
      ...instances.map(Object.getPrototypeOf),
      ...["fs", "readline", "path"].flatMap((name) => Object.values(this.#module(name))),
      ...Object.values(this.#process).filter((value) => typeof value === "function"),
      ...SHARED.map((name) => Reflect.get(globalThis, name)),
      ...[queueMicrotask, clearTimeout, clearInterval, clearImmediate],
      ...[Array, Promise, Error, TypeError, RangeError, ArrayBuffer],
    ];
  }

  /** @returns {never} */
  #refuse() {
    this.needsOwnProcess = true;
    this.end(1);
    throw STOP;
  }

  /**
   * @template {object} T
   * @param {T} members
   * @returns {T}
   */
  #only(members) {
    return new Proxy(members, {
      get: (target, name) =>
        name in target || typeof name === "symbol" ? Reflect.get(target, name) : this.#refuse(),
    });
  }

  /**
   * @param {unknown} descriptor
   * @param {string | Uint8Array} data
   * @param {unknown[]} options
   */
  #write(descriptor, data, ...options) {
    if ((descriptor !== 1 && descriptor !== 2) || options.length > 0) this.#refuse();
    if (this.#exitCode === undefined) fs.writeFileSync(descriptor, data);
    return Buffer.byteLength(data);
  }

  #console() {
    const printer =
      (/** @type {number} */ descriptor) =>
      (/** @type {unknown[]} */ ...values) =>
        void this.#write(descriptor, `${format(...values)}\n`);
    const [log, error] = [printer(1), printer(2)];
    return this.#only({ log, info: log, debug: log, error, warn: error });
  }

  #makeProcess() {
    const stdin = once(() => this.#input());
    const [stdout, stderr] = [1, 2].map((descriptor) => once(() => this.#output(descriptor)));
    const env = once(() => ({ ...process.env }));
    const argv = once(() => [...process.argv]);
    const { platform, version, hrtime, memoryUsage, cwd, nextTick } = process;
    return this.#only({
      platform,
      version,
      hrtime,
      memoryUsage,
      cwd,
      nextTick,
      exitCode: /** @type {unknown} */ (undefined),
      exit: (/** @type {unknown} */ code) => {
        this.end(code);
        throw STOP;
      },
      openStdin: () => stdin().resume(),
      get stdin() {
        return stdin();
      },
      get stdout() {
        return stdout();
      },
      get stderr() {
        return stderr();
      },
      get env() {
        return env();
      },
      get argv() {
        return argv();
      },
    });
  }

  /** The stream that Node.js makes for a file, but for one that it cannot close. */
  #input() {
    /** @type {(fd: number, to: Buffer, at: number, most: number, from: null, done: Function) => void} */
    const read = (fd, to, at, most, from, done) => {
      const count = this.#exitCode === undefined ? fs.readSync(fd, to, at, most, from) : 0;
      setImmediate(() => this.#exitCode === undefined && done(null, count, to));
    };
    const close = (/** @type {number} */ _, /** @type {Function} */ done) => done();
    return fs.createReadStream("", { fd: 0, autoClose: false, fs: { read, close } });
  }

  /** @param {number} fd */
  #output(fd) {
    const { Writable } = require("node:stream");
    const stream = new Writable({
      write: (chunk, _, done) => {
        this.#write(fd, chunk);
        done();
      },
    });
    return Object.assign(stream, { fd });
  }

  #timers() {
    /** @type {Record<string, Function>} */
    const timers = {};
    for (const [set, clear] of TIMERS) {
      const [start, stop] = /** @type {Function[]} */ ([globalThis[set], globalThis[clear]]);
      timers[clear] = stop;
      timers[set] = (/** @type {unknown[]} */ ...given) => {
        if (this.#exitCode !== undefined) throw STOP;
        const timer = start(...given);
        this.#cleanups.add(() => stop(timer));
        return timer;
      };
    }
    return timers;
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  #module(name) {
    switch (name.replace(/^node:/, "")) {
      case "fs": {
        const { readFileSync, readSync, existsSync } = fs;
        const writeSync = this.#write.bind(this);
        return this.#only({
          readFileSync,
          readSync,
          existsSync,
          writeSync,
          writeFileSync: writeSync,
        });
      }
      case "readline":
        return this.#only({ createInterface: require("node:readline").createInterface });
      case "path": {
        const { basename, dirname, join, resolve, sep } = require("node:path");
        return this.#only({ basename, dirname, join, resolve, sep });
      }
      case "os":
        return this.#only({ EOL: "\n", platform: () => process.platform });
      case "process":
        return this.#process;
      default:
        return this.#refuse();
    }
  }
}

/**
 * @template T
 * @param {() => T} make
 */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

module.exports = { Host };
