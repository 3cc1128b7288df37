import { useCallback, useRef, useState } from 'react';

interface JobState<Progress> {
  isRunning: boolean;
  progress: Progress | null;
  problem: unknown;
}

const IDLE = { isRunning: false, progress: null, problem: null };

/** One long piece of work at a time, which reports as it goes and can be stopped. Stopping is no failure. */
export function useJob<Progress>() {
  const [state, setState] = useState<JobState<Progress>>(IDLE);
  const current = useRef<AbortController | null>(null);
  const stop = useCallback(() => current.current?.abort(), []);

  async function run(work: (report: (progress: Progress) => void, signal: AbortSignal) => Promise<void>) {
    stop();
    const job = new AbortController();
    current.current = job;
    const update = (change: Partial<JobState<Progress>>) => {
      if (current.current === job) setState((before) => ({ ...before, ...change }));
    };
    update({ ...IDLE, isRunning: true });
    await work((progress) => update({ progress }), job.signal).catch((problem) => {
      if (!job.signal.aborted) update({ problem });
    });
    update({ isRunning: false });
  }

  function reset() {
    stop();
    current.current = null;
    setState(IDLE);
  }

  return { ...state, run, stop, reset };
}
