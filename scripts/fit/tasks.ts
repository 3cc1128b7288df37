import type { Task } from './task.ts';

export const TASKS: Task[] = [];
