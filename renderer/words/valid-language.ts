// Imported before uPlot, which hands `navigator.language` to Intl as it loads. On Linux that may be `en-US@posix` or
// `C`, and no screen with a chart would open.

try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}
