// The build need not know where the site will be served, so the address of the wheel is
// put right here: in the install lines, and in a notebook as it is downloaded.
import { failureNote } from "../failure.ts";
import { fetchText } from "./fetch_text.ts";

const WHEEL = /https?:\/\/[^\s"]+\/(prmlbook-[\w.-]+\.whl)/g;

function withOwnAddress(text: string): string {
  const script = document.querySelector<HTMLScriptElement>('script[src$="assets/book.js"]')!;
  return text.replace(WHEEL, (_, wheel) => new URL(`../${wheel}`, script.src).href);
}

async function downloadNotebook(link: HTMLAnchorElement): Promise<void> {
  const notebook = withOwnAddress(await fetchText(link.href));
  JSON.parse(notebook); // a network's sign-in page comes with no error status
  const copy = document.createElement("a");
  copy.download = link.pathname.split("/").at(-1)!;
  copy.href = URL.createObjectURL(new Blob([notebook], { type: "application/x-ipynb+json" }));
  copy.click();
}

function setUpDownload(link: HTMLAnchorElement): void {
  const failure = failureNote(
    "The notebook could not be downloaded. Check your connection and try again.",
    "노트북을 내려받지 못했다. 연결을 확인하고 다시 눌러 보자.",
  );
  link.addEventListener("click", (event) => {
    event.preventDefault();
    failure.remove();
    downloadNotebook(link).catch(() => link.parentElement!.after(failure));
  });
}

export function setUpInstallLines(): void {
  for (const code of document.querySelectorAll("code")) {
    if (code.textContent.match(WHEEL)) code.textContent = withOwnAddress(code.textContent);
  }
  document.querySelectorAll<HTMLAnchorElement>('a[href$=".ipynb"]').forEach(setUpDownload);
}
