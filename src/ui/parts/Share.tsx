/** Text to pass on, with a button that copies it. */
import { useRef, useState } from 'preact/hooks';
import { t } from '#systems/core/rules/index.ts';
import { Button } from './Buttons.tsx';

export function Share({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, isCopied: true });
    } catch {
      field.current?.focus();
      field.current?.select();
      setTried({ text, isCopied: false });
    }
  }
  const isCopied = tried?.text === text ? tried.isCopied : undefined;
  return (
    <div class="share">
      <label>
        {label}
        <input ref={field} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button class="button teal" onClick={() => void copy()}>
        {isCopied ? t('puzzle.copied') : t('puzzle.copy')}
      </Button>
      {isCopied === false && <p role="alert">{t('puzzle.copyByHand')}</p>}
    </div>
  );
}

export const linkTo = (parameter: string, value: string): string =>
  `${location.origin}${location.pathname}?${parameter}=${value}`;
