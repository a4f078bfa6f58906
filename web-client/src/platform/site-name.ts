/** The name that the host gave the site, which the server writes into each page. */
export const siteName = document.documentElement.dataset.siteName as string;
