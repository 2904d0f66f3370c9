// Prints, for each stylesheet or script that is named, what it uses and Safari 16.0 lacks.
import { usedByScripts } from "./scripts.ts";
import { usedByStyles } from "./styles.ts";
import { isMissing, type Use } from "./support.ts";

const styles = Deno.args.filter((path) => path.endsWith(".css"));
const scripts = Deno.args.filter((path) => !styles.includes(path));
const uses = [
  ...styles.map((path) => usedByStyles(Deno.readTextFileSync(path))),
  ...usedByScripts(scripts),
];
const missing = (used: Use[]) => used.filter(({ feature }) => isMissing(feature));
const faults = [...styles, ...scripts].map((path, index) => [path, missing(uses[index])]);
console.log(JSON.stringify(Object.fromEntries(faults)));
