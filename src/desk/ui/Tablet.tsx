/** The tablet's face: the ink, a button on each dot, and the pointer that draws. The renderer puts the slate behind it. */
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { TalismanHint } from '#components/desk/shapes.ts';
import type { TabletView } from '#src/desk/view/desk.ts';
import { useReportedArea } from '#src/ui/parts/use-reported-area.ts';
import { isSteering, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { dotText, strokeText } from './desk-words.ts';
import { closestSpacing, placeDots, type Point, SIDE } from './geometry.ts';
import { dotNear, Gesture, type GestureResult } from './gesture.ts';
import { Ink } from './Ink.tsx';

export function Tablet({ tablet, hint }: { tablet: TabletView; hint: TalismanHint | null | undefined }) {
  const ui = useUi();
  const face = useReportedArea<HTMLDivElement>(ui.tablet);
  const gesture = useRef<Gesture | null>(null);
  const loose = useSignal<Point | null>(null);
  const { aimed, shattered } = ui.desk;
  const points = placeDots(tablet.figure);
  const leftToRight = [...points.keys()].sort(
    (first, second) => points[first].x - points[second].x || points[first].y - points[second].y,
  );

  function placeOf({ clientX, clientY }: PointerEvent): Point {
    const { x = 0, y = 0, width = 1 } = ui.tablet.peek() ?? {};
    return { x: ((clientX - x) / width) * SIDE, y: ((clientY - y) / width) * SIDE };
  }

  function aimAt(place: Point | null): void {
    aimed.value = place && dotNear(points, place);
    loose.value = aimed.value === null || (gesture.current && aimed.value === tablet.pen) ? place : null;
  }

  /** By touch, a stroke that would break a line is shown by the first tap and made by the second. */
  function tap(dot: number, isByTouch: boolean): void {
    const isToBeShown = isByTouch && tablet.previews[dot].broken.length > 0 && aimed.value !== dot;
    if (isByTouch) aimed.value = isToBeShown ? dot : null;
    if (!isToBeShown && dot !== tablet.pen) ui.send({ type: 'stroke', dot });
  }

  function draw(result: GestureResult, event: PointerEvent): void {
    if ('tapped' in result) tap(result.tapped, event.pointerType === 'touch');
    else for (const dot of result.dragged) ui.send({ type: 'stroke', dot });
  }

  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    gesture.current = Gesture.begin(tablet.figure, tablet, placeOf(event));
    face.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (gesture.current) draw(gesture.current.moveTo(placeOf(event)), event);
    if (event.pointerType !== 'touch' || gesture.current?.isDragging) aimAt(placeOf(event));
  }

  function onPointerUp(event: PointerEvent): void {
    if (!event.isPrimary || !gesture.current) return;
    const result = gesture.current.endAt(placeOf(event));
    gesture.current = null;
    draw(result, event);
    if (event.pointerType === 'touch' && 'dragged' in result) aimAt(null);
  }

  function onPointerCancel(): void {
    gesture.current = null;
    aimAt(null);
  }

  const refusal = aimed.value === null || aimed.value === tablet.pen ? null : tablet.previews.at(aimed.value)?.refusal;
  return (
    <div
      ref={face}
      class={refusal && !tablet.isSolved ? 'tablet barred' : 'tablet'}
      style={{ '--spacing': `${closestSpacing(points)}%` }}
      data-in-order
      data-repeats
      role="group"
      aria-label={t('desk.tablet')}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={onPointerCancel}
      onPointerLeave={(event) => event.pointerType !== 'touch' && aimAt(null)}
    >
      <Ink
        tablet={tablet}
        points={points}
        aimed={aimed.value}
        loose={loose.value}
        hint={hint}
        shattered={shattered.value}
      />
      {leftToRight.map((dot) => (
        <button
          type="button"
          key={dot}
          class="dot-button"
          style={{ left: `${points[dot].x}%`, top: `${points[dot].y}%` }}
          data-dot={dot}
          aria-label={dotText(tablet, dot)}
          aria-description={strokeText(tablet.previews[dot])}
          onFocus={() => isSteering(ui) && (aimed.value = dot)}
          onBlur={() => isSteering(ui) && (aimed.value = null)}
          // A pointer's click has been dealt with above; one with no count is a key's or a screen reader's.
          onClick={({ detail }) => detail === 0 && tap(dot, false)}
        />
      ))}
    </div>
  );
}
