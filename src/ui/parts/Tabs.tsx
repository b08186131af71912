/** A row of choices of which one is on. */
import type { ComponentChildren } from 'preact';

interface TabsProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
  readonly show: (value: Value) => ComponentChildren;
}

export function Tabs<Value>({ label, values, chosen, onChoose, show }: TabsProps<Value>) {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {values.map((value) => (
        <button type="button" key={value} aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {show(value)}
        </button>
      ))}
    </div>
  );
}
