export * from '../../../core/words/reasons.ts';
