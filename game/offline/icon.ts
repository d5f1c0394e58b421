/** The game's icon. The build writes it into the page, so showing it needs no network. */
export const iconUrl = (): string =>
  document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href ?? 'icon.svg';
