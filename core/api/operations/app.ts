import { appearanceSchema } from '../../model/preferences.ts';
import { VERSION } from '../../model/version.ts';
import { operation } from '../operation.ts';

export const app = {
  describe: operation.handler(async ({ context: { engine } }) => {
    const { language, theme } = await engine.preferences.read();
    const { kind, projectsFolder, chooseFolder } = engine.host;
    return { version: VERSION, host: kind, projectsFolder, hasFolderDialog: Boolean(chooseFolder), language, theme };
  }),

  setAppearance: operation.input(appearanceSchema.partial()).handler(async ({ context: { engine }, input }) => {
    await engine.preferences.update(() => input);
    engine.announcer.announce('changed:preferences');
  }),

  announcements: operation.handler(({ context: { engine }, signal }) =>
    engine.announcer.stream('changed:project', signal),
  ),
};
