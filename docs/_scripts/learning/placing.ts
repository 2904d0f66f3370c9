// A live figure whose points the reader places, by mouse, touch or keyboard.
import { make } from "../editing/make.ts";
import { say } from "../say.ts";
import { fit, type Model, nearest, type Point } from "./regression.ts";

const MOST_POINTS = 50;
const REACH = 12; // screen pixels within which a press removes a point
const MOUSE_REACH = 6; // about the radius of a dot, so that points can be close together
const DRAG = 5; // screen pixels that a pressed mouse must travel to be dragging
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
    this.followPointer(picture);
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
    const { points } = this, { mean, std, gamma, evidence } = fit(model, points);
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

  private get points(): Point[] {
    return this.own ?? this.model?.points ?? [];
  }

  private pointedAt({ clientX, clientY }: MouseEvent): Point {
    const [left, right, low, high] = this.limits, [width, height] = this.size;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.toScreen.inverse());
    return [left + (right - left) * x / width, high - (high - low) * y / height];
  }

  /** The index of the nearest point, or -1 if none is within reach. */
  private find(at: Point, reach: number): number {
    const [x, y] = this.pixel(at);
    const distances = this.points.map((point) => this.pixel(point))
      .map(([a, b]) => Math.hypot(a - x, b - y) * this.toScreen.a);
    const least = Math.min(...distances);
    return least < reach ? distances.indexOf(least) : -1;
  }

  /** Remove the point that is here, or else add one. */
  private toggle(at: Point, reach = REACH): void {
    if (!this.model || !this.inside(at)) return;
    const { points } = this, found = this.find(at, reach);
    if (found >= 0) return this.change(points.filter((_, i) => i !== found));
    if (points.length < MOST_POINTS) return this.change([...points, rounded(this.model, at)]);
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

  /** A mouse also drags a point. A finger that moves scrolls the page. */
  private followPointer(picture: HTMLElement): void {
    // Not every browser tells a click which kind of pointer made it.
    let mouse: { down: PointerEvent; held: number; dragged: boolean } | undefined;
    picture.addEventListener("pointerdown", (down) => {
      mouse = undefined;
      if (down.pointerType !== "mouse" || down.button) return;
      mouse = { down, held: this.find(this.pointedAt(down), REACH), dragged: false };
      picture.setPointerCapture(down.pointerId);
    });
    picture.addEventListener("pointermove", (event) => {
      if (!mouse || !this.model || !picture.hasPointerCapture(event.pointerId)) return;
      const { down, held } = mouse, at = this.pointedAt(event);
      mouse.dragged ||= Math.hypot(event.x - down.x, event.y - down.y) > DRAG;
      if (!mouse.dragged || held < 0 || !this.inside(at)) return;
      this.own = this.points.with(held, rounded(this.model, at));
      this.draw(this.model);
    });
    picture.addEventListener("click", (event) => {
      if (mouse?.dragged && mouse.held >= 0) this.change(this.own);
      else this.toggle(this.pointedAt(event), mouse ? MOUSE_REACH : REACH);
    });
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

/** An input on the model's grid, and a target short enough for an address. */
function rounded({ grid }: Model, [x, t]: Point): Point {
  return [grid[nearest(grid, x)], Number(t.toFixed(2))];
}

function polyline(points: Point[]): string {
  const steps = points.slice(1).map(([x, y], i) => `${x - points[i][0]} ${y - points[i][1]}`);
  return `M${points[0].join(" ")}l${steps.join(" ")}`;
}
