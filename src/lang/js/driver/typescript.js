// Lets Node.js load the copies of TypeScript files, whose types banrye has taken out. As a program,
// it checks the syntax of the files that it is given.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

// The loader is on the stack of every uncaught error. Compiled under a name of its own, it shows no
// path of the cache there.
/** @type {any} */ (require).extensions[".ts"] = vm.compileFunction(
  'loaded._compile(fs.readFileSync(file, "utf8"), file, "commonjs");',
  ["loaded", "file"],
  { filename: "typescript-loader", contextExtensions: [{ fs }] },
);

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
