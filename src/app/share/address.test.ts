import { expect, it } from 'vitest';
import { chooseAddress } from './address.ts';

const networkUrl = 'http://192.168.1.5:7460/';
const publicUrl = 'https://example.org/orbicade/';

it.each([
  ['http://127.0.0.1:7460/', {}, 'http://127.0.0.1:7460/', 'this machine'],
  ['http://[::1]:7460/', {}, 'http://[::1]:7460/', 'this machine'],
  ['http://localhost:7460/', { networkUrl }, networkUrl, 'this network'],
  ['http://0.0.0.0:7460/', { networkUrl }, networkUrl, 'this network'],
  ['http://teacher-pc:7460/', { networkUrl }, 'http://teacher-pc:7460/', 'this network'],
  ['http://10.0.0.2:7460/', { networkUrl, publicUrl }, publicUrl, 'anyone'],
  ['https://10.example.org/', {}, 'https://10.example.org/', 'anyone'],
])('a page at %s served as %o links to %s, for %s', (page, servedAt, url, reach) => {
  expect(chooseAddress(page, servedAt)).toEqual({ url, reach });
});
