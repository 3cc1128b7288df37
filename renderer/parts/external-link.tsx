import { Anchor, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import { Foreign } from './foreign.tsx';
import { readableAddress } from './readable-address.ts';

interface ExternalLinkProps extends AnchorProps {
  href: string;
  /** The address itself when left out. */
  children?: ReactNode;
}

/** Opens in the analyst's browser, and does not tell the site where they came from. Any other scheme stays text. */
export function ExternalLink({ href, children, ...style }: ExternalLinkProps) {
  const { opensOutside } = useWords(commonWords);
  const content = children ?? <Foreign>{readableAddress(href)}</Foreign>;
  if (!/^https?:\/\//i.test(href)) return content;
  return (
    <Anchor inherit {...style} href={href} target="_blank" rel="noreferrer" title={opensOutside}>
      {content}
    </Anchor>
  );
}
