// The build need not know where the site will be served, so the address of the wheel is
// put right here: in the install lines, and in a notebook as it is downloaded.

const WHEEL = /https?:\/\/[^\s"]+\/(prmlbook-[\w.-]+\.whl)/g;

function withOwnAddress(text: string): string {
  const script = document.querySelector<HTMLScriptElement>('script[src$="assets/book.js"]')!;
  return text.replace(WHEEL, (_, wheel) => new URL(`../${wheel}`, script.src).href);
}

async function downloadNotebook(link: HTMLAnchorElement): Promise<void> {
  const notebook = withOwnAddress(await (await fetch(link.href)).text());
  const copy = document.createElement("a");
  copy.download = link.pathname.split("/").at(-1)!;
  copy.href = URL.createObjectURL(new Blob([notebook], { type: "application/x-ipynb+json" }));
  copy.click();
}

export function setUpInstallLines(): void {
  for (const code of document.querySelectorAll("code")) {
    if (code.textContent.match(WHEEL)) code.textContent = withOwnAddress(code.textContent);
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href$=".ipynb"]')) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      downloadNotebook(link);
    });
  }
}
