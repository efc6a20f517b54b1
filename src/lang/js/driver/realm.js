// A set of globals and built-ins in which the solver's file runs.
"use strict";

const path = require("node:path");
const vm = require("node:vm");

/** Gives a context with an ordinary global object, which is much faster. Node.js 18 lacks it. */
const PLAIN = /** @type {any} */ (vm).constants?.DONT_CONTEXTIFY;
const GLOBAL = new vm.Script("globalThis");

/**
 * Wraps a file as CommonJS does. Names given from outside it can be declared again within.
 * @param {string} file
 * @param {string} text
 * @param {string} ending runs after the file, in its scope
 * @param {string[]} given the names that `Realm.load` supplies
 */
function compile(file, text, ending, given = []) {
  const start = `({ ${given} }) => function (exports, require, module, __filename, __dirname)`;
  const code = `${start} {\n${text.replace(/^#!/, "//")}\n;${ending}}`;
  return new vm.Script(code, { filename: file, lineOffset: -1 });
}

class Realm {
  /** @type {Function | undefined} that of the file that was loaded last */
  require;

  /**
   * @param {(script: vm.Script) => any} run
   * @param {() => Function} makeRequire
   */
  constructor(run, makeRequire) {
    this.run = run;
    this.makeRequire = makeRequire;
    /** @type {any} */
    this.global = run(GLOBAL);
  }

  /** @param {() => Function} makeRequire */
  static own(makeRequire) {
    return new Realm((script) => script.runInThisContext(), makeRequire);
  }

  /**
   * @param {PropertyDescriptorMap} globals
   * @param {() => Function} makeRequire
   */
  static create(globals, makeRequire) {
    const context = vm.createContext(PLAIN ?? {});
    const realm = new Realm((script) => script.runInContext(context), makeRequire);
    Object.defineProperties(context, { ...globals, global: variable(realm.global) });
    return realm;
  }

  /**
   * The globals that Node.js adds to the language. Each is fetched only when it is first used.
   * @returns {PropertyDescriptorMap}
   */
  static nodeGlobals() {
    Realm.standard ??= new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
    const names = Object.getOwnPropertyNames(globalThis).filter(
      (name) => name === "console" || !Realm.standard?.has(name),
    );
    return Object.fromEntries(names.map((name) => [name, onDemand(name)]));
  }

  /** @type {Set<string> | undefined} */
  static standard;

  /**
   * Makes a global of a package's member, or of lodash as a whole. It is loaded when first used.
   * @param {string} name
   * @param {string} library
   */
  provide(name, library) {
    const set = (/** @type {unknown} */ value) =>
      void Object.defineProperty(this.global, name, variable(value));
    const get = () => {
      // Lodash looks at `_` while it loads.
      set(undefined);
      const loaded = (this.require ?? this.makeRequire())(library);
      set(name === "_" ? loaded : loaded[name]);
      return this.global[name];
    };
    Object.defineProperty(this.global, name, { configurable: true, get, set });
  }

  /**
   * Runs what `compile` made, and gives what its ending returns.
   * @param {vm.Script} script
   * @param {string} file
   * @param {boolean} isMain
   * @param {object} given
   */
  load(script, file, isMain, given = {}) {
    const module = { exports: new this.global.Object(), filename: file };
    const require = (this.require = this.makeRequire());
    if (isMain) Object.assign(require, { main: module });
    const body = this.run(script)(given);
    return body.call(module.exports, module.exports, require, module, file, path.dirname(file));
  }
}

/**
 * @param {unknown} value
 * @returns {PropertyDescriptor}
 */
function variable(value) {
  return { value, writable: true, configurable: true };
}

/**
 * One of this context's globals, for another context.
 * @param {string} name
 * @returns {PropertyDescriptor}
 */
function onDemand(name) {
  return {
    configurable: true,
    get: () => Reflect.get(globalThis, name),
    set(value) {
      Object.defineProperty(this, name, variable(value));
    },
  };
}

module.exports = { Realm, compile, variable };
