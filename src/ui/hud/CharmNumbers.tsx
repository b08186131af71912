/** What each charm added, popping up at its hook as the chain reaches it. */
import { useEffect, useState } from 'preact/hooks';
import type { ScreenPoint } from '#components/core/stage.ts';
import { STUFFS } from '#components/effects/language.ts';
import type { Told } from '#src/brewing/ui/playback.ts';
import { Icon, Pip } from '#src/ui/parts/Glyphs.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { signed } from '#src/ui/words.ts';

/** It matches the animation in the style sheet. */
const MILLISECONDS = 1100;
/** Ten times the potency makes a number larger by this much. */
const SIZE = { perTenfold: 0.3, most: 1.75 };

/** Where the room does not show the hook, its button stands in. */
function placeOf(ui: Ui, hook: number): ScreenPoint | null {
  const at = ui.anchorOf({ kind: 'hook', hook });
  const room = ui.roomArea.peek();
  if (at && room && at.x > room.x && at.x < room.x + room.width && at.y > room.y && at.y < room.y + room.height)
    return at;
  const button = document.querySelectorAll('.hook-rail .hook').item(hook)?.getBoundingClientRect();
  return button?.width ? { x: button.x + button.width / 2, y: button.y } : null;
}

function CharmNumber({ told: { line }, hook, onEnd }: { told: Told; hook: number; onEnd: () => void }) {
  const ui = useUi();
  const [at] = useState(() => placeOf(ui, hook));
  useEffect(() => {
    const timer = setTimeout(onEnd, MILLISECONDS / ui.options.value.animationSpeed);
    return () => clearTimeout(timer);
  }, []);
  if (!at) return null;

  const changes = STUFFS.map((stuff) => ({ stuff, change: (line.change[stuff] ?? 0) * line.times }));
  const shown = changes.filter(({ change }) => change !== 0);
  const potency = Math.max(1, (line.change.potency ?? 0) * line.times);
  const size = Math.min(SIZE.most, 1 + Math.log10(potency) * SIZE.perTenfold);
  return (
    <span class="charm-number" style={{ left: `${at.x}px`, top: `${at.y}px`, '--size': size }}>
      {shown.length === 0 && <Icon name="echo" />}
      {shown.map(({ stuff, change }) => (
        <b key={stuff} class={`${change > 0 ? 'rises' : 'falls'} ${stuff === 'potency' ? 'chief' : ''}`}>
          {signed(change)}
          <Pip stuff={stuff} />
        </b>
      ))}
    </span>
  );
}

/** A hook shows one number at a time. */
export function CharmNumbers() {
  const ui = useUi();
  const [shown, setShown] = useState<readonly { told: Told; hook: number; key: symbol }[]>([]);
  const latest = ui.playback.latest.value;

  useEffect(() => {
    for (const told of latest) {
      const { hook, hasRun } = told.line;
      if (hook !== undefined && hasRun)
        setShown((before) => [...before.filter((other) => other.hook !== hook), { told, hook, key: Symbol() }]);
    }
  }, [latest]);
  useEffect(() => setShown([]), [ui.skips.value]);

  return (
    <div class="flights" aria-hidden="true">
      {shown.map(({ told, hook, key }) => (
        <CharmNumber
          key={key}
          told={told}
          hook={hook}
          onEnd={() => setShown((before) => before.filter((other) => other.key !== key))}
        />
      ))}
    </div>
  );
}
