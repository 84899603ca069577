import type { Settings } from '../../schemas/board.ts';
import type { DeclaredColumn } from '../../schemas/columns.ts';
import type { DimensionNode } from '../../schemas/dimensions.ts';
import type { Item } from '../../schemas/item.ts';
import type { FileOptions, MapFile, TableMap } from '../../schemas/map.ts';
import type { ModelRow, ScoreRow } from '../board/files/records.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import type { SourceFile } from '../tables/source-file.ts';

/** The per-question records of one model on one dimension. */
export interface ItemBatch {
  model: string;
  dimension: string;
  /** The place of the score that they belong to, so that they are dropped with it. */
  scorePlace?: Place;
  /** They are the whole run, not a sample. */
  complete: boolean;
  /** The pictures that they name and bring along, by path inside the board. */
  images?: ReadonlyMap<string, SourceFile>;
  /** Reads the source anew on each call, and throws a DataError at a malformed line. */
  items(): AsyncIterable<Omit<Item, 'model' | 'dimension'>>;
}

/** What a set of files says. */
export interface Reading {
  scores: ScoreRow[];
  models: ModelRow[];
  /** The dimensions, with ids as in `scores`, and their groups, rules and metrics as far as the files tell. */
  trees: DimensionNode[];
  items: ItemBatch[];
  /** The types of the x-… columns in `extra` of scores and models. Those that the board lacks are added to it. */
  columns?: DeclaredColumn[];
  /** How the files were read and what was left out, a line each. */
  notes: string[];
  /** The columns of numbers that are not read, each as its header and the reason: `Votes (a count)`. */
  leftOut?: string[];
  /** The complete map of each table, and what tells a table of its kind. */
  maps?: { file: string; map: TableMap; source: NonNullable<TableMap['source']> }[];
  /** For each tool, the directions that its files left open and how they were settled. */
  toolMaps?: Reading['maps'];
  /** The tables' headers, as a map may name them. */
  headers?: string[];
  /** The currency that costs and prices are written in, and what a cost buys, where the files say so. */
  cost?: Settings['cost'];
  /** The heading of the file. */
  title?: string;
  /** The day that the files are from, where they say so. */
  date?: string;
  /** `trees` are the publisher's whole rules for this release, and replace earlier ones of the same root. */
  wholeTrees?: boolean;
  /** Dimensions whose figures are bare numbers on a scale that neither the file nor the map states. */
  unscaled?: string[];
}

/** Reads one tool's output. */
export interface Format {
  name: string;
  /** The names of files beside this one that it cannot be read without. */
  companionsOf?(fileName: string): string[];
  /** Those of `files` that are this tool's, judged by their content. */
  claim(
    files: readonly SourceFile[],
    optionsFor?: (path: string) => FileOptions,
  ): SourceFile[] | Promise<SourceFile[]>;
  /**
   * `map` holds the entries that apply to these files. The caller renames and drops models and dimensions,
   * and resolves figures that are given twice.
   */
  read(files: readonly SourceFile[], map: MapFile, problems: Problems): Reading | Promise<Reading>;
}
