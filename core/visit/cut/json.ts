import { isObject, type JsonObject, parseJson } from '../../extract/declared/json.ts';
import { cutItems, type DataCutting, type DeclaredItem, localName } from './items.ts';

function itemOf(name: string, object: JsonObject): DeclaredItem {
  const item: DeclaredItem = { name, fields: [], items: [] };
  const add = (key: string, value: unknown, set: (text: string) => void): void => {
    if (typeof value === 'string') item.fields.push({ name: key, text: value, set });
    else if (isObject(value) && key !== 'context') item.items.push(itemOf(key, value));
    else if (Array.isArray(value)) {
      for (const [at, one] of value.entries()) add(key, one, (text) => value.splice(at, 1, text));
    }
  };
  for (const [key, value] of Object.entries(object)) {
    add(localName(key), value, (text) => Object.assign(object, { [key]: text }));
  }
  return item;
}

/** Null if nothing was cut. */
export async function cutJson(text: string, cutting: DataCutting): Promise<string | null> {
  const document = { value: (await parseJson(text)).value };
  // Inside a page, a closing tag in a value would end the script.
  return cutItems([itemOf('', document)], cutting) ? JSON.stringify(document.value).replaceAll('<', '\\u003c') : null;
}
