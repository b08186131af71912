/** What has happened in the story. None of ink's own state is saved, so a script can be edited under any save. */
import * as z from 'zod/mini';
import { derived, field, saved } from './define.ts';

const ids = z.readonly(z.array(field.text));

/** Scenes told, outcomes, quest parts served and the like, by name and oldest first. A name may outlive its row. */
export const Chronicle = saved({ on: ['Shop'] }, { facts: ids });

/** This morning's or evening's scenes that are still to be told. */
export const ScenesDue = saved({ on: ['Shop'] }, { ids });

/** Put on the shop when the first of them has been heard out; `endScenes` takes it off. */
export const SceneEndIntent = derived({});
