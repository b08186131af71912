/** Checks of a screen as it is laid out. Each runs in the page, and returns what is wrong in words. */

/** Overlaps, clipped or tiny text, controls out of reach, and targets under `leastTarget` pixels. */
export function layoutFaults(leastTarget) {
  const PANELS =
    '.day-bar, .corner > .wood, .room-tools, .banner:not(.toast), .ticket, .hand, .cauldron, .pot-notes, .hints, ' +
    '.strip, .step-tools, .pantry-button:not(.tool), .hud .rack, .order-tabs button, .trays > .tool, .evening, .title header, .title nav, ' +
    '.vitals > *, .whereabouts, .guardian, .prompt, .action-bar button';
  const SLACK = 2;
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('#overlay');
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, .twins, .save-indicator, .room-labels, .flights');
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isSeen);
  const nameOf = (element) => `${element.className} “${(element.ariaLabel ?? element.textContent).slice(0, 24)}”`;
  const clippersOf = (element) =>
    element
      ? [...(getComputedStyle(element).overflowY === 'visible' ? [] : [element]), ...clippersOf(element.parentElement)]
      : [];
  const common = (...boxes) => ({
    width: Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)),
    height: Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)),
  });
  const framesOf = (element) =>
    clippersOf(element)
      .filter((clipper) => scope.contains(clipper))
      .map((clipper) => clipper.getBoundingClientRect());
  const isPinned = (element) =>
    element !== scope && (getComputedStyle(element).position === 'sticky' || isPinned(element.parentElement));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const faults = [];

  for (const group of [all(PANELS), all('button:not(.fanned *), input')]) {
    const boxes = group.map((element) => [element.getBoundingClientRect(), ...framesOf(element.parentElement)]);
    for (const [index, first] of group.entries()) {
      for (const [otherIndex, second] of [...group.entries()].slice(index + 1)) {
        const { width, height } = common(...boxes[index], ...boxes[otherIndex]);
        if (width > SLACK && height > SLACK) faults.push(`${nameOf(first)} overlaps ${nameOf(second)}`);
      }
    }
  }

  for (const control of all('button, input, a')) {
    const box = control.getBoundingClientRect();
    const { width, height } = common(box, screen);
    const scrollers = clippersOf(control).filter((each) => getComputedStyle(each).overflowY === 'auto');
    if (Math.min(box.width, box.height) < leastTarget - 0.5) faults.push(`${nameOf(control)} is too small`);
    const isInStrip = control.closest('.strip-steps') !== null;
    if ((width < box.width - SLACK && !isInStrip) || (height < box.height - SLACK && scrollers.length === 0))
      faults.push(`${nameOf(control)} is off the screen`);
    if (scrollers.some((scroller) => scroller.clientHeight < Math.min(box.height, leastTarget)))
      faults.push(`${nameOf(control)} is squeezed out`);
  }

  const lines = [];
  for (const element of all('*')) {
    const style = getComputedStyle(element);
    // A long recipe is meant to, and keeps the step in hand in sight.
    if (
      style.overflowX === 'auto' &&
      !element.matches('.strip-steps') &&
      element.scrollWidth > element.clientWidth + SLACK
    )
      faults.push(`${nameOf(element)} scrolls sideways`);
    for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
      const range = new Range();
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      const holder = element.closest('button:not(.tool, .order-tabs *, .tabs *)');
      const limits = [
        screen,
        ...framesOf(element),
        ...(holder && !element.matches('kbd, .card-copies, .pantry-button .badge')
          ? [holder.getBoundingClientRect()]
          : []),
      ];
      if (!element.closest('kbd, .badge, .toast, .fanned, .new, .card-keeps, .bottle')) {
        const frames = framesOf(element);
        lines.push(
          ...[...range.getClientRects()].map((line) => ({ element, frames, line, isPinned: isPinned(element) })),
        );
      }
      if (Number.parseFloat(style.fontSize) < 14) faults.push(`${nameOf(element)} is under 14 px`);
      const mayBeCut = style.textOverflow === 'ellipsis' || element.matches('.step small');
      if (!mayBeCut && common(box, ...limits).width < box.width - 2 * SLACK)
        faults.push(`${nameOf(element)} is cut off`);
    }
  }
  // A line's box is taller than its letters, so only an overlap of half of it counts.
  for (const [index, first] of lines.entries()) {
    for (const second of lines.slice(index + 1)) {
      // What is pinned is meant to have the rest scroll beneath it.
      if (first.isPinned !== second.isPinned) continue;
      const { width, height } = common(first.line, second.line, ...first.frames, ...second.frames);
      if (width > 2 * SLACK && height > Math.min(first.line.height, second.line.height) / 2)
        faults.push(`${nameOf(first.element)} is written over ${nameOf(second.element)}`);
    }
  }
  return [...new Set(faults)];
}

/** Controls that the arrow keys, and so a gamepad, cannot get to. */
export function steeringFaults() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('#overlay');
  // In the cellar the arrows move the keeper, so there each control must have a key of its own.
  const STEERED = 'button:not(.twin, .delve [aria-keyshortcuts]), input, a';
  const controls = [...scope.querySelectorAll(STEERED)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  const before = document.activeElement;
  const reached = new Set(controls.slice(0, 1));
  for (const control of reached) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      control.focus();
      // A long page scrolls before the focus leaves it.
      for (let press = 0; press < (key === 'ArrowDown' ? 60 : 1) && document.activeElement === control; press++) {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      }
      reached.add(document.activeElement);
    }
  }
  document.activeElement.blur();
  before.focus();
  for (const scroller of scope.querySelectorAll('*')) scroller.scrollTop = 0;
  return controls
    .filter((each) => !reached.has(each))
    .map((each) => `“${each.ariaLabel ?? each.textContent}” is out of the arrows’ reach`);
}

/** axe cannot judge text on a gradient, so this reads a screenshot that was taken with all text made clear. */
export async function contrastFaults(pngBytes) {
  const LEAST_RATIO = 4.5;
  const FADE_PIXELS = 24;
  const picture = await createImageBitmap(new Blob([new Uint8Array(pngBytes)]));
  const sheet = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d', { willReadFrequently: true });
  sheet.drawImage(picture, 0, 0, innerWidth, innerHeight);
  const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const lightOf = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('#overlay');
  const faults = [];
  /** An edge that has more beyond it fades the text beside it, or hides it under buttons. */
  function isScrollingAway(element, y) {
    const scroller = element.closest('[data-more-above], [data-more-below]');
    if (!scroller) return false;
    const { top, bottom } = scroller.getBoundingClientRect();
    const lowest = scroller.querySelector('.moves')?.getBoundingClientRect().top ?? bottom;
    return (
      ('moreAbove' in scroller.dataset && y < top + FADE_PIXELS) ||
      ('moreBelow' in scroller.dataset && y > lowest - FADE_PIXELS)
    );
  }
  for (const element of scope.querySelectorAll(
    ':not(.unseen *, .twins *, .thread.aside *, [aria-disabled="true"]:not(.card), .button[aria-disabled="true"] *)',
  )) {
    const ink = getComputedStyle(element)[element instanceof SVGElement ? 'fill' : 'color'];
    for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
      const inkLight = lightOf(ink.match(/[\d.]+/g).map(Number));
      const range = new Range();
      range.selectNode(text);
      for (const { x, y, width, height } of range.getClientRects()) {
        const ratios = [0.2, 0.5, 0.8].flatMap((share) => {
          const point = [x + width * share, y + height / 2];
          if (!document.elementsFromPoint(...point).includes(element) || isScrollingAway(element, point[1])) return [];
          const ground = lightOf(sheet.getImageData(...point, 1, 1).data);
          return [Math.max(inkLight, ground) / Math.min(inkLight, ground)];
        });
        if (Math.min(...ratios) < LEAST_RATIO)
          faults.push(`“${text.data.slice(0, 24)}” has contrast ${Math.min(...ratios).toFixed(1)}`);
      }
    }
  }
  return [...new Set(faults)];
}
