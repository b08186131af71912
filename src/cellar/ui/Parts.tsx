/** The cellar's screens, each inside its context. */
import type { FunctionComponent } from 'preact';
import { CellarKeysWindow } from './CellarKeysWindow.tsx';
import { type Delve, DelveContext, type TouchControls } from './delve-state.ts';
import { DelveHud } from './DelveHud.tsx';
import { Guide } from './Guide.tsx';
import { HaulWindow } from './HaulWindow.tsx';
import type { CellarDialog, CellarParts } from './late-screens.ts';
import { LiftWindow } from './LiftWindow.tsx';
import { SatchelWindow } from './SatchelWindow.tsx';
import './hud.css';
import './controls.css';
import './windows.css';

const PAGES = { lift: LiftWindow, satchel: SatchelWindow, keys: CellarKeysWindow };

function Page(dialog: CellarDialog) {
  if (dialog.page === 'haul') return <HaulWindow {...dialog.homecoming} />;
  const Shown = PAGES[dialog.page];
  return <Shown />;
}

export function partsFor(delve: Delve, touchControls: TouchControls): CellarParts {
  const value = Object.assign(delve, { touchControls });
  const inContext =
    <Props extends object>(Inner: FunctionComponent<Props>): FunctionComponent<Props> =>
    (props) => (
      <DelveContext.Provider value={value}>
        <Inner {...props} />
      </DelveContext.Provider>
    );
  return { Hud: inContext(DelveHud), Guide: inContext(Guide), Window: inContext(Page) };
}
