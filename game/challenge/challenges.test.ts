// game/offers/offers.test.ts wins each of these with one switch, and `decant check --mistakes` tries their wrong moves.
import { describe, expect, it } from 'vitest';
import { valueOf } from '../../lab/measuring/quantities.ts';
import { builtInLessons } from '../../levels/catalogue.ts';
import { DEG } from '../../liquid/units.ts';
import { Controls } from '../input/controls.ts';
import { Session } from '../play/session.ts';

const challenges = builtInLessons().filter(({ challenge }) => challenge);
/** Steps from seeing something to acting on it. */
const REACTION = 12;

/** A finger with no assists, which drags 4 px in a step at the most. */
function handAt(lesson) {
  const session = new Session(lesson, undefined);
  const { tipper } = new Controls(session);
  const { lab, judge, tape } = session.attempt;
  tape.keepsKeyframes = false;
  const step = () => (tipper.tick(), session.step());
  const until = (done, each = () => {}) => {
    for (let steps = 0; !done() && !judge.slip && steps < 3600; steps++) {
      each();
      step();
    }
  };
  const wait = (seconds) => Array.from({ length: 60 * seconds }, step);
  const hand = {
    lab,
    wait,
    send: (command) => session.send(command),
    of: (item, property = 'mL') => valueOf({ item, property }, lab),
    bring(from, to) {
      session.send({ type: 'take', item: from });
      session.send({ type: 'aim', item: to });
      until(() => lab.hand.arrived);
      wait(0.5);
    },
    /** Keeps the glass some degrees past the tilt at which it pours, until it sees that it is `done`. */
    stream(degrees, done) {
      const lacks = () => degrees - (lab.hand.tilt - lab.hand.item.spillAngle()) / DEG;
      until(done, () => Math.abs(lacks()) > 0.3 && tipper.drag(Math.max(-4, Math.min(4, 3 * lacks()))));
      wait(REACTION / 60);
    },
    /** One long pull. */
    fling: () => Array.from({ length: 20 }, () => (tipper.drag(20), step())),
    until,
    letGo: () => (tipper.stop(), wait(1)),
    finish() {
      hand.letGo();
      session.send({ type: 'check' });
      return { ...judge.verdict(), slip: judge.slip?.text };
    },
  };
  return hand;
}

/** Pours in ever slower stages, each of some degrees and up to some amount in the target. */
const inStages =
  (from, to, stages, property) =>
  ({ bring, stream, of }) => {
    bring(from, to);
    for (const [degrees, amount] of stages) stream(degrees, () => of(to, property) >= amount);
  };

// prettier-ignore
const GOOD_HANDS = {
  'to-the-brim': inStages('jug', 'glass', [[8, 95], [3, 119.8]]),
  'count-the-glugs': ({ bring, fling, until, wait, of }) => {
    bring('bottle', 'glass');
    fling();
    until(() => of('bottle', 'glugs') === 16);
    wait(REACTION / 60);
  },
  'sleeping-dragon': inStages('bottle', 'glass', [[7, 107]]),
  'thread-the-needle': inStages('jug', 'flask', [[6, 85], [1.8, 99.2]]),
  'be-bold': inStages('pot', 'cup', [[8, 91]]),
  'firefighters-pole': (hand) => {
    hand.bring('rod', 'glass');
    hand.send({ type: 'leave' });
    inStages('jug', 'glass', [[2.5, 19.2]])(hand);
  },
  'gold-rush': inStages('pan', 'river', [[7, 120], [4, 178]]),
  'oil-spill': inStages('sea', 'tanker', [[6, 22], [4, 39]], 'oil_mL'),
  'last-of-the-honey': ({ bring, fling, wait }) => (bring('jar', 'bowl'), fling(), wait(25)),
  'snow-globe': (hand) => {
    hand.send({ type: 'take', item: 'globe' });
    hand.send({ type: 'stir', strength: 1 });
    hand.wait(3);
    inStages('globe', 'friend', [[8, 92]])(hand);
  },
  'foam-crown': (hand) => (inStages('jug', 'king', [[4, 235]], 'foam_mL')(hand), hand.letGo(), hand.wait(4)),
  'bottle-tornado': ({ bring, fling, send, wait }) => {
    bring('bottle', 'tub');
    fling();
    send({ type: 'stir', strength: 1 });
    wait(8);
  },
  'desert-island': ({ bring, stream, letGo, of }) => {
    for (const rinse of [0, 1.5, 1.5]) {
      if (rinse) {
bring('water', 'flask');
stream(2.5, () => of('flask') >= rinse);
letGo();
}
      bring('flask', 'sink');
      stream(15, () => of('flask') === 0);
      letGo();
    }
  },
};

/** Each step's first glass is tipped right over into its second, and held there for a few seconds. */
function carelessly({ bring, fling, wait, letGo }, { steps }) {
  for (const { point } of steps) {
    bring(point[0], point[1]);
    fling();
    wait(point[0] === 'jar' ? 3 : 10);
    letGo();
  }
}

it('there are at least twelve, and a good hand is written down for each', () => {
  expect(challenges.length).toBeGreaterThanOrEqual(12);
  expect(challenges.map(({ id }) => id)).toEqual(Object.keys(GOOD_HANDS));
});

describe.each(challenges)('$id', (lesson) => {
  it('is won by a good hand, with no assist', () => {
    const hand = handAt(lesson);
    GOOD_HANDS[lesson.id](hand);
    const { solved, slip, score } = hand.finish();
    expect([solved, slip]).toEqual([true, undefined]);
    expect(score.points).toBeGreaterThanOrEqual(70);
  });

  it('is lost by a careless one', () => {
    const hand = handAt(lesson);
    carelessly(hand, lesson);
    const { solved, score } = hand.finish();
    expect([solved, score]).toEqual([false, undefined]);
  });
});

it.each([
  ['be-bold', inStages('pot', 'cup', [[2.5, 95]]), 'Dribble!'],
  ['firefighters-pole', inStages('jug', 'glass', [[2.5, 19.2]]), 'It ran down the jug!'],
  ['snow-globe', inStages('globe', 'friend', [[5, 95]]), 'no snow'],
  ['gold-rush', inStages('pan', 'river', [[14, 165]]), 'washing away'],
  ['oil-spill', inStages('sea', 'tanker', [[14, 34]], 'oil_mL'), 'The sea is going'],
  ['sleeping-dragon', inStages('bottle', 'glass', [[30, 100]]), 'ROAR'],
])('%s is lost by the right amount, poured in the wrong way', (id, play, reply) => {
  const hand = handAt(challenges.find((each) => each.id === id));
  play(hand);
  expect(hand.finish().slip).toContain(reply);
});
