/** Windows that are only read: the credits and plain messages. */
import { Terms } from '#src/ui/book/Handbook.tsx';
import type { DialogOf } from '#src/ui/state.ts';
import { Window } from './Window.tsx';

const CREDITS = {
  Emberwick: 'Design, code, words, models and sounds by the Emberwick developers.',
  Icons: 'Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.',
  Fonts: 'Fraunces by Undercase Type and Alegreya Sans by Huerta Tipográfica, under the SIL Open Font License 1.1.',
  Libraries:
    'three.js, Preact, lil-gui, Zod, Papa Parse, pure-rand, ngraph.path and ZzFX (MIT); ngraph.graph (BSD 3-Clause); ' +
    'idb (ISC); Comlink (Apache 2.0); bitECS (MPL 2.0). Their licences are in licences.md, beside this page.',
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
