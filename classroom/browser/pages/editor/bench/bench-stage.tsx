import { Atom, Box as Cube, CircleAlert, FlaskConical, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../text/text.ts';
import { type BenchFile, blankFile, isWithin, withValue } from '../../../authoring/file.ts';
import { type Thing, thingsOn } from '../../../authoring/things.ts';
import { BenchOptions, MoleculesForm, RunOptions } from './bench-options.tsx';
import { BenchPicture } from './bench-picture.tsx';
import { BenchShelves } from './bench-shelves.tsx';
import { ConfirmLoss } from '../actions.tsx';
import { FaultAt } from '../fields.tsx';
import { useEditing } from '../binding.ts';
import { ThingForm } from './thing-form.tsx';
import { UnknownsForm } from '../unknowns-form.tsx';
import { keysOf } from '../keys.ts';

type BenchKind = 'glassware' | 'molecules' | 'blocks';
const BENCHES: Record<BenchKind, [LucideIcon, BenchFile]> = {
  glassware: [FlaskConical, blankFile().bench],
  molecules: [Atom, { molecules: { substance: 'water', controls: ['heat'], plot: 'heating' } }],
  blocks: [Cube, { solids: { blocks: [] } }],
};

function KindOfBench(): JSX.Element {
  const { file, change } = useEditing();
  const [wanted, setWanted] = useState<BenchKind | null>(null);
  const { bench } = file;
  const present = bench.molecules ? 'molecules' : bench.solids ? 'blocks' : 'glassware';
  const turnInto = (name: BenchKind): void => {
    const topic = name !== 'glassware' ? 'matter' : file.topic === 'matter' ? 'chemistry' : file.topic;
    change((old) => withValue({ ...old, topic, bench: BENCHES[name][1] }, ['graph'], undefined));
    setWanted(null);
  };
  return (
    <div class="row" role="group" aria-label={t('desk.editor.bench.kindOfBench')}>
      {keysOf(BENCHES).map((name) => {
        const [Icon] = BENCHES[name];
        return (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={name === present}
            onClick={() =>
              name !== present && (thingsOn(bench).length > 0 ? setWanted(name) : turnInto(name))
            }
          >
            <Icon aria-hidden /> {t(`desk.editor.benchKind.${name}`)}
          </button>
        );
      })}
      {wanted && (
        <ConfirmLoss
          title={t('desk.editor.bench.clearTheBench')}
          warning={t(`desk.editor.clearing.${wanted}`)}
          action={t('desk.editor.common.clearIt')}
          onConfirm={() => turnInto(wanted)}
          onClose={() => setWanted(null)}
        />
      )}
    </div>
  );
}

export function BenchStage(): JSX.Element {
  const { file, faults } = useEditing();
  const { bench } = file;
  const things = thingsOn(bench).sort((a, b) => a.x - b.x);
  const [chosenPath, setChosenPath] = useState('');
  const choose = ({ path }: Thing): void => setChosenPath(path.join());
  const atFault = ({ path }: Thing): boolean => faults.some((fault) => isWithin(fault.path, path));
  const chosen =
    things.find(({ path }) => path.join() === chosenPath) ?? things.find(atFault) ?? things.at(0);
  // Once shown, it stays chosen, though it may be moved along the bench or put right.
  if (chosen && chosen.path.join() !== chosenPath) choose(chosen);
  return (
    <>
      {!file.investigation && <KindOfBench />}
      <BenchPicture chosen={chosen} onChoose={choose} />
      {bench.molecules ? (
        <MoleculesForm />
      ) : (
        <div class="columns">
          <BenchShelves chosen={chosen} onAdded={choose} />
          <section class="card stack">
            <h3>{t('desk.editor.bench.onTheBench')}</h3>
            <div class="row">
              {things.map((thing) => (
                <button
                  key={thing.path.join()}
                  type="button"
                  class="chip"
                  aria-pressed={thing === chosen}
                  onClick={() => choose(thing)}
                >
                  {atFault(thing) && (
                    <CircleAlert role="img" aria-label={t('desk.editor.bench.needsAttention')} />
                  )}
                  {thing.name}
                </button>
              ))}
            </div>
            {chosen ? (
              <ThingForm key={chosen.id} thing={chosen} />
            ) : (
              <p class="aside">{t('desk.editor.bench.nothingYetPick')}</p>
            )}
            {things.length > 0 &&
              [['items'], ['mats'], ['links'], ['solids', 'blocks']].map((list) => (
                <FaultAt key={list[0]} path={['bench', ...list]} />
              ))}
          </section>
        </div>
      )}
      {file.investigation ? (
        <RunOptions />
      ) : bench.molecules || bench.solids ? (
        file.unknowns && <UnknownsForm />
      ) : (
        <div class="columns">
          <BenchOptions />
          <UnknownsForm />
        </div>
      )}
    </>
  );
}
