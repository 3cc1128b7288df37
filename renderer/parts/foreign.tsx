/** Text from a crawled page. It cannot turn its neighbours right to left, and a long word cannot widen its box. */
export function Foreign({ children }: { children: string }) {
  return <bdi style={{ overflowWrap: 'anywhere' }}>{children}</bdi>;
}
