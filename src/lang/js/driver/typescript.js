// Lets Node.js load the copies of TypeScript files, whose types banrye has taken out. As a program,
// it checks the syntax of the files that it is given.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

/** @type {any} */ (require).extensions[".ts"] = (
  /** @type {any} */ loaded,
  /** @type {string} */ file,
) => loaded._compile(fs.readFileSync(file, "utf8"), file, "commonjs");

for (const filename of require.main === module ? process.argv.slice(2) : []) {
  try {
    const text = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
    vm.compileFunction(text, [], { filename });
  } catch (error) {
    const words = `${error instanceof Error ? error.stack : error}`;
    fs.writeSync(2, `${words.replace(/\n +at .*/g, "")}\n`);
    process.exit(1);
  }
}
