// Builds nodes from rows, and walks them back into rows. docs/drivers.md has the form.
"use strict";

const vm = require("node:vm");
const nested = require("./nested.js");
const { Mismatch, kindOf } = require("./values.js");

/** @typedef {"value" | "flag" | "link" | "links"} FieldKind */
/** @typedef {{ name: string, fields: [string, FieldKind][] }} NodeClass */
/** @typedef {{ kind: string, class?: string, depth?: number }} Kind */
/** @typedef {Record<string, new (val?: unknown) => any>} Classes */

const DEFAULTS = { value: "0", flag: "false", link: "null", links: "[]" };

/**
 * A script that makes LeetCode's class anew each time, since a solver may add to it.
 * @param {NodeClass} node
 */
function define({ name, fields }) {
  const parameters = fields.map(([field, kind]) => `${field} = ${DEFAULTS[kind]}`);
  const body = fields.map(([field]) => `this.${field} = ${field};`).join("");
  const code = `(class ${name} { constructor(${parameters}) { ${body} } })`;
  return new vm.Script(code, { filename: __filename });
}

/** The nodes of one line. */
class Nodes {
  /** @type {any[]} */
  #given = [];
  /** @type {Map<unknown, number>} */
  #ids = new Map();
  #shapes;
  #classes;

  /**
   * @param {NodeClass[]} shapes
   * @param {Classes} classes as the solver's file sees them
   */
  constructor(shapes, classes) {
    this.#shapes = shapes;
    this.#classes = classes;
  }

  /**
   * Puts nodes in place of the arguments that stand for them.
   * @param {unknown[]} values
   * @param {Kind[]} kinds
   */
  convert(values, kinds) {
    for (let at = 0; at < Math.min(values.length, kinds.length); at++) {
      const { depth } = kinds[at];
      if (depth !== undefined) values[at] = this.#read(values[at], kinds[at], depth);
    }
    return values;
  }

  /**
   * @param {any} value
   * @param {Kind} kind
   * @param {number} depth
   * @returns {unknown}
   */
  #read(value, kind, depth) {
    if (value === null) return null;
    if (depth > 0) {
      return Array.isArray(value) ? value.map((item) => this.#read(item, kind, depth - 1)) : value;
    }
    const shape = this.#shapes.find(({ name }) => name === kind.class);
    if (!shape) return nested.build(value, this.#classes.NestedInteger);
    const [given, rows] = [this.#given, value.slice(1)];
    for (const [id, val] of rows) given[id] = new this.#classes[shape.name](val);
    const link = (/** @type {number | null} */ id) => (id === null ? null : given[id]);
    shape.fields.forEach(([field, holds], at) => {
      for (const row of rows) {
        const item = row[at + 1];
        given[row[0]][field] = holds === "link" ? link(item) : holds === "links" ? item.map(link) : item;
      }
    });
    return given[value[0]];
  }

  /**
   * What is written for an object that is a node or a NestedInteger, and else undefined. A node is
   * known by its fields, since it may be a plain object.
   * @param {any} value
   * @param {Kind} kind that was declared for it
   * @returns {unknown}
   */
  standIn(value, kind) {
    if (typeof value.isInteger === "function") {
      return value.isInteger() ? value.getInteger() : value.getList();
    }
    if (!("val" in value)) return undefined;
    const fitting = this.#shapes.filter(({ fields }) =>
      fields.some(([field, holds]) => holds.startsWith("link") && field in value),
    );
    const shape = fitting.find(({ name }) => name === kind.class) ?? fitting[0];
    return shape && { "#node": shape.name, rows: this.#rows(value, shape) };
  }

  /**
   * @param {any} first
   * @param {NodeClass} shape
   */
  #rows(first, { fields }) {
    const ids = this.#ids;
    for (let id = ids.size; id < this.#given.length; id++) ids.set(this.#given[id], id);
    /** @type {Map<any, number>} */
    const reached = new Map();
    const link = (/** @type {unknown} */ node) => {
      if (node === null || node === undefined) return null;
      if (kindOf(node) !== "Object") throw new Mismatch("bad-link");
      if (!reached.has(node)) reached.set(node, ids.get(node) ?? -1 - reached.size);
      return reached.get(node);
    };
    link(first);
    const rows = [];
    for (const [node, id] of reached) {
      /** @type {unknown[]} */
      const row = [id];
      for (const [field, holds] of fields) {
        const item = node[field];
        if (holds === "link") row.push(link(item));
        else if (holds === "links") row.push(Array.from(item ?? [], link));
        else row.push(holds === "flag" ? Boolean(item) : item);
      }
      rows.push(row);
    }
    return rows;
  }
}

module.exports = { Nodes, define };
