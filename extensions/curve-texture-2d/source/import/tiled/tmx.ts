// Gives a .tmx map the form of Tiled's JSON, so that one reader serves both.
import type { Element } from '../xml';
import { numberIn } from './properties';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const TEXT_ATTRIBUTES = new Set(['name', 'type', 'class', 'template']);

export function jsonOfTmx({ tag, attributes, children }: Element): Json {
  const json: Json = Object.create(null);
  for (const [key, text = ''] of Object.entries(attributes))
    json[key] = TEXT_ATTRIBUTES.has(key) ? text : numberIn(text);
  json.visible = attributes.visible !== '0' && attributes.visible !== 'false';
  json.type = LAYER_TYPES.get(tag) ?? json.type;
  json.layers = children.filter((child) => LAYER_TYPES.has(child.tag)).map(jsonOfTmx);
  json.objects = children.filter((child) => child.tag === 'object').map(jsonOfTmx);
  for (const child of children) {
    if (child.tag === 'properties') {
      json.properties = child.children.map((each) => ({ name: each.attributes.name, value: valueOf(each) }));
    } else if (child.tag === 'polygon' || child.tag === 'polyline') {
      const pairs = child.attributes.points?.match(/\S+/g) ?? [];
      json[child.tag] = pairs.map((pair) => pair.split(',').map(numberIn)).map(([x, y]) => ({ x, y }));
    } else if (/^(ellipse|capsule|point|text)$/.test(child.tag)) json[child.tag] = true;
  }
  return json;
}

/** Text, or the members of a class. */
function valueOf({ attributes, children, text }: Element): unknown {
  const members = children[0]?.children.map((member) => [member.attributes.name, valueOf(member)]);
  return members ? Object.fromEntries(members) : (attributes.value ?? text);
}
