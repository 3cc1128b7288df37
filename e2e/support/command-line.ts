import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BUILT_COMMAND = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

/** A test's process ends before V8's optimising compilers have earned back their cost, or its young heap has grown. */
const SHORT_LIVED = ['--no-opt', '--liftoff-only', '--min-semi-space-size=16'];

const UNSET = {
  // Playwright sets it, at which Node warns on standard error wherever NO_COLOR is set too.
  FORCE_COLOR: undefined,
  // Node reads them all as it starts, and no test talks to a server that they vouch for.
  NODE_EXTRA_CA_CERTS: undefined,
};

/** The built `parea`, with a home of its own. */
export class CommandLine {
  #home;
  #command;
  #running = new Set();

  constructor(home, command = BUILT_COMMAND) {
    this.#home = home;
    this.#command = command;
  }

  /** Runs to the end: `{ code, signal, stdout, stderr }`. */
  run(args, { input = '', ...options } = {}) {
    const { child, ended } = this.start(args, options);
    child.stdin.on('error', () => {}).end(input);
    return ended;
  }

  /** `output` grows as the command prints; `ended` gives what `run` does; `stop` sends a signal and waits. */
  start(args, { env = {}, cwd = this.#home } = {}) {
    const child = spawn(process.execPath, [...SHORT_LIVED, this.#command, ...args], {
      cwd,
      env: { ...process.env, ...UNSET, PAREA_HOME: this.#home, ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
    const stop = (signal = 'SIGTERM') => {
      child.kill(signal);
      return ended;
    };
    this.#running.add(stop);
    return { child, output, ended, stop };
  }

  /** Starts `parea serve`, and adds the `address` that it prints. */
  async serve(args = [], options = {}) {
    const server = this.start(['serve', ...args], options);
    const address = await new Promise((resolve, reject) => {
      server.child.stdout.on('data', () => server.output.stdout.endsWith('\n') && resolve(server.output.stdout.trim()));
      server.ended.then(({ stderr }) => reject(new Error(`parea serve ended: ${stderr}`)));
    });
    return { ...server, address };
  }

  async killAll() {
    await Promise.all([...this.#running].map((stop) => stop('SIGKILL')));
  }
}
