import { expect, test } from 'vitest';
import { stemOf } from './grid.ts';

test.each(['/members/maria', '/members/maria/', '/members/maria/index.html', '/members/maria.html'])(
  '%s is an item of /members/',
  (href) => expect(stemOf(href)).toBe('/members/'),
);
