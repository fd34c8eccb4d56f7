import { SOCIAL_NETWORKS, type SocialNetwork } from './talent-rules';

const ACCOUNT_NAME = /^@?([\w.-]{1,100})$/;

/** The address of an account, from its name or a pasted link. Gives null for a link to another site. */
export function socialLink(network: SocialNetwork, typed: string): string | null {
  const { hosts, profileUrl } = SOCIAL_NETWORKS[network];
  const isOwnHost = (name: string) => hosts.some((host) => `.${name}`.endsWith(`.${host}`));

  const [, name] = ACCOUNT_NAME.exec(typed) ?? [];
  if (name) return isOwnHost(name) ? null : profileUrl + name;

  try {
    const { hostname, pathname } = new URL(`https://${typed.replace(/^https?:\/\//i, '')}`);
    return isOwnHost(hostname) && pathname !== '/' ? `https://${hostname}${pathname}` : null;
  } catch {
    return null;
  }
}
