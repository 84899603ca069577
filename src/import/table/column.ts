import type { Hint } from './header-roles.ts';
import type { Profile } from './profile.ts';

export interface Column extends Hint {
  index: number;
  /** As messages and maps name it. */
  header: string;
  path: string[];
  profile: Profile;
  /** The map gave its role. */
  mapped: boolean;
  /** The unit that its header names. */
  unit?: string;
  /** The map's name for a score column. */
  dimension?: string;
  /** The header of the score column that the map gives a detail to. */
  of?: string;
}
