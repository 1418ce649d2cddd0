// Sends a screen's requests one at a time.

/**
 * Makes a function that runs each request only after the reply to the one before has been drawn.
 * @template Reply
 * @param {(reply: Reply) => void} draw
 * @param {(error: unknown) => void} fail
 * @returns {(request: () => Reply | undefined | Promise<Reply | undefined>) => Promise<boolean>} Says whether the
 *   request succeeded. One that gives nothing draws nothing.
 */
export function oneAtATime(draw, fail) {
  let queue = Promise.resolve(true);
  return (request) => {
    const done = queue.then(request).then((reply) => reply && draw(reply));
    queue = done.then(
      () => true,
      (error) => {
        fail(error);
        return false;
      },
    );
    return queue;
  };
}
