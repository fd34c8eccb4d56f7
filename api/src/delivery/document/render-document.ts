import {
  folderOf,
  isStylesheet,
  PREVIEW_PATH,
  RELEASE_MAP_ID,
  SHELL,
  type AppRelease,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import type { FirstRequests } from '@touchline/shared/contracts/rendering/first-requests';
import {
  PAGE_DATA_ID,
  ROOT_ID,
  type PageData,
} from '@touchline/shared/contracts/rendering/page-data';
import { Liquid } from 'liquidjs';
import type { PageDescription } from '../../kernel';
import { BOOT_SCRIPT } from './boot-script';
import { BROWSER_CHECK } from './browser-check';
import { SCRIPTS_ID } from './head-start-script';
import { ICONS, INK } from './installing/icons';
import { WEB_MANIFEST_PATH } from './installing/serve-installing';
import { PICTURE_SIZE } from './link-pictures/layout';
import { outlineMap } from './outline-map';

export interface DocumentParts {
  map: ReleaseMap<AppRelease>;
  page: PageDescription & { siteName?: string; url?: string; image?: string };
  /** The files of the route that was asked for, and of the fills that were drawn in it. */
  preloads?: { release: AppRelease; files: string[] }[];
  /** The calls for the boot script to start. */
  requests?: FirstRequests;
  data?: PageData;
  /** The page as the server drew it, with its fonts and all its stylesheets. One with no text is linked. */
  drawn?: { html: string; sheets: { href?: string; css?: string }[]; fonts?: string[] };
  /** The apps whose files the map lists. Unless they are named, it lists those of every app. */
  inFull?: (string | undefined)[];
  bootScript?: string;
  /** The origin that serves the apps' files, when it is not the site's own. */
  cdn?: string;
}

const liquid = new Liquid({
  outputEscape: 'escape',
  greedy: false,
  trimTagRight: true,
  jsTruthy: true,
});

// The shell's stylesheet sets the order of the cascade layers, so it must precede any remote's.
const FILES = `{% for file in shell %}
{% if file.as == 'style' %}
<link rel="stylesheet" href="{{ cdn }}{{ file.path }}" integrity="{{ file.hash }}" crossorigin>
{% else %}
<script defer src="{{ cdn }}{{ file.path }}" integrity="{{ file.hash }}" crossorigin></script>
{% endif %}
{% endfor %}
{% for file in preloads %}
<link rel="preload" as="{{ file.as }}" href="{{ cdn }}{{ file.path }}" integrity="{{ file.hash }}" crossorigin>
{% endfor %}`;

const DATA = `<script id="${RELEASE_MAP_ID}" type="application/json">{{ map | raw }}</script>
<script id="${PAGE_DATA_ID}" type="application/json">{{ data | raw }}</script>`;

// What the first paint needs comes first. That is a drawn page itself, and otherwise the files.
const template = liquid.parse(`<!doctype html>
<html {% if cdn %}data-cdn="{{ cdn }}" {% endif %}lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${INK}">
<title>{% if page.siteName %}{{ page.siteName }} - {% endif %}{{ page.title }}</title>
<link rel="icon" href="${ICONS.small.path}">
<link rel="manifest" href="${WEB_MANIFEST_PATH}">
{% if page.url %}
<link rel="canonical" href="{{ page.url }}">
<meta property="og:url" content="{{ page.url }}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="{{ page.siteName }}">
<meta property="og:title" content="{{ page.title }}">
{% endif %}
{% if page.isThin or not page.url %}
<meta name="robots" content="noindex">
{% endif %}
{% if page.description %}
<meta name="description" content="{{ page.description }}">
<meta property="og:description" content="{{ page.description }}">
{% endif %}
{% if page.image %}
<meta property="og:image" content="{{ page.image }}">
<meta property="og:image:width" content="${PICTURE_SIZE.width}">
<meta property="og:image:height" content="${PICTURE_SIZE.height}">
<meta property="og:image:alt" content="{{ page.title }}">
<meta name="twitter:card" content="summary_large_image">
{% endif %}
{% if jsonLd %}
<script type="application/ld+json">{{ jsonLd | raw }}</script>
{% endif %}
<script>${BROWSER_CHECK}</script>
<script {% if drawn %}data-drawn {% endif %}data-requests="{{ requests }}">{{ bootScript | raw }}</script>
{% if drawn %}
{% for sheet in drawn.sheets %}
{% if sheet.css == nil %}
<link rel="stylesheet" href="{{ sheet.href }}">
{% elsif sheet.href %}
<style data-href="{{ sheet.href }}">{{ sheet.css | raw }}</style>
{% else %}
<style>{{ sheet.css | raw }}</style>
{% endif %}
{% endfor %}
</head>
<body>
<div id="${ROOT_ID}">{{ drawn.html | raw }}</div>
{% for font in drawn.fonts %}
<link rel="preload" as="font" href="{{ font }}" crossorigin>
{% endfor %}
<template id="${SCRIPTS_ID}">
${FILES}
</template>
${DATA}
{% else %}
${FILES}
${DATA}
</head>
<body>
<noscript>This site needs JavaScript.</noscript>
{% endif %}
<p id="boot-failure" role="alert" hidden>Error initializing application, please reload the page.{% if isPreview %} <a href="${PREVIEW_PATH}/exit">Exit the preview</a>{% endif %}</p>
</body>
</html>
`);

/** JSON that cannot close the script element that holds it. */
const embed = (value: object) => JSON.stringify(value).replaceAll('<', '\\u003c');

const filesOf = (release: AppRelease, pageFiles: string[] = []) =>
  [...release.entry, ...pageFiles].map((file) => ({
    path: folderOf(release) + file,
    hash: release.files[file],
    as: isStylesheet(file) ? 'style' : 'script',
  }));

/** The document that starts every page: the release map, and all that the first paint needs in one round. */
export function renderDocument({
  map,
  page,
  preloads = [],
  requests,
  data = {},
  drawn,
  inFull = Object.keys(map.apps),
  bootScript = BOOT_SCRIPT,
  cdn,
}: DocumentParts): string {
  const shell = map.apps[SHELL];
  const toLoad = (files: ReturnType<typeof filesOf>) =>
    [...new Map(files.map((file) => [file.path, file])).values()].filter(
      ({ as }) => !drawn || as === 'script',
    );

  const shellFiles = toLoad(shell ? filesOf(shell) : []);
  const pageFiles = toLoad(preloads.flatMap(({ release, files }) => filesOf(release, files)));

  return liquid.renderSync(template, {
    drawn,
    requests: JSON.stringify(requests ?? {}),
    data: embed(data),
    page,
    bootScript,
    cdn,
    map: embed(outlineMap(map, inFull)),
    jsonLd: page.jsonLd && embed(page.jsonLd),
    isPreview: map.preview !== undefined,
    shell: shellFiles,
    preloads: drawn ? [...shellFiles, ...pageFiles] : pageFiles,
  }) as string;
}
