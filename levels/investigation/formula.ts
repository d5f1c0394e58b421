// The formulas of an investigation. jsep parses them, and they can do nothing but arithmetic on its results.
import jsep from 'jsep';
import { crossing, gradientOf, steepest, xAt, yAt } from './fitting.ts';
import type { Graph, Series } from './report.ts';
import type { Value } from './terms.ts';

jsep.addBinaryOp('^', 11, true);

/** Reads a value, with any power that it is raised to. */
function readPower(parser: jsep.HookScope): jsep.Expression {
  const left = parser.gobbleToken() || parser.throwError('a value is missing');
  parser.gobbleSpaces();
  if (parser.char !== '^') return left;
  parser.index++;
  return { type: 'BinaryExpression', operator: '^', left, right: readPower(parser) };
}

// By itself jsep applies a minus sign before a power, so -2^2 would be 4. In school it is -4.
jsep.hooks.add('gobble-token', function (found) {
  if (this.char !== '-') return;
  this.index++;
  found.node = { type: 'UnaryExpression', operator: '-', prefix: true, argument: readPower(this) };
});

export interface Scope {
  value(name: string): Value | undefined;
  /** The rows of the table that has this column. */
  rows?(name: string): readonly Scope[] | undefined;
  graph?(id: string): Graph | undefined;
  /** From -1 to 1. */
  random?(): number;
}

type Node = jsep.CoreExpression;
const total = (all: number[]): number => all.reduce((a, b) => a + b, 0);
export const meanOf = (all: number[]): number => total(all) / all.length;

const OPERATORS: Record<string, (a: number, b: number) => Value> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '&&': (a, b) => Boolean(a && b),
  '||': (a, b) => Boolean(a || b),
};

const FUNCTIONS: Record<string, (...given: number[]) => number> = {
  abs: Math.abs,
  sqrt: Math.sqrt,
  ln: Math.log,
  log: Math.log10,
  exp: Math.exp,
  floor: Math.floor,
  round: (value, decimals = 0) => Math.round(value * 10 ** decimals) / 10 ** decimals,
  larger: Math.max,
  smaller: Math.min,
};

/** Each works its first argument out for every row, or for those in which its second is true. */
const SUMMARIES: Record<string, (all: number[]) => number> = {
  mean: meanOf,
  sum: total,
  count: (all) => all.length,
  min: (all) => Math.min(...all),
  max: (all) => Math.max(...all),
  range: (all) => Math.max(...all) - Math.min(...all),
  first: (all) => all.at(0) ?? NaN,
  last: (all) => all.at(-1) ?? NaN,
  sd: (all) => Math.sqrt(total(all.map((each) => (each - meanOf(all)) ** 2)) / (all.length - 1)),
};

/** Each reads the graph that its first argument names. */
const READERS: Record<string, (series: Series, at: number) => number> = {
  gradient: ({ lines }) => (lines.length > 0 ? gradientOf(lines[0]) : NaN),
  intercept: (series) => yAt(series, 0),
  tangent: ({ tangent }) => tangent?.gradient ?? NaN,
  crossX: (series) => crossing(series)[0],
  crossY: (series) => crossing(series)[1],
  steepest,
  xAt,
  yAt,
};
/** These take a number before the series. */
const READ_AT = ['xAt', 'yAt'];

const parsed = new Map<string, Node>();

function parse(formula: string): Node {
  const tree = parsed.get(formula) ?? (jsep(formula) as Node);
  parsed.set(formula, tree);
  return tree;
}

/** "salt.name" is one name. */
function nameOf(node: Node): string {
  if (node.type === 'MemberExpression' && !node.computed)
    return `${nameOf(node.object as Node)}.${nameOf(node.property as Node)}`;
  if (node.type !== 'Identifier') throw new SyntaxError('expected a name');
  return node.name;
}

/** The names of values and of graphs in a part of a formula. It throws at anything that a formula cannot do. */
function namesUnder(node: Node, summarising = false): string[] {
  const under = (parts: jsep.Expression[], within = summarising): string[] =>
    parts.flatMap((part) => namesUnder(part as Node, within));
  switch (node.type) {
    case 'Literal':
      return [];
    case 'Identifier':
    case 'MemberExpression':
      return [nameOf(node)];
    case 'UnaryExpression':
      if (node.operator === '~') throw new SyntaxError('"~" is not an operator');
      return under([node.argument]);
    case 'BinaryExpression':
      if (!Object.hasOwn(OPERATORS, node.operator) && !['==', '!='].includes(node.operator))
        throw new SyntaxError(`"${node.operator}" is not an operator`);
      return under([node.left, node.right]);
    case 'ConditionalExpression':
      return under([node.test, node.consequent, node.alternate]);
    case 'CallExpression': {
      const name = nameOf(node.callee as Node);
      const summary = Object.hasOwn(SUMMARIES, name);
      if (name === 'random') return [];
      if (!summary && !Object.hasOwn(FUNCTIONS, name) && !Object.hasOwn(READERS, name))
        throw new SyntaxError(`there is no function "${name}"`);
      if (node.arguments.length === 0) throw new SyntaxError(`"${name}" needs something in its brackets`);
      if (summary && summarising) throw new SyntaxError(`"${name}" cannot be inside another summary`);
      if (Object.hasOwn(READERS, name)) nameOf(node.arguments[0] as Node);
      return under(node.arguments, summarising || summary);
    }
    default:
      throw new SyntaxError('an operator is missing');
  }
}

/** Throws, with the cause, if it is not a formula. */
export const namesIn = (formula: string): string[] => namesUnder(parse(formula));

function call(node: jsep.CallExpression, scope: Scope): number {
  const name = nameOf(node.callee as Node);
  const [first, ...rest] = node.arguments as Node[];
  if (name === 'random') return scope.random?.() ?? 0;
  if (Object.hasOwn(FUNCTIONS, name))
    return FUNCTIONS[name](...[first, ...rest].map((each) => Number(valueAt(each, scope))));
  if (Object.hasOwn(READERS, name)) {
    const numbers = rest.map((each) => Number(valueAt(each, scope)));
    const [at, which = 1] = READ_AT.includes(name) ? numbers : [NaN, ...numbers];
    const series = scope.graph?.(nameOf(first))?.series.at(which > 0 ? which - 1 : which);
    return series ? READERS[name](series, at) : NaN;
  }
  const rows = namesUnder(first)
    .map((each) => scope.rows?.(each))
    .find(Boolean);
  const wanted = (rows ?? []).filter((row) => rest.length === 0 || valueAt(rest[0], row));
  const values = wanted.map((row) => valueAt(first, row));
  // Words can only be counted.
  const numbers = values.map((each) => (typeof each === 'string' && name === 'count' ? 1 : Number(each)));
  return SUMMARIES[name](numbers.filter(Number.isFinite));
}

function valueAt(node: Node, scope: Scope): Value {
  const at = (part: jsep.Expression): Value => valueAt(part as Node, scope);
  switch (node.type) {
    case 'Literal':
      return (node.value as Value | null) ?? NaN;
    case 'UnaryExpression':
      return node.operator === '!'
        ? !at(node.argument)
        : Number(at(node.argument)) * Number(`${node.operator}1`);
    case 'BinaryExpression':
      if (node.operator === '==' || node.operator === '!=')
        return (at(node.left) === at(node.right)) === (node.operator === '==');
      return OPERATORS[node.operator](Number(at(node.left)), Number(at(node.right)));
    case 'ConditionalExpression':
      return at(node.test) ? at(node.consequent) : at(node.alternate);
    case 'CallExpression':
      return call(node, scope);
    default:
      return scope.value(nameOf(node)) ?? NaN;
  }
}

/** It is NaN, or infinite, where the results cannot give an answer. */
export function evaluate(formula: string, scope: Scope): Value {
  const value = valueAt(parse(formula), scope);
  // This drops the noise in the last binary digits, so that 22.45 - 1.5 is equal to 20.95.
  return typeof value === 'number' ? Number(value.toPrecision(12)) : value;
}

export const numberFrom = (formula: string, scope: Scope): number => Number(evaluate(formula, scope));

export const isTrue = (truth: boolean | string, scope: Scope): boolean =>
  typeof truth === 'boolean' ? truth : Boolean(evaluate(truth, scope));

/** Some values, in front of another scope. */
export const scopeWith = (values: Readonly<Record<string, Value | null>>, outer?: Scope): Scope => ({
  ...outer,
  value: (name) => (Object.hasOwn(values, name) ? (values[name] ?? NaN) : outer?.value(name)),
});
