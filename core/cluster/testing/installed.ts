import { findOnPath } from '../../../scripts/launch/programs.mjs';

export const REDIS_SERVER = findOnPath('redis-server');
export const NO_REDIS = 'redis-server is not on the PATH; get it with apt install redis-server, or brew install redis';
