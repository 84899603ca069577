const [FIRST_STRONG, POP] = ['\u2068', '\u2069'];

/** Letters written from right to left, and the controls that set a direction. By UTF-16 unit, which is faster. */
const REORDERS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;

/**
 * Keeps a text from reordering what stands beside it (Unicode's UAX #9). An ordinary text, or one that is
 * isolated already, comes back as it is. `written` is the text as markup, where the isolate goes around that.
 */
export function isolate(text: string, written = text): string {
  if (!REORDERS.test(text)) return written;
  let [open, stray, exposed] = [0, 0, false];
  for (const character of text) {
    if (character >= '\u2066' && character <= FIRST_STRONG) open += 1;
    else if (character === POP && open > 0) open -= 1;
    // It would end our isolate early, so it gets one of its own to end.
    else if (character === POP) stray += 1;
    else exposed ||= open === 0 && REORDERS.test(character);
  }
  const own = Number(exposed);
  return FIRST_STRONG.repeat(own + stray) + written + POP.repeat(own + open);
}
