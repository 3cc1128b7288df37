import { workerData } from 'piscina';
import type { Tasks } from '../core/api/tasks.ts';
import { performTask, type TaskCall } from '../core/api/threads.ts';
import { networkTasks } from '../core/network/view/tasks.ts';

let allTasks: Promise<Tasks> | undefined;

export default async (call: TaskCall) => {
  // Loading the parsers takes longer than most layouts, so a thread that only draws goes without them.
  if (call.name in networkTasks) return performTask(networkTasks, call);
  allTasks ??= import('../core/api/tasks.ts').then(({ createTasks }) => createTasks(workerData));
  return performTask(await allTasks, call);
};
