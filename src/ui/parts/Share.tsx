/** Text to pass on, with a button that copies it. */
import { useState } from 'preact/hooks';
import { t } from '#rules/text.ts';
import { Button } from './Buttons.tsx';

export function Share({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState('');
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }
  return (
    <div class="share">
      <label>
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {/* Where the clipboard is refused, the text can still be copied by hand. */}
      <Button class="button teal" onClick={() => void copy().catch(() => null)}>
        {copied === text ? t('puzzle.copied') : t('puzzle.copy')}
      </Button>
    </div>
  );
}
