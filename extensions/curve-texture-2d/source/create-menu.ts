import type { Text } from './text';

export interface Creatable {
  label: Text;
  name: string;
  /** Children that follow the new terrain, by name and template. */
  followers?: Record<string, string>;
  /** The features without which it would not look as its label says. */
  needs?: string[];
}

/** The create menu. Each key is also a template in scene/templates.ts, or one of a feature's `creators`. */
export const CREATABLES: Record<string, Creatable> = {
  ground: { label: ['Ground with Grass', '草地'], name: 'Ground', followers: { Grass: 'grass' } },
  band: { label: ['Band', '条带'], name: 'Band' },
  island: { label: ['Island', '浮岛'], name: 'Island', needs: ['fills'] },
  rope: { label: ['Rope', '绳索'], name: 'Rope' },
  loopTheLoop: { label: ['Loop-the-Loop', '回环'], name: 'Loop-the-Loop', needs: ['loops'] },
  cutout: { label: ['Cut-out', '镂空'], name: 'Cutout', needs: ['destruction'] },
};
