/** `npm run bench:sheets`: how the time of `check` grows with the rows, for sound sheets and for faulty ones. */
import { review } from '#src/content/review.ts';
import { inspectContent, shippedSheets } from '#tests/content/sheets.ts';

const SHIPPED = shippedSheets();

/** The sheet's rows again and again, with new ids and names. `change` may spoil each copy's cells. */
function multiplied(name, times, change = () => ({})) {
  const [header, ...rows] = SHIPPED[name].replace(/\n$/, '').split('\n');
  const columns = header.split('\t');
  const copies = Array.from({ length: rows.length * (times - 1) }, (_, index) => {
    const cells = Object.fromEntries(rows[index % rows.length].split('\t').map((cell, at) => [columns[at], cell]));
    const copy = { ...cells, id: `copy-${index}`, name: `Copy ${index}`, ...change(index) };
    return columns.map((column) => copy[column]).join('\t');
  });
  return [header, ...rows, ...copies].join('\n');
}

const sound = (times) =>
  Object.fromEntries(['ingredients', 'statuses', 'offers', 'wishes'].map((name) => [name, multiplied(name, times)]));
const unknownIds = (times) => ({
  ...sound(times),
  offers: multiplied('offers', times, (index) => ({ grants: 'ingredient', item: `cpoy-${index}` })),
});
const checkAll = (sources) => review(inspectContent(sources).sheets);

const CASES = [
  ['reading', sound, inspectContent, [10, 100, 1000]],
  ['reading, with unknown ids', unknownIds, inspectContent, [10, 100, 1000]],
  ['the whole check', sound, checkAll, [1, 10, 100]],
];

checkAll(SHIPPED);
for (const [label, sheetsOf, run, sizes] of CASES) {
  const times = sizes.map((size) => {
    const sources = { ...SHIPPED, ...sheetsOf(size) };
    const start = process.cpuUsage();
    run(sources);
    return `${size}× ${(process.cpuUsage(start).user / 1e6).toFixed(2)} s`;
  });
  console.log(label, times.join(', '));
}
