/** Follows what is said at the satellite that an administrator chose for captions. */

import type { Connection } from "home-assistant-js-websocket";
import type { Caption } from "../types";

/** Returns a function that stops following. */
export function followCaptions(
  connection: Connection,
  entity: string,
  onCaption: (caption: Caption) => void,
): () => void {
  const subscription = connection.subscribeMessage<Caption>(
    onCaption,
    { type: "assist_moods/captions", entity_id: entity },
    { resubscribe: false },
  );
  // The feed says what is wrong, and the portrait follows afresh once the feed is back.
  subscription.catch(() => undefined);
  return () => subscription.then((unsubscribe) => unsubscribe()).catch(() => undefined);
}
