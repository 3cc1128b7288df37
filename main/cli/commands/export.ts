import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import { type Details, EXPORT_FORMATS, type ExportFormat } from '../../../core/model/graph/export.ts';
import { MEASURE_NAMES, type MeasureName } from '../../../core/model/graph/scene.ts';
import { type Appearance, COLOURINGS, type View, viewSchema } from '../../../core/model/graph/view.ts';
import { Problem } from '../../../core/model/problem.ts';
import type { Language } from '../../../core/words/format.ts';
import { addFilterOptions, filterFrom, storedAddress } from '../options/filter.ts';
import { wholeNumber } from '../options/numbers.ts';
import { languageOption, projectOption, withProject } from '../with-engine.ts';

interface ExportOptions extends Details {
  project: string;
  format: ExportFormat;
  out: string;
  person?: string[];
  view?: string;
  group?: number;
  colourBy?: Appearance['colourBy'];
  measure?: MeasureName;
  others?: boolean;
  pseudonymise?: boolean;
  namedTogether?: boolean;
  dynamic?: boolean;
  language: Language;
}

async function viewCalled(api: Api, name: string | undefined): Promise<View> {
  if (name === undefined) return viewSchema.parse({});
  const saved = await api.network.views.list();
  const found = saved.find((one) => one.name === name.trim().normalize());
  if (found) return found.view;
  const known = saved.map((one) => `“${one.name}”`).join(', ') || 'none';
  throw new Problem('no-view', `No view is called “${name}”. The project has ${known}.`);
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write the graph for Gephi or a spreadsheet, a report with evidence, or a methods note')
    .addOption(projectOption())
    .addOption(new Option('--format <format>', 'the kind of file').choices(EXPORT_FORMATS).makeOptionMandatory())
    .requiredOption('--out <path>', 'the file; for csv, a folder that gets nodes.csv and edges.csv')
    .option('--view <name>', 'a view that was saved on the Network screen; other flags change it')
    .option('--person <url...>', 'only these people, and the ties between them')
    .option('--group <number>', 'only this group', wholeNumber(0))
    .addOption(new Option('--colour-by <what>', 'what colours the people').choices(COLOURINGS))
    .addOption(new Option('--measure <measure>', 'what sizes them').choices(MEASURE_NAMES));
  addFilterOptions(command)
    .option('--emails', 'keep email addresses')
    .option('--phones', 'keep phone numbers')
    .option('--birthdays', 'keep birthdays')
    .option('--notes', 'keep your notes')
    .option('--tags', 'keep your tags')
    .option('--others', 'let a report name people who were not chosen')
    .option('--pseudonymise', 'put pseudonyms for names, and keep only harmless columns')
    .option('--named-together', 'add weak ties between people whom the same pages name')
    .option('--dynamic', 'give GEXF spells and weights by month')
    .addOption(languageOption())
    .action(({ project, out, person, view: name, group, colourBy, measure, ...options }: ExportOptions) =>
      withProject(project, 'read', async (api) => {
        const { filter, focus, appearance } = await viewCalled(api, name);
        const { people, ties, undatedTies } = await api.exports.save({
          ...options,
          filter: { ...filter, ...filterFrom(command) },
          focus: group === undefined ? focus : { kind: 'group', group },
          appearance: {
            ...appearance,
            colourBy: colourBy ?? appearance.colourBy,
            measure: measure ?? appearance.measure,
          },
          namedTogether: options.namedTogether ?? appearance.namedTogether,
          selection: person?.map(storedAddress),
          path: resolve(out),
        });
        console.error(`Wrote ${out} (people: ${people}; ties: ${ties}).`);
        if (undatedTies > 0) console.error(`Ties left out for having no date: ${undatedTies}. --undated keeps them.`);
      }),
    );
}
