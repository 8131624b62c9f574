import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Adapters of containers, virtual machines and VPNs, which a phone in the same room cannot reach. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|lx[cd]br|cni|podman|u?tun|tap|wg|zt|ppp)|vbox|virtual|vmnet|vmware|tailscale|vpn/i;
/** VirtualBox's own network, whose adapter Windows names like any other. */
const VIRTUAL_ADDRESS = /^192\.168\.56\./;
/** What an adapter gives itself when no network answers. */
const SELF_ASSIGNED = /^169\.254\./;

/** This machine's addresses that other devices may reach, the likeliest first. */
export function networkHosts(interfaces: Interfaces): string[] {
  const all = Object.entries(interfaces).flatMap(([name, list = []]) =>
    list
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address),
      )
      .map(({ address }) => ({
        address,
        isVirtual: VIRTUAL_NAME.test(name) || VIRTUAL_ADDRESS.test(address),
      })),
  );
  return all.sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual)).map(({ address }) => address);
}
