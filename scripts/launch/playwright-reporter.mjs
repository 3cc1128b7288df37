import { leaveOutcomes } from './outcomes.mjs';

const STATES = { expected: 'passed', skipped: 'skipped', unexpected: 'failed', flaky: 'failed' };

export default class OutcomeReporter {
  #suite;

  onBegin(_config, suite) {
    this.#suite = suite;
  }

  onEnd() {
    leaveOutcomes(
      'test:e2e',
      this.#suite.allTests().map((test) => ({
        name: test.titlePath().filter(Boolean).join(' › '),
        state: STATES[test.outcome()],
        reason: test.annotations.find(({ type }) => type === 'skip')?.description,
      })),
    );
  }
}
