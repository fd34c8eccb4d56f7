/** Such as `Test Player-261231194500.zip`: the name, then the local time as yymmddHHMMSS. */
export function archiveName(fullName: string, now: Date): string {
  const stamp = [
    now.getFullYear() % 100,
    now.getMonth() + 1,
    now.getDate(),
    now.getHours(),
    now.getMinutes(),
    now.getSeconds(),
  ].map((part) => String(part).padStart(2, '0'));
  return `${fullName}-${stamp.join('')}.zip`;
}
