/** Wording that the cellar's screens share. */
import type { Content } from '#components/core/content.ts';
import { RESOURCES } from '#components/trade/rows.ts';
import type { Device } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { type ButtonControl, BUTTONS, capOf, type CellarKeys, type MoveControl, MOVES } from './keys.ts';

export function nameOfLoot({ ingredients }: Content, id: string): string {
  const resource = RESOURCES.find((name) => name === id);
  return ingredients.get(id)?.name ?? (resource ? t('cellar.resource', { resource }) : id);
}

/** As short as a key cap. */
export function capFor(control: ButtonControl, device: Device, keys: CellarKeys): string {
  if (device === 'pad') return BUTTONS[control].pad;
  return keys[control] === 'Space' ? t('cellar.key.space') : capOf(keys[control]);
}

/** What to press for each thing that a tip mentions, on the device in hand. */
export function waysToPress(device: Device, keys: CellarKeys) {
  const way = (control: ButtonControl) =>
    device === 'touch' ? t(`cellar.control.${control}`) : capFor(control, device, keys);
  const hasMouse = device === 'keys' || device === 'mouse';
  const moveKeys = (Object.keys(MOVES) as MoveControl[]).map((move) => capOf(keys[move])).join(' ');
  return {
    move: t('cellar.way.move', { device, keys: moveKeys }),
    light: hasMouse ? t('cellar.way.light', { key: way('light') }) : way('light'),
    heavy: hasMouse ? t('cellar.way.heavy', { key: way('heavy') }) : way('heavy'),
    roll: way('roll'),
    spell: device === 'touch' ? t('cellar.way.bottle') : way('spell1'),
    satchel: device === 'touch' ? t('cellar.way.satchel') : way('satchel'),
  };
}
