"use strict";

const fs = require("node:fs");

/**
 * @param {string} name
 * @returns {string}
 */
function call(name) {
  const isOpen = (name.charCodeAt(name.length - 1) - 0xac00) % 28 === 0;
  return name + (isOpen ? "야!" : "아!");
}

const names = fs.readFileSync(0, "utf8").trim().split("\n").slice(1);
console.log(names.map(call).join("\n"));
