/** Tells the shop's news, a window an item. An item stays in the save until its window has been closed. */
import { useEffect, useState } from 'preact/hooks';
import type { NewsItem } from '#components/core.ts';
import { type Dialog, type Ui, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

/** Lets the customer's thanks play first. */
const STORY_DELAY_MILLISECONDS = 700;

function dialogFor({ read }: Ui, news: NewsItem): Dialog {
  if (news.kind === 'homecoming') return { kind: 'cellar', page: 'haul', homecoming: news };
  if (news.kind !== 'errand') return { kind: news.kind, id: news.id };
  const { customer, title, ending, pay } = read.errand(news.id);
  return {
    kind: 'message',
    title,
    lines: [`${read.customer(customer).name}: ${ending}`, t('cellar.errand.paid', { pay })],
  };
}

export function useNews(): void {
  const ui = useUi();
  const news = ui.screen.value === 'shop' ? ui.view.value.news : null;
  const key = JSON.stringify(news);
  const [shown, setShown] = useState<{ key: string; dialog: Dialog } | null>(null);

  useEffect(() => {
    setShown(null);
    if (!news) return;
    const dialog = dialogFor(ui, news);
    const delay =
      news.kind === 'story' || news.kind === 'rank' ? STORY_DELAY_MILLISECONDS / ui.options.value.animationSpeed : 0;
    const timer = setTimeout(() => {
      ui.open(dialog);
      setShown({ key, dialog });
    }, delay);
    return () => clearTimeout(timer);
  }, [key]);

  const isRead = shown?.key === key && !ui.dialogs.value.includes(shown.dialog);
  useEffect(() => {
    if (isRead) ui.send({ type: 'dismissNews' });
  }, [isRead]);
}
