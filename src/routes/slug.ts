import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const PLAIN = /^[a-z0-9]+([._-][a-z0-9]+)*$/;
// Windows reserves these whatever extension follows.
const DEVICE = /^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)/;

const slugs = new Map<string, string>();

/** A name as one URL and file name segment. It depends on no other name, so it never changes. */
export function slug(name: string): string {
  let made = slugs.get(name);
  if (made !== undefined) return made;
  made = name.length <= 64 && PLAIN.test(name) && !DEVICE.test(name) ? name : hashed(name.normalize('NFC'));
  slugs.set(name, made);
  return made;
}

/** The readable start of a hashed slug. Names whose stems differ cannot share a slug. */
export function slugStem(name: string): string {
  const runs = (name.normalize('NFC').match(/[A-Za-z0-9]+/g) ?? []).join('-').toLowerCase();
  return runs.slice(0, 40).replace(/-$/, '') || 'x';
}

function hashed(name: string): string {
  return `${slugStem(name)}--${bytesToHex(sha256(utf8ToBytes(name))).slice(0, 8)}`;
}
