// Live figures. The build has drawn every setting; moving a slider picks one.
import { failureNote } from "../failure.ts";
import { fetchText } from "../reading/fetch_text.ts";
import { Placing } from "./placing.ts";

interface Frames {
  strings: string[];
  /** For each setting, last slider fastest: indices of each path, each readout and any model. */
  frames: number[][];
}

function setUp(figure: HTMLElement): void {
  const sliders = [...figure.querySelectorAll("input")];
  const parts = figure.querySelectorAll("[data-mark], [data-readout]");
  const key = (slider: HTMLInputElement) => `${figure.dataset.name}.${slider.name}`;
  const values = (slider: HTMLInputElement): string[] => JSON.parse(slider.dataset.values!);
  const value = (slider: HTMLInputElement) => values(slider)[slider.valueAsNumber];
  const failure = failureNote(
    "This setting could not be loaded.",
    "이 설정의 그림을 불러오지 못했다.",
    draw,
  );
  const placing = figure.querySelector(".explorer-placing") && new Placing(figure);
  const pointsKey = `${figure.dataset.name}.points`;
  let loading: Promise<Frames> | undefined;

  async function draw(): Promise<void> {
    failure.remove();
    loading ??= fetchText(figure.dataset.frames!).then(JSON.parse);
    const data = await loading.catch(() => (loading = undefined));
    if (!data) return figure.querySelector(".explorer-controls")!.after(failure);

    let setting = 0;
    for (const slider of sliders) {
      const shown = JSON.parse(slider.dataset.shown!)[slider.valueAsNumber];
      slider.nextElementSibling!.textContent = shown;
      slider.setAttribute("aria-valuetext", shown);
      setting = setting * (Number(slider.max) + 1) + slider.valueAsNumber;
    }
    parts.forEach((part, index) => {
      const text = data.strings[data.frames[setting][index]];
      if (part instanceof SVGElement) part.setAttribute("d", text);
      else part.textContent = text;
    });
    placing?.draw(JSON.parse(data.strings[data.frames[setting][parts.length]]));
    // For the name of a downloaded file.
    figure.dataset.setting = sliders.map((slider) => `_${slider.name}=${value(slider)}`).join("");
    figure.dataset.ready = "";
  }

  function remember(): void {
    const address = new URL(location.href);
    for (const slider of sliders) address.searchParams.set(key(slider), value(slider));
    if (placing?.written === undefined) address.searchParams.delete(pointsKey);
    else address.searchParams.set(pointsKey, placing.written);
    address.hash = figure.id;
    history.replaceState(history.state, "", address);
  }

  function followAddress(): void {
    const asked = new URLSearchParams(location.search);
    for (const slider of sliders) {
      const position = values(slider).indexOf(asked.get(key(slider)) ?? "");
      slider.value = position >= 0 ? String(position) : slider.defaultValue;
    }
    placing?.read(asked.get(pointsKey));
    if (loading) draw();
  }

  followAddress();
  addEventListener("popstate", followAddress);
  figure.addEventListener("input", draw);
  figure.addEventListener("change", remember);
  new IntersectionObserver((entries, observer) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    draw();
  }, { rootMargin: "600px" }).observe(figure);
}

export function setUpExplorers(): void {
  document.querySelectorAll<HTMLElement>(".explorer").forEach(setUp);
}
