// Reads a JSON list of formulas, and prints the HTML or the error for each.
import katex from "katex";

function typeset(tex: string): { html: string } | { error: string } {
  try {
    const strict = (code: string) => (code === "unicodeTextInMathMode" ? "error" : "ignore");
    return { html: katex.renderToString(tex, { strict }) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

const formulas: string[] = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(formulas.map(typeset)));
