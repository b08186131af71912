/** What a scene can show, and the names of the facts that the game notes by itself. */

export const GESTURES = [
  'wave',
  'nod',
  'bow',
  'cheer',
  'give',
  'sip',
  'quiet',
  'droop',
  'dither',
  'refuse',
  'fold',
  'stamp',
] as const;
export type SceneGesture = (typeof GESTURES)[number];

export const KEEPSAKES = [
  'wooden-spoon',
  'planted-boots',
  'lily-crown',
  'royal-bath',
  'stump-house',
  'leaf-tent',
  'open-book',
  'tied-book',
  'two-letters',
  'paper-boat',
  'cribbage-board',
  'great-spectacles',
  'sandcastle',
  'shell-bench',
  'birthday-cake',
  'lemon-tree',
  'jam-jar',
  'prize-cup',
  'carved-whale',
  'spring-water',
  'golden-pie',
  'bun-hoard',
  'door-lantern',
  'cosy-ball',
] as const;
export type Keepsake = (typeof KEEPSAKES)[number];

/** Who stands in the shop during a scene, in the order in which they came. The interface sets it, and the picture follows. */
export interface Tableau {
  readonly looks: readonly string[];
  /** A place in `looks`; -1 while nobody speaks. */
  readonly speaker: number;
  readonly gesture: SceneGesture | null;
  /** Differs from line to line. */
  readonly beat: string;
}

export const factOfMeeting = (regular: string) => `met-${regular}`;
export const factOfCourting = (regular: string) => `sweetheart-${regular}`;
export const factOfPlace = (week: number, place: number) => `${['won', 'second', 'third'][place - 1]}-${week}`;
