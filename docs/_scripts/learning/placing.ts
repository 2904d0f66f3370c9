// A live figure whose points the reader places, by mouse, touch or keyboard.
import { make } from "../editing/make.ts";
import { say } from "../say.ts";
import { fit, type Model, nearest, type Point } from "./regression.ts";

const MOST_POINTS = 50;
const REACH = 12; // screen pixels within which a press removes a point
const MOUSE_REACH = 6; // about the radius of a dot, so that points can be close together
const STEP = 0.05; // of an axis, for an arrow key
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Placing {
  private model?: Model;
  /** Until the reader changes them, the points are the model's. */
  private own?: Point[];
  private readonly panel: SVGSVGElement;
  private readonly limits: number[];
  private readonly status = make("span", "");

  constructor(private readonly figure: HTMLElement) {
    this.panel = figure.querySelector("[data-limits]")!;
    this.limits = this.panel.dataset.limits!.split(" ").map(Number);
    const picture = figure.querySelector<HTMLElement>(".picture")!;
    const bar = figure.querySelector(".explorer-placing")!;
    let reach = REACH;
    // Not every browser tells a click which kind of pointer made it.
    picture.addEventListener("pointerdown", (event) => {
      reach = event.pointerType === "mouse" ? MOUSE_REACH : REACH;
    });
    picture.addEventListener("click", (event) => this.press(event.clientX, event.clientY, reach));
    this.followKeys(picture, bar.firstElementChild!.textContent!);
    const [clear, restore] = bar.querySelectorAll("button");
    clear.addEventListener("click", () => this.change([]));
    restore.addEventListener("click", () => this.change(undefined));
    this.status.setAttribute("role", "status");
    bar.append(this.status);
  }

  /** The points as an address holds them, such as `0.1_0.5_0.25_1`. */
  get written(): string | undefined {
    return this.own?.flat().join("_");
  }

  /** What cannot be read is ignored, as for a slider. */
  read(written: string | null): void {
    const numbers = written ? written.split("_").map(parseFloat) : [];
    const points = numbers.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, numbers[i + 1]]]));
    const valid = points.length <= MOST_POINTS && points.every((point) => this.inside(point));
    this.own = written !== null && valid ? points : undefined;
  }

  draw(model: Model): void {
    this.model = model;
    const points = this.own ?? model.points, { mean, std, gamma, evidence } = fit(model, points);
    const curve = (by: number) => model.grid.map((x, i) => this.pixel([x, mean[i] + by * std[i]]));
    const mark = (name: string, path: string) =>
      this.figure.querySelector(`[data-mark=${name}]`)!.setAttribute("d", path);
    mark("band", polyline([...curve(-1), ...curve(1).reverse()]));
    mark("mean", polyline(curve(0)));
    mark("data", points.map((point) => `M${this.pixel(point).join(" ")}h.1`).join(""));
    const shown = { count: points.length, gamma: gamma.toFixed(2), evidence: evidence.toFixed(2) };
    for (const [name, value] of Object.entries(shown)) {
      this.figure.querySelector(`[data-readout=${name}]`)!.textContent = `${value}`
        .replace("-", "−");
    }
  }

  private get size(): Point {
    return [this.panel.width.baseVal.value, this.panel.height.baseVal.value];
  }

  private inside([x, t]: Point): boolean {
    const [left, right, low, high] = this.limits;
    return left <= x && x <= right && low <= t && t <= high;
  }

  private pixel([x, t]: Point): Point {
    const [left, right, low, high] = this.limits, [width, height] = this.size;
    const across = (x - left) / (right - left), down = (high - t) / (high - low);
    return [Math.round(width * across), Math.round(height * down)];
  }

  /** Browsers differ on the matrix of a nested picture, so use that of its group. */
  private get toScreen(): DOMMatrix {
    return (this.panel.parentNode as SVGGElement).getScreenCTM()!;
  }

  private press(clientX: number, clientY: number, reach: number): void {
    const [left, right, low, high] = this.limits, [width, height] = this.size;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.toScreen.inverse());
    this.toggle([left + (right - left) * x / width, high - (high - low) * y / height], reach);
  }

  /** Remove the point that is here, or else add one. */
  private toggle(at: Point, reach = REACH): void {
    if (!this.model || !this.inside(at)) return;
    const { grid } = this.model, points = this.own ?? this.model.points, [x, y] = this.pixel(at);
    const distances = points.map((point) => this.pixel(point))
      .map(([a, b]) => Math.hypot(a - x, b - y) * this.toScreen.a);
    const least = Math.min(...distances);
    if (least < reach) return this.change(points.filter((_, i) => i !== distances.indexOf(least)));
    if (points.length < MOST_POINTS) {
      return this.change([...points, [grid[nearest(grid, at[0])], Number(at[1].toFixed(2))]]);
    }
    this.status.textContent = say(
      `The figure holds at most ${MOST_POINTS} points.`,
      `점은 ${MOST_POINTS}개까지 찍을 수 있다.`,
    );
  }

  private change(points: Point[] | undefined): void {
    this.own = points;
    this.status.textContent = "";
    for (const event of ["input", "change"]) this.figure.dispatchEvent(new Event(event));
  }

  private followKeys(picture: HTMLElement, instructions: string): void {
    const [left, right, low, high] = this.limits;
    const cursor = document.createElementNS("http://www.w3.org/2000/svg", "path");
    let at: Point = [(left + right) / 2, (low + high) / 2];
    const show = () => cursor.setAttribute("d", `M${this.pixel(at).join(" ")}m-16 0h32m-16-16v32`);
    cursor.classList.add("explorer-cursor");
    this.panel.append(cursor);
    show();
    picture.tabIndex = 0;
    picture.setAttribute("role", "application");
    picture.setAttribute("aria-label", instructions);
    picture.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (event.altKey || (!arrow && event.key !== "Enter")) return;
      event.preventDefault();
      if (!arrow) return this.toggle(at);
      const [across, up] = [arrow[0] * STEP * (right - left), arrow[1] * STEP * (high - low)];
      if (this.inside([at[0] + across, at[1] + up])) at = [at[0] + across, at[1] + up];
      this.status.textContent = `x = ${at[0].toFixed(2)}, t = ${at[1].toFixed(2)}`;
      show();
    });
  }
}

function polyline(points: Point[]): string {
  const steps = points.slice(1).map(([x, y], i) => `${x - points[i][0]} ${y - points[i][1]}`);
  return `M${points[0].join(" ")}l${steps.join(" ")}`;
}
