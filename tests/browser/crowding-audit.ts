/** Runs in the page, and returns in words what a full screen has squeezed, spilled or piled up. */
export function crowdingFaults() {
  const SLACK = 2;
  const LEAST_LINES = 3;
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('#overlay');
  const all = (selector, root = scope) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const nameOf = (element) => `${element.className} “${(element.ariaLabel ?? element.textContent).slice(0, 24)}”`;
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const holds = (outer, inner) =>
    Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom) <=
    SLACK;
  const scrolls = (element) =>
    getComputedStyle(element).overflowY === 'auto' && element.scrollHeight > element.clientHeight + SLACK;
  const scrollersOver = (element) =>
    element ? [...(scrolls(element) ? [element] : []), ...scrollersOver(element.parentElement)] : [];
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = [];

  for (const box of all('*').filter(scrolls))
    if (box.clientHeight < LEAST_LINES * 1.15 * rem) faults.push(`${nameOf(box)} is ${box.clientHeight} px high`);

  // The next step is in sight without a search, unless the whole screen scrolls.
  for (const step of all('.gold, .ticket .moves button, .pot-moves button')) {
    const frames = scrollersOver(step).filter((each) => each.matches('.paper, .cauldron'));
    if (frames.some((frame) => !holds(boxOf(frame), boxOf(step)))) faults.push(`${nameOf(step)} is scrolled away`);
  }

  for (const panel of all(
    '.day-bar, .purse, .cauldron, .counter, .hints, .meters, .banner, .remedy, .tile-face, .vitals > .wood',
  )) {
    const parts = all('h1, p, span, b, small, button', panel).filter(
      (part) => !part.closest('.potion-type, .explanation, .unseen, .card-art, .dismiss'),
    );
    const spilled = parts.find(
      (part) => !scrollersOver(part).some((each) => panel.contains(each)) && !holds(boxOf(panel), boxOf(part)),
    );
    if (spilled) faults.push(`${nameOf(spilled)} spills out of ${panel.className}`);
  }

  for (const labels of [all('.plaque'), all('.room-labels :is(.bubble, .statuses)')])
    for (const [index, label] of labels.entries())
      for (const other of labels.slice(index + 1))
        if (overlap(boxOf(label), boxOf(other))) faults.push(`${nameOf(label)} overlaps ${nameOf(other)}`);

  for (const speech of all('.speech:not(.on-top *)'))
    for (const panel of all('.lasting-banners, .pot-notes, .order-tabs button, .ticket, .cauldron, .hand, .strip'))
      if (overlap(boxOf(speech), boxOf(panel))) faults.push(`${nameOf(speech)} overlaps ${nameOf(panel)}`);
  return [...new Set(faults)];
}
