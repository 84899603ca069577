import { least } from 'd3-array';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const LABEL_HEIGHT = 14;

export function boxAround(x: number, y: number, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Up and to the left first: beyond a frontier there is nothing else. */
const DIRECTIONS = [
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, 0],
  [1, -1],
  [1, 1],
  [0, 1],
  [-1, 1],
] as const;
/** How far from its point a label may go, on a leader line. */
const REACHES = [0, 12, 24, 38];

/** A label any nearer to another point's mark would seem to be that one's. */
const APART = 6;

/** A place for a label, and for one that stands off its point, where its leader line ends. */
export interface Spot extends Box {
  leader?: [x: number, y: number];
}

/** The room that is left for labels. No label covers another or anything `reserved`. */
export class Labels {
  readonly #bounds: Box;
  readonly #reserved: readonly Box[];
  readonly #taken: Box[];
  readonly #avoided: readonly Box[];

  /** What is `avoided` is covered only for want of a better place. */
  constructor(bounds: Box, reserved: readonly Box[], avoided: readonly Box[]) {
    [this.#bounds, this.#reserved, this.#taken, this.#avoided] = [bounds, reserved, [...reserved], avoided];
  }

  #isFree(box: Box): boolean {
    const { left, top, right, bottom } = this.#bounds;
    const inside = box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
    return inside && !this.#taken.some((other) => overlap(box, other));
  }

  /** Takes the best of `spots`, the earlier the better, that covers at most `tolerance` avoided things. */
  take(spots: readonly Spot[], tolerance: number): Spot | undefined {
    const free = spots
      .map((spot, index) => ({ spot, index }))
      .filter(({ spot }) => this.#isFree(spot))
      .map((each) => ({ ...each, covers: this.#avoided.filter((box) => overlap(each.spot, box)).length }))
      .filter(({ covers }) => covers <= tolerance);
    const spot = least(free, ({ index, covers }) => index + 12 * covers)?.spot;
    if (spot) this.#taken.push(spot);
    return spot;
  }

  /** Takes a place beside a point of radius `r`. A label with no `tolerance` gets no leader line either. */
  beside(x: number, y: number, r: number, width: number, tolerance: number): Spot | undefined {
    const trail = ({ leader: [endX, endY] = [x, y] }: Spot) =>
      [0.6, 0.8].map((share) => boxAround(x + share * (endX - x), y + share * (endY - y), 2));
    const spots = (tolerance > 0 ? REACHES : [0]).flatMap((reach) =>
      DIRECTIONS.map(([across, down]): Spot => {
        const gap = across && down ? r + 0.1 + 0.7 * reach : r + 2 + reach;
        const [nearX, nearY] = [x + across * gap, y + down * gap];
        const box = boxAround(
          nearX + (across * width) / 2,
          nearY + (down * LABEL_HEIGHT) / 2,
          width,
          LABEL_HEIGHT,
        );
        return reach > 0 ? { ...box, leader: [nearX, nearY] } : box;
      }),
    );
    const own = boxAround(x, y, 2 * r);
    // A leader line that ran through another label or mark would seem to be that one's.
    const clear = spots.filter((spot) => trail(spot).every((box) => overlap(box, own) || this.#isFree(box)));
    const others = this.#reserved.filter((box) => !overlap(box, boxAround(x, y, 1)));
    const plain = clear.filter(({ left, top, right, bottom }) => {
      const around = { left: left - APART, top: top - APART, right: right + APART, bottom: bottom + APART };
      return !others.some((box) => overlap(box, around));
    });
    const spot =
      this.take(plain, tolerance) ?? (tolerance === Infinity ? this.take(clear, tolerance) : undefined);
    if (spot?.leader) this.#taken.push(...trail(spot));
    return spot;
  }
}
