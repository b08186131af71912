/** A Vite plugin that puts the content security policy into the built page. The dev server needs inline styles. */
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { startScript } from './start-plugin.ts';

const POLICY = [
  "default-src 'none'",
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
];

const CHARSET_TAG = '<meta charset="utf-8" />';

export function policyPlugin(): Plugin {
  return {
    name: 'emberwick-policy',
    apply: 'build',
    // A policy binds only what follows it, and only the charset must come sooner.
    async transformIndexHtml(html) {
      if (!html.includes(CHARSET_TAG)) throw new Error(`index.html needs ${CHARSET_TAG}, which the policy follows.`);
      const hash = createHash('sha256')
        .update(await startScript())
        .digest('base64');
      const policy = [...POLICY, `script-src 'self' 'sha256-${hash}'`].join('; ');
      return html.replace(CHARSET_TAG, `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`);
    },
  };
}
