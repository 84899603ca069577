declare module 'markdown-it-footnote' {
  export default function footnote(parser: import('markdown-it').MarkdownIt): void;
}

declare module 'markdown-it-container' {
  export default function container(
    parser: import('markdown-it').MarkdownIt,
    name: string,
    options: { render: import('markdown-it').RendererRule },
  ): void;
}
