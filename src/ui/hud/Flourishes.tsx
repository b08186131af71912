/** Show that nothing depends on: numbers that fly from an effect to its count, and a great potion's headline. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Stuff, STUFFS } from '#components/effects/language.ts';
import { isAtCeiling } from '#src/brewing/ui/great-potion.ts';
import { FLYING_SECONDS, type Told } from '#src/brewing/ui/playback.ts';
import { isMotionReduced } from '#src/ui/options.ts';
import { Count, Pip } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { signed } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

const MILLISECONDS_PER_SECOND = 1000;
const TRIUMPH_MILLISECONDS = { great: 2200, ceiling: 4800 };
const ARC_PIXELS = 46;
/** Each link of a chain is a little larger than the last. */
const GROWTH = { perLink: 0.12, most: 1.7 };
const JIGGLE = { rotate: ['0deg', '-16deg', '13deg', '-7deg', '0deg'], scale: [1, 1.5, 1.3, 1.1, 1] };
/** By `transform`, because the potion type's ribbon is placed with `translate`. */
const SHRUG = { transform: [0, -0.2, 0.2, -0.1, 0].map((x) => `translateX(${x}rem)`) };

interface Flight {
  readonly id: string;
  readonly stuff: Stuff;
  readonly change: number;
  readonly position: number;
  readonly source: Element;
}

/** The ingredient's step in the strip; for the potion type's own effects, its name. */
function sourceOf({ line }: Told): Element | null {
  const slots = document.querySelectorAll(`.strip [data-source="${CSS.escape(line.ingredient)}"]`);
  return [...slots].at(-1) ?? document.querySelector('.potion-type');
}

function centreOf(element: Element | null): [number, number] {
  const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
  return [x + width / 2, y + height / 2];
}

function FlyingNumber({ flight, duration, onLand }: { flight: Flight; duration: number; onLand: () => void }) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const [fromX, fromY] = centreOf(flight.source);
    const [toX, toY] = centreOf(document.querySelector(`[data-count="${flight.stuff}"] .reading`));
    const size = Math.min(GROWTH.most, 1 + flight.position * GROWTH.perLink);
    const at = (x: number, y: number, scale: number) => ({ translate: `${x}px ${y}px`, scale, opacity: 1 });
    const path = [
      at(fromX, fromY, size / 2),
      at((fromX + toX) / 2, Math.min(fromY, toY) - ARC_PIXELS, size),
      at(toX, toY, 1),
    ];
    element.current?.animate(path, { duration, easing: 'ease-in-out' }).addEventListener('finish', onLand);
  }, []);
  return (
    <span class="flight" ref={element}>
      <b class={flight.change > 0 ? 'rises' : 'falls'}>
        {signed(flight.change)}
        <Pip stuff={flight.stuff} />
      </b>
    </span>
  );
}

export function Flights() {
  const ui = useUi();
  const [flights, setFlights] = useState<readonly Flight[]>([]);
  const nextId = useRef(0);
  const latest = ui.playback.latest.value;
  const duration = (FLYING_SECONDS * MILLISECONDS_PER_SECOND) / ui.options.value.animationSpeed;

  function launch(told: Told): Flight[] {
    const source = sourceOf(told);
    if (!source) return [];
    const { change, times } = told.line;
    const changed = STUFFS.filter((stuff) => change[stuff]);
    source.animate(changed.length > 0 ? JIGGLE : SHRUG, duration);
    return changed.map((stuff) => {
      return {
        id: String(nextId.current++),
        stuff,
        change: (change[stuff] ?? 0) * times,
        position: told.position,
        source,
      };
    });
  }

  useEffect(() => {
    if (isMotionReduced(ui.options.value)) return;
    const launched = latest.filter(({ line }) => line.hook === undefined).flatMap(launch);
    setFlights((flying) => [...flying, ...launched]);
  }, [latest]);
  useEffect(() => setFlights([]), [ui.skips.value]);

  const land = (flight: Flight) => setFlights((flying) => flying.filter((other) => other !== flight));
  return (
    <div class="flights" aria-hidden="true">
      {flights.map((flight) => (
        <FlyingNumber key={flight.id} flight={flight} duration={duration} onLand={() => land(flight)} />
      ))}
    </div>
  );
}

export function Triumph() {
  const ui = useUi();
  const triumph = ui.triumph.value;
  const kind = triumph && isAtCeiling(triumph) ? 'ceiling' : 'great';
  const headline = t(kind === 'ceiling' ? 'triumph.ceiling' : 'triumph.headline');
  useEffect(() => {
    if (!triumph) return undefined;
    ui.notices.announce(headline);
    const timer = setTimeout(
      () => (ui.triumph.value = null),
      TRIUMPH_MILLISECONDS[kind] / ui.options.value.animationSpeed,
    );
    return () => clearTimeout(timer);
  }, [triumph]);
  if (!triumph) return null;
  return (
    <p class={`triumph ${kind}`} aria-hidden="true">
      <strong>{headline}</strong>
      <Count stuff="potency" count={triumph.potency} />
      {kind === 'ceiling' && <small>{t('triumph.ceilingNote')}</small>}
    </p>
  );
}
