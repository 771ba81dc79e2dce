/** What each command of a TerrainLevel tells its inspector. */
export interface LevelReport {
  /** Of its node. */
  name: string;
  terrainCount: number;
  missingArt: string[];
  /** After an export: the file, and the names of the nodes that it leaves out. */
  text?: string;
  leftOut?: string[];
}
