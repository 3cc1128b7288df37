import { useQuery } from '@tanstack/react-query';
import { type ExplainedUrl, MAX_EXPLAINED_URLS } from '../../core/model/pages/term.ts';
import { api } from './connection.ts';

/** Gathers the addresses that one render asks about into one request. */
function batchedExplainer(): (url: string) => Promise<ExplainedUrl> {
  let batch: { urls: string[]; answers: Promise<ExplainedUrl[]> } | null = null;

  function openBatch() {
    const urls: string[] = [];
    const answers = new Promise((resolve) => setTimeout(resolve)).then(() => {
      if (batch?.urls === urls) batch = null;
      return api.terms.explain({ urls });
    });
    return { urls, answers };
  }

  return async (url) => {
    if (!batch || batch.urls.length === MAX_EXPLAINED_URLS) batch = openBatch();
    const index = batch.urls.push(url) - 1;
    return (await batch.answers)[index] ?? { decoded: url, terms: [] };
  };
}

const explain = batchedExplainer();

/** Undefined until the engine has answered. */
export function useExplainedUrl(url: string): ExplainedUrl | undefined {
  return useQuery({ queryKey: ['explained-url', url], queryFn: () => explain(url), meta: { refreshOn: [] } }).data;
}
