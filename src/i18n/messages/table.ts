/** One area's messages as `key: [English, Simplified Chinese]`, so that neither language can lack one. */
export type MessageTable = Record<string, readonly [en: string, zh: string]>;
