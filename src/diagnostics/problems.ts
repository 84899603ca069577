import { describe, type Diagnostic, type Place } from './diagnostic.ts';
import { DataError } from './errors.ts';

/** Collects diagnostics, so that one run reports every problem, and each once. */
export class Problems {
  readonly list: Diagnostic[] = [];
  #seen = new Set<string>();
  #errors = 0;

  get errors(): number {
    return this.#errors;
  }

  add(diagnostic: Diagnostic): void {
    const text = describe(diagnostic);
    if (this.#seen.has(text)) return;
    this.#seen.add(text);
    this.list.push(diagnostic);
    if (diagnostic.severity === 'error') this.#errors += 1;
  }

  addAll(diagnostics: Iterable<Diagnostic>): void {
    for (const diagnostic of diagnostics) this.add(diagnostic);
  }

  error(code: string, place: Place | undefined, message: string, remedy: string): void {
    this.add({ severity: 'error', code, place, message, remedy });
  }

  warn(code: string, place: Place | undefined, message: string, remedy: string): void {
    this.add({ severity: 'warning', code, place, message, remedy });
  }

  note(code: string, place: Place | undefined, message: string, remedy: string): void {
    this.add({ severity: 'note', code, place, message, remedy });
  }

  /** Throws a DataError with everything collected, if any of it is an error. */
  stopOnErrors(): void {
    if (this.#errors > 0) throw new DataError(this.list);
  }
}
