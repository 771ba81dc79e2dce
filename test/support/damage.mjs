// Random damage to the text of a file. FUZZ_RUNS and FUZZ_SEED make a longer or another run.
import fc from 'fast-check';

export const RUN = { numRuns: Number(process.env.FUZZ_RUNS ?? 600), seed: Number(process.env.FUZZ_SEED ?? 4) };

const ODD = [undefined, null, 0, -1, 2, 0.5, 1e7, -1e7, 1e308, 5e-324, '', '1', true, [], {}, [[]], { toString: 1 }];
const damage = fc.oneof(
  { weight: 4, arbitrary: fc.record({ at: fc.nat(), value: fc.oneof(fc.constantFrom(...ODD), fc.jsonValue()) }) },
  fc.record({ at: fc.nat(), copyOf: fc.nat() }),
  fc.record({
    at: fc.nat(),
    cut: fc.nat(6),
    text: fc.string({ unit: fc.constantFrom(...'{}[]",:-.e019\\\0é'), maxLength: 2 }),
  }),
);
export const damages = fc.array(damage, { minLength: 1, maxLength: 2 });

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

export function damaged(original, list) {
  const json = JSON.parse(original);
  for (const { at, value, copyOf } of list.filter(({ cut }) => cut === undefined)) {
    const places = placesIn(json);
    const [[parent, key], [from, name]] = [at, copyOf ?? 0].map((index) => places[index % places.length]);
    parent[key] = structuredClone(copyOf === undefined ? value : from[name]);
  }
  const splice = (text, { at, cut, text: added }) =>
    text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
  return list.filter(({ cut }) => cut !== undefined).reduce(splice, JSON.stringify(json));
}

/** Fails on an error that is a fault of the reader, such as a property of undefined, and no message for a user. */
export function expectRefusal(error) {
  const isOwn = /^(Range|Syntax)?Error$|Refusal/.test(error.constructor.name) || / must be /.test(error.message);
  const isCrash =
    /Cannot (read|convert|set|destructure)|is not (a function|iterable|defined)|Invalid (typed )?array|call stack/;
  if (!isOwn || isCrash.test(error.message)) throw error;
}
