// Runs Pyodide, away from the page, from the files that the page hands over.
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Part } from "./files.ts";
import type { Reply, Request } from "./protocol.ts";

const LOCAL = "file:///pyodide/";
/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const LARGE_MEMORY = 256 * 2 ** 20;
/** Past this Python gets a MemoryError. Left to take 4 GB, it could have the whole tab closed. */
const MOST_MEMORY = 2 ** 30;
const PAGE = 2 ** 16;

const DISPATCH = `
import importlib, json, pkgutil, traceback

def dispatcher(post, preload):
    dumps, loads, format_exc = json.dumps, json.loads, traceback.format_exc
    for name in preload.split():
        importlib.import_module(name)

    def dispatch(name, argument):
        try:
            send = lambda message: post("message", dumps(message, allow_nan=False))
            result = pkgutil.resolve_name(name)(loads(argument), send)
            post("result", dumps(result, allow_nan=False))
        except Exception:
            post("exception", format_exc())

    return dispatch

dispatcher
`;

type Unzipped = Record<string, Uint8Array<ArrayBuffer>>;
type Emscripten = { HEAPU8: Uint8Array; LDSO: { loadedLibsByName: object } };

let emscripten: Emscripten;
let dispatch: (name: string, json: string) => void;
let snapshot: { memory: Uint8Array; libraries: number } | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

function libraries(): number {
  return Object.keys(emscripten.LDSO.loadedLibsByName).length;
}

/** Whether putting the snapshot back would not be enough. */
function isWorn(): boolean {
  const grown = emscripten.HEAPU8.length > LARGE_MEMORY;
  return grown || (snapshot !== undefined && snapshot.libraries !== libraries());
}

function post(kind: "message" | "result" | "exception", text: string): void {
  if (kind === "exception") reply({ kind, text });
  else reply({ kind, json: text, worn: kind === "result" && isWorn() });
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

async function startPyodide(files: Unzipped): Promise<PyodideAPI> {
  limitMemory();
  // Pyodide asks for its files by address. It gets these, and reaches no server.
  globalThis.fetch = (address) => {
    const file = files[String(address).replace(LOCAL, "")];
    if (!file) return Promise.reject(new TypeError("Python has no network here"));
    return Promise.resolve(new Response(file, { headers: { "Content-Type": "application/wasm" } }));
  };
  // Pyodide only logs a failure to compile, and then waits for ever.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new Error("WebAssembly is too old");
  const module = (name: string) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const load: typeof loadPyodide = (await module("pyodide.mjs")).loadPyodide;
  return await load({
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    indexURL: LOCAL,
    packageBaseUrl: LOCAL,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    jsglobals: {},
  });
}

async function start({ files, preload, isolated }: Request & { kind: "start" }): Promise<void> {
  files.delete("worker");
  const archives = new Map<Part, Unzipped>();
  for (const [part, file] of files) {
    try {
      archives.set(part, unzipSync(new Uint8Array(await file.arrayBuffer())) as Unzipped);
    } catch {
      return reply({ kind: "damaged", part });
    }
  }
  const pyodide = await startPyodide(archives.get("pyodide")!);
  archives.delete("pyodide");
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, content] of [...archives.values()].flatMap(Object.entries)) {
    const path = `${packages}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  dispatch = pyodide.runPython(DISPATCH)(post, preload.join(" "));
  emscripten = (pyodide as unknown as { _module: Emscripten })._module;
  if (isolated) snapshot = { memory: emscripten.HEAPU8.slice(), libraries: libraries() };
  reply({ kind: "result", json: "null" });
}

function call({ name, json }: Request & { kind: "call" }): void {
  dispatch(name, json);
  // All of Python's state is in this memory: names, modules, settings and seeds.
  if (snapshot && !isWorn()) {
    emscripten.HEAPU8.set(snapshot.memory);
    emscripten.HEAPU8.fill(0, snapshot.memory.length);
  }
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    if (data.kind === "start") await start(data);
    else call(data);
  } catch (error) {
    reply({ kind: "crash", text: String(error) });
  }
};
