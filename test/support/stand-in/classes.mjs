// The class registry and the decorators that fill it.

const classesByName = new Map();
const classesById = new Map();
const registrations = new WeakMap();
const declaredFields = new WeakMap();
const scripts = [];
/** By class, the `type` that each `@property` names. A release build of the engine keeps none for accessors. */
export const propertyTypes = new WeakMap();

/** Registers a class, with the fields that are saved and cloned on top of its parent's. */
export function define(name, type, fields = [], id = name) {
  if (classesByName.has(name)) console.error(`A Class already exists with the same __classname__ : "${name}".`);
  type.__values__ = [...new Set([...(type.__values__ ?? []), ...fields])];
  registrations.set(type, { name, id });
  classesByName.set(name, type);
  classesById.set(id, type);
}

const registrationOf = (value) => registrations.get(typeof value === 'function' ? value : value.constructor);

export const js = {
  getClassByName: (name) => classesByName.get(name),
  getClassById: (id) => classesById.get(id),
  getClassName: (value) => registrationOf(value)?.name ?? '',
  getClassId: (value) => registrationOf(value)?.id ?? '',
};

export const cclegacy = {
  _RF: { push: (_module, id) => scripts.push({ id }), pop: () => scripts.pop() },
};

/** A component takes its script's id, and a script has only one id to give. */
function idFor(name, type) {
  const script = scripts.at(-1);
  if (!script || !(type.prototype instanceof classesByName.get('cc.Component'))) return name;
  if (script.isTaken) console.error('Each script can have at most one Component.');
  script.isTaken = true;
  return script.id;
}

const ccclass = (name) => (type) => define(name, type, declaredFields.get(type), idFor(name, type));

function declare(options, { constructor }, key, descriptor) {
  propertyTypes.set(constructor, { ...propertyTypes.get(constructor), [key]: options?.type });
  const isAccessor = descriptor?.get || descriptor?.set;
  if (isAccessor || options?.serializable === false) return;
  declaredFields.set(constructor, [...(declaredFields.get(constructor) ?? []), key]);
}

function property(...args) {
  return typeof args[1] === 'string' ? declare({}, ...args) : (...target) => declare(args[0], ...target);
}

const setting = (key) => (value) => (type) => void (type[key] = value);
/** A decorator that works both bare and called. */
const flag = (key) => (value) =>
  typeof value === 'function' ? setting(key)(true)(value) : setting(key)(value ?? true);
const editorOnly = () => () => {};

export const _decorator = {
  ccclass,
  property,
  executeInEditMode: flag('_executeInEditMode'),
  // The engine enforces this one only in the editor.
  disallowMultiple: flag('_disallowMultiple'),
  requireComponent: setting('_requireComponent'),
  executionOrder: setting('_executionOrder'),
  menu: editorOnly,
  help: editorOnly,
};

export const [CCBoolean, CCFloat, CCInteger, CCString] = ['Boolean', 'Float', 'Integer', 'String'].map((name) => ({
  name,
}));

/** Adds the reverse mapping, hidden from enumeration. */
export function Enum(values) {
  for (const [key, value] of Object.entries(values)) {
    if (typeof value === 'number') Object.defineProperty(values, value, { value: key, enumerable: false });
  }
  return values;
}

/** Lets a class that Babel compiled to ES5, which calls its parent without `new`, extend a native class. */
export function subclassable(type) {
  return new Proxy(type, { apply: (target, self, args) => Reflect.construct(target, args, self.constructor) });
}
