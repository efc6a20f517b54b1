// LeetCode's NestedInteger, which holds an integer or a list of its like.
"use strict";

/** A new class each time, since a solver may add to it. */
function define() {
  return class NestedInteger {
    /** @type {number | null} */
    integer;
    /** @type {NestedInteger[]} */
    list = [];

    /** @param {number | null} value */
    constructor(value = null) {
      this.integer = value;
    }

    isInteger() {
      return this.integer !== null;
    }

    getInteger() {
      return this.integer;
    }

    /** @param {number} value */
    setInteger(value) {
      [this.integer, this.list] = [value, []];
    }

    /** @param {NestedInteger} item */
    add(item) {
      this.integer = null;
      this.list.push(item);
    }

    getList() {
      return this.list;
    }
  };
}

/**
 * @param {unknown} value
 * @param {new () => any} NestedInteger the solver's own, or that of `define`
 */
function build(value, NestedInteger) {
  const made = new NestedInteger();
  if (Array.isArray(value)) value.forEach((item) => made.add(build(item, NestedInteger)));
  else made.setInteger(value);
  return made;
}

module.exports = { build, define };
