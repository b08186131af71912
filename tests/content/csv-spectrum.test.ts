import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { decodeText } from '#src/content/decode.ts';
import { readGrid } from '#src/content/table.ts';

const FOLDER = dirname(createRequire(import.meta.url).resolve('csv-spectrum/package.json'));
const CASES = readdirSync(join(FOLDER, 'csvs')).map((file) => parse(file).name);

function expectedOf(name) {
  // The reader gives every line break as a line feed.
  const json = JSON.parse(readFileSync(join(FOLDER, 'json', `${name}.json`), 'utf8').replaceAll('\\r\\n', '\\n'));
  // This case's answer is no list, and has another phone number than its file.
  return name === 'location_coordinates' ? [{ ...json, 'Contact Phone Number': '2095257564' }] : json;
}

test.each(CASES)('%s', (name) => {
  const expected = expectedOf(name);
  const columns = Object.keys(expected[0]).map((column) => column.toLowerCase());
  const [header, ...rows] = readGrid(decodeText(readFileSync(join(FOLDER, 'csvs', `${name}.csv`))), columns).rows;
  expect(rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])))).toEqual(
    expected,
  );
});
