/** Asks the solver again whenever the question's key changes. */
import { useEffect, useState } from 'preact/hooks';

/** undefined while the solver thinks; null if it could not answer. An answer to an old question is dropped. */
export function useAnswer<Answer>(key: string, ask: () => Promise<Answer>): Answer | null | undefined {
  const [reply, setReply] = useState<{ key: string; answer: Answer | null }>();
  useEffect(() => {
    let isCurrent = true;
    const take = (answer: Answer | null) => isCurrent && setReply({ key, answer });
    ask().then(take, () => take(null));
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return reply?.key === key ? reply.answer : undefined;
}
