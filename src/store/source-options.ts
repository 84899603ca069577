/** How to read a SOURCE that is a score file. */
export interface SourceOptions {
  table?: string;
  /** The path of a map file. */
  map?: string;
}
