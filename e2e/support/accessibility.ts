import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const LANGUAGE_NAMES = { el: 'Ελληνικά', en: 'English' };
const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
const EMPTY_SCRIPT = ';';

/** Chooses `el` or `en` from the header's menu, which a dialog must not cover. */
export async function switchLanguage(page, language) {
  await page.getByRole('button', { name: /Language and theme|Γλώσσα και εμφάνιση/ }).click();
  await page.getByRole('menuitemradio', { name: LANGUAGE_NAMES[language] }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await expect(page.getByRole('menu')).toBeHidden();
}

async function switchTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
}

async function violationsIn(page) {
  // Text that is still fading in has too little contrast.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ effect }) => effect.getTiming().iterations === Number.POSITIVE_INFINITY),
  );
  // Left to itself, the builder sends and compiles its megabyte of script again for every run.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? EMPTY_SCRIPT : undefined;
  // The Inspector's frame holds somebody else's page, and runs no script. Only what fails is worth describing.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ['violations'] })
    .withTags(STANDARDS)
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Runs axe on what is shown, light and dark, in the present language. Use it while a dialog is open. */
export async function expectAccessibleInBothThemes(page) {
  for (const theme of ['dark', 'light']) {
    await switchTheme(page, theme);
    expect(await violationsIn(page), `in the ${theme} theme`).toEqual([]);
  }
}

/** Runs axe on what is shown in Greek and English, light and dark, and leaves it in English and light. */
export async function expectAccessible(page) {
  for (const language of ['el', 'en']) {
    await switchLanguage(page, language);
    await expectAccessibleInBothThemes(page);
  }
}
