import sharp from 'sharp';

const lanes = [0, 1, 2, 3, 4, 5, 6]
  .map((lane) => 200 + lane * 90)
  .map((radius) => `M-300 ${760 - radius}H520a${radius} ${radius} 0 0 1 0 ${2 * radius}`)
  .join('');

const SCENES = [
  {
    subject: /#throwback|record crowd|ground staff/,
    description: 'The centre circle of a freshly mown pitch',
    ground: '#0b5d3f',
    lines: 'M600-300v1400m0-960a260 260 0 1 0 1 0',
    ball: [600, 400],
  },
  {
    subject: /#training|#comeback/,
    description: 'The bend of a running track',
    ground: '#a5402a',
    lines: lanes,
    ball: [760, 400],
  },
  {
    subject: /#coaching/,
    description: 'The service boxes of a blue court',
    ground: '#14508c',
    lines: 'M140 120h1300M140 700h1300M140 40v740M140 40h1300M140 780h1300M480 120v580m0-290h900',
    ball: [680, 290],
  },
  {
    subject: /lights|floodlight|Semi-final|lounge/,
    description: 'A penalty area at night',
    ground: '#172a25',
    lines: 'M-300 700h1800M160 700V300h880v400M400 700V560h400v140M440 300a200 200 0 0 1 320 0',
    ball: [600, 430],
  },
] as const;

/** A drawing of a ground to go with a demo post's words, if one suits them. */
export async function postPicture(text: string, tilt: number) {
  const scene = SCENES.find(({ subject }) => subject.test(text));
  if (!scene) return undefined;

  const { description, ground, lines, ball } = scene;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="800">
    <radialGradient id="floodlight" cx=".7" cy=".1" r="1.1">
      <stop stop-color="#fff" stop-opacity=".18"/><stop offset="1" stop-opacity=".45"/>
    </radialGradient>
    <rect width="1200" height="800" fill="${ground}"/>
    <g transform="rotate(${tilt} 600 400)" fill="none">
      <path d="M-360 400h2000" stroke="#0002" stroke-width="1600" stroke-dasharray="160"/>
      <path d="${lines}" stroke="#f6f5ef" stroke-width="9"/>
      <circle cx="${ball[0]}" cy="${ball[1]}" r="30" fill="#d4f53c"/>
    </g>
    <rect width="1200" height="800" fill="url(#floodlight)"/>
  </svg>`;
  return { description, bytes: await sharp(Buffer.from(svg)).jpeg({ quality: 92 }).toBuffer() };
}
