/** A contest's screens. This module, and all that it imports, loads late. */
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import { Ceremony } from './Ceremony.tsx';
import type { StageParts } from './late-stage.ts';
import { ContestBar, RoundTicket } from './RoundTicket.tsx';
import './ceremony.css';
import './round.css';

export const partsWith = (soundtrack: Soundtrack): StageParts => ({
  Ceremony: () => <Ceremony soundtrack={soundtrack} />,
  RoundTicket,
  ContestBar,
});
