import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES_FOLDER, readSource, SOURCES, type Source } from './sources.ts';

/** Every source's credit and declared licence, with its licence file in full, or its README where it has none. */
export function creditsText(): string {
  const sections = (Object.keys(SOURCES) as Source[]).map((source) => {
    const { version, license } = JSON.parse(readSource(source, 'package.json').toString());
    const files = readdirSync(join(PACKAGES_FOLDER, source));
    const notice = files.find((file) => /^licen[cs]e/i.test(file)) ?? 'README.md';
    return `${source} ${version}\nLicence of the package: ${license}\n${SOURCES[source]}\n\n${readSource(source, notice)}`;
  });
  return ["Parea's lexicon is compiled from these npm packages.", ...sections].join(`\n\n${'='.repeat(80)}\n`);
}
