/** Named in every chart, since labels are placed by Arial's widths, which Helvetica and Liberation Sans share. */
export const FONT =
  "Arial,Helvetica,'Liberation Sans','PingFang SC','Microsoft YaHei','Noto Sans CJK SC',sans-serif";

/** In ems, each rounded up. What is not listed takes a whole em, as an ideograph does. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijl'’|]/, 0.23],
  [/[ ftI.,:;!/\\[\]]/, 0.28],
  [/[r()\-·]/, 0.34],
  [/[cksvxyzJ]/, 0.5],
  [/[a-lnopqu\dL$¥_?#†–]/, 0.56],
  [/[ABEFKPSTVXYZ+=<>~^*"&]/, 0.67],
  [/[CDGHNOQRUw]/, 0.78],
  [/[mM]/, 0.84],
  [/\p{Extended_Pictographic}/u, 1.4],
];

/** An upper bound, since a chart is laid out where no font can be measured. */
export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.02;
  return ems * size;
}

/** Cuts the middle out of a text that is too wide, since names differ at both ends and a dagger comes last. */
export function fitted(text: string, size: number, room: number): string {
  if (widthOf(text, size) <= room) return text;
  const characters = [...text];
  for (let kept = Math.min(characters.length, Math.ceil(room / 2)); kept > 2; kept -= 1) {
    const tail = Math.ceil(kept / 3);
    const cut = `${characters.slice(0, kept - tail).join('')}…${characters.slice(-tail).join('')}`;
    if (widthOf(cut, size) <= room) return cut;
  }
  return '…';
}

/** Breaks at spaces, and anywhere in a word that is wider than a line. */
export function wrapped(text: string, size: number, room: number): string[] {
  const words = (text.match(/\p{sc=Han}|[^\s\p{sc=Han}]+\s*|\s+/gu) ?? []).flatMap((word) =>
    widthOf(word, size) > room ? [...word] : word,
  );
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line && widthOf(line + word, size) > room) {
      lines.push(line);
      line = '';
    }
    line += word;
  }
  return [...lines, line];
}
