// Calls the solver's function, or its class, once for each line of standard input.
"use strict";

const { isAscii } = require("node:buffer");
const fs = require("node:fs");
const meter = require("./meter.js");
const nested = require("./nested.js");
const { Nodes, define } = require("./nodes.js");
const { compile } = require("./realm.js");
const { Mismatch, decode, encode, kindOf, writeLine } = require("./values.js");

/** @typedef {import("./realm.js").Realm} Realm */
/** @typedef {import("./nodes.js").Kind} Kind */

/**
 * @typedef {object} Task
 * @property {string} callee an expression for the function or the class
 * @property {[string, string][]} libraries each name that a package is to supply, and the package
 */

/**
 * @typedef {object} Method
 * @property {string} name
 * @property {Kind[]} parameters
 * @property {number} required
 * @property {boolean} is_variadic
 * @property {Kind} result
 */

/**
 * @typedef {object} Interface as docs/drivers.md describes it
 * @property {string | null} class
 * @property {Method[]} methods
 * @property {import("./nodes.js").NodeClass[]} nodes
 * @property {boolean} returns_length
 */

const { RESULTS } = meter;

/**
 * Code without these most likely leaves nothing behind but new globals. Only a search, which makes
 * many calls at once, goes by that: what it finds is confirmed alone, as every stored case is run.
 */
const MAY_CHANGE_BUILT_INS = new RegExp(
  [
    /prototype|__proto__|\b(?:global|globalThis|eval|Function|Reflect|require)\b/,
    /\b(?:Object\s*\.\s*(?:define|assign|freeze|[gs]etProto)|delete\s+[A-Z])/,
    /\b(?:Array|BigInt|JSON|Map|Math|Number|Object|Set|String|console|process)\s*(?:\.\s*\w+\s*|\[.*\]\s*)*[-+|&?]*=[^=]/,
  ]
    .map((part) => part.source)
    .join("|"),
);

class Calls {
  /**
   * @param {string} file
   * @param {string} text
   * @param {[Task, Interface]} told
   */
  constructor(file, text, [task, described]) {
    this.file = file;
    this.libraries = task.libraries;
    this.described = described;
    const words = text + JSON.stringify(described.methods);
    const used = described.nodes.filter(({ name }) => words.includes(name));
    /** @type {Map<string, (realm: Realm) => unknown>} */
    this.makers = new Map();
    for (const node of used) {
      const script = define(node);
      this.makers.set(node.name, (realm) => realm.run(script));
    }
    if (/NestedInteger|"nested"/.test(words)) this.makers.set("NestedInteger", nested.define);
    const names = [...this.makers.keys()];
    const ending = `return [${task.callee}, { ${names} }]`;
    this.script = compile(file, text, ending, [...new Set([...names, "Node", "_Node"])]);
    this.needsOwnRealm = MAY_CHANGE_BUILT_INS.test(text);
  }

  /** @param {(isFirst: boolean) => Realm} makeRealm */
  answerAll(makeRealm) {
    const lines = readCalls();
    if (lines.length === 1) {
      // The text is read again if it is needed, so that the solver's memory does not hold it.
      this.answer(() => lines.pop() ?? readCalls()[0], makeRealm(true));
      return;
    }
    if (this.needsOwnRealm) {
      for (const line of lines) this.answer(() => line, makeRealm(false));
      return;
    }
    const realm = makeRealm(true);
    const known = new Set(Object.keys(realm.global));
    for (const line of lines) {
      this.answer(() => line, realm);
      for (const name of Object.keys(realm.global)) {
        if (!known.has(name)) delete realm.global[name];
      }
    }
  }

  /**
   * @param {() => string} line gives the text of the call
   * @param {Realm} realm
   */
  answer(line, realm) {
    const given = decodeCall(line, realm);
    const supplied = Object.fromEntries([...this.makers].map(([name, make]) => [name, make(realm)]));
    // LeetCode has renamed this class, and solvers use either name.
    supplied.Node ??= supplied._Node;
    supplied._Node ??= supplied.Node;
    for (const [name, library] of this.libraries) realm.provide(name, library);
    meter.collect();
    meter.resume();
    // Running the file again is what gives each call fresh variables.
    const [callee, classes] = realm.load(this.script, this.file, false, supplied);
    meter.pause();
    const nodes = new Nodes(this.described.nodes, classes);
    try {
      if (this.described.class) this.callClass(callee, given, nodes);
      else this.callFunction(callee, given, nodes, () => decodeCall(line, realm)[0]);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      fs.writeFileSync(RESULTS, `!result ${error.message}\n`);
    }
  }

  /**
   * @param {Function} solve
   * @param {unknown[]} given
   * @param {Nodes} nodes
   * @param {() => unknown} firstAsGiven
   */
  callFunction(solve, given, nodes, firstAsGiven) {
    const [method] = this.described.methods;
    const misfit = countMisfit(method, given.length);
    if (misfit) return fs.writeFileSync(RESULTS, `!misfit ${misfit}\n`);
    nodes.convert(given, method.parameters);

    meter.resume();
    let result = solve(...given);
    meter.pause();
    let kind = method.result;
    if (isJudgedOnArgument(method, result, given[0], firstAsGiven)) {
      [result, kind] = [given[0], method.parameters[0] ?? kind];
    } else if (result === undefined) {
      throw new Mismatch("undefined");
    } else if (this.described.returns_length && Array.isArray(given[0])) {
      // What lies past the length may be anything, even a hole.
      result = [result, given[0].slice(0, Number(result))];
    }
    writeLine(RESULTS, result, (value) => nodes.standIn(value, kind));
  }

  /**
   * @param {new (...values: unknown[]) => any} Class
   * @param {any[]} given the constructor's arguments, and then each call's name and arguments
   * @param {Nodes} nodes
   */
  callClass(Class, [first, ...calls], nodes) {
    const [start, ...others] = this.described.methods;
    // Of two methods with one name, the earlier one hides the other.
    const methods = new Map(others.reverse().map((method) => [method.name, method]));
    const methodOf = (/** @type {string} */ name) => methods.get(name) ?? start;
    nodes.convert(first, start.parameters);
    for (const [name, values] of calls) nodes.convert(values, methodOf(name).parameters);

    const results = ["null"];
    meter.resume();
    try {
      const object = new Class(...first);
      for (const [name, values] of calls) {
        results.push(encodeResult(object[name](...values), methodOf(name).result, nodes));
      }
    } finally {
      meter.pause();
    }
    fs.writeFileSync(RESULTS, `[${results}]\n`);
  }
}

/**
 * @param {Method} method
 * @param {number} count
 */
function countMisfit({ required, parameters, is_variadic: isVariadic }, count) {
  if (required <= count && (isVariadic || count <= parameters.length)) return undefined;
  return `count\t${count < required ? required : parameters.length}\t${count}`;
}

/**
 * Where the function is known to return nothing, or nothing is known and it changed the list.
 * @param {Method} method
 * @param {unknown} result
 * @param {unknown} first
 * @param {() => unknown} firstAsGiven
 */
function isJudgedOnArgument({ result: { kind } }, result, first, firstAsGiven) {
  if (kind !== "unknown") return kind === "void" && typeof first === "object";
  if (result !== undefined || !Array.isArray(first)) return false;
  return !require("node:util").isDeepStrictEqual(first, firstAsGiven());
}

/**
 * A method with no type may return its object or its map by the way, which no judge reads.
 * @param {any} result
 * @param {Kind} kind
 * @param {Nodes} nodes
 */
function encodeResult(result, kind, nodes) {
  if (kind.kind === "void" || result === undefined) return "null";
  const standIn = (/** @type {object} */ value) => nodes.standIn(value, kind);
  const isUnread = kind.kind === "unknown" && /^(?:Object|Map|Set)$/.test(kindOf(result));
  return encode(isUnread ? (standIn(result) ?? `[object ${kindOf(result)}]`) : result, standIn);
}

/** The lines of standard input, which is left at its end. */
function readCalls() {
  const bytes = Buffer.allocUnsafeSlow(fs.fstatSync(0).size);
  if (fs.readSync(0, bytes) < bytes.length) fs.readSync(0, bytes, 0, bytes.length, 0);
  // A long Latin-1 string lies outside the heap, and so takes none of the solver's limit.
  return bytes.toString(isAscii?.(bytes) ? "latin1" : "utf8").split("\n").slice(0, -1);
}

/**
 * @param {() => string} line
 * @param {Realm} realm
 */
function decodeCall(line, realm) {
  const given = decode(line(), realm.global.JSON);
  // The engine keeps the subject of the last match, which would be the whole text.
  /^/.test("");
  return given;
}

module.exports = { Calls };
