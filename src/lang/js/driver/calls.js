// Calls the solver's function once for each line of standard input.
"use strict";

const fs = require("node:fs");
const nodes = require("./nodes.js");
const { compile } = require("./realm.js");
const { Unfit, decode, encode } = require("./values.js");

/** @typedef {import("./realm.js").Realm} Realm */

/**
 * @typedef {object} Signature
 * @property {string} name
 * @property {number} least arguments
 * @property {number | null} most arguments
 * @property {string[]} types of the parameters, as JSDoc has them, or empty
 * @property {string} returns likewise
 */

const RESULTS = 3;

/** Code without these leaves nothing behind but new globals. */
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
   * @param {Signature} signature
   */
  constructor(file, text, signature) {
    this.file = file;
    this.signature = signature;
    this.script = compile(file, text, `return [${signature.name}, { ListNode, TreeNode }]`);
    this.usesNodes = /ListNode|TreeNode/.test(text + signature.types);
    this.needsOwnRealm = MAY_CHANGE_BUILT_INS.test(text);
  }

  /** @param {(isFirst: boolean) => Realm} makeRealm */
  answerAll(makeRealm) {
    const lines = fs.readFileSync(0, "utf8").split("\n").slice(0, -1);
    if (lines.length === 1 || this.needsOwnRealm) {
      for (const line of lines) this.answer(line, makeRealm(lines.length === 1));
      return;
    }
    const realm = makeRealm(true);
    const known = new Set(Object.keys(realm.global));
    for (const line of lines) {
      this.answer(line, realm);
      for (const name of Object.keys(realm.global)) {
        if (!known.has(name)) delete realm.global[name];
      }
    }
  }

  /**
   * @param {string} line
   * @param {Realm} realm
   */
  answer(line, realm) {
    fs.writeFileSync(RESULTS, `${this.call(line, realm)}\n`);
  }

  /**
   * @param {string} line
   * @param {Realm} realm
   */
  call(line, realm) {
    const given = decode(line, realm.global.JSON);
    // Running the file again is what gives each call fresh variables.
    const supplied = this.usesNodes ? nodes.classes() : {};
    const [solve, classes] = realm.load(this.script, this.file, false, supplied);
    const misfit =
      this.countMisfit(given.length) ?? nodes.convert(given, this.signature.types, classes);
    if (misfit) return `!misfit ${misfit}`;

    let result = solve(...given);
    let type = this.signature.returns;
    if (result === undefined) {
      if (!this.isJudgedOnArgument(given, line, realm)) {
        return "!result the function returned undefined; is a `return` missing?";
      }
      [result, type] = [given[0], this.signature.types[0] ?? ""];
    }
    try {
      return encode(result, type);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      return `!result the result cannot be compared: ${error.message}`;
    }
  }

  /** @param {number} count */
  countMisfit(count) {
    const { least, most } = this.signature;
    if (least <= count && count <= (most ?? count)) return undefined;
    const takes = count < least ? least : most;
    return `the function takes ${takes} argument${takes === 1 ? "" : "s"}, but the case has ${count}`;
  }

  /**
   * Where the function is known to return nothing, or nothing is known and it changed the list.
   * @param {unknown[]} given
   * @param {string} line
   * @param {Realm} realm
   */
  isJudgedOnArgument([first], line, realm) {
    const { returns } = this.signature;
    if (typeof first !== "object" || returns)
      return typeof first === "object" && returns === "void";
    const { isDeepStrictEqual } = require("node:util");
    return Array.isArray(first) && !isDeepStrictEqual(first, decode(line, realm.global.JSON)[0]);
  }
}

module.exports = { Calls };
