export type { Body, Plan } from './block.ts';
export { TOOL_RADIUS } from './constants.ts';
export { type Material, MATERIAL_NAMES, MATERIALS } from './materials.ts';
export { Solids, type SolidsData } from './solids.ts';
export type { Contact, Tool } from './tool.ts';
