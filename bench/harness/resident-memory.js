import { readFileSync } from 'node:fs';

/**
 * A process's resident memory by Linux's own record: `VmRSS` is the present, and `VmHWM` the highest yet.
 * @param {number | string} pid
 * @param {'VmRSS' | 'VmHWM'} field
 */
export function residentMegabytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const kibibytes = Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]);
  return (kibibytes * 1024) / 1e6;
}
