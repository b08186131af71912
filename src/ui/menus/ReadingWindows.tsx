/** Windows that are only read: the handbook, the credits and plain messages. */
import { TRIGGERS } from '#components/data/effects.ts';
import { TriggerBadge } from '#src/ui/parts/CardFace.tsx';
import type { DialogOf } from '#src/ui/state.ts';
import { TIPS } from '#src/ui/tips.ts';
import { TRIGGER_WORDS } from '#src/ui/words.ts';
import { Window } from './Window.tsx';

const FLAGS = {
  early: 'Runs before the other effects of its kind.',
  lasting: 'Is not washed away, nor used up by the fire.',
  uses: 'Runs only so many times. A try that changes nothing counts.',
};

const KEYS = {
  E: 'The gold button: unpack, open, greet, accept, hand over, close, sleep',
  '1 to 0': 'Add that card',
  'S, W': 'Stir once; stir until nothing changes',
  'F, B': 'Fire; brew',
  'Z, Y': 'Undo; redo',
  'Tab, Enter': 'Preview any move; make it',
  'H, Esc': 'This handbook; the menu',
};

function Terms({ terms }: { terms: Record<string, string> }) {
  return (
    <dl class="terms">
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HelpWindow() {
  return (
    <Window title="Handbook" class="broad" closeLabel="Close">
      <div class="page" tabIndex={0}>
        <p>
          Some ingredients give <b>flavor</b>, and others turn flavor into <b>potency</b>. Each is used once, and the
          order in which they go in decides the potion.
        </p>
        <h3>When effects run</h3>
        <dl class="terms">
          {TRIGGERS.map((trigger) => (
            <div key={trigger}>
              <dt>
                <TriggerBadge trigger={trigger} />
              </dt>
              <dd>{TRIGGER_WORDS[trigger].meaning}</dd>
            </div>
          ))}
        </dl>
        <Terms terms={FLAGS} />
        <h3>Keys</h3>
        <Terms terms={KEYS} />
        <p>By touch, tap a card once to preview it and again to add it.</p>
        <h3>Tips</h3>
        <Terms terms={Object.fromEntries(TIPS.map(({ title, text }) => [title, text]))} />
      </div>
    </Window>
  );
}

const CREDITS = {
  Emberwick: 'Design, code, words, models and sounds by the Emberwick developers.',
  Icons: 'Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.',
  Fonts: 'Fraunces by Undercase Type and Alegreya Sans by Huerta Tipográfica, under the SIL Open Font License 1.1.',
  Libraries:
    'three.js, Preact, lil-gui, Zod, Papa Parse, pure-rand, ngraph.path and ZzFX (MIT); ngraph.graph (BSD 3-Clause); ' +
    'idb (ISC); bitECS (MPL 2.0). Their licences are in licences.md, beside this page.',
};

export function CreditsWindow() {
  return (
    <Window title="Credits" class="broad">
      <div class="page">
        <Terms terms={CREDITS} />
      </div>
    </Window>
  );
}

export function MessageWindow({ title, lines }: DialogOf<'message'>) {
  return (
    <Window title={title} closeLabel="Close">
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </Window>
  );
}
