/** Built by scripts/icons-plugin.ts: each glyph's SVG path. */
declare module 'virtual:icons' {
  const paths: Readonly<Record<import('#components/core/icons.ts').IconName, string>>;
  export default paths;
}
