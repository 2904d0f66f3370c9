const scripts = new Map<string, Promise<void>>();

/** Run a script once, by its address from the root of the site. After a failure it can be retried. */
export function loadScript(address: string): Promise<void> {
  const load = (resolve: () => void, reject: (error: Error) => void) => {
    const book = document.querySelector<HTMLScriptElement>("script[src$='assets/book.js']")!;
    const script = document.head.appendChild(document.createElement("script"));
    script.onload = resolve;
    script.onerror = () => {
      scripts.delete(address);
      script.remove();
      reject(new Error(`${address} could not be loaded`));
    };
    script.src = new URL(`../${address}`, book.src).href;
  };
  if (!scripts.has(address)) scripts.set(address, new Promise(load));
  return scripts.get(address)!;
}
