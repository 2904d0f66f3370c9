// Search without a browser, for tests and benchmarks. The argument is a built index. Each line of
// input is a question in JSON, and each line of output its answer.

import { Engine } from "../search/engine.ts";
import { answer } from "../search/results.ts";

const engine = new Engine(JSON.parse(Deno.readTextFileSync(Deno.args[0])));
let unread = "";
for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  const lines = (unread + chunk).split("\n");
  unread = lines.pop()!;
  for (const line of lines) console.log(JSON.stringify(answer(JSON.parse(line), engine)));
}
