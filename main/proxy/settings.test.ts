import { expect, test } from 'vitest';
import { proxyOfRoutes } from './chromium-route.ts';
import { proxyFor, SETTINGS_SOURCES } from './settings.ts';

const registry = (server) =>
  [
    'HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings',
    '    ProxyEnable    REG_DWORD    0x1',
    `    ProxyServer    REG_SZ    ${server}`,
    '    ProxyOverride    REG_SZ    *.office.example;<local>',
  ].join('\r\n');

const SCUTIL = `<dictionary> {
  ExceptionsList : <array> {
    0 : *.office.example
    1 : 169.254/16
  }
  HTTPEnable : 1
  HTTPPort : 3128
  HTTPProxy : gate
  HTTPSEnable : 1
  HTTPSPort : 3128
  HTTPSProxy : gate
}`;

const GSETTINGS = `org.gnome.system.proxy ignore-hosts ['localhost', '::1', 'office.example']
org.gnome.system.proxy mode 'manual'
org.gnome.system.proxy.http host 'gate'
org.gnome.system.proxy.http port 3128
org.gnome.system.proxy.https host ''
org.gnome.system.proxy.https port 0`;

test.for([
  ['win32', registry('gate:3128'), '0x1'],
  ['win32', registry('http=gate:3128;https=http://gate:3128;ftp=other:21'), '0x1'],
  ['darwin', SCUTIL, 'Enable : 1'],
  ['linux', GSETTINGS, 'manual'],
])('the proxy of %s is used but for its exceptions, and only while it is on', ([system, output, isOn]) => {
  const proxiesBy = (printed) =>
    ['http://club.example', 'https://club.example', 'https://wiki.office.example'].map((url) =>
      proxyFor(new URL(url), SETTINGS_SOURCES[system].parse(printed)),
    );
  expect(proxiesBy(output)).toEqual(['http://gate:3128', 'http://gate:3128', '']);
  expect(proxiesBy(output.replaceAll(isOn, 'off'))).toEqual(['', '', '']);
});

test.for([
  ['win32', registry('socks=gate:3128')],
  ['darwin', SCUTIL.replace(/HTTPS?/g, 'SOCKS')],
  ['linux', GSETTINGS.replaceAll('proxy.http ', 'proxy.socks ')],
])('a SOCKS proxy of %s is used where there is no other', ([system, output]) => {
  expect(proxyFor(new URL('https://club.example'), SETTINGS_SOURCES[system].parse(output))).toBe('socks5://gate:3128');
});

test.for([
  ['win32', registry('gate:3128')],
  ['darwin', SCUTIL.replace('  HTTPEnable', '  ExcludeSimpleHostnames : 1\n  HTTPEnable')],
])('%s can send a name without a dot directly', ([system, output]) => {
  expect(proxyFor(new URL('http://wiki'), SETTINGS_SOURCES[system].parse(output))).toBe('');
});

test('the first of Chromium’s routes is taken', () => {
  const routes = ['DIRECT', 'PROXY gate:3128;DIRECT', 'HTTPS gate:443', 'DIRECT; PROXY gate:1', 'SOCKS gate:1080'];
  expect(routes.map(proxyOfRoutes)).toEqual(['', 'http://gate:3128', 'https://gate:443', '', 'socks5://gate:1080']);
});
