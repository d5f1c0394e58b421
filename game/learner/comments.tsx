import { MessageCircleHeart } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Comment } from '../../events/sync.ts';

/** What a teacher has written, the latest first. */
export function Comments({ comments }: { comments: readonly Comment[] }): JSX.Element {
  return (
    <>
      {comments
        .toSorted((a, b) => b.at - a.at)
        .map(({ id, text, from }) => (
          <p key={id} class="comment" translate={false}>
            <MessageCircleHeart aria-hidden />
            <span>
              <b>{from}</b> {text}
            </span>
          </p>
        ))}
    </>
  );
}
