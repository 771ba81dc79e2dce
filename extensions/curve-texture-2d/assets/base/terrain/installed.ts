// A project can leave features out. Where the base's API needs a feature, it calls it through a `FeatureSlot`.

declare const console: { error(message: string): void };

/** What to tell someone who uses a feature that the project has left out. */
export function leftOutMessage(feature: string): string {
  return (
    `The "${feature}" feature of CurveTexture2D is not installed in this project. To bring it back, choose ` +
    'Extension > CurveTexture2D > Restore All Features in Creator, or run "curve-texture-2d install <project>". ' +
    'Slim afterwards to leave out the others.'
  );
}

/**
 * Replaces, in `index.ts`, an export of a feature that is left out. Calling or constructing it throws. Reading from it
 * only logs an error: decorators and subclasses read it while a script loads, and scenes need that script to load. It
 * extends `component`, so that the engine's `addComponent` accepts it and calls the constructor.
 */
export function leftOut(feature: string, component: { prototype: object }): unknown {
  const message = leftOutMessage(feature);
  let isLogged = false;
  function LeftOut(): never {
    throw new Error(message);
  }
  Object.setPrototypeOf(LeftOut.prototype, component.prototype);
  return new Proxy(LeftOut, {
    get(target, key) {
      if (!isLogged) console.error(message);
      isLogged = true;
      return Reflect.get(target, key);
    },
  });
}

/** The left-out feature that would read each part of a level file, by the part's name. `index.ts` fills it. */
export const leftOutParts = new Map<string, string>();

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
