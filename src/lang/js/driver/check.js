// A compile server, as docs/drivers.md describes one. It checks the syntax of files, and runs none.
// Its arguments are the names that stand around each file's code.
"use strict";

const fs = require("node:fs");
const readline = require("node:readline");
const vm = require("node:vm");

const parameters = process.argv.slice(2);

/** @param {string} file */
function compiles(file) {
  try {
    vm.compileFunction(fs.readFileSync(file, "utf8").replace(/^#!/, "//"), parameters);
    return true;
  } catch {
    return false;
  }
}

/** @type {string[]} */
const request = [];
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  request.push(line);
  if (request.length > Number(request[0])) {
    const files = request.splice(0).slice(1);
    fs.writeSync(1, files.every(compiles) ? "ok\n" : "failed\n");
  }
});
