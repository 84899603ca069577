/** The embedded table's style sheet is bundled into its script, as text. */
declare module '*/embed.css' {
  const text: string;
  export default text;
}
