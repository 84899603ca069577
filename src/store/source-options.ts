/** How to read a SOURCE. `table` and `map` are for score files. */
export interface SourceOptions {
  table?: string;
  /** The path of a map file. */
  map?: string;
  /** False leaves bangdan.config.mjs unread, so that none of the project's code runs. */
  config?: boolean;
}
