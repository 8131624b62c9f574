import { expect, it } from 'vitest';
import { networkHosts } from './network.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

it.each([
  [
    'Linux',
    { lo: v4('127.0.0.1', true), docker0: v4('172.17.0.1'), tun0: v4('10.8.0.2'), wlp2s0: v4('10.1.2.3') },
  ],
  [
    'macOS',
    { utun3: v4('100.64.0.9'), bridge100: v4('192.168.64.1'), en5: v4('169.254.7.7'), en0: v4('10.1.2.3') },
  ],
  [
    'Windows',
    { 'vEthernet (WSL)': v4('172.20.0.1'), 'Ethernet 2': v4('192.168.56.1'), 'Wi-Fi': v4('10.1.2.3') },
  ],
])('puts the room’s network first on %s', (_system, interfaces) => {
  expect(networkHosts(interfaces)[0]).toBe('10.1.2.3');
});

it('finds none on a machine that is on no network', () => {
  const eth0 = [...v4('169.254.7.7'), { address: 'fe80::1', family: 'IPv6', internal: false }];
  expect(networkHosts({ lo: v4('127.0.0.1', true), eth0 })).toEqual([]);
});
