import type { Answer } from '../../schemas/map.ts';

export interface Place {
  file: string;
  line?: number;
  /** A character position, or a table column's header. */
  column?: number | string;
}

export interface Diagnostic {
  /** An error stops the command. A warning means that a result may be wrong. A note is advice. */
  severity: 'error' | 'warning' | 'note';
  /** A stable name for the kind of problem, such as `unknown-dimension`. */
  code: string;
  place?: Place;
  /** What is wrong, without a full stop. */
  message: string;
  /** What to do about it, as a sentence. */
  remedy: string;
  /** The map entries that the remedy offers, in its order. */
  answers?: Answer[];
}

export function bySeverity(all: readonly Diagnostic[]): Record<`${Diagnostic['severity']}s`, Diagnostic[]> {
  const only = (wanted: Diagnostic['severity']) => all.filter(({ severity }) => severity === wanted);
  return { errors: only('error'), warnings: only('warning'), notes: only('note') };
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function describe({ severity, code, place, message, remedy }: Diagnostic): string {
  const where = place ? `${describePlace(place)}: ` : '';
  const column = place?.column === undefined ? '' : ` (column ${JSON.stringify(place.column)})`;
  const kind = severity === 'error' ? '' : `${severity} [${code}]: `;
  return withoutControls(`${where}${kind}${message}${column}. ${remedy}`);
}

/** A user's text inside a message: quoted, on one line, and cut where it is long. */
export function quote(text: string): string {
  return spellDirections(JSON.stringify(text.length > 120 ? `${text.slice(0, 117)}…` : text));
}

/** A control such as U+202E would reverse the rest of the line, and whoever must mend the name needs to see it. */
function spellDirections(text: string): string {
  return text.replace(
    /\p{Bidi_Control}/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The first few of a list of names, quoted. */
export function quoteSome(names: readonly string[]): string {
  return names.slice(0, 5).map(quote).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
}

function withoutControls(text: string): string {
  return spellDirections(text.replace(/\p{Cc}/gu, ' '));
}
