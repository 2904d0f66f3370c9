// Prints where Pretendard lies in Deno's cache. Importing from it is what makes Deno fetch it.
import { createRequire } from "node:module";
import font from "pretendard/package.json" with { type: "json" };

console.log(createRequire(import.meta.url).resolve(`${font.name}/package.json`));
