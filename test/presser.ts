// Finishes a lesson by single presses on what the screen offers, taking its cue from the worked solution.
// The lab takes turns, and each press comes only once it has stopped, so that nothing can depend on timing.
import { isDeepStrictEqual } from 'node:util';
import { Controls } from '../game/input/controls.ts';
import { sightOffers, thingOffer } from '../game/offers/bench.ts';
import { handOffers } from '../game/offers/hand.ts';
import { dialOffers, panelOffers } from '../game/offers/instruments.ts';
import { investigationOffers } from '../game/offers/investigation.ts';
import { joinToggle, portOffers } from '../game/offers/joints.ts';
import { matterOffers, refillOffers } from '../game/offers/matter.ts';
import { hudOf } from '../game/play/hud.ts';
import { matterHudOf } from '../game/play/matter-hud.ts';
import { panelOf } from '../game/play/panel.ts';
import { portKey } from '../game/play/ports.ts';
import { Session } from '../game/play/session.ts';
import { thingsOf } from '../game/play/things.ts';
import { changeSettings } from '../game/storage/settings.ts';
import { RATE } from '../lab/clock.ts';
import { linksOf, resolveLink } from '../lab/links.ts';
import { isWorkCommand } from '../levels/investigation/commands.ts';
import { Solver } from '../levels/investigation/solver.ts';
import { evaluate } from '../levels/schema/questions.ts';

export class Presser {
  /** Each press, by the button's name; or what was typed. */
  presses = [];

  /** `afterStep` hears of each step of the lab, and `afterTurn` of each time that it stops. */
  constructor(lesson, { afterStep = () => {}, afterTurn = () => {} } = {}) {
    changeSettings({ waits: true });
    this.session = new Session(lesson, undefined);
    this.controls = new Controls(this.session);
    this.controls.turns.on = true;
    this.controls.turns.allow();
    Object.assign(this, { afterStep, afterTurn });
    ({ lab: this.lab, judge: this.judge } = this.session.attempt);
  }

  offers() {
    const { session, controls, lab } = this;
    const [hud, panel, matter] = [hudOf(session), panelOf(lab), lab.matter && matterHudOf(lab.matter)];
    return [
      ...(lab.looking
        ? []
        : thingsOf(lab).map((thing) => ({ ...thingOffer(controls, hud, thing), id: thing.id }))),
      ...handOffers(controls, hud.held),
      ...sightOffers(controls, hud),
      ...investigationOffers(session),
      ...[...joinToggle(controls), ...portOffers(controls)].map((offer) => ({
        ...offer,
        id: offer.port?.key,
      })),
      ...(panel
        ? [...panel.dials.flatMap((dial) => dialOffers(controls, dial)), ...panelOffers(session, panel)]
        : []),
      ...(matter ? [...matterOffers(controls, matter), ...refillOffers(session, matter).flat()] : []),
    ].filter(({ idle }) => !idle);
  }

  find(wanted) {
    return this.offers().find(
      (offer) =>
        offer.label === wanted ||
        (offer.command && isDeepStrictEqual(offer.command, wanted)) ||
        (offer.id && offer.id === wanted.id),
    );
  }

  /** By its label, its command, or the id of its thing. */
  press(wanted) {
    if (this.judge.solved) return;
    const offer = this.find(wanted);
    if (!offer) throw new Error(`Step ${this.judge.index + 1} offers no ${JSON.stringify(wanted)}.`);
    this.take({ press: offer.label }, offer.press);
  }

  take(press, act) {
    if (this.presses.push(press) > (this.session.lesson.investigation ? 400 : 200))
      throw new Error(`Step ${this.judge.index + 1} is stuck on ${JSON.stringify(press)}.`);
    act();
    for (let steps = 0; !this.judge.solved; steps++) {
      this.controls.tick();
      if (!this.controls.turns.allow()) break;
      this.session.step();
      this.afterStep(this);
      if (steps > 120 * RATE) throw new Error(`The lab never stopped after ${JSON.stringify(press)}.`);
    }
    this.afterTurn(this);
  }

  /** Makes up an amount from those on offer, largest first, to within half of the smallest. */
  measure(type, field, amount) {
    const sizeOf = ({ command }) => (command.settings ?? command)[field];
    const sizes = () => this.offers().filter((offer) => offer.command?.type === type && sizeOf(offer));
    for (let left = amount; sizes().length > 0 && !this.judge.solved;) {
      const all = sizes().sort((a, b) => sizeOf(b) - sizeOf(a));
      const least = sizeOf(all.at(-1));
      const next = all.find((offer) => sizeOf(offer) <= left + least / 2);
      if (!next) return;
      left -= sizeOf(next);
      this.press(next.command);
    }
  }

  /** Empties the held vessel in as few presses as it can. */
  pourOut() {
    const doses = this.offers().flatMap(({ command }) => (command?.type === 'dose' ? command : []));
    const { item } = this.lab.hand;
    // Oil and honey leave a film, which no number of presses gets out.
    for (let before = Infinity; item.volume_mL > 0.001 && item.volume_mL < before - 0.05;) {
      before = item.volume_mL;
      this.press(doses.find(({ mL }) => mL > 1.1 * before) ?? doses.at(-1));
    }
  }

  /** In a run, all but a reading has a button. The rest are entries in the workbook. */
  fillIn(command) {
    if (this.judge.workbook.run && command.value === undefined) this.press(command);
    else this.take({ press: command.type }, () => this.session.send(command));
  }

  /** Shows the ports, chooses one end and then the other, and hides them again. */
  join(command) {
    const { type, item, port, target, targetPort } = command;
    const meant = (link) =>
      Object.entries({ item, port, target, targetPort }).every(
        ([field, id]) => (id ?? link[field]) === link[field],
      );
    const plans = this.lab.items.map(({ plan }) => plan);
    const links =
      type === 'connect' ? [resolveLink(command, plans, this.lab.links)] : linksOf(this.lab.links, item);
    this.press('Join');
    for (const link of links.filter(meant)) {
      this.press({ id: portKey(link.item, link.port) });
      this.press({ type, ...link });
    }
    this.press('Join');
  }

  putDown(x_m) {
    const mat = this.lab.stations.find((each) => Math.abs(each.x_m - x_m) < 0.03);
    if (!this.lab.hand) return;
    if (mat && this.find({ id: mat.id })) this.press({ id: mat.id });
    else this.press(x_m !== undefined && !mat?.item && this.find('Move aside') ? 'Move aside' : 'Put down');
  }

  answer(value) {
    const { question } = this.judge.step;
    if (!question) throw new Error(`Step ${this.judge.index + 1} has no question open.`);
    // A learner works from their own readings, and not from the solution's.
    const own =
      question.type === 'number' ? Number(evaluate(question.answer, this.lab).toPrecision(4)) : value;
    const press = question.choices ? { press: question.choices[value].text } : { type: String(own) };
    this.take(press, () => this.session.send({ type: 'answer', value: own }));
  }

  move(command) {
    const { lab } = this;
    const { type, item } = command;
    if (type === 'take' && lab.hand?.item.id === item) return;
    // Goggles stay on from one run of an investigation to the next.
    if (type === 'goggles' && lab.goggles === command.on) return;
    if (type === 'answer') this.answer(command.value);
    else if (isWorkCommand(command) || (type === 'check' && this.judge.step.task)) this.fillIn(command);
    else if (type === 'check') {
      if (this.judge.step.confirm) this.take({ press: 'I’m done' }, () => this.session.send(command));
    } else if (type === 'take' || type === 'aim') {
      if (lab.looking) this.press('Step back');
      if (type === 'take' && this.controls.intent(item) !== 'take') this.press('Put down');
      this.press({ id: item });
    } else if (type === 'put-down') this.putDown(command.x_m);
    else if (type === 'stop' && lab.hand?.tipped) this.press('Stop');
    else if (type === 'stir' || type === 'stop') {
      if (lab.hand && lab.hand.stirring > 0 !== (type === 'stir')) {
        if (lab.hand.item.vessel && lab.hand.target && !lab.hand.tipped) {
          const { id } = lab.hand.item;
          this.press('Put down');
          this.press({ id });
        }
        this.press(lab.hand.item.vessel ? 'Swirl' : 'Stir');
      }
    } else if (type === 'look') {
      if (Boolean(lab.looking) !== Boolean(item)) this.press(item ? 'Look closer' : 'Step back');
    } else if (
      type === 'dose' &&
      lab.hand.item.role === 'dispenser' &&
      command.mL >= lab.hand.item.volume_mL - 0.01
    )
      this.press({ type, mL: 100 });
    else if (
      type === 'dose' &&
      lab.hand.item.vessel &&
      this.session.lesson.investigation &&
      command.mL > lab.hand.item.volume_mL
    )
      this.pourOut();
    else if (type === 'dose') this.measure(type, 'mL', command.mL);
    else if (command.settings?.mL) this.measure(type, 'mL', command.settings.mL);
    else if (type === 'connect' || type === 'disconnect') this.join(command);
    else if (type === 'draw' && command.g) this.measure(type, 'g', command.g);
    else if (type === 'tug') this.tug(command.by);
    else if (command.block && lab.matter.kind === 'solids') this.press({ id: command.block });
    else this.press(command);
  }

  tug(by) {
    const { index } = this.judge;
    if (this.find('Grab one')) this.press('Grab one');
    for (let presses = 0; presses < 12 && this.judge.index === index; presses++)
      this.press(by < 0 ? 'Left' : 'Right');
  }

  /** An investigation's moves depend on its results, so each is asked for in turn. */
  investigate(level) {
    const solver = new Solver(level);
    while (!this.judge.solved) {
      const move = solver.next(this.judge, this.lab);
      if (solver.stuck)
        throw new Error(
          `Step ${this.judge.index + 1} is stuck at “${this.judge.say}”: ${JSON.stringify(this.judge.feedback)}.`,
        );
      if (move) this.move(move.do);
      else this.press('Wait');
    }
    return this;
  }

  /** Where the solution lets time pass, presses Wait for as long, or until the lesson moves on. */
  play() {
    const { attempt, lesson } = this.session;
    if (lesson.investigation) return this.investigate('open');
    for (const { do: command, wait_s = 0 } of lesson.solution) {
      if (this.judge.solved || command.type === 'move') continue;
      const [from, step] = [attempt.tick, this.judge.index];
      this.move(command);
      const reached = this.judge.index;
      const owed = () => attempt.tick - from < wait_s * RATE;
      while (owed() && !this.judge.solved && this.judge.index === (wait_s > 20 ? reached : step))
        this.press('Wait');
    }
    return this;
  }
}
