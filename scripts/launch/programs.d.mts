// What typed code takes from programs.mjs, which has to run before anything is installed.

export const QUIET_BROWSER_FLAGS: string[];
export function findBrowser(): string | undefined;
