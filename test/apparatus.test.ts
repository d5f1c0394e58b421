// What every definition must do. A new kind is tested here as soon as it is in the list.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { benchTextOf } from '../game/access/bench-text.ts';
import { Controls } from '../game/input/controls.ts';
import { dialOffers } from '../game/offers/instruments.ts';
import { columnsOf } from '../game/play/notes.ts';
import { portOffers } from '../game/offers/joints.ts';
import { portKey } from '../game/play/ports.ts';
import { panelOf } from '../game/play/panel.ts';
import { Session } from '../game/play/session.ts';
import { keyframeSchema } from '../lab/keyframe/keyframe.ts';
import { apparatusOf, KIND_NAMES } from '../lab/kinds.ts';
import { portsOf, waysToJoin } from '../lab/links.ts';
import { freeSettings, safeSettings } from '../lab/settings.ts';
import { takeKeyframe } from '../lab/keyframe/take-keyframe.ts';
import { Attempt } from '../levels/attempt.ts';
import { freeBenchLesson } from '../levels/catalogue.ts';
import { bringToRest } from '../levels/recording/checkpoint.ts';
import { savedBench } from '../levels/saved-bench.ts';
import { readLesson } from '../levels/schema/lesson.ts';
import { extentOf, pathOf } from '../scene/part-paths.ts';
import { sceneOf } from '../scene/side/scene.ts';
import { perform, wait } from './lab.ts';
import './seat.ts';
import { english } from '../text/english.ts';

const wordFor = (key) => key.split('.').reduce((node, name) => node?.[name], english);

/** A free bench with the kind on it, and a flask of warm, fizzing liquid in use with it wherever that can be. */
function inUse(kind) {
  const contents = [
    { liquid: 'hydrochloric-acid', mL: 40, molar: 1, celsius: 40 },
    { liquid: 'baking-soda', g: 0.4 },
  ];
  const bench = {
    stockroom: true,
    chemistry: true,
    items: [{ id: 'flask', kind: 'conical-flask', x_m: -0.4, contents }],
  };
  const session = new Session(readLesson({ ...freeBenchLesson(), bench }), undefined);
  const { attempt, lab } = session;
  const whole = KIND_NAMES.find((each) => apparatusOf(each).traits.brings?.kind === kind);
  perform(attempt, { type: 'add', kind: whole ?? kind });
  const item = lab.items.findLast(({ plan }) => plan.kind === kind);
  if (item.store) attempt.apply({ type: 'fill', item: item.id, liquid: 'water', mL: 30 });
  if (item.isStation) perform(attempt, { type: 'take', item: 'flask' }, { type: 'put-down', x_m: item.home });
  if (item.movable) perform(attempt, { type: 'take', item: item.id });
  if (item.movable) attempt.apply({ type: 'aim', item: 'flask' });
  wait(attempt, 2);
  return { session, attempt, lab, item };
}

const pressesOf = ({ session, lab, item }) =>
  (panelOf(lab).dials.filter(({ id }) => id === item.id) ?? []).flatMap((dial) =>
    dialOffers(new Controls(session), dial),
  );

it('has a folder for each kind, and a kind for each folder', () => {
  const folders = readdirSync('apparatus', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...KIND_NAMES, 'common'].sort());
  expect(Object.keys(english.apparatus).sort()).toEqual(KIND_NAMES.toSorted());
});

it('is the only place that names a kind', () => {
  const allowed = [
    /^apparatus\/|\.test\.ts$|^(e2e|test|bench)\//,
    /^levels\/schema\/upgrade\.ts$/,
    // The shapes that the liquid library publishes; a study's own lesson; and the beaker that is drawn beside the molecules.
    /^liquid\/glassware\.ts$|^studies\/tasks\.ts$|^scene\/(3d\/matter-view|side\/matter)\.ts$/,
  ];
  const sources = execFileSync('git', ['ls-files', '*.ts', '*.tsx'], { encoding: 'utf8' }).trim().split('\n');
  const naming = sources
    .filter((path) => !allowed.some((pattern) => pattern.test(path)))
    .flatMap((path) => {
      const source = readFileSync(path, 'utf8');
      return KIND_NAMES.filter((kind) => source.includes(`'${kind}'`)).map((kind) => `${path}: ${kind}`);
    });
  expect(naming).toEqual([]);
});

describe.each(KIND_NAMES)('%s', (kind) => {
  const apparatus = apparatusOf(kind);
  const { traits, settings = {} } = apparatus;

  it('has traits that go together', () => {
    if (traits.seals || traits.sieves) expect(traits.role).toBe('fitting');
    if (traits.covers) expect(traits.role).toBe('fitting');
    if (traits.platform || traits.extracts) expect(traits.station).toBe('on');
    expect([Boolean(apparatus.flame), Boolean(traits.nozzle)]).toEqual([1, 1].fill(traits.role === 'burner'));
    if (traits.draws && traits.role === 'tester') expect(traits.reservoir).toBe(true);
    else if (traits.draws || traits.squirts)
      expect([traits.role, Boolean(traits.outlet)]).toEqual(['dispenser', true]);
    if (traits.places) expect(traits.station).toBeDefined();
    if (traits.station) expect(traits.role).toBe('fixed');
    if (traits.role === 'dispenser')
      expect(apparatus.heldControls({ empty: false }).some(({ does }) => does.dose)).toBe(true);
    // A bench without chemistry runs no steps and has no panel.
    if (traits.plain)
      expect([apparatus.step, apparatus.reading, apparatus.controls]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
    for (const [name, port] of Object.entries(apparatus.ports ?? {})) {
      expect(Math.hypot(...port.towards), name).toBeCloseTo(1);
    }
    expect(Boolean(traits.collects_mL) && !apparatus.ports).toBe(false);
  });

  it('starts safe, and gives no heat then', () => {
    for (const [name, { schema, initial, safe }] of Object.entries(settings))
      expect([schema.safeParse(initial).success, safe ?? initial], name).toEqual([true, initial]);
    const { item } = inUse(kind);
    const conditions = { heating: 0 };
    apparatus.surround?.(item, conditions);
    expect([safeSettings(item), conditions.heating]).toEqual([null, 0]);
  });

  it('has words for all that it shows', () => {
    const { session, lab, item } = inUse(kind);
    const messages = [
      ...(apparatus.controls?.(item) ?? []),
      ...[true, false].flatMap((empty) => apparatus.heldControls?.({ empty }) ?? []),
    ].map(({ label }) => label);
    const keys = [
      ...[...messages, ...(apparatus.describe?.(item, lab) ?? []), apparatus.status?.(item)].flatMap(
        (each) => each?.key ?? [],
      ),
      `apparatus.${kind}.name`,
      ...Object.keys(settings).map((name) => `apparatus.${kind}.settings.${name}`),
      ...(traits.station === 'under'
        ? ['name', 'put', 'at'].map((word) => `apparatus.${kind}.place.${word}`)
        : []),
    ];
    expect(keys.filter((key) => typeof wordFor(key) !== 'string')).toEqual([]);
    expect(
      JSON.stringify([benchTextOf(session), traits.brings && panelOf(lab).dials]).toLowerCase(),
    ).toContain(english.apparatus[kind].name.toLowerCase());
    expect(columnsOf(lab).some(({ id }) => id === item.id)).toBe(apparatus.reading !== undefined);
  });

  it('can be drawn from a stored keyframe, and as an icon', () => {
    const { lab, item } = inUse(kind);
    const keyframe = keyframeSchema.parse(JSON.parse(JSON.stringify(takeKeyframe(lab, 0))));
    const thing = sceneOf(keyframe, lab.bench, () => '').things.find(({ id }) => id === item.id);
    expect(thing.isGlass || thing.parts.length > 0).toBe(true);
    for (const parts of [thing.parts, apparatus.parts?.({}) ?? []].filter((each) => each.length > 0)) {
      expect(extentOf(parts, 0.26).every(Number.isFinite)).toBe(true);
      for (const part of parts) if (part.shape !== 'scale') expect(pathOf(part, 0.26)).toMatch(/^M[^N]+$/);
    }
  });

  it('takes each of its own presses, loses nothing by it, and is safe again after an interruption', () => {
    const bench = inUse(kind);
    const { attempt, lab, item } = bench;
    for (let i = 0; i < pressesOf(bench).length; i++) {
      expect(attempt.apply(pressesOf(bench)[i].command)).toBeNull();
      wait(attempt, 0.5);
      bringToRest(attempt);
      expect(safeSettings(item)).toBeNull();
    }
    expect(attempt.apply({ type: 'set', item: item.id, settings: { nonsense: 1 } })).toBe('wrong-tool');
    expect(attempt.apply({ type: 'remove', item: item.id })).toBeNull();
    expect(lab.conservationError()).toBeLessThan(1e-9);
  });

  it('carries on exactly from a saved state, and comes back on a saved bench', () => {
    const bench = inUse(kind);
    const { attempt, lab, item } = bench;
    for (const { command } of pressesOf(bench).slice(0, 1)) attempt.apply(command);
    wait(attempt, 0.5);
    const copy = new Attempt(attempt.lesson).lab;
    copy.restore(structuredClone(lab.save()));
    for (const each of [lab, copy]) wait(each, 1);
    expect(copy.save()).toEqual(lab.save());

    const reopened = new Attempt(savedBench(attempt.lesson, lab, attempt.lesson)).lab.item(item.id);
    expect(safeSettings(reopened)).toBeNull();
    for (const name of freeSettings(apparatus)) expect(reopened.settings[name]).toBe(item.settings[name]);
    for (const name of apparatus.keeps ?? Object.keys(item.innerState))
      expect(reopened.innerState[name]).toBe(item.innerState[name]);
  });

  // Each pair is tried once, from the end that has the plug.
  const partners = KIND_NAMES.filter((other) =>
    waysToJoin({ id: 'a', kind }, { id: 'b', kind: other }).some(
      ({ port }) => apparatus.ports[port].end === 'plug',
    ),
  );
  it.each(partners)('can be joined to a %s by choosing its ports, and parted again', (other) => {
    const bench = inUse(kind);
    const { session, attempt, lab, item } = bench;
    perform(attempt, { type: 'add', kind: other });
    const far = lab.items.at(-1);
    const controls = new Controls(session);
    controls.joining.toggle();
    const offer = (type) => {
      for (const [port] of portsOf(kind)) {
        controls.joining.from.value = portKey(item.id, port);
        const found = portOffers(controls).find(
          ({ command }) => command?.type === type && command.target === far.id,
        );
        if (found) return found;
      }
    };
    offer('connect').press();
    wait(attempt, 2);
    expect(sceneOf(takeKeyframe(lab, 0), lab.bench, () => '').links).not.toEqual([]);
    expect(new Attempt(savedBench(attempt.lesson, lab, attempt.lesson)).lab.links).toEqual(lab.links);
    expect(lab.conservationError()).toBeLessThan(1e-9);
    offer('disconnect').press();
    expect(lab.links).toEqual([]);
    attempt.apply({ type: 'undo' });
    expect(lab.links).toHaveLength(1);
  });
});

it('has words for every setting and for each of its choices, which the editor shows', () => {
  const keys = KIND_NAMES.flatMap((kind) =>
    Object.entries(apparatusOf(kind).settings ?? {}).flatMap(([name, { schema }]) => [
      `apparatus.${kind}.settings.${name}`,
      ...(schema.enum ? schema.options : []).map((value) => `apparatus.${kind}.choices.${name}.${value}`),
    ]),
  );
  expect(keys).toContain('apparatus.bunsen-burner.choices.air.half');
  expect(keys.filter((key) => !wordFor(key))).toEqual([]);
});
