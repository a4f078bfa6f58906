/** @param {string} text @returns {string} */
const html = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * The HTML that every address starts from. The server fills in the {{marks}}. A browser asks for
 * the manifest without a private site's password, unless its link says otherwise.
 * @param {{language: string, name: string, title: string, description: string, noScript: string,
 *   unlisted?: boolean, build: string, scripts: string[], style: string}} page
 * @returns {string}
 */
export function renderPage(page) {
  const [script, ...chunks] = page.scripts;
  const preloads = chunks.map((path) => `<link rel="modulepreload" href="{{base}}${path}">`);
  return `<!doctype html>
<html lang="${page.language}" data-base="{{base}}" data-public-url="{{publicUrl}}" data-site-name="${html(page.name)}" data-build="${page.build}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">
<title>${html(page.title)}</title>
<link rel="stylesheet" href="{{base}}${page.style}">
<script type="module" src="{{base}}${script}"></script>
${preloads.join("\n")}
<link rel="preload" href="{{base}}api/variants" as="fetch" crossorigin>
<meta name="description" content="${html(page.description)}">
<meta name="robots" content="${page.unlisted ? "noindex" : "index"}">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#f6f0e4" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#191512" media="(prefers-color-scheme: dark)">
<meta property="og:type" content="website">
<meta property="og:site_name" content="${html(page.name)}">
<!--preview--><meta property="og:title" content="${html(page.title)}">
<meta property="og:description" content="${html(page.description)}"><!--/preview-->
<meta property="og:image" content="{{site}}card.jpg">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="{{base}}icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="{{base}}icon-180.png">
<link rel="manifest" href="{{base}}manifest.${page.language}.webmanifest" crossorigin="use-credentials">
</head>
<body>
<div id="app"></div>
<noscript><p class="notice">${html(page.noScript)}</p></noscript>
</body>
</html>
`;
}
