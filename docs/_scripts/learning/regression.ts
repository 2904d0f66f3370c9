// Bayesian linear regression on a grid of inputs, for a figure whose points the reader places.

/** As `Regression` in bookkit writes it. `design` has one row for each input of the grid. */
export interface Model {
  grid: number[];
  design: number[][];
  alpha: number;
  beta: number;
  points: Point[];
}

export type Point = [x: number, t: number];

const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** The position on the grid that is nearest to x. */
export function nearest(grid: number[], x: number): number {
  const distances = grid.map((value) => Math.abs(value - x));
  return distances.indexOf(Math.min(...distances));
}

/** Takes the points one at a time, by (3.110), so that no matrix is inverted. */
export function fit({ grid, design, alpha, beta }: Model, points: Point[]) {
  let m = design[0].map(() => 0);
  let S = m.map((_, i) => m.map((_, j) => (i === j ? 1 / alpha : 0)));
  let evidence = 0;
  const timesS = (phi: number[]) => S.map((row) => dot(row, phi));
  for (const [x, t] of points) {
    const phi = design[nearest(grid, x)], gain = timesS(phi);
    const variance = 1 / beta + dot(phi, gain), residual = t - dot(m, phi);
    evidence -= (Math.log(2 * Math.PI * variance) + residual ** 2 / variance) / 2;
    m = m.map((value, i) => value + gain[i] * residual / variance);
    S = S.map((row, i) => row.map((value, j) => value - gain[i] * gain[j] / variance));
  }
  return {
    mean: design.map((phi) => dot(m, phi)),
    std: design.map((phi) => Math.sqrt(1 / beta + dot(phi, timesS(phi)))),
    gamma: S.reduce((sum, row, i) => sum + 1 - alpha * row[i], 0),
    evidence,
  };
}
