import * as language from "#words/language";
import * as site from "#words/site";

/** A whole page, which needs no other file, for when the server cannot give the real one. */
export function retryPage(siteName: string, text: string): string {
  const title = site
    .offlineTitle({ site: siteName })
    .replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<!doctype html><html lang="${language.tag}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>
<style>
body{margin:0;min-height:100vh;display:grid;place-items:center;text-align:center;
font:1.1rem/1.5 system-ui,sans-serif;background:#f6f0e4;color:#2a211b}
main{max-width:22rem;padding:1.5rem;overflow-wrap:anywhere}h1{font:700 1.7rem/1.2 Georgia,serif}
a{display:inline-block;padding:.7rem 1.5rem;border-radius:.75rem;background:#b3261e;color:#fff;
font-weight:600;text-decoration:none}
@media(prefers-color-scheme:dark){body{background:#191512;color:#f3eadb}}
</style><main><svg width="72" viewBox="0 0 32 32" aria-hidden="true"><circle cx="16" cy="16" r="16"
fill="#b3261e"/><path d="M9 21.5 7.5 12l5 3.5L16 9l3.5 6.5 5-3.5L23 21.5z" fill="#ffe3a3"/></svg>
<h1>${title}</h1><p>${text}</p><a href="">${site.retry}</a></main>`;
}
