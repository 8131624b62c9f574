import { API_LIMITS, type GalleryItem } from '../../../api/index.ts';
import { client } from '../../../platform/online/index.ts';

/** All that the player has published, the newest first. */
export async function loadMyItems(): Promise<GalleryItem[]> {
  const author = client.player.peek()?.id;
  const all: GalleryItem[] = [];
  for (let more = author !== undefined; more; ) {
    const page = await client.call('browse', {
      query: { author, offset: all.length, limit: API_LIMITS.pageSize },
    });
    all.push(...page.items);
    more = page.more;
  }
  return all;
}
