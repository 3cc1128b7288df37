import { setFlagsFromString } from 'node:v8';

/**
 * Left to itself, V8 lets the main thread's heap grow to four times what is in use before it collects. Other threads are
 * held by their `resourceLimits`, which the main one cannot be given.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
