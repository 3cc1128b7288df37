// Old servers break HTTP in ways that browsers pass over and undici's parser does not, and it has no lenient mode.
// A connection to such a server carries one request, and the head of its answer is tidied before it is parsed.

import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import type { buildConnector } from 'undici';

/** Chromium's limit. */
export const MAX_HEAD_BYTES = 256 * 2 ** 10;

const STATUS_LINE = /^\s*HTTP(?:\/[\d.]+)?[ \t]+(\d{3})/i;
const FIELD = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:(.*)/s;

function fieldsOf(lines: string[]): [name: string, value: string][] {
  return lines.flatMap((line) => {
    const [, name, value = ''] = FIELD.exec(line) ?? [];
    return name ? [[name.toLowerCase(), value.replace(/[^ -~\x80-\xff]/g, ' ').trim()]] : [];
  });
}

/** What is no HTTP at all stays as it is, for the parser to refuse. */
function tidyHead(head: string): string {
  const status = STATUS_LINE.exec(head)?.[1];
  if (!status) return head;
  const fields = fieldsOf(
    head
      .trim()
      .replace(/\n[ \t]/g, ' ')
      .split('\n')
      .slice(1),
  );
  const given = (wanted: string) => fields.flatMap(([name, value]) => (name === wanted ? value : []));
  const length = given('content-length').find((value) => /^\d+$/.test(value));
  const framing = /chunked/i.test(given('transfer-encoding').join())
    ? ['transfer-encoding: chunked']
    : length
      ? [`content-length: ${length}`]
      : [];
  const others = fields.filter(([name]) => !['content-length', 'transfer-encoding', 'connection'].includes(name));
  const lines = [`HTTP/1.1 ${status} `, 'connection: close', ...framing, ...others.map((field) => field.join(': '))];
  return `${lines.join('\r\n')}\r\n\r\n`;
}

async function* withTidyHead(socket: Socket): AsyncGenerator<Buffer> {
  let head: string | null = '';
  for await (const chunk of socket as AsyncIterable<Buffer>) {
    if (head === null) {
      yield chunk;
      continue;
    }
    head += chunk.toString('latin1');
    const last: RegExpExecArray | null = /(?<=\S[ \t\r]{0,80})\n\r?\n/.exec(head);
    if (!last && head.length <= MAX_HEAD_BYTES) continue;
    const end = last ? last.index + last[0].length : 0;
    yield Buffer.from(tidyHead(head.slice(0, end)) + head.slice(end), 'latin1');
    head = null;
  }
  // An old script may end a redirect without the empty line.
  if (head) yield Buffer.from(tidyHead(head), 'latin1');
}

function loosely(socket: Socket): Socket {
  const answer = withTidyHead(socket.on('error', (error) => stream.destroy(error)));
  const stream: Duplex = new Duplex({
    allowHalfOpen: false,
    read: () =>
      void answer.next().then(
        ({ value = null }) => stream.push(value),
        (error) => stream.destroy(error),
      ),
    // HTTP/1.0 has no chunks, whose sizes such servers pad with spaces.
    write: (request: Buffer, _, done) => {
      socket.write(request.toString('latin1').replace(' HTTP/1.1\r\n', ' HTTP/1.0\r\n'), 'latin1', done);
    },
    destroy: (error, done) => {
      socket.destroy();
      done(error);
    },
  });
  return Object.assign(stream, { ref: () => socket.ref(), unref: () => socket.unref() }) as Socket;
}

export function looseConnector(connect: buildConnector.connector): buildConnector.connector {
  return (options, callback) =>
    connect(options, (...[error, socket]) => (error ? callback(error, null) : callback(null, loosely(socket))));
}
