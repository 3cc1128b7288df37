import { leaveOutcomes } from './outcomes.mjs';

export default class OutcomeReporter {
  onTestRunEnd(modules) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    leaveOutcomes(
      'test:unit',
      tests.map((test) => {
        const { state, note } = test.result();
        return { name: `${test.module.relativeModuleId} › ${test.fullName}`, state, reason: note };
      }),
    );
  }
}
