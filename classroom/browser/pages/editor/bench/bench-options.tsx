import type { JSX } from 'preact';
import { english } from '../../../../../text/english.ts';
import { isReactive } from '../../../authoring/goals.ts';
import { Choice, FaultAt, type Options, useThings } from '../fields.tsx';
import { Checkbox } from '../../../../../ui/forms/checkbox.tsx';
import { t } from '../../../../../text/text.ts';
import { Tick, Ticks } from '../ticks.tsx';
import { useEditing } from '../binding.ts';
import { keysOf } from '../keys.ts';

export const substances = (): Options =>
  keysOf(english.matter.substance).map((id) => [id, t(`matter.substance.${id}`)]);
export const states = (): Options =>
  (['solid', 'liquid', 'gas'] as const).map((state) => [state, t(`matter.state.${state}`)]);
const controls = (): Options => [
  ['heat', t('desk.editor.benchOptions.heatCool')],
  ['lid', t('desk.editor.benchOptions.squeezeIt')],
  ['state', t('desk.editor.benchOptions.chooseItsState')],
  ['substance', t('desk.editor.benchOptions.chooseTheSubstance')],
];
const plots = (): Options => [
  ['force', t('desk.editor.benchOptions.forceAgainstDistance')],
  ['heating', t('desk.editor.benchOptions.temperatureAgainstHeat')],
];

export function MoleculesForm(): JSX.Element {
  const molecules = useEditing().root.at('bench').at('molecules');
  return (
    <section class="card stack">
      <h3>{t('desk.editor.benchOptions.molecules')}</h3>
      <div class="row">
        <Choice
          label={t('desk.editor.common.substance')}
          binding={molecules.at('substance')}
          options={substances()}
        />
        <Choice
          label={t('desk.editor.benchOptions.startsAs')}
          usual="solid"
          binding={molecules.at('state')}
          options={states()}
        />
        <Choice
          label={t('desk.editor.benchOptions.graph')}
          usual="force"
          binding={molecules.at('plot')}
          options={plots()}
        />
      </div>
      <Tick
        label={t('desk.editor.benchOptions.justTwoAtoms')}
        help={t('desk.editor.benchOptions.onePinnedOther')}
        binding={molecules.at('pair')}
      />
      <Ticks
        label={t('desk.editor.benchOptions.childrenMay')}
        binding={molecules.at('controls')}
        options={controls()}
      />
    </section>
  );
}

function GraphForm(): JSX.Element | null {
  const graph = useEditing().root.at('graph');
  const instruments = useThings('instruments');
  const axes: Options = [['time', t('desk.editor.column.time')], ...instruments];
  if (!graph.value && instruments.length === 0) return null;
  return (
    <>
      <Checkbox
        label={t('desk.editor.benchOptions.drawLiveGraph')}
        checked={graph.value !== undefined}
        onChange={(on) => graph.set(on ? { x: 'time', y: instruments[0][0] } : undefined)}
      />
      {graph.value && (
        <div class="row">
          <Choice label={t('desk.editor.benchOptions.along')} binding={graph.at('x')} options={axes} />
          <Choice label={t('desk.editor.benchOptions.up')} binding={graph.at('y')} options={axes} />
          <Tick label={t('desk.editor.benchOptions.onlyReadingsNoted')} binding={graph.at('notes')} />
        </div>
      )}
    </>
  );
}

export function BenchOptions(): JSX.Element {
  const { root, file } = useEditing();
  const bench = root.at('bench');
  const needed = isReactive({ ...file.bench, chemistry: false });
  return (
    <section class="card stack close-set">
      <h3>{t('desk.editor.benchOptions.rulesBench')}</h3>
      <Checkbox
        label={t('desk.editor.benchOptions.reactions')}
        hint={
          needed
            ? t('desk.editor.benchOptions.somethingBenchNeeds')
            : t('desk.editor.benchOptions.turnOffLessons')
        }
        checked={isReactive(file.bench)}
        disabled={needed}
        onChange={(on) => bench.at('chemistry').set(on || undefined)}
      />
      <Tick
        label={t('desk.editor.benchOptions.goggles')}
        help={t('desk.editor.benchOptions.therePairPut')}
        binding={bench.at('goggles')}
      />
      <Tick
        label={t('desk.editor.benchOptions.inspector')}
        usual
        help={t('desk.editor.benchOptions.showsWhatEach')}
        binding={root.at('inspector')}
      />
      <Checkbox
        label={t('desk.editor.benchOptions.realHandling')}
        hint={t('desk.editor.benchOptions.glassCanSlop')}
        checked={file.bench.handling === 'real'}
        onChange={(on) => bench.at('handling').set(on ? 'real' : undefined)}
      />
      <Tick
        label={t('desk.editor.benchOptions.stockroom')}
        help={t('desk.editor.benchOptions.childrenCanFetch')}
        binding={bench.at('stockroom')}
      />
      {isReactive(file.bench) && (
        <Tick
          label={t('desk.editor.benchOptions.canLeftOvernight')}
          usual={file.bench.stockroom === true}
          help={t('desk.editor.benchOptions.childrenGetHour')}
          binding={bench.at('overnight')}
        />
      )}
      <GraphForm />
    </section>
  );
}

/** The rules that the bench of an investigation's part can have. */
export function RunOptions(): JSX.Element {
  const bench = useEditing().root.at('bench');
  return (
    <section class="card stack close-set">
      <h3>{t('desk.editor.benchOptions.rulesBench')}</h3>
      <p class="aside">{t('desk.editor.benchOptions.setOutAfresh')}</p>
      <Tick
        label={t('desk.editor.benchOptions.goggles')}
        help={t('desk.editor.benchOptions.therePairPut')}
        binding={bench.at('goggles')}
      />
      <FaultAt path={bench.path} />
    </section>
  );
}
