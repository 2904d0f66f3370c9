// Download a figure as SVG or PNG. Both start from the file that the build published, whose
// colours are plain and light whatever the page looks like.
import { fetchText } from "../reading/fetch_text.ts";
import { failureNote } from "../failure.ts";

const SVG = "image/svg+xml";
const PNG_SCALE = 3; // 288 dots to the inch

/** A live figure's file holds its first setting. Give it the one on the page. */
function copySetting(figure: HTMLElement, file: Document): void {
  const marks = figure.querySelectorAll("[data-mark]");
  const values = figure.querySelectorAll(".explorer-controls b");
  file.querySelectorAll("[data-mark]").forEach((mark, index) => {
    mark.setAttribute("d", marks[index].getAttribute("d")!);
  });
  file.querySelectorAll("[data-slider]").forEach((value, index) => {
    value.textContent = values[index].textContent;
  });
}

async function asPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  await new Promise((loaded, failed) => {
    Object.assign(image, { onload: loaded, onerror: failed, src: URL.createObjectURL(svg) });
  });
  const canvas = document.createElement("canvas");
  canvas.width = PNG_SCALE * image.width;
  canvas.height = PNG_SCALE * image.height;
  const context = canvas.getContext("2d")!;
  // The picture's size is rounded, which could leave a transparent edge.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((made, failed) => canvas.toBlob((png) => (png ? made(png) : failed())));
}

async function download(figure: HTMLElement, address: string, kind: "svg" | "png"): Promise<void> {
  const file = new DOMParser().parseFromString(await fetchText(address), SVG);
  // A network's sign-in page comes with no error status.
  if (!(file.documentElement instanceof SVGSVGElement)) throw new Error(`${address} is not SVG`);
  copySetting(figure, file);
  const svg = new Blob([new XMLSerializer().serializeToString(file)], { type: SVG });
  const name = address.split("/").pop()!.replace(/\.svg$/, "");
  const link = document.createElement("a");
  link.download = `${name}${figure.dataset.setting ?? ""}.${kind}`;
  link.href = URL.createObjectURL(kind === "svg" ? svg : await asPng(svg));
  link.click();
}

function setUp(links: Element): void {
  const link = links.querySelector("a")!;
  const failure = failureNote(
    "The figure could not be downloaded. Check your connection and try again.",
    "그림을 내려받지 못했다. 연결을 확인하고 다시 눌러 보자.",
  );
  const saveAs = (kind: "svg" | "png") => (event: Event) => {
    event.preventDefault();
    failure.remove();
    download(links.closest("figure")!, link.href, kind).catch(() => links.after(failure));
  };
  link.addEventListener("click", saveAs("svg"));
  links.querySelector("button")!.addEventListener("click", saveAs("png"));
}

export function setUpDownloads(): void {
  document.querySelectorAll(".figure-download").forEach(setUp);
}
