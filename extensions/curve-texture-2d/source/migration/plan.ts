// What a migration would do: the report describes it, and applying it writes its changes.
import type { Conversion } from './convert';
import type { Finding } from './project-files';
import type { Change } from './replace-files';

export interface MigrationPlan extends Conversion {
  project: string;
  /** The project's copy of this extension, if it has one. */
  extension?: string;
  changes: Change[];
  /** The paths of the changes that cannot be written. One stops them all. */
  readOnly: string[];
  /** The unknown fields that keep terrains from being converted, and those that the user chose to lose. */
  unknownFields: string[];
  ignoredFields: string[];
  mentions: Finding[];
  clashes: Finding[];
  pluginScripts: string[];
  /** Left-out features that the converted terrains need. */
  restored: string[];
  /** Whether the project lacks the extension, or has a release that is too old. */
  needsInstall: boolean;
}
