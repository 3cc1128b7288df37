import { workerData } from 'piscina';
import { serveSearcher } from '../core/search/thread.ts';

export default serveSearcher(workerData);
