/** The cauldron's counts, what they would become, and the buttons that act on it. */
import { FLAVORS } from '#components/data/effects.ts';
import { ActionButton, MoveButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Key, Pip } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { capital } from '#src/ui/words.ts';

/** The length of the potency bar when there is no order to measure against. */
const USUAL_GOAL = 12;

function Reading({ now, next }: { now: number; next: number }) {
  return (
    <span class="reading">
      {/* The key restarts the pop animation at each change. */}
      <b key={now}>{now}</b>
      {next !== now && <b class={next > now ? 'rises' : 'falls'}>→{next}</b>}
    </span>
  );
}

function Counts() {
  const ui = useUi();
  const { cauldron, inHand } = ui.view.value;
  const preview = ui.pointed.value?.preview;
  const now = preview ? cauldron.counts : ui.playback.toldCounts(cauldron.counts);
  const next = preview?.counts ?? now;
  const goal = inHand?.order?.potency;
  const fill = (potency: number) => ({ scale: `${Math.min(1, potency / (goal || USUAL_GOAL))} 1` });
  const atBottling = preview || cauldron.inPot.length === 0 ? 0 : cauldron.potencyAtBottling;

  return (
    <>
      <div class="potency">
        <Pip stuff="potency" />
        <p>
          <span>Potency</span>
          <span data-count="potency">
            <Reading now={now.potency} next={next.potency} />
            {goal !== undefined && ` / ${goal}`}
          </span>
        </p>
        <span class="meter">
          <i class="ghost" style={fill(next.potency + atBottling)} />
          <i style={fill(now.potency)} />
        </span>
      </div>
      <div class="flavors">
        {FLAVORS.map((flavor) => (
          <p key={flavor} class={now[flavor] + next[flavor] === 0 ? 'none' : ''} data-count={flavor}>
            <Pip stuff={flavor} />
            <Reading now={now[flavor]} next={next[flavor]} />
            <small>{capital(flavor)}</small>
          </p>
        ))}
      </div>
    </>
  );
}

function InThePot() {
  const { view, art } = useUi();
  const { inPot, capacity, fired } = view.value.cauldron;
  const slots = Array.from({ length: Math.max(capacity, inPot.length) }, (_, index) => inPot.at(index));
  return (
    <div class="in-pot" role="group" aria-label={`${inPot.length} of ${capacity} ingredients in the pot`}>
      {slots.map((item) => (
        <span class="slot">{item && <img src={art.ingredient(item.id)} alt={item.name} title={item.name} />}</span>
      ))}
      <small>
        {fired && <Icon name="flame" />}
        {inPot.length}/{capacity}
      </small>
    </div>
  );
}

export function CauldronPanel() {
  const ui = useUi();
  const { moves, undo, redo, appraisal, inPot, type, types } = ui.view.value.cauldron;
  const fits = inPot.length > 0 && appraisal?.pay;
  return (
    <section class="cauldron wood" aria-label="Cauldron">
      <button type="button" class="ribbon" title="Potion type" onClick={() => ui.open({ kind: 'potionType' })}>
        <h2>
          {type.name}
          {types.length > 1 && ' ▾'}
        </h2>
      </button>
      <Counts />
      <InThePot />
      <div class="moves">
        <MoveButton class="button teal" move={moves.stir}>
          <Icon name="spoon" />
          Stir
          <Key>S</Key>
        </MoveButton>
        <MoveButton class="button teal" move={moves.stirWell}>
          Stir well
          <Key>W</Key>
        </MoveButton>
        <MoveButton class="button ember" move={moves.fire}>
          <Icon name="flame" />
          Fire
          <Key>F</Key>
        </MoveButton>
      </div>
      <div class="moves">
        <ActionButton class="button plum square" action={undo} label="Undo">
          <Icon name="undo" />
          <Key>Z</Key>
        </ActionButton>
        <ActionButton class="button plum square" action={redo} label="Redo">
          <Icon name="redo" />
          <Key>Y</Key>
        </ActionButton>
        <MoveButton class={`button gold big ${fits ? 'beckons' : ''}`} move={moves.brew}>
          <Icon name="potion" />
          Brew
          <Key>B</Key>
        </MoveButton>
      </div>
    </section>
  );
}
