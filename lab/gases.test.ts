// Making, collecting and testing gases, by commands as a learner would.
import { describe, expect, it } from 'vitest';
import { perform, wait } from '../test/lab.ts';
import {
  aim,
  bench,
  conserved,
  down,
  g,
  mL,
  reading,
  roaring,
  seen,
  set,
  take,
  value,
} from '../test/practicals.ts';

describe('a gas', () => {
  const MAKERS = {
    hydrogen: [mL('hydrochloric-acid', 20, 2), g('magnesium-ribbon', 0.3)],
    oxygen: [mL('hydrogen-peroxide', 20, 2), g('manganese-iv-oxide', 0.2)],
    'carbon dioxide': [mL('hydrochloric-acid', 20, 2), g('small-marble-chips', 6)],
  };
  function collecting(contents) {
    const lab = bench(
      ['boiling-tube', -0.2, ...contents],
      ['delivery-tube', -0.28],
      ['trough', 0, mL('water', 480)],
      ['gas-jar', 0.15],
      ['splint', 0.3],
    );
    perform(
      lab,
      take('gas-jar'),
      down(0),
      { type: 'connect', item: 'delivery-tube', target: 'trough' },
      take('delivery-tube'),
      aim('boiling-tube'),
    );
    return lab;
  }

  it.each([
    ['hydrogen', 'lit', 'pop'],
    ['oxygen', 'glowing', 'relit'],
    ['carbon dioxide', 'lit', 'went-out'],
  ])('%s is collected over water, keeps in its jar, and a splint that is %s tells it', (gas, tip, result) => {
    const lab = collecting(MAKERS[gas]);
    for (let seconds = 0; seconds < 150 && reading(lab, 'trough') < 115; seconds++) wait(lab, 1);
    expect(reading(lab, 'trough')).toBeGreaterThan(114);
    perform(lab, take('gas-jar'), take('splint'));
    wait(lab, 30);
    perform(lab, set('splint', { tip }), aim('gas-jar'));
    expect(seen(lab)).toEqual([result]);
    conserved(lab);
  });

  it('is not collected in a jar that has something in it', () => {
    const lab = collecting([]);
    perform(lab, take('gas-jar'), down());
    lab
      .item('gas-jar')
      .vessel.contents.add(lab.item('trough').store.contents.layers.find(({ volume }) => volume > 0));
    perform(lab, take('gas-jar'));
    expect(lab.apply(down(0))).toBe('must-be-empty');
  });

  it('pops at the mouth of an open tube, and air does not', () => {
    const lab = bench(
      ['test-tube', 0, mL('hydrochloric-acid', 5, 2), g('magnesium-ribbon', 0.1)],
      ['beaker', 0.1],
      ['splint', 0.2],
    );
    perform(lab, take('splint'), set('splint', { tip: 'lit' }), aim('beaker'));
    wait(lab, 5);
    perform(lab, aim('test-tube'));
    expect(seen(lab)).toEqual(['no-change', 'pop']);
  });

  it('from a hot carbonate turns limewater milky, which is sucked back as the tube cools', () => {
    const lab = bench(
      ['boiling-tube', -0.1, g('copper-ii-carbonate', 1)],
      ['delivery-tube', -0.2],
      ['bunsen-burner', 0],
      ['test-tube', 0.1, mL('limewater', 10)],
    );
    perform(lab, take('delivery-tube'), aim('boiling-tube'), {
      type: 'connect',
      item: 'delivery-tube',
      target: 'test-tube',
    });
    perform(lab, ...roaring, take('boiling-tube'), aim('bunsen-burner'));
    let cloudiest = 0;
    for (let seconds = 0; seconds < 90; seconds++) {
      wait(lab, 1);
      cloudiest = Math.max(cloudiest, value(lab, 'test-tube', 'haze'));
    }
    expect(cloudiest).toBeGreaterThan(20);
    expect(value(lab, 'boiling-tube', 'solid_g', 'CuO')).toBeCloseTo(0.72, 1);
    expect(seen(lab)).toEqual([]);
    perform(lab, down());
    wait(lab, 30);
    expect(seen(lab)).toContain('sucked-back');
    conserved(lab);
  });

  it('that is harmful is named, unless it is made in the fume cupboard', () => {
    const seenAt = (x_m) => {
      const lab = bench(
        ['fume-cupboard', 0],
        ['small-beaker', x_m, mL('nitric-acid', 10, 8), g('copper-turnings', 1)],
      );
      wait(lab, 20);
      return seen(lab);
    };
    expect([seenAt(0.052), seenAt(0.3)]).toEqual([[], ['fumes']]);
  });

  it('with no way out blows the bung off', () => {
    const lab = bench(['boiling-tube', 0, ...MAKERS.hydrogen], ['stopper', 0.1]);
    perform(lab, take('stopper'), aim('boiling-tube'));
    wait(lab, 40);
    expect([seen(lab), lab.item('stopper').host]).toEqual([['bung-popped'], null]);
  });
});
