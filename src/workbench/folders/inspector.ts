/** Shows one entity's components, and edits the saved ones. */
import type GUI from 'lil-gui';
import type { Serial } from '#components/core/serial.ts';
import { childrenOf, find, ownerOf, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { hashContent } from '#src/save/fingerprint.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addComponent } from '#src/workbench/component-fields.ts';
import { addButtons, addPicker, isOpen } from '#src/workbench/controls.ts';
import { componentsOf, entityAt, entityChoices, nameOfEntity } from '#src/workbench/entity-names.ts';

/** With more components than this, all but the first start closed. */
const MOST_OPEN = 9;

/** Those that stand alone first, then what is owned. */
function allEntities(world: World): Entity[] {
  const isOwned = (entity: Entity) => Number(ownerOf(world, entity) !== undefined);
  return [...world.index.entities.values()].sort((first, second) => isOwned(first) - isOwned(second));
}

export function addInspector(gui: GUI, bench: Bench): void {
  const folder = gui.addFolder('Inspector').close();
  const settings = { picks: true };
  folder.add(settings, 'picks').name('a click in the room inspects');
  const chosen = addPicker(folder, 'entity', () => entityChoices(bench.world(), allEntities(bench.world())));
  let shownLayout = '';
  const closedByName = new Map<string, boolean>();

  function choose(serial: Serial): void {
    chosen.update();
    chosen.value = serial;
  }

  function addLinks(title: string, world: World, entities: readonly Entity[]): void {
    if (entities.length === 0) return;
    const links = folder.addFolder(title);
    const buttons = entities.map((entity) => {
      const serial = serialOf(world, entity);
      return [nameOfEntity(world, entity), () => choose(serial)];
    });
    addButtons(links, Object.fromEntries(buttons));
  }

  function build(world: World, entity: Entity): void {
    for (const old of folder.folders.slice()) {
      closedByName.set(old._title, old._closed);
      old.destroy();
    }
    const components = componentsOf(world, entity);
    for (const [index, component] of components.entries()) {
      const added = addComponent(folder, bench, serialOf(world, entity), component);
      added.open(!(closedByName.get(added._title) ?? (index > 0 && components.length > MOST_OPEN)));
    }
    const owner = ownerOf(world, entity);
    addLinks('Belongs to', world, owner === undefined ? [] : [owner]);
    addLinks('Owns', world, childrenOf(world, entity));
  }

  bench.watchers.push(() => {
    if (!isOpen(folder)) return;
    chosen.update();
    const world = bench.world();
    const entity = chosen.value && find(world, chosen.value);
    if (entity === undefined) return;
    const family = [ownerOf(world, entity), ...childrenOf(world, entity)];
    const layout = JSON.stringify([chosen.value, componentsOf(world, entity), family, hashContent(world.content)]);
    if (layout !== shownLayout) build(world, entity);
    shownLayout = layout;
  });

  // On the way down, so that the game never hears of the click.
  const pick = (event: MouseEvent) => {
    if (!bench.isShown || !isOpen(folder) || !settings.picks || !(event.target instanceof HTMLCanvasElement)) return;
    event.stopPropagation();
    const hotspot = bench.renderer.pick({ x: event.clientX, y: event.clientY });
    const entity = hotspot ? entityAt(bench.world(), hotspot) : undefined;
    if (entity === undefined) return;
    choose(serialOf(bench.world(), entity));
    folder.domElement.scrollIntoView();
  };
  addEventListener('click', pick, { capture: true });
}
