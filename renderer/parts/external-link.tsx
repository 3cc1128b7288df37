import { Anchor, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProject } from '../shell/project.ts';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import { Foreign } from './foreign.tsx';
import { readableAddress } from './readable-address.ts';

interface ExternalLinkProps extends AnchorProps {
  href: string;
  /** The address itself when left out. */
  children?: ReactNode;
}

/** False for any other scheme than the web's, and for the sample's invented sites, which only Parea can answer for. */
export function useCanVisit(href: string): boolean {
  const isInvented = useProject()?.isSample && URL.parse(href)?.hostname.endsWith('.example');
  return /^https?:\/\//i.test(href) && !isInvented;
}

/** Opens in the analyst's browser, and does not tell the site where they came from. What cannot be visited stays text. */
export function ExternalLink({ href, children, ...style }: ExternalLinkProps) {
  const { opensOutside } = useWords(commonWords);
  const content = children ?? <Foreign>{readableAddress(href)}</Foreign>;
  if (!useCanVisit(href)) return content;
  return (
    <Anchor inherit {...style} href={href} target="_blank" rel="noreferrer" title={opensOutside}>
      {content}
    </Anchor>
  );
}
