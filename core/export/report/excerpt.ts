const MAX_QUOTE_CHARS = 200;

export function excerptOf(text: string): string {
  return text.length > MAX_QUOTE_CHARS ? `${text.slice(0, MAX_QUOTE_CHARS)}…` : text;
}
