/** The keeper's book. */
import { useMemo, useState } from 'preact/hooks';
import { CellarGuide } from '#src/cellar/ui/LateScreens.tsx';
import { RenownPage } from '#src/renown/ui/Ranks.tsx';
import { CollectionPage } from '#src/charms/ui/CollectionPage.tsx';
import { StoryPage } from '#src/story/ui/StoryPage.tsx';
import { Window } from '#src/ui/menus/Window.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { type BookPage, type DialogOf, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Handbook } from './Handbook.tsx';
import { IngredientsPage, OrdersPage, RecipesPage, RegularsPage } from './Pages.tsx';

const PAGES = {
  ingredients: IngredientsPage,
  recipes: RecipesPage,
  orders: OrdersPage,
  regulars: RegularsPage,
  story: StoryPage,
  charms: CollectionPage,
  renown: RenownPage,
  handbook: Handbook,
  cellar: CellarGuide,
};

export function BookWindow({ page: firstPage }: DialogOf<'book'>) {
  const ui = useUi();
  const [page, setPage] = useState(firstPage);
  const book = useMemo(() => ui.read.book(), [ui.view.value]);
  const Page = PAGES[page];
  const { cellar, hooks, market } = ui.view.value;
  const isOpen: Partial<Record<BookPage, boolean>> = {
    cellar: cellar.isOpen,
    charms: hooks.open > 0,
    renown: !market,
    story: !market,
  };
  const pages = (Object.keys(PAGES) as BookPage[]).filter((name) => isOpen[name] ?? true);
  return (
    <Window title={t('book.title')} class="book" closeLabel={t('window.close')}>
      <Tabs
        label={t('book.pages')}
        values={pages}
        chosen={page}
        onChoose={setPage}
        show={(name) => t(`book.page.${name}`)}
      />
      <Scroller key={page} class="page">
        <Page book={book} />
      </Scroller>
    </Window>
  );
}
