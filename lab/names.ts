import { z } from 'zod';

export const idSchema = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use small letters, digits and single hyphens');
export const labelSchema = z.string().trim().min(1).max(40);
