/** Of a lesson, or with null of the map. */
export function addressOf(id: string | null): string {
  const language = new URLSearchParams(location.search).get('lang');
  const query = new URLSearchParams({
    ...(id && { lesson: id }),
    ...(language && { lang: language }),
  }).toString();
  return query ? `?${query}` : location.pathname;
}
