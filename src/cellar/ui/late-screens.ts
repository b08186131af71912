/** The shop's side of the cellar's interface, which loads the first time that any of it is to be shown. */
import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import type { NewsItem } from '#components/core.ts';

export type Homecoming = NewsItem & { readonly kind: 'homecoming' };

export type CellarDialog =
  | { readonly kind: 'cellar'; readonly page: 'lift' | 'satchel' | 'keys' }
  | { readonly kind: 'cellar'; readonly page: 'haul'; readonly homecoming: Homecoming };

export interface CellarParts {
  readonly Hud: FunctionComponent;
  readonly Guide: FunctionComponent;
  readonly Window: FunctionComponent<CellarDialog>;
}

export function createLateScreens() {
  const isWanted = signal(false);
  const parts = signal<CellarParts | null>(null);

  /** The cellar's parts; null until they have loaded. */
  function useParts(): CellarParts | null {
    useEffect(() => {
      isWanted.value = true;
    }, []);
    return parts.value;
  }
  return { isWanted, parts, useParts };
}
