/** A list of terms, each with its meaning. */
import type { ComponentChildren } from 'preact';

export type Term = readonly [term: ComponentChildren, meaning: ComponentChildren];

export function Terms({ terms }: { terms: readonly Term[] }) {
  return (
    <dl class="terms">
      {terms.map(([term, meaning]) => (
        <div>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
