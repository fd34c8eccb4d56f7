import { render } from '@testing-library/react';
import { KeyRound } from 'lucide-react';
import { renderToStaticMarkup } from 'react-dom/server';
import { MenuIcon } from './menu-icon';

const iconOf = (svg) => render(<MenuIcon svg={svg} />).container.firstChild;

test('a Lucide icon is put in the page', () => {
  const svg = renderToStaticMarkup(<KeyRound />);
  expect(iconOf(svg).innerHTML).toBe(svg);
});

test.each([
  '<svg onload="alert(1)"></svg>',
  '<svg><path ONCLICK="alert(1)"></path></svg>',
  '<svg style="position:fixed"></svg>',
  '<svg><script>alert(1)</script></svg>',
  '<svg><image href="/a.png"></image></svg>',
  '<svg><path d="M0 0"></svg>',
  '<svg></svg><form></form><svg></svg>',
])('%s is only a mask', (svg) => {
  const icon = iconOf(svg);
  expect(icon).toBeEmptyDOMElement();
  expect(icon.style.maskImage).toContain(encodeURIComponent(svg));
});
