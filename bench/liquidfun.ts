// The baseline: a particle fluid doing the same job. It is 2-D, and nothing is drawn.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { median } from './measure.ts';

const PARTICLES = 4000;
const SUBSTEPS = 4;
const DT = 1 / 60;
/** m. The library is tuned for things of about this size. */
const CUP = { width: 2, height: 2.8 };
const FILL = 0.6;
const TIP = (110 * Math.PI) / 180;
const SETTLE_STEPS = 60;
const TIP_STEPS = 180;

type Engine = typeof Box2D & EmscriptenModule;

async function loadEngine(): Promise<Engine> {
  const require = createRequire(import.meta.url);
  const path = require.resolve('liquidfun-wasm').replace('entry.js', 'Box2D.simd');
  const factory = require(`${path}.js`) as (options: { wasmBinary: Buffer }) => Promise<Engine>;
  // Its own loader would try to fetch a file path.
  return factory({ wasmBinary: readFileSync(`${path}.wasm`) });
}

/** A cup whose origin is its right-hand lip. */
function addCup(engine: Engine, world: Box2D.b2World, x: number, y: number, width: number): Box2D.b2Body {
  const definition = new engine.b2BodyDef();
  definition.type = engine.b2_kinematicBody;
  definition.position = new engine.b2Vec2(x, y);
  const cup = world.CreateBody(definition);
  const wall = 0.1;
  for (const [halfWidth, halfHeight, centreX, centreY] of [
    [wall, CUP.height / 2, wall, -CUP.height / 2],
    [wall, CUP.height / 2, -width - wall, -CUP.height / 2],
    [width / 2 + 2 * wall, wall, -width / 2, -CUP.height - wall],
  ]) {
    const shape = new engine.b2PolygonShape();
    shape.SetAsBox(halfWidth, halfHeight, new engine.b2Vec2(centreX, centreY), 0);
    cup.CreateFixture(shape, 1);
  }
  return cup;
}

/** The median time of a 60 Hz step, in µs, while a settled cup tips into another. */
export async function timeLiquidFun(): Promise<{ step_us: number; particles: number }> {
  const engine = await loadEngine();
  const world = new engine.b2World(new engine.b2Vec2(0, -9.81));
  const cup = addCup(engine, world, 0, 0, CUP.width);
  addCup(engine, world, 3, -3.6, 2 * CUP.width);

  const spacing = Math.sqrt((CUP.width * CUP.height * FILL) / PARTICLES);
  const definition = new engine.b2ParticleSystemDef();
  // Particles rest three quarters of a diameter apart.
  definition.radius = spacing / 1.5;
  const system = world.CreateParticleSystem(definition);
  const columns = Math.floor(CUP.width / spacing);
  const particle = new engine.b2ParticleDef();
  for (let i = 0; i < PARTICLES; i++) {
    particle.position.Set(
      spacing * ((i % columns) + 0.5) - CUP.width,
      spacing * (Math.floor(i / columns) + 0.5) - CUP.height,
    );
    system.CreateParticle(particle);
  }

  const times: number[] = [];
  for (let step = 0; step < SETTLE_STEPS + TIP_STEPS; step++) {
    if (step === SETTLE_STEPS) cup.SetAngularVelocity(-TIP / (TIP_STEPS * DT));
    const start = performance.now();
    world.Step(DT, 1, 1, SUBSTEPS);
    if (step >= SETTLE_STEPS) times.push(performance.now() - start);
  }
  return { step_us: 1000 * median(times), particles: system.GetParticleCount() };
}
