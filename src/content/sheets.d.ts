/** Made by scripts/workbench/plugin.ts. */
declare module 'virtual:sheets' {
  const files: import('./dev-server.ts').ShippedFiles;
  export default files;
}
