import type { Outputs } from '../../../core/api/router.ts';

export type PersonData = NonNullable<Outputs['people']['card']>;
