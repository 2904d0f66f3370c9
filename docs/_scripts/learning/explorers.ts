// Live figures. The build has drawn every setting; moving a slider picks one.
import { say } from "../say.ts";

interface Frames {
  strings: string[];
  /** For each setting, last slider fastest: indices of each mark's path, then each readout. */
  frames: number[][];
}

function setUp(figure: HTMLElement): void {
  const sliders = [...figure.querySelectorAll("input")];
  const parts = figure.querySelectorAll("[data-mark], [data-readout]");
  const key = (slider: HTMLInputElement) => `${figure.dataset.name}.${slider.name}`;
  const values = (slider: HTMLInputElement): string[] => JSON.parse(slider.dataset.values!);
  const failure = document.createElement("p");
  failure.role = "alert";
  failure.textContent = say(
    "The figure could not be loaded. Move a slider to try again.",
    "그림을 불러오지 못했다. 슬라이더를 움직이면 다시 시도한다.",
  );
  let loading: Promise<Frames> | undefined;

  async function draw(): Promise<void> {
    loading ??= fetch(figure.dataset.frames!).then((response) => response.json());
    const data = await loading.catch(() => (loading = undefined));
    if (!data) return figure.querySelector(".explorer-controls")!.after(failure);
    failure.remove();

    let setting = 0;
    for (const slider of sliders) {
      const shown = JSON.parse(slider.dataset.shown!)[slider.valueAsNumber];
      slider.nextElementSibling!.textContent = slider.ariaValueText = shown;
      setting = setting * (Number(slider.max) + 1) + slider.valueAsNumber;
    }
    parts.forEach((part, index) => {
      const text = data.strings[data.frames[setting][index]];
      if (part instanceof SVGElement) part.setAttribute("d", text);
      else part.textContent = text;
    });
    figure.dataset.ready = "";
  }

  function remember(): void {
    const address = new URL(location.href);
    for (const slider of sliders) {
      address.searchParams.set(key(slider), values(slider)[slider.valueAsNumber]);
    }
    address.hash = figure.id;
    history.replaceState(history.state, "", address);
  }

  const asked = new URLSearchParams(location.search);
  for (const slider of sliders) {
    const position = values(slider).indexOf(asked.get(key(slider)) ?? "");
    if (position >= 0) slider.valueAsNumber = position;
  }
  figure.addEventListener("input", draw);
  figure.addEventListener("change", remember);
  new IntersectionObserver((entries, observer) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    draw();
  }, { rootMargin: "600px" }).observe(figure);

  // The download is the figure as it stands.
  const download = figure.querySelector<HTMLAnchorElement>(".figure-download")!;
  download.addEventListener("click", () => {
    const svg = figure.querySelector("svg")!.cloneNode(true) as SVGElement;
    svg.style.background = "#fff";
    download.download = `${figure.id}.svg`;
    const text = new XMLSerializer().serializeToString(svg);
    download.href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  });
}

export function setUpExplorers(): void {
  document.querySelectorAll<HTMLElement>(".explorer").forEach(setUp);
}
