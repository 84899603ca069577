import type { MessageTable } from './table.ts';

/** Embedded tables, the Share menu, badges and saving a file. */
export const sharing = {
  'embed.noDimension': [
    'Release {release} has no dimension with the id “{dimension}”.',
    '版本 {release} 中没有 ID 为“{dimension}”的维度。',
  ],
  'embed.noMeasure': ['This ranking has no measure “{measure}”.', '该榜单没有“{measure}”这项指标。'],
  'share.label': ['Share', '分享'],
  'share.live': ['A table that follows new releases', '随新版本更新的表格'],
  'share.pinned': ['A table that stays at {release}', '固定在 {release} 的表格'],
  'share.html': ['The rows shown, as HTML without scripts', '当前显示的各行（无脚本 HTML）'],
  'share.svg': ['A chart, as SVG', '图表（SVG）'],
  'share.markdownBadge': ['A badge, as Markdown', '徽章（Markdown）'],
  'share.htmlBadge': ['A badge, as HTML', '徽章（HTML）'],
  'share.badgeFollows': ['The badge follows the latest release.', '徽章随最新版本更新。'],
  'badge.rank': ['#{rank} of {count}', '第 {rank} 名/共 {count} 个'],
  'badge.removed': ['removed in {release}', '已于 {release} 移除'],
  'badge.unsealed': ['unsealed', '未封存'],
  'badge.noted': ['see notes', '见注释'],
  'save.copy': [
    'This browser cannot save files. Copy the text, or open the page in another browser.',
    '当前浏览器无法保存文件。请复制下方文本，或在其他浏览器中打开本页。',
  ],
  'save.hold': ['Press and hold the picture to save it.', '长按图片即可保存。'],
} as const satisfies MessageTable;
