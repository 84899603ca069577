import type { MessageTable } from '../../i18n/messages/table.ts';

/** What an embedded table says before it has reached its board, and so in these two languages only. */
export const embedFaults = {
  'embed.failed': ['The leaderboard could not be loaded from {url}', '无法从 {url} 加载榜单'],
  'embed.noRelease': ['This leaderboard has no release “{release}”.', '该榜单没有“{release}”这个版本。'],
  'embed.badTop': ['“top” must be a whole number from 1, not “{top}”.', '“top”应为正整数，而不是“{top}”。'],
  'embed.noAttribute': [
    'There is no attribute “{name}”. Use {known}.',
    '没有“{name}”这个属性。可用的属性：{known}。',
  ],
} as const satisfies MessageTable;
