// A script of its own, so that KaTeX is fetched only when a reader types a derivation.
import katex from "katex";

Object.assign(globalThis, { katex });
