// Reads arguments and writes results.
"use strict";

const fs = require("node:fs");

const MOST_DEPTH = 1000;

/** A longer result is written in parts, so that its text takes little memory. */
const MOST_BUFFERED = 1 << 16;

/** @typedef {(value: object) => unknown} StandIn gives what to write for a node, or undefined */

/** A value cannot be taken from the function. */
class Mismatch extends Error {}

/**
 * An integer that a Number cannot hold exactly becomes a BigInt.
 * @param {string} line
 * @param {JSON} json of the solver's realm, so that the arrays are its own
 * @returns {any[]}
 */
function decode(line, json) {
  if (!/\d{16}|NaN|Infinity/.test(line)) return json.parse(line);
  // A string with this start carries what JSON cannot.
  const mark = `number ${Math.random()}:`;
  const marked = line.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[^[\]{}:,]+/g, (word) => {
    if (/^-?\d+$/.test(word)) return Number.isSafeInteger(+word) ? word : `"${mark}${word}"`;
    return /^(?:NaN|-?Infinity)$/.test(word) ? `"${mark}${word}"` : word;
  });
  return json.parse(marked, (_, value) => {
    if (typeof value !== "string" || !value.startsWith(mark)) return value;
    return (/\d$/.test(value) ? BigInt : Number)(value.slice(mark.length));
  });
}

/**
 * Writes a value and a line end. Where it does not fit, nothing of it stays written.
 * @param {number} descriptor
 * @param {unknown} value
 * @param {StandIn} standIn
 */
function writeLine(descriptor, value, standIn) {
  let [buffered, written] = ["", 0];
  const put = (/** @type {string} */ text) => {
    buffered += text;
    if (buffered.length < MOST_BUFFERED) return;
    fs.writeFileSync(descriptor, buffered);
    [buffered, written] = ["", written + Buffer.byteLength(buffered)];
  };
  try {
    write(put, value, standIn, 0);
  } catch (error) {
    if (written) fs.ftruncateSync(descriptor, fs.fstatSync(descriptor).size - written);
    throw error;
  }
  fs.writeFileSync(descriptor, `${buffered}\n`);
}

/**
 * @param {unknown} value
 * @param {StandIn} standIn
 */
function encode(value, standIn) {
  let whole = "";
  write((text) => (whole += text), value, standIn, 0);
  return whole;
}

/**
 * @param {(text: string) => unknown} put
 * @param {any} value
 * @param {StandIn} standIn
 * @param {number} depth
 * @returns {unknown}
 */
function write(put, value, standIn, depth) {
  switch (typeof value) {
    case "number":
      // Past 2^53, String rounds off digits that the number has.
      return put(
        String(Math.abs(value) > 2 ** 53 && Math.abs(value) <= 2 ** 64 ? BigInt(value) : value),
      );
    case "bigint":
    case "boolean":
      return put(String(value));
    case "string":
      return put(JSON.stringify(value));
    case "undefined":
      throw new Mismatch("hole");
  }
  if (value === null) return put("null");
  if (depth > MOST_DEPTH) throw new Mismatch("too-deep");
  const kind = kindOf(value);
  const other = kind === "Object" ? standIn(value) : undefined;
  if (other !== undefined) return write(put, other, standIn, depth + 1);
  let separator = "";
  if (kind === "Map" || kind === "Object") {
    put("{");
    for (const [key, item] of kind === "Map" ? value : Object.entries(value)) {
      put(`${separator}${JSON.stringify(String(key))}:`);
      write(put, item, standIn, depth + 1);
      separator = ",";
    }
    return put("}");
  }
  put("[");
  for (const item of items(value)) {
    put(separator);
    write(put, item, standIn, depth + 1);
    separator = ",";
  }
  return put("]");
}

/**
 * @param {any} value
 * @returns {Iterable<unknown>}
 */
function items(value) {
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    return /** @type {Iterable<unknown>} */ (value);
  }
  throw new Mismatch(`type\t${kindOf(value)}`);
}

/** @param {unknown} value */
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

module.exports = { Mismatch, decode, encode, kindOf, writeLine };
