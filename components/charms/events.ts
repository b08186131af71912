/** What happens to charms. */
import type { Serial } from '#components/core/serial.ts';

export type CharmEvent =
  | { readonly type: 'charmHung' | 'charmTakenDown' | 'charmMoved'; readonly charm: Serial; readonly id: string }
  | { readonly type: 'charmGained'; readonly id: string; readonly isHung: boolean }
  | { readonly type: 'charmGiven' | 'charmOrdered'; readonly regular: string; readonly id: string }
  | { readonly type: 'charmGrew'; readonly id: string; readonly by: number }
  | { readonly type: 'charmMuted'; readonly id: string; readonly isMuted: boolean }
  | { readonly type: 'charmSold'; readonly id: string; readonly pay: number }
  | { readonly type: 'charmHandedOver'; readonly regular: string; readonly id: string; readonly pay: number };
