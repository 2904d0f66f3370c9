// Prints where each npm package that the site takes files from lies in Deno's cache.
import { createRequire } from "node:module";
import { dirname } from "node:path";
// Importing from a package is what makes Deno fetch it.
import axe from "axe-core/package.json" with { type: "json" };
import fflate from "fflate/package.json" with { type: "json" };
import katex from "katex/package.json" with { type: "json" };
import pyodide from "pyodide/package.json" with { type: "json" };
import serif from "serif/package.json" with { type: "json" };

const require = createRequire(import.meta.url);
const folders = [axe, fflate, pyodide, katex, serif].map(({ name }) => [
  name,
  dirname(require.resolve(`${name}/package.json`)),
]);
// This one does not export its package.json. Its entry point is dist/index.cjs.
folders.push(["codemirror", dirname(dirname(require.resolve("@codemirror/view")))]);
console.log(JSON.stringify(Object.fromEntries(folders)));
