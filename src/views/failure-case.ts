/** A question of the failure library, as a project's own `FailureCase` is given it. Texts are whole. */
export interface FailureCase {
  language: string;
  release: string;
  dimension: string;
  item: string;
  tags: string[];
  question: string | null;
  expected: string | null;
  /** Those that the card shows at first. A verdict runs from 0, wrong, to 1, right. */
  answers: { model: string; run: string | null; answer: string | null; verdict: number }[];
}

/** Gives what to show for a case. `stock` is bangdan's own card: put it inside the result to keep it. */
export type DrawFailureCase = (failure: FailureCase, stock: HTMLElement) => Node | Promise<Node>;
