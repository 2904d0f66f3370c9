// Python in a worker of its own. Nothing is loaded until `start` or `call`.
import { type Bundle, DownloadFailed, forget, load, type Progress } from "./files.ts";
import type { Reply, Request } from "./protocol.ts";

/** `stop` was called. */
export class Stopped extends Error {}
/** The browser cannot run Pyodide, or a preloaded module failed. */
export class StartFailed extends Error {}
/** The interpreter itself died in a call. The next call starts another. */
export class Crashed extends Error {}
/** The function raised an exception. The message is its traceback. */
export class PythonError extends Error {}

export interface Options {
  /** Modules to import while starting, so that the first call is as quick as the rest. */
  preload?: string[];
  /** After each call, put the interpreter back as it was when it had started. */
  isolated?: boolean;
}

/** One worker, from its download until it is stopped. */
class Session {
  readonly ready: Promise<unknown>;
  readonly watchers = new Set<Progress>();
  /** The end of the calls that are waiting, which run one at a time. */
  queue: Promise<unknown> = Promise.resolve();
  ended?: Error;
  worn = false;
  #worker?: Worker;
  #download = new AbortController();
  #reject?: (error: Error) => void;

  constructor(bundle: Bundle, options: Options) {
    this.ready = new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#start(bundle, options).then(resolve, (error) => {
        const known = error instanceof DownloadFailed || error instanceof Stopped;
        const failure = known ? error : new StartFailed(error.message);
        this.end(failure);
        reject(failure);
      });
    });
  }

  async #start(bundle: Bundle, { preload = [], isolated = false }: Options): Promise<void> {
    const progress: Progress = (...bytes) => this.watchers.forEach((watcher) => watcher(...bytes));
    const files = await load([bundle], progress, this.#download.signal);
    if (this.ended) return;
    this.#worker = new Worker(URL.createObjectURL(files.get("worker")!), { type: "module" });
    await this.ask({ kind: "start", files, preload, isolated });
  }

  ask<Result, Message>(request: Request, onMessage?: (message: Message) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      const worker = this.#worker!;
      this.#reject = reject;
      worker.onerror = ({ message }) => this.end(new Crashed(message));
      worker.onmessage = async ({ data }: MessageEvent<Reply>) => {
        if (this.ended) return;
        if (data.kind === "message") onMessage?.(JSON.parse(data.json));
        else if (data.kind === "result") {
          this.worn ||= Boolean(data.worn);
          resolve(JSON.parse(data.json));
        } else if (data.kind === "damaged") {
          await forget([data.part]);
          this.end(new DownloadFailed(`The file of ${data.part} is damaged`));
        } else if (data.kind === "exception") reject(new PythonError(data.text));
        else this.end(new Crashed(data.text));
      };
      worker.postMessage(request);
    });
  }

  end(reason: Error): void {
    this.ended ??= reason;
    this.#download.abort();
    this.#worker?.terminate();
    this.#reject?.(this.ended);
  }
}

export class Interpreter {
  #session?: Session;

  constructor(private bundle: Bundle, private options: Options = {}) {}

  /**
   * Resolves when Python is ready, at once if it already is. When `progress` reaches the total,
   * Python itself is starting. Rejects with DownloadFailed, StartFailed or Stopped.
   */
  async start(progress?: Progress): Promise<void> {
    const session = this.#current();
    if (progress) session.watchers.add(progress);
    try {
      await session.ready;
    } finally {
      if (progress) session.watchers.delete(progress);
    }
  }

  /**
   * Call `name(argument, send)`, where `name` is such as "package.module.function". What it passes
   * to `send` reaches `onMessage` at once. The argument, the messages and the result are JSON.
   * Rejects as `start` does, or with PythonError or Crashed.
   */
  call<Result = unknown, Message = unknown>(
    name: string,
    argument: unknown,
    onMessage?: (message: Message) => void,
  ): Promise<Result> {
    const session = this.#current();
    const request: Request = { kind: "call", name, json: JSON.stringify(argument ?? null) };
    const result = Promise.all([session.ready, session.queue])
      .then(() => session.ask<Result, Message>(request, onMessage));
    session.queue = result.catch(() => {});
    return result;
  }

  /** End the worker. Every call that is running or waiting rejects with Stopped. */
  stop(): void {
    this.#session?.end(new Stopped());
  }

  #current(): Session {
    const old = this.#session;
    if (old && !old.ended && !old.worn) return old;
    old?.queue.then(() => old.end(new Stopped()));
    return this.#session = new Session(this.bundle, this.options);
  }
}
