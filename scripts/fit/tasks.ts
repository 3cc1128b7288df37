import { AUTHORS } from './authors.ts';
import { BYLINES } from './bylines.ts';
import { LISTS } from './lists.ts';
import { POSTS } from './posts.ts';
import { PROFILES } from './profiles.ts';
import type { Task } from './task.ts';

export const TASKS: Task[] = [LISTS, PROFILES, AUTHORS, POSTS, BYLINES];
