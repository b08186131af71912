/** A scene: the speakers at the counter, and under them one line at a time. A reload starts it again, with any choice kept. */
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SceneView } from '#src/story/view/story.ts';
import { RoomArea } from '#src/ui/hud/RoomArea.tsx';
import { Corner } from '#src/ui/hud/TopBar.tsx';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Words } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { useUi } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { tableauAt } from './tableau.ts';
import { useTelling } from './use-telling.ts';

/** What the scene leaves in the shop, shown with its last line. */
function Finds({ scene: { piece, gift } }: { scene: SceneView }) {
  const { art } = useUi();
  if (!piece && !gift) return null;
  return (
    <p class="scene-find" role="status">
      {gift?.keepsake && <img src={art.prop(gift.keepsake)} alt="" />}
      <span>
        <b>{piece ? t('scene.piece') : t('scene.keepsake')}</b>
        {piece ? <Words phrase={piece} /> : gift?.charm && t('scene.charm', { charm: gift.charm })}
      </span>
    </p>
  );
}

function Playing({
  scene,
  telling: { lines, choices },
}: {
  scene: SceneView;
  telling: NonNullable<ReturnType<typeof useTelling>>;
}) {
  const ui = useUi();
  const [reached, goTo] = useState(0);
  // An edit may have shortened the script.
  const index = Math.min(reached, lines.length - 1);
  const { name, text, person, kind } = lines[index];
  const isLast = index === lines.length - 1;
  const isChoosing = isLast && choices.length > 0;
  const hasWindow = ui.dialogs.value.length > 0;
  const end = () => ui.send({ type: 'endScene', id: scene.id });
  const next = () => (isLast ? !isChoosing && end() : goTo(index + 1));
  const skip = () => (choices.length > 0 ? goTo(lines.length - 1) : end());

  function choose(id: string): void {
    if (ui.read.refusal({ type: 'chooseOutcome', id })) return end();
    ui.send({ type: 'chooseOutcome', id });
    // Past the keeper's own words, to the answer.
    goTo(index + 2);
  }

  useLayoutEffect(() => {
    ui.story.tableau.value = { ...tableauAt(lines, index), beat: `${scene.id} ${index}` };
    if (person && !hasWindow) ui.story.speech.value = { talker: person, words: text };
  }, [index, text]);

  const offer = isChoosing ? t('scene.said.choices', { choices: listed(choices.map((choice) => choice.text)) }) : '';
  useAnnouncement(hasWindow ? null : `${name && `${name}: `}${text} ${offer}`.trim());

  const presses = ui.story.presses.value;
  const pressesAtStart = useRef(presses);
  useEffect(() => {
    if (presses > pressesAtStart.current) next();
  }, [presses]);

  // No choice takes the focus, or someone who is tapping through would make it unread.
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!hasWindow)
      box.current?.querySelector<HTMLElement>(isChoosing ? '.scene-words' : '.gold')?.focus({ preventScroll: true });
  }, [isChoosing, hasWindow]);

  return (
    <>
      <div class="scene-shown">
        {isLast && !isChoosing && <Finds scene={scene} />}
        {isChoosing && (
          <div class="scene-choices" role="group" aria-label={t('scene.choices')}>
            {choices.map((choice) => (
              <Button key={choice.outcome} class="button teal big" onClick={() => choose(choice.outcome)}>
                {choice.text}
              </Button>
            ))}
          </div>
        )}
      </div>
      <section class={`scene-box wood is-${kind}`} aria-label={scene.title} ref={box}>
        <div class="scene-words" tabIndex={-1}>
          {person && <img class="portrait" src={ui.art.portrait(person.look)} alt="" />}
          <Scroller key={index} class="scene-line">
            {name && <h2>{name}</h2>}
            <p>{text}</p>
          </Scroller>
        </div>
        <div class="scene-moves">
          <Button class={`button gold big ${isChoosing ? 'spent' : ''}`} control="next" onClick={next}>
            {isLast ? t('scene.end') : t('contest.next')}
          </Button>
          <Button class={`button plum ${index === 0 ? 'spent' : ''}`} onClick={() => goTo(index - 1)}>
            {t('scene.back')}
          </Button>
          <Button class={`button plum ${isLast ? 'spent' : ''}`} onClick={skip}>
            {t('contest.skip')}
          </Button>
        </div>
      </section>
    </>
  );
}

function Loaded({ scene }: { scene: SceneView }) {
  const telling = useTelling(scene);
  return telling && <Playing scene={scene} telling={telling} />;
}

export function SceneScreen({ scene }: { scene: SceneView }) {
  const { story } = useUi();
  useEffect(() => () => void (story.tableau.value = null), []);
  return (
    <div class="scene">
      <header>
        <h1 class="ribbon">{scene.title}</h1>
        <Corner />
      </header>
      <div class="scene-view">
        <RoomArea />
      </div>
      <Loaded key={scene.id} scene={scene} />
    </div>
  );
}
