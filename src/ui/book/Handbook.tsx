/** How to play: the triggers, the keys, and every tip. */
import { TRIGGERS } from '#components/data/effects.ts';
import { TriggerBadge } from '#src/ui/parts/CardFace.tsx';
import { TIPS } from '#src/ui/tips.ts';
import { TRIGGER_WORDS } from '#src/ui/words.ts';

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
  H: 'A hint; again for a stronger one',
  'K, Esc': 'The book; the menu',
};

export function Terms({ terms }: { terms: Record<string, string> }) {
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

export function Handbook() {
  return (
    <>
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
      <h3>A day</h3>
      <p>
        Unpack and open up. Greet each customer, accept or decline, brew until the ticket is ticked, bottle, and hand it
        over. In the evening, order a crate and buy upgrades. Stars compare your pay with the best that your shelf
        allowed from as many ingredients.
      </p>
      <h3>Keys</h3>
      <Terms terms={KEYS} />
      <p>By touch, tap a card once to preview it and again to add it.</p>
      <h3>Tips</h3>
      <Terms terms={Object.fromEntries(TIPS.map(({ title, text }) => [title, text]))} />
    </>
  );
}
