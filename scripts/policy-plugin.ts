/** A Vite plugin that puts the content security policy into the built page. The dev server needs inline styles. */
import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  // The pictures on the cards are drawn in the page.
  "img-src 'self' data: blob:",
  // The tuning panel's stylesheet holds its own font.
  "font-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CHARSET_TAG = '<meta charset="utf-8" />';

export function policyPlugin(): Plugin {
  return {
    name: 'emberwick-policy',
    apply: 'build',
    // A policy binds only what follows it, and only the charset must come sooner.
    transformIndexHtml(html) {
      if (!html.includes(CHARSET_TAG)) throw new Error(`index.html needs ${CHARSET_TAG}, which the policy follows.`);
      return html.replace(CHARSET_TAG, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`);
    },
  };
}
