// A project can leave features out. The base reaches those that it offers an API for through a `FeatureSlot`.

/** What to tell someone who uses a feature that the project has left out. */
export function leftOutMessage(feature: string): string {
  return (
    `The "${feature}" feature of CurveTexture2D is not installed in this project. ` +
    'Run "curve-texture-2d install <project>" to bring it back.'
  );
}

/** Stands in `index.ts` for an export of a feature that is left out. Any use of it throws. */
export function leftOut(feature: string): never {
  const refuse = (): never => {
    throw new Error(leftOutMessage(feature));
  };
  return new Proxy(function () {}, { apply: refuse, construct: refuse, get: refuse }) as never;
}

/** Code that a feature puts here when its scripts load. */
export class FeatureSlot<Code> {
  /** Null while the feature is left out. */
  code: Code | null = null;

  constructor(readonly feature: string) {}

  /** Throws if the feature is left out. */
  require(): Code {
    if (this.code) return this.code;
    throw new Error(leftOutMessage(this.feature));
  }
}
