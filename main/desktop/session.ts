import { session } from 'electron';
import { isOwnPage } from './scheme.ts';

/** Electron grants every permission unless told otherwise. The page needs one, for its Copy buttons. */
function isAllowed(permission: string, requestingUrl: string | undefined): boolean {
  return permission === 'clipboard-sanitized-write' && isOwnPage(requestingUrl);
}

export function restrictSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_contents, permission, origin) => isAllowed(permission, origin));
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isAllowed(permission, requestingUrl)),
  );
  // The spell checker would download a dictionary for each of its languages.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
