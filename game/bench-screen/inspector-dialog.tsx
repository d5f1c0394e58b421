import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { typeset } from '../../chemistry/index.ts';
import { appearanceOf } from '../../lab/measuring/quantities.ts';
import { clamp } from '../../liquid/units.ts';
import type { App } from '../app.ts';
import { appearanceInWords } from '../play/appearance.ts';
import { signsOn } from '../play/signs.ts';
import { decimalMark, figure, labelOf, t, words } from '../../text/text.ts';
import { Hazards } from './hazards.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';

const REFRESH_MS = 400;
const MOST_SPECIES = 12;
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function amountOf(value: number): string {
  if (value >= 0.001) return value.toPrecision(3).replace('.', decimalMark());
  const [digits, power] = value.toExponential(1).split('e-');
  return `${figure(Number(digits), 1)} × 10⁻${power.replace(/\d/g, (digit) => RAISED[Number(digit)])}`;
}

/** What no eye can see: the species in a vessel, and the equations for what has happened there. */
export function InspectorDialog({ app }: { app: App }): JSX.Element | null {
  const session = app.play.value?.session;
  const lab = session?.shown.lab;
  const filled = lab?.items.filter(({ chemistry, volume_mL }) => chemistry && volume_mL > 0.01) ?? [];
  const latest = filled.toSorted((a, b) => (b.store?.revision ?? 0) - (a.store?.revision ?? 0));
  const [chosen, choose] = useState(lab?.hand?.target?.id ?? latest.at(0)?.id);
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => refresh(lab?.revision ?? 0), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const item = filled.find(({ id }) => id === chosen) ?? filled.at(0);
  const mixture = item?.chemistry?.reactor.mixture;
  const appearance = item && appearanceOf(item);
  const species = mixture?.species().slice(0, MOST_SPECIES) ?? [];
  const equations = item?.chemistry?.reactor.equations() ?? [];
  return (
    <Dialog title={t('inspector.title')} class="inspector" onClose={() => (app.dialog.value = null)}>
      <div class="which">
        {filled.map((each) => (
          <button key={each.id} class="knob" aria-pressed={each === item} onClick={() => choose(each.id)}>
            {labelOf(each)}
          </button>
        ))}
      </div>
      {!lab || !item || !mixture || !appearance ? (
        <p>{t('inspector.nothing')}</p>
      ) : (
        <>
          <p>
            <i class="swatch" style={{ background: appearance.hex }} />{' '}
            {t('language.contents', { mL: figure(item.volume_mL, 1), look: appearanceInWords(item) ?? '' })}{' '}
            <Hazards hazards={signsOn(item, lab)} named />
          </p>
          {mixture
            .warnings()
            .map(words)
            .map((warning) => (
              <p key={warning} class="feedback">
                {warning}
              </p>
            ))}
          {equations.length > 0 && <h3>{t('inspector.equations')}</h3>}
          {equations.map((equation) => (
            <p key={equation} class="equation" translate={false}>
              {equation}
            </p>
          ))}
          {mixture.solids().map(({ formula, name, mmol }) => (
            <p key={formula}>
              {t('inspector.solid', { name: words(name), formula: typeset(formula), mmol: amountOf(mmol) })}
            </p>
          ))}
          {species.length > 0 && (
            <table>
              <thead>
                <tr>
                  <th>{t('inspector.dissolved')}</th>
                  <th colSpan={2}>{t('inspector.molar')}</th>
                </tr>
              </thead>
              <tbody>
                {species.map(({ formula, molar }) => (
                  <tr key={formula}>
                    <th scope="row">{words(typeset(formula))}</th>
                    <td>{amountOf(molar)}</td>
                    <td aria-hidden>
                      <i class="bar" style={{ width: `${clamp(100 + 10 * Math.log10(molar), 1, 100)}%` }} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </>
      )}
    </Dialog>
  );
}
