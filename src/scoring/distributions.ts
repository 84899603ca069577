/** Stirling's series, after shifting the argument to where it is good to 15 digits. */
function logGamma(x: number): number {
  if (x < 20) return logGamma(x + 1) - Math.log(x);
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5) - 1 / (1680 * x ** 7);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

/** The regularised incomplete beta function, by the continued fraction of DLMF 8.17.22. */
export function incompleteBeta(x: number, a: number, b: number): number {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(1 - x, b, a);
  let tail = 0;
  for (let step = 200 + 8 * Math.ceil(Math.sqrt(a + b)); step >= 1; step -= 1) {
    const m = Math.floor(step / 2);
    const numerator = step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    tail = (numerator * x) / ((a + step - 1) * (a + step)) / (1 + tail);
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / a / (1 + tail);
}

/** The chance that Student's t is this far from 0, on either side. */
export function studentTail(t: number, freedom: number): number {
  return incompleteBeta(freedom / (freedom + t ** 2), freedom / 2, 0.5);
}

const percentiles = new Map<number, number>();

/** The 97.5th percentile of Student's t, by bisection: it runs from 12.71 on one degree of freedom to 1.96. */
export function student95(freedom: number): number {
  const known = percentiles.get(freedom);
  if (known !== undefined) return known;
  let [low, high] = [1.9, 13];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (studentTail(middle, freedom) > 0.05) low = middle;
    else high = middle;
  }
  percentiles.set(freedom, high);
  return high;
}
