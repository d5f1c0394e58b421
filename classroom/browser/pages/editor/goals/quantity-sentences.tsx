// The goals that keep a quantity within limits, as sentences with gaps.
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import { rich } from '../../rich.tsx';
import { states, substances } from '../bench/bench-options.tsx';
import { Amount, Choice, useThings } from '../fields.tsx';
import { measureOf } from './measure.ts';
import { useEditing, type GoalBinding } from '../binding.ts';

export function Limits({
  binding,
  quantity,
}: {
  binding: GoalBinding<'value' | 'matter'>;
  quantity: JSX.Element;
}): JSX.Element {
  const measure = measureOf(binding.value.of, useEditing().file);
  return rich('desk.editor.goal.limits', {
    quantity,
    least: (
      <Amount
        inline
        label={t('desk.editor.goal.atLeast')}
        usual={t('desk.editor.common.any')}
        {...measure}
        binding={binding.at('min')}
      />
    ),
    most: (
      <Amount
        inline
        label={t('desk.editor.common.atMost')}
        usual={t('desk.editor.common.any')}
        {...measure}
        binding={binding.at('max')}
      />
    ),
  });
}

export function Matter({ binding }: { binding: GoalBinding<'matter'> }): JSX.Element {
  const { of } = binding.value;
  const blocks = useThings('blocks');
  const { molecules } = useEditing().file.bench;
  return (
    <>
      {of && (
        <span class="sentence whole">
          <Limits
            binding={binding}
            quantity={rich(`desk.editor.ofMatter.${of}`, {
              block: (
                <Choice
                  inline
                  label={t('desk.editor.goal.block')}
                  binding={binding.at('block')}
                  options={[['', t('desk.editor.goal.anyBlock')], ...blocks]}
                />
              ),
            })}
          />
        </span>
      )}
      {molecules && !molecules.pair && (
        <>
          {rich(of ? 'desk.editor.goal.whileBoxHolds' : 'desk.editor.goal.boxHolds', {
            substance: (
              <Choice
                inline
                label={t('desk.editor.common.substance')}
                binding={binding.at('substance')}
                options={[['', t('desk.editor.goal.anythingInline')], ...substances()]}
              />
            ),
            state: (
              <Choice
                inline
                label={t('desk.editor.goal.state')}
                binding={binding.at('state')}
                options={[['', t('desk.editor.goal.anyState')], ...states()]}
              />
            ),
          })}
          {binding.value.not &&
            rich('desk.editor.goal.butNot', {
              state: (
                <Choice
                  inline
                  label={t('desk.editor.goal.notThisState')}
                  binding={binding.at('not')}
                  options={[['', t('desk.editor.goal.noException')], ...states()]}
                />
              ),
            })}
        </>
      )}
      {binding.value.held && <span>{t('desk.editor.goal.moleculeHand')}</span>}
      {binding.value.touching && (
        <span>
          {rich('desk.editor.goal.touches', {
            number: (
              <Amount
                plain
                inline
                label={t('desk.editor.goal.neighbours')}
                binding={binding.at('touching')}
              />
            ),
          })}
        </span>
      )}
    </>
  );
}
