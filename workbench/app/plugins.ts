import type { Words } from './language';
import type { Stage } from './stage';
import type { Workbench } from './workbench';

/** The default export of a file in features/. It runs once, before the first scene opens. */
export type Feature = (bench: Workbench) => void;

/** The default export of a file in scenes/. The file's name is its address: `?scene=name`. */
export interface Scene {
  name: Words;
  /** Lower comes first among the tabs. The lowest opens at the start. */
  order: number;
  /** Fills an empty stage. Hooks, tools and controls that this adds to the workbench apply only while the scene shows. */
  build(stage: Stage, bench: Workbench): void;
}
