// Imported before uPlot, which hands `navigator.language` to Intl as it loads. On Linux that may be `en-US@posix` or
// `C`, and the error would leave the whole window blank.

try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}
