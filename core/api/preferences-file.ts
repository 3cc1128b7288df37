import { dirname, join } from 'node:path';
import { type Preferences, preferencesSchema } from '../model/preferences.ts';
import { makeFolder, readIfPresent, replaceFile, writeProblem } from '../store/disk/files.ts';

function parsePreferences(json: string): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(json));
  } catch {
    // Nothing here is worth refusing to start for.
    return preferencesSchema.parse({});
  }
}

/** What outlives a project: the language, the theme, the recent projects. */
export class PreferencesFile {
  readonly #file: string;
  #lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(dataFolder: string) {
    this.#file = join(dataFolder, 'preferences.json');
  }

  async read(): Promise<Preferences> {
    return parsePreferences(String((await readIfPresent(this.#file)) ?? '{}'));
  }

  update(change: (current: Preferences) => Partial<Preferences>): Promise<Preferences> {
    const update = this.#lastUpdate.then(async () => {
      const current = await this.read();
      const updated = { ...current, ...change(current) };
      await makeFolder(dirname(this.#file));
      await replaceFile(this.#file, JSON.stringify(updated, null, 2));
      return updated;
    });
    this.#lastUpdate = update.catch(() => undefined);
    return update.catch((error: unknown) => {
      throw writeProblem(error, this.#file);
    });
  }
}
