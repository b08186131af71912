/**
 * Baking the room is about half of a short test's cost. So the game's own jobs are run once for the whole suite, and a
 * test that never looks at the room is handed their results.
 */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { JOBS } from '#render/bake/jobs.ts';

const FOLDER = 'dist/baked-for-tests';

/** The typed arrays go into one file, and a JSON file says where each is. */
function pack(job) {
  const chunks = [];
  let offset = 0;
  const outline = JSON.stringify(JOBS[job](), (_key, value) => {
    if (value instanceof Map) return { mapOf: [...value] };
    if (!ArrayBuffer.isView(value)) return value;
    chunks.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { arrayOf: value.constructor.name, from: offset, to: (offset += value.byteLength) };
  });
  writeFileSync(`${FOLDER}/${job}.json`, outline);
  writeFileSync(`${FOLDER}/${job}.bin`, Buffer.concat(chunks));
}

/** Playwright's global set-up. */
export default function bakeOnce() {
  mkdirSync(FOLDER, { recursive: true });
  for (const job of Object.keys(JOBS)) pack(job);
  return () => rmSync(FOLDER, { recursive: true });
}

export const BAKED_JOBS = Object.keys(JOBS);

/** Runs in the page. */
export function answerFromFiles(jobs) {
  const post = Reflect.get(Worker.prototype, 'postMessage');
  async function unpack(job) {
    const [outline, bytes] = await Promise.all(['json', 'bin'].map((kind) => fetch(`/baked-for-tests/${job}.${kind}`)));
    const buffer = await bytes.arrayBuffer();
    return JSON.parse(await outline.text(), (_key, value) => {
      if (value?.mapOf) return new Map(value.mapOf);
      return value?.arrayOf ? new window[value.arrayOf](buffer.slice(value.from, value.to)) : value;
    });
  }
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!jobs.includes(message)) return post.call(this, message, ...rest);
    this.terminate();
    // It fails only when the page is leaving.
    unpack(message).then((data) => this.dispatchEvent(new MessageEvent('message', { data })), console.warn);
  };
}
