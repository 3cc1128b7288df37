// Electron's entry. When packaged it is read through app.asar, which is no real folder. The app itself runs from the
// real files beside it, so that its threads, wasm and lexicon load exactly as they do under plain Node.

const app = new URL(/* @vite-ignore */ 'desktop-app.js', import.meta.url);
app.pathname = app.pathname.replace(/\/app\.asar(?=\/out\/main\/[^/]+$)/, '/app.asar.unpacked');

// Electron holds `ready` back until this has finished, so the app can still do what must come before it.
await import(/* @vite-ignore */ app.href);

export {};
