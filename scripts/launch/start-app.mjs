// What `npm start` decides. The machine is passed in, so that every case can be tested on any machine.

const INSTEAD = 'Parea is served to your browser instead. It is the same app.';
/** An Electron that fails this early never showed a window: it lacked a library, or its sandbox. */
export const LAUNCH_MS = 10_000;

/** Gives the exit code. Arguments other than `--browser` are those of `parea serve`. */
export async function startApp(args, machine) {
  const obstacle = args.length > 0 ? 'The browser was asked for.' : obstacleToDesktop(machine);
  if (obstacle) {
    machine.say(`${obstacle} ${INSTEAD}`);
  } else {
    const { code, elapsedMs } = await machine.runElectron();
    if (code === 0 || elapsedMs > LAUNCH_MS) return code;
    machine.say(`Electron could not start. ${INSTEAD}`);
  }
  const forServe = args.filter((arg) => arg !== '--browser');
  return machine.serve(machine.hasDisplay() ? ['--open', ...forServe] : forServe);
}

function obstacleToDesktop(machine) {
  if (!machine.hasDisplay()) return 'There is no display for a window.';
  if (machine.isRoot()) return "Electron's sandbox does not run as root.";
  if (machine.hasElectron()) return null;
  machine.say('Downloading Electron. This is done once.');
  machine.downloadElectron();
  return machine.hasElectron() ? null : 'Electron could not be downloaded.';
}
