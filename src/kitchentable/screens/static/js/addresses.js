// Where pages are, and where requests go. The host has written both into the page.

const { pages, requests } = document.documentElement.dataset;

export const pageUrl = (path = "") => pages + path;
export const requestUrl = (path) => requests + path;
