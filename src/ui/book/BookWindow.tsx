/** The keeper's book. */
import { useMemo, useState } from 'preact/hooks';
import { Window } from '#src/ui/menus/Window.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { type BookPage, type DialogOf, useUi } from '#src/ui/state.ts';
import { Handbook } from './Handbook.tsx';
import { IngredientsPage, OrdersPage, RecipesPage, RegularsPage } from './Pages.tsx';

const PAGES = {
  Ingredients: IngredientsPage,
  Recipes: RecipesPage,
  Orders: OrdersPage,
  Regulars: RegularsPage,
  Handbook,
};

export function BookWindow({ page: firstPage }: DialogOf<'book'>) {
  const ui = useUi();
  const [page, setPage] = useState(firstPage);
  const book = useMemo(() => ui.read.book(), [ui.view.value]);
  const Page = PAGES[page];
  return (
    <Window title="The keeper’s book" class="book" closeLabel="Close">
      <Tabs
        label="Pages"
        values={Object.keys(PAGES) as BookPage[]}
        chosen={page}
        onChoose={setPage}
        show={(name) => name}
      />
      <div key={page} class="page" tabIndex={0}>
        <Page book={book} />
      </div>
    </Window>
  );
}
