const lane = (radius: number) =>
  `M34 ${34 - radius}h37a${radius} ${radius} 0 0 1 0 ${2 * radius}H34a${radius} ${radius} 0 0 1 0 ${-2 * radius}z`;

/** Each ground is drawn on a football pitch's 105 by 68 metres. */
const GROUNDS = {
  pitch: `M0 0h105v68H0zM52.5 0v68m0-43.15a9.15 9.15 0 1 0 .01 0M52.5 33.7a.3.3 0 1 0 .01 0
    M0 13.84h16.5v40.32H0m0-29.32h5.5v18.32H0M16.5 26.69a9.15 9.15 0 0 1 0 14.62
    M105 13.84H88.5v40.32H105m0-29.32h-5.5v18.32h5.5M88.5 26.69a9.15 9.15 0 0 0 0 14.62
    M2 0a2 2 0 0 1-2 2m103-2a2 2 0 0 0 2 2M0 66a2 2 0 0 1 2 2m103-2a2 2 0 0 0-2 2`,
  court: `M0 9.75h105v48.5H0zM0 15.8h105M0 52.2h105M52.5 6v56M24.2 15.8v36.4m56.6 0V15.8
    M24.2 34h56.6M0 34h1.5m102 0h1.5`,
  track: `${[34, 31, 28, 25, 22, 19].map(lane).join('')}M71 53v15M38 53v3m3 0v3m3 0v3m3 0v3m3 0v3`,
  green: `M6 44C4 28 24 20 44 22s30-8 46-2 16 24 2 34-30 4-46 8S8 60 6 44z
    M22 43c0-10 14-14 28-13s22-5 32-1 8 14 0 19-20 3-30 5-30 0-30-10z
    M42 41c0-5 8-6 16-6s18-1 18 5-10 6-18 7-16-1-16-6zM58 41a2.5 1 0 1 0 5 0 2.5 1 0 1 0-5 0
    M60.5 41V6l13 5-13 5`,
  key: `M0 5h105v58H0zM52.5 5v58m0-36a7 7 0 1 0 .01 0M0 24.5h22v19H0m22-16.5a7 7 0 1 0 .01 0
    M0 8.5h11a26 26 0 0 1 0 51H0M105 24.5H83v19h22M83 27a7 7 0 1 0 .01 0
    M105 8.5H94a26 26 0 0 0 0 51h11M4.5 30.5v7m96-7v7`,
};

export type Ground = keyof typeof GROUNDS;

/** A ground's white lines, as decoration in the current colour. */
export function Markings({ ground, className }: { ground: Ground; className?: string }) {
  return (
    <svg viewBox="0 0 105 68" overflow="visible" className={className} aria-hidden>
      <path
        d={GROUNDS[ground]}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}
