import { apa } from './apa.ts';
import { bibtex } from './bibtex.ts';
import { csl } from './csl.ts';
import { gbt } from './gbt.ts';

export const CITATION_STYLES = [bibtex, apa, gbt, csl];
