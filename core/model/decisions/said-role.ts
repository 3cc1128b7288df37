// What the analyst says that a kind of page is. It outlasts whatever is learned of the site later.

import { z } from 'zod';

/** For each step of an address (`host`, `0`, `1`, `?id`), its text, with `#` for a number and `*` for anything. */
export const patternSchema = z.record(z.string(), z.string());

/** An `index` leads to discussions. It, a `copy` and an `other` page give nobody once the analyst has called them so. */
export const SAYABLE_ROLES = ['profile', 'tab', 'list', 'directory', 'discussion', 'index', 'copy', 'other'] as const;
export const CONTACT_RELATIONS = ['friends', 'followers', 'following'] as const;

export const saidRoleSchema = z.object({
  site: z.string().min(1),
  pattern: patternSchema.refine((steps) => 'host' in steps),
  /** The more exact kinds that there were within it, such as `/tag/new` within `/tag/*`, which it does not speak of. */
  except: z.array(patternSchema),
  role: z.enum(SAYABLE_ROLES),
  /** Of a list. */
  relation: z.enum(CONTACT_RELATIONS).nullable(),
});

export type SaidRole = z.infer<typeof saidRoleSchema>;
export type Role = Pick<SaidRole, 'role' | 'relation'>;

export function isOwnedRole(role: Role['role']): boolean {
  return role === 'profile' || role === 'tab' || role === 'list';
}

export function givesNobody(said: Role | undefined): boolean {
  return said?.role === 'index' || said?.role === 'copy' || said?.role === 'other';
}
