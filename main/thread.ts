import { workerData } from 'piscina';
import { createTasks } from '../core/api/tasks.ts';
import { performTask, type TaskCall } from '../core/api/threads.ts';

const tasks = createTasks(workerData);

export default (call: TaskCall) => performTask(tasks, call);
