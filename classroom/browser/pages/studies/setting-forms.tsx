// What a study is, whom it asks, and its conditions.
import type { JSX } from 'preact';
import { type Assists, assistsSchema } from '../../../../events/assists.ts';
import type { Condition, Study } from '../../../../studies/study.ts';
import { INPUT_NAMES } from '../../../shared/studies/inputs.ts';
import { assistName, assistOptions, assistsInWords } from '../lessons/assists.tsx';
import { Section } from '../layout.tsx';
import { freshId, type DraftField } from './draft.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { type Options } from '../../../../ui/forms/select-field.tsx';
import { t } from '../../../../text/text.ts';
import { DraftList } from './draft-list.tsx';
import { DraftLines, DraftNumber, DraftSelect, DraftText } from './fields.tsx';

const asItIs = (): [undefined, string] => [undefined, t('desk.studies.setting.asTheyHave')];
const onOrOff = (): Options<boolean | undefined> => [
  asItIs(),
  [true, t('desk.studies.setting.on')],
  [false, t('desk.studies.setting.off')],
];
const inputs = (): Options<Condition['input']> => [
  asItIs(),
  ...Object.entries(INPUT_NAMES).map(([input, key]) => [input as Condition['input'], t(key)] as const),
];
export const inTables = (): string => t('desk.studies.setting.nameTables');

export function AboutForm({ root, isNew }: { root: DraftField<Study>; isNew: boolean }): JSX.Element {
  return (
    <Section title={t('desk.studies.setting.about')}>
      <p class="soft">{t('desk.studies.setting.participantSeesNeither')}</p>
      <DraftText label={t('desk.studies.setting.title')} field={root.at('title')} />
      <DraftText label={t('desk.studies.setting.summary')} field={root.at('summary')} rows={2} />
      {isNew && (
        <DraftText
          label={t('desk.studies.setting.shortName')}
          field={root.at('id')}
          hint={t('desk.studies.setting.fileNamesCommand')}
        />
      )}
      <DraftText label={t('desk.studies.setting.thanksEnd')} field={root.at('thanks')} optional />
    </Section>
  );
}

export function ConsentForm({ consent }: { consent: DraftField<Study['consent']> }): JSX.Element {
  const traces = consent.at('traces');
  return (
    <Section title={t('desk.studies.setting.consent')}>
      <p class="soft">{t('desk.studies.setting.wordsYouWrite')}</p>
      <DraftLines
        label={t('desk.studies.setting.toTheGuardian')}
        field={consent.at('guardian')}
        rows={10}
        gap={'\n\n'}
      />
      <DraftLines
        label={t('desk.studies.setting.toTheChild')}
        field={consent.at('child')}
        rows={7}
        gap={'\n\n'}
      />
      <Checkbox
        label={t('desk.studies.setting.alsoAskRecord')}
        checked={traces.value !== undefined}
        onChange={(on) => traces.set(on ? { guardian: [''], child: [''] } : undefined)}
      />
      {traces.value && (
        <div class="halves">
          <DraftLines
            label={t('desk.studies.setting.aboutTracesGuardian')}
            field={traces.at('guardian')}
            rows={5}
            gap={'\n\n'}
          />
          <DraftLines
            label={t('desk.studies.setting.aboutTracesChild')}
            field={traces.at('child')}
            rows={5}
            gap={'\n\n'}
          />
        </div>
      )}
      <div class="study-fields">
        <DraftText
          label={t('desk.studies.setting.versionTheseWords')}
          field={consent.at('version')}
          hint={t('desk.studies.setting.keptEachDecision')}
        />
      </div>
      <Checkbox
        label={t('desk.studies.setting.theseWordsApproved')}
        checked={!consent.value.template}
        onChange={(on) => consent.at('template').set(!on)}
      />
    </Section>
  );
}

function AssistPicks({ assists }: { assists: DraftField<Condition['assists']> }): JSX.Element {
  return (
    <details>
      <summary>
        {t('desk.studies.setting.assistsList', {
          list: assistsInWords(assists.value ?? {}) || t('desk.studies.setting.noneAdded'),
        })}
      </summary>
      <div class="study-fields">
        {(Object.keys(assistsSchema.shape) as (keyof Assists)[]).map((key) => {
          const label = assistName(key);
          const named = assistOptions(key).map(([value, words]) => [Number(value) || value, words] as const);
          const options: Options<string | number | boolean | undefined> =
            named.length > 0 ? [asItIs(), ...named] : [asItIs(), [true, t('desk.studies.setting.on')]];
          const place = assists.at(key).holding<(typeof options)[number][0]>(assists.value?.[key]);
          return <DraftSelect key={key} label={label} field={place} options={options} />;
        })}
      </div>
    </details>
  );
}

export function ConditionsForm({
  root,
  enrolled,
}: {
  root: DraftField<Study>;
  enrolled: boolean;
}): JSX.Element {
  const conditions = root.at('conditions');
  return (
    <Section title={t('desk.studies.setting.conditionsAndOrder')}>
      {enrolled && <p class="aside">{t('desk.studies.setting.peopleAlreadyEnrolled')}</p>}
      <div class="halves">
        <DraftSelect
          label={t('desk.studies.setting.design')}
          field={root.at('design')}
          options={[
            ['within', t('desk.studies.design.within')],
            ['between', t('desk.studies.design.between')],
          ]}
          hint={
            root.value.design === 'within'
              ? t('desk.studies.setting.ordersBalancedBy')
              : t('desk.studies.setting.bestLearningWhich')
          }
        />
        <DraftNumber
          label={t('desk.studies.setting.seed')}
          field={root.at('seed')}
          hint={t('desk.studies.setting.enrolmentNumberSettles')}
        />
      </div>
      <DraftList<Condition>
        field={conditions}
        one="condition"
        fresh={() => ({ id: freshId('condition', conditions.value), label: '' })}
      >
        {(condition) => (
          <>
            <div class="study-fields">
              <DraftText label={t('desk.studies.setting.label')} field={condition.at('label')} />
              <DraftText label={inTables()} field={condition.at('id')} />
              <DraftSelect
                label={t('desk.studies.setting.input')}
                field={condition.at('input')}
                options={inputs()}
              />
              <DraftSelect
                label={t('desk.studies.setting.stream')}
                field={condition.at('stream')}
                options={[
                  asItIs(),
                  ['envelope', t('desk.studies.setting.smoothEnvelope')],
                  ['squares', t('desk.studies.setting.squareParticles')],
                ]}
              />
              <DraftSelect
                label={t('desk.studies.setting.forces')}
                field={condition.at('forces')}
                options={onOrOff()}
              />
              <DraftNumber
                label={t('desk.studies.setting.gainForces')}
                field={condition.at('gain')}
                optional
              />
            </div>
            <AssistPicks assists={condition.at('assists')} />
          </>
        )}
      </DraftList>
    </Section>
  );
}
