// Each system's proxy settings, as its own program prints them.

export interface ProxySettings {
  /** Each is `host:port`. */
  http?: string;
  https?: string;
  /** Serves a scheme that has no proxy of its own. */
  socks?: string;
  /** Hosts that are reached directly, in which `*` stands for anything. `<local>` is any name without a dot. */
  direct: string[];
}

export interface SettingsSource {
  command: [program: string, ...parameters: string[]];
  parse(output: string): ProxySettings;
}

export const NO_PROXY: ProxySettings = { direct: [] };

function valuesIn(output: string, line: RegExp): Record<string, string | undefined> {
  return Object.fromEntries([...output.matchAll(line)].map(([, name, value]) => [name, value?.trim()]));
}

const windows: SettingsSource = {
  command: [
    `${process.env.SystemRoot}\\System32\\reg.exe`,
    'query',
    'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings',
  ],
  parse(output) {
    const { ProxyEnable, ProxyServer = '', ProxyOverride = '' } = valuesIn(output, /^ +(\w+) +REG_\w+ +(.*)/gm);
    if (ProxyEnable !== '0x1') return NO_PROXY;
    const servers = ProxyServer.replace(/\w+:\/\/|\/(?=;|$)/g, '');
    const { http, https, socks } = servers.includes('=')
      ? valuesIn(servers, /(\w+)=([^;]*)/g)
      : { http: servers, https: servers, socks: undefined };
    return { http, https, socks, direct: ProxyOverride.split(';') };
  },
};

const macos: SettingsSource = {
  command: ['/usr/sbin/scutil', '--proxy'],
  parse(output) {
    const values = valuesIn(output, /^ {2}(\w+) : (.*)/gm);
    const server = (name: string) =>
      values[`${name}Enable`] === '1' ? `${values[`${name}Proxy`]}:${values[`${name}Port`]}` : undefined;
    const exceptions = /ExceptionsList : <array> \{([^}]*)/.exec(output)?.[1] ?? '';
    const direct: string[] = exceptions.match(/(?<=\d : )\S+/g) ?? [];
    if (values.ExcludeSimpleHostnames === '1') direct.push('<local>');
    return { http: server('HTTP'), https: server('HTTPS'), socks: server('SOCKS'), direct };
  },
};

const gnome: SettingsSource = {
  command: ['gsettings', 'list-recursively', 'org.gnome.system.proxy'],
  parse(output) {
    const values = valuesIn(output.replaceAll("'", ''), /^org\.gnome\.system\.(\S+ \S+) (.*)/gm);
    if (values['proxy mode'] !== 'manual') return NO_PROXY;
    const server = (name: string) =>
      values[`proxy.${name} host`] ? `${values[`proxy.${name} host`]}:${values[`proxy.${name} port`]}` : undefined;
    const hosts = values['proxy ignore-hosts']?.match(/[^\s[\],]+/g) ?? [];
    // There a name stands for its subdomains too, and one proxy serves both schemes.
    const direct = hosts.map((host) => host.replace(/^\*?\./, '')).flatMap((host) => [host, `*.${host}`]);
    return { http: server('http'), https: server('https') ?? server('http'), socks: server('socks'), direct };
  },
};

export const SETTINGS_SOURCES: Partial<Record<NodeJS.Platform, SettingsSource>> = {
  win32: windows,
  darwin: macos,
  linux: gnome,
};

function matches(hostname: string, pattern: string): boolean {
  if (pattern.trim() === '<local>') return /^[\w-]+$/.test(hostname);
  const escaped = pattern
    .trim()
    .replace(/^\./, '*.')
    .replace(/[^\w*-]/g, '\\$&');
  return new RegExp(`^${escaped.replaceAll('*', '.*')}$`, 'i').test(hostname);
}

/** Empty for none. */
export function proxyFor({ protocol, hostname }: URL, { http, https, socks, direct }: ProxySettings): string {
  if (direct.some((pattern) => matches(hostname, pattern))) return '';
  const server = protocol === 'https:' ? https : http;
  if (server) return `http://${server}`;
  return socks ? `socks5://${socks}` : '';
}
