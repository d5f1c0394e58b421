import { Argument, Command } from 'commander';
import { type Figures, rounded } from './measure.ts';

const BENCHMARKS: Record<string, () => Promise<Figures>> = {
  liquid: async () => (await import('./liquid.ts')).benchLiquid(),
  frame: async () => (await import('./frame.ts')).benchFrame(),
  lessons: async () => (await import('./lessons.ts')).benchLessons(),
  haptics: async () => (await import('./haptics.ts')).benchHaptics(),
  chemistry: async () => (await import('./chemistry.ts')).benchChemistry(),
  matter: async () => ({
    ...(await import('./molecules.ts')).benchMolecules(),
    ...(await import('./solids.ts')).benchSolids(),
  }),
  classroom: async () => (await import('./classroom.ts')).benchClassroom(),
};

await new Command('npm run -s bench --')
  .description('Measures Decant and its baseline in the same run. docs/performance.md gives the method.')
  .addArgument(new Argument('<name>').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  npm run -s bench -- liquid --json')
  .action(async (name: string, { json }: { json?: boolean }) => {
    const figures = Object.entries(await BENCHMARKS[name]()).map(
      ([key, [value, meaning]]) => [key, Number.isInteger(value) ? value : rounded(value), meaning] as const,
    );
    const lines = figures.map(
      ([key, value, meaning]) => `${key.padEnd(30)}${String(value).padStart(8)}  ${meaning}`,
    );
    console.log(
      json
        ? JSON.stringify(Object.fromEntries(figures.map(([key, value]) => [key, value])))
        : lines.join('\n'),
    );
  })
  .parseAsync();
